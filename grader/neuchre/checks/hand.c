// The checks of a4.c's cards and hands.
#include "inputs.h"

static void checkCreateCard(void)
{
    for (int i = 0; i < CARDS; i++) {
        const Card wanted = suiteCardAt(i);
        suiteDoing("creating %s", suiteCardName(&wanted));
        Card *card = createCard(wanted.suit, wanted.name);
        suiteExpectBlock("the card", card, sizeof *card);
        EXPECT(card->name == wanted.name && card->suit == wanted.suit,
               "the card is %s", suiteCardName(card));
        EXPECT(card->value == -1, "value should be -1, but it is not");
        suiteExpectLive(i + 1);
    }
}

static void checkDestroyCard(void)
{
    Card *card = suiteMalloc(sizeof *card);
    *card = suiteCardAt(0);
    suiteDoing("destroying a card");
    destroyCard(card);
    suiteExpectLive(0);
}

static void checkCreateHand(void)
{
    suiteDoing("creating a hand");
    Hand *hand = createHand();
    suiteExpectBlock("the hand", hand, sizeof *hand);
    suiteExpectHand(hand, NULL, 0);
    suiteExpectLive(1);
}

static void checkDestroyHand(void)
{
    for (int count = 0; count <= HAND; count++) {
        Hand *hand = suiteNewHand(suiteNewCards(), count);
        suiteDoing("destroying a hand of %d cards", count);
        destroyHand(hand);
        suiteExpectLive(0);
    }
}

static void checkAdd(void)
{
    for (int count = 0; count < HAND; count++) {
        Card **cards = suiteNewCards();
        Hand *hand = suiteNewHand(cards + 1, count);
        suiteDoing("adding a card at the front of a hand of %d", count);
        addCardToHand(cards[0], hand);
        suiteExpectHand(hand, cards, count + 1);
        suiteExpectLive(count + 2);
    }
}

static void checkRemove(void)
{
    for (int count = HAND; count >= 0; count--) {
        for (int place = 0; place <= count; place++) {
            Card **cards = suiteNewCards();
            Hand *hand = suiteNewHand(cards, count);
            bool held = place < count;
            if (held) {
                suiteDoing("removing card %d of %d", place + 1, count);
            } else {
                suiteDoing("removing a card that is not in a hand of %d",
                           count);
            }
            suiteExpectResult(removeCardFromHand(cards[place], hand),
                              held ? cards[place] : NULL);
            for (int i = place; i < count; i++) {
                cards[i] = cards[i + 1];
            }
            suiteExpectHand(hand, cards, count - held);
            suiteExpectLive(1 + count - held);
        }
    }
}

static void checkIsHandEmpty(void)
{
    for (int count = 0; count <= HAND; count++) {
        Card **cards = suiteNewCards();
        Hand *hand = suiteNewHand(cards, count);
        suiteDoing("asking about a hand of %d cards", count);
        suiteExpectNumber(isHandEmpty(hand), count == 0);
        suiteExpectHand(hand, cards, count);
    }
}

static void checkReturnHand(void)
{
    const int inDeck = CARDS - HAND;
    for (int count = 0; count <= HAND; count++) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, inDeck);
        Hand *hand = suiteNewHand(cards + inDeck, count);
        suiteDoing("returning a hand of %d cards to a deck of %d", count,
                   inDeck);
        returnHandToDeck(hand, deck);
        EXPECT(suiteIsLive(hand), "the hand should be empty, but it is freed");
        suiteExpectHand(hand, NULL, 0);
        suiteExpectDeckSize(deck, inDeck + count);
        suiteExpectSameCards("the deck", deck->cards, cards, inDeck + count);
        suiteExpectLive(2);
    }
}

const Check suiteHandChecks[] = {{"createCard", checkCreateCard},
                                 {"destroyCard", checkDestroyCard},
                                 {"createHand", checkCreateHand},
                                 {"destroyHand", checkDestroyHand},
                                 {"addCardToHand", checkAdd},
                                 {"removeCardFromHand", checkRemove},
                                 {"isHandEmpty", checkIsHandEmpty},
                                 {"returnHandToDeck", checkReturnHand},
                                 {NULL, NULL}};
