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

CHECK(createCard_LList)
{
    const Card_LList *first = NULL;
    for (int made = 1; made <= 2; made++) {
        suiteDoing("We created a%s list.", made == 1 ? "" : " second");
        const Card_LList *list = createCard_LList();
        suiteExpectBlock("The list", list, sizeof *list);
        suiteExpectList(list, NULL, 0);
        EXPECT(list != first, "It should be new, but it is the first again.");
        suiteExpectLive(made);
        first = list;
    }
    PART (COSTS_SLIP) {
        suiteStarve();
        createCard_LList();
    }
}

CHECK(clearCard_LList)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        suiteDoing("We cleared a list of %s.", suiteCardCount(count));
        clearCard_LList(list);
        expectOnly(list, 0, 0);
    }
}

CHECK(isEmptyCard_LList)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        suiteDoing("We asked about a list of %s.", suiteCardCount(count));
        suiteExpectAnswer(isEmptyCard_LList(list), count == 0);
        expectOnly(list, 0, count);
    }
}

static void checkInsert(void (*insertCard)(Card_LList *, Card *), bool atFront)
{
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(atFront, count);
        suiteDoing("We inserted a card at the %s of a list of %s.",
                   atFront ? "front" : "end", suiteCardCount(count));
        insertCard(list, cards[atFront ? 0 : count]);
        expectOnly(list, 0, count + 1);
    }
    for (int count = 0; count <= 2; count += 2) {
        PART (COSTS_SLIP) {
            Card_LList *list = newList(1, count);
            suiteStarve();
            insertCard(list, cards[0]);
        }
    }
}

CHECK(insertFrontCard_LList)
{
    checkInsert(insertFrontCard_LList, true);
}

CHECK(insertEndCard_LList)
{
    checkInsert(insertEndCard_LList, false);
    // With the chain cut in the middle, only the tail leads to the end.
    PART (COSTS_ADVICE) {
        Card_LList *list = newList(0, MAX_PILE - 1);
        const Card_Node *last = list->tail;
        list->head->next->next = NULL;
        suiteDoing("The list's tail leads straight to the last node.");
        insertEndCard_LList(list, cards[MAX_PILE - 1]);
        EXPECT(
            last->next != NULL,
            "Yours walks there from the head, which is slow in a long list.");
    }
}

static void checkRemove(Card *(*removeCard)(Card_LList *), bool fromFront)
{
    for (int count = 1; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        suiteDoing(count == 1 ? "We removed the only card of a list."
                              : "We removed the %s of %d cards.",
                   fromFront ? "first" : "last", count);
        const Card *card = removeCard(list);
        EXPECT(card == cards[fromFront ? 0 : count - 1],
               "It should return that card's address, but the result %s.",
               suiteDescribe(card));
        expectOnly(list, fromFront, count - 1);
    }
    PART (COSTS_ADVICE) {
        Card_LList *list = newList(0, 0);
        suiteDoing("It is safest to return NULL when the list is empty.");
        EXPECT(removeCard(list) == NULL, "Yours returned something else.");
        expectOnly(list, 0, 0);
    }
}

CHECK(removeFrontCard_LList)
{
    checkRemove(removeFrontCard_LList, true);
}

CHECK(removeEndCard_LList)
{
    checkRemove(removeEndCard_LList, false);
}
