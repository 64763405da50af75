// Paints Memory's table on a canvas, and reads what is there.
#ifndef TESTS_MEMORY_SCENE_H
#define TESTS_MEMORY_SCENE_H

#include "common/app/session.h"
#include "common/terminal/ansi.h"
#include "memory/faces.h"
#include "memory/game_type.h"
#include "memory/table/view.h"
#include "tests/support/check.h"

static const Size USUAL = {80, 24};
static const Size LARGE = {160, 50};
static const Size VAST = {400, 120};
static const Theme RICH = {true, true, true};
static const Theme THEMES[] = {
    {true, true, true}, {true, true, false}, {false, true, true}, {0}};

static Session session;
static TableView view;

static inline Game *deal(int ranks, Faces faces, long seed)
{
    sessionFree(&session);
    session =
        (Session){.type = &MEMORY, .options = optionsDefault(MEMORY.options)};
    session.options.of[OPT_RANKS].number = ranks;
    session.options.of[OPT_FACES].number = faces;
    session.options.of[OPT_SEED].number = seed;
    snprintf(session.options.of[OPT_NAME1].name, NAME_SIZE, "Ada");
    snprintf(session.options.of[OPT_NAME2].name, NAME_SIZE, "Bo");
    sessionStart(&session);
    view = (TableView){.session = &session};
    return session.game;
}

// Deals again with so many people, and a board of pairs unless that is 0.
static inline void seat(int players, int pairs)
{
    static const char *const names[] = {"Ada", "Bo", "Cy", "Di"};
    OptionValue *of = session.options.of;
    for (int i = 0; i < MAX_SEATS; i++) {
        of[OPT_P1 + i].number = i < players || i < 2 ? HUMAN : NO_CHOICE;
        snprintf(of[OPT_NAME1 + i].name, NAME_SIZE, "%s", names[i]);
    }
    of[OPT_SOLO].number = players == 1;
    of[OPT_PAIRS].number = pairs;
    sessionStart(&session);
}

static inline int valueAt(int place)
{
    const Game *game = session.game;
    return gameHasCard(game, place) ? valueOf(&game->deck.cards[place]) : -1;
}

// The first card left with that value, from this place on.
static inline int find(int value, int place)
{
    while (valueAt(place) != value) {
        assert_true(++place < NUM_OF_CARDS_IN_DECK);
    }
    return place;
}

// Plays a digit as a pair of that value, and '-' as a lost turn.
static inline void play(const char *turns)
{
    for (; *turns != '\0'; turns++) {
        int first = find(*turns == '-' ? turns[1] - '0' : *turns - '0', 0);
        int second = *turns == '-' ? first : find(*turns - '0', first + 1);
        assert_true(sessionPlay(&session, first));
        assert_true(sessionPlay(&session, second));
    }
}

// Paints the scene where the table would. The caller frees the canvas.
static inline Canvas paint(Theme theme, Size size)
{
    Canvas canvas = canvasBlank(theme, size);
    bool hasTopBar = facesOf(&session.options) != FACES_PICTURES;
    Rect room =
        framePaint(&(Frame){hasTopBar ? "" : NULL, &(Error){""}}, &canvas, "");
    room.height -= 2;
    tableViewPaint(&view, &canvas, room);
    return canvas;
}

static inline Rect cardRect(const Canvas *canvas, int place)
{
    Rect rect = {0};
    for (int y = 0; y < canvas->size.height; y++) {
        for (int x = 0; x < canvas->size.width; x++) {
            if (canvasCell(canvas, x, y)->target == FIRST_TARGET + place) {
                rect = rect.width == 0 ? (Rect){x, y, 0, 0} : rect;
                rect.width = x + 1 - rect.x;
                rect.height = y + 1 - rect.y;
            }
        }
    }
    return rect;
}

static inline Colour pixelAt(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvasCell(canvas, x, y / 2);
    return strcmp(cell->glyph, y % 2 == 0 ? "▀" : "▄") == 0 ? cell->style.ink
                                                            : cell->style.paper;
}

static inline int countPixels(const Canvas *canvas, Rect cells, Colour colour)
{
    int count = 0;
    for (int y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            count += pixelAt(canvas, x, y) == colour;
        }
    }
    return count;
}

// What is on a card, as its symbols and its pixels other than felt.
static inline StrBuf looksOf(const Canvas *canvas, int place)
{
    Rect rect = cardRect(canvas, place);
    StrBuf looks = {0};
    strbufAppend(&looks, "");
    for (int y = 2 * rect.y; y < 2 * (rect.y + rect.height); y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            const char *glyph = canvasCell(canvas, x, y / 2)->glyph;
            Colour colour = pixelAt(canvas, x, y);
            if (colour != FELT) { // only its shape: paper or not
                strbufAppend(&looks, strstr(" ▀▄", glyph) == NULL ? glyph
                                     : colour == WHITE            ? "."
                                                                  : "#");
            }
        }
    }
    return looks;
}

// Where a text of ASCII starts; with no width if it is not there.
static inline Rect textRect(const Canvas *canvas, const char *text)
{
    int length = (int)strlen(text);
    for (int y = 0; y < canvas->size.height; y++) {
        for (int x = 0; x + length <= canvas->size.width; x++) {
            int same = 0;
            while (same < length &&
                   canvasCell(canvas, x + same, y)->glyph[0] == text[same]) {
                same++;
            }
            if (same == length) {
                return (Rect){x, y, length, 1};
            }
        }
    }
    return (Rect){0};
}

// The letters and digits on a card, and whatever is not ASCII, line by line.
static inline const char *wordsOn(const Canvas *canvas, int place)
{
    static char words[TEXT_SIZE];
    Rect rect = cardRect(canvas, place);
    char *end = words;
    *end = '\0';
    for (int i = 0; i < rect.width * rect.height; i++) {
        const char *glyph =
            canvasCell(canvas, rect.x + i % rect.width, rect.y + i / rect.width)
                ->glyph;
        if (strstr(" ▀▄─│╭╮╰╯-|.'~", glyph) == NULL) {
            end = stpcpy(end, glyph);
        }
    }
    return words;
}

#endif
