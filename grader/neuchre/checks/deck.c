// The checks of deck.c, but for shuffle's.
#include "inputs.h"

CHECK(createDeck)
{
    suiteDoing("We created an empty deck.");
    const Deck *deck = createDeck();
    suiteExpectBlock("The deck", deck, sizeof *deck);
    suiteExpectField("The deck's topCard", &deck->topCard, -1);
    suiteExpectLive(1);
    suiteDoing("We created a second deck.");
    EXPECT(createDeck() != deck,
           "It should be new, but it is the first again.");
}

CHECK(pushCardToDeck)
{
    for (int count = 0; count <= CARDS; count++) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        bool full = count == CARDS;
        suiteDoing("We pushed a card onto a deck with %s.%s",
                   suiteCardCount(count),
                   full ? " A full deck should stay as it is." : "");
        const Deck *result = pushCardToDeck(cards[full ? 0 : count], deck);
        EXPECT(result == deck, "It should return the deck, but the result %s.",
               suiteDescribe(result));
        suiteExpectDeck(deck, cards, full ? CARDS : count + 1);
        suiteExpectLive(1);
    }
}

static void checkTop(Card *(*takeTop)(Deck *), bool removes)
{
    for (int count = CARDS; count >= 0; count--) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        suiteDoing("We %s a deck with %s.",
                   removes ? "popped from" : "peeked at",
                   suiteCardCount(count));
        suiteExpectResult(takeTop(deck), count > 0 ? cards[count - 1] : NULL);
        suiteExpectDeck(deck, cards, count - (removes && count > 0));
        suiteExpectLive(1);
    }
}

CHECK(peekAtTopCard)
{
    checkTop(peekAtTopCard, false);
}

CHECK(popCardFromDeck)
{
    checkTop(popCardFromDeck, true);
}

CHECK(isDeckEmpty)
{
    for (int count = 0; count <= CARDS; count++) {
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        suiteDoing("We asked about a deck with %s.", suiteCardCount(count));
        suiteExpectAnswer(isDeckEmpty(deck), count == 0);
        suiteExpectDeck(deck, cards, count);
    }
}

// A student's pop may set the card's place in the array to NULL, and their
// destroyDeck may rely on that. So their own functions may make the deck.
static Deck *deckAfterPops(Card *cards[], int count)
{
    if (!suiteOtherWay(OWN_INPUTS)) {
        Deck *deck = suiteNewDeck(cards, count);
        memcpy(deck->cards, cards, sizeof deck->cards);
        return deck;
    }
    Deck *deck = createDeck();
    for (int i = 0; i <= count && i < CARDS; i++) {
        pushCardToDeck(cards[i], deck);
    }
    if (count < CARDS) {
        popCardFromDeck(deck);
    }
    return deck;
}

CHECK(destroyDeck)
{
    for (int count = CARDS; count >= 0; count--) {
        Card **cards = suiteNewCards();
        suiteGiveCards(cards, count);
        suiteDoing("We destroyed a deck with %s%s.", suiteCardCount(count),
                   count < CARDS ? " left, after others were popped" : "");
        Deck *deck = deckAfterPops(cards, count);
        int before = suiteHeap.live;
        destroyDeck(deck);
        EXPECT(count == 0 || suiteHeap.live < before,
               "It should free the cards and the deck, but it freed nothing.");
        suiteExpectLive(0);
    }
}

CHECK(populateDeck)
{
    suiteDoing("We populated a deck.");
    const Deck *deck = populateDeck();
    suiteExpectBlock("The deck", deck, sizeof *deck);
    suiteExpectDeckOf(deck, CARDS);
    bool inUsualOrder = true;
    for (int i = 0; i < CARDS; i++) {
        suiteExpectBlock("Each card", deck->cards[i], sizeof(Card));
        inUsualOrder &= suiteIndexOf(deck->cards[i]) == i;
    }
    suiteExpectLive(1 + CARDS);
    if (!inUsualOrder) {
        suiteNote(NOTE_ADVICE, "The cards usually come in the order of Suit, "
                               "each suit from nine to ace.");
    }
}

CHECK(deal)
{
    static const int sizes[] = {CARDS, 2 * HAND};
    for (int s = 0; s < COUNT(sizes); s++) {
        const int count = sizes[s];
        Card **cards = suiteNewCards();
        Deck *deck = suiteNewDeck(cards, count);
        Hand *hands[] = {suiteNewHand(NULL, 0), suiteNewHand(NULL, 0)};
        suiteDoing("We dealt from a deck of %d cards. They should come from "
                   "the top, to each hand in turn, starting with the first.",
                   count);
        deal(deck, hands[0], hands[1]);
        for (int p = 0; p < COUNT(hands); p++) {
            Card *found[HAND];
            CardSet wanted = 0;
            for (int i = 0; i < HAND; i++) {
                wanted |= 1UL << (count - 1 - p - 2 * i);
            }
            suiteExpectHandOf(p == 0 ? "The first hand" : "The second hand",
                              hands[p], wanted, found);
        }
        suiteExpectDeck(deck, cards, count - 2 * HAND);
        suiteExpectLive(1 + 2 * (1 + HAND));
    }
}
