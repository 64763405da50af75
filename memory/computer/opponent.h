// The computer's levels. Each picks from what has been shown, and nothing else.
#ifndef MEMORY_OPPONENT_H
#define MEMORY_OPPONENT_H

#include "common/input/options.h"
#include "memory/computer/strategy.h"

typedef struct {
    int span; // for how many picks, give or take one, it knows a card; 0 is all
    int slipPercent; // how often it reaches for a card and takes a neighbour
    bool mayPass;    // by turning a seen card, when the solver says so
} Skill;

// A person, and then the levels from the weakest. Their details are Skills.
extern const Choice LEVELS[];

// Par is recall's, and hints are master's.
extern const Skill RECALL, MASTER;

// The pick depends on the arguments alone, so a resumed game goes on as it
// would have. The lead is in pairs; the stream is the player's own.
Advice opponentChoose(const Skill *skill, const Knowledge *shown, int lead,
                      Rng stream);

#endif
