// The folder of results. A run prepares a draft of it, and only a whole draft
// takes its place, so a run that fails leaves the last results as they were.
#ifndef GRADER_GRADES_H
#define GRADER_GRADES_H

#include "grader/results/roll.h"
#include "grader/results/rubric.h"

// Keeps other runs out of the folder until this process ends, and undoes a
// replacement that was cut short.
bool gradesClaim(const char *folder, Error *error);

// Reads back what was written there. No folder gives an empty roll.
bool gradesRead(const char *folder, Roll *roll, Rubric *rubric, Error *error);
bool gradesReadStudent(const char *folder, const char *name, Record *record,
                       Error *error);

// Writes a student's record, reports and script. Unless `files` is NULL, that
// folder becomes their sources.
bool gradesWriteStudent(const char *draft, const Record *record,
                        const Rubric *rubric, const char *files, Error *error);

// Writes the CSVs, the rubric and the list of what needs a person.
bool gradesWriteClass(const char *draft, const Roll *roll, const Rubric *rubric,
                      const StrBuf *attention, Error *error);

bool gradesReplace(const char *folder, const char *draft, Error *error);

#endif
