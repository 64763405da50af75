// Memory's menu, and what it remembers.
#include "tests/memory/table.h"

TEST(theMenuStartsGamesAndContinuesThem)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play", "4 x 13");
    assert_lacks(vtText(&pty->vt), "Continue");
    press(pty, "z", "does nothing");
    press(pty, "?", "How to play");
    press(pty, "x" DOWN LEFT LEFT LEFT, "fewest turns");
    clickOn(pty, "4 x 13");
    see(pty, "tiny, 4 x 2");
    press(pty, "\r0a", "second card");
    press(pty, "oy", "Continue");
    press(pty, DOWN "\r", "Give up the saved game?");
    press(pty, "n" UP "\r", "second card");
    press(pty, "oy" DOWN DOWN RIGHT "\ry", "Player 2 (gentle)");
    press(pty, "o", "New game");
    clickOn(pty, "Progress");
    see(pty, "No games yet");
    playEnd(pty, "xq", 0);
}

TEST(namesFacesAndPaceAreSetAndRemembered)
{
    Pty *pty = playStart((Size){44, 12}, "$GAME --play", "New game");
    press(pty, DOWN LEFT LEFT LEFT LEFT, "two players");
    ptySend(pty, DOWN DOWN RIGHT DOWN LEFT DOWN "\rZoëé\177 q \r");
    press(pty, DOWN "%sX\177\rno", "%sno_");
    press(pty, "\033", "Type a name.");
    press(pty, DOWN DOWN, "Progress");
    playEnd(pty, "q", 0);

    pty = playStart(USUAL_SIZE, "$GAME --play", "two players");
    press(pty, "\r", "Zoë q, pick a card");
    playEnd(pty, "q", 0);
    const char *save = succeeded(run("cat $DIR/memory/save"));
    assert_has(save, "name2 \"%s\"\n");
    assert_has(save, "faces pictures\npace slow\n");

    // The second name is the other person's, and not the computer's.
    pty = playStart(USUAL_SIZE, "$GAME --play --pace fast", "fast");
    press(pty, DOWN LEFT "\r", "Player 2 (master)");
    press(pty, "o" DOWN RIGHT, "%s");
    playEnd(pty, "q", 0);
}

TEST(choicesOfFormatOneOpenAndDamagedOnesCostAWarning)
{
    succeeded(
        run("mkdir $DIR/memory; cp tests/data/formats/memory-choices-1.txt "
            "$DIR/memory/choices"));
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play", "small, 4 x 3");
    press(pty, "\r", "Zoë, pick a card");
    see(pty, "(gentle)");
    playEnd(pty, "q", 0);
    succeeded(
        run("cmp tests/data/formats/memory-choices-1.txt $DIR/memory/choices"));

    succeeded(run("sed s/gentle/fierce/ $DIR/memory/choices > $DIR/bad; cp "
                  "$DIR/bad $DIR/memory/choices"));
    pty = playStart(USUAL_SIZE, "$GAME --play", "Choices not remembered");
    press(pty, "\r", "Player 2 (medium)");
    playEnd(pty, "q", 0);
    succeeded(run("cmp $DIR/bad $DIR/memory/choices"));
}

TEST(aResumedGameKeepsItsViewUnlessToldOtherwise)
{
    playEnd(playStart(USUAL_SIZE, SMALL " --faces pictures", READY), "0aqy", 0);
    playEnd(playStart(USUAL_SIZE, "$GAME --resume --pace key", READY), "qy", 0);
    assert_has(succeeded(run("cat $DIR/memory/save")),
               "faces pictures\npace key\n");
}

TEST(aGameFromTheMenuKeepsOnlyTheNames)
{
    Pty *pty = playStart(USUAL_SIZE,
                         SMALL " --name1 Ann --p2 hard --shuffles 0", READY);
    press(pty, "o", "hard");
    press(pty, "\r", "Ann, pick a card");
    playEnd(pty, "q", 0);
    const char *save = succeeded(run("cat $DIR/memory/save"));
    assert_has(save, "p2 hard\n");
    assert_has(save, "shuffles 1\n");
}

TEST(aMenuLeftOpenDoesNotLoseAnotherWindowsGame)
{
    Pty *menu = playStart(USUAL_SIZE, "$GAME --play", "New game");
    playEnd(playStart(USUAL_SIZE, SMALL, READY), "3bqy", 0);
    press(menu, "\r", "pick a card");
    playEnd(menu, "q", 0);
    assert_has(succeeded(run("cat $DIR/memory/save.previous")), "move 3 b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(theMenuStartsGamesAndContinuesThem),
        scratch_test(namesFacesAndPaceAreSetAndRemembered),
        scratch_test(choicesOfFormatOneOpenAndDamagedOnesCostAWarning),
        scratch_test(aResumedGameKeepsItsViewUnlessToldOtherwise),
        scratch_test(aGameFromTheMenuKeepsOnlyTheNames),
        scratch_test(aMenuLeftOpenDoesNotLoseAnotherWindowsGame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
