// The check of printDeck. Card backs and spacing are the student's choice, so
// it mostly compares one printed board with another.
#include <ctype.h>

#include "inputs.h"

enum { LINE_SIZE = 512, TAB_WIDTH = 8, SUIT_FORMS = 3 };

typedef struct {
    char rows[ROWS][LINE_SIZE]; // what follows each row's index
} Board;

static bool isHeading(const char *line)
{
    char next = 'a';
    for (; *line != '\0'; line++) {
        if (isalnum((unsigned char)*line) && tolower(*line) != next++) {
            return false;
        }
    }
    return next == 'a' + COLUMNS;
}

static Board printBoard(const Deck *deck, bool faceUp)
{
    const Deck before = *deck;
    printDeck(deck, faceUp);
    suiteExpectUnchanged(deck, &before);
    suiteExpectLive(0);
    char *text = suiteOutput();
    EXPECT(strstr(text, deck->brand) == NULL, "it should not print the brand");

    char *line = strtok(text, "\n");
    while (line != NULL && !isHeading(line)) {
        line = strtok(NULL, "\n");
    }
    EXPECT(line != NULL, "there should be a line of the letters a to m");
    Board board;
    for (int row = 0; row < ROWS; row++) {
        char *index = NULL;
        while (index == NULL && (line = strtok(NULL, "\n")) != NULL) {
            index = strpbrk(line, "0123456789"); // not in a ruled line
        }
        EXPECT(index != NULL && *index == '0' + row,
               "there should be a line that starts with the index %d", row);
        snprintf(board.rows[row], LINE_SIZE, "%s", index + 1);
    }
    return board;
}

// Returns the place after the suit's symbol or letter, or NULL.
static const char *skipSuit(const char *text, Suit suit)
{
    static const char *const forms[][SUIT_FORMS] = {
        {"♠", "♤", "S"}, {"♡", "♥", "H"}, {"♣", "♧", "C"}, {"♢", "♦", "D"}};
    text += strspn(text, " ");
    for (int i = 0; i < SUIT_FORMS; i++) {
        size_t length = strlen(forms[suit][i]);
        if (strncmp(text, forms[suit][i], length) == 0) {
            return text + length;
        }
    }
    return NULL;
}

static void expectFaces(const Board *board, const Deck *deck)
{
    const char *rest = NULL;
    for (int i = 0; i < CARDS; i++) {
        const char *row = board->rows[i / COLUMNS];
        Card card = deck->cards[i];
        rest = i % COLUMNS == 0 ? row : rest;
        if (card.value != WON) {
            rest = strpbrk(rest, VALUES);
            rest = rest != NULL && *rest == card.value
                       ? skipSuit(rest + 1, card.suit)
                       : NULL;
            EXPECT(rest != NULL, "%c %c should show %s, but the row is \"%s\"",
                   ROW_OF(i), COLUMN_OF(i), suiteCardName(card), row);
        }
    }
}

// The columns that the first bytes of a row take up on a screen.
static int widthOf(const char *row, size_t bytes)
{
    int width = 1; // the index
    for (size_t i = 0; i < bytes; i++) {
        bool continuesCharacter = ((unsigned char)row[i] & 0xC0) == 0x80;
        width += row[i] == '\t' ? TAB_WIDTH - width % TAB_WIDTH
                                : !continuesCharacter;
    }
    return width;
}

static int rightEdge(const char *row)
{
    size_t length = strlen(row);
    while (length > 0 && isspace((unsigned char)row[length - 1])) {
        length--;
    }
    return widthOf(row, length);
}

// Whether the row is the full row with something rubbed out and nothing added.
static bool isRubbedOut(const char *row, const char *full)
{
    bool lessInk = false;
    for (row += strspn(row, " \t"); *full != '\0'; full++) {
        if (*full == *row) {
            row += 1 + strspn(row + 1, " \t");
        } else if (!isspace((unsigned char)*full)) {
            lessInk = true;
        }
    }
    return lessInk && *row == '\0';
}

// Wins each card in turn. Its gap must be further right than the last one's.
static void checkGaps(Deck *deck, const Board *full, bool faceUp)
{
    size_t lastGap = 0;
    for (int i = 0; i < CARDS; i++) {
        const Card card = deck->cards[i];
        deck->cards[i].value = WON;
        suiteDoing("printing face %s with the card at %c %c won",
                   faceUp ? "up" : "down", ROW_OF(i), COLUMN_OF(i));
        Board board = printBoard(deck, faceUp);
        const char *row = board.rows[i / COLUMNS];
        const char *fullRow = full->rows[i / COLUMNS];
        size_t gap = 0;
        while (row[gap] != '\0' && row[gap] == fullRow[gap]) {
            gap++;
        }
        EXPECT(isRubbedOut(row, fullRow) && (i % COLUMNS == 0 || gap > lastGap),
               "that place should be blank, but the row is \"%s\"", row);
        int shift = rightEdge(fullRow) - rightEdge(row);
        EXPECT(i % COLUMNS == COLUMNS - 1 ||
                   shift < (rightEdge(fullRow) - 1) / COLUMNS,
               "the other cards should keep their columns, but the row is "
               "\"%s\"",
               row);
        if (faceUp) {
            expectFaces(&board, deck);
        }
        lastGap = gap;
        deck->cards[i] = card;
    }
}

static void checkPrintDeck(void)
{
    Deck *deck = suiteShuffledDeck(0);
    suiteDoing("printing a shuffled deck face up");
    Board up = printBoard(deck, true);
    expectFaces(&up, deck);

    suiteDoing("printing a deck face down");
    Board down = printBoard(deck, false);
    Board other = printBoard(suiteOrderedDeck(), false);
    for (int row = 0; row < ROWS; row++) {
        EXPECT(strcmp(down.rows[row], other.rows[row]) == 0,
               "every card should show the same back, but row %d is \"%s\"",
               row, down.rows[row]);
        EXPECT(rightEdge(down.rows[row]) > COLUMNS,
               "row %d should show 13 backs, but it is \"%s\"", row,
               down.rows[row]);
    }
    checkGaps(deck, &down, false);
    checkGaps(deck, &up, true);
}

const Check suiteBoardChecks[] = {{"printDeck", checkPrintDeck}, {NULL, NULL}};
