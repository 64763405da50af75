#include "grader/course.h"

#include <string.h>

extern const Course MEMORY_COURSE;
extern const Course NEUCHRE_COURSE;

const Course *const COURSES[] = {&MEMORY_COURSE, &NEUCHRE_COURSE, NULL};

const Course *courseFind(const char *name)
{
    const Course *const *course = COURSES;
    while (*course != NULL && strcmp((*course)->name, name) != 0) {
        course++;
    }
    return *course;
}

const Item *courseFindItem(const Course *course, const char *name)
{
    for (size_t i = 0; i < course->numItems; i++) {
        if (strcmp(course->items[i].name, name) == 0) {
            return &course->items[i];
        }
    }
    return NULL;
}
