// What the teacher is told of a whole class.
#ifndef GRADER_SHEETS_H
#define GRADER_SHEETS_H

#include "grader/results/roll.h"
#include "grader/results/rubric.h"

// A CSV with a 1 or a 0 for each of the course's items, and the total of those
// that are not challenges.
void sheetOfMarks(const Roll *roll, const Course *course, StrBuf *out);

// The CSV that Canvas imports, with a column of points for each course.
void sheetForCanvas(const Roll *roll, const Rubric *rubric, StrBuf *out);

// A line for each of the course's items. Somebody must be in the course.
void sheetOfPassRates(const Roll *roll, const Course *course, StrBuf *out);

// A line for each thing that a person should look into.
void sheetOfAttention(const Roll *roll, const Rubric *rubric, StrBuf *out);

#endif
