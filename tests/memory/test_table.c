// Memory's table, played in a pseudo-terminal.
#include <signal.h>

#include "common/base/rng.h"
#include "tests/support/play.h"

// This deal is   2H 2S
//                AC AD
//                AS 2D
//                AH 2C
#define SMALL "$GAME --play --seed 0 --ranks 2"
#define READY "q quit"

// Finds the card by the labels of its row and column, in the usual window.
static void clickCard(Pty *pty, int row, int col)
{
    int x;
    int y;
    assert_true(vtFind(&pty->vt, "a     b", &x, &y));
    while (pty->vt.cells[y][x - 4].glyph[0] != '0' + row) {
        assert_true(++y < pty->vt.size.height);
    }
    clickAt(pty, x + 6 * col, y);
}

static const char *savedMoves(void)
{
    return succeeded(
        run("sed -n 's/^move //p' $DIR/memory/save | tr -d ' \\n'"));
}

TEST(aWholeGameByArrows)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, "Player 1, pick a card");
    press(pty, "\r" DOWN " ", "Player 1 has not found a match.");
    see(pty, "♣");
    press(pty, " ", "Player 2, pick a card");
    press(pty, "\r" LEFT "\r", "Player 2 has found a match!");
    press(pty, UP "\r" RIGHT "\r" UP "\r" UP "\r" RIGHT "\r" DOWN "\rx",
          "Player 2 has won, 8 to 0!");
    see(pty, "Player 2: 4 turns, 4 pairs, 0 hints.");
    playEnd(pty, "q", 0);
    assert_string_equal(savedMoves(), "0a1a1a1b0b0a3a2a2b3b");
}

TEST(aWholeGameByMouseInWhichSlipsAreIgnored)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    static const int clicks[][2] = {
        {0, 0}, {0, 0}, // the same card is no pair
        {1, 0}, {1, 0}, // nor is a double click the next pick
        {1, 1}, {1, 0}, // a third click starts the next turn
        {1, 0},         // an empty place
        {0, 0}, {0, 1}, {2, 0}, {2, 1}, {2, 0}, {3, 0}, {2, 1}, {3, 1}};
    clickAt(pty, 0, 5);
    clickAt(pty, 150, 50);
    for (size_t i = 0; i < COUNT_OF(clicks); i++) {
        clickCard(pty, clicks[i][0], clicks[i][1]);
    }
    see(pty, "It's a tie!");
    clickOn(pty, "q quit");
    playEnd(pty, "", 0);
    assert_string_equal(savedMoves(), "0a1a1b1a0a0b2a2b2a3a2b3b");
}

TEST(typedPicksForgiveSpacesEntersAndPastes)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    press(pty, "\033[200~1a qy\033[201~3m4b10b0 a\rA1\r",
          "has not found a match");
    press(pty, "2\177b3", "Player 2, pick a second card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1a3b");
}

TEST(anArrowSplitAcrossReadsIsStillAnArrow)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    press(pty, "?", "How to play");
    ptySend(pty, "\033");
    seeNo(pty, "How to play"); // so the ESC has been read alone
    press(pty, "[B\r", "second card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "1a");
}

TEST(nothingHiddenIsSentAndAMissTurnsBackByItself)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --seed 0", READY);
    press(pty, "0a0b", "not found");
    see(pty, "Player 2, pick a card");
    assert_lacks(vtText(&pty->vt), "♦");
    assert_equal(countOf(pty->raw.data, "♦") + countOf(pty->raw.data, "♥"), 2);
    assert_equal(countOf(pty->raw.data, "♠") + countOf(pty->raw.data, "♣"), 0);
    playEnd(pty, "qy", 0);
}

TEST(restartingDealsTheSameCardsAndNothingLeaksIntoIt)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    press(pty, "0ar", "Give up this game?");
    ptySend(pty, "n");
    seeNo(pty, "Give up");
    see(pty, "second card");
    press(pty, "3ry", "Player 1, pick a card");
    press(pty, "b1a1", "Player 1 has found a match!");
    assert_string_equal(savedMoves(), "1b1a");
    ptySend(pty, "ny");
    seeNo(pty, "seed 0 ");
    see(pty, "Player 1, pick a card");
    playEnd(pty, "q", 0);
    assert_string_equal(savedMoves(), "");
}

