// Every call of one of the course's functions comes here, from a check or from
// a student's code, and goes on to the student's or to the reference's.
#include "inputs.h"

const Check *const suiteGroups[] = {suiteDeckChecks, suiteHandChecks,
                                    suiteShuffleChecks, suiteRuleChecks, NULL};

const char *const suiteFiles[] = {"deck.c", "a4.c", NULL};

Deck *createDeck(void)
{
    return SUITE_CALL(createDeck, );
}

Deck *pushCardToDeck(Card *card, Deck *deck)
{
    return SUITE_CALL(pushCardToDeck, card, deck);
}

Card *peekAtTopCard(Deck *deck)
{
    return SUITE_CALL(peekAtTopCard, deck);
}

Card *popCardFromDeck(Deck *deck)
{
    return SUITE_CALL(popCardFromDeck, deck);
}

int isDeckEmpty(Deck *deck)
{
    return SUITE_CALL(isDeckEmpty, deck);
}

void destroyDeck(Deck *deck)
{
    SUITE_CALL(destroyDeck, deck);
}

Deck *populateDeck(void)
{
    return SUITE_CALL(populateDeck, );
}

void shuffle(Deck *deck)
{
    SUITE_CALL(shuffle, deck);
}

void deal(Deck *deck, Hand *p1, Hand *p2)
{
    SUITE_CALL(deal, deck, p1, p2);
}

Card *createCard(Suit suit, Name name)
{
    return SUITE_CALL(createCard, suit, name);
}

void destroyCard(Card *card)
{
    SUITE_CALL(destroyCard, card);
}

Hand *createHand(void)
{
    return SUITE_CALL(createHand, );
}

void destroyHand(Hand *hand)
{
    SUITE_CALL(destroyHand, hand);
}

void addCardToHand(Card *card, Hand *hand)
{
    SUITE_CALL(addCardToHand, card, hand);
}

Card *removeCardFromHand(Card *card, Hand *hand)
{
    return SUITE_CALL(removeCardFromHand, card, hand);
}

int isHandEmpty(Hand *hand)
{
    int answer = SUITE_CALL(isHandEmpty, hand);
    // The student's other functions may expect 0 for empty.
    bool reverse = suiteStandsIn("isHandEmpty") && suiteOtherWay(ZERO_IS_EMPTY);
    return reverse ? !answer : answer;
}

void returnHandToDeck(Hand *hand, Deck *deck)
{
    SUITE_CALL(returnHandToDeck, hand, deck);
}

int isLegalMove(Hand *hand, Card *lead, Card *played)
{
    return SUITE_CALL(isLegalMove, hand, lead, played);
}

int whoWon(Card *lead, Card *followed, Suit trump)
{
    return SUITE_CALL(whoWon, lead, followed, trump);
}

void shuffleHand(Hand *hand)
{
    SUITE_CALL(shuffleHand, hand);
}

void sortHand(Hand *hand, Suit trump)
{
    SUITE_CALL(sortHand, hand, trump);
}

Card *getBestMove(Hand *hand, Card *lead, Suit trump)
{
    return SUITE_CALL(getBestMove, hand, lead, trump);
}
