// Memory's menu, and what it remembers.
#include "tests/memory/table.h"

#define MENU "$GAME --play"
#define FIRST_GAME "For a small child"

static const char *savedGame(void)
{
    return succeeded(run("cat $DIR/memory/save"));
}

TEST(theMenuStartsGamesAndContinuesThem)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, "4 x 13");
    assert_lacks(vtText(&pty->vt), "Continue");
    press(pty, "z", "does nothing");
    press(pty, "?", "How to play");
    press(pty, "x" RIGHT DOWN LEFT LEFT LEFT, "Clear the board");
    clickOn(pty, "4 x 13");
    see(pty, "2 pairs");
    press(pty, "\r0a", "second card");
    assert_has(savedGame(), "solo yes\nranks 13\npairs 2\n");
    press(pty, "oy", "Continue");
    press(pty, DOWN "\r", "Give up the saved game?");
    press(pty, "n" UP "\r", "second card");
    press(pty, "oy" RIGHT DOWN RIGHT RIGHT "\ry", "(gentle)");
    press(pty, "o", FIRST_GAME);
    clickOn(pty, "Progress");
    see(pty, "No games yet");
    playEnd(pty, "xq", 0);
}

// Each keeps its own board, whatever the settings say of theirs.
TEST(aNamedGameIsOneStepFromPlaying)
{
    static const struct {
        const char *name, *saved[3];
    } games[] = {
        {FIRST_GAME, {"p2 gentle\n", "pairs 6\n", "pace slow\n"}},
        {"Classic pairs", {"p2 hard\n", "pairs 12\n", "faces pictures\n"}},
        {"Playing cards", {"p2 hard\n", "ranks 13\nseed", "peek no\n"}},
        {"Letters", {"p2 hard\n", "pairs 6\n", "cards letters\n"}},
        {"Sums", {"p2 hard\n", "pairs 6\n", "cards sums\n"}},
        {"Your own game", {"p2 hard\n", "ranks 3\nseed", "faces pictures\n"}}};
    succeeded(
        run("mkdir $DIR/memory; sed '/pace/s/slow/normal/; s/gentle/hard/' "
            "tests/data/formats/memory-choices-1.txt > $DIR/memory/choices"));
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = playStart(USUAL_SIZE, MENU, READY);
        clickOn(pty, games[i].name);
        see(pty, "Zoë, pick a card");
        playEnd(pty, "q", 0);
        for (size_t j = 0; j < COUNT_OF(games[i].saved); j++) {
            assert_has(savedGame(), games[i].saved[j]);
        }
        assert_equal(strstr(savedGame(), "faces pictures") != NULL,
                     i < 2 || i == 5);
    }
    playEnd(playStart(USUAL_SIZE, MENU, READY), "\rq", 0);
    assert_has(savedGame(), games[0].saved[0]);
}

TEST(theLastListIsOfferedByItsNameAndMayHaveGone)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, READY);
    assert_lacks(vtText(&pty->vt), "last list");
    playEnd(pty, "q", 0);
    succeeded(run("printf 'dog = chien\\ncat = chat\\n' > $DIR/french.txt"));
    playEnd(playStart(USUAL_SIZE, MENU " --cards $DIR/french.txt", READY), "q",
            0);
    succeeded(run("rm $DIR/memory/save"));
    pty = playStart(USUAL_SIZE, MENU, " french.txt");
    clickOn(pty, "Your last list");
    see(pty, "pick a card");
    assert_has(savedGame(), "\"chien\"");
    succeeded(run("rm $DIR/french.txt"));
    press(pty, "o", FIRST_GAME);
    clickOn(pty, "Your last list");
    see(pty, "No game");
    see(pty, "directory"); // the cause, however long the path
    clickOn(pty, "Sums");
    see(pty, "pick a card");
    assert_lacks(vtText(&pty->vt), "No game");
    playEnd(pty, "q", 0);

    // On the command line it is an error, as it is in text.
    playEnd(playStart(USUAL_SIZE, MENU " --cards $DIR/french.txt", "french"),
            "", 1);
}

TEST(theMenuSaysWhetherThePlayerHasDoneTodaysDeal)
{
    succeeded(run("$GAME --daily --p1 recall --name1 Par > /dev/null; "
                  "sed -n 's/^move //p' $DIR/memory/daily-* | $GAME --daily"));
    Pty *pty = playStart(USUAL_SIZE, MENU, "  done today");
    press(pty, RIGHT DOWN DOWN DOWN "Ann\r", "not done today");
    press(pty, "\r\177\177\177\r", "  done today");
    clickOn(pty, "Daily deal");
    see(pty, "Board cleared!");
    assert_equal(countOf(vtText(&pty->vt), "par is"), 0);
    playEnd(pty, "q", 0);
}

