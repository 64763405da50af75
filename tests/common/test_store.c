// Saves as files: what is refused, and what can never be lost.
#include "tests/support/play.h"

#define SAMPLE "tests/data/formats/memory-save-1.txt"

TEST(aDamagedSaveIsRefusedByLineAndLeftAlone)
{
    static const char *const cases[][2] = {
        {"1s/1/2/", "line 1: format version 2 needs a newer memory"},
        {"1s/memory/neuchre/", "line 1: this is not a memory save file"},
        {"d", "line 1: the file is empty"},
        {"20,$d", "line 19: the file stops short"},
        {"20d", "line 33: the end line does not agree"},
        {"$p", "line 35: there is text after the end"},
        {"s/^p2 .*/p2 genius/", "line 3: p2 takes human,"},
        {"s/^solo no/solo yes/", "line 34: --solo takes no opponent"},
        {"s/^p2 /p1 /", "line 3: p1 is given twice"},
        {"s/^p2 /save /", "line 3: unknown entry \"save\""},
        {"s/^seed 7/seed random/", "line 8: a saved seed must be a number"},
        {"s/^seed 7/move 0 a/", "line 34: seed is missing"},
        {"16s/.*/move 0 e/", "line 16: the move \"0 e\" cannot be played here"},
        {"16s/.*/move 0 b 0 c/", "line 16: the move \"0 b 0 c\" cannot"},
        {"19s/.*/move 1 b/", "line 19: the move \"1 b\" cannot be played here"},
        {"16s/$/ and a great deal more text/", "more text\" cannot be played"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run result = run("sed '%s' " SAMPLE " | tee $DIR/copy > $DIR/save; "
                         "$GAME --resume $DIR/save",
                         cases[i][0]);
        assert_refused(result, 1, cases[i][1]);
        assert_string_equal(result.out, "");
        succeeded(run("cmp $DIR/save $DIR/copy"));
    }
}

TEST(movesAfterTheEndAreDamage)
{
    succeeded(run("$GAME --solo --p1 recall --ranks 1 --save $DIR/done"));
    assert_refused(run("sed 's/^end .*/move 0 a/' $DIR/done > $DIR/save; "
                       "echo end 18 >> $DIR/save; $GAME --resume $DIR/save"),
                   1, "line 19: the move \"0 a\" comes after the end");
}

TEST(anEditorDoesASaveNoHarm)
{
    static const char *const editors[] = {
        "sed 's/$/\r/'", "tr '\\n' '\\r'", "printf '\\357\\273\\277'; cat",
        "iconv -f UTF-8 -t UTF-16", "echo '# mine'; sed 's/.*/\t& /; G'"};
    succeeded(feed("q\n",
                   "cp " SAMPLE " $DIR/a; $GAME --resume $DIR/a > $DIR/a.out"));
    for (size_t i = 0; i < COUNT_OF(editors); i++) {
        succeeded(run("(%s) < " SAMPLE
                      " > $DIR/b; echo q | $GAME --resume $DIR/b | "
                      "cmp - $DIR/a.out && cmp $DIR/b " SAMPLE,
                      editors[i]));
    }
}

TEST(whatIsNotASaveIsNeverOverwritten)
{
    assert_refused(run("echo essay > $DIR/file; $GAME --save $DIR/file"), 1,
                   "line 1: this is not a memory save file");
    assert_string_equal(succeeded(run("cat $DIR/file")), "essay\n");
    assert_refused(run("$GAME --save $DIR"), 1, "Is a directory");
    assert_refused(run("mkfifo $DIR/pipe; $GAME --save $DIR/pipe"), 1,
                   "not an ordinary file");
    assert_refused(run("$GAME --resume $DIR/none"), 1, "No such file");
    assert_refused(run("unset HOME XDG_STATE_HOME; $GAME --resume"), 1,
                   "no saved game");
}

TEST(aLinkStaysALinkAndPermissionsStay)
{
    const char *out = succeeded(feed(
        "0a\nq\n", ": > $DIR/real; chmod 640 $DIR/real; ln -s real $DIR/link; "
                   "$GAME --save $DIR/link > /dev/null; "
                   "test -L $DIR/link && ls -l $DIR/real && cat $DIR/real"));
    assert_has(out, "-rw-r-----");
    assert_has(out, "move 0 a\n");
}

TEST(aNewFileFollowsItsLinkAndTheUmask)
{
    assert_has(succeeded(feed("q\n", "umask 027; ln -s real $DIR/link; "
                                     "$GAME --save $DIR/link > /dev/null; "
                                     "test -L $DIR/link && ls -l $DIR/real")),
               "-rw-r-----");
    assert_string_equal(
        succeeded(feed("q\n", "mkdir $DIR/full; (ulimit -f 0; $GAME --save "
                              "$DIR/full/new > /dev/null 2>&1); ls $DIR/full")),
        "");
}

TEST(aReadOnlySaveIsLeftAlone)
{
    succeeded(run("cp " SAMPLE " $DIR/save; chmod 444 $DIR/save"));
    assert_refused(feed("q\n", "$GAME --save $DIR/save"), 1, "it is read-only");
    assert_refused(feed("0d\nq\n", "$GAME --resume $DIR/save"), 0, "Not saved");
    assert_string_equal(succeeded(run("cmp $DIR/save " SAMPLE " && ls $DIR")),
                        "save\n");
}

TEST(aFullDiskKeepsTheOldSaveAndTheGameGoesOn)
{
    succeeded(run("mkdir $DIR/disk; cp " SAMPLE " $DIR/disk/save"));
    const char *out =
        succeeded(feed("0 d\nq\n", "(ulimit -f 0; $GAME --resume "
                                   "$DIR/disk/save 2>&1; echo exit $?) | cat"));
    assert_equal(countOf(out, "Not saved: cannot write"), 1);
    assert_has(out, "Second card picked");
    assert_ends(out, "exit 0\n");
    assert_string_equal(
        succeeded(run("cmp $DIR/disk/save " SAMPLE " && ls $DIR/disk")),
        "save\n");
}

TEST(gamesRunningAtOnceLeaveAWholeSave)
{
    succeeded(run(
        "for seed in 1 2 3 4 5 6; do $GAME --p1 easy --p2 hard --seed $seed "
        "--save $DIR/save & done; wait"));
    assert_has(succeeded(run("$GAME --resume $DIR/save")), "Review");
}

TEST(aFileThatTakesTheSavesPlaceMidGameIsLeftAlone)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME --save $DIR/save", "press enter");
    succeeded(run("echo essay > $DIR/save"));
    press(pty, "0a\n", "Not saved");
    playEnd(pty, "q\n", 0);
    assert_string_equal(succeeded(run("cat $DIR/save")), "essay\n");
}

