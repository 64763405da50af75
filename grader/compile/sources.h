// Which of a submission's files defines each name.
#ifndef GRADER_SOURCES_H
#define GRADER_SOURCES_H

#include "grader/compile/outline.h"
#include "grader/course.h"

// The files are numbered as in the course's table. A missing one is all zeros.
typedef struct {
    const Course *course;
    Outline outlines[MAX_COURSE_FILES];
    bool isLaterSpelling; // as written; the outlines have the usual spelling
} Sources;

enum { NO_FILE = MAX_COURSE_FILES };

// The course's function of that name, or NULL.
const Item *sourcesFindItem(const Course *course, const Token *name);

// The file that should define a course function, or main.
size_t sourcesFindHome(const Sources *sources, const char *function);

// The definition of one that is marked, and its file; or NULL. Any file may
// have it, but its home comes first.
const Definition *sourcesFind(const Sources *sources, const char *function,
                              size_t *file);

// Whether sourcesFind gives this definition.
bool sourcesMarks(const Sources *sources, const Definition *definition);

// The file that defines the global helper or variable that a name in this file
// means. For any other name it is NO_FILE.
size_t sourcesFindOwner(const Sources *sources, size_t file, const Token *name);

// If this file defines a name that an earlier one does too, which a linker
// refuses, says so and returns true.
bool sourcesFindClash(const Sources *sources, size_t file, StrBuf *reason);

#endif
