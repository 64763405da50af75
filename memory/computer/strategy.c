#include "memory/computer/strategy.h"

// Describes the table to the solver. People leave seen pairs lying; those are
// counted apart, as if already off the board.
static bool passIsBetter(const Knowledge *knowledge, Solver *solver, int lead)
{
    Position position = {.lead = lead};
    int lying = 0;
    for (int value = 0; value < NUM_OF_VALUES; value++) {
        Bits seen = knowledge->of[value];
        int left = knowledge->left[value];
        for (; bitsRest(seen) != 0; seen = bitsRest(bitsRest(seen))) {
            lying++;
            left -= 2;
        }
        if (left > 0) {
            Kind unseen = left == 2 ? TWO_UNSEEN : FOUR_UNSEEN;
            position.count[unseen + (seen != 0)]++;
        }
    }
    if (knowledgeMates(knowledge) != 0) {
        return knowledge->firstWasUnseen &&
               solverPrefersSacrifice(solver, position, lying);
    }
    bool lastPair = knowledge->left[knowledge->value[knowledge->first]] == 2;
    return solverPrefersPass(solver, position, lastPair ? TWO_SEEN : FOUR_SEEN,
                             lying);
}

// Values come in pairs, so whenever there is no pair to take, there is an
// unseen card to turn.
Advice strategyAdvise(const Knowledge *knowledge, Solver *solver, int lead,
                      Rng *rng)
{
    if (knowledge->first == NO_PLACE) {
        Bits pair = knowledgePair(knowledge);
        return pair != 0
                   ? (Advice){bitsFirst(pair), START_PAIR}
                   : (Advice){bitsRandom(knowledge->unseen, rng), START_NEW};
    }
    Bits mates = knowledgeMates(knowledge);
    Bits others = knowledge->seen & ~mates & ~bit(knowledge->first);
    if (solver != NULL && others != 0 &&
        passIsBetter(knowledge, solver, lead)) {
        return (Advice){bitsRandom(others, rng),
                        mates != 0 ? FINISH_SACRIFICE : FINISH_SAFE};
    }
    return mates != 0
               ? (Advice){bitsFirst(mates), FINISH_PAIR}
               : (Advice){bitsRandom(knowledge->unseen, rng), FINISH_NEW};
}
