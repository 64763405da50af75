// The cards and the board, as the text game prints them.
#ifndef MEMORY_TEXT_BOARD_H
#define MEMORY_TEXT_BOARD_H

#include "common/app/game_type.h"
#include "gameObjects.h"

// Prints its value and suit, or its words.
void textPrintCard(const Options *options, const Card *card);

// printDeck, for any board and any cards.
void textPrintBoard(const Session *session, bool faceUp);

// Lists the pairs of a finished word game, after an empty line. It prints
// nothing for any other game.
void textPrintPairs(const Session *session);

#endif
