#include "card_LList.h"

Card_LList *createCard_LList(void)
{
    Card_LList *made = calloc(1, sizeof(Card_LList));
    if (!made) {
        exit(0);
    }
    return made;
}

void clearCard_LList(Card_LList *list)
{
    Card_Node *doomed;
    while ((doomed = list->head)) {
        list->head = doomed->next;
        free(doomed);
    }
    list->tail = NULL;
}

bool isEmptyCard_LList(Card_LList *list)
{
    return !list->head && !list->tail;
}

void insertFrontCard_LList(Card_LList *list, Card *card)
{
    Card_Node *front = malloc(sizeof(Card_Node));
    if (!front) {
        exit(0);
    }
    front->card = card;
    front->next = list->head;
    if (isEmptyCard_LList(list)) {
        list->tail = front;
    }
    list->head = front;
}

void insertEndCard_LList(Card_LList *list, Card *card)
{
    Card_Node *end = malloc(sizeof(Card_Node));
    if (!end) {
        exit(0);
    }
    end->card = card;
    end->next = NULL;
    *(list->tail ? &list->tail->next : &list->head) = end;
    list->tail = end;
}

Card *removeFrontCard_LList(Card_LList *list)
{
    Card_Node *first = list->head;
    if (!first) {
        return NULL;
    }
    Card *card = first->card;
    list->head = first->next;
    list->tail = list->head ? list->tail : NULL;
    free(first);
    return card;
}

Card *removeEndCard_LList(Card_LList *list)
{
    Card_Node *last = list->tail;
    if (last == list->head) {
        return removeFrontCard_LList(list);
    }
    Card *card = last->card;
    for (list->tail = list->head; list->tail->next != last;) {
        list->tail = list->tail->next;
    }
    list->tail->next = NULL;
    free(last);
    return card;
}
