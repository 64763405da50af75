// The thirteen pictures.
#ifndef MEMORY_PICTURES_H
#define MEMORY_PICTURES_H

#include "common/terminal/sprite.h"
#include "defs.h"

enum { MAX_SPELLINGS = 2 };

typedef struct {
    // Other ways to write its name, for a card that is too narrow for it.
    const char *spellings[MAX_SPELLINGS];
    const char *sheet; // in the letters of sprite.h
} Picture;

extern const Picture PICTURES[NUM_OF_VALUES];

// The finest drawing of it that fits so many pixels; or else the smallest.
Sprite pictureSprite(const Picture *picture, Size room);

#endif
