// What was made of a list is shown: by --check, in a note, and on the table.
#include "tests/support/play.h"

#define LIST "$GAME --cards $DIR/list"
#define TABLE LIST " --play --solo --peek"

static void writeList(void)
{
    output("printf 'Week 1\\nkanji,kana,meaning\\ninu,i,dog\\nneko\\n"
           "tori,t,bird\\ninu,i,dog\\n' > $DIR/list");
}

TEST(checkPrintsThePairsAndExplainsEveryOtherRow)
{
    writeList();
    Run result = run(LIST " --check --columns kanji,meaning");
    assert_equal(result.status, 0);
    assert_string_equal(result.out, "inu\tdog\ntori\tbird\n");
    assert_string_equal(
        result.err,
        "memory: list: Left out line 1, which is a title.\n"
        "memory: list: Left out line 2, which is the heading.\n"
        "memory: list: Left out line 4, which has only one side.\n"
        "memory: list: Left out line 6, which repeats an earlier pair.\n"
        "memory: list: Read 2 pairs from columns 1 and 3, with commas between "
        "them.\n");
    assert_string_equal(output("$GAME --cards letters --check --rows 2-3"),
                        "B\tb\nC\tc\n");
    result = run(LIST " --check --columns 1,4");
    assert_equal(result.status, 1);
    assert_string_equal(result.out, "");
}

TEST(theOptionsOfAListAreRefusedIfTheyMakeNoSense)
{
    static const char *const cases[][2] = {
        {"--check", "--check needs --cards"},
        {"--cards sums --header", "--header needs --cards FILE"},
        {"--cards x --columns 1", "--columns takes two"},
        {"--cards x --columns 1,2,3", "--columns takes two"},
        {"--cards x --rows 40-21", "--rows takes"},
        {"--cards x --rows 0-5", "--rows takes"},
        {"--cards x --header --no-header", "takes no --no-header"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run("$GAME %s", cases[i][0]), 2, cases[i][1]);
    }
}

TEST(aTextGameSaysWhatWasAssumedOnlyIfThereWasAChoice)
{
    static const char *const cases[][3] = {
        {"country,capital", "",
         "memory: Note: list: The first pair is \"country\" with \"capital\". "
         "If that is a heading, add --header.\n"},
        {"country,capital", "--header", ""},
        {"Term,Definition", "", ""},
        {"Term,Definition\\nlonely", "",
         "memory: Note: list: Left out 1 row: line 2 has only one side.\n"},
        {"Deutsch,Englisch", "",
         "memory: Note: list: Took line 1 for a heading. If it is a pair, add "
         "--no-header.\n"},
        {"Term,Definition\\nx,y,z", "",
         "memory: Note: list: The first pair is \"x\" with \"y\". It has 3 "
         "columns; this is --columns 1,2, and you can choose others.\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run result =
            run("printf '%s\\na,b\\nc,d\\n' > $DIR/list; echo q | " LIST " %s",
                cases[i][0], cases[i][1]);
        assert_equal(result.status, 0);
        assert_string_equal(result.err, cases[i][2]);
    }
}

TEST(theTableShowsAListOnceAndRemembersWhatWasChosen)
{
    writeList();
    Pty *pty = playStart(USUAL_SIZE, TABLE, "2 BACK");
    see(pty, "line 4 has only one side");
    press(pty, "h", "heading kanji");
    clickOn(pty, "bird");
    see(pty, "3 BACK");
    press(pty, "3", "3 FRONT");
    press(pty, RIGHT, "2 BACK");
    press(pty, "1\r", "Have a look");
    see(pty, "bird");
    assert_lacks(vtText(&pty->vt), "kanji");
    playEnd(pty, "q", 0);

    pty = playStart(USUAL_SIZE, TABLE, "Have a look");
    see(pty, "bird");
    assert_lacks(vtText(&pty->vt), "Left out");
    playEnd(pty, "q", 0);
    assert_has(run(LIST " --check").out,
               "kanji\tkana\n"); // as a script expects

    playEnd(playStart(USUAL_SIZE, TABLE " --check", "3 FRONT"), "q", 0);
    output("echo uma >> $DIR/list");
    playEnd(playStart(USUAL_SIZE, TABLE, "Left out 2 rows"), "q", 0);
}

TEST(columnsThatMakeNoGameCanBeChangedOnTheTable)
{
    output("printf 'noun,dog,chien\\nnoun,cat,chat\\n' > $DIR/list");
    assert_refused(run(LIST), 1, "choose with --columns");
    Pty *pty = playStart((Size){44, 12}, TABLE, "share so many");
    press(pty, "\r23", "3 BACK");
    press(pty, "\r", "chien");
    see(pty, "Have a look");
    playEnd(pty, "q", 0);
}

TEST(aDamagedMemoryOfListsIsLeftAsItIs)
{
    writeList();
    output("mkdir $DIR/memory; printf 'memory list 1\\ncards \"/a\"\\n' | "
           "tee $DIR/before > $DIR/memory/list");
    playEnd(playStart(USUAL_SIZE, LIST, "List not remembered"), "q\n", 0);
    output("cmp $DIR/before $DIR/memory/list");
}
