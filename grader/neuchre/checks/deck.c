// The checks of deck.c, but for shuffle's.
#include "inputs.h"

static void checkCreateDeck(void)
{
    suiteDoing("creating a deck");
    Deck *deck = createDeck();
    suiteExpectBlock("the deck", deck, sizeof *deck);
    suiteExpectDeckSize(deck, 0);
    suiteExpectLive(1);
}

static void checkPush(void)
{
    for (int count = 0; count <= CARDS; count++) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        bool full = count == CARDS;
        if (count == 2) {
            cards[count] = cards[count - 1]; // one pointer may be pushed twice
        }
        suiteDoing("pushing onto a %sdeck of %d cards", full ? "full " : "",
                   count);
        EXPECT(pushCardToDeck(cards[full ? 0 : count], deck) == deck,
               "it should return the deck, but it did not");
        suiteExpectDeck(deck, cards, full ? CARDS : count + 1);
        suiteExpectLive(1);
    }
}

static void checkTop(Card *(*takeTop)(Deck *), bool removes)
{
    for (int count = CARDS; count >= 0; count--) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        suiteDoing("%s a deck of %d cards",
                   removes ? "popping from" : "peeking at", count);
        suiteExpectResult(takeTop(deck), count > 0 ? cards[count - 1] : NULL);
        suiteExpectDeck(deck, cards, count - (removes && count > 0));
        suiteExpectLive(1);
    }
}

static void checkPeek(void)
{
    checkTop(peekAtTopCard, false);
}

static void checkPop(void)
{
    checkTop(popCardFromDeck, true);
}

static void checkIsDeckEmpty(void)
{
    for (int count = 0; count <= CARDS; count++) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        suiteDoing("asking about a deck of %d cards", count);
        suiteExpectNumber(isDeckEmpty(deck), count == 0);
        suiteExpectDeck(deck, cards, count);
    }
}

static void checkDestroyDeck(void)
{
    for (int count = 0; count <= CARDS; count++) {
        Card **cards = suiteNewCards();
        for (int i = 0; i < count; i++) {
            cards[i] = suiteMalloc(sizeof(Card));
            *cards[i] = suiteCardAt(i);
        }
        Deck *deck = suiteNewDeck(cards, CARDS);
        deck->topCard = count - 1;
        suiteDoing("destroying a deck of %d cards, from which %d were popped",
                   count, CARDS - count);
        destroyDeck(deck);
        suiteExpectLive(0);
    }
}

static void checkPopulate(void)
{
    suiteDoing("populating a deck");
    Deck *deck = populateDeck();
    suiteExpectBlock("the deck", deck, sizeof *deck);
    suiteExpectDeckSize(deck, CARDS);
    for (int i = 0; i < CARDS; i++) {
        const Card wanted = suiteCardAt(i);
        const Card *card = deck->cards[i];
        suiteExpectBlock("each card", card, sizeof *card);
        EXPECT(card->name == wanted.name && card->suit == wanted.suit,
               "cards[%d] should be %s, but it is %s", i,
               suiteCardName(&wanted), suiteCardName(card));
    }
    suiteExpectLive(1 + CARDS);
}

static void checkDeal(void)
{
    for (int count = CARDS; count >= 2 * HAND; count -= CARDS - 2 * HAND) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        Hand *hands[] = {suiteNewHand(NULL, 0), suiteNewHand(NULL, 0)};
        suiteDoing("dealing in turn from the top of a deck of %d cards", count);
        deal(deck, hands[0], hands[1]);
        for (int p = 0; p < COUNT(hands); p++) {
            Card *found[HAND];
            Card *wanted[HAND];
            for (int i = 0; i < HAND; i++) {
                wanted[i] = cards[count - 1 - p - 2 * i];
            }
            suiteReadHand(hands[p], found, HAND);
            suiteExpectSameCards(p == 0 ? "the first hand" : "the second hand",
                                 found, wanted, HAND);
        }
        suiteExpectDeck(deck, cards, count - 2 * HAND);
        suiteExpectLive(1 + 2 * (1 + HAND));
    }
}

const Check suiteDeckChecks[] = {{"createDeck", checkCreateDeck},
                                 {"pushCardToDeck", checkPush},
                                 {"peekAtTopCard", checkPeek},
                                 {"popCardFromDeck", checkPop},
                                 {"isDeckEmpty", checkIsDeckEmpty},
                                 {"destroyDeck", checkDestroyDeck},
                                 {"populateDeck", checkPopulate},
                                 {"deal", checkDeal},
                                 {NULL, NULL}};
