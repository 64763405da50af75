#include "grader/update.h"

#include <stdio.h>
#include <string.h>

#include "common/base/alloc.h"

// Room for " (id)", or for " (number)".
enum { LONGEST_STEM = STUDENT_NAME_SIZE - STUDENT_ID_SIZE - 4 };

static bool isTaken(const Class *class, const Roll *last, const char *name)
{
    for (size_t i = 0; i < class->count; i++) {
        if (textIsAlike(class->students[i].name, name)) {
            return true;
        }
    }
    return rollFindName(last, name) != NULL;
}

static void giveNewName(Student *student, const Class *class, const Roll *last)
{
    char name[STUDENT_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s (%s)", LONGEST_STEM, student->name,
             *student->id != '\0' ? student->id : "again");
    for (int number = 2; isTaken(class, last, name); number++) {
        snprintf(name, sizeof name, "%.*s (%d)", LONGEST_STEM, student->name,
                 number);
    }
    memcpy(student->name, name, sizeof name);
}

void updateNames(Class *class, const Roll *last)
{
    bool *isClaimed = allocate((last->count + 1) * sizeof *isClaimed);
    for (size_t i = 0; i < class->count; i++) {
        const Record *known = rollFindId(last, class->students[i].id);
        if (known != NULL) {
            isClaimed[known - last->records] = true;
        }
    }
    for (size_t i = 0; i < class->count; i++) {
        Student *student = &class->students[i];
        const Record *known = rollFindId(last, student->id);
        if (known == NULL && (known = rollFindName(last, student->name)) &&
            (isClaimed[known - last->records] ||
             (*student->id != '\0' && known->id.length > 0))) {
            giveNewName(student, class, last);
        } else if (known != NULL) {
            snprintf(student->name, sizeof student->name, "%s",
                     known->name.data);
            if (known->id.length > 0) {
                snprintf(student->id, sizeof student->id, "%s", known->id.data);
            }
        }
    }
    free(isClaimed);
}

static const Course *findUsualCourse(const Class *class, const Roll *last)
{
    const Course *usual = COURSES[0];
    size_t most = 0;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        size_t count = rollCountCourse(last, *course);
        for (size_t i = 0; i < class->count; i++) {
            count += class->students[i].course == *course;
        }
        if (count > most) {
            most = count;
            usual = *course;
        }
    }
    return usual;
}

void updateCourses(Class *class, const Roll *last, const Course *only)
{
    const Course *usual = only != NULL ? only : findUsualCourse(class, last);
    for (size_t i = 0; i < class->count; i++) {
        Student *student = &class->students[i];
        const Record *known = rollFindName(last, student->name);
        if (student->course == NULL) {
            student->course = known && only == NULL ? known->course : usual;
        }
    }
}
