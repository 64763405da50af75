// Saves as files: what is refused, and what can never be lost.
#include "tests/neuchre/answers.h"
#include "tests/support/play.h"

#define SAMPLE FORMATS "memory-save-1.txt"

// The person goes round the board in a fixed order.
#define ANY_PICKS                                                              \
    "yes '0a 0a 1b 2c 3d 1a 2b 0c 3a 1d 2a 0b 3c 2d 1c 3b 0d' 2>&- | "

// The shell reads the save itself, since a grep at each step is slow.
TEST(stoppingAndResumingGivesTheSameGame)
{
    static const struct {
        const char *answers, *program, *options;
        int atATime;
    } games[] = {
        {ANY_PICKS, "$GAME", "--p2 easy --ranks 4", 1},
        {ANY_PICKS, "$GAME", "--p1 master --ranks 5", 1},
        {ANY_PICKS, "$GAME", "--ranks 1", 1},
        {ANY_ANSWERS, "$NEUCHRE", "--rounds 2 --p1 expert", 1},
        {ANY_ANSWERS, "$NEUCHRE", "--rounds 2 --p1 random --lead winner", 1},
        {ANY_ANSWERS, "$NEUCHRE", "--rounds 2 --p1 human --trump random", 1},
        {ANY_ANSWERS, "$NEUCHRE",
         "--rounds 2 --p1 steady --trump random --lead winner", 1},
        {ANY_ANSWERS, "$NEUCHRE", "--rules euchre", 13}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        output("set -e; rm -f $DIR/*; game=%s; options='--seed 3 %s'; "
               "set -- $(%s head -n 900); each=$(seq %d); "
               "printf '%%s\\n' $@ | $game $options --save $DIR/whole; "
               "echo q | $game $options --save $DIR/broken; "
               "until while read -r key over; [ $key != finished ]; do :; "
               "done < $DIR/broken; [ $over = yes ]; do "
               "some=; for i in $each; do some=\"$some $1\"; shift; done; "
               "printf '%%s\\n' $some q | $game --resume $DIR/broken; done; "
               "cmp $DIR/whole $DIR/broken",
               games[i].program, games[i].options, games[i].answers,
               games[i].atATime);
    }
}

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
        output("cmp $DIR/save $DIR/copy");
    }
}

TEST(aSaveThatBreaksNeuchresRulesIsRefused)
{
    static const char *const cases[][3] = {
        {"s/King_Clubs/King_Hearts/", "",
         "line 16: the move \"King_Hearts\" cannot be played here"},
        {"s/lead computer/lead winner/", "-euchre", "takes no --lead"},
        {"s/rules euchre/rules course/", "-euchre", "cannot be played here"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run("sed '%s' " FORMATS "neuchre-save-1%s.txt > $DIR/s; "
                           "$NEUCHRE --resume $DIR/s",
                           cases[i][0], cases[i][1]),
                       1, cases[i][2]);
    }
}

TEST(movesAfterTheEndAreDamage)
{
    output("$GAME --solo --p1 recall --ranks 1 --save $DIR/done");
    assert_refused(run("sed 's/^end .*/move 0 a/' $DIR/done > $DIR/save; "
                       "echo end 18 >> $DIR/save; $GAME --resume $DIR/save"),
                   1, "line 19: the move \"0 a\" comes after the end");
}

TEST(anEditorDoesASaveNoHarm)
{
    static const char *const editors[] = {
        "sed 's/$/\r/'", "tr '\\n' '\\r'", "printf '\\357\\273\\277'; cat",
        "iconv -f UTF-8 -t UTF-16", "echo '# mine'; sed 's/.*/\t& /; G'",
        // A save can be older than an option, and so leave it out.
        "sed '/^peek/d; /^shuffles/d; s/^end 32/end 30/'"};
    outputFor("q\n",
              "cp " SAMPLE " $DIR/a; $GAME --resume $DIR/a > $DIR/a.out");
    for (size_t i = 0; i < COUNT_OF(editors); i++) {
        output("(%s) < " SAMPLE " > $DIR/b; echo q | $GAME --resume $DIR/b | "
               "cmp - $DIR/a.out && cmp $DIR/b " SAMPLE,
               editors[i]);
    }
}

