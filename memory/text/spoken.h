// The text game for screen readers: short sentences, with no grid or symbols.
#ifndef MEMORY_SPOKEN_H
#define MEMORY_SPOKEN_H

#include "common/app/game_type.h"

View spokenView(Session *session, Console *console);

#endif
