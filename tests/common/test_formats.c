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

// Opens a game on the menu, after putting the sample in place as that file.
static Pty *menuWith(const char *sample, const char *file, const char *game)
{
    succeeded(run("mkdir -p $DIR/memory $DIR/neuchre; cp " FORMATS
                  "%s.txt $DIR/%s",
                  sample, file));
    const char *command =
        strstr(file, "memory") ? "$GAME --play" : "$NEUCHRE --play";
    return clickOn(playOpen(command, "q quit"), game);
}

TEST(everyMenuRemembersItsChoices)
{
    Pty *pty = menuWith("memory-choices-1", "memory/choices", "Your own");
    playEnd(see(pty, "Zoë", "4 x 3"), "q", 0);
    pty = menuWith("memory-choices-1-players", "memory/choices", "Your own");
    playEnd(see(pty, "gentle", "8 pairs"), "q", 0);
    pty = menuWith("memory-choices-1-sums", "memory/choices-sums", "Sums");
    playEnd(see(pty, "Dad", "4 pairs"), "q", 0);
    pty = menuWith("neuchre-choices-1", "neuchre/choices", "The course");
    playEnd(see(pty, "Player 1   <        a person", "Rounds"), "q", 0);
}
