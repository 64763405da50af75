// The check of printDeck. The backs, the suits' symbols and the spacing are the
// student's choice, so it changes one card at a time and sees what changes in
// the print.
#include <wchar.h>

#include "game.h"

enum { NO_SUIT = -1, TAB_WIDTH = 8 };

// Where two prints start to differ.
typedef struct {
    int line; // or -1 if they are the same
    size_t offset;
} Spot;

static Deck *deck;
static SuiteLines full;    // with no card changed
static SuiteLines changed; // the latest print

static void print(bool faceUp)
{
    const Deck before = *deck;
    suiteEvidence = NULL;
    printDeck(deck, faceUp);
    suiteExpectDeck(deck, &before, NO_CHANGES);
    suiteExpectLive(0);
    changed = suiteLinesOf(suiteEvidence = suiteOutput());
}

static const char *changedLine(int line)
{
    return line < changed.count ? changed.lines[line] : "";
}

static Spot firstChange(int fromLine)
{
    for (int line = fromLine; line < full.count; line++) {
        const char *old = full.lines[line];
        if (strcmp(old, changedLine(line)) != 0) {
            size_t offset = 0;
            while (old[offset] == changedLine(line)[offset]) {
                offset++;
            }
            while (offset > 0 && CONTINUES_CHARACTER(old[offset])) {
                offset--;
            }
            return (Spot){line, offset};
        }
    }
    return (Spot){-1, 0};
}

// Whether the card's spot is below the row before, and right of the last card.
static bool isInPlace(const Spot spots[], int i)
{
    if (i % COLUMNS == 0) {
        return i == 0 || spots[i].line > spots[i - 1].line;
    }
    return spots[i].line == spots[i - 1].line &&
           spots[i].offset > spots[i - 1].offset;
}

// Each row's digit is on its cards' line, or near it if the cards are tall.
static void expectRowIndexes(const Spot spots[])
{
    for (int i = 0; i < CARDS; i += COLUMNS) {
        int first = i == 0 ? 0 : spots[i - 1].line + 1;
        int end = i + COLUMNS == CARDS ? full.count : spots[i + COLUMNS].line;
        while (first < end && strchr(full.lines[first], ROW_OF(i)) == NULL) {
            first++;
        }
        EXPECT(first < end,
               "The rows should be numbered 0 to 3, but row %c has no "
               "%c beside it.",
               ROW_OF(i), ROW_OF(i));
    }
}

static void printWhole(bool faceUp)
{
    suiteDoing("We printed a shuffled deck face %s.", faceUp ? "up" : "down");
    print(faceUp);
    full = changed;
    EXPECT(suiteCountLines(full.text, HEADING) > 0,
           "There should be a line with the columns' letters, a to m, "
           "but there is none.");
    EXPECT(strstr(full.text, deck->brand) == NULL,
           "It should print only the board, but it printed the "
           "deck's brand too.");
}

// Prints the deck with another card at this index, and finds the change.
static Spot printWith(int i, Card other, bool faceUp)
{
    const Card card = deck->cards[i];
    deck->cards[i] = other;
    print(faceUp);
    deck->cards[i] = card;
    return firstChange(0);
}

static bool changeShowsValue(Spot spot, char value)
{
    const char *old = full.lines[spot.line] + spot.offset;
    const char *other = changedLine(spot.line) + spot.offset;
    size_t length = strlen(old);
    for (size_t end = strlen(other);
         length > 0 && end > 0 && old[length - 1] == other[end - 1]; end--) {
        length--;
    }
    return suiteShowsValue(suiteWords("%.*s", (int)length, old), value);
}

// Returns the suit whose usual symbol or letter starts the text, or NO_SUIT.
static int suitAt(const char *text)
{
    static const char *const signs[] = {"♠", "♥", "♣", "♦", "♤", "♡", "♧", "♢",
                                        "S", "H", "C", "D", "s", "h", "c", "d"};
    text += strspn(text, " ");
    for (int i = 0; i < COUNT(signs); i++) {
        if (strncmp(text, signs[i], strlen(signs[i])) == 0) {
            return i % SUITS;
        }
    }
    return NO_SUIT;
}

// Any four signs will do for the suits, but the usual four may not be mixed up.
static void checkSuits(void)
{
    int mistaken = -1;
    bool allUsual = true;
    for (int i = 0; i < CARDS; i++) {
        const Card card = deck->cards[i];
        Suit other = (Suit)(((int)card.suit + 1 + i % (SUITS - 1)) % SUITS);
        Spot spot = printWith(i, (Card){other, card.value}, true);
        EXPECT(spot.line >= 0,
               "Each suit should have its own symbol, but at %c %c "
               "the %s and the %s look the same.",
               ROW_OF(i), COLUMN_OF(i), suiteCardName(card),
               suiteCardName((Card){other, card.value}));
        int shown = suitAt(full.lines[spot.line] + spot.offset);
        allUsual &= shown != NO_SUIT;
        mistaken = mistaken < 0 && shown != (int)card.suit ? i : mistaken;
    }
    suiteEvidence = full.text;
    EXPECT(mistaken < 0 || !allUsual,
           "The card at %c %c is the %s, but it has another suit's "
           "symbol.",
           ROW_OF(mistaken), COLUMN_OF(mistaken),
           suiteCardName(deck->cards[mistaken]));
}

