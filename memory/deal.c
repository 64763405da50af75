#include "memory/deal.h"

#include "common/app/warning.h"
#include "memory/cards/card_list.h"
#include "memory/faces.h"
#include "memory/last_list.h"

#define ROWS_LEFT_OUT "Note"
#define SAME_CARDS "Same cards again"

enum { USUAL_WORD_PAIRS = 6 };

static void holdCards(Options *options, const WordCards *cards)
{
    for (int value = 0; value < MAX_WORD_PAIRS; value++) {
        for (int side = 0; side < NUM_OF_SIDES; side++) {
            snprintf(options->of[cardTextId(value, side)].name, TEXT_SIZE, "%s",
                     value < cards->pairs ? cards->text[value][side] : "");
        }
    }
}

static int pairsWanted(const Options *options, const CardList *list)
{
    if (options->of[OPT_PAIRS].number > 0) {
        return (int)options->of[OPT_PAIRS].number;
    }
    int most = cardListMostPairs(list);
    return most < USUAL_WORD_PAIRS ? most : USUAL_WORD_PAIRS;
}

static bool dealWords(Options *options, Error *error)
{
    char buffer[NAME_SIZE];
    CardList *list = cardListOpen(
        optionFormat(options, optionFind(options, "cards"), buffer), error);
    if (list == NULL) {
        return false;
    }
    if (cardListNote(list) != NULL) {
        warningGive(PROGRAM, ROWS_LEFT_OUT, cardListNote(list));
    }
    WordCards cards;
    bool dealt = cardListDeal(list, dealOf(options).seed,
                              pairsWanted(options, list), &cards, error);
    cardListFree(list);
    if (dealt) {
        options->of[OPT_PAIRS].number = cards.pairs;
        holdCards(options, &cards);
    }
    return dealt;
}

void withdrawDealNotes(void)
{
    warningWithdraw(ROWS_LEFT_OUT);
    warningWithdraw(SAME_CARDS);
}

bool prepareDeal(Options *options, Error *error)
{
    OptionValue *of = options->of;
    withdrawDealNotes(); // they were about the last game
    of[OPT_MIXED_PICTURES].number = of[OPT_FACES].number == FACES_PICTURES;
    if (of[OPT_CARDS].number == CARDS_NONE) {
        holdCards(options, &(WordCards){.pairs = 0});
        return true;
    }
    bool isRematch = facesOf(options) == FACES_WORDS;
    Error cause;
    if (dealWords(options, &cause)) {
        // A script's list is not one that a person would look for in the menu.
        if (of[OPT_CARDS].number == CARDS_FILE && systemIsTerminal(stdin)) {
            lastListKeep(options, NEVER_SHOWN);
        }
        return true;
    }
    if (isRematch) {
        warningGive(PROGRAM, SAME_CARDS, &cause);
        return true;
    }
    *error = cause;
    return false;
}
