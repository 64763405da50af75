// Memory's table, played in a pseudo-terminal.
#include <signal.h>

#include "common/base/rng.h"
#include "tests/memory/table.h"

#define COMPUTERS "$GAME --p1 hard --p2 easy --seed 5 --ranks 6"
#define LASTING "grep -Ev '^(seconds|id|end) ' "

TEST(aWholeGameByArrows)
{
    Pty *pty = playOpen(SMALL, "Player 1, pick a card");
    press(pty, "\r" DOWN " ", "Player 1 has not found a match.", "♣",
          "Player 2, pick a card");
    press(pty, "\r" LEFT "\r", "Player 2 has found a match!");
    press(pty, UP "\r" RIGHT "\r" UP "\r" UP "\r" RIGHT "\r" DOWN "\rx",
          "Player 2 has won!", "4 pairs");
    playEnd(pty, "q", 0);
    assert_string_equal(savedMoves(), "0a1a1a1b0b0a3a2a2b3b");
}

TEST(aWholeGameByMouseInWhichSlipsAreIgnored)
{
    Pty *pty = playOpen(SMALL, READY);
    // The same card is no pair, nor is a double click the next pick. After a
    // match a third click starts the next turn. An empty place is no card.
    static const char *const visits[] = {"00 00 10 10", "11 10 10 00 01 20 21",
                                         "20 30 21 31"};
    clickAt(pty, 0, 5);
    clickAt(pty, 150, 50);
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        see(pty, i == 1 ? "Player 2, pick a card" : "Player 1, pick a card");
        for (size_t at = 0; at < strlen(visits[i]); at += 3) {
            clickCard(pty, visits[i][at] - '0', visits[i][at + 1] - '0');
        }
    }
    see(pty, "It's a tie!");
    playEnd(pty, clickKeys(pty, "q quit"), 0);
    assert_string_equal(savedMoves(), "0a1a1b1a0a0b2a2b2a3a2b3b");
}

TEST(typedPicksForgiveSpacesEntersAndPastes)
{
    Pty *pty = playKeys(SMALL, "\033[200~1a qy\033[201~3m4b10b0 a\rA1\r",
                        "has not found a match", "Player 2, pick a card");
    press(pty, "2\177b3", "Player 2, pick a second card");
    leaveWith(pty, "0a1a3b");
}

TEST(anArrowSplitAcrossReadsIsStillAnArrow)
{
    Pty *pty = playKeys(SMALL, "?", "How to play");
    press(pty, "\033", GONE("How to play")); // so the ESC has been read alone
    press(pty, "[B\r", "second card");
    leaveWith(pty, "1a");
}

TEST(nothingHiddenIsSentAndAMissTurnsBackByItself)
{
    Pty *pty = playKeys("$GAME --play --seed 0 --pace fast", "0a0b",
                        "not found", "Player 2, pick a card", NO("♦"));
    assert_equal(countOf(pty->raw.data, "♦") + countOf(pty->raw.data, "♥"), 2);
    assert_equal(countOf(pty->raw.data, "♠") + countOf(pty->raw.data, "♣"), 0);
    playEnd(pty, "qy", 0);
}

TEST(restartingDealsTheSameCardsAndNothingLeaksIntoIt)
{
    Pty *pty = playKeys(SMALL, "0ar", "Give up this game?");
    press(pty, "n", GONE("Give up"), "second card");
    press(pty, "3ry", "Player 1, pick a card");
    press(pty, "b1a1", "Player 1 has found a match!");
    assert_string_equal(savedMoves(), "1b1a");
    output("grep 'replayed yes' $DIR/memory/save");
    press(pty, "ny", GONE("seed 0 "), "Player 1, pick a card");
    playEnd(pty, "q", 0);
    assert_string_equal(savedMoves(), "");
    output("! grep replayed $DIR/memory/save");
}

TEST(wideAndAccentedNamesLeaveTheLayoutAlone)
{
    Pty *pty = playStart(
        SMALLEST_SIZE,
        SMALL " --name1 日本語日本語日本語日本語日本語 --name2 Zoe\xCC\x88",
        "▸ 日本語日本語日   turn 1    Zoe\xCC\x88");
    assert_equal(pty->vt.faults, 0);
    playEnd(pty, "q", 0);
}

