#include "memory/computer/opponent.h"

const char *const LEVEL_NAMES[] = {"human",  "easy",   "medium", "hard",
                                   "recall", "master", NULL};

// A level with no span forgets nothing.
static const struct {
    int span;        // for how many picks, give or take one, it knows a card
    int slipPercent; // how often it reaches for a card and takes a neighbour
} FAILINGS[NUM_LEVELS] = {
    [EASY] = {5, 25}, [MEDIUM] = {12, 12}, [HARD] = {30, 4}};

void opponentStart(Opponent *opponent, Level level, int ranks, Rng rng)
{
    opponent->level = level;
    opponent->rng = rng;
    opponent->picks = 0;
    opponent->faded = 0;
    knowledgeStart(&opponent->knowledge, ranks);
}

void opponentSee(Opponent *opponent, int place, int value)
{
    opponent->recent[(size_t)opponent->picks % RECENT_PICKS] = place;
    opponent->seenAt[place] = opponent->picks++;
    knowledgeSee(&opponent->knowledge, place, value);
}

void opponentEndTurn(Opponent *opponent, bool matched)
{
    knowledgeEndTurn(&opponent->knowledge, matched);
    int span = FAILINGS[opponent->level].span;
    if (span == 0) {
        return;
    }
    int oldestKept = opponent->picks - (span - 1 + rngBelow(&opponent->rng, 3));
    for (; opponent->faded < oldestKept; opponent->faded++) {
        int place = opponent->recent[(size_t)opponent->faded % RECENT_PICKS];
        bool seenSince = opponent->seenAt[place] != opponent->faded;
        if (!seenSince && bitsHave(opponent->knowledge.seen, place)) {
            knowledgeForget(&opponent->knowledge, place);
        }
    }
}

static Bits neighboursOf(int place)
{
    int col = place % NUM_OF_COLUMNS;
    Bits here = bit(place);
    return here << NUM_OF_COLUMNS | here >> NUM_OF_COLUMNS |
           (col > 0 ? here >> 1 : 0) |
           (col < NUM_OF_COLUMNS - 1 ? here << 1 : 0);
}

Advice opponentChoose(const Opponent *opponent, Solver *solver, int lead)
{
    const Knowledge *knowledge = &opponent->knowledge;
    Rng rng = {opponent->rng.state +
               (uint64_t)opponent->picks}; // a fresh stream
    Advice advice = strategyAdvise(
        knowledge, opponent->level == MASTER ? solver : NULL, lead, &rng);

    // A slip lands on an unknown card, never on one known not to match.
    if (advice.reason == START_PAIR || advice.reason == FINISH_PAIR) {
        Bits nearby = neighboursOf(advice.place) & knowledge->unseen;
        if (nearby != 0 &&
            rngBelow(&rng, 100) < FAILINGS[opponent->level].slipPercent) {
            advice.place = bitsRandom(nearby, &rng);
        }
    }
    return advice;
}