TEST(whatIsNotASaveIsNeverOverwritten)
{
    assert_refused(run("echo essay > $DIR/file; $GAME --save $DIR/file"), 1,
                   "line 1: this is not a memory save file");
    assert_string_equal(output("cat $DIR/file"), "essay\n");
    assert_refused(run("$GAME --save $DIR"), 1, "Is a directory");
    assert_refused(run("mkfifo $DIR/pipe; $GAME --save $DIR/pipe"), 1,
                   "not an ordinary file");
    assert_refused(run("$GAME --resume $DIR/none"), 1, "No such file");
    assert_refused(run("unset HOME XDG_STATE_HOME; $GAME --resume"), 1,
                   "no saved game");
}

TEST(aLinkStaysALinkAndPermissionsStayOrFollowTheUmask)
{
    static const char *const setUps[] = {"umask 027",
                                         ": > $DIR/real; chmod 640 $DIR/real"};
    for (size_t i = 0; i < COUNT_OF(setUps); i++) {
        assert_has(output("rm -f $DIR/*; %s; ln -s real $DIR/link; "
                          "printf '0a\\nq' | $GAME --save $DIR/link; cd $DIR; "
                          "test -L link && grep 'move 0 a' real && ls -l real",
                          setUps[i]),
                   "-rw-r-----");
    }
}

TEST(aReadOnlySaveIsLeftAlone)
{
    output("cp " SAMPLE " $DIR/save; chmod 444 $DIR/save");
    assert_refused(feed("q\n", "$GAME --save $DIR/save"), 1, "it is read-only");
    assert_refused(feed("0d\nq\n", "$GAME --resume $DIR/save"), 0, "Not saved");
    assert_string_equal(output("cmp $DIR/save " SAMPLE " && ls $DIR"),
                        "save\n");
}

TEST(aFullDiskKeepsTheOldSaveAndTheGameGoesOn)
{
    output("mkdir $DIR/disk; cp " SAMPLE " $DIR/disk/save");
    const char *out =
        outputFor("0 d\nq\n", "(ulimit -f 0; $GAME --resume "
                              "$DIR/disk/save 2>&1; echo exit $?) | cat");
    assert_equal(countOf(out, "Not saved: cannot write"), 1);
    assert_has(out, "Second card picked");
    assert_ends(out, "exit 0\n");
    run("ulimit -f 0; echo q | $GAME --save $DIR/disk/new > /dev/null");
    assert_string_equal(output("cmp $DIR/disk/save " SAMPLE " && ls $DIR/disk"),
                        "save\n");
}

TEST(gamesRunningAtOnceLeaveAWholeSave)
{
    output("for seed in 1 2 3 4 5 6; do $GAME --p1 easy --p2 hard --seed $seed "
           "--save $DIR/save & done; wait");
    assert_has(output("$GAME --resume $DIR/save"), "Review");
}

