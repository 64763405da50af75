#include "grader/results/results.h"

#include <string.h>

#include "common/base/alloc.h"

void rollPut(Roll *roll, const Record *record)
{
    Record *known = rollFindName(roll, textOf(&record->name));
    if (known != NULL) {
        recordFree(known);
        *known = *record;
        return;
    }
    roll->records =
        reallocate(roll->records, (roll->count + 1) * sizeof *record);
    roll->records[roll->count++] = *record;
}

Record *rollFindName(const Roll *roll, const char *name)
{
    for (size_t i = 0; i < roll->count; i++) {
        if (textIsAlike(textOf(&roll->records[i].name), name)) {
            return &roll->records[i];
        }
    }
    return NULL;
}

Record *rollFindId(const Roll *roll, const char *id)
{
    for (size_t i = 0; *id != '\0' && i < roll->count; i++) {
        if (strcmp(textOf(&roll->records[i].id), id) == 0) {
            return &roll->records[i];
        }
    }
    return NULL;
}

size_t rollCountCourse(const Roll *roll, const Course *course)
{
    size_t count = 0;
    for (size_t i = 0; i < roll->count; i++) {
        count += roll->records[i].course == course;
    }
    return count;
}

static int compareNames(const void *a, const void *b)
{
    return strcmp(((const Record *)a)->name.data,
                  ((const Record *)b)->name.data);
}

void rollSort(Roll *roll)
{
    if (roll->count > 0) {
        qsort(roll->records, roll->count, sizeof(Record), compareNames);
    }
}

void rollFree(Roll *roll)
{
    for (size_t i = 0; i < roll->count; i++) {
        recordFree(&roll->records[i]);
    }
    free(roll->records);
    *roll = (Roll){0};
}
