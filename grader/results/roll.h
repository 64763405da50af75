// The records of a whole class.
#ifndef GRADER_ROLL_H
#define GRADER_ROLL_H

#include "grader/results/record.h"

// Start from {0}.
typedef struct {
    Record *records;
    size_t count;
} Roll;

// The roll takes over what the record holds, in place of any of that name.
void rollPut(Roll *roll, const Record *record);

// Both return NULL if nobody has it. A name's case does not matter, since it
// does not to some disks.
Record *rollFindName(const Roll *roll, const char *name);
Record *rollFindId(const Roll *roll, const char *id);

size_t rollCountCourse(const Roll *roll, const Course *course);

// By name.
void rollSort(Roll *roll);
void rollFree(Roll *roll);

#endif
