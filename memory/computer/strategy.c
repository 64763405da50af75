#include "memory/computer/computer.h"

#include <string.h>

static bool passIsBetter(const Knowledge *knowledge, int lead)
{
    Position position = {.lead = lead};
    memcpy(position.count, knowledge->count, sizeof position.count);
    if (knowledgeMates(knowledge) != 0) {
        return knowledge->firstWasUnseen &&
               solverPrefersSacrifice(position, knowledge->lying);
    }
    Kind first = knowledge->kind[knowledge->value[knowledge->first]];
    return solverPrefersPass(position, first, knowledge->lying);
}

// Values come in pairs, so whenever there is no pair to take, there is an
// unknown card to turn.
Advice strategyAdvise(const Knowledge *knowledge, Bits forgotten, bool mayPass,
                      int lead, Rng *rng)
{
    Bits unknown = knowledge->unseen | forgotten;
    if (knowledge->first == NO_PLACE) {
        for (Bits values = knowledge->paired; values;
             values = bitsRest(values)) {
            Bits cards = knowledge->of[bitsFirst(values)] & ~forgotten;
            if (bitsRest(cards) != 0) {
                return (Advice){bitsFirst(cards), START_PAIR};
            }
        }
        return (Advice){bitsRandom(unknown, rng), START_NEW};
    }
    Bits mates = knowledgeMates(knowledge) & ~forgotten;
    Bits others = knowledge->seen & ~mates & ~bit(knowledge->first);
    if (mayPass && others != 0 && passIsBetter(knowledge, lead)) {
        return (Advice){bitsRandom(others, rng),
                        mates != 0 ? FINISH_SACRIFICE : FINISH_SAFE};
    }
    return mates != 0 ? (Advice){bitsFirst(mates), FINISH_PAIR}
                      : (Advice){bitsRandom(unknown, rng), FINISH_NEW};
}
