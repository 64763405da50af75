// One suite for deck.c and deck_2.c. It needs a4.c and a4_helpers.c besides.
#include "neuchre/a4.h"
#include "tests/support/check.h"

TEST(aDeckIsAStack)
{
    Card cards[] = {{NINE, HEARTS, -1}, {ACE, CLUBS, -1}};
    Deck *deck = createDeck();
    assert_equal(isDeckEmpty(deck), 1);
    assert_null(peekAtTopCard(deck));
    assert_null(popCardFromDeck(deck));
    assert_ptr_equal(pushCardToDeck(&cards[0], deck), deck);
    pushCardToDeck(&cards[1], deck);
    pushCardToDeck(&cards[0], deck);
    assert_equal(isDeckEmpty(deck), 0);
    assert_ptr_equal(peekAtTopCard(deck), &cards[0]);
    assert_ptr_equal(popCardFromDeck(deck), &cards[0]);
    assert_ptr_equal(popCardFromDeck(deck), &cards[1]);
    assert_ptr_equal(popCardFromDeck(deck), &cards[0]);
    assert_equal(isDeckEmpty(deck), 1);
    free(deck);
}

TEST(aFullDeckIsInOrderAndTakesNoMore)
{
    Card extra = {NINE, HEARTS, -1};
    Hand hand = {0};
    Deck *deck = populateDeck();
    assert_ptr_equal(pushCardToDeck(&extra, deck), deck);
    addCardToHand(&extra, &hand);
    returnHandToDeck(&hand, deck);
    assert_ptr_equal(removeCardFromHand(&extra, &hand), &extra);
    for (int i = NUM_CARDS_IN_DECK - 1; i >= 0; i--) {
        Card *card = popCardFromDeck(deck);
        assert_equal(card->suit, i / 6);
        assert_equal(card->name, NINE + i % 6);
        assert_equal(card->value, -1);
        destroyCard(card);
    }
    assert_true(isDeckEmpty(deck));
    destroyDeck(deck);
}

TEST(dealingAlternatesAndTheCardsComeBack)
{
    Deck *deck = populateDeck();
    Hand *first = createHand();
    Hand *second = createHand();
    deal(deck, first, second);
    captureStart();
    printHand(first);
    assert_string_equal(captureEnd(),
                        "0: Queen_Spades\n1: Ace_Spades\n2: Ten_Diamonds\n"
                        "3: Queen_Diamonds\n4: Ace_Diamonds\n");
    assert_equal(second->num_cards_in_hand, 5);
    returnHandToDeck(first, deck);
    returnHandToDeck(second, deck);
    assert_true(isHandEmpty(first) && isHandEmpty(second));
    captureStart();
    printDeck(deck);
    const char *list = captureEnd();
    assert_equal(countOf(list, "\n"), NUM_CARDS_IN_DECK);
    assert_memory_equal(list, "0: Nine_Hearts\n1: Ten_Hearts\n", 29);
    assert_ends(list, "23: King_Diamonds\n");
    assert_equal(peekAtTopCard(deck)->name, KING);
    destroyHand(first);
    destroyHand(second);
    destroyDeck(deck);
}

TEST(aShortDeckDealsWhatItHasAndACardPushedTwiceIsFreedOnce)
{
    Card *card = createCard(SPADES, JACK);
    Deck *deck = pushCardToDeck(card, createDeck());
    Hand hands[2] = {{0}};
    shuffle(deck);
    deal(deck, &hands[0], &hands[1]);
    assert_equal(hands[0].num_cards_in_hand, 1);
    assert_equal(hands[1].num_cards_in_hand, 0);
    shuffleDeck(deck);
    returnHandToDeck(&hands[0], deck);
    destroyDeck(pushCardToDeck(card, deck));
}

TEST(everyOrderOfAShuffleIsEquallyLikely)
{
    enum { TRIALS = 48000, ORDERS = 24 };
    Card cards[4];
    int counts[256] = {0};
    Deck *deck = createDeck();
    srand(1);
    for (int trial = 0; trial < TRIALS; trial++) {
        long order = 0;
        for (int i = 0; i < 4; i++) {
            pushCardToDeck(&cards[i], deck);
        }
        (trial % 2 ? shuffle : shuffleDeck)(deck);
        while (!isDeckEmpty(deck)) {
            order = order * 4 + (popCardFromDeck(deck) - cards);
        }
        counts[order]++;
    }
    assert_even(counts, COUNT_OF(counts), ORDERS);
    free(deck);
}
