// Advice for a person, with its reason.
#ifndef MEMORY_HINT_H
#define MEMORY_HINT_H

#include "memory/computer/opponent.h"

enum { HINT_SIZE = 128 };

// Words the pick that this skill would make, and returns its place.
int hintWrite(const Skill *skill, const Knowledge *shown, int lead,
              unsigned seed, char sentence[HINT_SIZE]);

#endif
