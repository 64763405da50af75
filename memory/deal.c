#include "memory/deal.h"

#include "common/app/warning.h"
#include "common/base/number.h"
#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "memory/last_list.h"

#define SAME_CARDS "Same cards again"

enum { USUAL_WORD_PAIRS = 6 };

static void holdCards(Options *options, const WordCards *cards)
{
    for (int value = 0; value < MAX_PAIRS; value++) {
        for (int side = 0; side < NUM_OF_SIDES; side++) {
            snprintf(options->of[cardTextId(value, side)].name, TEXT_SIZE, "%s",
                     cards->text[value][side]);
        }
    }
}

static bool dealWords(Options *options, Error *error)
{
    OptionValue *of = options->of;
    // A script's game depends on its command line alone, and leaves no trace.
    bool remembers =
        of[OPT_CARDS].number == CARDS_FILE && systemIsTerminal(stdin);
    long leftOut = remembers ? lastListApply(options) : NEVER_SHOWN;
    CardList *list = cardListOpen(options, error);
    if (list == NULL) {
        return false;
    }
    if (keepsResults(options) && of[OPT_SEED].drawn) {
        practicePrefer(options, list);
    }
    int pairs = of[OPT_PAIRS].number > 0
                    ? (int)of[OPT_PAIRS].number
                    : smaller(cardListMostPairs(list), USUAL_WORD_PAIRS);
    WordCards cards;
    bool dealt = cardListDeal(list, dealOf(options).seed, pairs, &cards, error);
    if (dealt) {
        of[OPT_PAIRS].number = pairs;
        holdCards(options, &cards);
    }
    if (dealt && !of[OPT_PLAY].given) { // the table has shown the list itself
        cardListPrintNote(list);
    }
    if (dealt && remembers) {
        lastListKeep(options, leftOut);
    }
    cardListFree(list);
    return dealt;
}

void withdrawDealNotes(void)
{
    warningWithdraw(SAME_CARDS);
}

bool prepareDeal(Options *options, Error *error)
{
    OptionValue *of = options->of;
    withdrawDealNotes(); // they were about the last game
    of[OPT_MIXED_PICTURES].number = of[OPT_FACES].number == FACES_PICTURES;
    if (of[OPT_CARDS].number == CARDS_NONE) {
        holdCards(options, &(WordCards){0});
        return true;
    }
    bool isRematch = facesOf(options) == FACES_WORDS;
    Error cause;
    if (dealWords(options, &cause)) {
        return true;
    }
    if (isRematch) {
        warningGive(PROGRAM, SAME_CARDS, &cause);
        return true;
    }
    *error = cause;
    return false;
}
