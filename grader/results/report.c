#include "grader/results/results.h"

#include <string.h>

void reportHeading(const Record *record, const Rubric *rubric, StrBuf *out)
{
    Score score = rubricScore(rubric, record);
    strbufPrintf(out, "%s: " POINTS " of " POINTS, textOf(&record->name),
                 score.earned, score.most);
}

static void addFirst(const Record *record, StrBuf *out)
{
    if (record->first.length > 0) {
        strbufPrintf(out, "\nFix %s first.\n", record->first.data);
    }
}

static void addEnding(const Record *record, StrBuf *out)
{
    reportRemarks(record, out);
    strbufPrintf(out, "\nMarked with %s.\n", textOf(&record->compiler));
}

// Adds "name: why it lost points", or nothing if it passed.
static void addReason(const Item *item, const Mark *mark, StrBuf *out)
{
    if (mark->verdict != VERDICT_PASS) {
        strbufPrintf(out, "%s: %s", item->name,
                     mark->verdict == VERDICT_SKIPPED ? "not attempted"
                                                      : textOf(&mark->reason));
    }
}

static bool isUnweighted(const Item *item, const Rubric *rubric)
{
    return item->optional && rubricWorth(rubric, item) == 0;
}

static void addMark(const Record *record, const Rubric *rubric, size_t i,
                    StrBuf *out)
{
    const Item *item = &record->course->items[i];
    const Mark *mark = &record->marks[i];
    const bool passed = mark->verdict == VERDICT_PASS;
    double worth = rubricWorth(rubric, item);
    if (!isUnweighted(item, rubric)) {
        strbufPrintf(out, POINTS, rubricEarned(rubric, record, i));
        if (worth != 1) {
            strbufPrintf(out, " of " POINTS, worth);
        }
    }
    strbufPrintf(out, "  %s%s", passed ? item->name : "",
                 passed && isUnweighted(item, rubric) ? ": passed" : "");
    addReason(item, mark, out);
    strbufAppend(out, "\n");
    reportDetails(mark, "     ", out);
}

void reportAsText(const Record *record, const Rubric *rubric, StrBuf *out)
{
    const Course *course = record->course;
    reportHeading(record, rubric, out);
    strbufAppend(out, "\n\n");
    StrBuf challenges = {0};
    for (size_t i = 0; i < course->numItems; i++) {
        addMark(record, rubric, i,
                isUnweighted(&course->items[i], rubric) ? &challenges : out);
    }
    if (record->script.length > 0) {
        strbufPrintf(out, "     To see it yourself: ./game < \"%s.script\"\n",
                     record->name.data);
    }
    if (challenges.length > 0) {
        strbufPrintf(out, "\nChallenges, which do not change the mark:\n%s",
                     challenges.data);
    }
    strbufFree(&challenges);
    addFirst(record, out);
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
    const Item *item = &record->course->items[i];
    const Mark *mark = &record->marks[i];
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
    StrBuf text = {0};
    StrBuf details = {0};
    addReason(item, mark, &text);
    reportDetails(mark, "", &details);
    if (item->file == NULL) {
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
    reportHeading(record, rubric, &text);
    strbufAppend(&text, "\n");
    addFirst(record, &text);
    addEnding(record, &text);
    strbufAppend(out, "{\"output\": ");
    addString(&text, out);
    strbufPrintf(out,
                 ", \"output_format\": \"text\", \"test_output_format\": "
                 "\"text\", \"score\": " POINTS ", \"tests\": [",
                 rubricScore(rubric, record).earned);
    for (size_t i = 0; i < record->course->numItems; i++) {
        strbufAppend(out, i > 0 ? ",\n" : "\n");
        addTest(record, rubric, i, out);
    }
    strbufAppend(out, "\n]}\n");
}
