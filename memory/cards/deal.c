#include "memory/deal.h"

#include "memory/cards/cards.h"
#include "memory/faces.h"

#define SAME_CARDS "Same cards again"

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
        memset(&of[OPT_CARD_TEXTS], 0, sizeof *of * MAX_PAIRS * NUM_OF_SIDES);
        return true;
    }
    bool isRematch = facesOf(options) == FACES_WORDS;
    Error cause;
    if (cardListDeal(options, &cause)) {
        return true;
    }
    if (isRematch) {
        warningGive(PROGRAM, SAME_CARDS, &cause);
        return true;
    }
    *error = cause;
    return false;
}
