// NEUchre's table. Seed 7 deals Player 2 Jd Kc Kh 9c 9h, and turns up Qd.
#include "tests/neuchre/answers.h"
#include "tests/support/play.h"

#define SEVEN "--seed 7 --rounds 1"
#define ROUND "$NEUCHRE --play --pace fast " SEVEN
#define EUCHRE "--rules euchre --seed 54"

enum { NUM_TRICKS = 5 };

static const char *savedMoves(void)
{
    return output("sed -n 's/^move //p' $DIR/neuchre/save | tr '\\n' ' '");
}

// Leaves the game, and returns its saved moves.
static const char *leave(Pty *pty)
{
    playEnd(pty, "qy", 0);
    return savedMoves();
}

// Goes on at the table from the first question, without the pauses before it.
static Pty *playFromCall(Size size, const char *options)
{
    output("mkdir -p $DIR/neuchre; rm -f $DIR/neuchre/save; echo q | $NEUCHRE "
           "--p1 steady --pace fast --save $DIR/neuchre/save %s",
           options);
    return playStart(size, "$NEUCHRE --resume", "ill you take up");
}

// Leaves the game, finishes it in text, which is quick, and has the table count
// it. Returns the history.
static const char *historyOnceFinished(Pty *pty)
{
    playEnd(pty, "qy", 0);
    output(ANY_ANSWERS
           "$NEUCHRE --resume && cd $DIR/neuchre && "
           "sed 's/finished yes/finished no/' save > last && mv last save");
    playOnce("$NEUCHRE --resume", " won!", "q");
    return output("cat $DIR/neuchre/history; rm $DIR/neuchre/*");
}

TEST(keysCallDiscardAndFollowSuitAndAWrongOneIsAnswered)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, "0", "That key does nothing here.");
    press(pty, "y", "Discard a card");
    press(pty, "p", "A card is wanted now");
    press(pty, "h", "That key does nothing here.");
    press(pty, "5", "Play a card");
    press(pty, "t", "Hint: play Jack of Diamonds");
    press(pty, "2", "you must follow suit");
    press(pty, "t\r", "took the trick");
    assert_has(leave(pty), " Nine_Diamonds Jack_Diamonds ");
}

TEST(theMouseDoesTheSameInTheSmallestWindow)
{
    Pty *pty = playFromCall(SMALLEST_SIZE, SEVEN);
    see(clickOn(pty, "y Diamonds"), "Discard a card");
    see(clickOn(pty, "9♥"), "Play a card", "Diamonds");
    see(clickOn(pty, "J♦"), "You took the trick");
    assert_has(leave(pty), " Nine_Hearts Nine_Diamonds Jack_Diamonds ");
}

// The first three tricks are played in text, which has no pauses.
TEST(theLastCardPlaysItselfAndTheGameIsRecorded)
{
    outputFor("y\n9h\njd\nkc\nkh\nq\n",
              "$NEUCHRE --p1 steady --pace fast --save $DIR/save " SEVEN);
    Pty *pty = playStart(SMALLEST_SIZE, "$NEUCHRE --play --resume $DIR/save",
                         "last trick");
    see(pty, "Play a card");
    press(pty, "t\r", "took the trick");
    press(pty, "\r", " won!"); // Enter cuts the first of the pauses short
    playEnd(pty, "q", 0);
    assert_equal(countOf(output("grep ^move $DIR/save"), "_"),
                 1 + 2 * NUM_TRICKS);
    assert_has(output("cat $DIR/neuchre/history"), " aided ");
}

TEST(arrowsSkipIllegalCards)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, LEFT RIGHT "\r", "Discard a card");
    press(pty, "5", "Play a card");
    press(pty, RIGHT RIGHT RIGHT "\r", "You took the trick");
    assert_has(leave(pty), " Nine_Diamonds Jack_Diamonds ");
}

// The call and the discard are one player's in a row. Then the computer leads.
TEST(neitherKeysTypedAheadNorDrummingOnEnterPlayAfterTheComputersMove)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, "y5\r0\r\r1" RIGHT "\r\r01", "Play a card");
    press(pty, "\r\r\rt", "Hint: ");
    assert_string_equal(leave(pty), "pass Diamonds Nine_Clubs Nine_Diamonds ");
}

TEST(theComputersHandIsNeverSent)
{
    Pty *pty = playOpen(ROUND, "Will you take up");
    const char *raw = pty->raw.data;
    assert_equal(countOf(raw, "♠") + countOf(raw, "♥") + countOf(raw, "♣") +
                     countOf(raw, "♦"),
                 6);
    playEnd(pty, "qy", 0);
}

TEST(twoPeopleNeitherSeeEachOthersCardsNorMakeEachOthersMoves)
{
    Pty *pty = playOpen(ROUND " --p1 human --name1 Bob", "Bob's turn");
    assert_lacks(pty->raw.data, "♥");
    press(pty, "\rpvpyvy", "Player 2's turn");
    press(pty, "v", "Player 2, will you take up");
    assert_string_equal(savedMoves(), "pass ");
    press(pty, "p", "Bob's turn");
    press(pty, "v", "s Spades");
    press(pty, "s", "Spades are trump");
    playEnd(pty, "qy", 0);
}

