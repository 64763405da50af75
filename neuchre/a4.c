// Cards, hands, and the rules of a trick.
// This is the model answer. Without this line, make test marks it as yours.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "a4.h"

enum { NUM_SUITS = 4, TRUMP_COST = 100 };

void *a4_allocate(size_t size)
{
    void *block = calloc(1, size);
    if (block == NULL) {
        fputs("neuchre: out of memory\n", stderr);
        exit(0); // as Memory does
    }
    return block;
}

// Draws again past the last whole multiple of the limit, or the low numbers
// would come up a little more often.
static int randomBelow(int limit)
{
    int drawn;
    do {
        drawn = rand() / (RAND_MAX / limit);
    } while (drawn >= limit);
    return drawn;
}

static void swapCards(Card **a, Card **b)
{
    Card *held = *a;
    *a = *b;
    *b = held;
}

// Orders all 24 cards: plain before trump, then low before high, then by suit.
static int costOf(const Card *card, Suit trump)
{
    return (card->suit == trump ? TRUMP_COST : 0) +
           (int)card->name * NUM_SUITS + (int)card->suit;
}

// ---------------------------------------------------------- Cards and hands

Card *createCard(Suit suit, Name name)
{
    Card *card = a4_allocate(sizeof *card);
    *card = (Card){name, suit, -1};
    return card;
}

void destroyCard(Card *card)
{
    free(card);
}

Hand *createHand(void)
{
    return a4_allocate(sizeof(Hand));
}

void destroyHand(Hand *hand)
{
    while (!isHandEmpty(hand)) {
        removeCardFromHand(hand->firstCard->thisCard, hand);
    }
    free(hand);
}

void addCardToHand(Card *card, Hand *hand)
{
    CardNode *node = a4_allocate(sizeof *node);
    *node = (CardNode){hand->firstCard, NULL, card};
    if (hand->firstCard != NULL) {
        hand->firstCard->prevCard = node;
    }
    hand->firstCard = node;
    hand->num_cards_in_hand++;
}

Card *removeCardFromHand(Card *card, Hand *hand)
{
    CardNode **link = &hand->firstCard; // the pointer that leads to the node
    while (*link != NULL && (*link)->thisCard != card) {
        link = &(*link)->nextCard;
    }
    CardNode *node = *link;
    if (node == NULL) {
        return NULL;
    }
    *link = node->nextCard;
    if (node->nextCard != NULL) {
        node->nextCard->prevCard = node->prevCard;
    }
    hand->num_cards_in_hand--;
    free(node);
    return card;
}

int isHandEmpty(Hand *hand)
{
    return hand->firstCard == NULL;
}

// Fisher-Yates from the front: each card swaps with itself or an earlier one.
void shuffleHand(Hand *hand)
{
    int count = 0;
    for (CardNode *node = hand->firstCard; node != NULL;
         node = node->nextCard) {
        CardNode *other = node;
        for (int back = randomBelow(++count); back > 0; back--) {
            other = other->prevCard;
        }
        swapCards(&node->thisCard, &other->thisCard);
    }
}

// Insertion sort: each card moves forward past the cheaper ones.
void sortHand(Hand *hand, Suit trump)
{
    for (CardNode *next = hand->firstCard; next != NULL;
         next = next->nextCard) {
        for (CardNode *node = next;
             node->prevCard != NULL && costOf(node->prevCard->thisCard, trump) <
                                           costOf(node->thisCard, trump);
             node = node->prevCard) {
            swapCards(&node->thisCard, &node->prevCard->thisCard);
        }
    }
}

// ---------------------------------------------------------------- The rules

int isLegalMove(Hand *hand, Card *lead, Card *played)
{
    if (lead == NULL || played->suit == lead->suit) {
        return 1;
    }
    for (CardNode *node = hand->firstCard; node != NULL;
         node = node->nextCard) {
        if (node->thisCard->suit == lead->suit) {
            return 0;
        }
    }
    return 1;
}

int whoWon(Card *lead, Card *followed, Suit trump)
{
    if (followed->suit == lead->suit) {
        return lead->name > followed->name;
    }
    return followed->suit != trump;
}

static bool isBetterMove(Card *card, Card *best, Card *led, Suit trump)
{
    bool cheaper = costOf(card, trump) < costOf(best, trump);
    if (led == NULL) {
        return !cheaper;
    }
    bool wins = !whoWon(led, card, trump);
    bool bestWins = !whoWon(led, best, trump);
    return wins == bestWins ? cheaper : wins;
}

Card *getBestMove(Hand *hand, Card *led, Suit trump)
{
    Card *best = NULL;
    for (CardNode *node = hand->firstCard; node != NULL;
         node = node->nextCard) {
        Card *card = node->thisCard;
        if (isLegalMove(hand, led, card) &&
            (best == NULL || isBetterMove(card, best, led, trump))) {
            best = card;
        }
    }
    return best;
}

// ------------------------------------------------------- Hands and the deck

void returnHandToDeck(Hand *hand, Deck *deck)
{
    while (!isHandEmpty(hand)) {
        Card *card = hand->firstCard->thisCard;
        if (peekAtTopCard(pushCardToDeck(card, deck)) != card) {
            return; // the deck is full
        }
        removeCardFromHand(card, hand);
    }
}

int a4_takeAll(Deck *deck, Card *cards[NUM_CARDS_IN_DECK])
{
    int count = 0;
    while (!isDeckEmpty(deck)) {
        cards[count++] = popCardFromDeck(deck);
    }
    for (int i = 0; i < count / 2; i++) {
        swapCards(&cards[i], &cards[count - 1 - i]);
    }
    return count;
}
