// --simulate, and how strong each computer is in it.
#include "memory/computer/computer.h"
#include "tests/support/play.h"

#define ROUNDS "$NEUCHRE --rounds 1"

static double score(const char *game, const char *p1, const char *p2, int games)
{
    const char *out =
        output("%s --p1 %s --p2 %s --simulate %d", game, p1, p2, games);
    assert_equal(countOf(out, "mean turns"), startsWith(game, "$GAME"));
    return numberAfter(out, "p1 score: ");
}

// The first level's score over so many games in each seat.
static double share(const char *game, const char *one, const char *other,
                    int games)
{
    return (score(game, one, other, games) + 1 -
            score(game, other, one, games)) /
           2;
}

TEST(eachLevelBeatsTheOneBelow)
{
    for (const Choice *level = &LEVELS[2]; level->name != NULL; level++) {
        assert_true(share("$GAME", level->name, level[-1].name, 1000) >= 0.62);
    }
    assert_true(share("$NEUCHRE --rules euchre", "steady", "random", 200) >=
                0.9);
    assert_true(share("$NEUCHRE --rules euchre", "expert", "steady", 60) >=
                0.7);
    assert_true(share(ROUNDS " --lead winner", "expert", "steady", 400) >= 0.6);
}

TEST(neuchresLevelsHaveTheirStrengths)
{
    const char *game = ROUNDS " --trump random";
    assert_near(score(game, "random", "steady", 20000), 0.6025, 0.01);
    assert_near(score(game, "steady", "steady", 20000), 0.6832, 0.01);
    // On the same deals, so that luck cancels out.
    assert_true(score(game, "expert", "steady", 1000) >=
                score(game, "steady", "steady", 1000) - 0.003);
}

TEST(memoryAgreesWithTheExactValues)
{
    assert_near(score("$GAME", "master", "recall", 4000), 0.664807, 0.01);
    static const char *const levels[] = {"recall", "master"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *out =
            output("$GAME --solo --p1 %s --simulate 2000", levels[i]);
        assert_near(numberAfter(out, "mean turns: "), 41.6998, 0.05);
    }
    const char *out =
        output("$GAME --p1 recall --p2 recall --ranks 2 --simulate 10000");
    assert_near(numberAfter(out, "p1 score: "), 0.428571, 0.015);
    double wins = numberAfter(out, "p1 wins: ") / 10000;
    double ties = numberAfter(out, "ties: ") / 10000;
    double mean = wins + ties / 2;
    double error = numberAfter(out, "margin: ") / 1.96;
    assert_near(numberAfter(out, "p2 wins: ") / 10000, 1 - wins - ties, 1e-9);
    assert_near(error * error * 10000, wins + ties / 4 - mean * mean, 0.003);
}

TEST(aLongSimulationShowsProgressAtATerminal)
{
    ptyEnd(playOpen("$GAME --solo --p1 easy --simulate 100000000",
                    " of 100000000 games"));
}
