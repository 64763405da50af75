// The checks of a4.c's cards and hands.
#include "inputs.h"

CHECK(createCard)
{
    for (int i = 0; i < CARDS; i++) {
        const Card wanted = suiteCardAt(i);
        suiteDoing("We created %s.", suiteCardName(&wanted));
        const Card *card = createCard(wanted.suit, wanted.name);
        suiteExpectBlock("The card", card, sizeof *card);
        EXPECT(suiteIndexOf(card) == i,
               "It should have that name and suit, but it is %s.",
               suiteCardName(card));
        suiteExpectLive(i + 1);
    }
}

CHECK(destroyCard)
{
    Card **cards = suiteNewCards();
    suiteGiveCards(cards, 1);
    suiteDoing("We destroyed a card.");
    destroyCard(cards[0]);
    EXPECT(!suiteIsLive(cards[0]), "It should free the card, but it did not.");
    suiteExpectLive(0);
}

CHECK(createHand)
{
    suiteDoing("We created an empty hand.");
    const Hand *hand = createHand();
    suiteExpectBlock("The hand", hand, sizeof *hand);
    suiteExpectHand(hand, NULL, 0);
    suiteExpectLive(1);
    suiteDoing("We created a second hand.");
    EXPECT(createHand() != hand,
           "It should be new, but it is the first again.");
}

CHECK(destroyHand)
{
    for (int count = HAND; count >= 0; count--) {
        Card **cards = suiteNewCards();
        suiteGiveCards(cards, count);
        Hand *hand = suiteNewHand(cards, count);
        suiteDoing("We destroyed a hand with %s.", suiteCardCount(count));
        destroyHand(hand);
        EXPECT(count < HAND || suiteHeap.live <= 2 * count,
               "It should free the hand and its nodes, but it freed nothing.");
        int cardsKept = 0; // it may free them or not
        for (int i = 0; i < count; i++) {
            cardsKept += suiteIsLive(cards[i]);
        }
        suiteExpectLive(cardsKept);
    }
}

CHECK(addCardToHand)
{
    for (int count = 0; count < HAND; count++) {
        Card **cards = suiteNewCards();
        Hand *hand = suiteNewHand(cards + 1, count);
        suiteDoing("We added a card to a hand with %s. It should go at the "
                   "front.",
                   suiteCardCount(count));
        addCardToHand(cards[0], hand);
        suiteExpectHand(hand, cards, count + 1);
        suiteExpectLive(count + 2);
    }
}

// The cards have names and suits in common, so that both must be compared.
static void removeCard(int place, int count)
{
    static const int chosen[HAND + 1] = {0, NAMES, 1, NAMES + 1, 2, NAMES + 2};
    Card **all = suiteNewCards();
    Card *cards[HAND + 1];
    for (int i = 0; i <= HAND; i++) {
        cards[i] = all[chosen[i]];
    }
    Hand *hand = suiteNewHand(cards, count);
    bool held = place < count;
    suiteExpectResult(removeCardFromHand(cards[place], hand),
                      held ? cards[place] : NULL);
    for (int i = place; i < count; i++) {
        cards[i] = cards[i + 1];
    }
    suiteExpectHand(hand, cards, count - held);
    suiteExpectLive(1 + count - held);
}

CHECK(removeCardFromHand)
{
    for (int count = HAND; count > 1; count--) {
        for (int place = 0; place < count; place++) {
            suiteDoing("We removed card %d from a hand of %d.", place + 1,
                       count);
            removeCard(place, count);
        }
    }
    suiteDoing("We removed the only card of a hand.");
    removeCard(0, 1);
    PART (COSTS_ADVICE) {
        for (int count = HAND; count >= 0; count--) {
            suiteDoing(
                "We asked a hand with %s for a card that it does not have. "
                "It is safest to change nothing.",
                suiteCardCount(count));
            removeCard(count, count);
        }
    }
}

// Every call of isHandEmpty comes here first. It may return 0 or 1 for an empty
// hand, so a caller that expects the other answer must not pay for that.
int isHandEmpty(Hand *hand)
{
    int answer = SUITE_CALL(isHandEmpty, hand);
    if (suiteStandsIn("isHandEmpty")) {
        return suiteOtherWay(ZERO_IS_EMPTY) ? !answer : answer;
    }
    bool isInverted = suiteOtherWay(ONE_IS_EMPTY) && !suiteLaterSpelling &&
                      SUITE_OWN(isHandEmpty)(&(Hand){0, NULL}) == 0;
    return isInverted ? !answer : answer;
}

// The course's 2019 header says 0 for empty, and its later ones say 1.
CHECK(isHandEmpty)
{
    int ifEmpty = 0;
    for (int count = 0; count <= HAND; count++) {
        Card **cards = suiteNewCards();
        Hand *hand = suiteNewHand(cards, count);
        suiteDoing("We asked about a hand with %s.", suiteCardCount(count));
        int answer = SUITE_OWN(isHandEmpty)(hand);
        ifEmpty = count == 0 ? answer : ifEmpty;
        if (suiteLaterSpelling) {
            suiteExpectAnswer(answer, count == 0);
        }
        EXPECT(count == 0 || !answer != !ifEmpty,
               "It should tell that from an empty hand, but it returned %d for "
               "this one and %d for an empty one.",
               answer, ifEmpty);
        suiteExpectHand(hand, cards, count);
    }
    if (ifEmpty == 0) {
        suiteNote(NOTE_ADVICE, "Yours returns 0 for an empty hand. That is "
                               "accepted, but a reader would expect 1, from "
                               "the function's name.");
    }
}

CHECK(returnHandToDeck)
{
    const int inDeck = CARDS - HAND;
    for (int count = HAND; count >= 0; count--) {
        Card **cards = suiteNewCards();
        suiteGiveCards(cards + inDeck, count);
        Deck *deck = suiteNewDeck(cards, inDeck);
        Hand *hand = suiteNewHand(cards + inDeck, count);
        suiteDoing("We returned a hand with %s to a deck of %d.",
                   suiteCardCount(count), inDeck);
        returnHandToDeck(hand, deck);
        EXPECT(suiteIsLive(hand),
               "It should leave the hand empty, but it freed the hand.");
        suiteExpectDeckOf(deck, inDeck + count);
        suiteExpectHand(hand, NULL, 0);
        suiteExpectLive(2 + count);
    }
}
