#include "memory/computer/computer.h"

#include <stdlib.h>

// Chances closer than this differ only by rounding, which platforms may not
// agree on.
#define ROUNDING 1e-12

enum {
    NUM_POSITIONS = 2380, // four counts that total 13 or less: C(17, 4)
    MAX_LEAD = 26,
    NUM_LEADS = 2 * MAX_LEAD + 1
};

static const int UNSEEN_CARDS[NUM_KINDS] = {4, 3, 2, 1};

static int unseenCards(const Position *position)
{
    int cards = 0;
    for (Kind kind = 0; kind < NUM_KINDS; kind++) {
        cards += UNSEEN_CARDS[kind] * position->count[kind];
    }
    return cards;
}

static bool isSeen(Kind kind)
{
    return kind == FOUR_SEEN || kind == TWO_SEEN;
}

// One card of an unseen kind has been turned.
static Position afterSeeing(Position position, Kind kind)
{
    position.count[kind]--;
    position.count[kind + 1]++;
    return position;
}

// The seen card of a value has been taken with its mate, and the lead moves.
static Position afterPair(Position position, Kind kind, int pairs)
{
    position.count[kind]--;
    position.count[TWO_UNSEEN] += kind == FOUR_SEEN;
    position.lead += pairs;
    return position;
}

// Our chance when the turn passes, and with it the pairs that lie seen.
static double afterMiss(Position position, int lying)
{
    position.lead = lying - position.lead;
    return 1 - solverChance(position);
}

// Our chance if the second card is an unseen one.
static double explore(Position position, Kind first, int lying)
{
    double sum = UNSEEN_CARDS[first] *
                 solverChance(afterPair(position, first, 1 + lying));
    for (Kind kind = 0; kind < NUM_KINDS; kind++) {
        int cards =
            UNSEEN_CARDS[kind] * (position.count[kind] - (kind == first));
        if (cards > 0) {
            // The mate of another seen card hands the opponent that pair.
            Position next = isSeen(kind) ? afterPair(position, kind, -1)
                                         : afterSeeing(position, kind);
            sum += cards * afterMiss(next, lying);
        }
    }
    return sum / unseenCards(&position);
}

// Our chance if we take the pairs that lie seen, and go on.
static double take(Position position, int lying)
{
    position.lead += lying;
    return solverChance(position);
}

// Our chance at the start of a turn, whose first card is an unseen one. If a
// seen card of another value is there, we may turn that second instead.
static double turn(Position position)
{
    int seen = position.count[FOUR_SEEN] + position.count[TWO_SEEN];
    double sum = 0;
    for (Kind kind = 0; kind < NUM_KINDS; kind++) {
        if (position.count[kind] == 0) {
            continue;
        }
        int pair = isSeen(kind); // 1 if the first card's mate has been seen
        Position next =
            pair ? afterPair(position, kind, 0) : afterSeeing(position, kind);
        double usual = pair ? take(next, 1) : explore(next, kind + 1, 0);
        double passing = seen > pair ? afterMiss(next, pair) : 0;
        sum += UNSEEN_CARDS[kind] * position.count[kind] *
               (passing > usual ? passing : usual);
    }
    return sum / unseenCards(&position);
}

// Numbers the positions without gaps, by the running totals of their counts
// (the combinatorial number system).
static int indexOf(const Position *position)
{
    int a = position->count[0];
    int b = a + position->count[1];
    int c = b + position->count[2];
    int d = c + position->count[3];
    int counts = a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 +
                 d * (d + 1) * (d + 2) * (d + 3) / 24;
    return counts * NUM_LEADS + position->lead + MAX_LEAD;
}

double solverChance(Position position)
{
    const int *count = position.count;
    int pairs = 2 * (count[FOUR_UNSEEN] + count[FOUR_SEEN]) +
                count[TWO_UNSEEN] + count[TWO_SEEN];
    if (abs(position.lead) > pairs) {
        return position.lead > 0 ? 1 : 0;
    }
    if (pairs == 0) {
        return 0.5;
    }
    // Each chance is kept plus one, so that zero can mean "not known".
    static double memo[NUM_POSITIONS * NUM_LEADS];
    double *known = &memo[indexOf(&position)];
    if (*known == 0) {
        *known = 1 + turn(position);
    }
    return *known - 1;
}

bool solverPrefersPass(Position position, Kind first, int lying)
{
    double passing = afterMiss(position, lying);
    return passing > 0 && passing > explore(position, first, lying) + ROUNDING;
}

bool solverPrefersSacrifice(Position position, int lying)
{
    double passing = afterMiss(position, lying);
    return passing > 0 && passing > take(position, lying) + ROUNDING;
}
