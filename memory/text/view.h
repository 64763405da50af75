// The text game. Between two people it is the course's transcript exactly.
// With a computer, or solo, it adds what is needed to follow the game.
#ifndef MEMORY_TEXT_VIEW_H
#define MEMORY_TEXT_VIEW_H

#include "common/input/words.h"
#include "memory/match.h"

enum { EXAMPLE_SIZE = 80 };

typedef struct {
    Match *match;
    Narrator *narrate;
    Words pending; // the picks left on the last line
    char example[EXAMPLE_SIZE];
} TextView;

// Starts a game, on a view that has its match and its narrator.
void textViewStart(TextView *view, const Game *game);

void textViewTell(TextView *view, const Game *game, Event event);

// Asks a person for a pick. Returns false to stop the game.
bool textViewPick(TextView *view, const Game *game, Pick *pick);

#endif
