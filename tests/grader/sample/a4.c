#include <stdlib.h>

#include "a4.h"

#define EACH(n, h) for (CardNode *n = (h)->firstCard; n; n = n->nextCard)

Card *createCard(Suit suit, Name name)
{
    Card *c = malloc(sizeof(Card));
    c->suit = suit;
    c->name = name;
    c->value = -1;
    return c;
}

void destroyCard(Card *c)
{
    free(c);
}

Hand *createHand(void)
{
    return calloc(1, sizeof(Hand));
}

void destroyHand(Hand *h)
{
    for (CardNode *n = h->firstCard, *next; n; n = next) {
        next = n->nextCard;
        free(n);
    }
    free(h);
}

void addCardToHand(Card *c, Hand *h)
{
    CardNode *n = calloc(1, sizeof(CardNode));
    n->thisCard = c;
    n->nextCard = h->firstCard;
    if (h->num_cards_in_hand++ > 0) {
        n->nextCard->prevCard = n;
    }
    h->firstCard = n;
}

Card *removeCardFromHand(Card *c, Hand *h)
{
    EACH(n, h)
    {
        if (n->thisCard == c) {
            *(n->prevCard ? &n->prevCard->nextCard : &h->firstCard) =
                n->nextCard;
            if (n->nextCard) {
                n->nextCard->prevCard = n->prevCard;
            }
            free(n);
            h->num_cards_in_hand--;
            return c;
        }
    }
    return NULL;
}

int isHandEmpty(Hand *h)
{
    return h->num_cards_in_hand == 0;
}

void returnHandToDeck(Hand *h, Deck *d)
{
    while (!isHandEmpty(h)) {
        pushCardToDeck(removeCardFromHand(h->firstCard->thisCard, h), d);
    }
}

int isLegalMove(Hand *h, Card *lead, Card *played)
{
    int inSuit = 0;
    EACH(n, h)
    {
        inSuit += n->thisCard->suit == lead->suit;
    }
    return inSuit == 0 || played->suit == lead->suit;
}

int whoWon(Card *lead, Card *second, Suit trump)
{
    return lead->suit != second->suit ? second->suit != trump
                                      : lead->name > second->name;
}

void shuffleHand(Hand *h)
{
    Deck pile = {.topCard = -1};
    returnHandToDeck(h, &pile);
    shuffle(&pile);
    while (!isDeckEmpty(&pile)) {
        addCardToHand(popCardFromDeck(&pile), h);
    }
}

static int price(const Card *c, Suit trump)
{
    return 100 * (c->suit == trump) + 4 * (int)c->name + (int)c->suit;
}

void sortHand(Hand *h, Suit trump)
{
    EACH(a, h)
    {
        EACH(b, h)
        {
            if (price(a->thisCard, trump) > price(b->thisCard, trump)) {
                Card *temp = a->thisCard;
                a->thisCard = b->thisCard;
                b->thisCard = temp;
            }
        }
    }
}

Card *getBestMove(Hand *h, Card *led, Suit trump)
{
    Card *best = NULL;
    int least = 0;
    EACH(n, h)
    {
        Card *c = n->thisCard;
        int cost = led ? price(c, trump) + 1000 * whoWon(led, c, trump)
                       : -price(c, trump);
        if ((!led || isLegalMove(h, led, c)) && (!best || cost < least)) {
            best = c;
            least = cost;
        }
    }
    return best;
}
