// Says what a turn did and what was wrong with it, with the cards by name.
// There are no symbols in these sentences, so that they can be read aloud.
#ifndef MEMORY_REASONS_H
#define MEMORY_REASONS_H

#include "memory/options.h"
#include "memory/review/mistakes.h"

typedef enum { STARTING, MID_SENTENCE } WordPlace;

// A seat's name; "You" or "you" for the only person, if they have none.
const char *subjectName(const Options *options, int seat, WordPlace place);

// What goes before an item of a list such as "4, 7 and 9": a space at least.
const char *listJoint(int index, int count);

// Adds `before`, and a place such as "1 a".
void sayPlace(StrBuf *out, const char *before, int place);

// Adds "You turned the 7 at 1 a and the queen at 0 c."
void sayPicks(const Options *options, const Analysis *analysis, int number,
              StrBuf *out);

// Adds a clause such as "you had seen the other 7, at 1 b".
void sayWhy(const Options *options, const Analysis *analysis,
            const Mistake *mistake, WordPlace place, StrBuf *out);

// Adds the same as a sentence, for a turn that was a mistake. It names that
// pair, if the turn passed over any, and counts the others.
void sayWhyTurn(const Options *options, const Analysis *analysis, int number,
                Bits pair, StrBuf *out);

// Adds "Turn 25: you had seen the other 7, at 1 b (missed on 3 turns)."
void sayMistake(const Options *options, const Analysis *analysis,
                const Mistake *mistake, StrBuf *out);

#endif