TEST(theMenuOffersEuchreFirstAndResumeGoesOn)
{
    Pty *pty = playOpen("$NEUCHRE --play --ascii", "> Euchre");
    press(pty, "\r", "> Start", GONE("Rounds"));
    press(pty, "\r", "first to 10", "points 0", "Expert (computer)");
    playEnd(pty, "qy", 0);
    assert_has(output("cat $DIR/neuchre/save"), "rules euchre\n");
    playOnce("$NEUCHRE --resume", "first to 10", "qy");
}

TEST(theMenuOffersTheCoursesRulesAndTheirRounds)
{
    Pty *pty = playKeys("$NEUCHRE --play", DOWN "\r", "Rounds");
    press(pty, DOWN LEFT DOWN "Zoë\r" RIGHT "\r", "round 1 of 9");
    playEnd(pty, "qy", 0);
    const char *save = output("cat $DIR/neuchre/save");
    assert_has(save, "p1 steady\np2 human\nname2 \"Zoë\"\nrounds 9\n");

    pty = playKeys("$NEUCHRE --play --seed 7", "o", "▸ Start",
                   "The course's rules");
    playEnd(pty, "q", 0);
}

// Seed 54 deals Player 2 Jd Jh Ah Kc Qh, and turns up Td.
TEST(theMakerStaysOnScreenAndThePickedUpCardDoesNot)
{
    Pty *pty = playStart(
        SMALLEST_SIZE,
        "$NEUCHRE --play --p1 steady --ascii --pace fast " EUCHRE, "turned up");
    see(pty, "Will you take up");
    press(pty, "y", "You took up Ten of Diamonds. You are the",
          "Discard a card", "JD JH TD AH>QH<KC");
    press(pty, "2", "Play a card", "by you", GONE("TD"));
    press(pty, "2", "left bower, is trump.");
    playEnd(pty, "qy", 0);
}

TEST(aEuchreIsNamed)
{
    outputFor("n\njd\n9h\n9c\nkh\nq\n", // all but the last trick
              "$NEUCHRE --rules euchre --seed 7 --p1 steady --save $DIR/save");
    ptyEnd(playOpen("$NEUCHRE --resume $DIR/save --play",
                    "Steady is euchred! You score 2 points."));
}

TEST(anEndingShowsEachRoundAndCelebratesOnlyAPersonsWin)
{
    output("$NEUCHRE --rules euchre --p1 steady --p2 expert --seed 3 "
           "--save $DIR/game; cd $DIR; sed 's/p2 expert/p2 human/' game "
           "> lost; sed 's/p1 steady/p1 human/' game > won");
    Pty *pty = playOpen("$NEUCHRE --play --resume $DIR/lost", "Steady has won!",
                        "Round 1   2 - 0   Steady euchred you.",
                        "Round 7   8 - 3   You took 4 tricks.",
                        "Round 8  10 - 3   Steady took 5 tricks.", NO("★"));
    ptyResize(pty, SMALLEST_SIZE);
    see(pty, "(down for more)");
    press(pty, DOWN DOWN DOWN, "Round 8");
    playEnd(pty, "vq", 0);

    pty = playOpen("$NEUCHRE --play --resume $DIR/won", "You have won!", "★",
                   "10 points");
    playEnd(pty, "q", 0);
}

TEST(namesAreOnTheTableAndInTheResult)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN " --name1 Bob --name2 Zoë");
    see(pty, "Zoë, will you take up", "Zoë, dealer", "Bob (steady)");
    assert_has(historyOnceFinished(pty), "Zoë");
}

TEST(atThePaceOfAKeyATrickWaits)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN " --pace key");
    press(pty, "y5", "Play a card");
    press(pty, "1", "Enter, Space or a click goes on.", "You took the trick.");
    playEnd(pty, "qy", 0);
}

TEST(aHintOrASecondTryMakesAGameAidedAcrossAResume)
{
    const char *history = historyOnceFinished(playFromCall(USUAL_SIZE, EUCHRE));
    assert_has(history, " euchre steady 2,10 ");
    assert_has(history, " unaided ");

    Pty *pty = press(playFromCall(USUAL_SIZE, EUCHRE), "t", "Hint: ");
    assert_has(historyOnceFinished(pty), " aided ");

    pty = press(playFromCall(USUAL_SIZE, EUCHRE), "y", "Discard a card");
    press(pty, "ry", "Will you take up");
    assert_has(historyOnceFinished(pty), " aided ");
}

TEST(noIsAnAnswerToTheCallNotANewGame)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    see(pty, "take up Queen of Diamonds?", GONE("n new game"));
    press(pty, "n", "turned down Queen of Diamonds.", "n new game");
    playEnd(pty, "qy", 0);
}

TEST(betweenTwoPeopleTheGameIsSavedAndCanBeLeftUnseen)
{
    Pty *pty = playOpen(ROUND " --p1 human --trump random --pace fast --ascii",
                        "Player 1's turn");
    press(pty, "v0", "Player 2's turn");
    assert_equal(countOf(savedMoves(), "_"), 1);
    press(pty, "q", "It is saved");
    press(pty, "n", "Player 2's turn");
    playEnd(pty, "qy", 0);
}
