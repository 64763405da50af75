// What a card shows, and what it is called. The rules know only its value.
#ifndef MEMORY_FACES_H
#define MEMORY_FACES_H

#include "memory/options.h"

typedef struct {
    Faces kind;
    int picture; // which of the 13, if it shows a picture
    int side;    // 0 or 1: which side of the list, if it shows words

    // "7", "queen", "cat", or the card's own words. It lasts as long as the
    // options do.
    const char *name;
} CardFace;

Faces facesOf(const Options *options);

// The rules, in words that fit these faces.
const char *rulesOf(const Options *options);

// The card must not be won, since that loses its value.
CardFace cardFace(const Options *options, const Card *card);

// After a miss in a word game, adds a sentence that says what each of the two
// cards goes with. For any other turn, it returns false.
bool facesTellPartners(const Options *options, const Turn *turn, StrBuf *out);

#endif
