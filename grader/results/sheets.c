#include "grader/results/results.h"

#include <ctype.h>
#include <string.h>

// A spreadsheet shows a longer number as 1.23E+11.
enum { LONGEST_PLAIN_NUMBER = 11 };

// A spreadsheet would run a cell that starts like a formula.
static bool looksLikeFormula(const char *text)
{
    return strspn(text + strspn(text, " \t"), "-=+@") > 0;
}

// It would show 007 as 7, 1e5 as 100000, and 3-1 as a date.
static bool wouldChangeAsNumber(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    if (text[digits] == '\0') {
        return digits > LONGEST_PLAIN_NUMBER || (digits > 1 && *text == '0');
    }
    return digits > 0 && text[strspn(text, "0123456789 .,:+-%eE")] == '\0';
}

static void addCell(const char *text, bool protect, StrBuf *out)
{
    const char *quote = strpbrk(text, "\",; \t") != NULL ? "\"" : "";
    strbufPrintf(out, "%s%s", quote,
                 protect || looksLikeFormula(text) ? "'" : "");
    for (; *text != '\0'; text++) {
        strbufPrintf(out, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    strbufAppend(out, quote);
}

void sheetOfMarks(const Roll *roll, const Course *course, StrBuf *out)
{
    strbufAppend(out, "submission");
    for (size_t i = 0; i < course->numItems; i++) {
        strbufPrintf(out, ",%s", course->items[i].name);
    }
    strbufAppend(out, ",total\n");
    for (size_t row = 0; row < roll->count; row++) {
        const Record *record = &roll->records[row];
        if (record->course != course) {
            continue;
        }
        addCell(record->name.data, false, out);
        int total = 0;
        for (size_t i = 0; i < course->numItems; i++) {
            bool passed = record->marks[i].verdict == VERDICT_PASS;
            total += passed && !course->items[i].optional;
            strbufPrintf(out, ",%d", passed);
        }
        strbufPrintf(out, ",%d\n", total);
    }
}

// The byte-order mark tells Excel that it is UTF-8.
void sheetForCanvas(const Roll *roll, const Rubric *rubric, StrBuf *out)
{
    strbufAppend(out, "\uFEFFStudent,ID,Section");
    const Course *const *course;
    for (course = COURSES; *course != NULL; course++) {
        if (rollCountCourse(roll, *course) > 0) {
            strbufPrintf(out, ",%s", (*course)->title);
        }
    }
    for (size_t row = 0; row < roll->count; row++) {
        const Record *record = &roll->records[row];
        strbufAppend(out, "\n");
        addCell(record->name.data, wouldChangeAsNumber(record->name.data), out);
        strbufPrintf(out, ",%s,", textOf(&record->id));
        for (course = COURSES; *course != NULL; course++) {
            if (*course == record->course) {
                strbufPrintf(out, "," POINTS,
                             rubricScore(rubric, record).earned);
            } else if (rollCountCourse(roll, *course) > 0) {
                strbufAppend(out, ",");
            }
        }
    }
    strbufAppend(out, "\n");
}

void sheetOfPassRates(const Roll *roll, const Course *course, StrBuf *out)
{
    const size_t count = rollCountCourse(roll, course);
    for (size_t i = 0; count > 0 && i < course->numItems; i++) {
        size_t passed = 0;
        for (size_t row = 0; row < roll->count; row++) {
            const Record *record = &roll->records[row];
            passed += record->course == course &&
                      record->marks[i].verdict == VERDICT_PASS;
        }
        strbufPrintf(out, "  %-22s %3zu%%  %zu of %zu%s\n",
                     course->items[i].name, 100 * passed / count, passed, count,
                     course->items[i].optional ? ", a challenge" : "");
    }
}

static bool isMarkedOn(const Roll *roll, const char *item)
{
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        if (courseFindItem(*course, item) != NULL &&
            rollCountCourse(roll, *course) > 0) {
            return true;
        }
    }
    return false;
}

void sheetOfAttention(const Roll *roll, const Rubric *rubric, StrBuf *out)
{
    for (size_t i = 0; i < rubric->count; i++) {
        if (!isMarkedOn(roll, rubric->lines[i].item)) {
            strbufPrintf(out,
                         "  The rubric's %s belongs to another course, so it "
                         "counts for nobody.\n",
                         rubric->lines[i].item);
        }
    }
    for (size_t row = 0; row < roll->count; row++) {
        const Record *record = &roll->records[row];
        StrBuf margin = {0};
        strbufPrintf(&margin, "  %s: ", record->name.data);
        textIndent(&record->attention, margin.data, out);
        for (size_t i = 0; i < record->course->numItems; i++) {
            textIndent(&record->marks[i].unsure, margin.data, out);
        }
        strbufFree(&margin);
    }
}
