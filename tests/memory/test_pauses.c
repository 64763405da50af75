// A fair table: whose keys count, and what may cut a pause short.
#include <poll.h>

#include "tests/memory/table.h"

#define MISS "not found a match"

enum {
    PAST_A_DOUBLE_PRESS = 520, // a sooner key does not end a miss's pause
    PAST_A_MATCH = 1200        // a match's pause, at the normal pace
};

static void waitFor(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}

TEST(aPickMadeAheadIsNotPlayedForTheOtherPerson)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL, READY);
    ptySend(pty, "0a1b2a");
    clickCard(pty, 3, 0);
    see(pty, "Player 2, pick a card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1b");
}

TEST(norIsItHeldThroughTheComputersTurn)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL " --ranks 13 --p2 gentle --pace key",
                         READY);
    press(pty, "0a0b", "You have " MISS);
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
    playEnd(playStart(USUAL_SIZE, SMALL " --solo", READY), "0a1b2aqy", 0);
    assert_string_equal(savedMoves(), "0a1b2a");
    playEnd(playStart(USUAL_SIZE, SMALL, READY), "0a0b2aqy", 0);
    assert_string_equal(savedMoves(), "0a0b2a");
}

TEST(onlyEnterOrSpaceHurriesTheComputer)
{
    Pty *pty =
        playStart(USUAL_SIZE, SMALL " --p1 easy --pace slow --peek", "a look");
    int x;
    int y;
    assert_true(vtFind(&pty->vt, "♥", &x, &y));
    // Sent as one, these keys all come within the computer's first pause.
    char keys[ERROR_SIZE];
    snprintf(keys, sizeof keys, "x" LEFT DOWN "x0a\033[<0;%d;%dM?", x + 1,
             y + 1);
    press(pty, keys, "How to play");
    see(pty, "is choosing");
    assert_string_equal(savedMoves(), "");
    ptySend(pty, "x \r?");
    see(pty, "found a match");
    ptyEnd(pty);
}

TEST(aDoubleEnterDoesNotHideAMiss)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL " --pace slow", READY);
    press(pty, "\r" DOWN "\r\r\r?", "How to play");
    ptySend(pty, "x");
    seeNo(pty, "How to play");
    assert_has(vtText(&pty->vt), MISS);
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1a");
}

TEST(atTheKeyPaceCardsStayUpUntilAKeyOrAClickWhichTurnsNoCard)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL " --pace key", READY);
    press(pty, "0a1a", MISS);
    waitFor(PAST_A_DOUBLE_PRESS);
    see(pty, "a click goes on");
    press(pty, "  ", "Player 2, pick a card");
    press(pty, "0a0b", "has found a match");
    waitFor(PAST_A_MATCH); // if the cards had gone, a click would turn one
    clickCard(pty, 2, 0);
    clickCard(pty, 2, 0);
    see(pty, "Player 2, pick a card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1a0a0b");
}
