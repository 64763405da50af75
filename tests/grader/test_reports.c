#include "grader/grade.h"
#include "tests/support/run.h"

static const char SAMPLE[] = "tests/data/formats/grader-marks-1.tsv";
static const Rubric PLAIN = {0};
static Roll roll;
static StrBuf out;

// Adds a student who passes everything.
static Record *enrol(const char *name, const char *id, const char *course)
{
    Record record = {.course = courseFind(course)};
    textAdd(&record.name, "%s", name);
    textAdd(&record.id, "%s", id);
    for (size_t i = 0; i < MAX_ITEMS; i++) {
        record.marks[i].verdict = VERDICT_PASS;
    }
    rollPut(&roll, &record);
    return rollFindName(&roll, name);
}

TEST(aStoredRecordOpensWhole)
{
    Record record;
    StrBuf stored = {0};
    assert_true(fileRead(SAMPLE, &stored, &(Error){0}));
    Path text = pathOf("%s", stored.data);
    assert_true(recordParse(text.text, &record));
    recordFormat(&record, &out);
    assert_string_equal(out.data, stored.data);
    assert_near(rubricScore(&PLAIN, &record).earned, 14.5, 0);
    recordFree(&record);

    *strstr(stored.data, "item\tgame") = '\0';
    assert_false(recordParse(stored.data, &record));
    recordFree(&record);
    strbufFree(&stored);
}

// The first release stored an anonymous id as if it were Canvas's own, and no
// name of an upload.
TEST(storedResultsOpenWithOrWithoutTheLaterKeys)
{
    succeeded(run("mkdir \"$DIR/.marks\"; sed 's/^name.zoe/name\tanon_4021/' "
                  "%s > \"$DIR/.marks/anon_4021.tsv\";"
                  "cp tests/data/formats/grader-marks-1-upload.tsv "
                  "\"$DIR/.marks/chenwei.tsv\"",
                  SAMPLE));
    Grades grades = {0};
    assert_true(gradesRead(getenv("DIR"), true, &grades, &(Error){0}));
    sheetForCanvas(&grades.roll, &grades.rubric, &out);
    assert_ends(out.data, "\nanon_4021,,,14.5\nchenwei,4002,,16.5\n");
    assert_string_equal(grades.roll.records[1].upload.data,
                        "chenwei_4002_88020_a4.zip");
    gradesFree(&grades);
}

TEST(aReportShowsPointsReasonsAndTheCompiler)
{
    Record *record = enrol("zoe", "", "neuchre");
    textAdd(&record->compiler, "cc 1.0");
    textAdd(&record->first, "createDeck");
    record->marks[0].verdict = VERDICT_SLIP;
    textAdd(&record->marks[0].reason, "It \"leaks\" \\ caf\351 \033[2J");
    textAdd(&record->marks[1].advice, "Tidy up.");
    record->marks[20].verdict = VERDICT_SKIPPED;
    const Rubric rubric = {1, {{"createDeck", 3}}};
    reportAsText(record, &rubric, &out);
    assert_has(out.data,
               "zoe: 20.5 of 22\n\n1.5 of 3  createDeck: It \"leaks\" "
               "\\ caf? ?[2J\n1  pushCardToDeck\n"
               "     Advice, which costs nothing: Tidy up.\n");
    assert_has(out.data, "  shuffleHand: passed\n  sortHand: not attempted\n");
    assert_ends(out.data, "Fix createDeck first.\n\nMarked with cc 1.0.\n");

    strbufFree(&out);
    reportAsJson(record, &rubric, &out);
    assert_has(out.data, "\"output_format\": \"text\"");
    assert_has(out.data, "Marked with cc 1.0.\\n\"");
    assert_has(out.data,
               "{\"name\": \"createDeck\", \"score\": 1.5, \"max_score\": 3, "
               "\"output\": \"createDeck: It \\\"leaks\\\" \\\\ caf? ?[2J\"}");
}

TEST(theCsvCountsPassesButNoChallenge)
{
    enrol("zoe", "", "neuchre")->marks[0].verdict = VERDICT_SLIP;
    enrol("other", "", "memory");
    sheetOfMarks(&roll, courseFind("neuchre"), &out);
    assert_ends(out.data,
                ",whoWon,shuffleHand,sortHand,getBestMove,game,total\n"
                "zoe,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,19\n");
}

TEST(theGradebookKeepsNamesAsText)
{
    enrol("Zoë", "4021", "memory")->marks[0].verdict = VERDICT_SLIP;
    enrol("Doe, \"Jo\"", "", "memory");
    enrol("=1+1", "", "memory");
    enrol("007", "", "memory");
    enrol("3-1", "", "memory");
    enrol("301234567", "", "neuchre");
    sheetForCanvas(&roll, &PLAIN, &out);
    assert_string_equal(out.data,
                        "\xEF\xBB\xBFStudent,ID,Section,Memory,NEUchre\n"
                        "'007,,,17,\n"
                        "'3-1,,,17,\n"
                        "301234567,,,,20\n"
                        "'=1+1,,,17,\n"
                        "\"Doe, \"\"Jo\"\"\",,,17,\n"
                        "Zoë,4021,,16.5,\n");
}

TEST(theTimeLeftComesNowAndThen)
{
    Progress progress = {.count = 200, .atOnce = 2, .started = 0};
    static const Millis times[] = {1900, 2000, 3000, 12000};
    captureStart();
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        progressStep(&progress, "x", times[i]);
    }
    assert_string_equal(captureEnd(),
                        "[1/200] x\n[2/200] x\nAbout 3 minutes left\n"
                        "[3/200] x\n[4/200] x\nAbout 10 minutes left\n");
}
