// NEUchre's table. Seed 7 deals Player 2 Jd Kc Kh 9c 9h, and turns up Qd.
#include "tests/neuchre/answers.h"
#include "tests/support/play.h"

#define SEVEN "--seed 7 --rounds 1"
#define ROUND "$NEUCHRE --play --pace fast " SEVEN
#define EUCHRE "--rules euchre --seed 54"

enum { NUM_TRICKS = 5 };

static const char *savedMoves(void)
{
    return succeeded(
        run("sed -n 's/^move //p' $DIR/neuchre/save | tr '\\n' ' '"));
}

// Goes on at the table from the first question, without the pauses before it.
static Pty *playFromCall(Size size, const char *options)
{
    succeeded(
        run("mkdir -p $DIR/neuchre; rm -f $DIR/neuchre/save; echo q | $NEUCHRE "
            "--p1 steady --pace fast --save $DIR/neuchre/save %s",
            options));
    return playStart(size, "$NEUCHRE --resume", "ill you take up");
}

// Finishes the saved game in text, which is quick, and has the table count it.
// Returns the history.
static const char *historyOnceFinished(void)
{
    succeeded(
        run(ANY_ANSWERS
            "$NEUCHRE --resume && cd $DIR/neuchre && "
            "sed 's/finished yes/finished no/' save > last && mv last save"));
    playEnd(playStart(USUAL_SIZE, "$NEUCHRE --resume", " won!"), "q", 0);
    return succeeded(run("cat $DIR/neuchre/history; rm $DIR/neuchre/*"));
}

TEST(keysCallDiscardAndFollowSuit)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, "y", "Discard a card");
    press(pty, "5", "Play a card");
    press(pty, "t", "Hint: play Jack of Diamonds");
    press(pty, "2", "you must follow suit");
    press(pty, "t\r", "took the trick");
    playEnd(pty, "qy", 0);
    assert_has(savedMoves(), " Nine_Diamonds Jack_Diamonds ");
}

TEST(theMouseDoesTheSameInTheSmallestWindow)
{
    Pty *pty = playFromCall((Size){44, 12}, SEVEN);
    clickOn(pty, "y Diamonds");
    see(pty, "Discard a card");
    clickOn(pty, "9♥");
    see(pty, "Play a card");
    see(pty, "Diamonds");
    clickOn(pty, "J♦");
    see(pty, "You took the trick");
    playEnd(pty, "qy", 0);
    assert_has(savedMoves(), " Nine_Hearts Nine_Diamonds Jack_Diamonds ");
}

// The first three tricks are played in text, which has no pauses.
TEST(theLastCardPlaysItselfAndTheGameIsRecorded)
{
    succeeded(feed("y\n9h\njd\nkc\nkh\nq\n",
                   "$NEUCHRE --p1 steady --pace fast --save $DIR/save " SEVEN));
    Pty *pty = playStart((Size){44, 12}, "$NEUCHRE --play --resume $DIR/save",
                         "Play a card");
    see(pty, "last trick");
    press(pty, "t\r", "took the trick");
    press(pty, "\r", " won!"); // Enter cuts the first of the pauses short
    playEnd(pty, "q", 0);
    assert_equal(countOf(succeeded(run("grep ^move $DIR/save")), "_"),
                 1 + 2 * NUM_TRICKS);
    assert_has(succeeded(run("cat $DIR/neuchre/history")), " aided ");
}

TEST(arrowsSkipIllegalCards)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, LEFT RIGHT "\r", "Discard a card");
    press(pty, "5", "Play a card");
    press(pty, RIGHT RIGHT RIGHT "\r", "You took the trick");
    playEnd(pty, "qy", 0);
    assert_has(savedMoves(), " Nine_Diamonds Jack_Diamonds ");
}

// The call and the discard are one player's in a row. Then the computer leads.
TEST(keysTypedAheadNeverPlayAfterTheComputersMove)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, "y5\r0\r\r1" RIGHT "\r\r01", "Play a card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(),
                        "pass Diamonds Nine_Clubs Nine_Diamonds ");
}

