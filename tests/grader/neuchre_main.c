// Stands in for the course's test program, which looks inside the structs,
// keeps cards on the stack, and frees nodes and decks itself.
#include <assert.h>
#include <stdlib.h>

#include "a4.h"

int main(void)
{
    Card nine = {NINE, HEARTS, -1};
    Card ace = {ACE, SPADES, -1};
    struct deck *deck = createDeck();
    assert(deck->topCard == -1);
    pushCardToDeck(&nine, pushCardToDeck(&nine, deck));
    assert(deck->topCard == 1 && deck->cards[1] == &nine);
    free(deck);

    struct hand hand = {0, NULL};
    addCardToHand(&nine, &hand);
    addCardToHand(&ace, &hand);
    assert(hand.firstCard->thisCard == &ace && hand.num_cards_in_hand == 2);
    assert(hand.firstCard->nextCard->prevCard == hand.firstCard);
    free(hand.firstCard->nextCard);
    free(hand.firstCard);

    deck = populateDeck();
    assert(deck->cards[NUM_CARDS_IN_DECK - 1]->suit == DIAMONDS);
    destroyDeck(deck);
    return EXIT_SUCCESS;
}
