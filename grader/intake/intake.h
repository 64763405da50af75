// From a class as it was downloaded to a list of students, each with a folder
// that holds the files to mark.
#ifndef GRADER_INTAKE_H
#define GRADER_INTAKE_H

#include <stdbool.h>
#include <stddef.h>

#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "grader/course.h"

typedef enum { AS_FOUND, AS_ONE, AS_CLASS } IntakeAs;

typedef struct {
    const char *from;   // a folder or a zip
    IntakeAs as;        // AS_FOUND judges by what it holds
    const Course *only; // the one course to look for, or NULL for any
    const char *work;   // a folder that exists, where the copies go
} IntakeRequest;

enum { STUDENT_NAME_SIZE = 224, STUDENT_ID_SIZE = 24 };

// Every text here is valid UTF-8, with no control but the '\n' that ends each
// line of notes.
typedef struct {
    char name[STUDENT_NAME_SIZE]; // a file name, unique whatever its case
    char id[STUDENT_ID_SIZE];     // Canvas's, or ""
    bool late;
    const Course *course; // NULL if none of a course's files was found
    char *folder;         // holds the chosen files, under their right names

    // For each of the course's files: NULL if it is in the folder, or else why
    // not. Without a course, all of them give the same reason.
    char *trouble[MAX_COURSE_FILES];

    StrBuf notes;     // for the report: what was marked, and what was not
    StrBuf attention; // those of the notes that the teacher should look into
} Student;

typedef struct {
    Student *students; // in the order of their files' names
    size_t count;      // at least 1
    StrBuf notes;      // what belongs to no student, and was not marked
} Class;

// Fills in the class. A student whose upload cannot be read is still in it.
// Returns false, with nothing to free, if nothing should be marked: the path
// cannot be read, is beyond the limits, or may be one student or a class; or
// unzip or the disk failed.
bool intakeFind(const IntakeRequest *request, Class *class, Error *error);

void intakeFree(Class *class);

#endif
