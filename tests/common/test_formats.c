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
    static const struct {
        const char *program, *sample, *file, *game, *shown[2];
    } cases[] = {{"$GAME",
                  "memory-choices-1",
                  "memory/choices",
                  "Your own",
                  {"Zoë", "4 x 3"}},
                 {"$GAME",
                  "memory-choices-1-players",
                  "memory/choices",
                  "Your own",
                  {"gentle", "8 pairs"}},
                 {"$GAME",
                  "memory-choices-1-sums",
                  "memory/choices-sums",
                  "Sums",
                  {"Dad", "4 pairs"}},
                 {"$NEUCHRE",
                  "neuchre-choices-1",
                  "neuchre/choices",
                  "The course",
                  {"Player 1   <        a person", "Rounds"}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        succeeded(run("mkdir -p $DIR/memory $DIR/neuchre; cp " FORMATS
                      "%s.txt $DIR/%s",
                      cases[i].sample, cases[i].file));
        char command[ERROR_SIZE];
        snprintf(command, sizeof command, "%s --play", cases[i].program);
        Pty *pty = playStart(USUAL_SIZE, command, "q quit");
        clickOn(pty, cases[i].game);
        see(pty, cases[i].shown[0]);
        see(pty, cases[i].shown[1]);
        playEnd(pty, "q", 0);
    }
}