TEST(followingTipsFinishesAGameAgainstTheComputerAndIsRecordedOnce)
{
    Pty *pty = playStart(USUAL_SIZE,
                         "$GAME --play --seed 6 --ranks 5 --p2 easy", READY);
    press(pty, "t", "Hint: turn ");
    for (int i = 0; i < 80; i++) {
        ptySend(pty, "t\r");
    }
    see(pty, "Against easy: 1 won, 0 lost, 0 tied");
    playEnd(pty, "q", 0);
    playEnd(
        playStart(USUAL_SIZE, "$GAME --resume", "Against easy: 1 won, 0 lost"),
        "q", 0);
}

TEST(onlyAnUnaidedSoloGameSetsABest)
{
    static const struct {
        const char *command, *keys, *best;
    } games[] = {{SMALL " --solo", "0a1a0a1a0a0b1a1b2a3a2b3bx", "4x2 in 6"},
                 {SMALL " --solo --peek", "x0a0b1a1b2a3a2b3bx", "4x2 in 6"},
                 {SMALL " --solo", "t0a0b1a1b2a3a2b3bx", "4x2 in 6"},
                 {SMALL " --solo", "0a0b1a1b2a3a2b3bx", "4x2 in 4"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = playStart(USUAL_SIZE, games[i].command, READY);
        press(pty, games[i].keys, games[i].best);
        playEnd(pty, "q", 0);
    }
}

TEST(theMenuStartsGamesAndContinuesThem)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play", "4 x 13");
    assert_lacks(vtText(&pty->vt), "Continue");
    press(pty, "?", "How to play");
    press(pty, "x" DOWN LEFT LEFT, "fewest turns");
    clickOn(pty, "4 x 13");
    see(pty, "4 x 1 ");
    press(pty, "\r0a", "second card");
    press(pty, "oy", "Continue");
    press(pty, DOWN "\r", "Give up the saved game?");
    press(pty, "n" UP "\r", "second card");
    press(pty, "1a2a3ax", "Board cleared!");
    press(pty, "o" DOWN RIGHT "\r", "Player 2 (easy)");
    press(pty, "o", "New game");
    playEnd(pty, "q", 0);
}

TEST(wideAndAccentedNamesLeaveTheLayoutAlone)
{
    Pty *pty = playStart(
        (Size){44, 12},
        SMALL " --name1 日本語日本語日本語日本語日本語 --name2 Zoe\xCC\x88",
        READY);
    see(pty, "▸ 日本語日本語 0 ");
    see(pty, "turn 1             Zoe\xCC\x88 0 \n");
    assert_equal(pty->vt.faults, 0);
    playEnd(pty, "q", 0);
}

TEST(eitherModeOpensTheOthersSave)
{
    succeeded(feed("0a 0b 1a 1a 2a\nq\n", "$GAME --ranks 2 --save $DIR/save"));
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --resume $DIR/save",
                         "Player 2, pick a second");
    assert_lacks(pty->raw.data, "Error");
    press(pty, "3a", "found a match");
    playEnd(pty, "qy", 0);
    assert_ends(succeeded(feed("q\n", "$GAME --resume $DIR/save")),
                "Player 1 has won 2 cards.\nPlayer 2 has won 2 cards.\n");
}

TEST(theTablesSaveIsNeverLostToANewGameOrToDamage)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    playEnd(pty, "3bqy", 0);
    playEnd(playStart(USUAL_SIZE, SMALL, READY), "q", 0);
    assert_has(succeeded(run("cat $DIR/memory/save.previous")), "move 3 b");

    succeeded(run("echo 'memory save 9' > $DIR/memory/save"));
    playEnd(playStart(USUAL_SIZE, SMALL, "Not saving"), "0aqy", 0);
    assert_string_equal(succeeded(run("cat $DIR/memory/save")),
                        "memory save 9\n");
}

TEST(aKillAtAnyMomentLeavesAGameToResume)
{
    Rng rng = {11};
    succeeded(
        run("$GAME --p1 hard --p2 easy --seed 5 --ranks 6 --save $DIR/whole"));
    for (int trial = 0; trial < 12; trial++) {
        Pty *pty = playStart(
            USUAL_SIZE, "$GAME --play --p1 hard --p2 easy --seed 5 --ranks 6",
            READY);
        press(pty, "xx", "found a match");
        for (int keys = rngBelow(&rng, 60); keys > 0; keys--) {
            ptySend(pty,
                    "x"); // each hurries the computers on, as the kill comes
        }
        kill(pty->job, SIGKILL);
        ptyWaitStatus(pty);
        ptyEnd(pty);
        succeeded(run("$GAME --resume && grep -v ^seconds $DIR/memory/save > "
                      "$DIR/resumed && "
                      "grep -v ^seconds $DIR/whole | cmp - $DIR/resumed"));
    }
}

