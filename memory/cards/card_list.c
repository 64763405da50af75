#include "memory/cards/card_list.h"

#include <stdio.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "memory/cards/reading.h"

enum { LARGEST_ADDEND = 10 };

struct CardList {
    StrBuf name;
    PairSet *pairs;
    int most;       // that can be in one game, whether odd or even
    StrBuf remarks; // the reader's sentences, each after a space
    Error note;
};

static void addLetters(PairSet *pairs)
{
    for (int i = 0; i <= 'Z' - 'A'; i++) {
        const char capital[] = {(char)('A' + i), '\0'};
        const char small[] = {(char)('a' + i), '\0'};
        pairSetAdd(pairs, capital, small);
    }
}

static void addSums(PairSet *pairs)
{
    for (int a = 1; a <= LARGEST_ADDEND; a++) {
        for (int b = 1; b <= LARGEST_ADDEND; b++) {
            char sum[CARD_TEXT_SIZE];
            char answer[CARD_TEXT_SIZE];
            snprintf(sum, sizeof sum, "%d + %d", a, b);
            snprintf(answer, sizeof answer, "%d", a + b);
            pairSetAdd(pairs, sum, answer);
        }
    }
}

static bool hasEnough(const CardList *list, int wanted, Error *error)
{
    if (list->most >= wanted) {
        return true;
    }
    int count = pairSetCount(list->pairs);
    StrBuf cause = {0};
    if (count == 0) {
        strbufAppend(&cause, "no pairs");
    } else if (count < wanted) {
        strbufPrintf(&cause, "only %d pair%s, and the game needs %d", count,
                     plural(count), wanted);
    } else {
        strbufPrintf(&cause,
                     "%d pairs, but they share so many words that one game "
                     "can hold only %d, and it needs %d",
                     count, list->most, wanted);
    }
    if (count < MIN_WORD_PAIRS) {
        strbufAppend(&cause, ". Put one on each line, such as "
                             "\"dog = le chien\"");
    }
    errorSet(error, "%.500s has %s.%s", list->name.data, cause.data,
             list->remarks.data);
    strbufFree(&cause);
    return false;
}

static bool fill(CardList *list, const char *name, Error *error)
{
    if (strcmp(name, "letters") == 0) {
        addLetters(list->pairs);
    } else if (strcmp(name, "sums") == 0) {
        addSums(list->pairs);
    } else if (!listFileRead(name, list->pairs, &list->remarks, error)) {
        return false;
    }
    list->most = pairSetMost(list->pairs);
    if (list->remarks.length > 0) {
        errorSet(&list->note, "%.500s:%s", name, list->remarks.data);
    }
    return hasEnough(list, MIN_WORD_PAIRS, error);
}

CardList *cardListOpen(const char *name, Error *error)
{
    CardList *list = allocate(sizeof *list);
    list->pairs = pairSetNew();
    strbufAppend(&list->name, name);
    strbufAppend(&list->remarks, "");
    if (!fill(list, name, error)) {
        cardListFree(list);
        return NULL;
    }
    return list;
}

void cardListFree(CardList *list)
{
    if (list != NULL) {
        strbufFree(&list->name);
        strbufFree(&list->remarks);
        pairSetFree(list->pairs);
        free(list);
    }
}

const Error *cardListNote(const CardList *list)
{
    return errorIsSet(&list->note) ? &list->note : NULL;
}

int cardListMostPairs(const CardList *list)
{
    return list->most - list->most % 2;
}

bool cardListDeal(const CardList *list, unsigned seed, int pairs,
                  WordCards *cards, Error *error)
{
    if (!hasEnough(list, pairs, error)) {
        return false;
    }
    pairSetChoose(list->pairs, seed, pairs, cards);
    return true;
}
