#include "neuchre/computer/computer.h"

#include "common/base/macros.h"

// How often the dealer, or the other player, scores 1 or 2 points, counted in
// the rounds of `neuchre --rules euchre --p2 expert` over 1,500 seeds.
static const struct {
    int dealer, other; // points
    int percent;
} ENDINGS[] = {{1, 0, 40}, {2, 0, 29}, {0, 1, 12}, {0, 2, 19}};

// The chance that whoever deals next wins the game from this score. It is in
// whole numbers, so that every platform makes the same moves.
static int dealersChance(int dealer, int other)
{
    static int known[POINTS_TO_WIN][POINTS_TO_WIN]; // 0 until worked out
    if (dealer >= POINTS_TO_WIN || other >= POINTS_TO_WIN) {
        return dealer > other ? CERTAIN : 0;
    }
    if (known[dealer][other] == 0) {
        int sum = 0;
        for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
            int theirs = dealersChance(other + ENDINGS[i].other, // they deal
                                       dealer + ENDINGS[i].dealer);
            sum += ENDINGS[i].percent * (CERTAIN - theirs);
        }
        known[dealer][other] = sum / 100;
    }
    return known[dealer][other];
}

// The chance of the game for the player to move, once the round has ended so.
static int chanceAfter(const Observation *seen, bool isMaker, int tricks)
{
    int us = seen->round.toMove;
    int ours = scoreOf(seen->score, us) + euchrePoints(isMaker, tricks);
    int theirs = scoreOf(seen->score, 1 - us) +
                 euchrePoints(!isMaker, NUM_CARDS_IN_HAND - tricks);
    return us == seen->round.dealer ? CERTAIN - dealersChance(theirs, ours)
                                    : dealersChance(ours, theirs);
}

Stakes stakesOf(const Observation *seen)
{
    Stakes stakes;
    for (int isMaker = 0; isMaker <= 1; isMaker++) {
        for (int tricks = 0; tricks <= NUM_CARDS_IN_HAND; tricks++) {
            stakes.worth[isMaker][tricks] =
                seen->round.euchre ? chanceAfter(seen, isMaker, tricks)
                                   : tricks >= TRICKS_TO_WIN;
        }
    }
    return stakes;
}

bool isSettled(const Stakes *stakes, const Round *round)
{
    const int *worth = stakes->worth[round->maker == round->toMove];
    int fewest = round->tricks[round->toMove];
    int most = NUM_CARDS_IN_HAND - round->tricks[1 - round->toMove];
    return worth[fewest] == worth[most];
}
