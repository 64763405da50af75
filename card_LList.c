// A singly linked list, which holds the cards that a player has won.
// This is the model answer. Without this line, make test marks it as yours.
#include "card_LList.h"

#include <stdio.h>

// Returns a block from malloc, or ends the program if there is no memory left.
static void *allocate(size_t size)
{
    void *block = malloc(size);
    if (block == NULL) {
        fputs("memory: out of memory\n", stderr);
        exit(0); // the status that the course asks for
    }
    return block;
}

// Returns a new node that holds the card and comes before next.
static Card_Node *createNode(Card *card, Card_Node *next)
{
    Card_Node *node = allocate(sizeof *node);
    node->card = card;
    node->next = next;
    return node;
}

// Returns a new, empty list.
Card_LList *createCard_LList(void)
{
    Card_LList *list = allocate(sizeof *list);
    list->head = NULL;
    list->tail = NULL;
    return list;
}

// Frees every node, but neither the cards nor the list itself.
void clearCard_LList(Card_LList *theList)
{
    while (!isEmptyCard_LList(theList)) {
        removeFrontCard_LList(theList);
    }
}

// Whether the list has no cards.
bool isEmptyCard_LList(Card_LList *theList)
{
    return theList->head == NULL;
}

// Adds the card before the head. In an empty list it is the tail too.
void insertFrontCard_LList(Card_LList *theList, Card *theCard)
{
    theList->head = createNode(theCard, theList->head);
    if (theList->tail == NULL) {
        theList->tail = theList->head;
    }
}

// Adds the card after the tail. In an empty list it is the head too.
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

// Takes off the first card and returns it, or NULL if the list is empty.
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

// Takes off the last card and returns it, or NULL if the list is empty.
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
