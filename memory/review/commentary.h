// The analysis in figures. Scripts read these lines, so their words stay as
// they are. There are no symbols in them, so that they can be read aloud.
#ifndef MEMORY_COMMENTARY_H
#define MEMORY_COMMENTARY_H

#include "memory/options.h"
#include "memory/review/analysis.h"

// A seat's name, for the middle of a sentence.
const char *nameInSentence(const Options *options, int seat);

// A chance as a percentage, fit to print: never a rounding error below zero.
double pointsOf(double chance);

// Adds who turned which places, what was better, and the cost and the luck.
void commentOnTurn(const Options *options, const TurnReview *review,
                   StrBuf *out);

// Adds only the cost and the luck, each after a space, unless it is too small.
void commentOnCost(const TurnReview *review, StrBuf *out);

// Adds a line for each player: memory, strategy and luck, or turns over par.
// This and the next are for one or two players.
void commentOnGame(const Options *options, const Analysis *analysis,
                   StrBuf *out);

// Adds lines that list the costliest turns, and the forgotten pairs.
void commentOnMistakes(const Options *options, const Analysis *analysis,
                       StrBuf *out);

#endif
