// Stands in for a grader's header: the course's interface and no more.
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
    char value;
};

typedef struct {
    char *brand;
    Card cards[NUM_OF_CARDS_IN_DECK];
} Deck;

typedef struct {
    char *name;
    int cardsWon;
    Card_LList winPile;
} Player;

void initializeDeck(Deck *, char *);
void shuffleDeck(Deck *);
void printDeck(const Deck *, bool);
void initializePlayer(Player *, char *);
void clearPlayer(Player *);

#endif
