// What the text game and the spoken game both print.
#ifndef MEMORY_TEXT_BOARD_H
#define MEMORY_TEXT_BOARD_H

#include "common/app/game_type.h"
#include "gameObjects.h"

// Whether a card goes by its words or its picture's name.
bool textNamesCards(const Options *options);

// Prints its value and suit, or that name.
void textPrintCard(const Options *options, const Card *card);

// printDeck, for any board and any cards.
void textPrintBoard(const Session *session, bool faceUp);

// Lists the pairs of a finished word game, after an empty line. It prints
// nothing for any other game.
void textPrintPairs(const Session *session);

// Says who has won a finished game of two or more, or that it is a tie.
void textPrintWinner(const Session *session);

#endif
