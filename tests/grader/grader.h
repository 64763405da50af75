// Stands in for a grader's three headers: the course's interface and no more.
#ifndef GRADER_H
#define GRADER_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define NUM_OF_CARDS_IN_DECK 52

typedef struct Card Card;
typedef enum { Spades, Hearts, Clubs, Diamonds } Suit;
// clang-format off
struct Card { Suit suit; char value; };
typedef struct Node { Card *card; struct Node *next; } Card_Node;
typedef struct { Card_Node *head, *tail; } Card_LList;
typedef struct { char *brand; Card cards[NUM_OF_CARDS_IN_DECK]; } Deck;
typedef struct { char *name; int cardsWon; Card_LList winPile; } Player;
// clang-format on

Card_LList *createCard_LList(void);
void clearCard_LList(Card_LList *);
bool isEmptyCard_LList(Card_LList *);
void insertFrontCard_LList(Card_LList *, Card *);
void insertEndCard_LList(Card_LList *, Card *);
Card *removeFrontCard_LList(Card_LList *);
Card *removeEndCard_LList(Card_LList *);
void initializeDeck(Deck *, char *);
void shuffleDeck(Deck *);
void printDeck(const Deck *, bool);
void initializePlayer(Player *, char *);
void clearPlayer(Player *);
void addCardToPlayer(Player *, Card *);
bool checkPlayerInput(Deck *, Player *, char, char);
bool checkForMatch(Deck *, Player *, char, char, char, char);
bool checkForWinner(const Deck *);

#endif
