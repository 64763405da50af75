// The best pick for what is known. Every opponent, and the hint, plays by it.
#ifndef MEMORY_STRATEGY_H
#define MEMORY_STRATEGY_H

#include "memory/computer/knowledge.h"
#include "memory/computer/solver.h"

typedef enum {
    START_PAIR,  // a card of a seen pair
    START_NEW,   // an unseen first card
    FINISH_PAIR, // the first card's seen mate
    FINISH_NEW,  // an unseen second card
    FINISH_SAFE, // a seen card that does not match, which gives nothing away
    FINISH_SACRIFICE // the same, although the mate has been seen
} Reason;

typedef struct {
    int place;
    Reason reason;
} Advice;

// `forgotten` is the seen places to treat as unseen. Only a player who has none
// may pass, by turning a seen card; that depends on their lead in pairs.
Advice strategyAdvise(const Knowledge *knowledge, Bits forgotten, bool mayPass,
                      int lead, Rng *rng);

#endif
