// Stands in for a grader's header: the course's interface and no more. Like the
// course's, it includes no header and has no shuffleDeck.
#ifndef GRADER_A4_H
#define GRADER_A4_H

#define NUM_CARDS_IN_HAND 5
#define NUM_CARDS_IN_DECK 24

typedef enum suit { HEARTS, CLUBS, SPADES, DIAMONDS } Suit;
typedef enum name { NINE = 9, TEN, JACK, QUEEN, KING, ACE } Name;

typedef struct card {
    Name name;
    Suit suit;
    int value;
} Card;

typedef struct deck {
    Card *cards[NUM_CARDS_IN_DECK];
    int topCard;
} Deck;

typedef struct card_node CardNode;
struct card_node {
    CardNode *nextCard;
    CardNode *prevCard;
    Card *thisCard;
};

typedef struct hand {
    int num_cards_in_hand;
    CardNode *firstCard;
} Hand;

typedef struct game_score {
    int player1_score;
    int player2_score;
} GameScore;

Deck *createDeck(void);
Deck *pushCardToDeck(Card *, Deck *);
Card *peekAtTopCard(Deck *);
Card *popCardFromDeck(Deck *);
int isDeckEmpty(Deck *);
void destroyDeck(Deck *);
Deck *populateDeck(void);
void shuffle(Deck *);
void deal(Deck *, Hand *, Hand *);

Card *createCard(Suit, Name);
void destroyCard(Card *);
Hand *createHand(void);
void destroyHand(Hand *);
void addCardToHand(Card *, Hand *);
Card *removeCardFromHand(Card *, Hand *);
int isHandEmpty(Hand *);
void returnHandToDeck(Hand *, Deck *);
int isLegalMove(Hand *, Card *, Card *);
int whoWon(Card *, Card *, Suit);
void shuffleHand(Hand *);
void sortHand(Hand *, Suit);
Card *getBestMove(Hand *, Card *, Suit);

void printCard(Card *);
void printHand(Hand *);
void printDeck(Deck *);
char *getName(Name);
char *getSuit(Suit);

#endif
