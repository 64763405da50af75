// NEUchre's table. Seed 7 deals Player 2 Jd Kc Kh 9c 9h, and turns up Qd.
#include "tests/support/play.h"

#define ROUND "$NEUCHRE --play --seed 7 --rounds 1"

static const char *savedMoves(void)
{
    return succeeded(
        run("sed -n 's/^move //p' $DIR/neuchre/save | tr '\\n' ' '"));
}

TEST(aWholeGameByKeysIsRecorded)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND " --p1 steady", "q quit");
    press(pty, "y", "discard a card");
    press(pty, "\rt", "Hint: play Jack of Diamonds");
    press(pty, "2", "you must follow suit");
    for (int trick = 0; trick < 12; trick++) {
        ptySend(pty, "t\r");
    }
    see(pty, "Player 2 won the game!");
    see(pty, "Against steady: 1 won, 0 lost, 0 tied");
    playEnd(pty, "q", 0);
    assert_has(savedMoves(),
               "pass Diamonds Nine_Hearts Nine_Diamonds Jack_Diamonds ");
}

TEST(aWholeGameByMouseInTheSmallestWindow)
{
    static const char *const cards[] = {"JD", "KC", "KH", "9C", "QD<"};
    Pty *pty =
        playStart((Size){44, 12}, ROUND " --p1 steady --ascii", "q quit");
    press(pty, "xx", "y Diamonds");
    clickOn(pty, "y Diamonds");
    press(pty, "x", "discard a card");
    clickOn(pty, "9H");
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        see(pty, "Player 2, play a card");
        see(pty, i == 0 ? "Diamonds" : "last trick");
        clickOn(pty, cards[i]);
        seeNo(pty, "Player 2, play a card");
        ptySend(pty, "xxxx");
    }
    see(pty, "won the game!");
    playEnd(pty, "q", 0);
}

TEST(arrowsTypedAheadAreKeptAndSkipIllegalCards)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND " --p1 steady", "q quit");
    press(pty, LEFT RIGHT "\r" LEFT "\r" RIGHT RIGHT RIGHT "\r",
          "took the trick");
    playEnd(pty, "qy", 0);
    assert_has(savedMoves(),
               "pass Diamonds Nine_Clubs Nine_Diamonds Jack_Diamonds ");
}

TEST(theComputersHandIsNeverSent)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND, "q quit");
    press(pty, "xx", "will you take up");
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

TEST(theMenuSetsTheRulesAndResumeGoesOn)
{
    Pty *pty = playStart(USUAL_SIZE, "$NEUCHRE --play", "expert");
    press(pty, DOWN DOWN RIGHT DOWN RIGHT "\r", "round 1 of 9");
    press(pty, "xxx", "Player 2, play a card");
    playEnd(pty, "qy", 0);
    assert_has(succeeded(run("cat $DIR/neuchre/save")),
               "rounds 9\ntrump random\n");
    playEnd(playStart(USUAL_SIZE, "$NEUCHRE --resume", "Player 2, play a card"),
            "qy", 0);
}

TEST(noIsAnAnswerToTheCallNotANewGame)
{
    Pty *pty = playStart(USUAL_SIZE, ROUND " --p1 steady", "q quit");
    press(pty, "xx", "take up Queen of Diamonds?");
    seeNo(pty, "n new game");
    press(pty, "n", "turned down Queen of Diamonds.");
    see(pty, "n new game");
    playEnd(pty, "qy", 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(aWholeGameByKeysIsRecorded),
        scratch_test(aWholeGameByMouseInTheSmallestWindow),
        scratch_test(arrowsTypedAheadAreKeptAndSkipIllegalCards),
        scratch_test(theComputersHandIsNeverSent),
        scratch_test(twoPeopleNameTrumpWithoutSeeingEachOthersCards),
        scratch_test(theMenuSetsTheRulesAndResumeGoesOn),
        scratch_test(noIsAnAnswerToTheCallNotANewGame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
