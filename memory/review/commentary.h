// The analysis in sentences, for the text and for the screen. There are no
// symbols in them, so that they can be read aloud.
#ifndef MEMORY_COMMENTARY_H
#define MEMORY_COMMENTARY_H

#include "memory/options.h"
#include "memory/review/analysis.h"

// Whose costliest turns matter: a person's, against a computer; or else NOBODY.
int seatUnderReview(const Options *options);

// A seat's name, for the middle of a sentence.
const char *nameInSentence(const Options *options, int seat);

// A chance as a percentage, fit to print: never a rounding error below zero.
double pointsOf(double chance);

// Adds who turned what, what was better, and the cost and the luck. The
// line break, which may be empty, goes round what was better.
void commentOnTurn(const Options *options, const TurnReview *review,
                   const char *lineBreak, StrBuf *out);

// Adds a line for each player: memory, strategy and luck, or turns over par.
void commentOnGame(const Options *options, const Analysis *analysis,
                   StrBuf *out);

// Adds lines that list the costliest turns, and the forgotten pairs.
void commentOnMistakes(const Options *options, const Analysis *analysis,
                       StrBuf *out);

#endif
