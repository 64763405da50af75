// The thirteen pictures, one for each value.
#ifndef MEMORY_PICTURES_H
#define MEMORY_PICTURES_H

#include "common/terminal/sprite.h"
#include "defs.h"

typedef struct {
    // What stands for it where it cannot be drawn. Each is one column wide.
    const char *symbol;
    const char *ascii;
    Colour ink;

    const char *sheet; // in the letters of sprite.h
} Picture;

extern const Picture PICTURES[NUM_OF_VALUES];

// The finest drawing of it that fits so many pixels; or else the smallest.
Sprite pictureSprite(const Picture *picture, Size room);

#endif
