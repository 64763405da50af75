// From a download to a list of students, each with a folder of files to mark.
//
// 1. A zip is unpacked, and is then a folder like any other.
// 2. A folder is a class if a site named its entries, or two hold an answer.
// 3. Each entry of a class is a student, but those with one id are joined.
// 4. Of a student's copies of a file, the newest or best placed is marked.
// 5. The roll and entries.csv show what was made of every entry.
#ifndef GRADER_INTAKE_H
#define GRADER_INTAKE_H

#include "grader/grade.h"

typedef struct {
    Record *record;     // who they are, their course, and the notes so far
    const char *folder; // holds the chosen files, under their right names
    bool hasNewWork;    // these are not the files in the last results

    // For each file that the course requires: why it is not there, or NULL.
    char *trouble[MAX_COURSE_FILES];
} Student;

// Start from {0}.
typedef struct {
    Roll roll;
    Student *students; // one for each record
    Path summary;      // "Canvas: 203 uploads, 198 students, 2 late"
    List strings;      // owns the text that the students and the nodes point to
} Class;

// Fills in the class, and adds to the notes and the entries of the last
// results, which are empty unless this is an update. A student whose upload
// cannot be read is still in the class. Returns false if nothing should be
// marked: the download cannot be read, is beyond the limits, or may be one
// student or a class; or unzip or the disk failed.
bool intakeFind(const Settings *settings, Grades *last, Class *class,
                Error *error);

void intakeFree(Class *class);

#endif