TEST(lossesAndTiesAreRecordedToo)
{
    // Whoever starts on a 4 x 1 board takes it all.
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --ranks 1 --p1 hard", READY);
    press(pty, "xxxxxx", "Against hard: 0 won, 1 lost, 0 tied");
    playEnd(pty, "q", 0);

    succeeded(feed("0a0b 1a1b 2a2b 2a3a 2b3b\n",
                   "$GAME --ranks 2 --save $DIR/tie > /dev/null; "
                   "sed 's/p2 human/p2 easy/; s/finished yes/finished no/' "
                   "$DIR/tie > $DIR/save"));
    playEnd(playStart(USUAL_SIZE, "$GAME --play --resume $DIR/save",
                      "Against easy: 0 won, 0 lost, 1 tied"),
            "q", 0);
}

TEST(damagedRecordsCostAWarning)
{
    succeeded(run("mkdir $DIR/memory; echo junk > $DIR/memory/records"));
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --solo --ranks 1", READY);
    press(pty, "0a1a2a3ax", "Board cleared!");
    see(pty, "Records not kept");
    playEnd(pty, "q", 0);
    assert_string_equal(succeeded(run("cat $DIR/memory/records")), "junk\n");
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

TEST(theSameCardOrAnEmptyPlaceIsIgnoredWithoutAWord)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    press(pty, "0a0a0b0a1a0b", "Player 1, pick a second card");
    press(pty, "1b", "4 cards");
    ptySend(pty, "qy");
    assert_equal(ptyWaitStatus(pty), 0); // and so nothing is left in a buffer
    assert_lacks(pty->raw.data, "Error");
    ptyEnd(pty);
    assert_string_equal(savedMoves(), "0a0b1a1b");
}

TEST(leavingAFinishedGameDoesNotWriteOverANewerSave)
{
    Pty *done = playStart(USUAL_SIZE, "$GAME --play --solo --ranks 1", READY);
    press(done, "0a1a2a3ax", "Board cleared!");
    playEnd(playStart(USUAL_SIZE, SMALL, READY), "3bqy", 0);
    playEnd(done, "q", 0);
    assert_string_equal(savedMoves(), "3b");
}

// The card at 2 g is number 32, which is also the code of a space.
TEST(aClickOnAnyCardDropsAHalfTypedPick)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --seed 0", READY);
    ptySend(pty, "0");
    clickCard(pty, 2, 6);
    playEnd(pty, "a1qy", 0);
    assert_string_equal(savedMoves(), "2g1a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(aWholeGameByArrows),
        scratch_test(aWholeGameByMouseInWhichSlipsAreIgnored),
        scratch_test(typedPicksForgiveSpacesEntersAndPastes),
        scratch_test(anArrowSplitAcrossReadsIsStillAnArrow),
        scratch_test(nothingHiddenIsSentAndAMissTurnsBackByItself),
        scratch_test(restartingDealsTheSameCardsAndNothingLeaksIntoIt),
        scratch_test(
            followingTipsFinishesAGameAgainstTheComputerAndIsRecordedOnce),
        scratch_test(onlyAnUnaidedSoloGameSetsABest),
        scratch_test(theMenuStartsGamesAndContinuesThem),
        scratch_test(wideAndAccentedNamesLeaveTheLayoutAlone),
        scratch_test(eitherModeOpensTheOthersSave),
        scratch_test(theTablesSaveIsNeverLostToANewGameOrToDamage),
        scratch_test(aKillAtAnyMomentLeavesAGameToResume),
        scratch_test(lossesAndTiesAreRecordedToo),
        scratch_test(damagedRecordsCostAWarning),
        scratch_test(aGameFromTheMenuKeepsOnlyTheNames),
        scratch_test(aMenuLeftOpenDoesNotLoseAnotherWindowsGame),
        scratch_test(theSameCardOrAnEmptyPlaceIsIgnoredWithoutAWord),
        scratch_test(leavingAFinishedGameDoesNotWriteOverANewerSave),
        scratch_test(aClickOnAnyCardDropsAHalfTypedPick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
