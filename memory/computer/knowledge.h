// What someone watching the table knows. It is told of each card as that is
// turned, and has no way to the deck.
#ifndef MEMORY_KNOWLEDGE_H
#define MEMORY_KNOWLEDGE_H

#include "common/base/bits.h"
#include "memory/places.h"

typedef struct {
    Bits unseen;                     // places in play whose card is not known
    Bits seen;                       // the other places in play
    Bits of[NUM_OF_VALUES];          // the seen places, by value
    int left[NUM_OF_VALUES];         // cards in play, by value: 4, 2 or 0
    int value[NUM_OF_CARDS_IN_DECK]; // of each seen place
    Bits paired; // the values of which two or more cards are seen
    int first;   // the turn's first card, or NO_PLACE
    int second;
    bool firstWasUnseen;
} Knowledge;

void knowledgeStart(Knowledge *knowledge, int ranks);

void knowledgeSee(Knowledge *knowledge, int place, int value);

// Takes the two turned cards out of play if they matched.
void knowledgeEndTurn(Knowledge *knowledge, bool matched);

// Makes a seen place unseen.
void knowledgeForget(Knowledge *knowledge, int place);

// The seen cards of some value that has two or more; empty if none has.
Bits knowledgePair(const Knowledge *knowledge);

// The seen cards that match the first card, which must have been turned.
Bits knowledgeMates(const Knowledge *knowledge);

#endif
