#include "memory/review/review_private.h"

enum { CARDS_PER_VALUE = 4 };

double chanceNow(const Knowledge *shown, int lead)
{
    if (shown->first != NO_PLACE) {
        // Master draws among cards that are equally good, so any draw will do.
        Advice advice = strategyAdvise(shown, 0, true, lead, &(Rng){0});
        return chanceOfPick(shown, lead, advice.place);
    }
    // Master starts by taking every pair that lies seen.
    Position position = {.lead = lead + shown->lying};
    memcpy(position.count, shown->count, sizeof position.count);
    return solverChance(position);
}

// The chance of the player who turns that card, and finds this value.
static double chanceOfFinding(const Knowledge *shown, int lead, int place,
                              int value)
{
    Knowledge next = *shown;
    knowledgeSee(&next, place, value);
    if (shown->first == NO_PLACE) {
        return chanceNow(&next, lead);
    }
    bool matched = !bitsHave(next.seen, place);
    return matched ? chanceNow(&next, lead + 1) : 1 - chanceNow(&next, -lead);
}

double chanceOfPick(const Knowledge *shown, int lead, int place)
{
    if (bitsHave(shown->seen, place)) {
        return chanceOfFinding(shown, lead, place, shown->value[place]);
    }
    // The board's values are the first few, and each is of one kind.
    int ranks = 0;
    for (Kind kind = 0; kind <= NUM_KINDS; kind++) {
        ranks += shown->count[kind];
    }
    double sum = 0;
    for (int value = 0; value < ranks; value++) {
        // A value's kind is also how many of its cards have ever been turned.
        int unseen = CARDS_PER_VALUE - (int)shown->kind[value];
        if (unseen > 0) {
            sum += unseen * chanceOfFinding(shown, lead, place, value);
        }
    }
    return sum / bitsCount(shown->unseen);
}
