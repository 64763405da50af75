#include "memory/review/review_private.h"

#include "common/base/alloc.h"

// A mistake lost the game if the player had a fair chance, the mistake threw
// away a good share of it, and it never came back, nor reached even.
#define FAIR_CHANCE 0.25
#define GOOD_SHARE (1.0 / 3)
#define EVEN_CHANCE 0.5

enum { NONE = -1 };

typedef struct {
    const Analysis *analysis;
    Mistakes mistakes;
    int losingTurn; // or 0
    // Where the list has each seat's miss of a pair that is still on the board.
    int open[MAX_SEATS][NUM_OF_VALUES];
} Tally;

static double chanceFor(const Analysis *analysis, int seat, int number)
{
    double chance = analysis->turns[number].chance;
    return seat == 0 ? chance : 1 - chance;
}

// The costliest turn that lost the game for this seat, or 0 if none did.
static int findLosingTurn(const Analysis *analysis, int seat)
{
    int found = 0;
    double bestSince = 0;
    for (int number = analysis->numTurns; number > 0; number--) {
        const TurnReview *review = &analysis->turns[number];
        double before = chanceFor(analysis, seat, number - 1);
        double after = chanceFor(analysis, seat, number);
        bestSince = after > bestSince ? after : bestSince;
        if (review->turn.seat == seat && before >= FAIR_CHANCE &&
            review->cost >= GOOD_SHARE * before &&
            bestSince < before - ROUNDING &&
            bestSince < EVEN_CHANCE - ROUNDING &&
            review->cost >= analysis->turns[found].cost) {
            found = number;
        }
    }
    return found;
}

// Above zero if the first weighs more, and zero if they weigh the same.
static int compareHarm(const Mistake *a, const Mistake *b)
{
    if (a->lostGame != b->lostGame) {
        return a->lostGame - b->lostGame;
    }
    return (a->cost > b->cost + ROUNDING) - (b->cost > a->cost + ROUNDING);
}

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
    Mistake whole = {.seat = seat,
                     .turn = number,
                     .pair = review->missedPair,
                     .cost = review->cost >= NOTICEABLE ? review->cost : 0,
                     .lostGame = number == tally->losingTurn};
    if (review->missedPair == 0) {
        addMistake(&tally->mistakes, whole);
    }
    for (int value = 0; value < NUM_OF_VALUES; value++) {
        Bits pair = pairOfValue(tally->analysis, review, value);
        if (pair == 0) {
            continue;
        }
        // If several pairs were passed over, the cost goes to one of them.
        Mistake miss =
            pair == whole.pair ? whole : (Mistake){seat, number, .pair = pair};
        int *open = &tally->open[seat][value];
        if (*open == NONE) {
            *open = addMistake(&tally->mistakes, miss);
        }
        Mistake *mistake = &tally->mistakes.list[*open];
        if (compareHarm(&miss, mistake) > 0) {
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
    if (compareHarm(a, b) != 0) {
        return compareHarm(b, a);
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
    int winner = resultWinner(&analysis->result);
    if (analysisHasChances(analysis) && winner != TIED) {
        tally.losingTurn = findLosingTurn(analysis, 1 - winner);
    }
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