TEST(eitherModeOpensTheOthersSave)
{
    outputFor("0a 0b 1a 1a 2a\nq\n", "$GAME --ranks 2 --save $DIR/save");
    Pty *pty =
        playOpen("$GAME --play --resume $DIR/save", "Player 2, pick a second");
    assert_lacks(pty->raw.data, "Error");
    press(pty, "3a", "found a match");
    playEnd(pty, "qy", 0);
    assert_ends(outputFor("q\n", "$GAME --resume $DIR/save"),
                "Player 1 has won 2 cards.\nPlayer 2 has won 2 cards.\n");
}

TEST(theTablesSaveIsNeverLostToANewGameOrToDamage)
{
    playOnce(SMALL, READY, "3bqy");
    playOnce(SMALL, READY, "q");
    assert_has(output("cat $DIR/memory/save.previous"), "move 3 b");

    output("echo 'memory save 9' > $DIR/memory/save");
    playOnce(SMALL, "Not saved", "0aqy");
    assert_string_equal(output("cat $DIR/memory/save"), "memory save 9\n");
}

TEST(aKillAtAnyMomentLeavesAGameToResume)
{
    Rng rng = {11};
    output(COMPUTERS " --save $DIR/s && " LASTING "$DIR/s > $DIR/whole");
    for (int trial = 0; trial < 12; trial++) {
        Pty *pty = playKeys(COMPUTERS " --play", "  ", "found a match");
        for (int keys = rngBelow(&rng, 60); keys > 0; keys--) {
            ptySend(pty, " "); // which hurries them on, as the kill comes
        }
        kill(pty->job, SIGKILL);
        ptyWaitStatus(pty);
        ptyEnd(pty);
        output("$GAME --resume && " LASTING
               "$DIR/memory/save | cmp - $DIR/whole");
    }
}

TEST(theSameCardOrAnEmptyPlaceIsIgnoredWithoutAWord)
{
    Pty *pty = playKeys(SMALL, "0a0a0b0a1a0b", "Player 1, pick a second card");
    press(pty, "1b", "2 pairs");
    ptySend(pty, "qy");
    assert_equal(ptyWaitStatus(pty), 0); // and so nothing is left in a buffer
    assert_lacks(pty->raw.data, "Error");
    ptyEnd(pty);
    assert_string_equal(savedMoves(), "0a0b1a1b");
}

TEST(aWindowLeftOpenOnAnEndingOrOnTheMenuLosesNoNewerGame)
{
    Pty *pty =
        playKeys("$GAME --play --solo --ranks 1", "0a1a2a3ax", "cleared!");
    playOnce(SMALL, READY, "3bqy");
    playEnd(pty, "q", 0);
    assert_string_equal(savedMoves(), "3b");

    output("rm $DIR/memory/*");
    pty = playOpen("$GAME --play", "For a small child");
    playOnce(SMALL, READY, "3bqy");
    playEnd(press(pty, "\r\r", "pick a card"), "q", 0);
    assert_has(output("cat $DIR/memory/save.previous"), "move 3 b");
}

// The card at 2 g is number 32, which is also the code of a space.
TEST(aClickOnAnyCardDropsAHalfTypedPick)
{
    Pty *pty = playOpen("$GAME --play --seed 0", READY);
    ptySend(pty, "0");
    clickCard(pty, 2, 6);
    playEnd(pty, "a1qy", 0);
    assert_string_equal(savedMoves(), "2g1a");
}

TEST(aHalfTypedPickIsShownAndDoesNotCostTheNextEnter)
{
    Pty *pty = playKeys(SMALL, "b", "Column b: now a number");
    press(pty, "\r", "second card");
    press(pty, "2", "Row 2: now a letter");
    press(pty, "k", "the columns a-b.");
    press(pty, "z", "That key does nothing here.");
    press(pty, "ф", "use Latin letters");
    press(pty, "\033Opb", "found a match");
    leaveWith(pty, "0a0b");
}
