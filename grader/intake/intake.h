// From a class as it was downloaded to a list of students, each with a folder
// that holds the files to mark. docs/grading.md states the rules.
#ifndef GRADER_INTAKE_H
#define GRADER_INTAKE_H

#include "grader/results/results.h"

// What the teacher says that a download is.
typedef enum {
    AS_FOUND, // they did not say
    AS_ONE,
    AS_CLASS,
    AS_FOLDERS // a class, whose names must not be read as a site's
} IntakeAs;

typedef struct {
    const char *from; // a folder or a zip
    IntakeAs as;
    const Course *only;  // the one course to look for, or NULL for any
    const char *work;    // the full path of a folder for the copies
    const Roll *last;    // those marked before; empty unless this is an update
    const char *sources; // the folder with the files that they were marked on
} IntakeRequest;

typedef struct {
    Record *record;  // who they are, their course, and the notes so far
    StrBuf folder;   // holds the chosen files, under their right names
    bool hasNewWork; // they were marked before, on other files than these

    // For each file that the course requires: why it is not there, or NULL.
    char *trouble[MAX_COURSE_FILES];
    bool isMissing[MAX_COURSE_FILES]; // it was not sent at all
} Student;

typedef struct {
    Roll roll;         // of at least one
    Student *students; // one for each record
    StrBuf summary;    // "Canvas: 203 uploads, 198 students, 2 late"
    StrBuf notes;      // a line for each entry that was not understood
    StrBuf
        entries; // CSV rows: the download, an entry, its student, or why none
} Class;

// Fills in the class. A student whose upload cannot be read is still in it.
// Returns false if nothing should be marked: the path cannot be read, is beyond
// the limits, or may be one student or a class; or unzip or the disk failed.
// The class must be freed in either case.
bool intakeFind(const IntakeRequest *request, Class *class, Error *error);

void intakeFree(Class *class);

#endif
