#include "inputs.h"

#include <ctype.h>

const Check *const suiteGroups[] = {suiteListChecks,  suiteObjectChecks,
                                    suiteBoardChecks, suiteRuleChecks,
                                    suiteGameChecks,  NULL};

Card **suiteNewCards(void)
{
    static Card *cards[MAX_PILE];
    suiteForgetBlocks();
    for (int i = 0; i < MAX_PILE; i++) {
        cards[i] = suiteLend(sizeof(Card), "a card");
        *cards[i] = (Card){(Suit)(i % ROWS), VALUES[i / 2]};
    }
    return cards;
}

void suiteFillList(Card_LList *list, Card *const cards[], int count)
{
    *list = (Card_LList){NULL, NULL};
    for (int i = count - 1; i >= 0; i--) {
        Card_Node *node = suiteMalloc(sizeof *node);
        *node = (Card_Node){cards[i], list->head};
        list->head = node;
        if (list->tail == NULL) {
            list->tail = node;
        }
    }
}

void suiteExpectList(const Card_LList *list, Card *const cards[], int count)
{
    char link[32] = "head";
    const Card_Node *last = NULL;
    const Card_Node *node = list->head;
    for (int i = 0; i < count; i++) {
        EXPECT(suiteIsLive(node), "%s should point to node %d of %d, but it %s",
               link, i + 1, count, suiteDescribe(node));
        suiteExpectBlock("a node", node, sizeof *node);
        EXPECT(node->card == cards[i],
               "node %d of %d should hold the address of %s, but its card %s",
               i + 1, count, suiteCardName(*cards[i]),
               suiteDescribe(node->card));
        snprintf(link, sizeof link, "node %d's next", i + 1);
        last = node;
        node = node->next;
    }
    EXPECT(node == NULL, "%s should be NULL, but it %s", link,
           suiteIsLive(node) ? "points to a node" : suiteDescribe(node));
    EXPECT(list->tail == last, "tail should %s, but it %s",
           last == NULL ? "be NULL" : "point to the last node",
           suiteIsLive(list->tail) ? "points to a node that is not the last"
                                   : suiteDescribe(list->tail));
}

Player *suiteNewPlayer(Card *const cards[], int count)
{
    static const char name[] = "Player 1";
    Player *player = suiteLend(sizeof *player, "the player");
    player->name = memcpy(suiteMalloc(sizeof name), name, sizeof name);
    player->cardsWon = count;
    suiteFillList(&player->winPile, cards, count);
    return player;
}

Deck *suiteOrderedDeck(void)
{
    Deck *deck = suiteLend(sizeof *deck, "the deck");
    deck->brand = "Bicycle";
    for (int i = 0; i < CARDS; i++) {
        deck->cards[i] = (Card){(Suit)(i / COLUMNS), VALUES[i % COLUMNS]};
    }
    return deck;
}

void suiteShuffle(Deck *deck)
{
    for (int i = 0; i < CARDS - 1; i++) {
        Card *other = &deck->cards[i + rand() / (RAND_MAX / (CARDS - i) + 1)];
        Card held = *other;
        *other = deck->cards[i];
        deck->cards[i] = held;
    }
}

Deck *suiteShuffledDeck(unsigned seed)
{
    Deck *deck = suiteOrderedDeck();
    srand(seed);
    suiteShuffle(deck);
    return deck;
}

int suiteFirstDifference(const Deck *a, const Deck *b)
{
    for (int i = 0; i < CARDS; i++) {
        if (a->cards[i].suit != b->cards[i].suit ||
            a->cards[i].value != b->cards[i].value) {
            return i;
        }
    }
    return -1;
}

void suiteExpectUnchanged(const Deck *deck, const Deck *before)
{
    int i = suiteFirstDifference(deck, before);
    EXPECT(i < 0, "the deck should be unchanged, but cards[%d] is now %s", i,
           suiteCardName(deck->cards[i]));
}

const char *suiteCardName(Card card)
{
    static const char *const suits[] = {"Spades", "Hearts", "Clubs",
                                        "Diamonds"};
    static char names[2][48];
    static int turn;
    char *name = names[turn ^= 1];
    const char *suit =
        (unsigned)card.suit <= Diamonds ? suits[card.suit] : "no suit";
    if (suiteIsUnset(&card.value, 1)) {
        sprintf(name, "an unset value of %s", suit);
    } else if (isgraph((unsigned char)card.value)) {
        sprintf(name, "'%c' of %s", card.value, suit);
    } else {
        sprintf(name, "the number %d of %s", card.value, suit);
    }
    return name;
}
