// A fair table: whose keys count, and what may cut a pause short.
#include "tests/memory/table.h"

#define MISS "not found a match"

// Waits until the table has dealt with every key sent so far, which a command's
// panel shows, and closes that panel.
static void settle(Pty *pty)
{
    press(pty, "?", "How to play");
    ptySend(pty, "x");
    seeNo(pty, "How to play");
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
    Pty *pty = playStart(USUAL_SIZE, SMALL " --ranks 13 --p2 gentle", READY);
    press(pty, "0a0b2c", "is choosing");
    press(pty, "3c", "Player 2 has " MISS);
    see(pty, "Your turn, pick a card");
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
        playStart(USUAL_SIZE, SMALL " --p1 easy --pace slow", "is choosing");
    ptySend(pty, LEFT DOWN "x0a");
    clickCard(pty, 1, 1);
    press(pty, "?", "How to play");
    assert_string_equal(savedMoves(), "");
    ptySend(pty, "x \r?");
    see(pty, "found a match");
    ptyEnd(pty);
}

TEST(aDoubleEnterDoesNotHideAMiss)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL " --pace slow", READY);
    ptySend(pty, "\r" DOWN "\r\r\r");
    settle(pty);
    assert_has(vtText(&pty->vt), MISS);
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1a");
}

TEST(atTheKeyPaceCardsStayUpUntilAKeyOrAClickWhichTurnsNoCard)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL " --pace key", READY);
    press(pty, "0a1a", "time 0:02");
    see(pty, MISS);
    see(pty, "a click goes on");
    press(pty, "  ", "Player 2, pick a card");
    press(pty, "0a0b", "time 0:03");
    see(pty, "has found a match");
    clickCard(pty, 2, 0);
    clickCard(pty, 2, 0);
    see(pty, "Player 2, pick a card");
    playEnd(pty, "qy", 0);
    assert_string_equal(savedMoves(), "0a1a0a0b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(aPickMadeAheadIsNotPlayedForTheOtherPerson),
        scratch_test(norIsItHeldThroughTheComputersTurn),
        scratch_test(aloneOrAfterAMatchItCounts),
        scratch_test(onlyEnterOrSpaceHurriesTheComputer),
        scratch_test(aDoubleEnterDoesNotHideAMiss),
        scratch_test(atTheKeyPaceCardsStayUpUntilAKeyOrAClickWhichTurnsNoCard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
