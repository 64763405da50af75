// The files of this folder stand in for the functions in which a student has a
// fault. A student never sees them. They are compiled as one file.
#include "card_LList.h"

static void *newBlock(size_t size)
{
    void *block = calloc(1, size);
    if (block == NULL) {
        exit(0);
    }
    return block;
}

// The node before the new one is NULL for the front.
static void linkAfter(Card_LList *list, Card_Node *before, Card *card)
{
    Card_Node **link = before == NULL ? &list->head : &before->next;
    Card_Node *added = newBlock(sizeof *added);
    *added = (Card_Node){.card = card, .next = *link};
    *link = added;
    if (added->next == NULL) {
        list->tail = added;
    }
}

static Card *unlinkAfter(Card_LList *list, Card_Node *before)
{
    Card_Node **link = before == NULL ? &list->head : &before->next;
    if (*link == NULL) {
        return NULL;
    }
    const Card_Node gone = **link;
    free(*link);
    *link = gone.next;
    if (gone.next == NULL) {
        list->tail = before;
    }
    return gone.card;
}

Card_LList *createCard_LList(void)
{
    return newBlock(sizeof(Card_LList));
}

void clearCard_LList(Card_LList *theList)
{
    while (theList->head != NULL) {
        unlinkAfter(theList, NULL);
    }
}

bool isEmptyCard_LList(Card_LList *theList)
{
    return theList->head == NULL;
}

void insertFrontCard_LList(Card_LList *theList, Card *theCard)
{
    linkAfter(theList, NULL, theCard);
}

void insertEndCard_LList(Card_LList *theList, Card *theCard)
{
    linkAfter(theList, theList->head == NULL ? NULL : theList->tail, theCard);
}

Card *removeFrontCard_LList(Card_LList *theList)
{
    return unlinkAfter(theList, NULL);
}

Card *removeEndCard_LList(Card_LList *theList)
{
    Card_Node *before = NULL;
    for (Card_Node *n = theList->head; n != theList->tail; n = n->next) {
        before = n;
    }
    return unlinkAfter(theList, before);
}
