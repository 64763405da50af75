#include "memory/opponent.h"

const char *const LEVEL_NAMES[] = {"human",  "easy",   "medium", "hard",
                                   "recall", "master", NULL};

// A level with no span forgets nothing.
static const struct {
    int span;        // about how many cards it keeps in mind
    int slipPercent; // how often it reaches for a card and takes a neighbour
} FAILINGS[NUM_LEVELS] = {
    [EASY] = {3, 25}, [MEDIUM] = {6, 15}, [HARD] = {10, 5}};

void opponentStart(Opponent *opponent, Level level, int ranks, Rng rng)
{
    opponent->level = level;
    opponent->rng = rng;
    opponent->remembered = 0;
    knowledgeStart(&opponent->knowledge, ranks);
}

// Takes a place out of the order, if it is there.
static void unlist(Opponent *opponent, int place)
{
    int kept = 0;
    for (int i = 0; i < opponent->remembered; i++) {
        opponent->order[kept] = opponent->order[i];
        kept += opponent->order[i] != place;
    }
    opponent->remembered = kept;
}

void opponentSee(Opponent *opponent, int place, int value)
{
    if (FAILINGS[opponent->level].span > 0) {
        if (bitsHave(opponent->knowledge.seen, place)) {
            unlist(opponent, place); // seeing it again makes it the newest
        }
        opponent->order[opponent->remembered++] = place;
    }
    rngNext(&opponent->rng);
    knowledgeSee(&opponent->knowledge, place, value);
}

void opponentEndTurn(Opponent *opponent, bool matched)
{
    Knowledge *knowledge = &opponent->knowledge;
    if (matched) {
        unlist(opponent, knowledge->first);
        unlist(opponent, knowledge->second);
    }
    knowledgeEndTurn(knowledge, matched);

    // The oldest cards go, down to a limit that wavers about the span.
    int span = FAILINGS[opponent->level].span;
    int limit = span > 0 ? span - 1 + rngBelow(&opponent->rng, 3) : 0;
    while (opponent->remembered > limit) {
        knowledgeForget(knowledge, opponent->order[0]);
        unlist(opponent, opponent->order[0]);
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
    Rng rng = rngStream(opponent->rng.state, 0);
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
