// All that is known of one marked submission, but its points, which depend on
// the rubric. Reports are written from it, and UPDATE reads it back.
#ifndef GRADER_RECORD_H
#define GRADER_RECORD_H

#include "common/base/error.h"
#include "grader/base/base.h"
#include "grader/course.h"

typedef enum {
    VERDICT_FAIL,
    VERDICT_SLIP,
    VERDICT_PASS,
    VERDICT_SKIPPED // a challenge that was not attempted
} Verdict;

// Each StrBuf here is filled in by textAdd.
typedef struct {
    Verdict verdict;
    StrBuf reason; // for a slip or a failure
    StrBuf place;  // where the student's function starts
    StrBuf quote;  // of the output, where it went wrong
    StrBuf advice; // which costs nothing
    StrBuf unsure; // questions about a pass, each with the lines to read
    StrBuf how;    // which of our functions stood in, and the like

    // These two are for the students' kit, and are not saved. A kit has none of
    // our functions, so a check may have to call one of theirs that failed.
    const Item *waitsFor; // that function, or NULL
    bool notStarted;      // the function is still as the starter file had it
} Mark;

// A student's row of the teacher's sheet. It is not saved with the record.
typedef struct {
    bool hasRow;
    bool isSet[MAX_ITEMS + 1]; // for each of the course's items, and then style
    double points[MAX_ITEMS + 1];
    StrBuf comment;
} Corrections;

typedef struct {
    const Course *course;
    StrBuf name;
    StrBuf id;     // the course site's; only Canvas's own are all digits
    StrBuf upload; // the name that Canvas takes their feedback under, if any
    StrBuf compiler;
    StrBuf first; // the item to fix first
    StrBuf notes;
    StrBuf attention; // for the teacher
    StrBuf warnings;
    StrBuf longLines;
    StrBuf script;         // of a game that went wrong
    Mark marks[MAX_ITEMS]; // in the order of the course's items
    Corrections teacher;

    // These two are for the students' kit, and are not saved. Set the first
    // before marking, and the second gets what that item's check printed.
    const Item *replayed;
    StrBuf printed;
} Record;

// As a file, each line is a key, a tab and a text.
void recordFormat(const Record *record, StrBuf *out);
bool recordParse(char *text, Record *record); // it cuts the text up

// Adds such lines, without the first, to a record. The checks write their
// findings in this form: for each item the keys item, result, and any of
// reason, quote, advice, unsure, how, script, waits and unstarted.
bool recordParseLines(char *text, Record *record);

// Frees a mark's texts, and leaves it a fail that has no reason yet.
void markClear(Mark *mark);

void recordFree(Record *record);

// --- details.c: The parts of a report that need no rubric.

// Adds the lines that follow a mark's reason, each after the margin.
void reportDetails(const Mark *mark, const char *margin, StrBuf *out);

// Adds the notes, the warnings and the long lines, each under a title.
void reportRemarks(const Record *record, StrBuf *out);

// Adds the lines under the title, or nothing if there are none.
void reportSection(const char *title, const StrBuf *lines, StrBuf *out);

#endif
