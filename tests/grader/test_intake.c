// Downloads that are folders. Zips need unzip, so they are in intake_zips.c.
#include "grader/intake/download.h"
#include "tests/grader/downloads.h"

TEST(readsTheNamesThatSitesGive)
{
    static const char *const CASES[][2] = {
        {"leeann_4021_88213_a4.zip", "leeann|4021|0|88213|a4.zip"},
        {"leeann_LATE_4021_88213_main-1.c", "leeann|4021|1|88213|main-1.c"},
        {"lee_ann_late_7_8_card_LList.c", "lee_ann|7|1|8|card_LList.c"},
        {"lee_7_8_301234_2026_a4.zip", "lee|7|0|8|301234_2026_a4.zip"},
        {"lee_7_8_LATE_2026_03_14.zip", "lee|7|0|8|LATE_2026_03_14.zip"},
        {"lee_2026_88213_a4.zip", "lee|2026|0|88213|a4.zip"},
        {"anon_4021_88213_a4.zip", "anon_4021|anon_4021|0|88213|a4.zip"},
        {"LATE_anon_x7_5_a4.zip", "anon_x7|anon_x7|1|5|a4.zip"},
        {"anon_LATE_x7_5_a4.zip", "anon_x7|anon_x7|1|5|a4.zip"},
        {"anon_x7_LATE_5_a4.zip", "anon_x7|anon_x7|1|5|a4.zip"},
        {"leeann_4021_link.html", "leeann|4021|0|0|"},
        {"A4_jo_attempt_2026-03-14-22-48-19_1_2_a.zip",
         "A4_jo|A4_jo|0|20260314224819|1_2_a.zip"},
        {"A4_jo_attempt_2026-03-14-22-48-19.txt",
         "A4_jo|A4_jo|0|20260314224819|"},
        {"2026-03-14-22-48-19", "||0|20260314224819|"},
        {"2026031422", "||0|0|2026031422"},
        {"ann_2026_03_14", "||0|0|ann_2026_03_14"},
        {"lee_301234567_a4.zip", "||0|0|lee_301234567_a4.zip"},
        {"lee_1_2_", "||0|0|lee_1_2_"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        List strings = {0};
        Label label = labelRead(CASES[i][0], &strings);
        Path fields = pathOf("%s|%s|%d|%.0f|%s", label.id ? label.student : "",
                             label.id ? label.id : "", label.isLate,
                             label.order, label.file);
        assert_string_equal(fields.text, CASES[i][1]);
        listFree(&strings);
    }
}

TEST(findsTheStudents)
{
    assert_downloads("layouts");
}

TEST(findsTheirFiles)
{
    assert_downloads("files");
    sought = (const Course *[]){courseFind("neuchre"), NULL};
    layOut("memory z/ a; neuchre z/ b");
    assert_taken("only NEUchre is sought", "z AS=one | z bb");
    sought = COURSES;
}

TEST(anUpdateKnowsStudentsAndKeepsWhatWasNotSentAgain)
{
    static const char *const BEFORE[][2] = {
        {"leeann", "4021"}, {"bob", "7"}, {"Cy", "8"}, {"di", ""}};
    for (size_t i = 0; i < COUNT_OF(BEFORE); i++) {
        Record record = {.course = courseFind(i == 0 ? "neuchre" : "memory")};
        textSet(&record.name, BEFORE[i][0]);
        textSet(&record.id, BEFORE[i][1]);
        rollPut(&last.roll, &record);
    }
    assert_downloads("updates");
}
