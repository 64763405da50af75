// Cards, hands and the rules. a4.h says what each function must do.
#include <stdio.h>
#include <stdlib.h>

#include "a4.h"

Card *createCard(Suit suit, Name name)
{
    // TODO
    return NULL;
}

void destroyCard(Card *card)
{
    // TODO
}

Hand *createHand(void)
{
    // TODO
    return NULL;
}

void destroyHand(Hand *hand)
{
    // TODO
}

void addCardToHand(Card *card, Hand *hand)
{
    // TODO
}

Card *removeCardFromHand(Card *card, Hand *hand)
{
    // TODO
    return NULL;
}

int isHandEmpty(Hand *hand)
{
    // TODO
    return 0;
}

void returnHandToDeck(Hand *hand, Deck *deck)
{
    // TODO
}

int isLegalMove(Hand *hand, Card *lead, Card *played)
{
    // TODO
    return 0;
}

int whoWon(Card *lead, Card *followed, Suit trump)
{
    // TODO
    return 0;
}

// The last three are challenges. You may leave them as they are.

void shuffleHand(Hand *hand)
{
    // TODO
}

void sortHand(Hand *hand, Suit trump)
{
    // TODO
}

Card *getBestMove(Hand *hand, Card *lead, Suit trump)
{
    // TODO
    return NULL;
}
