// NEUchre's cards, hands and deck. You write deck.c and a4.c.
// This file includes no other, so include <stdlib.h> yourself for malloc.
#ifndef GRADER_A4_H
#define GRADER_A4_H

#define NUM_CARDS_IN_HAND 5
#define NUM_CARDS_IN_DECK 24

typedef enum suit { HEARTS, CLUBS, SPADES, DIAMONDS } Suit;
typedef enum name { NINE = 9, TEN, JACK, QUEEN, KING, ACE } Name;

typedef struct card {
    Name name; // its rank: aces are high, and jacks are ordinary
    Suit suit;
    int value; // yours to use, but isLegalMove and whoWon are tested with -1
} Card;

// A stack of cards, with the bottom one in cards[0].
typedef struct deck {
    Card *cards[NUM_CARDS_IN_DECK];
    int topCard; // the index of the top card, or -1 if there is none
} Deck;

typedef struct card_node CardNode;
struct card_node {
    CardNode *nextCard; // NULL in the last node
    CardNode *prevCard; // NULL in the first node
    Card *thisCard;
};

// A doubly linked list of cards, each in a node from malloc.
typedef struct hand {
    int num_cards_in_hand;
    CardNode *firstCard; // NULL if there is none
} Hand;

typedef struct game_score {
    int player1_score;
    int player2_score;
} GameScore;

// ---- deck.c

// Returns a new, empty deck from malloc.
Deck *createDeck(void);

// Puts the card on top, unless the deck is full. Returns the deck either way.
Deck *pushCardToDeck(Card *card, Deck *deck);

// Returns the top card and leaves it there, or NULL if the deck is empty.
Card *peekAtTopCard(Deck *deck);

// Takes off the top card and returns it, or NULL if the deck is empty.
Card *popCardFromDeck(Deck *deck);

// Returns 1 if the deck has no cards, and 0 if it has some.
int isDeckEmpty(Deck *deck);

// Frees the cards that are in the deck now, and then the deck.
void destroyDeck(Deck *deck);

// Returns a new deck of all 24 cards, each from createCard. Any order will do,
// but the usual one is suit by suit, each from nine to ace.
Deck *populateDeck(void);

// Puts the cards of a full deck in a random order.
void shuffle(Deck *deck);

// Deals five cards to each hand from the top, one at a time, starting with p1.
void deal(Deck *deck, Hand *p1, Hand *p2);

// ---- a4.c

// Returns a new card from malloc, with this suit and name.
Card *createCard(Suit suit, Name name);

// Frees the card.
void destroyCard(Card *card);

// Returns a new, empty hand from malloc.
Hand *createHand(void);

// Frees the hand and its nodes. It may free their cards too.
void destroyHand(Hand *hand);

// Puts the card in a new node at the front of the hand, and counts it.
void addCardToHand(Card *card, Hand *hand);

// Takes the card out of the hand, wherever it is, and returns it. It frees the
// card's node, but not the card. If the card is not there, it is best to return
// NULL.
Card *removeCardFromHand(Card *card, Hand *hand);

// Returns 1 if the hand has no cards, and 0 if it has some.
int isHandEmpty(Hand *hand);

// Moves every card of the hand onto the deck, and leaves the hand empty.
void returnHandToDeck(Hand *hand, Deck *deck);

// Returns 1 if this card of the hand may be played on the lead, and 0 if not.
// A player who has a card of the suit led must play one.
int isLegalMove(Hand *hand, Card *lead, Card *played);

// Returns 1 if the leader wins the trick, and 0 if the follower does. The
// higher card of the suit led wins, unless the follower trumps it.
int whoWon(Card *lead, Card *followed, Suit trump);

// ---- Challenges, in a4.c. Leaving them out costs nothing.

// Puts the hand's cards in a random order.
void shuffleHand(Hand *hand);

// Puts the trumps first, from high to low. The rest follow from high to low,
// all together or suit by suit.
void sortHand(Hand *hand, Suit trump);

// Returns the card of the hand that you would play on this lead. It must be a
// legal move.
Card *getBestMove(Hand *hand, Card *lead, Suit trump);

// ---- Given to you, in a4_helpers.c

// Prints a card as Nine_Hearts.
void printCard(Card *card);

// Each prints a line for each card, such as "0: Nine_Hearts".
void printHand(Hand *hand);
void printDeck(Deck *deck);

// These return words such as "Nine" and "Hearts".
char *getName(Name name);
char *getSuit(Suit suit);

#endif
