// The checks of card_LList.c.
#include "inputs.h"

static Card **cards;
static int starvedCount; // the length of the list when malloc fails

// The function being checked, where two share a check.
static void (*insertCard)(Card_LList *, Card *);
static Card *(*removeCard)(Card_LList *);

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

static void createStarved(void)
{
    suiteStarve();
    createCard_LList();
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
    suiteRunPart(createStarved, COSTS_SLIP);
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

static void insertStarved(void)
{
    Card_LList *list = newList(1, starvedCount);
    suiteStarve();
    insertCard(list, cards[0]);
}

static void checkInsert(bool atFront)
{
    insertCard = atFront ? insertFrontCard_LList : insertEndCard_LList;
    for (int count = 0; count < MAX_PILE; count++) {
        Card_LList *list = newList(atFront, count);
        suiteDoing("We inserted a card at the %s of a list of %s.",
                   atFront ? "front" : "end", suiteCardCount(count));
        insertCard(list, cards[atFront ? 0 : count]);
        expectOnly(list, 0, count + 1);
    }
    for (starvedCount = 0; starvedCount <= 2; starvedCount += 2) {
        suiteRunPart(insertStarved, COSTS_SLIP);
    }
}

CHECK(insertFrontCard_LList)
{
    checkInsert(true);
}

// With the chain cut in the middle, only the tail leads to the end.
static void insertWithoutWalking(void)
{
    Card_LList *list = newList(0, MAX_PILE - 1);
    const Card_Node *last = list->tail;
    list->head->next->next = NULL;
    suiteDoing("The list's tail leads straight to the last node.");
    insertEndCard_LList(list, cards[MAX_PILE - 1]);
    EXPECT(last->next != NULL,
           "Yours walks there from the head, which is slow in a long list.");
}

CHECK(insertEndCard_LList)
{
    checkInsert(false);
    suiteRunPart(insertWithoutWalking, COSTS_ADVICE);
}

static void removeFromEmpty(void)
{
    Card_LList *list = newList(0, 0);
    suiteDoing("It is safest to return NULL when the list is empty.");
    EXPECT(removeCard(list) == NULL, "Yours returned something else.");
    expectOnly(list, 0, 0);
}

static void checkRemove(bool fromFront)
{
    const char *end = fromFront ? "first" : "last";
    removeCard = fromFront ? removeFrontCard_LList : removeEndCard_LList;
    for (int count = 1; count < MAX_PILE; count++) {
        Card_LList *list = newList(0, count);
        if (count == 1) {
            suiteDoing("We removed the only card of a list.");
        } else {
            suiteDoing("We removed the %s of %d cards.", end, count);
        }
        const Card *card = removeCard(list);
        EXPECT(card == cards[fromFront ? 0 : count - 1],
               "It should return that card's address, but the result %s.",
               suiteDescribe(card));
        expectOnly(list, fromFront, count - 1);
    }
    suiteRunPart(removeFromEmpty, COSTS_ADVICE);
}

CHECK(removeFrontCard_LList)
{
    checkRemove(true);
}

CHECK(removeEndCard_LList)
{
    checkRemove(false);
}
