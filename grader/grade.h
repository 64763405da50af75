// What the teacher asked for, and the run that does it.
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "common/os/system.h"
#include "grader/results/results.h"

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

// --- class.c: Marks a class, or one submission, and writes the results.

bool gradeClass(const Settings *settings, Error *error);

// Only builds the checks.
bool gradePrepare(const Settings *settings, Error *error);

// --- progress.c: Tells the teacher how far the marking has come, and then how
// it went.

// Start with the first three filled in.
typedef struct {
    size_t count;
    size_t atOnce;
    Millis started;

    size_t done;
    Millis nextEstimate; // not before this
} Progress;

// Prints a line for a submission that is done, and now and then the time left.
void progressStep(Progress *progress, const char *result, Millis now);

// Prints the pass rates, what needs a person, and who lacks a style mark.
void progressEnd(const Progress *progress, const Grades *grades,
                 const Settings *settings);

// --- in_place.c: Marks one folder where it stands, and prints the marks. This
// is what a student's `make test` runs, both in this project and in a kit.

// Exit statuses.
enum {
    STATUS_FAILED = 1,  // a check of one submission found a fault
    STATUS_ERROR = 2,   // the grader could not do its job
    STATUS_ADVISED = 3, // a strict check found only what costs no mark
    STATUS_INTERRUPTED = 130
};

// Checks the folder `from` for the first course: all its items, or only the one
// that is named. If strict, advice gives STATUS_ADVISED, and the numbers of
// checks that pass and fail go in COURSE.counts in `out`. Returns an exit
// status.
int gradeInPlace(const Settings *settings, const char *only, bool strict,
                 Error *error);

#endif