TEST(aFileThatTakesTheSavesPlaceMidGameIsLeftAlone)
{
    Pty *pty = playOpen("$GAME --save $DIR/save", "press enter");
    output("echo essay > $DIR/save");
    press(pty, "0a\n", "Not saved");
    playEnd(pty, "q\n", 0);
    assert_string_equal(output("cat $DIR/save"), "essay\n");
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

// Saves a game with each of these picks in $DIR/s, one after another.
#define SAVE_EACH(picks)                                                       \
    "for pick in " picks                                                       \
    "; do printf \"$pick\\nq\" | $GAME --save $DIR/s; done > /dev/null; "

// Leaves a game that began with 3 m in s, and one with 2 l in s.previous.
#define TWO_GAMES "rm -f $DIR/*; ln -s s $DIR/link; " SAVE_EACH("2l 3m")

// The first move of s and of each game that was set aside, in their order.
static const char *firstMoves(void)
{
    return output("for f in $DIR/s*; do sed -n '/^move /{s///p;q;}' $f; done");
}

TEST(noWayOfNamingTheFilesLosesAGame)
{
    static const char *const cases[][2] = {
        {"--resume $DIR/s.previous --save $DIR/s", "2 l\n3 m\n2 l\n"},
        {"--resume $DIR/s --save $DIR/./s", "3 m\n2 l\n"},
        {"--resume $DIR/link --save $DIR/s", "3 m\n2 l\n"},
        {"--resume $DIR/s --save $DIR/s.previous", "3 m\n3 m\n2 l\n"},
        {"--resume " SAMPLE " --save $DIR/s", "0 a\n3 m\n2 l\n"},
        {"--save $DIR/s", "3 m\n2 l\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        output(TWO_GAMES "echo q | $GAME %s", cases[i][0]);
        assert_string_equal(firstMoves(), cases[i][1]);
    }
}

TEST(settingAGameAsideLeavesOlderOnesAndStrayFilesAlone)
{
    output("echo junk > $DIR/s.previous.2; " SAVE_EACH("0a 1a 2a"));
    output("ln $DIR/s.previous.3 $DIR/link; " SAVE_EACH("3a 3b"));
    output(
        "grep junk $DIR/s.previous.2 && [ $DIR/link -ef $DIR/s.previous.3 ]");
    assert_string_equal(firstMoves(), "3 b\n3 a\n0 a\n1 a\n2 a\n");
}

TEST(twoWindowsKeepBothOfTheirGames)
{
    const char *game = "$GAME --spoken --solo --ranks 2 --seed 0 --save $DIR/s";
    Pty *first = playOpen(game, "First card?");
    press(first, "0a\n", "Second card?");
    Pty *second = playOpen(game, "First card?");
    press(second, "1a\n", "Second card?");
    press(first, "3b\n", "two of clubs");
    press(second, "3b\n", "two of clubs");
    playEnd(second, "q\n", 0);
    playEnd(first, "q\n", 0);
    assert_string_equal(firstMoves(), "0 a\n1 a\n");
}

TEST(aCommandThatIsRefusedChangesNoFile)
{
    static const char *const options[] = {
        "--resume $DIR/typo --save $DIR/s",
        "--resume $DIR/s.previous --save $DIR/s --ranks 2",
        "--resume $DIR/bad --save $DIR/s", "--resume --save $DIR/s",
        "--resume $DIR/s --save $DIR/bad"};
    output(TWO_GAMES "sed '16s/.*/move 0 e/' " SAMPLE " > $DIR/bad; "
                     "cksum $DIR/* > $DIR/.before");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        assert_int_not_equal(run("echo q | $GAME %s", options[i]).status, 0);
        output("cksum $DIR/* | cmp - $DIR/.before");
    }
}

TEST(anOptionOfASavedGameCannotChange)
{
    output("cp " SAMPLE " $DIR/s; echo q | $GAME --resume $DIR/s --seed 7; "
           "cp " FORMATS "neuchre-save-1.txt $DIR/course");
    assert_refused(run("$GAME --resume $DIR/s --p2 hard"), 2,
                   "--p2 cannot change");
    assert_refused(run("$NEUCHRE --rules euchre --resume $DIR/course"), 2,
                   "--rules cannot change");
}

TEST(neuchreSavesItsLaterKeysOnlyIfTheyAreSet)
{
    const char *game = "$NEUCHRE --seed 54 --save $DIR/s";
    const char *save = output(
        "echo q | %s --rules course --rounds 1 > /dev/null; cat $DIR/s", game);
    assert_lacks(save, "rules");
    assert_lacks(save, "name");
    save = output(
        "printf 'hint\\nq' | %s --rules euchre --name2 Zoë; cat $DIR/s", game);
    assert_has(save, "\nrules euchre\n");
    assert_has(save, "\nname2 \"Zoë\"\n");
    assert_has(save, "\nhints2 1\n");
}
