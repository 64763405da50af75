// What someone watching the table knows. It is told of each card as that is
// turned, and has no way to the deck.
#ifndef MEMORY_KNOWLEDGE_H
#define MEMORY_KNOWLEDGE_H

#include "common/base/bits.h"
#include "memory/computer/solver.h"
#include "memory/places.h"

enum { RECENT_PICKS = 64 };

typedef struct {
    Bits unseen;                     // places in play whose card is not known
    Bits seen;                       // the other places in play
    Bits of[NUM_OF_VALUES];          // the seen places, by value
    int value[NUM_OF_CARDS_IN_DECK]; // of each seen place
    Bits paired; // the values of which two or more cards are seen

    // The table as the solver counts it. Seen pairs are taken to be gone, and
    // are counted as `lying` instead; a value with no other card is NUM_KINDS.
    Kind kind[NUM_OF_VALUES];
    int count[NUM_KINDS + 1];
    int lying;

    int first; // the turn's first card, or NO_PLACE
    bool firstWasUnseen;
    int picks;                          // how many have been made
    unsigned char recent[RECENT_PICKS]; // their places, in a ring
} Knowledge;

// There are as many values as columns, with four cards each, or twice as many,
// with two cards each.
void knowledgeStart(Knowledge *knowledge, int columns, int values);

// Takes in a turned card. A second card ends the turn, and if the two match
// they leave play.
void knowledgeSee(Knowledge *knowledge, int place, int value);

// The places of the last few picks: RECENT_PICKS at most.
Bits knowledgeRecent(const Knowledge *knowledge, int picks);

// The seen cards that match the first card, which must have been turned.
static inline Bits knowledgeMates(const Knowledge *knowledge)
{
    return knowledge->of[knowledge->value[knowledge->first]] &
           ~bit(knowledge->first);
}

#endif
