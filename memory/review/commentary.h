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

// Adds `before`, and the turn's cost and luck as a person would say them. If
// both are too small to show, it adds nothing and returns false.
bool sayFigures(const TurnReview *review, const char *before, StrBuf *out);

// Adds a line for each player: memory, strategy and luck, or turns over par.
// This and the next are for one or two players.
void commentOnGame(const Options *options, const Analysis *analysis,
                   StrBuf *out);

// Adds lines that list the costliest turns, and the forgotten pairs.
void commentOnMistakes(const Options *options, const Analysis *analysis,
                       StrBuf *out);

#endif
