// A fair table: whose keys count, and what may cut a pause short.
#include "tests/memory/table.h"

#define MISS "not found a match"

// Waits while the table's clock moves on by at least a whole second.
static void letASecondPass(Pty *pty)
{
    for (int tick = 0; tick < 2; tick++) {
        char now[sizeof "time 0:00"];
        snprintf(now, sizeof now, "%s", strstr(vtText(&pty->vt), "time "));
        seeNo(pty, now);
    }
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
    letASecondPass(pty);
    press(pty, "\r2c", "is choosing");
    press(pty, "3c", "Player 2 has " MISS);
    letASecondPass(pty);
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
    letASecondPass(pty);
    letASecondPass(pty);
    see(pty, MISS);
    see(pty, "a click goes on");
    press(pty, "  ", "Player 2, pick a card");
    press(pty, "0a0b", "has found a match");
    letASecondPass(pty);
    see(pty, "has found a match");
    clickCard(pty, 2, 0);
    clickCard(pty, 2, 0);
    see(pty, "Player 2, pick a card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1a0a0b");
}
