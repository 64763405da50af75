// A singly linked list of cards, for you to write in card_LList.c.
// The list owns its nodes, but never the cards: it only holds their addresses.
#ifndef GRADER_CARD_LLIST_H
#define GRADER_CARD_LLIST_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct Card Card; // gameObjects.h has its fields

typedef struct Node {
    Card *card;
    struct Node *next; // NULL in the last node
} Card_Node;

// Every function must leave both fields right. In an empty list both are NULL.
typedef struct {
    Card_Node *head; // the first node
    Card_Node *tail; // the last node
} Card_LList;

// Returns a new, empty list from malloc. If malloc fails, it calls exit(0).
Card_LList *createCard_LList(void);

// Frees every node, but not the cards or the list itself. The list is then
// empty, and can be used again.
void clearCard_LList(Card_LList *theList);

// Returns true if the list has no nodes.
bool isEmptyCard_LList(Card_LList *theList);

// Puts a new node before the first. It holds the card's address, not a copy.
// If malloc fails, it calls exit(0).
void insertFrontCard_LList(Card_LList *theList, Card *theCard);

// Puts a new node after the last. It holds the card's address, not a copy.
// If malloc fails, it calls exit(0).
void insertEndCard_LList(Card_LList *theList, Card *theCard);

// Takes out the first node, frees it, and returns its card. That node may be
// the only one. For an empty list, it is best to return NULL.
Card *removeFrontCard_LList(Card_LList *theList);

// Takes out the last node, frees it, and returns its card. That node may be
// the only one. For an empty list, it is best to return NULL.
Card *removeEndCard_LList(Card_LList *theList);

#endif
