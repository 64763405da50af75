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
        Label label = labelRead(CASES[i][0]);
        Path fields =
            pathOf("%s|%s|%d|%.0f|%s", textOf(&label.student),
                   textOf(&label.id), label.isLate, label.order, label.file);
        assert_string_equal(fields.text, CASES[i][1]);
        labelClear(&label);
    }
}

TEST(findsOneStudent)
{
    static const Case CASES[] = {
        {"memory zoe/ a", "zoe", AS_FOUND, "zoe aaaa", NULL},
        {"neuchre zoe/ a", "zoe/.", AS_FOUND, "zoe aa", NULL},
        {"memory zoe/src/ a", "zoe/", AS_FOUND, "zoe aaaa", "taken from src."},
        {"memory zoe/assignment4_final/ a; mkdir zoe/docs", "zoe", AS_FOUND,
         "zoe aaaa", ""},
        {"memory zoe/cards/ a; memory zoe/backup_march/ b", "zoe", AS_FOUND,
         "zoe aaaa", "looks like a spare copy"},
        {"file zoe/cards.c", "zoe", AS_FOUND, "zoe - !",
         "the submission has none of the course's files"},
        {"file zoe/a1/main.c 1; file zoe/a2/list.c; file zoe/a3/main.c 3;"
         "memory zoe/a4/ 4; file zoe/a5/main.c 5",
         "zoe", AS_FOUND, "zoe 4444",
         "The one marked is a4/main.c, and not a5/main.c, because "
         "it is beside the assignment's other files."},
        {"file zoe/a1/main.c 1; neuchre zoe/a4/ 4", "zoe", AS_FOUND, "zoe 44",
         ""},
        {"file zoe/hello/main.c 1; memory zoe/cards/ 4; mkdir zoe/.git", "zoe",
         AS_FOUND, "zoe 4444", ""},
        {"memory c/amy/ a; memory c/bob/ b", "c", AS_ONE, "c aaaa !",
         "its folder comes first by name"}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

TEST(findsAClass)
{
    static const Case CASES[] = {
        {"memory c/amy/ a; neuchre 'c/Zoë Ng/' z; file c/__MACOSX/main.c;"
         "file c/.DS_Store; mkdir c/.git",
         "c", AS_FOUND, "Zoë Ng zz; amy aaaa", NULL},
        {"memory c/amy/ a", "c", AS_FOUND, "amy aaaa", NULL},
        {"memory c/amy/ a; mkdir c/bob", "c", AS_FOUND, "amy aaaa; bob - !",
         ""},
        {"memory c/assignment4-amy/ a; memory c/assignment4-bob/a4/ b", "c",
         AS_FOUND, "assignment4-amy aaaa; assignment4-bob bbbb", ""},
        {"memory c/all/amy/ a; memory c/all/bob/ b; file c/list.txt", "c",
         AS_FOUND, "amy aaaa; bob bbbb", "so not marked: list.txt"},
        {"memory c/all/amy/ a; memory c/all/bob/ b; memory c/starter/", "c",
         AS_FOUND, "amy aaaa; bob bbbb", "so not marked: starter"},
        {"memory c/all/lee_7_1_ a; memory c/all/ng_8_2_ b; mkdir c/docs", "c",
         AS_FOUND, "lee #7 aaaa; ng #8 bbbb; docs - !", ""},
        {"memory c/amy/a4/ a; file c/amy/lab_1_2_x.c; file c/amy/lab_2_2_x.c; "
         "memory c/bob/ b",
         "c", AS_FOUND, "amy aaaa; bob bbbb", "taken from a4."},
        {"memory c/amy/x/ a; memory c/amy/y/; memory c/bob/ b", "c", AS_FOUND,
         "amy aaaa !; bob bbbb", "its folder comes first by name"},
        {"memory c/amy/ a; memory c/bob/ b; memory c/test/ t", "c", AS_FOUND,
         "amy aaaa; bob bbbb; test tttt", NULL},
        {"memory 'c/Ann Lee_12_assignsubmission_file_/' a;"
         "file 'c/Ann Lee_12_assignsubmission_onlinetext_/onlinetext.html';"
         "memory 'c/Ann Lee_13_assignsubmission_file_' b",
         "c", AS_FOUND,
         "Ann Lee_12_assignsubmission_file_ aaaa; "
         "Ann Lee_13_assignsubmission_file_ bbbb",
         "taken from Ann Lee_12_assignsubmission_file_."},
        {"memory c/a4/amy/ a; memory c/a4/bob/ b; mkdir c/docs", "c", AS_FOUND,
         "amy aaaa; bob bbbb",
         "Beside the class and not in it, so not marked: docs"},
        {"memory c/amy/ a; file c/bob/main.c b", "c", AS_FOUND,
         "amy aaaa; bob ---b", "is missing"},
        {"memory 'c/Min Bak/' m; memory 'c/Ann Lee/' a", "c", AS_FOUND,
         "Ann Lee aaaa; Min Bak mmmm", NULL},
        {"memory c/ann_2026_03_14/ a; memory c/bob_2026_03_15/ b", "c",
         AS_FOUND, "ann_2026_03_14 aaaa; bob_2026_03_15 bbbb", NULL},
        {"memory c/ann_125_1_a4/ a; memory c/bob_125_2_a4/ b", "c", AS_CLASS,
         "ann_125_1_a4 aaaa; bob_125_2_a4 bbbb", NULL},
        {"memory c/cmpt_125_4_ann/ a; memory c/cmpt_125_4_bob/ b", "c",
         AS_FOUND, "cmpt_125_4_ann aaaa; cmpt_125_4_bob bbbb", NULL},
        {"memory c/hw_4_11_ann/ a; memory c/hw_4_12_bob/ b", "c", AS_FOLDERS,
         "hw_4_11_ann aaaa; hw_4_12_bob bbbb", NULL}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

TEST(asksWhenItCouldBeEither)
{
    static const char *const CASES[] = {
        "memory c/ t; memory c/amy/ a; memory c/bob/ b",
        "memory c/all/amy/ a; memory c/all/bob/ b; rm -r c/all/bob/*",
        "for s in 1/amy 1/bob 2/eve 2/joe; do memory c/d$s/; done",
        "memory c/a1/ a; memory c/a2/ b",
        "memory c/starter-amy/ a; memory c/starter-bob/ b",
        "memory c/test/ t; memory c/amy/ a"};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Case download = {CASES[i], "c", AS_FOUND, "refused",
                         "AS=one or AS=class"};
        assert_downloads(&download, 1);
    }
    Case told = {"memory c/a1/ a; memory c/a2/ b", "c", AS_CLASS,
                 "a1 aaaa; a2 bbbb", NULL};
    assert_downloads(&told, 1);
}

TEST(joinsEachCanvasStudentsFiles)
{
    static const Case CASES[] = {
        {"memory c/lee_7_10_ a; neuchre c/ng_LATE_8_11_ b", "c", AS_FOUND,
         "lee #7 aaaa; ng #8 late bb", "Canvas marks this as late."},
        {"memory c/lee_7_99_ a; file c/lee_7_100_main-1.c b", "c", AS_FOUND,
         "lee #7 aaab",
         "The one marked is lee_7_100_main-1.c, and not lee_7_99_main.c, "
         "because it was uploaded later."},
        {"memory c/lee_7_99_ a; file c/lee_7_100_main-1.c b", "c", AS_ONE,
         "c aaab", "uploaded later"},
        {"memory c/lee_7_99_ a; file c/lee_7_98_main-1.c b", "c", AS_FOUND,
         "lee #7 aaaa", "uploaded later"},
        {"memory c/lee_7_1_ a; memory c/lee_8_2_ b; memory c/anon_x9_3_ c", "c",
         AS_FOUND, "anon_x9 cccc; lee #7 aaaa; lee (8) #8 bbbb", NULL},
        {"memory c/lee_7_1_ a; file c/ng_8_link.html; file c/wu_9_4_a4.pdf",
         "c", AS_FOUND, "lee #7 aaaa; ng #8 - !; wu #9 - !", "has none of"},
        {"memory c/d1/lee_7_1_ a; memory c/d1/ng_8_2_ b;"
         "memory c/d2/wu_9_3_ c; memory c/d2/yu_6_4_ d",
         "c", AS_FOUND, "lee #7 aaaa; ng #8 bbbb; wu #9 cccc; yu #6 dddd",
         NULL}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

#define UUID "0b7e9f1c-52aa-4d0e-9c1d-3f6a8e21b7d4"
#define ATTEMPT "_attempt_2026-03-14-22-48-"

TEST(marksTheNewestWorkFromEachSite)
{
    static const Case CASES[] = {
        {"memory c/lee_7_99_ a; file c/lee_7_100_main-" UUID ".c b", "c",
         AS_FOUND, "lee #7 aaab", UUID ".c is marked as main.c."},
        {"memory c/A_4_ann_lee" ATTEMPT "19_ a; file c/A_4_ann_lee" ATTEMPT
         "19.txt;"
         "file c/A_4_ann_lee" ATTEMPT "20_main.c n; neuchre c/A_4_bob" ATTEMPT
         "01_ b;"
         "file c/A_4_cy" ATTEMPT "02.txt",
         "c", AS_FOUND, "ann_lee aaan; bob bb; cy - !", "uploaded later"},
        {"memory c/amy/2026-03-09-23-59-00/ o; memory "
         "c/amy/2026-03-14-08-00-00/ n;"
         "file c/amy/2026-03-14-08-00-00/LATE.txt; memory c/bob/ b; file "
         "c/summary.csv",
         "c", AS_FOUND, "amy late nnnn; bob bbbb",
         "CourSys marks this as late."},
        {"memory c/amy/2026-03-09-23-59-00/ o; file "
         "c/amy/2026-03-14-08-00-00/main.c n;"
         "file c/summary.csv",
         "c", AS_FOUND, "amy ooon", "uploaded later"},
        {"memory c/amy/ a; memory c/bob/ b; file c/summary.csv", "c", AS_FOUND,
         "amy aaaa; bob bbbb", NULL},
        {"memory c/amy/ a; file c/bob/a4.tar.gz", "c", AS_FOUND,
         "amy aaaa; bob - !",
         "a4.tar.gz is not a zip, and only zips can be opened\n"}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

TEST(anUpdateKnowsStudentsAndKeepsWhatWasNotSentAgain)
{
    static const char *const BEFORE[][3] = {{"leeann", "4021", "neuchre"},
                                            {"bob", "7", "memory"},
                                            {"Cy", "8", "memory"},
                                            {"di", "", "memory"}};
    Roll last = {0};
    for (size_t i = 0; i < COUNT_OF(BEFORE); i++) {
        Record record = {.course = courseFind(BEFORE[i][2])};
        textSet(&record.name, BEFORE[i][0]);
        textSet(&record.id, BEFORE[i][1]);
        rollPut(&last, &record);
    }
    static const Case CASES[] = {
        {"memory c/bob_9_1_ b; memory c/cy/ c; memory c/di_10_2_ d; memory "
         "c/leeann/ l;"
         "neuchre c/married_4021_3_ m",
         "c", AS_FOUND,
         "bob (9) #9 bbbb; Cy #8 cccc; di #10 dddd; leeann (2) llll; leeann "
         "#4021 mm",
         NULL},
        {"memory last/bob/ o; file bob_7_5_main-1.c n", "bob_7_5_main-1.c",
         AS_FOUND, "bob #7 ooon !",
         "card_LList.c was not sent again, so the one that was marked before "
         "is used."},
        {"memory last/di/ o; file c/di/gameObjects.c n", "c", AS_FOUND,
         "di onoo !", "was not sent again"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        layOut(CASES[i].layOut);
        assert_taken(&CASES[i], NULL, &last);
    }
    rollFree(&last);
}

TEST(choosesAmongCopies)
{
    static const Case CASES[] = {
        {"memory z/ a; mv z/main.c z/Main.c; memory z/try2/ b", "z", AS_ONE,
         "z aaaa", "Main.c should be named main.c."},
        {"memory z/ a; rm z/main.c; memory z/try2/ b", "z", AS_ONE, "z aaab",
         "try2/main.c is marked as main.c."},
        {"memory z/backup/ b; memory z/work/src/ a", "z", AS_ONE, "z aaaa",
         "looks like a spare copy"},
        {"memory z/a4-starter/ a; file z/a1/main.c b", "z", AS_ONE, "z aaaa",
         ""},
        {"memory z/src/ a; mv z/src/main.c z; memory z/old/ b", "z", AS_ONE,
         "z aaaa", ""},
        {"memory z/a3/ b; rm z/a3/card_LList.c; memory z/a4/src/ a", "z",
         AS_ONE, "z aaaa !", "its folder has more of the assignment's files"},
        {"memory z/ a; file z/main-1.c b", "z", AS_ONE, "z aaaa !", ""},
        {"memory z/ a; mv z/main.c z/main-1.c; file 'z/main (2).c' b", "z",
         AS_ONE, "z aaab !", "main (2).c is marked as main.c."},
        {"memory z/one/ a; memory z/two/ a", "z", AS_ONE, "z aaaa",
         "taken from one."},
        {"neuchre z/ a; file z/deck_2.c b", "z", AS_ONE, "z aa", NULL},
        {"memory z/m/ a; neuchre z/n/ b", "z", AS_ONE, "z aaaa !",
         "Its files for NEUchre are not marked."}};
    assert_downloads(CASES, COUNT_OF(CASES));

    Case both = {"memory z/ a; neuchre z/ b", "z", AS_ONE, "z bb", NULL};
    layOut(both.layOut);
    assert_taken(&both, courseFind("neuchre"), &(Roll){0});
}

TEST(skipsNothingInSilence)
{
    static const Case CASES[] = {
        {"memory c/.amy/ a; memory c/bob/ b; file c/.vscode/tasks.json", "c",
         AS_FOUND, ".amy aaaa; bob bbbb", "so not marked: .vscode"},
        {"memory c/amy/ a; ln -s gone c/bob", "c", AS_FOUND,
         "amy aaaa; bob - !", "is a link that leads nowhere"},
        {"memory c/amy/ a; memory far/ b; ln -s ../far c/bob; file c/eve.c",
         "c", AS_FOUND, "amy aaaa; bob bbbb",
         "Not a folder or a zip, so not marked: eve.c"},
        {"memory z/ a; ln -s . z/loop", "z", AS_FOUND, "z aaaa !",
         "loop is a link to a folder that it is in."},
        {"memory z/ a; file ours.c b; ln -sf ../ours.c z/main.c", "z", AS_FOUND,
         "z aaab !", "main.c is a link to a file outside the submission."},
        {"memory z/ a; rm z/main.c; mkfifo z/main.c", "z", AS_FOUND, "z aaa- !",
         "main.c is neither a file nor a folder"},
        {"memory z/ a; rm z/main.c", "z", AS_FOUND, "z aaa-",
         "main.c is missing"},
        {"memory c/amy/ a; file c/bob.rar", "c", AS_FOUND,
         "amy aaaa; bob.rar - !",
         "bob.rar is not a zip, and only zips can be opened"},
        {"memory z/ a; mkdir z/man; for i in $(seq 101); do : > z/man/$i.gz; "
         "done",
         "z", AS_FOUND, "z aaaa !", "Another 96 cannot be read either."},
        {"file c/notes.pdf", "c", AS_FOUND, "refused",
         "there is no submission in"},
        {"", "c", AS_FOUND, "refused", "there is no folder or zip named"}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

TEST(givesEachStudentASafeNameOfTheirOwn)
{
    static const Case CASES[] = {
        {"memory \"$(printf 'c/a\\033b/')\" a; memory 'c/a?b/' b;"
         "memory c/%s_1_2_ c; memory c/.._3_4_ d; memory c/%S_5_6_ e",
         "c", AS_CLASS,
         "%S #5 eeee; %s (1) #1 cccc; .. (3) #3 dddd; a?b aaaa; a?b (2) bbbb",
         NULL}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

TEST(refusesOnlyTheSubmissionThatIsOverALimit)
{
    static const Case CASES[] = {
        {"memory c/amy/$(printf 'd/%.0s' $(seq 31)) a;"
         "memory c/bob/$(printf 'd/%.0s' $(seq 32)) b",
         "c", AS_FOUND, "amy aaaa; bob - !", "the limit of 32 nested folders"},
        {"memory z/ a; dd if=/dev/zero bs=1024 count=1024 >> z/main.c 2> log",
         "z", AS_FOUND, "z aaa- !", "main.c is larger than 1 MB"}};
    assert_downloads(CASES, COUNT_OF(CASES));
}
