#include "memory/cards/reading.h"

#include "common/base/number.h"
#include "memory/faces.h"

#define ADVICE " It has more than two columns: choose with --columns."

enum { USUAL_PAIRS = 6, CHOICE_STREAM = 0x4C495354 }; // used for nothing else

static void holdPairs(Options *options, const Pair *pairs[], int count)
{
    for (int value = 0; value < MAX_PAIRS; value++) {
        for (int side = 0; side < NUM_OF_SIDES; side++) {
            snprintf(options->of[cardTextId(value, side)].name, TEXT_SIZE, "%s",
                     value < count ? pairs[value]->text[side] : "");
        }
    }
}

static void dealWords(Options *options, CardList *list)
{
    long *pairs = &options->of[OPT_PAIRS].number;
    if (*pairs == 0) {
        *pairs = smaller(list->most - list->most % 2, USUAL_PAIRS);
    }
    if (keepsResults(options) && options->of[OPT_SEED].drawn) {
        practiceRecall(options, &list->set);
    }
    Rng rng = rngStream(dealOf(options).seed, CHOICE_STREAM);
    const Pair *chosen[MAX_PAIRS];
    holdPairs(options, chosen,
              pairSetChoose(&list->set, &rng, (int)*pairs, chosen));
    if (!options->of[OPT_PLAY].given) { // the table has shown the list itself
        reportNote(list, false);
    }
}

bool prepareDeal(Options *options, Error *error)
{
    OptionValue *of = options->of;
    warningWithdraw(SAME_CARDS); // it was about the last game
    of[OPT_MIXED_PICTURES].number = of[OPT_FACES].number == FACES_PICTURES;
    if (of[OPT_CARDS].number == CARDS_NONE) {
        holdPairs(options, NULL, 0);
        return true;
    }
    long leftOut = lastListApply(options);
    CardList list = cardListRead(options);
    if (!errorIsSet(&list.problem)) {
        dealWords(options, &list);
        lastListKeep(options, leftOut);
    } else if (facesOf(options) == FACES_WORDS) { // those of the last game
        warningGive(PROGRAM, SAME_CARDS, &list.problem);
    } else {
        errorSet(error, "%s%s", list.problem.text,
                 bitsCount(list.used) > NUM_OF_SIDES ? ADVICE : "");
    }
    cardListFree(&list);
    return facesOf(options) == FACES_WORDS;
}
