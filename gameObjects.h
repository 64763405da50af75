// The things on the table: cards, the deck and the players.
#ifndef GAMEOBJECTS_H
#define GAMEOBJECTS_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "card_LList.h"

#define NUM_OF_CARDS_IN_DECK 52

typedef enum { Spades, Hearts, Clubs, Diamonds } Suit;

struct Card {
    Suit suit;
    char value; // 'A', '2' to '9', 'T', 'J', 'Q' or 'K'; '0' once it is won
};

// The cards lie on the board in this order, 13 to a row.
typedef struct {
    char *brand;
    Card cards[NUM_OF_CARDS_IN_DECK];
} Deck;

typedef struct {
    char *name;
    int cardsWon;
    Card_LList winPile;
} Player;

// Fills the deck suit by suit, ace to king. The name is kept, not copied.
void initializeDeck(Deck *theDeck, char *brandName);

// Shuffles with rand(), which the caller seeds.
void shuffleDeck(Deck *theDeck);

// Prints the board with its indexes, then an empty line. Won cards are blank.
void printDeck(const Deck *theDeck, bool faceUp);

// Sets up a player who has no cards. The name is kept, not copied.
void initializePlayer(Player *thePlayer, char *name);

// Empties the player's pile and resets the count.
void clearPlayer(Player *thePlayer);

#endif