TEST(downOrTabEndsANameAndGoesToTheNext)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, READY);
    ptySend(pty, RIGHT DOWN LEFT LEFT DOWN RIGHT DOWN RIGHT RIGHT DOWN);
    press(pty, "Mia" DOWN "Dad\tLeo" UP "Mum\r", "Mum");
    press(pty, LEFT "\r", "Mia, pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "p1 human\np2 human\np3 human\np4 gentle\n"
                            "name1 \"Mia\"\nname2 \"Mum\"\nname3 \"Leo\"\n");

    // With the third player gone, so is the fourth.
    pty = playStart(USUAL_SIZE, MENU, "Leo");
    press(pty, RIGHT DOWN DOWN LEFT "\r", "Mia, pick a card");
    playEnd(pty, "q", 0);
    assert_lacks(savedGame(), "p4");
    assert_lacks(savedGame(), "Leo");
    pty = playStart(USUAL_SIZE, MENU, "Mum");
    assert_lacks(vtText(&pty->vt), "not remembered");
    playEnd(pty, "q", 0);
}

TEST(masterAmongThreeIsRefusedWithItsReason)
{
    Pty *pty = playStart(USUAL_SIZE, MENU, READY);
    press(pty, RIGHT DOWN DOWN RIGHT RIGHT "\r", "pick a card");
    press(pty, "o" RIGHT DOWN DOWN LEFT LEFT LEFT, "only for two players");
    press(pty, "\r?", "How to play");
    press(pty, "x" LEFT "\r", "pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "p3 gentle\n");
}

TEST(namesFacesAndPaceAreSetAndRemembered)
{
    Pty *pty = playStart((Size){44, 12}, MENU, FIRST_GAME);
    press(pty, RIGHT DOWN LEFT LEFT, "Someone at this keyboard");
    ptySend(pty, DOWN DOWN "\rZoëé\177 q \r");
    press(pty, DOWN "%sX\177\r\rno", "%sno_");
    press(pty, "\033", "Type a name.");
    press(pty, DOWN LEFT DOWN DOWN RIGHT DOWN, "Progress");
    playEnd(pty, "q", 0);

    pty = playStart(USUAL_SIZE, MENU, "Name 2");
    clickOn(pty, "Your own game");
    see(pty, "Zoë q, pick a card");
    playEnd(pty, "q", 0);
    assert_has(savedGame(), "name2 \"%s\"\n");
    assert_has(savedGame(), "faces pictures\n");
    assert_has(savedGame(), "pace slow\n");

    // The second name is the other person's, and not the computer's.
    pty = playStart(USUAL_SIZE, MENU " --pace fast", "fast");
    press(pty, DOWN RIGHT DOWN LEFT LEFT "\r", "Player 2 (master)");
    press(pty, "o" RIGHT DOWN RIGHT RIGHT, "%s");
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
    assert_string_equal(
        succeeded(run("grep -vxFf $DIR/memory/choices "
                      "tests/data/formats/memory-choices-1.txt")),
        "end 6\n");

    succeeded(run("sed s/gentle/fierce/ $DIR/memory/choices > $DIR/bad; cp "
                  "$DIR/bad $DIR/memory/choices"));
    pty = playStart(USUAL_SIZE, "$GAME --play", "Choices not remembered");
    press(pty, DOWN "\r", "Player 2 (easy)");
    playEnd(pty, "q", 0);
    succeeded(run("cmp $DIR/bad $DIR/memory/choices"));
}

TEST(aResumedGameKeepsItsViewUnlessToldOtherwise)
{
    playEnd(playStart(USUAL_SIZE, SMALL " --faces pictures", READY), "0aqy", 0);
    playEnd(playStart(USUAL_SIZE, "$GAME --resume --pace key", READY), "qy", 0);
    assert_has(savedGame(), "faces pictures\n");
    assert_has(savedGame(), "pace key\n");
}

TEST(aGameFromTheMenuKeepsOnlyTheNames)
{
    Pty *pty = playStart(USUAL_SIZE,
                         SMALL " --name1 Ann --p2 hard --shuffles 0", READY);
    press(pty, "o", "Settings");
    press(pty, DOWN "\r", "Ann, pick a card");
    playEnd(pty, "q", 0);
    const char *save = succeeded(run("cat $DIR/memory/save"));
    assert_has(save, "p2 hard\n");
    assert_has(save, "shuffles 1\n");
}

TEST(aMenuLeftOpenDoesNotLoseAnotherWindowsGame)
{
    Pty *menu = playStart(USUAL_SIZE, "$GAME --play", FIRST_GAME);
    playEnd(playStart(USUAL_SIZE, SMALL, READY), "3bqy", 0);
    press(menu, "\r", "pick a card");
    playEnd(menu, "q", 0);
    assert_has(succeeded(run("cat $DIR/memory/save.previous")), "move 3 b");
}
