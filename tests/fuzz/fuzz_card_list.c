#include "memory/cards/reading.h"
#include "tests/fuzz/fuzz.h"

// A list is refused with a reason, or it deals its largest game, with every
// card fit to show and different from those of other pairs.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = {""};
    Options options = optionsDefault(OPTIONS);
    optionSet(&options, optionFind(&options, "cards"), asFile(data, size),
              &error);
    options.of[OPT_HEADER].number = size % 3 == 1;
    optionSet(&options, optionFind(&options, "columns"),
              size % 5 == 1 ? "a,3" : "", &error);
    CardList *list = cardListOpen(&options, &error);
    require((list == NULL) == errorIsSet(&error));
    if (list == NULL) {
        return 0;
    }
    WordCards cards;
    int pairs = cardListMostPairs(list);
    require(pairs >= MIN_PAIRS && pairs <= MAX_PAIRS);
    require(cardListDeal(list, (unsigned)size, pairs, &cards, &error));
    require(cards.pairs == pairs);
    for (int i = 0; i < NUM_OF_SIDES * pairs; i++) {
        const char *text = cards.text[i / NUM_OF_SIDES][i % NUM_OF_SIDES];
        char again[CARD_TEXT_SIZE];
        require(cardTextFrom(text, again) == FAULT_NONE);
        require(strcmp(text, again) == 0);
        for (int j = 0; j < i - i % NUM_OF_SIDES; j++) {
            require(
                strcmp(text, cards.text[j / NUM_OF_SIDES][j % NUM_OF_SIDES]) !=
                0);
        }
    }
    cardListFree(list);
    return 0;
}
