// The cards, the deck and the players, for you to write in gameObjects.c.
#ifndef GRADER_GAMEOBJECTS_H
#define GRADER_GAMEOBJECTS_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "card_LList.h"

#define NUM_OF_CARDS_IN_DECK 52

typedef enum { Spades, Hearts, Clubs, Diamonds } Suit;

struct Card {
    Suit suit;
    // One of the characters A 2 3 4 5 6 7 8 9 T J Q K. Once the card is won, it
    // is the character '0', which is not the number 0.
    char value;
};

// The cards lie on the board in this order, in 4 rows of 13. The rows are
// called 0 to 3, and the columns a to m.
typedef struct {
    char *brand;
    Card cards[NUM_OF_CARDS_IN_DECK];
} Deck;

typedef struct {
    char *name;
    int cardsWon;
    Card_LList winPile; // the cards that this player has won
} Player;

// Sets the brand, and fills in the cards: suit by suit in the order of Suit,
// each from 'A' to 'K'. You may keep the brand's pointer or copy its text.
void initializeDeck(Deck *theDeck, char *brandName);

// Shuffles in just this way, so that everyone gets the same deal. For each i
// from 0 to 50, card i changes places with card
//     i + rand() / (RAND_MAX / (52 - i) + 1)
// It never calls srand: main does that.
// The course credits this to John Leehey, in Stack Overflow question 6127503.
void shuffleDeck(Deck *theDeck);

// Prints the board, with the columns' letters and the rows' numbers. If faceUp
// is true, each card shows its value and its suit. If not, each shows a back,
// such as ??. A card that is won is blank, and the others keep their places.
// The back, the suits' symbols and the spacing are up to you. It does not print
// the brand.
void printDeck(const Deck *theDeck, bool faceUp);

// Sets the name, a count of 0 and an empty winPile. You may keep the name's
// pointer or copy its text.
void initializePlayer(Player *thePlayer, char *name);

// Empties the player's winPile, and frees its nodes. It may also set cardsWon
// to 0.
void clearPlayer(Player *thePlayer);

#endif
