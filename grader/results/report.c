#include "grader/results/results.h"

#include <string.h>

Path reportHeading(const Record *record, const Rubric *rubric)
{
    Score score = rubricScore(rubric, record);
    return pathOf("%s: " POINTS " of " POINTS, textOf(&record->name),
                  score.earned, score.most);
}

static void addOpening(const Record *record, const Rubric *rubric, StrBuf *out)
{
    Path heading = reportHeading(record, rubric);
    strbufPrintf(out, "%s\n", heading.text);
    reportSection("From the teacher", &record->teacher.comment, out);
}

static void addEnding(const Record *record, StrBuf *out)
{
    const Item *item = courseFindItem(record->course, textOf(&record->first));
    if (record->first.length > 0 &&
        (item == NULL ||
         !record->teacher.isSet[item - record->course->items])) {
        strbufPrintf(out, "\nFix %s first.\n", record->first.data);
    }
    reportRemarks(record, out);
    strbufPrintf(out, "\nMarked with %s.\n", textOf(&record->compiler));
}

// Style has no check, and so no reasons.
static const Mark *markOf(const Record *record, size_t i)
{
    static const Mark none = {.verdict = VERDICT_PASS};
    return i < record->course->numItems ? &record->marks[i] : &none;
}

// Style is left out for as long as it is worth nothing.
static size_t countItems(const Record *record, const Rubric *rubric)
{
    return record->course->numItems + (rubricWorth(rubric, &STYLE) > 0);
}

// Adds "name: why it has these points". Returns false if it simply passed.
static bool addReason(const Record *record, size_t i, StrBuf *out)
{
    const Item *item = rubricItem(record, i);
    const Mark *mark = markOf(record, i);
    const char *reason = mark->verdict == VERDICT_SKIPPED
                             ? "not attempted"
                             : textOf(&mark->reason);
    const bool passed = mark->verdict == VERDICT_PASS;
    if (record->teacher.isSet[i]) {
        strbufPrintf(
            out, "%s: set by the teacher%s%s", item->name,
            passed ? "" : ". The grader had said: ", passed ? "" : reason);
    } else if (item == &STYLE || !passed) {
        strbufPrintf(out, "%s: %s", item->name,
                     item == &STYLE ? "not marked yet" : reason);
    }
    return record->teacher.isSet[i] || item == &STYLE || !passed;
}

static bool isUnweighted(const Item *item, const Rubric *rubric)
{
    return item->optional && rubricWorth(rubric, item) == 0;
}

static void addMark(const Record *record, const Rubric *rubric, size_t i,
                    StrBuf *out)
{
    const Item *item = rubricItem(record, i);
    double worth = rubricWorth(rubric, item);
    if (!isUnweighted(item, rubric)) {
        strbufPrintf(out, POINTS, rubricEarned(rubric, record, i));
        if (worth != 1) {
            strbufPrintf(out, " of " POINTS, worth);
        }
    }
    strbufAppend(out, "  ");
    if (!addReason(record, i, out)) {
        strbufPrintf(out, "%s%s", item->name,
                     isUnweighted(item, rubric) ? ": passed" : "");
    }
    strbufAppend(out, "\n");
    reportDetails(markOf(record, i), "     ", out);
}

void reportAsText(const Record *record, const Rubric *rubric, StrBuf *out)
{
    const Course *course = record->course;
    addOpening(record, rubric, out);
    strbufAppend(out, "\n");
    StrBuf challenges = {0};
    for (size_t i = 0; i < course->numItems; i++) {
        addMark(record, rubric, i,
                isUnweighted(&course->items[i], rubric) ? &challenges : out);
    }
    if (record->script.length > 0) {
        strbufPrintf(out, "     To see it yourself: ./game < \"%s.script\"\n",
                     record->name.data);
    }
    if (countItems(record, rubric) > course->numItems) {
        addMark(record, rubric, course->numItems, out);
    }
    if (challenges.length > 0) {
        strbufPrintf(out, "\nChallenges, which do not change the mark:\n%s",
                     challenges.data);
    }
    strbufFree(&challenges);
    addEnding(record, out);
}

// Adds the text as a JSON string, and frees it.
static void addString(StrBuf *text, StrBuf *out)
{
    strbufAppend(out, "\"");
    for (const char *c = textOf(text); *c != '\0'; c++) {
        if (*c == '\n' || *c == '\t') {
            strbufAppend(out, *c == '\n' ? "\\n" : "\\t");
        } else {
            strbufPrintf(out, "%s%c", strchr("\"\\", *c) ? "\\" : "", *c);
        }
    }
    strbufAppend(out, "\"");
    strbufFree(text);
}

static void addTest(const Record *record, const Rubric *rubric, size_t i,
                    StrBuf *out)
{
    const Item *item = rubricItem(record, i);
    const Mark *mark = markOf(record, i);
    double worth = rubricWorth(rubric, item);
    strbufPrintf(out,
                 "  {\"name\": \"%s\", \"score\": " POINTS
                 ", \"max_score\": " POINTS ", ",
                 item->name, rubricEarned(rubric, record, i), worth);
    if (worth == 0 && mark->verdict != VERDICT_SKIPPED) {
        // Gradescope would show 0 of 0 as a pass.
        strbufPrintf(out, "\"status\": \"%s\", ",
                     mark->verdict == VERDICT_PASS ? "passed" : "failed");
    }
    if (record->teacher.isSet[i]) {
        strbufAppend(out, "\"extra_data\": {\"set_by_teacher\": true}, ");
    }
    StrBuf text = {0};
    StrBuf details = {0};
    addReason(record, i, &text);
    reportDetails(mark, "", &details);
    if (item->file == NULL && item != &STYLE) {
        reportSection("The script that was played", &record->script, &details);
    }
    strbufPrintf(&text, "%s%s", text.length && details.length ? "\n" : "",
                 textOf(&details));
    strbufFree(&details);
    strbufAppend(out, "\"output\": ");
    addString(&text, out);
    strbufAppend(out, "}");
}

void reportAsJson(const Record *record, const Rubric *rubric, StrBuf *out)
{
    StrBuf text = {0};
    addOpening(record, rubric, &text);
    addEnding(record, &text);
    strbufAppend(out, "{\"output\": ");
    addString(&text, out);
    strbufPrintf(out,
                 ", \"output_format\": \"text\", \"test_output_format\": "
                 "\"text\", \"score\": " POINTS ", \"tests\": [",
                 rubricScore(rubric, record).earned);
    for (size_t i = 0; i < countItems(record, rubric); i++) {
        strbufAppend(out, i > 0 ? ",\n" : "\n");
        addTest(record, rubric, i, out);
    }
    strbufAppend(out, "\n]}\n");
}
