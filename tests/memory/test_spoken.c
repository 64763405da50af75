// The text game for screen readers.
#include "tests/support/play.h"

#define SPOKEN "$GAME --spoken --seed 0 --ranks 2"

TEST(aGameGivesItsTranscript)
{
    assert_string_equal(
        outputFor("last\n0a 0b\n0a\n1a\nboard\n2b\nlast\nscore\n1a 1a\n"
                  "1a 1b 2a 3a 2b 3b\n",
                  SPOKEN " --name1 Ann"),
        "Memory. The rows are 0 to 3, and the columns a to b.\n"
        "Commands: board, score, last, hint, help and quit.\n"
        "Ann's turn.\nFirst card? \nNo turn has been played yet.\n"
        "First card? \n0 a: two of hearts\nSecond card? \n0 b: two of spades\n"
        "A match.\nAnn's turn.\nFirst card? \nThere is no card there.\n"
        "First card? \n1 a: ace of clubs\nSecond card? \n"
        "row 0: empty\nrow 1: a and b\nrow 2: a and b\nrow 3: a and b\n"
        "Face up, 1 a: ace of clubs\nSecond card? \n2 b: two of diamonds\n"
        "No match.\nPlayer 2's turn.\nFirst card? \n"
        "Ann turned\n1 a: ace of clubs\n2 b: two of diamonds\nNo match.\n"
        "First card? \nAnn has 2 cards.\nPlayer 2 has 0 cards.\n"
        "First card? \n1 a: ace of clubs\nSecond card? \n1 a: ace of clubs\n"
        "That was the same card twice.\nNo match.\nAnn's turn.\n"
        "First card? \n1 a: ace of clubs\nSecond card? \n1 b: ace of diamonds\n"
        "A match.\nAnn's turn.\n"
        "First card? \n2 a: ace of spades\nSecond card? \n3 a: ace of hearts\n"
        "A match.\nAnn's turn.\n"
        "First card? \n2 b: two of diamonds\nSecond card? \n3 b: two of clubs\n"
        "A match.\nAnn has 8 cards.\nPlayer 2 has 0 cards.\nAnn has won!\n");
    assert_has(outputFor("0a 0k board\nboard\nq\n", "$GAME --spoken --ranks 4"),
               "row 2: a, b, c and d\n");
    assert_has(outputFor("board\nq\n", "$GAME"), "Cannot read \"board\"");
}

TEST(withAnOpponentAndASaveItStaysPlainWords)
{
    outputFor("help\nhint\n0a 1a\n",
              "$GAME --spoken --seed 0 --p2 gentle --peek "
              "--save $DIR/save > $DIR/out 2>&1; true");
    const char *out =
        outputFor("2a\nq\n", "$GAME --spoken --resume $DIR/save; cat $DIR/out");
    assert_has(out, "You have 0 cards.\nPlayer 2 has 0 cards.\nYour turn.\n");
    assert_has(out, "1 c: ten of diamonds\n");
    assert_has(out, "Hint: turn ");
    assert_null(strpbrk(out, "\033\xE2*_|"));
    assert_lacks(out, "??");
    assert_refused(run("$GAME --spoken --play"), 2, "--spoken takes no --play");
}

TEST(atATerminalAnArrowKeyIsIgnoredAndTheSameCardTwiceAsksAgain)
{
    Pty *pty = playOpen(SPOKEN, "First card?");
    press(pty, UP "\n\033OB0\033[1;5D a\033[3~\033\n", "0 a: two of hearts");
    assert_lacks(pty->raw.data, "Error");
    press(pty, "row 0 column a\n", "That card is already face up.");
    press(pty, "0b\n", "A match.");
    press(pty, "oops" LEFT "\n", "Cannot read \"oops\".");
    playEnd(pty, "q\n", 0);

    pty = playOpen("$NEUCHRE --spoken --seed 0", "?");
    playEnd(press(pty, "oops" UP "\n", "Cannot read \"oops\"."), "q\n", 0);
}

TEST(helpInAGameOfPicturesSpeaksOfPictures)
{
    Pty *pty = playOpen("$GAME --spoken --faces pictures", "card?");
    playEnd(press(pty, "help\n", "the same picture", NO("suits")), "q\n", 0);
}
