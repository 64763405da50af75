#include "memory/table/view.h"

#include "common/app/results.h"
#include "common/base/alloc.h"
#include "memory/review/review.h"
#include "memory/seats.h"
#include "memory/table/paint.h"

#define DIGITS "0123456789"
#define COLUMNS "abcdefghijklm"

enum {
    MISS_PAUSE = 1500,
    MATCH_PAUSE = 1100,
    COMPUTER_PAUSE = 750,
    PEEK_PAUSE = 24 * 60 * 60 * 1000
};

// The cursor goes round the edges.
static void steer(void *subject, KeyKind arrow)
{
    TableView *view = subject;
    int columns = view->session->game->ranks;
    int down = (arrow == KEY_DOWN) - (arrow == KEY_UP);
    int right = (arrow == KEY_RIGHT) - (arrow == KEY_LEFT);
    int row =
        (view->cursor / NUM_OF_COLUMNS + down + NUM_OF_ROWS) % NUM_OF_ROWS;
    int col = (view->cursor % NUM_OF_COLUMNS + right + columns) % columns;
    view->cursor = row * NUM_OF_COLUMNS + col;
}

// Sets the message: a player's name, and then these words.
static void say(const TableView *view, int seat, const char *words)
{
    tableSay(view->table, "%s%s", seatName(&view->session->options, seat),
             words);
}

// Shows those cards for a while. Then, if a computer is to pick, it waits a
// little, so that the pick can be followed.
static Next linger(TableView *view, Showing showing, Millis length)
{
    view->showing = showing;
    Next next = length > 0 ? tablePause(view->table, length) : NEXT_GO_ON;
    view->showing = SHOW_FIRST_CARD;
    int seat = view->session->game->current;
    if (next != NEXT_GO_ON || seat == NOBODY ||
        isHuman(&view->session->options, seat)) {
        return next;
    }
    say(view, seat, " is choosing...");
    return tablePause(view->table, COMPUTER_PAUSE);
}

static Next begin(void *state)
{
    TableView *view = state;
    bool peek = view->session->options.of[OPT_PEEK].number &&
                view->session->progress.numMoves == 0;
    say(view, 0, ", have a look. Any key turns the cards over.");
    return linger(view, SHOW_ALL, peek ? PEEK_PAUSE : 0);
}

static Next show(void *state)
{
    TableView *view = state;
    const Game *game = view->session->game;
    if (game->shown.first != NO_PLACE) {
        return linger(view, SHOW_FIRST_CARD, 0);
    }
    bool matched = game->lastTurn.matched;
    say(view, game->lastTurn.seat,
        matched ? " has found a match!" : " has not found a match.");
    return linger(view, SHOW_LAST_TURN, matched ? MATCH_PAUSE : MISS_PAUSE);
}

static Next end(void *state, const Records *records)
{
    const TableView *view = state;
    const Session *session = view->session;
    const Game *game = session->game;
    int winner = gameLead(game, 1) > 0;
    StrBuf title = {0};
    StrBuf body = {0};
    if (game->numPlayers == 1) {
        strbufAppend(&title, "Board cleared!");
        reviewPar(session, &body);
    } else if (gameLead(game, 0) == 0) {
        strbufAppend(&title, "It's a tie!");
    } else {
        strbufPrintf(&title, "%s has won, %d to %d!",
                     seatName(&session->options, winner),
                     game->players[winner].cardsWon,
                     game->players[1 - winner].cardsWon);
    }
    reviewSummary(session, &body);
    resultsDescribe(session, records, &body);
    const char *before = "\nBest solo games, in turns: ";
    for (int ranks = 1; ranks <= NUM_OF_VALUES; ranks++) {
        long best = recordsGet(records, soloRecord(ranks, 0).key);
        if (best > 0) {
            strbufPrintf(&body, "%s4x%d in %ld", before, ranks, best);
            before = ", ";
        }
    }
    Next next = tableResult(view->table, title.data, body.data);
    strbufFree(&title);
    strbufFree(&body);
    return next;
}

// Follows a key. Returns the place that it picks, or NO_PLACE.
static int follow(TableView *view, Key key)
{
    Pick *typed = &view->typed;
    bool halfTyped = typed->row != '\0' || typed->col != '\0';
    bool space = key.kind == KEY_ENTER && key.code == ' ';
    if (keyIsOneOf(key, DIGITS)) { // "4a" and "10a" are no card
        bool exists = typed->row == '\0' && key.code < FIRST_ROW + NUM_OF_ROWS;
        typed->row = (char)(exists ? key.code : OFF_BOARD);
    } else if (keyIsOneOf(key, COLUMNS)) {
        typed->col = (char)key.code;
    } else if (!space && !keyIsOneOf(key, ",-")) { // "0 a" is "0a"
        *typed = (Pick){0};
    }

    if (typed->row != '\0' && typed->col != '\0') {
        int place = typed->row == OFF_BOARD ? NO_PLACE : placeOf(*typed);
        *typed = (Pick){0};
        return place;
    }
    if (keyIsOneOf(key, HINT_KEY)) {
        char hint[HINT_SIZE];
        view->cursor = seatHint(view->session, hint);
        tableSay(view->table, "%s", hint);
    }
    if (key.kind == KEY_TARGET) {
        return key.code;
    }
    return key.kind == KEY_ENTER && !halfTyped ? view->cursor : NO_PLACE;
}

static Next ask(void *state, Move *move)
{
    TableView *view = state;
    const Game *game = view->session->game;
    say(view, game->current,
        game->shown.first != NO_PLACE
            ? ", pick a second card."
            : ", pick a card: arrows and Enter, a click, or type 0a.");
    Key key;
    Next next;
    while ((next = tableKey(view->table, &key)) == NEXT_GO_ON) {
        *move = follow(view, key);
        if (*move != NO_PLACE) {
            tableIgnoreEcho(view->table, key);
        }
        if (*move != NO_PLACE && *move % NUM_OF_COLUMNS < game->ranks) {
            view->cursor = *move;
        }
        if (gameHasCard(game, *move) && *move != game->shown.first) {
            break;
        }
    }
    return next;
}

View tableView(Session *session, Table *table)
{
    TableView *view = allocate(sizeof *view);
    *view = (TableView){.session = session, .table = table};
    tableSetScene(table, (Scene){tableViewPaint, steer, true,
                                 DIGITS COLUMNS HINT_KEY, view});
    return (View){view, begin, ask, show, end};
}
