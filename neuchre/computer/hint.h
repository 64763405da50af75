// Advice for a person: expert's move, and a reason for it.
#ifndef NEUCHRE_HINT_H
#define NEUCHRE_HINT_H

#include "neuchre/round.h"

// Words the advice, and returns its move. It uses only what the player knows.
Move hintFor(const Observation *seen, Rng rng, char sentence[SENTENCE_SIZE]);

#endif
