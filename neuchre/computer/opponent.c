#include "neuchre/computer/computer.h"

#include <stdlib.h>

#include "neuchre/hands.h"

typedef struct {
    Move (*move)(const Observation *seen, Rng *rng);
} Skill;

static Move randomMove(const Observation *seen, Rng *rng)
{
    if ((seen->legal & ALL_CARDS) == 0) {
        return bitsRandom(seen->legal, rng);
    }
    Move cards[MAX_HELD];
    srand(rngSeed(rng));
    listShuffled(seen->hand, trumpOf(&seen->round), cards);
    const Move *card = cards;
    while (!bitsHave(seen->legal, *card)) {
        card++;
    }
    return *card;
}

static Move moveAsSteady(const Observation *seen, Rng *rng)
{
    (void)rng;
    return steadyMove(seen);
}

static Move moveAsExpert(const Observation *seen, Rng *rng)
{
    Stakes stakes = stakesOf(seen);
    return expertChoose(seen, &stakes, rng).move;
}

// clang-format off
const Choice LEVELS[] = {
    {.name = "human"},
    {"random", "Plays any legal card.", &(const Skill){randomMove}},
    {"steady", "Plays by sound rules of thumb.", &(const Skill){moveAsSteady}},
    {"expert", "Imagines your hand many times, and solves each.",
     &(const Skill){moveAsExpert}},
    {0}};
// clang-format on

Move opponentMove(const Choice *level, const Observation *seen, Rng rng)
{
    const Skill *skill = level->detail;
    return bitsRest(seen->legal) == 0 ? bitsFirst(seen->legal)
                                      : skill->move(seen, &rng);
}
