#include "memory/review/mistakes.h"

#include "common/base/alloc.h"

enum { NONE = -1 };

typedef struct {
    const Analysis *analysis;
    Mistakes mistakes;
    // Where the list has each seat's miss of a pair that is still on the board.
    int open[MAX_SEATS][NUM_OF_VALUES];
} Tally;

static int addMistake(Mistakes *mistakes, Mistake mistake)
{
    size_t count = (size_t)mistakes->count + 1;
    mistakes->list = reallocate(mistakes->list, count * sizeof mistake);
    mistakes->list[mistakes->count] = mistake;
    return mistakes->count++;
}

// The turn's two places of this value, among those that it passed over.
static Bits pairOfValue(const Analysis *analysis, const TurnReview *review,
                        int value)
{
    Bits pair = 0;
    Bits rest = review->turn.matched ? review->missedPair : review->forgotten;
    for (; rest != 0; rest = bitsRest(rest)) {
        if (analysisValueAt(analysis, bitsFirst(rest)) == value) {
            pair |= bitsLowest(rest);
        }
    }
    return pair;
}

static void tallyTurn(Tally *tally, int number)
{
    const TurnReview *review = &tally->analysis->turns[number];
    int seat = review->turn.seat;
    double cost = review->cost >= NOTICEABLE ? review->cost : 0;
    if (review->missedPair == 0) {
        addMistake(&tally->mistakes, (Mistake){seat, number, cost, .pair = 0});
    }
    for (int value = 0; value < NUM_OF_VALUES; value++) {
        Bits pair = pairOfValue(tally->analysis, review, value);
        if (pair == 0) {
            continue;
        }
        // If several pairs were passed over, the cost goes to one of them.
        Mistake miss = {seat, number, pair == review->missedPair ? cost : 0,
                        .pair = pair};
        int *open = &tally->open[seat][value];
        if (*open == NONE) {
            *open = addMistake(&tally->mistakes, miss);
        }
        Mistake *mistake = &tally->mistakes.list[*open];
        if (miss.cost > mistake->cost + ROUNDING) {
            miss.times = mistake->times;
            *mistake = miss;
        }
        mistake->times += !review->turn.matched;
    }
}

// Once a pair is won, a miss of its value is a miss of the other two cards.
static void closePair(Tally *tally, int number)
{
    const Turn *turn = &tally->analysis->turns[number].turn;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int *open = &tally->open[seat][valueOf(&turn->cards[0])];
        if (*open != NONE) {
            tally->mistakes.list[*open].takenOn = number;
            *open = NONE;
        }
    }
}

static int compareMistakes(const void *first, const void *second)
{
    const Mistake *a = first;
    const Mistake *b = second;
    if (a->cost > b->cost + ROUNDING || b->cost > a->cost + ROUNDING) {
        return a->cost > b->cost ? -1 : 1;
    }
    if (a->times != b->times) {
        return b->times - a->times;
    }
    if (a->turn != b->turn) {
        return a->turn - b->turn;
    }
    return (a->pair > b->pair) - (a->pair < b->pair);
}

Mistakes mistakesOf(const Analysis *analysis, Bits seats)
{
    Tally tally = {.analysis = analysis};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int value = 0; value < NUM_OF_VALUES; value++) {
            tally.open[seat][value] = NONE;
        }
    }
    for (int number = 1; number <= analysis->numTurns; number++) {
        const TurnReview *review = &analysis->turns[number];
        if (bitsHave(seats, review->turn.seat) && turnWasMistake(review)) {
            tallyTurn(&tally, number);
        }
        if (review->turn.matched) {
            closePair(&tally, number);
        }
    }
    if (tally.mistakes.count > 0) {
        qsort(tally.mistakes.list, (size_t)tally.mistakes.count,
              sizeof(Mistake), compareMistakes);
    }
    return tally.mistakes;
}

void mistakesFree(Mistakes *mistakes)
{
    free(mistakes->list);
}

int pairsForgottenBy(const Analysis *analysis, int seat)
{
    Mistakes mistakes = mistakesOf(analysis, bit(seat));
    int count = 0;
    for (int i = 0; i < mistakes.count; i++) {
        count += mistakes.list[i].times > 0;
    }
    mistakesFree(&mistakes);
    return count;
}