static void checkFaces(void)
{
    Spot spots[CARDS];
    printWhole(true);
    for (int i = 0; i < CARDS; i++) {
        const Card card = deck->cards[i];
        Card other = {card.suit, card.value == 'K' ? 'Q' : 'K'};
        spots[i] = printWith(i, other, true);
        bool isShown = spots[i].line >= 0 && isInPlace(spots, i) &&
                       changeShowsValue(spots[i], card.value);
        suiteEvidence = full.text;
        EXPECT(isShown, "It should show the %s at %c %c, but it does not.",
               suiteCardName(card), ROW_OF(i), COLUMN_OF(i));
    }
    checkSuits();
    expectRowIndexes(spots);
}

// Whether the line is the full one with something rubbed out and nothing added.
static bool isRubbedOut(int line)
{
    const char *rest = changedLine(line);
    bool lessInk = false;
    rest += strspn(rest, " \t");
    for (const char *old = full.lines[line]; *old != '\0'; old++) {
        if (*old == *rest) {
            rest += 1 + strspn(rest + 1, " \t");
        } else if (*old != ' ' && *old != '\t') {
            lessInk = true;
        }
    }
    return lessInk && *rest == '\0';
}

static void checkGap(Spot spots[], int i, bool faceUp)
{
    const Card card = deck->cards[i];
    suiteDoing("We printed a deck face %s, with the card at %c %c won.",
               faceUp ? "up" : "down", ROW_OF(i), COLUMN_OF(i));
    Card won = card;
    suiteWinCard(&won);
    spots[i] = printWith(i, won, faceUp);
    while (spots[i].line >= 0 && !isRubbedOut(spots[i].line)) {
        spots[i] = firstChange(spots[i].line + 1); // past a count of cards, say
    }
    EXPECT(spots[i].line >= 0, "That place should be blank, but it is not.");
    EXPECT(isInPlace(spots, i),
           "That place should be blank, with the other cards still "
           "under their letters, but the gap is somewhere else.");
    if (faceUp && won.suit == card.suit) {
        const char *before = changed.text;
        printWith(i, (Card){card.suit == Clubs ? Hearts : Clubs, won.value},
                  true);
        EXPECT(strcmp(before, changed.text) == 0,
               "That place should be blank, but it shows a suit.");
    }
}

// The column of a terminal at which the line's last character ends. It sets
// *isUnsure if there is an emoji, since terminals disagree about their widths.
static int widthOf(const char *line, bool *isUnsure)
{
    int column = 0;
    int end = 0;
    while (*line != '\0') {
        wchar_t c = L'?';
        int size = mbtowc(&c, line, MB_CUR_MAX);
        int width = wcwidth(c) < 0 ? 1 : wcwidth(c);
        *isUnsure |= width != 1 || size > 3;
        column += c == '\t' ? TAB_WIDTH - column % TAB_WIDTH : width;
        end = c == '\t' || c == ' ' ? end : column;
        line += size > 0 ? size : 1;
    }
    return end;
}

// A gap that is narrower or wider than a card moves the cards to its right.
static void checkLastOfRow(int line)
{
    suiteDoing(
        "We printed a deck face down, with the cards at 0 a to 0 l won.");
    for (int i = 0; i < COLUMNS - 1; i++) {
        suiteWinCard(&deck->cards[i]);
    }
    print(false);
    bool isUnsure = false;
    int width = widthOf(full.lines[line], &isUnsure);
    int moved = abs(widthOf(changedLine(line), &isUnsure) - width);
    bool isInColumn = moved < width / (COLUMNS + 1);
    if (!isInColumn && isUnsure) {
        suiteNote(NOTE_UNSURE, "Is the last card of row 0 under the letter m? "
                               "That depends on the terminal, so the grader "
                               "gave the mark.");
        suiteQuote(changed.text, false);
    }
    EXPECT(isInColumn || isUnsure,
           "The card at 0 m should stay under its letter, but it "
           "moved by %d characters. Make a gap as wide as a card.",
           moved);
}

// A back may be spaces in a colour, and then a gap differs only in its codes.
static bool backsAreColours(void)
{
    print(false);
    const unsigned long codes = suiteEscapeCodes;
    return printWith(0, (Card){deck->cards[0].suit, WON}, false).line < 0 &&
           suiteEscapeCodes != codes;
}

CHECK(printDeck)
{
    Spot spots[CARDS];
    deck = suiteStartDeck(GAME_DEAL);
    checkFaces();
    for (int i = 0; i < CARDS; i++) {
        checkGap(spots, i, true);
    }

    suiteDoing("We printed a new deck face down.");
    deck = suiteStartDeck(NEW_DECK);
    print(false);
    const char *unshuffled = changed.text;
    deck = suiteStartDeck(GAME_DEAL);
    printWhole(false);
    EXPECT(strcmp(full.text, unshuffled) == 0,
           "Every card should show only its back, but the board gives "
           "away what the cards are.");
    if (backsAreColours()) {
        return;
    }
    for (int i = 0; i < CARDS; i++) {
        checkGap(spots, i, false);
    }
    printWhole(false);
    expectRowIndexes(spots);
    checkLastOfRow(spots[0].line);
}