TEST(enterChoosesNothingUntilTheDrummingStops)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, "y5", "Play a card");
    press(pty, "\r\r\rt", "Hint: ");
    playEnd(pty, "qy", 0);
    assert_equal(countOf(savedMoves(), "_"), 2);
}

TEST(theComputersHandIsNeverSent)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND, "Will you take up");
    const char *raw = pty->raw.data;
    assert_equal(countOf(raw, "♠") + countOf(raw, "♥") + countOf(raw, "♣") +
                     countOf(raw, "♦"),
                 6);
    playEnd(pty, "qy", 0);
}

TEST(twoPeopleNameTrumpWithoutSeeingEachOthersCards)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND " --p1 human", "q quit");
    see(pty, "Player 1's turn");
    assert_lacks(pty->raw.data, "♥");
    press(pty, "\rpvp", "Player 2's turn");
    press(pty, "vp", "Player 1's turn");
    press(pty, "v", "s Spades");
    press(pty, "s", "Spades are trump");
    playEnd(pty, "qy", 0);
}

TEST(theMenuOffersEuchreFirstAndResumeGoesOn)
{
    Pty *pty = playStart(USUAL_SIZE, "$NEUCHRE --play --ascii", "> Euchre");
    press(pty, "\r", "> Start");
    seeNo(pty, "Rounds");
    press(pty, "\r", "first to 10");
    see(pty, "points 0");
    see(pty, "Expert (computer)");
    playEnd(pty, "qy", 0);
    assert_has(succeeded(run("cat $DIR/neuchre/save")), "rules euchre\n");
    playEnd(playStart(USUAL_SIZE, "$NEUCHRE --resume", "first to 10"), "qy", 0);
}

TEST(theMenuOffersTheCoursesRulesAndTheirRounds)
{
    Pty *pty = playStart(USUAL_SIZE, "$NEUCHRE --play", "▸ Euchre");
    press(pty, DOWN "\r", "Rounds");
    press(pty, DOWN LEFT DOWN "Zoë\r" RIGHT "\r", "round 1 of 9");
    playEnd(pty, "qy", 0);
    const char *save = succeeded(run("cat $DIR/neuchre/save"));
    assert_has(save, "p1 steady\np2 human\nname2 \"Zoë\"\nrounds 9\n");

    pty = playStart(USUAL_SIZE, "$NEUCHRE --play --seed 7", "q quit");
    press(pty, "o", "▸ Start");
    see(pty, "The course's rules");
    playEnd(pty, "q", 0);
}

// Seed 54 deals Player 2 Jd Jh Ah Kc Qh, and turns up Td.
TEST(theMakerStaysOnScreenAndThePickedUpCardDoesNot)
{
    Pty *pty = playStart(
        (Size){44, 12},
        "$NEUCHRE --play --rules euchre --seed 54 --p1 steady --ascii "
        "--pace fast",
        "turned up");
    see(pty, "Will you take up");
    press(pty, "y", "You took up Ten of Diamonds. You are the");
    see(pty, "Discard a card");
    see(pty, "JD JH TD AH>QH<KC");
    press(pty, "2", "Play a card");
    see(pty, "by you");
    seeNo(pty, "TD");
    press(pty, "2", "left bower, is trump.");
    playEnd(pty, "qy", 0);
}

TEST(aEuchreIsNamed)
{
    succeeded(
        feed("n\njd\n9h\n9c\nkh\nq\n", // all but the last trick
             "$NEUCHRE --rules euchre --seed 7 --p1 steady --save $DIR/save"));
    ptyEnd(playStart(USUAL_SIZE, "$NEUCHRE --resume $DIR/save --play",
                     "Steady is euchred! You score 2 points."));
}

