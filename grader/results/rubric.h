// What each item is worth, and so what a submission earns.
#ifndef GRADER_RUBRIC_H
#define GRADER_RUBRIC_H

#include "common/input/lines.h"
#include "grader/results/record.h"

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
bool rubricRead(LineReader *lines, Rubric *rubric, Error *error);
bool rubricLoad(const char *path, Rubric *rubric, Error *error);

// Adds what rubricRead would read back. For {0} that is nothing.
void rubricFormat(const Rubric *rubric, StrBuf *out);

double rubricWorth(const Rubric *rubric, const Item *item);
double rubricEarned(const Rubric *rubric, const Record *record, size_t item);

typedef struct {
    double earned;
    double most;
} Score;

Score rubricScore(const Rubric *rubric, const Record *record);

#endif
