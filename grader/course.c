#include "grader/course.h"

#include <assert.h>
#include <string.h>

const Course *COURSES[MAX_COURSES + 1];

void courseRegister(const Course *course)
{
    assert(COURSES[MAX_COURSES - 1] == NULL && course->numItems <= MAX_ITEMS);
    size_t i = MAX_COURSES;
    for (; i > 0 && (COURSES[i - 1] == NULL ||
                     strcmp(COURSES[i - 1]->name, course->name) > 0);
         i--) {
        COURSES[i] = COURSES[i - 1];
    }
    COURSES[i] = course;
}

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
