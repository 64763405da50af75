#include "common/base/rng.h"
#include "gameObjects.h"
#include "tests/support/check.h"

enum { STEPS = 5000 };

TEST(aNewListIsEmptyAndGivesNothing)
{
    Card_LList *list = createCard_LList();
    assert_true(isEmptyCard_LList(list));
    assert_null(removeFrontCard_LList(list));
    assert_null(removeEndCard_LList(list));
    assert_null(list->head);
    assert_null(list->tail);
    free(list);
}

TEST(clearingLeavesTheCardsAndAUsableList)
{
    Card card = {Hearts, 'A'};
    Card_LList list = {0};
    insertEndCard_LList(&list, &card);
    insertFrontCard_LList(&list, &card);
    clearCard_LList(&list);
    assert_null(list.head);
    assert_null(list.tail);
    insertEndCard_LList(&list, &card);
    assert_equal(removeEndCard_LList(&list)->value, 'A');
}

static void assertHolds(Card_LList *list, Card *const model[], int count)
{
    const Card_Node *node = list->head;
    const Card_Node *last = NULL;
    for (int i = 0; i < count; i++, last = node, node = node->next) {
        assert_non_null(node);
        assert_ptr_equal(node->card, model[i]);
    }
    assert_null(node);
    assert_ptr_equal(list->tail, last);
    assert_equal(isEmptyCard_LList(list), count == 0);
}

TEST(theListAgreesWithAnArray)
{
    static Card cards[STEPS];
    static Card *model[2 * STEPS];
    int first = STEPS;
    int end = STEPS;
    Card_LList list = {0};
    Rng rng = {1};
    for (int step = 0; step < STEPS; step++) {
        switch (rngBelow(&rng, 4)) {
        case 0:
            insertFrontCard_LList(&list, model[--first] = &cards[step]);
            break;
        case 1:
            insertEndCard_LList(&list, model[end++] = &cards[step]);
            break;
        case 2:
            assert_ptr_equal(removeFrontCard_LList(&list),
                             first < end ? model[first++] : NULL);
            break;
        default:
            assert_ptr_equal(removeEndCard_LList(&list),
                             first < end ? model[--end] : NULL);
        }
        assertHolds(&list, model + first, end - first);
    }
    clearCard_LList(&list);
}
