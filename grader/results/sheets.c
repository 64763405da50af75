#include "grader/results/results.h"

#include <string.h>

// A spreadsheet shows a longer number as 1.23E+11.
enum { LONGEST_PLAIN_NUMBER = 11 };

// A spreadsheet would run a cell that starts like a formula.
static bool looksLikeFormula(const char *text)
{
    return strspn(text + strspn(text, " \t\n"), "-=+@") > 0;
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
    const char *quote = strpbrk(text, "\",; \t\n") != NULL ? "\"" : "";
    strbufPrintf(out, "%s%s", quote,
                 protect || looksLikeFormula(text) ? "'" : "");
    for (; *text != '\0'; text++) {
        strbufPrintf(out, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    strbufAppend(out, quote);
}

void sheetAddRow(const char *const cells[], size_t count, StrBuf *out)
{
    for (size_t i = 0; i < count; i++) {
        addCell(cells[i], wouldChangeAsNumber(cells[i]), out);
        strbufAppend(out, i + 1 < count ? "," : "\n");
    }
}

const char *sheetCanvasId(const Record *record)
{
    const char *id = textOf(&record->id);
    return id[strspn(id, "0123456789")] == '\0' ? id : "";
}

void sheetAddStudent(const Record *record, StrBuf *out)
{
    addCell(record->name.data, wouldChangeAsNumber(record->name.data), out);
    strbufPrintf(out, ",%s", sheetCanvasId(record));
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

static bool isAnyCorrected(const Roll *roll)
{
    bool found = false;
    for (size_t row = 0; row < roll->count && !found; row++) {
        const Corrections *teacher = &roll->records[row].teacher;
        found = teacher->comment.length > 0 ||
                memchr(teacher->isSet, true, sizeof teacher->isSet) != NULL;
    }
    return found;
}

// The byte-order mark tells Excel that it is UTF-8. Canvas asks about any
// column that it does not know, so the teacher's two are there only if they are
// used.
void sheetForCanvas(const Roll *roll, const Rubric *rubric, StrBuf *out)
{
    strbufAppend(out, "\uFEFFStudent,ID,Section");
    const Course *const *course;
    for (course = COURSES; *course != NULL; course++) {
        if (rollCountCourse(roll, *course) > 0) {
            strbufPrintf(out, ",%s", (*course)->title);
        }
    }
    const bool isCorrected = isAnyCorrected(roll);
    strbufAppend(out, isCorrected ? ",Set by the teacher,Comment\n" : "\n");
    for (size_t row = 0; row < roll->count; row++) {
        const Record *record = &roll->records[row];
        sheetAddStudent(record, out);
        strbufAppend(out, ",");
        for (course = COURSES; *course != NULL; course++) {
            if (*course == record->course) {
                strbufPrintf(out, "," POINTS,
                             rubricScore(rubric, record).earned);
            } else if (rollCountCourse(roll, *course) > 0) {
                strbufAppend(out, ",");
            }
        }
        Path items = teacherListItems(record);
        const char *cells[] = {"", items.text,
                               textOf(&record->teacher.comment)};
        sheetAddRow(cells, isCorrected ? COUNT_OF(cells) : 1, out);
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
    return strcmp(item, STYLE.name) == 0;
}

static void addCanvasTroubles(const Roll *roll, StrBuf *out)
{
    size_t anonymous = 0;
    size_t unreached = 0;
    for (size_t row = 0; row < roll->count; row++) {
        const Record *record = &roll->records[row];
        const bool isAnonymous = startsWith(textOf(&record->id), "anon_");
        anonymous += isAnonymous;
        if ((isAnonymous || *sheetCanvasId(record) != '\0') &&
            !feedbackSuits(textOf(&record->upload))) {
            strbufPrintf(out, "%s%s",
                         unreached++ > 0
                             ? ", "
                             : "  Feedback goes back under the name of a zip "
                               "or a C file, and we know of none from these "
                               "students. Send them their reports yourself: ",
                         record->name.data);
        }
    }
    strbufAppend(out, unreached > 0 ? "\n" : "");
    if (anonymous > 0) {
        strbufPrintf(out,
                     "  Canvas cannot import marks for anonymous ids, so "
                     "gradebook.csv has no ID for %zu of the students. Enter "
                     "their points by hand.\n",
                     anonymous);
    }
}

void sheetOfAttention(const Grades *grades, StrBuf *out)
{
    const Roll *roll = &grades->roll;
    const Rubric *rubric = &grades->rubric;
    textIndent(&grades->notes, "  ", out);
    for (size_t i = 0; i < rubric->count; i++) {
        if (!isMarkedOn(roll, rubric->lines[i].item)) {
            strbufPrintf(out,
                         "  The rubric's %s belongs to another course, so it "
                         "counts for nobody.\n",
                         rubric->lines[i].item);
        }
    }
    addCanvasTroubles(roll, out);
    for (size_t row = 0; row < roll->count; row++) {
        const Record *record = &roll->records[row];
        const char *name = record->name.data;
        textIndent(&record->attention, PATH("  %s: ", name), out);
        for (size_t i = 0; i < record->course->numItems; i++) {
            const Mark *mark = &record->marks[i];
            if (mark->unsure.length > 0 && !record->teacher.isSet[i]) {
                const char *item = record->course->items[i].name;
                textIndent(&mark->unsure, PATH("  %s: %s: ", name, item), out);
            }
        }
    }
}
