// The text game. Between people it keeps to main.c's words exactly. With a
// computer, or solo, it adds what is needed to follow the game.
#ifndef MEMORY_TEXT_VIEW_H
#define MEMORY_TEXT_VIEW_H

#include "common/app/game_type.h"

View textView(Session *session, Console *console);

#endif
