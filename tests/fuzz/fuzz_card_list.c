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
    CardList list = cardListRead(&options);
    const Pair *chosen[MAX_PAIRS];
    require(errorIsSet(&list.problem) || list.most >= MIN_PAIRS);
    require(pairSetChoose(&list.set, &(Rng){size}, list.most, chosen) ==
            list.most);
    for (int i = 0; i < NUM_OF_SIDES * list.most; i++) {
        const char *text = chosen[i / NUM_OF_SIDES]->text[i % NUM_OF_SIDES];
        char again[CARD_TEXT_SIZE];
        snprintf(again, sizeof again, "%s", text);
        require(cardTextTidy(again) == FAULT_NONE && strcmp(text, again) == 0);
        for (int j = 0; j < i - i % NUM_OF_SIDES; j++) {
            const Pair *other = chosen[j / NUM_OF_SIDES];
            require(strcmp(text, other->text[j % NUM_OF_SIDES]) != 0);
        }
    }
    cardListFree(&list);
    return 0;
}
