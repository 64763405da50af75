// A linked list of cards. card_LList.h says what each function must do.
#include <stdio.h>
#include <stdlib.h>

#include "card_LList.h"

Card_LList *createCard_LList(void)
{
    // TODO
    return NULL;
}

void clearCard_LList(Card_LList *theList)
{
    // TODO
}

bool isEmptyCard_LList(Card_LList *theList)
{
    // TODO
    return false;
}

void insertFrontCard_LList(Card_LList *theList, Card *theCard)
{
    // TODO
}

void insertEndCard_LList(Card_LList *theList, Card *theCard)
{
    // TODO
}

Card *removeFrontCard_LList(Card_LList *theList)
{
    // TODO
    return NULL;
}

Card *removeEndCard_LList(Card_LList *theList)
{
    // TODO
    return NULL;
}
