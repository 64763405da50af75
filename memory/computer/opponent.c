#include "memory/computer/computer.h"

const Skill RECALL = {.mayPass = false};
const Skill MASTER = {.mayPass = true};

// clang-format off
const Choice LEVELS[] = {
    {.name = "human"},
    {"gentle", "Tries, and mostly forgets. A small child can beat it.",
     &(const Skill){.span = 1, .slipPercent = 60}},
    {"easy", "Keeps about five cards in mind: a match for a careful player.",
     &(const Skill){.span = 5, .slipPercent = 25}},
    {"medium", "Keeps about twelve cards in mind.",
     &(const Skill){.span = 12, .slipPercent = 12}},
    {"hard", "Forgets only the oldest cards.",
     &(const Skill){.span = 30, .slipPercent = 4}},
    {"recall", "Forgets nothing.", &RECALL},
    {"master",
     "Forgets nothing, and knows when to give nothing away. It is not perfect.",
     &MASTER},
    {0}};
// clang-format on

static Bits neighboursOf(int place)
{
    int col = place % NUM_OF_COLUMNS;
    Bits here = bit(place);
    return here << NUM_OF_COLUMNS | here >> NUM_OF_COLUMNS |
           (col > 0 ? here >> 1 : 0) |
           (col < NUM_OF_COLUMNS - 1 ? here << 1 : 0);
}

Advice opponentChoose(const Skill *skill, const Knowledge *shown, int lead,
                      Rng stream)
{
    Bits forgotten = 0;
    if (skill->span > 0) {
        // Each turn has a draw, for how far back it remembers.
        rngSkip(&stream, shown->picks / PICKS_PER_TURN - 1);
        int span = skill->span - 1 + rngBelow(&stream, 3);
        bool midTurn = shown->first != NO_PLACE;
        forgotten = shown->seen & ~knowledgeRecent(shown, span + midTurn);
    }
    Rng rng = {stream.state + (uint64_t)shown->picks}; // fresh for each pick
    Advice advice =
        strategyAdvise(shown, forgotten, skill->mayPass, lead, &rng);

    // A slip lands on an unknown card, never on one known not to match.
    if (skill->slipPercent > 0 &&
        (advice.reason == START_PAIR || advice.reason == FINISH_PAIR)) {
        Bits nearby = neighboursOf(advice.place) & (shown->unseen | forgotten);
        if (nearby != 0 && rngBelow(&rng, 100) < skill->slipPercent) {
            advice.place = bitsRandom(nearby, &rng);
        }
    }
    return advice;
}
