#include "memory/review/review_private.h"

#include "common/base/alloc.h"

// The share of a chance that a slip must cost, to be blamed for losing it all.
#define GOOD_SHARE (1.0 / 3)

// The review is of the people, or of everyone if only computers played.
static bool isUnderReview(const Analysis *analysis, int seat)
{
    return isHuman(analysis->options, seat) ||
           numPeople(analysis->options) == 0;
}

// A turn lost the game if the loser had a fair chance before it, threw a good
// share of that away, and never had any chance again. Returns 0 if none did.
static int findLosingTurn(const Analysis *analysis)
{
    int winner = resultWinner(&analysis->result);
    if (!analysis->hasChances || winner == TIED) {
        return 0;
    }
    int number = analysis->numTurns;
    while (number > 1 &&
           chanceFor(analysis, 1 - winner, number - 1) < ROUNDING) {
        number--;
    }
    const TurnReview *review = &analysis->turns[number];
    double before = chanceFor(analysis, 1 - winner, number - 1);
    bool lostIt = review->turn.seat != winner && before >= FAIR_CHANCE &&
                  review->cost >= GOOD_SHARE * before;
    return lostIt ? number : 0;
}

// Above zero if the first weighs more, and zero if they weigh the same.
static int compareHarm(const Mistake *a, const Mistake *b)
{
    if (a->lostGame != b->lostGame) {
        return a->lostGame - b->lostGame;
    }
    return (a->cost > b->cost + ROUNDING) - (b->cost > a->cost + ROUNDING);
}

// Adds a turn's mistake for each pair that it passed over. `earlier` has this
// player's last miss of each value, which a miss of the same pair joins.
static void addMisses(Analysis *analysis, Mistake whole, Mistake *earlier[])
{
    const TurnReview *review = &analysis->turns[whole.turn];
    Bits pairs[NUM_OF_VALUES] = {0};
    Bits rest = review->turn.matched ? review->missedPair : review->forgotten;
    for (; rest != 0; rest = bitsRest(rest)) {
        pairs[analysisValueAt(analysis, bitsFirst(rest))] |= bitsLowest(rest);
    }
    for (int value = 0; value < NUM_OF_VALUES; value++) {
        if (pairs[value] == 0) {
            continue;
        }
        // If several pairs were passed over, the cost goes to one of them.
        Mistake miss = {whole.seat, whole.turn, pairs[value],
                        .isListed = whole.isListed};
        miss = miss.pair == whole.pair ? whole : miss;
        if (earlier[value] == NULL) {
            earlier[value] = &analysis->mistakes[analysis->numMistakes++];
            *earlier[value] = miss;
        } else if (compareHarm(&miss, earlier[value]) > 0) {
            miss.times = earlier[value]->times;
            *earlier[value] = miss;
        }
        earlier[value]->times += !review->turn.matched;
    }
}

static int compareMistakes(const void *first, const void *second)
{
    const Mistake *a = first;
    const Mistake *b = second;
    int order = b->isListed - a->isListed;
    order = order != 0 ? order : compareHarm(b, a);
    order = order != 0 ? order : b->times - a->times;
    order = order != 0 ? order : a->turn - b->turn;
    return order != 0 ? order : (a->pair > b->pair) - (a->pair < b->pair);
}

void mistakesFind(Analysis *analysis)
{
    // There is room for a poor choice on each turn, and for each player to miss
    // every pair.
    int most = analysis->numTurns + MAX_SEATS * NUM_OF_CARDS_IN_DECK / 2;
    analysis->mistakes = allocate((size_t)most * sizeof(Mistake));
    Mistake *earlier[MAX_SEATS][NUM_OF_VALUES] = {{NULL}};
    int losingTurn = findLosingTurn(analysis);
    for (int number = 1; number <= analysis->numTurns; number++) {
        const TurnReview *review = &analysis->turns[number];
        const Turn *turn = &review->turn;
        Mistake whole = {turn->seat,
                         number,
                         review->missedPair,
                         review->cost >= NOTICEABLE ? review->cost : 0,
                         number == losingTurn,
                         .isListed = isUnderReview(analysis, turn->seat)};
        if (turnWasMistake(review) && whole.pair == 0) {
            analysis->mistakes[analysis->numMistakes++] = whole;
        } else if (turnWasMistake(review)) {
            addMisses(analysis, whole, earlier[turn->seat]);
        }
        // Once a pair is won, a miss of its value is of the other two cards.
        for (int seat = 0; seat < MAX_SEATS && turn->matched; seat++) {
            Mistake **miss = &earlier[seat][valueOf(&turn->cards[0])];
            if (*miss != NULL) {
                (*miss)->takenOn = number;
                *miss = NULL;
            }
        }
    }
    for (int i = 0; i < analysis->numMistakes; i++) {
        analysis->numListed += analysis->mistakes[i].isListed;
    }
    qsort(analysis->mistakes, (size_t)analysis->numMistakes, sizeof(Mistake),
          compareMistakes);
}

int nextForgotten(const Analysis *analysis, int number)
{
    while (++number <= analysis->numTurns) {
        const TurnReview *review = &analysis->turns[number];
        if (turnForgot(review) && isUnderReview(analysis, review->turn.seat)) {
            return number;
        }
    }
    return 0;
}
