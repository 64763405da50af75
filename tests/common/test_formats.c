// The samples of what each release has stored, which must always open.
#include "tests/support/play.h"

TEST(everySaveOpensWithAllItsMoves)
{
    const char *out = output(
        "for sample in " FORMATS "*-save-*; do cp $sample $DIR/save; "
        "case $sample in */memory-*) game=$GAME;; *) game=$NEUCHRE;; esac; "
        "echo q | $game --resume $DIR/save > /dev/null || exit 1; "
        "grep ^move $sample > $DIR/moves; grep ^move $DIR/save | "
        "head -n $(wc -l < $DIR/moves) | cmp - $DIR/moves && echo whole; "
        "done");
    int whole = countOf(out, "whole\n");
    assert_equal(whole, countOf(output("ls " FORMATS), "-save-"));
    assert_has(output("$GAME --stats"), "Ann: 1 game"); // unrecorded
}

TEST(aSaveOpensWhereItWasLeft)
{
    static const char *const cases[][3] = {
        {"$GAME", "memory-save-1",
         "turn 10: Zoë has 0 cards, Player 2 (medium) has 10 cards."},
        {"$GAME", "memory-save-1",
         "First card picked: 3♢\nPick the second card"},
        {"$NEUCHRE", "neuchre-save-1",
         "Trump: Diamonds. Led: Queen_Hearts.\n  Score: rounds 0-0, tricks "
         "0-2"},
        {"$NEUCHRE", "neuchre-save-1-names", "Grandpa Joe has 0, Zoë has 0."},
        {"$NEUCHRE", "neuchre-save-1-euchre", "Diamonds. Maker: Player 2."},
        {"$NEUCHRE", "neuchre-save-1-euchre", "Score: points 0-2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out =
            output("cp " FORMATS "%s.txt $DIR/s; echo q | %s --resume $DIR/s",
                   cases[i][1], cases[i][0]);
        assert_has(out, cases[i][2]);
        assert_lacks(out, "Error");
    }
}

TEST(anOlderDailySaveIsFoundByItsName)
{
    putSample("memory-save-1-daily", "daily-5618c1a5");
    assert_refused(run("$GAME --review"), 1, "daily-5618c1a5 is not finished");
}

// Opens a game on the menu, after putting the sample in place as that file.
static Pty *menuWith(const char *sample, const char *file, const char *game)
{
    putSample(sample, file);
    const char *command =
        strstr(sample, "memory") ? "$GAME --play" : "$NEUCHRE --play";
    return clickOn(playOpen(command, "q quit"), game);
}

TEST(everyMenuRemembersItsChoices)
{
    Pty *pty = menuWith("memory-choices-1", "choices", "Your own");
    playEnd(see(pty, "Zoë", "4 x 3"), "q", 0);
    pty = menuWith("memory-choices-1-players", "choices", "Your own");
    playEnd(see(pty, "gentle", "8 pairs"), "q", 0);
    pty = menuWith("memory-choices-1-sums", "choices-sums", "Sums");
    playEnd(see(pty, "Dad", "4 pairs"), "q", 0);
    pty = menuWith("neuchre-choices-1", "choices", "The course");
    playEnd(see(pty, "Player 1   <        a person", "Rounds"), "q", 0);
}
