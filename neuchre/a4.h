// NEUchre's cards, hands and deck: the course's interface. a4.c, a4_helpers.c
// and either deck.c or deck_2.c define all of it, and need nothing else.
#ifndef A4_H
#define A4_H

#include <stddef.h>

#define NUM_CARDS_IN_HAND 5
#define NUM_CARDS_IN_DECK 24

typedef enum suit { HEARTS, CLUBS, SPADES, DIAMONDS } Suit;
typedef enum name { NINE = 9, TEN, JACK, QUEEN, KING, ACE } Name;

typedef struct card {
    Name name;
    Suit suit;
    int value; // the course's spare field; rank always comes from the name
} Card;

typedef struct card_node CardNode;
struct card_node {
    CardNode *nextCard;
    CardNode *prevCard;
    Card *thisCard;
};

// A doubly linked list. All zero is an empty hand.
typedef struct hand {
    int num_cards_in_hand;
    CardNode *firstCard;
} Hand;

// A stack. Only the two deck files look inside it.
typedef struct deck Deck;
#ifndef DECK_AS_LIST
struct deck {
    Card *cards[NUM_CARDS_IN_DECK];
    int topCard; // -1 when it is empty
};
#endif

typedef struct game_score {
    int player1_score;
    int player2_score;
} GameScore;

// ---- The deck: deck.c, or deck_2.c

// Returns an empty deck, in one block of memory.
Deck *createDeck(void);

// Returns the deck. A full one stays as it is.
Deck *pushCardToDeck(Card *card, Deck *deck);

// Each returns NULL if the deck is empty.
Card *peekAtTopCard(Deck *deck);
Card *popCardFromDeck(Deck *deck);

int isDeckEmpty(Deck *deck);

// Returns all 24 cards, suit by suit, with the ace of diamonds on top.
Deck *populateDeck(void);

// Frees the deck and the cards now in it, each once.
void destroyDeck(Deck *deck);

// One unbiased shuffle under two names. It uses rand(), which the caller seeds.
void shuffle(Deck *deck);
void shuffleDeck(Deck *deck);

// Deals five cards each, one at a time, starting with p1.
void deal(Deck *deck, Hand *p1, Hand *p2);

// ---- Cards and hands: a4.c

Card *createCard(Suit suit, Name name);
void destroyCard(Card *card);

Hand *createHand(void);

// Frees the hand and its nodes, but not the cards.
void destroyHand(Hand *hand);

// Adds the card at the front.
void addCardToHand(Card *card, Hand *hand);

// Frees that very card's node and returns the card, or NULL if it is not there.
Card *removeCardFromHand(Card *card, Hand *hand);

int isHandEmpty(Hand *hand);

// Moves the hand's cards to the deck, for as long as that has room.
void returnHandToDeck(Hand *hand, Deck *deck);

// Unbiased, with rand().
void shuffleHand(Hand *hand);

// Puts trumps first, then the rest, each by falling rank.
void sortHand(Hand *hand, Suit trump);

// ---- The rules: a4.c

// Whether the card follows suit, or need not. It may have left the hand. Any
// card may be led, when lead is NULL.
int isLegalMove(Hand *hand, Card *lead, Card *played);

// Returns 1 if the leader wins the trick, and 0 if the follower does.
int whoWon(Card *lead, Card *followed, Suit trump);

// Following, the cheapest legal card that wins, or else the cheapest. Leading,
// when led is NULL, the dearest. The card stays in the hand.
Card *getBestMove(Hand *hand, Card *led, Suit trump);

// ---- Names and printing: a4_helpers.c

char *getName(Name name);
char *getSuit(Suit suit);

// Prints "Nine_Hearts".
void printCard(Card *card);

// Each prints lines like "0: Nine_Hearts"; a deck from the bottom up.
void printHand(Hand *hand);
void printDeck(Deck *deck);

// ---- Not the course's: a4.c defines these, and only deck_2.c relies on them

// Returns zeroed memory, or says that there is none and ends the program.
void *a4_allocate(size_t size);

// Empties the deck into the array, bottom card first. Returns how many.
int a4_takeAll(Deck *deck, Card *cards[NUM_CARDS_IN_DECK]);

#endif
