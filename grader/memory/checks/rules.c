// The checks of gameFunctions.c.
#include <ctype.h>
#include <limits.h>

#include "inputs.h"

static Deck *deck;
static Deck before; // as the check last left it
static Player *player;
static const char *usual; // what was printed for the last good move

CHECK(addCardToPlayer)
{
    for (int count = 0; count < MAX_PILE - 1; count++) {
        Card **cards = suiteNewCards();
        Card *card = cards[0];
        cards[count + 1] = card;
        player = suiteNewPlayer(cards + 1, count);
        suiteDoing("We added a card to a player with %s in their winPile.",
                   suiteCardCount(count));
        addCardToPlayer(player, card);

        const Card_Node *head = player->winPile.head;
        bool atFront = suiteIsLive(head) && head->card == card;
        suiteExpectField("The player's cardsWon", &player->cardsWon, count + 1);
        EXPECT(card->value == WON,
               card->value > ' ' ? "The card's value should now be the "
                                   "character '0', but it is '%c'."
                                 : "The card's value should now be the "
                                   "character '0', but it is the number %d.",
               card->value);
        suiteExpectList(&player->winPile, atFront ? cards : cards + 1,
                        count + 1);
        suiteExpectLive(count + 2); // the nodes and the name
    }
    PART (COSTS_ADVICE) {
        Card **cards = suiteNewCards();
        player = suiteNewPlayer(cards, 0);
        suiteStarve();
        addCardToPlayer(player, cards[0]);
    }
}

static void setUpTable(void)
{
    suiteForgetBlocks();
    deck = suiteStartDeck(GAME_DEAL);
    before = *deck;
    player = suiteNewPlayer(NULL, 0);
}

static void winCard(int index)
{
    suiteWinCard(&deck->cards[index]);
    before = *deck;
    player = suiteNewPlayer(NULL, 0);
}

// Takes the answer of a function that must change nothing, and passes it on.
static bool unchanged(bool answer)
{
    EXPECT(player->cardsWon == 0 && player->winPile.head == NULL,
           "It should award nothing, since main does that, but it gave the "
           "player cards.");
    suiteExpectDeck(deck, &before, NO_CHANGES);
    suiteExpectLive(1); // the name
    return answer;
}

// Any message will do, unless a good move gets the same one.
static void expectMessage(void)
{
    const char *text = suiteOutput();
    EXPECT(text[strspn(text, " \t\n")] != '\0',
           "It should print an error message, but it printed nothing.");
    EXPECT(strcmp(text, usual) != 0,
           "It should print an error message, but it "
           "printed only what it does for a good move.");
}

static bool pick(char row, char col, const char *what)
{
    suiteDoing(isprint((unsigned char)row) && isprint((unsigned char)col)
                   ? "We picked row '%c' and column '%c', %s."
                   : "We picked the characters with the codes %d and %d, %s.",
               row, col, what);
    return unchanged(checkPlayerInput(deck, player, row, col));
}

static void expectRefused(char row, char col, const char *what)
{
    suiteExpectAnswer(pick(row, col, what), false);
    expectMessage();
}

static void pickEveryColumn(char first, char last)
{
    for (char row = '0'; isdigit(row); row++) {
        for (char col = first; col <= last; col++) {
            if (row > ROW_OF(CARDS - 1) ||
                tolower(col) > COLUMN_OF(CARDS - 1)) {
                expectRefused(row, col, "which is off the board");
            } else if (isupper(col)) {
                pick(row, col, "a capital that it may take or refuse");
                suiteOutput();
            }
        }
    }
}

CHECK(checkPlayerInput)
{
    setUpTable();
    for (int i = 0; i < CARDS; i++) {
        suiteExpectAnswer(pick(ROW_OF(i), COLUMN_OF(i), "which holds a card"),
                          true);
        usual = suiteOutput();
    }
    pickEveryColumn('a', 'z');
    pickEveryColumn('A', 'Z');
    for (int i = 0; i < CARDS; i++) {
        static const char what[] = "where the card was already won";
        const Card card = deck->cards[i];
        winCard(i);
        expectRefused(ROW_OF(i), COLUMN_OF(i), what);
        expectRefused(ROW_OF(i), (char)toupper(COLUMN_OF(i)), what);
        deck->cards[i] = before.cards[i] = card;
    }
    PART (COSTS_ADVICE) {
        static const char what[] = "as a player might by mistake";
        for (int step = 0; step <= UCHAR_MAX; step++) {
            char other = (char)('!' + step); // the printable ones come first
            if (!isdigit((unsigned char)other)) {
                expectRefused(other, 'a', what);
            }
            if (!isalpha((unsigned char)other)) {
                expectRefused('1', other, what);
            }
        }
    }
}

static void expectMatch(int a, int b, bool wanted)
{
    bool answer = checkForMatch(deck, player, ROW_OF(a), COLUMN_OF(a),
                                ROW_OF(b), COLUMN_OF(b));
    suiteExpectAnswer(unchanged(answer), wanted);
}

CHECK(checkForMatch)
{
    setUpTable();
    for (int a = 0; a < CARDS; a++) {
        const Card first = deck->cards[a];
        for (int b = (a + 1) % CARDS; b != a; b = (b + 1) % CARDS) {
            const Card second = deck->cards[b];
            suiteDoing("We picked %c %c (%s) and %c %c (%s).", ROW_OF(a),
                       COLUMN_OF(a), suiteCardName(first), ROW_OF(b),
                       COLUMN_OF(b), suiteCardName(second));
            if ((b + 1) % CARDS == a) {
                suiteOutput(); // keep only what the last pair prints
            }
            expectMatch(a, b, first.value == second.value);
        }
        usual = suiteOutput();
        suiteDoing("We picked the same card, %c %c, twice.", ROW_OF(a),
                   COLUMN_OF(a));
        expectMatch(a, a, false);
        expectMessage();
    }
}

// The cards are won one by one, as in a game. Each game has a process of its
// own, since a student may count the won cards in a static variable.
static void winEveryCard(int lastCard)
{
    setUpTable();
    for (int won = 0; won < CARDS; won++) {
        int next = (lastCard + 1 + won) % CARDS;
        suiteDoing("We asked about a deck in which %d of the 52 cards were "
                   "won, and cards[%d] was still on the board.",
                   won, lastCard);
        suiteExpectAnswer(unchanged(checkForWinner(deck)), false);
        winCard(next);
    }
    suiteDoing("We asked about a deck in which every card was won.");
    suiteExpectAnswer(unchanged(checkForWinner(deck)), true);
}

CHECK(checkForWinner)
{
    static const int places[] = {0, COLUMNS - 1, CARDS / 2, CARDS - 1};
    for (int i = 0; i < COUNT(places); i++) {
        PART (COSTS_MARK) {
            winEveryCard(places[i]);
        }
        if (!suitePartPassed) {
            return;
        }
    }
}
