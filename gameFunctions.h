// The rules of Memory. A row is '0' to '3', and a column is 'a' to 'm'.
#ifndef GAMEFUNCTIONS_H
#define GAMEFUNCTIONS_H

#include "card_LList.h"
#include "gameObjects.h"

// Appends the card to the player's pile, counts it, and marks it as won.
void addCardToPlayer(Player *thePlayer, Card *theCard);

// Whether the pick names a card still on the board. If not, prints why.
bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col);

// Whether the picks name two cards of one value. It awards nothing.
// The same card twice is no match, and prints an error.
bool checkForMatch(Deck *theDeck, Player *thePlayer, char r1, char c1, char r2,
                   char c2);

// Whether every card has been won.
bool checkForWinner(const Deck *theDeck);

#endif
