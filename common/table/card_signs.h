// The ranks and suits in pixels, for large cards.
#ifndef COMMON_CARD_SIGNS_H
#define COMMON_CARD_SIGNS_H

#include "common/terminal/sprite.h"

// A sign is square. The ranks come first, from the ace, and then the pips.
enum { SIGN_SIZE = 7, FIRST_PIP_SIGN = 13 };

Sprite cardSign(int sign);

#endif
