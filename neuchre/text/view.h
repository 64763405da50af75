// NEUchre as lines of text.
#ifndef NEUCHRE_TEXT_VIEW_H
#define NEUCHRE_TEXT_VIEW_H

#include "neuchre/story.h"

// Asks for a round or a game, and sets the number of rounds. Returns false if
// no answer comes.
bool textViewAskLength(Session *session);

void textViewTell(Session *session, const Game *game, Event event);

// Asks a person for a legal move. Returns false to stop the game.
bool textViewMove(Session *session, const Game *game, Move *move);

#endif
