// The checks of gameFunctions.c.
#include <limits.h>

#include "inputs.h"

enum { MESSAGE_SIZE = 256 };

static void checkAddCard(void)
{
    for (int count = 0; count < MAX_PILE - 1; count++) {
        Card **cards = suiteNewCards();
        Card *card = cards[0];
        cards[count + 1] = card;
        Player *player = suiteNewPlayer(cards + 1, count);
        suiteDoing("adding a card to a winPile of %d", count);
        addCardToPlayer(player, card);

        const Card_Node *head = player->winPile.head;
        bool atFront = suiteIsLive(head) && head->card == card;
        suiteExpectList(&player->winPile, atFront ? cards : cards + 1,
                        count + 1);
        EXPECT(player->cardsWon == count + 1,
               "cardsWon should be %d, but it is %d", count + 1,
               player->cardsWon);
        EXPECT(card->value == WON,
               "the card's value should be the character '0', but it is %s",
               suiteCardName(*card));
        suiteExpectLive(count + 2); // the nodes and the name
    }
    Card **cards = suiteNewCards();
    Player *player = suiteNewPlayer(cards, 0);
    suiteStarve();
    addCardToPlayer(player, cards[0]);
    suiteFail("it returned instead");
}

static void expectAnswer(bool answer, bool wanted)
{
    EXPECT(answer == wanted, "it should return %s, but it returned %s",
           wanted ? "true" : "false", answer ? "true" : "false");
}

static void expectNothingWon(const Player *player)
{
    EXPECT(player->cardsWon == 0 && player->winPile.head == NULL,
           "the player should have no cards: awarding them is main's job");
    suiteExpectLive(1); // the name
}

// Any words will do, but not just those that a good move also gets.
static void expectError(const char *usual)
{
    const char *text = suiteOutput();
    EXPECT(text[strspn(text, " \t\n")] != '\0' && strcmp(text, usual) != 0,
           "it should print an error message, but it printed none");
}

static const char *spell(char c, char buffer[])
{
    if (c >= ' ' && c <= '~') {
        sprintf(buffer, "'%c'", c);
    } else {
        sprintf(buffer, "(char)%d", c);
    }
    return buffer;
}

static void checkPick(Deck *deck, Player *player, char row, char col)
{
    static char usual[MESSAGE_SIZE];
    char words[2][16];
    const Deck before = *deck;
    bool onBoard = row >= '0' && row <= '3' && col >= 'a' && col <= 'm';
    bool won =
        onBoard && deck->cards[(row - '0') * COLUMNS + col - 'a'].value == WON;
    suiteDoing("checking row %s and column %s (%s)", spell(row, words[0]),
               spell(col, words[1]),
               won       ? "a card already won"
               : onBoard ? "a card on the board"
                         : "off the board");
    expectAnswer(checkPlayerInput(deck, player, row, col), onBoard && !won);
    if (onBoard && !won) {
        snprintf(usual, sizeof usual, "%s", suiteOutput());
    } else {
        expectError(usual);
    }
    suiteExpectUnchanged(deck, &before);
    expectNothingWon(player);
}

static void checkInput(void)
{
    Deck *deck = suiteShuffledDeck(0);
    Player *player = suiteNewPlayer(NULL, 0);
    for (int i = 0; i < CARDS; i++) {
        checkPick(deck, player, ROW_OF(i), COLUMN_OF(i));
    }
    // Each sweep starts just off the board, so that a failure names a likely
    // pick, and goes round every char.
    for (int step = 0; step <= UCHAR_MAX; step++) {
        checkPick(deck, player, (char)('4' + step), 'a');
        checkPick(deck, player, '0', (char)('n' + step));
        checkPick(deck, player, (char)('4' + step), 'm');
        checkPick(deck, player, '3', (char)('n' + step));
        checkPick(deck, player, (char)('4' + step), (char)('n' + step));
    }
    for (int i = 0; i < CARDS; i++) {
        const Card card = deck->cards[i];
        deck->cards[i].value = WON;
        checkPick(deck, player, ROW_OF(i), COLUMN_OF(i));
        deck->cards[i] = card;
    }
}

static void checkPair(Deck *deck, Player *player, int a, int b)
{
    const Deck before = *deck;
    suiteDoing("comparing %c %c (%s) with %c %c (%s)", ROW_OF(a), COLUMN_OF(a),
               suiteCardName(deck->cards[a]), ROW_OF(b), COLUMN_OF(b),
               a == b ? "the same card" : suiteCardName(deck->cards[b]));
    bool answer = checkForMatch(deck, player, ROW_OF(a), COLUMN_OF(a),
                                ROW_OF(b), COLUMN_OF(b));
    expectAnswer(answer,
                 a != b && before.cards[a].value == before.cards[b].value);
    expectNothingWon(player);
    suiteExpectUnchanged(deck, &before);
}

static void checkMatch(void)
{
    Player *player = suiteNewPlayer(NULL, 0);
    Deck *decks[] = {suiteShuffledDeck(0), suiteOrderedDeck()};
    for (int d = 0; d < COUNT(decks); d++) {
        for (int a = 0; a < CARDS; a++) {
            char usual[MESSAGE_SIZE] = "";
            for (int b = (a + 1) % CARDS; b != a; b = (b + 1) % CARDS) {
                checkPair(decks[d], player, a, b);
                snprintf(usual, sizeof usual, "%s", suiteOutput());
            }
            checkPair(decks[d], player, a, a);
            expectError(usual);
        }
    }
}

static void expectWinner(const Deck *deck, bool wanted)
{
    const Deck before = *deck;
    expectAnswer(checkForWinner(deck), wanted);
    suiteExpectUnchanged(deck, &before);
    suiteExpectLive(0);
}

static void checkWinner(void)
{
    Deck *deck = suiteOrderedDeck();
    suiteDoing("asking about a deck with no card won");
    expectWinner(deck, false);
    for (int i = 0; i < CARDS; i++) {
        deck->cards[i].value = WON;
    }
    suiteDoing("asking about a deck with every card won");
    expectWinner(deck, true);
    for (int i = 0; i < CARDS; i++) {
        deck->cards[i].value = VALUES[i % COLUMNS];
        suiteDoing("asking about a deck with only cards[%d] left", i);
        expectWinner(deck, false);
        deck->cards[i].value = WON;
    }
}

const Check suiteRuleChecks[] = {{"addCardToPlayer", checkAddCard},
                                 {"checkPlayerInput", checkInput},
                                 {"checkForMatch", checkMatch},
                                 {"checkForWinner", checkWinner},
                                 {NULL, NULL}};
