// What the name of a file or a folder tells about it.
#ifndef GRADER_INTAKE_NAMES_H
#define GRADER_INTAKE_NAMES_H

#include <stdbool.h>
#include <stddef.h>

#include "grader/intake/intake.h"

typedef enum { SITE_NONE, SITE_CANVAS, SITE_MOODLE } Site;

// A name as a course site gives it to an upload.
typedef struct {
    Site site;
    const char *student;  // the start of the name,
    size_t studentLength; // as far as it is the same in all their uploads
    char id[STUDENT_ID_SIZE];
    bool late;
    unsigned long long fileNumber; // Canvas's; higher is newer
    const char *original;          // the student's own name for the file
} UploadName;

// The result points into the name. Any other name is its own `original`.
UploadName parseUploadName(const char *name);

// Whether a site's two names are those of one student's uploads.
bool isSameStudent(const UploadName *first, const UploadName *second);

// The number in a name such as main-1.c or "a4 (2).zip", or else 0.
int copyNumber(const char *name);

// Whether the names differ in nothing but their case and that number.
bool isSameButForCopy(const char *first, const char *second);

bool hasEnding(const char *name, const char *ending); // in any case
bool isArchiveName(const char *name);

// What a system or a tool leaves beside people's files: __MACOSX, .git.
bool isClutter(const char *name);

// A part of one person's work, such as src or a4, rather than a student.
bool isPartName(const char *name);

// Whether it starts as such a part does, as assignment4_final does.
bool startsAsPart(const char *name);

// A place for copies that are not the answer: backup, old, starter, .history.
bool isSpareName(const char *name);

#endif
