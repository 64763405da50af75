// Imagines the other player's hand.
#ifndef NEUCHRE_SAMPLER_H
#define NEUCHRE_SAMPLER_H

#include "neuchre/round.h"

// Returns cards that the other player could be holding now, given all that has
// been seen. Hands that also fit that player's calls come up more often.
Bits sampleOtherHand(const Observation *seen, Rng *rng);

#endif
