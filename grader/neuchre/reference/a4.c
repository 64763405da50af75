#include <stdlib.h>

#include "a4.h"

Card *createCard(Suit suit, Name name)
{
    Card *made = malloc(sizeof *made);
    if (made != NULL) {
        *made = (Card){.name = name, .suit = suit, .value = -1};
    }
    return made;
}

void destroyCard(Card *card)
{
    free(card);
}

Hand *createHand(void)
{
    return calloc(1, sizeof(Hand));
}

void destroyHand(Hand *hand)
{
    for (CardNode *n; (n = hand->firstCard) != NULL; free(n)) {
        hand->firstCard = n->nextCard;
    }
    free(hand);
}

void addCardToHand(Card *card, Hand *hand)
{
    CardNode *added = malloc(sizeof *added);
    if (added == NULL) {
        exit(0);
    }
    *added = (CardNode){.nextCard = hand->firstCard, .thisCard = card};
    if (added->nextCard != NULL) {
        added->nextCard->prevCard = added;
    }
    *hand = (Hand){hand->num_cards_in_hand + 1, added};
}

Card *removeCardFromHand(Card *card, Hand *hand)
{
    for (CardNode *n = hand->firstCard; n != NULL; n = n->nextCard) {
        if (n->thisCard == card) {
            if (n->nextCard != NULL) {
                n->nextCard->prevCard = n->prevCard;
            }
            if (n->prevCard != NULL) {
                n->prevCard->nextCard = n->nextCard;
            } else {
                hand->firstCard = n->nextCard;
            }
            hand->num_cards_in_hand -= 1;
            free(n);
            return card;
        }
    }
    return NULL;
}

int isHandEmpty(Hand *hand)
{
    return hand->num_cards_in_hand == 0;
}

void returnHandToDeck(Hand *hand, Deck *deck)
{
    for (CardNode *n; (n = hand->firstCard) != NULL; free(n)) {
        pushCardToDeck(n->thisCard, deck);
        hand->firstCard = n->nextCard;
    }
    hand->num_cards_in_hand = 0;
}

int isLegalMove(Hand *hand, Card *lead, Card *played)
{
    const CardNode *follower = hand->firstCard;
    while (follower != NULL && follower->thisCard->suit != lead->suit) {
        follower = follower->nextCard;
    }
    return follower == NULL || played->suit == lead->suit;
}

int whoWon(Card *lead, Card *followed, Suit trump)
{
    return followed->suit == lead->suit ? followed->name < lead->name
                                        : followed->suit != trump;
}

static void exchange(CardNode *a, CardNode *b)
{
    Card *held = a->thisCard;
    a->thisCard = b->thisCard;
    b->thisCard = held;
}

void shuffleHand(Hand *hand)
{
    int left = hand->num_cards_in_hand;
    for (CardNode *n = hand->firstCard; n != NULL; n = n->nextCard) {
        CardNode *drawn = n;
        for (int steps = rand() % left--; steps > 0; steps--) {
            drawn = drawn->nextCard;
        }
        exchange(n, drawn);
    }
}

static int strengthOf(const CardNode *n, Suit trump)
{
    return (int)n->thisCard->name + (n->thisCard->suit == trump ? ACE : 0);
}

void sortHand(Hand *hand, Suit trump)
{
    for (CardNode *a = hand->firstCard; a != NULL; a = a->nextCard) {
        for (CardNode *b = a->nextCard; b != NULL; b = b->nextCard) {
            if (strengthOf(b, trump) > strengthOf(a, trump)) {
                exchange(a, b);
            }
        }
    }
}

Card *getBestMove(Hand *hand, Card *lead, Suit trump)
{
    (void)trump;
    const CardNode *n = hand->firstCard;
    while (!isLegalMove(hand, lead, n->thisCard)) {
        n = n->nextCard;
    }
    return n->thisCard;
}
