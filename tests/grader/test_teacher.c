// The teacher's sheet, and what the gradebook and the reports make of it.
#include "grader/grade.h"
#include "tests/support/check.h"

static const Rubric RUBRIC = {1, {{"style", 4}}};
static Roll roll;
static StrBuf out;
static Error error;

// Zoë fails the game, and the others pass everything.
static bool apply(const char *sheet)
{
    static const char *const STUDENTS[][2] = {
        {"Zoë", "4021"}, {"=1+1", ""}, {"anon_77", "anon_77"}};
    rollFree(&roll);
    for (size_t i = 0; i < COUNT_OF(STUDENTS); i++) {
        Record record = {.course = courseFind("memory")};
        textSet(&record.name, STUDENTS[i][0]);
        textSet(&record.id, STUDENTS[i][1]);
        const size_t game = record.course->numItems - 1;
        for (size_t item = 0; item < game + (i > 0); item++) {
            record.marks[item].verdict = VERDICT_PASS;
        }
        textSet(&record.marks[game].reason, i == 0 ? "It crashed." : "");
        rollPut(&roll, &record);
    }
    Path path = pathOf("%s/marks.csv", getenv("DIR"));
    Path text = pathOf("%s", sheet != NULL ? sheet : "");
    assert_true(sheet != NULL
                    ? fileWrite(path.text,
                                &(StrBuf){text.text, strlen(sheet), 0}, &error)
                    : teacherWriteBlank(path.text, &roll, &error));
    return teacherApply(path.text, &RUBRIC, (Roll *[]){&(Roll){0}, &roll},
                        &error);
}

TEST(theBlankSheetIsReadBackAndChangesNothing)
{
    assert_true(apply(NULL));
    sheetForCanvas(&roll, &RUBRIC, &out);
    assert_string_equal(out.data, "\uFEFFStudent,ID,Section,Memory\n"
                                  "'=1+1,,,17\nZoë,4021,,16\nanon_77,,,17\n");
    captureStart();
    progressEnd(&(Progress){0}, &(Grades){.roll = roll, .rubric = RUBRIC},
                &(Settings){0});
    const char *summary = captureEnd();
    assert_has(summary, "cannot import marks for anonymous ids");
    assert_ends(summary, "Memory is out of 21, with 4 for style.\n"
                         "No style mark yet: =1+1, Zoë, anon_77\n");
}

TEST(readsTheSheetHoweverItIsSaved)
{
    static const char *const SHEETS[] = {
        "Student,ID,style,comment,game\nZoë,4021,2.5,\"Good, "
        "tidy\",1\n=1+1,,,,\n",
        "sep=;\r\nStudent;ID;Style;Comment;GAME\r\nZo\xEB;;2,5;Good, "
        "tidy;1\r\n;;;;\r\n",
        "Marks, A4\n\ngame\tID\tcomment\tstyle\n1\t4021\tGood, tidy\t2.50",
        ",Student,ID,style,game,comment,\n# mine\n,Zo?,4021,\"2,5\",1,\"Good, "
        "tidy\",\n"};
    for (size_t i = 0; i < COUNT_OF(SHEETS); i++) {
        if (!apply(SHEETS[i])) {
            fail_msg("%s: %s", SHEETS[i], error.text);
        }
        strbufFree(&out);
        sheetForCanvas(&roll, &RUBRIC, &out);
        assert_ends(out.data,
                    "Memory,Set by the teacher,Comment\n'=1+1,,,17,,\n"
                    "Zoë,4021,,19.5,\"game, style\",\"Good, tidy\"\n"
                    "anon_77,,,17,,\n");
    }
}

TEST(refusesASheetThatIsWrongAndNamesTheLine)
{
    static const char *const CASES[][2] = {
        {"Student,stile\n", "line 1: \"stile\" is not a column"},
        {"Student,game,Game\n", "line 1: the column Game is there twice"},
        {"Student,comment\nZoë,\"a\nb\"\nEve,\n",
         "line 4: no student has the name \"Eve\""},
        {"Student,ID\nZoë,\n,4021\n", "line 3: Zoë is there twice"},
        {"Student,ID\nZoë,4022\n", "line 2: Zoë has the ID 4021"},
        {"Student,ID\n=1+1,4021\n",
         "line 2: 4021 is the ID of Zoë, and not of =1+1"},
        {"Student,style\nZoë,4.5\n",
         "line 2: Zoë has 4.5 for style, which is worth only 4"},
        {"Student,style\nZoë,-1\n", "line 2: style needs a number"},
        {"Student,style\nZoë,2,5\n",
         "line 2: \"5\" is in a column that has no name"},
        {"Student,deal\nZoë,1\n",
         "line 2: Zoë is marked on Memory, which has no deal"},
        {"Zoë,4021,3\n", "no line names the columns"},
        {"PK\3\4", "save it as CSV"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(apply(CASES[i][0]));
        assert_has(error.text, CASES[i][1]);
    }
}

TEST(theReportsShowWhatTheTeacherSet)
{
    assert_true(
        apply("Student,game,printDeck,comment\nZoë,0.5,0,\"=A1\n\033[2J\"\n"));
    reportAsText(&roll.records[1], &RUBRIC, &out);
    assert_has(out.data,
               "Zoë: 15.5 of 21\n\nFrom the teacher:\n  =A1\n  ?[2J\n\n");
    assert_has(out.data, "\n0  printDeck: set by the teacher\n");
    assert_has(
        out.data,
        "\n0.5  game: set by the teacher. The grader had said: It crashed.\n"
        "0 of 4  style: not marked yet\n");
    reportAsJson(&roll.records[1], &RUBRIC, &out);
    assert_has(out.data, "From the teacher:\\n  =A1");
    assert_has(out.data, "\"score\": 15.5, ");
    assert_has(out.data, "\"game\", \"score\": 0.5, \"max_score\": 1, "
                         "\"extra_data\": {\"set_by_teacher\": true}");
    sheetForCanvas(&roll, &RUBRIC, &out);
    assert_has(out.data, ",\"'=A1\n?[2J\"\n");
}
