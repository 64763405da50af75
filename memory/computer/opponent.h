// The computer's levels. An opponent is told what the table shows, and picks
// from that alone.
#ifndef MEMORY_OPPONENT_H
#define MEMORY_OPPONENT_H

#include "memory/computer/strategy.h"

typedef enum { HUMAN, EASY, MEDIUM, HARD, RECALL, MASTER, NUM_LEVELS } Level;

// By level, and then NULL.
extern const char *const LEVEL_NAMES[];

enum { RECENT_PICKS = 64 }; // more than any level that forgets keeps in mind

typedef struct {
    Level level;
    Knowledge knowledge;
    Rng rng;
    int picks;                // how many it has seen, which is its clock
    int faded;                // the picks before this one have left its mind
    int recent[RECENT_PICKS]; // the place of each pick, in a ring
    int seenAt[NUM_OF_CARDS_IN_DECK]; // the last pick of each place
} Opponent;

void opponentStart(Opponent *opponent, Level level, int ranks, Rng rng);
void opponentSee(Opponent *opponent, int place, int value);
void opponentEndTurn(Opponent *opponent, bool matched);

// Choosing changes nothing, so a game replayed from a save goes on as it would
// have. Without a solver, master plays as recall, which suits a solo game.
Advice opponentChoose(const Opponent *opponent, Solver *solver, int lead);

#endif