TEST(oversizedFilesAreRefused)
{
    assert_refused(
        run("mkdir $DIR/memory; (echo memory records 1; seq 65 | "
            "sed 's/.*/key& 1/') > $DIR/memory/records; $GAME --stats"),
        1, "line 66: there are over 64 records");
    assert_refused(
        run("(echo memory save 1; yes move 0 a | head -n 100001) > $DIR/save; "
            "$GAME --resume $DIR/save"),
        1, "over 100,000 moves");
}

TEST(anUnfinishedGameIsSetAsideBeforeItsFileIsReused)
{
    static const char *const options[] = {"", "--resume " SAMPLE};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        succeeded(
            run("rm -f $DIR/save*; printf '3m\\nq' | $GAME --save $DIR/save && "
                "echo q | $GAME --save $DIR/save %s",
                options[i]));
        assert_has(succeeded(run("cat $DIR/save.previous")), "move 3 m");
    }
}

// Leaves a game that began with 3 m in s, and one with 2 l in s.previous.
#define TWO_GAMES                                                              \
    "rm -rf $DIR/g; mkdir $DIR/g; for pick in 2l 3m; do printf \"$pick\\nq\" " \
    "| $GAME --save $DIR/g/s; done > /dev/null; ln -s s $DIR/g/link; "

TEST(noWayOfNamingTheFilesLosesAGame)
{
    static const char *const cases[][2] = {
        {"--resume $DIR/g/s.previous --save $DIR/g/s", "2 l|3 m|2 l|"},
        {"--resume $DIR/g/s --save $DIR/g/./s", "3 m|2 l|"},
        {"--resume $DIR/g/link --save $DIR/g/s", "3 m|2 l|"},
        {"--resume $DIR/g/s --save $DIR/g/s.previous", "3 m|3 m|2 l|"},
        {"--save $DIR/g/s", "3 m|2 l|"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *moves =
            succeeded(run("%s echo q | $GAME %s > /dev/null; "
                          "sed -n 's/^move //p' $DIR/g/s* | tr '\\n' '|'",
                          TWO_GAMES, cases[i][0]));
        assert_string_equal(moves, cases[i][1]);
    }
}

TEST(aCommandThatIsRefusedChangesNoFile)
{
    static const char *const options[] = {
        "--resume $DIR/g/typo --save $DIR/g/s",
        "--resume $DIR/g/s.previous --save $DIR/g/s --ranks 2",
        "--resume $DIR/bad --save $DIR/g/s", "--resume --save $DIR/g/s",
        "--resume $DIR/g/s --save $DIR/bad"};
    succeeded(
        run("%s sed '16s/.*/move 0 e/' " SAMPLE " > $DIR/bad", TWO_GAMES));
    const char *list = "find $DIR/* | sort; cat $DIR/g/* $DIR/bad";
    char *before = strdup(succeeded(run("%s", list)));
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_int_not_equal(run("echo q | $GAME %s", options[i]).status, 0);
        assert_string_equal(succeeded(run("%s", list)), before);
    }
    free(before);
}

TEST(aSaveThatIsOlderThanAnOptionOpens)
{
    succeeded(run("sed '/^peek/d; /^shuffles/d; s/^end 32/end 30/' " SAMPLE
                  " > $DIR/save; echo q | $GAME --resume $DIR/save && "
                  "cmp $DIR/save " SAMPLE));
}
