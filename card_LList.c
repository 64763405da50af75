#include "card_LList.h"

#include <stdio.h>

static void *allocate(size_t size)
{
    void *block = malloc(size);
    if (block == NULL) {
        fputs("memory: out of memory\n", stderr);
        exit(0); // the status that the course asks for
    }
    return block;
}

static Card_Node *createNode(Card *card, Card_Node *next)
{
    Card_Node *node = allocate(sizeof *node);
    node->card = card;
    node->next = next;
    return node;
}

Card_LList *createCard_LList(void)
{
    Card_LList *list = allocate(sizeof *list);
    list->head = NULL;
    list->tail = NULL;
    return list;
}

void clearCard_LList(Card_LList *theList)
{
    while (!isEmptyCard_LList(theList)) {
        removeFrontCard_LList(theList);
    }
}

bool isEmptyCard_LList(Card_LList *theList)
{
    return theList->head == NULL;
}

void insertFrontCard_LList(Card_LList *theList, Card *theCard)
{
    theList->head = createNode(theCard, theList->head);
    if (theList->tail == NULL) {
        theList->tail = theList->head;
    }
}

void insertEndCard_LList(Card_LList *theList, Card *theCard)
{
    Card_Node *node = createNode(theCard, NULL);
    if (isEmptyCard_LList(theList)) {
        theList->head = node;
    } else {
        theList->tail->next = node;
    }
    theList->tail = node;
}

Card *removeFrontCard_LList(Card_LList *theList)
{
    if (isEmptyCard_LList(theList)) {
        return NULL;
    }
    Card_Node *node = theList->head;
    Card *card = node->card;
    theList->head = node->next;
    if (theList->head == NULL) {
        theList->tail = NULL;
    }
    free(node);
    return card;
}

Card *removeEndCard_LList(Card_LList *theList)
{
    if (theList->head == theList->tail) { // no card, or only one
        return removeFrontCard_LList(theList);
    }
    // Nodes do not point back, so the new tail is found by walking.
    Card_Node *newTail = theList->head;
    while (newTail->next != theList->tail) {
        newTail = newTail->next;
    }
    Card *card = theList->tail->card;
    free(theList->tail);
    newTail->next = NULL;
    theList->tail = newTail;
    return card;
}
