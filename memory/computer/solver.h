// Exact minimax for two players who forget nothing, and who start each turn by
// taking any seen pair. docs/opponents.md derives the recurrence.
#ifndef MEMORY_SOLVER_H
#define MEMORY_SOLVER_H

#include <stdbool.h>

// A value in play is of one of four kinds: by how many of its cards are left,
// and whether one of them has been seen. A seen kind follows its unseen one.
typedef enum { FOUR_UNSEEN, FOUR_SEEN, TWO_UNSEEN, TWO_SEEN, NUM_KINDS } Kind;

typedef struct {
    int count[NUM_KINDS]; // 13 at most in all
    int lead;             // in pairs, of the player to move
} Position;

// The chance that the player to move wins. A tie counts half. It works out only
// the positions that it is asked about, and remembers them.
double solverChance(Position position);

// The first card is up, and its mate has not been seen. Is it better to turn a
// seen card than an unseen one? The position counts the first card as seen,
// and leaves out the `lying` seen pairs, which go to whoever moves next.
bool solverPrefersPass(Position position, Kind first, int lying);

// The same question when the first card's mate has been seen. Their pair is one
// of those lying, and turning some other seen card gives them all away.
bool solverPrefersSacrifice(Position position, int lying);

#endif
