// A singly linked list of cards. It owns its nodes, never the cards.
#ifndef CARD_LLIST_H
#define CARD_LLIST_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct Card Card; // defined in gameObjects.h

typedef struct Node {
    Card *card;
    struct Node *next;
} Card_Node;

// In an empty list both pointers are NULL.
typedef struct {
    Card_Node *head;
    Card_Node *tail;
} Card_LList;

// Returns an empty list on the heap. The caller clears it, then frees it.
Card_LList *createCard_LList(void);

// Frees every node, and leaves the list empty and usable.
void clearCard_LList(Card_LList *theList);

bool isEmptyCard_LList(Card_LList *theList);

// Each stores the card's address, in constant time.
void insertFrontCard_LList(Card_LList *theList, Card *theCard);
void insertEndCard_LList(Card_LList *theList, Card *theCard);

// Each frees one node and returns its card, or NULL if the list is empty.
Card *removeFrontCard_LList(Card_LList *theList);
Card *removeEndCard_LList(Card_LList *theList);

#endif
