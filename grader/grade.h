// What the teacher asked for, and the run that does it.
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "grader/course.h"
#include "grader/folders.h"

// What the teacher says that a download is.
typedef enum {
    AS_FOUND, // they did not say
    AS_ONE,
    AS_CLASS,
    AS_FOLDERS // a class, whose names must not be read as a site's
} DownloadAs;

typedef struct {
    Path from; // a folder or a zip; or "" to only apply the teacher's sheet
    DownloadAs as;
    const Course *const *courses; // to look for, up to a NULL
    Path rubric;                  // or ""
    Path marks;                   // the teacher's sheet, or ""
    bool update;
    size_t cores;

    Path out;   // the folder of results
    Path store; // of suites
    Path home;  // the folder grader/
    Path work;  // a new folder beside `out`, for this run alone
} Settings;

// Marks a class, or one submission, and writes the results.
bool gradeClass(const Settings *settings, Error *error);

// Only builds the checks.
bool gradePrepare(const Settings *settings, Error *error);

#endif
