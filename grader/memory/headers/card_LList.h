// This folder stands in for the headers that a grader supplies: the courses'
// interfaces and no more. The games themselves never use it.
#ifndef GRADER_CARD_LLIST_H
#define GRADER_CARD_LLIST_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct Card Card;

typedef struct Node {
    Card *card;
    struct Node *next;
} Card_Node;

typedef struct {
    Card_Node *head;
    Card_Node *tail;
} Card_LList;

Card_LList *createCard_LList(void);
void clearCard_LList(Card_LList *);
bool isEmptyCard_LList(Card_LList *);
void insertFrontCard_LList(Card_LList *, Card *);
void insertEndCard_LList(Card_LList *, Card *);
Card *removeFrontCard_LList(Card_LList *);
Card *removeEndCard_LList(Card_LList *);

#endif
