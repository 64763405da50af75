#include "grader/results/results.h"

#include <string.h>

#include "common/base/alloc.h"

void rollPut(Roll *roll, const Record *record)
{
    const char *name = textOf(&record->name);
    Record *place = rollFindName(roll, name);
    if (place != NULL) {
        recordFree(place);
    } else {
        roll->records =
            reallocate(roll->records, (roll->count + 1) * sizeof *record);
        place = &roll->records[roll->count++];
        for (;
             place > roll->records && strcmp(textOf(&place[-1].name), name) > 0;
             place--) {
            *place = place[-1];
        }
    }
    *place = *record;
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

void rollFree(Roll *roll)
{
    for (size_t i = 0; i < roll->count; i++) {
        recordFree(&roll->records[i]);
    }
    free(roll->records);
    *roll = (Roll){0};
}
