#include "memory/cards/card_list.h"
#include "memory/cards/card_text.h"
#include "tests/fuzz/fuzz.h"

// A list is refused with a reason, or it deals its largest game, with every
// card fit to show and different from the others.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = {""};
    CardList *list = cardListOpen(asFile(data, size), &error);
    require((list == NULL) == errorIsSet(&error));
    if (list == NULL) {
        return 0;
    }
    WordCards cards;
    int pairs = cardListMostPairs(list);
    require(pairs >= MIN_WORD_PAIRS && pairs <= MAX_WORD_PAIRS);
    require(cardListDeal(list, (unsigned)size, pairs, &cards, &error));
    require(cards.pairs == pairs);
    for (int i = 0; i < NUM_OF_SIDES * pairs; i++) {
        const char *text = cards.text[i / NUM_OF_SIDES][i % NUM_OF_SIDES];
        char again[CARD_TEXT_SIZE];
        require(cardTextIsValid(text));
        require(cardTextFrom(text, again) == FAULT_NONE);
        require(strcmp(text, again) == 0);
        for (int j = 0; j < i; j++) {
            require(
                strcmp(text, cards.text[j / NUM_OF_SIDES][j % NUM_OF_SIDES]) !=
                0);
        }
    }
    cardListFree(list);
    return 0;
}
