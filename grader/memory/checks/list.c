// The checks of card_LList.c.
#include "inputs.h"

static Card **cards;

// Starts a new case, with a list of this many cards from cards[first] on.
static Card_LList *newList(int first, int count)
{
    cards = suiteNewCards();
    Card_LList *list = suiteLend(sizeof *list, "the list itself");
    suiteFillList(list, cards + first, count);
    return list;
}

static void expectOnly(const Card_LList *list, int first, int count)
{
    suiteExpectList(list, cards + first, count);
    suiteExpectLive(count);
}

static const char *listOf(int count)
{
    static const char *const words[] = {
        "an empty list",     "a list of one card", "a list of 2 cards",
        "a list of 3 cards", "a list of 4 cards",  "a list of 5 cards"};
    return words[count];
}

static void checkCreate(void)
{
    for (int made = 1; made <= 2; made++) {
        suiteDoing("creating a%s list", made == 1 ? "" : " second");
        Card_LList *list = createCard_LList();
        suiteExpectBlock("the list", list, sizeof *list);
        suiteExpectList(list, NULL, 0);
        EXPECT(suiteLiveBlocks() >= made, "it returned the first list again");
        suiteExpectLive(made);
    }
    suiteStarve();
    createCard_LList();
    suiteFail("it returned instead");
}

static void checkClear(void)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        suiteDoing("clearing %s", listOf(count));
        clearCard_LList(list);
        expectOnly(list, 0, 0);
    }
}

static void checkIsEmpty(void)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        suiteDoing("asking about %s", listOf(count));
        EXPECT(isEmptyCard_LList(list) == (count == 0),
               "it should return %s, but it returned %s",
               count == 0 ? "true" : "false", count == 0 ? "false" : "true");
        expectOnly(list, 0, count);
    }
}

static void checkInsertFront(void)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(1, count);
        suiteDoing("inserting at the front of %s", listOf(count));
        insertFrontCard_LList(list, cards[0]);
        expectOnly(list, 0, count + 1);
    }
    Card_LList *list = newList(1, 0);
    suiteStarve();
    insertFrontCard_LList(list, cards[0]);
    suiteFail("it returned instead");
}

static void checkInsertEnd(void)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        suiteDoing("inserting at the end of %s", listOf(count));
        insertEndCard_LList(list, cards[count]);
        expectOnly(list, 0, count + 1);
    }

    // With the chain cut in the middle, only the tail leads to the end.
    Card_LList *list = newList(0, MAX_PILE - 1);
    Card_Node *last = list->tail;
    list->head->next->next = NULL;
    suiteDoing("inserting at the end of a long list, in constant time");
    insertEndCard_LList(list, cards[MAX_PILE - 1]);
    EXPECT(last->next != NULL,
           "it should go straight to tail, but it walked from head");

    list = newList(0, 0);
    suiteStarve();
    insertEndCard_LList(list, cards[0]);
    suiteFail("it returned instead");
}

static void checkRemove(Card *(*removeCard)(Card_LList *), bool fromFront)
{
    const char *end = fromFront ? "first" : "last";
    for (int count = 1; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        if (count == 1) {
            suiteDoing("removing the only card");
        } else {
            suiteDoing("removing the %s of %d cards", end, count);
        }
        const Card *card = removeCard(list);
        EXPECT(card == cards[fromFront ? 0 : count - 1],
               "the result should be the address of the %s card, but it %s",
               end, suiteDescribe(card));
        expectOnly(list, fromFront, count - 1);
    }
    Card_LList *list = newList(0, 0);
    suiteDoing("removing from an empty list");
    EXPECT(removeCard(list) == NULL, "it should return NULL, but it did not");
    expectOnly(list, 0, 0);
}

static void checkRemoveFront(void)
{
    checkRemove(removeFrontCard_LList, true);
}

static void checkRemoveEnd(void)
{
    checkRemove(removeEndCard_LList, false);
}

const Check suiteListChecks[] = {{"createCard_LList", checkCreate},
                                 {"clearCard_LList", checkClear},
                                 {"isEmptyCard_LList", checkIsEmpty},
                                 {"insertFrontCard_LList", checkInsertFront},
                                 {"insertEndCard_LList", checkInsertEnd},
                                 {"removeFrontCard_LList", checkRemoveFront},
                                 {"removeEndCard_LList", checkRemoveEnd},
                                 {NULL, NULL}};
