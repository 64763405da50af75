// Paints Memory's table on a canvas, and reads what is there.
#ifndef TESTS_MEMORY_SCENE_H
#define TESTS_MEMORY_SCENE_H

#include "common/app/session.h"
#include "common/terminal/ansi.h"
#include "memory/game_type.h"
#include "memory/table/view.h"
#include "tests/support/check.h"

static const char *const NAMES[] = {"Ada", "Bo", "Cy", "Di"};
static const Size USUAL = {80, 24};
static const Size LARGE = {160, 50};
static const Size VAST = {400, 120};
static const Theme RICH = {true, true, true};
static const Theme THEMES[] = {
    {true, true, true}, {true, true, false}, {false, true, true}, {0}};

static Session session;
static TableView view;
static Canvas canvas; // what was last painted

typedef struct {
    Faces faces;
    int ranks;
    int players;       // two, if it is left out
    int pairs;         // 0 for a board of four cards of each rank
    const char *words; // on every card, unless it is NULL
    long seed;         // 0 for the usual deal
    bool isFaceUp;
} Board;

// Takes the faces, and then any other fields by name.
#define deal(...) dealBoard((Board){.faces = __VA_ARGS__})

static inline void dealBoard(Board board)
{
    sessionFree(&session);
    session = (Session){&MEMORY, .options = optionsDefault(MEMORY.options)};
    OptionValue *of = session.options.of;
    for (int i = 0; i < MAX_SEATS; i++) {
        of[OPT_P1 + i].number = i < board.players || i < 2 ? HUMAN : NO_CHOICE;
        strcpy(of[OPT_NAME1 + i].name, NAMES[i]);
    }
    for (int i = 0; i < 2 * board.pairs && board.words != NULL; i++) {
        strcpy(of[OPT_CARD_TEXTS + i].name, board.words);
    }
    of[OPT_FACES].number = board.faces;
    of[OPT_RANKS].number = board.pairs > 0 ? NUM_OF_VALUES : board.ranks;
    of[OPT_SOLO].number = board.players == 1;
    of[OPT_PAIRS].number = board.pairs;
    of[OPT_SEED].number = 1 + board.seed;
    sessionStart(&session);
    view = (TableView){&session,
                       .showing = board.isFaceUp ? SHOW_ALL : SHOW_FIRST_CARD};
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
        const Knowledge *shown = &session.game->shown;
        bool lost = *turns == '-';
        int first = lost ? bitsFirst(shown->seen | shown->unseen)
                         : find(*turns - '0', 0);
        int second = lost ? first : find(*turns - '0', first + 1);
        assert_true(sessionPlay(&session, first));
        assert_true(sessionPlay(&session, second));
    }
}

// Paints the scene where the table would, in place of what the page held.
static inline void paintOn(Canvas *page, Theme theme, Size size)
{
    canvasFree(page);
    *page = canvasBlank(theme, size);
    const char *title = facesOf(&session.options) != FACES_PICTURES ? "" : NULL;
    Rect room = framePaint(&(Frame){title, &(Error){""}}, page, "");
    room.height -= 2;
    tableViewPaint(&view, page, room);
}

#define paint(...) paintOn(&canvas, __VA_ARGS__)
#define cellAt(x, y) canvasCell(&canvas, x, y)

static inline Rect cardRect(int place)
{
    Rect rect = {0};
    for (int y = 0; y < canvas.size.height; y++) {
        for (int x = 0; x < canvas.size.width; x++) {
            if (cellAt(x, y)->target == FIRST_TARGET + place) {
                rect = rect.width == 0 ? (Rect){x, y, 0, 0} : rect;
                rect = (Rect){rect.x, rect.y, x + 1 - rect.x, y + 1 - rect.y};
            }
        }
    }
    return rect;
}

static inline Colour pixelAt(int x, int y)
{
    const Cell *cell = cellAt(x, y / 2);
    return strcmp(cell->glyph, y % 2 == 0 ? "▀" : "▄") == 0 ? cell->style.ink
                                                            : cell->style.paper;
}

static inline int countPixels(Rect cells, Colour colour)
{
    int count = 0;
    for (int y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            count += pixelAt(x, y) == colour;
        }
    }
    return count;
}

// Where a text of ASCII starts; with no width if it is not there.
static inline Rect textRect(const char *text)
{
    int width = canvas.size.width;
    for (int i = 0; i < width * canvas.size.height; i++) {
        int same = 0;
        while (i % width + same < width &&
               canvas.cells[i + same].glyph[0] == text[same]) {
            if (text[++same] == '\0') {
                return (Rect){i % width, i / width, same, 1};
            }
        }
    }
    return (Rect){0};
}

#endif
