// The rules of Memory, for you to write in gameFunctions.c.
// A pick is two characters: a digit for the row and a letter for the column.
#ifndef GRADER_GAMEFUNCTIONS_H
#define GRADER_GAMEFUNCTIONS_H

#include "card_LList.h"
#include "gameObjects.h"

// Puts the card in the player's winPile, at either end, and adds 1 to cardsWon.
// It sets the card's value to the character '0', which marks it as won.
void addCardToPlayer(Player *thePlayer, Card *theCard);

// Returns true if the row is '0' to '3', the column is 'a' to 'm', and the card
// there is not yet won. If not, it prints a message and returns false. It may
// be given any digit and any letter, and may take or refuse a capital.
bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col);

// Returns true if the two picks are cards of the same value, whatever their
// suits. For the same card twice, it prints a message and returns false.
// Both picks have passed checkPlayerInput. It changes nothing: main awards the
// cards.
bool checkForMatch(Deck *theDeck, Player *thePlayer, char r1, char c1, char r2,
                   char c2);

// Returns true if every card has been won, and false until then.
bool checkForWinner(const Deck *theDeck);

#endif
