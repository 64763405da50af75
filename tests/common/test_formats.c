// The samples of what each release has stored, which must always open.
#include "tests/support/play.h"

#define FORMATS "tests/data/formats/"

TEST(everySaveOpensWithAllItsMoves)
{
    const char *out = succeeded(
        run("for sample in " FORMATS "*-save-*; do cp $sample $DIR/save; "
            "case $sample in */memory-*) game=$GAME;; *) game=$NEUCHRE;; esac; "
            "echo q | $game --resume $DIR/save > /dev/null || exit 1; "
            "grep ^move $sample > $DIR/moves; grep ^move $DIR/save | "
            "head -n $(wc -l < $DIR/moves) | cmp - $DIR/moves && echo whole; "
            "done"));
    int whole = countOf(out, "whole\n");
    assert_equal(whole, countOf(succeeded(run("ls " FORMATS)), "-save-"));
    assert_has(succeeded(run("$GAME --stats")), "Ann: 1 game"); // unrecorded
}

TEST(anOlderDailySaveIsFoundByItsName)
{
    assert_refused(run("mkdir $DIR/memory; cp " FORMATS
                       "memory-save-1-daily.txt "
                       "$DIR/memory/daily-5618c1a5; $GAME --review"),
                   1, "daily-5618c1a5 is not finished");
}

TEST(everyMenuRemembersItsChoices)
{
    static const char *const cases[][4] = {
        {"$GAME", "memory", "memory-choices-1", "4 x 3"},
        {"$GAME", "memory", "memory-choices-1-players", "8 pairs"},
        {"$NEUCHRE", "neuchre", "neuchre-choices-1", "two players"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        succeeded(run("mkdir -p $DIR/%s; cp " FORMATS "%s.txt $DIR/%s/choices",
                      cases[i][1], cases[i][2], cases[i][1]));
        char command[ERROR_SIZE];
        snprintf(command, sizeof command, "%s --play", cases[i][0]);
        playEnd(playStart(USUAL_SIZE, command, cases[i][3]), "q", 0);
    }
}
