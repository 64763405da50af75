#include "inputs.h"

enum { CARD_WIDTH = 3 };

const char *const suiteWays[] = {
    [OWN_MARK] = "Cards were marked as won by your addCardToPlayer, and not "
                 "with the character '0'.",
    [OWN_SET_UP] = "Your initializeDeck was called first, since this function "
                   "relies on it.",
    [CRLF_SCRIPT] = "The script had Windows line ends, since your game relies "
                    "on them.",
    [BOTH_PICKS_AGAIN] = "After a bad second pick, the script gave both picks "
                         "again, since your game asks for both.",
    [COPIED_TEXT] = "Our function copied the name or the brand, since your "
                    "game frees it.",
    NULL};

// One for each Deal.
static const char *const DEALS[] = {
    "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS "
    "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH "
    "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC "
    "AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD",

    "5D 9H 3D 4D 9D 2H 2S 3S 8H 7C 5C JC AC "
    "8C QD TD KC 4S TH AD 9S 3C KS 8D 7S TC "
    "4C 6H KD 9C 8S 3H 6D 4H 7D AS KH QH 5H "
    "JD JH 7H 2D QC AH 5S 6S QS 6C 2C JS TS",

    "9D 5C AS 6S 9S 8H 2S 6H 9H AD JS QS 4D "
    "8D 7D KD QC QD JH KH 3C 4S 2C KS AH 6D "
    "5S 2D 7C 7S 4H TH 8C 6C JD 5H 2H 3S JC "
    "TS 3D 8S TD AC 5D 3H QH KC 9C 4C TC 7H",

    "2S 5H JC JH AH 4H TC 7D 9H JS KH 4D QH "
    "6H 5S 5D 2H 3S QC 3H KD 2C 7S KC 2D AD "
    "6D QS 9D 9S AS TD QD 8H 4S 6S TS 7C 8C "
    "8S TH AC 3D 5C 3C 4C 9C JD 8D KS 7H 6C",
};

Card **suiteNewCards(void)
{
    static Card *cards[MAX_PILE];
    suiteForgetBlocks();
    for (int i = 0; i < MAX_PILE; i++) {
        cards[i] = suiteLend(sizeof(Card), "a card");
        *cards[i] = (Card){(Suit)(i % SUITS), VALUES[i / 2]};
    }
    return cards;
}

void suiteFillList(Card_LList *list, Card *const cards[], int count)
{
    Card_Node *nodes[MAX_PILE + 1] = {NULL};
    for (int i = count - 1; i >= 0; i--) {
        nodes[i] = suiteMalloc(sizeof(Card_Node));
        *nodes[i] = (Card_Node){cards[i], nodes[i + 1]};
    }
    *list = (Card_LList){nodes[0], nodes[count > 0 ? count - 1 : 0]};
}

void suiteExpectList(const Card_LList *list, Card *const cards[], int count)
{
    const char *link = "The list's head";
    const Card_Node *last = NULL;
    const Card_Node *node = list->head;
    for (int i = 0; i < count; i++) {
        suiteExpectNode(link, node, sizeof *node, i + 1, count);
        EXPECT(node->card == cards[i],
               "Node %d of %d should now point to the card %s, but its card "
               "field %s.",
               i + 1, count, suiteCardName(*cards[i]),
               suiteIsLive(node->card) ? "points to a copy"
                                       : suiteDescribe(node->card));
        link = suiteWords("The next field of node %d", i + 1);
        last = node;
        node = node->next;
    }
    suiteExpectLink(link, node, NULL, NULL);
    suiteExpectLink("The list's tail", list->tail, last, "the last node");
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

Deck *suiteNewDeck(Deal deal)
{
    static const char suits[] = "SHCD";
    static char brand[] = "Bicycle";
    Deck *deck = suiteLend(sizeof *deck, "the deck");
    deck->brand = brand;
    const char *text = DEALS[deal];
    for (int i = 0; i < CARDS; i++, text += CARD_WIDTH) {
        deck->cards[i] =
            (Card){(Suit)(strchr(suits, text[1]) - suits), text[0]};
    }
    return deck;
}

Deck *suiteStartDeck(Deal deal)
{
    if (suiteOtherWay(OWN_SET_UP)) {
        static Deck unused;
        static char brand[] = "Bicycle";
        SUITE_OWN(initializeDeck)(&unused, brand);
        suiteOutput();
        suiteForgetBlocks();
    }
    return suiteNewDeck(deal);
}

void suiteWinCard(Card *card)
{
    if (suiteOtherWay(OWN_MARK)) {
        SUITE_OWN(addCardToPlayer)(suiteNewPlayer(NULL, 0), card);
        suiteOutput();
    } else {
        card->value = WON;
    }
    suiteForgetBlocks();
}

// A student's game may free a text that their own faulty function would have
// copied.
static char *textFor(const char *function, char *text)
{
    return suiteStandsIn(function) && suiteOtherWay(COPIED_TEXT) ? strdup(text)
                                                                 : text;
}

// Every call of the next two comes here first, and then goes on to the
// student's function or to ours.

void initializeDeck(Deck *theDeck, char *brandName)
{
    SUITE_CALL(initializeDeck, theDeck, textFor("initializeDeck", brandName));
}

void initializePlayer(Player *thePlayer, char *name)
{
    SUITE_CALL(initializePlayer, thePlayer, textFor("initializePlayer", name));
}

void suiteExpectDeck(const Deck *deck, const Deck *wanted, const char *hint)
{
    for (int i = 0; i < CARDS; i++) {
        const Card a = deck->cards[i], b = wanted->cards[i];
        EXPECT(a.suit == b.suit && a.value == b.value,
               "The deck's cards[%d] should be %s, but it is %s.%s%s", i,
               suiteCardName(b), suiteCardName(a), *hint ? " " : "", hint);
    }
}

void suiteExpectAnswer(bool answer, bool wanted)
{
    EXPECT(answer == wanted, "It should return %s, but it returned %s.",
           wanted ? "true" : "false", answer ? "true" : "false");
}

const char *suiteCardName(Card card)
{
    static const char *const suits[] = {"Spades", "Hearts", "Clubs",
                                        "Diamonds"};
    const char *suit =
        (unsigned)card.suit < SUITS ? suits[card.suit] : "no valid suit";
    if (suiteIsUnset(&card.value, 1)) {
        return "a card whose value was never set";
    }
    return suiteWords(card.value > ' ' && card.value <= '~'
                          ? "'%c' of %s"
                          : "the number %d (not a character) of %s",
                      card.value, suit);
}
