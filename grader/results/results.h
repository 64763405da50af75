// What the grader writes about a class.
#ifndef GRADER_RESULTS_H
#define GRADER_RESULTS_H

#include "grader/results/record.h"

// --- rubric.c: What each item is worth, and so what a submission earns.

// Prints points with no needless digits.
#define POINTS "%.10g"

enum { MAX_RUBRIC_LINES = 4 * MAX_ITEMS };

// Start from {0}. An item that is not listed is worth what its course says.
typedef struct {
    size_t count;
    struct {
        const char *item;
        double points;
    } lines[MAX_RUBRIC_LINES];
} Rubric;

// Reads an item and its points from each line, as a spreadsheet saves them or
// as a person types them. An error names the line.
bool rubricLoad(const char *path, Rubric *rubric, Error *error);

// The teacher's sheet is read with these too. The text is UTF-8 with a '\n'
// after each line. An item may be named in any case; the result is our own
// spelling of it, or NULL.
bool rubricReadText(const char *path, StrBuf *text, Error *error);
bool rubricReadPoints(const char *cell, double *points);
const char *rubricFindItem(const char *name);

// After a course's own items comes style, which only the teacher marks.
extern const Item STYLE;
const Item *rubricItem(const Record *record, size_t item);

double rubricWorth(const Rubric *rubric, const Item *item);

// The teacher's points if they set any, or else ours.
double rubricEarned(const Rubric *rubric, const Record *record, size_t item);

typedef struct {
    double earned;
    double most;
} Score;

Score rubricScore(const Rubric *rubric, const Record *record);

// --- roll.c: The records of a whole class.

// Start from {0}.
typedef struct {
    Record *records;
    size_t count;
} Roll;

// The roll takes over what the record holds, in place of any of that name, and
// keeps them in the order of their names.
void rollPut(Roll *roll, const Record *record);

// Both return NULL if nobody has it. A name's case does not matter, since it
// does not to some disks.
Record *rollFindName(const Roll *roll, const char *name);
Record *rollFindId(const Roll *roll, const char *id);

size_t rollCountCourse(const Roll *roll, const Course *course);

void rollFree(Roll *roll);

// All that is known of a class. Start from {0}.
typedef struct {
    Roll roll;
    Rubric rubric;
    StrBuf sheet;   // the full path of the teacher's, if there is one
    StrBuf notes;   // what needs a person, and belongs to no student
    StrBuf entries; // entries.csv
} Grades;

// --- report.c: What one student is told.

// As in "zoe: 15.5 of 17".
Path reportHeading(const Record *record, const Rubric *rubric);

void reportAsText(const Record *record, const Rubric *rubric, StrBuf *out);

// The same, as Gradescope's results.json.
void reportAsJson(const Record *record, const Rubric *rubric, StrBuf *out);

// --- sheets.c: What the teacher is told of a whole class.

// Adds a line of CSV, whose cells a spreadsheet will not take for formulas.
void sheetAddRow(const char *const cells[], size_t count, StrBuf *out);

// Adds the cells Student and ID, without a line's end.
void sheetAddStudent(const Record *record, StrBuf *out);
const char *sheetCanvasId(const Record *record); // or ""

// A CSV with a 1 or a 0 for each of the course's items, and the total of those
// that are not challenges.
void sheetOfMarks(const Roll *roll, const Course *course, StrBuf *out);

// The CSV that Canvas imports, with a column of points for each course.
void sheetForCanvas(const Roll *roll, const Rubric *rubric, StrBuf *out);

// A line for each thing that a person should look into.
void sheetOfAttention(const Grades *grades, StrBuf *out);

// --- teacher.c: The teacher's sheet, of points and comments of their own.

bool teacherWriteBlank(const char *path, const Roll *roll, Error *error);

// Gives each row to its student: in the first roll if they are there, or else
// in the second. An error names the line.
bool teacherApply(const char *path, const Rubric *rubric, Roll *const rolls[2],
                  Error *error);

// The items that the teacher set, as in "game, style".
Path teacherListItems(const Record *record);

// --- feedback.c: The reports as one zip, to send back.

// Start from {0}.
typedef struct {
    StrBuf files;
    StrBuf table;
    size_t count;
} ZipWriter;

void zipAdd(ZipWriter *zip, const char *name, const StrBuf *bytes);
StrBuf zipFinish(ZipWriter *zip); // and frees the writer

// Canvas shows feedback under the name of the student's own upload. This tells
// whether a report would open under that name.
bool feedbackSuits(const char *upload);

// Packs the reports that are in the folder of results.
bool feedbackPack(const char *folder, const Roll *roll, StrBuf *out,
                  Error *error);

// --- grades.c: The folder of results. A run prepares a draft of it, and only a
// whole draft takes its place, so a run that fails leaves the last results as
// they were.

// Keeps other runs out of the folder until this process ends, and undoes a
// replacement that was cut short.
bool gradesClaim(const char *folder, Error *error);

// The parts of that folder that a later run reads back.
#define SOURCES "%s/sources/%s"
#define STORED "%s/.marks"
#define RUBRIC_COPY STORED "/rubric.csv"
#define SHEET_COPY STORED "/sheet.csv"

// No folder gives an empty roll. Unless `whole`, only the sheet's path is read.
bool gradesRead(const char *folder, bool whole, Grades *grades, Error *error);
void gradesFree(Grades *grades);

// A student's record is read into a roll, and written with their files.
bool gradesReadStudent(const char *folder, const char *name, Roll *roll,
                       Error *error);
bool gradesWriteStudent(const char *draft, const Record *record,
                        const char *files, Error *error);

// Writes the reports and the sheets.
bool gradesWriteClass(const char *draft, const Grades *grades, Error *error);

bool gradesReplace(const char *folder, const char *draft, Error *error);

#endif