TEST(anEndingShowsEachRoundAndCelebratesOnlyAPersonsWin)
{
    succeeded(run("$NEUCHRE --rules euchre --p1 steady --p2 expert --seed 3 "
                  "--save $DIR/game; cd $DIR; sed 's/p2 expert/p2 human/' game "
                  "> lost; sed 's/p1 steady/p1 human/' game > won"));
    Pty *pty = playStart(USUAL_SIZE, "$NEUCHRE --play --resume $DIR/lost",
                         "Steady has won!");
    assert_has(vtText(&pty->vt), "Round 1   2 - 0   Steady euchred you.");
    assert_has(vtText(&pty->vt), "Round 7   8 - 3   You took 4 tricks.");
    assert_has(vtText(&pty->vt), "Round 8  10 - 3   Steady took 5 tricks.");
    assert_lacks(vtText(&pty->vt), "★");
    ptyResize(pty, (Size){44, 12});
    see(pty, "(down for more)");
    press(pty, DOWN DOWN DOWN, "Round 8");
    playEnd(pty, "vq", 0);

    pty = playStart(USUAL_SIZE, "$NEUCHRE --play --resume $DIR/won",
                    "You have won!");
    assert_has(vtText(&pty->vt), "★");
    assert_has(vtText(&pty->vt), "10 points");
    playEnd(pty, "q", 0);
}

TEST(namesAreOnTheTableAndInTheResult)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN " --name1 Bob --name2 Zoë");
    see(pty, "Zoë, will you take up");
    see(pty, "Zoë, dealer");
    see(pty, "Bob (steady)");
    playEnd(pty, "qy", 0);
    assert_has(historyOnceFinished(), "Zoë");

    pty = playStart(USUAL_SIZE, ROUND " --p1 human --name1 Bob", "Bob's turn");
    press(pty, "vp", "Player 2's turn");
    playEnd(pty, "qy", 0);
}

TEST(aMoveMadeAheadIsNotTheOtherPersons)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND " --p1 human", "Player 1's turn");
    press(pty, "vpyvy", "Player 2's turn");
    press(pty, "v", "Player 2, will you take up");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "pass ");
}

TEST(atThePaceOfAKeyATrickWaits)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN " --pace key");
    press(pty, "y5", "Play a card");
    press(pty, "1", "Enter, Space or a click goes on.");
    see(pty, "You took the trick.");
    playEnd(pty, "qy", 0);
}

TEST(aHintOrASecondTryMakesAGameAidedAcrossAResume)
{
    Pty *pty = playFromCall(USUAL_SIZE, EUCHRE);
    playEnd(pty, "qy", 0);
    const char *history = historyOnceFinished();
    assert_has(history, " euchre steady 2,10 ");
    assert_has(history, " unaided ");

    pty = playFromCall(USUAL_SIZE, EUCHRE);
    press(pty, "t", "Hint: ");
    playEnd(pty, "qy", 0);
    assert_has(historyOnceFinished(), " aided ");

    pty = playFromCall(USUAL_SIZE, EUCHRE);
    press(pty, "y", "Discard a card");
    press(pty, "ry", "Will you take up");
    playEnd(pty, "qy", 0);
    assert_has(historyOnceFinished(), " aided ");
}

TEST(noIsAnAnswerToTheCallNotANewGame)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    see(pty, "take up Queen of Diamonds?");
    seeNo(pty, "n new game");
    press(pty, "n", "turned down Queen of Diamonds.");
    see(pty, "n new game");
    playEnd(pty, "qy", 0);
}

TEST(aKeyOfAnotherQuestionIsAnswered)
{
    Pty *pty = playFromCall(USUAL_SIZE, SEVEN);
    press(pty, "0", "That key does nothing here.");
    press(pty, "y", "Discard a card");
    press(pty, "p", "A card is wanted now");
    press(pty, "h", "That key does nothing here.");
    playEnd(pty, "qy", 0);
}

TEST(betweenTwoPeopleTheGameIsSavedAndCanBeLeftUnseen)
{
    Pty *pty = playStart(USUAL_SIZE,
                         ROUND " --p1 human --trump random --pace fast --ascii",
                         "Player 1's turn");
    press(pty, "v0", "Player 2's turn");
    assert_equal(countOf(savedMoves(), "_"), 1);
    press(pty, "q", "It is saved");
    press(pty, "n", "Player 2's turn");
    playEnd(pty, "qy", 0);
}
