// What a course asks for. Each has a folder here, with its table in course.c.
#ifndef GRADER_COURSE_H
#define GRADER_COURSE_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_COURSES = 16, MAX_COURSE_FILES = 8, MAX_ITEMS = 32 };

// Something that gets a mark, and a column of the CSV.
typedef struct {
    const char *file; // that should define it, or NULL for the whole game
    const char *name; // of the function, and of its check
    double points;    // unless a rubric says otherwise
    bool optional;    // a challenge, which is never in the total
} Item;

// A name as later terms spell it, and as the checks do.
typedef struct {
    const char *later;
    const char *usual;
} Spelling;

typedef struct {
    const char *name;  // of its folder, and of its CSV
    const char *title; // for people

    // A student must hand in the first numFiles. Any others, up to a NULL, are
    // files that the course supplies and that a student may add to.
    const char *files[MAX_COURSE_FILES + 1];
    size_t numFiles;

    const Item *items; // in the CSV's order, with "game" last
    size_t numItems;
    const char *standard;      // the compiler's flag for the course's C
    const Spelling *spellings; // NULL, or a list that ends with NULLs
} Course;

// In the order of their names, and then NULL.
extern const Course *COURSES[MAX_COURSES + 1];

// Adds a course to that list before main starts, so that linking its course.c
// into the grader is all that it takes.
#define REGISTER_COURSE(course)                                                \
    __attribute__((constructor)) static void registerCourse(void)              \
    {                                                                          \
        courseRegister(&(course));                                             \
    }
void courseRegister(const Course *course);

// Both return NULL if there is none of that name.
const Course *courseFind(const char *name);
const Item *courseFindItem(const Course *course, const char *name);

#endif
