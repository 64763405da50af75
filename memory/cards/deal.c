#include "memory/cards/reading.h"

#include "common/base/number.h"
#include "memory/faces.h"

#define ADVICE " It has more than two columns: choose with --columns."

enum { USUAL_PAIRS = 6, CHOICE_STREAM = 0x4C495354 }; // used for nothing else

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
    pairSetChoose(&list->set, &rng, (int)*pairs, chosen);
    for (int i = 0; i < MAX_PAIRS * NUM_OF_SIDES; i++) {
        snprintf(options->of[OPT_CARD_TEXTS + i].name, TEXT_SIZE, "%s",
                 i / 2 < *pairs ? chosen[i / 2]->text[i % 2] : "");
    }
    if (!options->of[OPT_PLAY].given) { // the table has shown the list itself
        reportNote(list, "Note: ", "");
    }
}

bool prepareDeal(Options *options, Error *error)
{
    OptionValue *of = options->of;
    warningWithdraw(SAME_CARDS); // it was about the last game
    of[OPT_MIXED_PICTURES].number = of[OPT_FACES].number == FACES_PICTURES;
    if (of[OPT_CARDS].number == CARDS_NONE) {
        memset(&of[OPT_CARD_TEXTS], 0, sizeof *of * MAX_PAIRS * NUM_OF_SIDES);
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
