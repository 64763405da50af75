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

// With a solver this is master's pick, given its lead in pairs. With NULL it
// is recall's, which never passes by turning a seen card.
Advice strategyAdvise(const Knowledge *knowledge, Solver *solver, int lead,
                      Rng *rng);

#endif
