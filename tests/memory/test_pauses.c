// A fair table: whose keys count, and what may cut a pause short.
#include <poll.h>

#include "tests/memory/table.h"

#define MISS "not found a match"
#define waitFor(milliseconds) poll(NULL, 0, milliseconds)

enum {
    PAST_A_DOUBLE_PRESS = 520, // a sooner key does not end a miss's pause
    PAST_A_MATCH = 1200        // a match's pause, at the normal pace
};

TEST(aPickMadeAheadIsNotPlayedForTheOtherPerson)
{
    Pty *pty = playOpen(SMALL, READY);
    ptySend(pty, "0a1b2a");
    clickCard(pty, 3, 0);
    see(pty, "Player 2, pick a card");
    leaveWith(pty, "0a1b");
}

TEST(norIsItHeldThroughTheComputersTurn)
{
    Pty *pty = playKeys(SMALL " --ranks 13 --p2 gentle --pace key", "0a0b",
                        "You have " MISS);
    waitFor(PAST_A_DOUBLE_PRESS);
    press(pty, "\r2c", "is choosing");
    press(pty, "3c", "Gentle has " MISS);
    waitFor(PAST_A_DOUBLE_PRESS);
    press(pty, "\r", "Your turn, pick a card");
    playEnd(pty, "qy", 0);
    assert_equal(strlen(savedMoves()), strlen("0a0b...."));
}

TEST(aloneOrAfterAMatchItCounts)
{
    playOnce(SMALL " --solo", READY, "0a1b2aqy");
    assert_string_equal(savedMoves(), "0a1b2a");
    playOnce(SMALL, READY, "0a0b2aqy");
    assert_string_equal(savedMoves(), "0a0b2a");
}

TEST(onlyEnterOrSpaceHurriesTheComputer)
{
    Pty *pty = playOpen(SMALL " --p1 easy --pace slow --peek", "a look");
    // Sent as one, these keys all come within the computer's first pause.
    const char *keys = FORMATTED("x" LEFT DOWN "x0a%s?", clickKeys(pty, "♥"));
    press(pty, keys, "How to play", "is choosing");
    assert_string_equal(savedMoves(), "");
    press(pty, "x \r?", "found a match");
    ptyEnd(pty);
}

TEST(aDoubleEnterDoesNotHideAMiss)
{
    Pty *pty =
        playKeys(SMALL " --pace slow", "\r" DOWN "\r\r\r?", "How to play");
    press(pty, "x", GONE("How to play"));
    assert_has(vtText(&pty->vt), MISS);
    leaveWith(pty, "0a1a");
}

TEST(atTheKeyPaceCardsStayUpUntilAKeyOrAClickWhichTurnsNoCard)
{
    Pty *pty = playKeys(SMALL " --pace key", "0a1a", MISS);
    waitFor(PAST_A_DOUBLE_PRESS);
    see(pty, "a click goes on");
    press(pty, "  ", "Player 2, pick a card");
    press(pty, "0a0b", "has found a match");
    waitFor(PAST_A_MATCH); // if the cards had gone, a click would turn one
    clickCard(pty, 2, 0);
    clickCard(pty, 2, 0);
    see(pty, "Player 2, pick a card");
    leaveWith(pty, "0a1a0a0b");
}
