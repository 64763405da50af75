// What one student is told.
#ifndef GRADER_REPORT_H
#define GRADER_REPORT_H

#include "grader/results/rubric.h"

// Adds "zoe: 15.5 of 17", without a line's end.
void reportHeading(const Record *record, const Rubric *rubric, StrBuf *out);

void reportAsText(const Record *record, const Rubric *rubric, StrBuf *out);

// The same, as Gradescope's results.json.
void reportAsJson(const Record *record, const Rubric *rubric, StrBuf *out);

// Adds the lines that follow a mark's reason, each after the margin.
void reportDetails(const Mark *mark, const char *margin, StrBuf *out);

// Adds the notes, the warnings and the long lines, each under a title.
void reportRemarks(const Record *record, StrBuf *out);

#endif
