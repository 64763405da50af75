#include "memory/table/view.h"

#include "common/app/ending.h"
#include "common/base/alloc.h"
#include "memory/cards/cards.h"
#include "memory/review/review.h"
#include "memory/seats.h"

#define DIGITS "0123456789"
#define COLUMNS "abcdefghijklm"
#define JOINERS ",-" // "0,a" is "0a"

enum {
    MISS_PAUSE = 1500,
    WORDS_MISS_PAUSE = 3500, // there are two pairs to read
    MATCH_PAUSE = 1100,
    COMPUTER_PAUSE = 750,
    PEEK_PAUSE = 24 * 60 * 60 * 1000
};

// The cursor goes round the edges.
static void steer(void *subject, KeyKind arrow)
{
    TableView *view = subject;
    int columns = view->session->game->columns;
    int down = (arrow == KEY_DOWN) - (arrow == KEY_UP);
    int right = (arrow == KEY_RIGHT) - (arrow == KEY_LEFT);
    int row =
        (view->cursor / NUM_OF_COLUMNS + down + NUM_OF_ROWS) % NUM_OF_ROWS;
    int col = (view->cursor % NUM_OF_COLUMNS + right + columns) % columns;
    view->cursor = row * NUM_OF_COLUMNS + col;
}

// Shows those cards for a while. Then, if a computer is to pick, it waits a
// little, so that the pick can be followed.
static Next linger(TableView *view, Showing showing, Pause pause)
{
    const Options *options = &view->session->options;
    view->showing = showing;
    Next next = pause.length > 0 ? tablePause(view->table, pause) : NEXT_GO_ON;
    view->showing = SHOW_FIRST_CARD;
    int seat = view->session->game->current;
    if (next != NEXT_GO_ON || seat == NOBODY || isHuman(options, seat)) {
        return next;
    }
    messageWhoseTurn(view);
    return tablePause(view->table, (Pause){.length = COMPUTER_PAUSE});
}

static Next begin(void *state)
{
    TableView *view = state;
    bool peek = view->session->options.of[OPT_PEEK].number &&
                view->session->log.numMoves == 0;
    tableSay(view->table, "Have a look. Any key turns the cards over.");
    Next next = linger(view, SHOW_ALL,
                       (Pause){peek ? PEEK_PAUSE : 0, .keepsMoves = true});
    messageOpening(view);
    // In a game that is resumed, the first place may be empty.
    const Knowledge *shown = &view->session->game->shown;
    if (shown->first != NO_PLACE) {
        view->cursor = shown->first;
    } else if (shown->picks > 0 && view->session->game->current != NOBODY) {
        view->cursor = bitsFirst(shown->seen | shown->unseen);
    }
    return next;
}

static Next show(void *state)
{
    TableView *view = state;
    const Game *game = view->session->game;
    const Options *options = &view->session->options;
    const Turn *turn = &game->lastTurn;
    if (game->shown.first != NO_PLACE) {
        return linger(view, SHOW_FIRST_CARD, (Pause){0});
    }
    warningWithdraw(SAME_CARDS); // a whole turn was time enough to read it
    messageOutcome(view);
    Millis miss =
        facesOf(options) == FACES_WORDS ? WORDS_MISS_PAUSE : MISS_PAUSE;
    bool watched = numPeople(options) > 0;
    bool goesAgain = turn->matched || game->numPlayers == 1;
    return linger(
        view, SHOW_LAST_TURN,
        (Pause){turn->matched ? MATCH_PAUSE : miss, .showsCards = true,
                .mustBeSeen = watched && !turn->matched,
                .keepsMoves = goesAgain && isHuman(options, turn->seat)});
}

// Takes a key as part of a typed pick. Returns the place once that is whole.
static int type(TableView *view, Key key)
{
    Pick *typed = &view->typed;
    char lastColumn = (char)(FIRST_COLUMN + view->session->game->columns - 1);
    if (keyIsOneOf(key, DIGITS)) { // "4a" and "10a" are no card
        bool exists = typed->row == '\0' && key.code < FIRST_ROW + NUM_OF_ROWS;
        typed->row = (char)(exists ? key.code : OFF_BOARD);
    } else if (keyIsOneOf(key, COLUMNS)) {
        typed->col = (char)(key.code <= lastColumn ? key.code : OFF_BOARD);
    }
    Pick pick = *typed;
    if (pick.row != '\0' && pick.col != '\0') {
        *typed = (Pick){0};
    }
    if (!isOnBoard(pick)) {
        tableNote(view->table, "The rows are 0-3, and the columns a-%c.",
                  lastColumn);
    } else if (pick.row != '\0' && pick.col != '\0') {
        return placeOf(pick);
    } else if (pick.row != '\0') {
        tableNote(view->table, "Row %c: now a letter, or Esc.", pick.row);
    } else if (pick.col != '\0') {
        tableNote(view->table, "Column %c: now a number, or Esc.", pick.col);
    }
    return NO_PLACE;
}

// Follows a key. Returns the place that it picks, or NO_PLACE.
static int follow(TableView *view, Key key)
{
    bool halfTyped = view->typed.row != '\0' || view->typed.col != '\0';
    if (keyIsOneOf(key, DIGITS COLUMNS JOINERS) ||
        (halfTyped && key.typed == ' ')) {
        return type(view, key);
    }
    view->typed = (Pick){0};
    if (keyIsOneOf(key, HINT_KEY)) {
        char hint[HINT_SIZE];
        view->cursor = seatHint(view->session, hint);
        tableSay(view->table, "%s", hint);
    }
    if (key.kind == KEY_TARGET) {
        return key.code;
    }
    return key.kind == KEY_ENTER ? view->cursor : NO_PLACE;
}

static Next ask(void *state, Move *move)
{
    TableView *view = state;
    const Game *game = view->session->game;
    messageWhoseTurn(view);
    Key key;
    Next next;
    while ((next = tableKey(view->table, &key)) == NEXT_GO_ON) {
        *move = follow(view, key);
        if (*move != NO_PLACE) {
            tableIgnoreEcho(view->table, key);
            view->cursor = *move;
        }
        if (gameHasCard(game, *move) && *move != game->shown.first) {
            break;
        }
    }
    return next;
}

// Only a daily deal shows the standing. Other figures are left to Progress.
static Next end(void *state, const char *standing)
{
    const TableView *view = state;
    const Session *session = view->session;
    const Options *options = &session->options;
    StrBuf notes = {0};
    strbufAppend(&notes, "");
    if (options->of[OPT_DAILY].number) {
        strbufAppend(&notes, standing + strspn(standing, "\n"));
    } else if (session->game->numPlayers == 1) {
        strbufPrintf(&notes,
                     "That took %d turns, and par is %d.\n" PAR_MEANING "\n",
                     gameTurnsPlayed(session->game), parOf(options));
    }
    if (facesOf(options) == FACES_WORDS) {
        recapWrite(session, &notes);
    }
    Ending ending = {session, "pair", notes.data, pilePaint, reviewShow};
    Next next = endingShow(view->table, ending);
    strbufFree(&notes);
    return next;
}

static const char *const HELP[] = {[FACES_CARDS] = MEMORY_RULES TABLE_KEYS_HELP,
                                   [FACES_PICTURES] =
                                       PICTURE_RULES TABLE_KEYS_HELP,
                                   [FACES_WORDS] = WORD_RULES TABLE_KEYS_HELP};

View tableView(Session *session, Table *table)
{
    TableView *view = allocate(sizeof *view);
    *view = (TableView){.session = session, .table = table};
    Faces faces = facesOf(&session->options);
    bool daily = session->options.of[OPT_DAILY].number;
    table->scene =
        (Scene){tableViewPaint,
                steer,
                true,
                DIGITS COLUMNS JOINERS HINT_KEY,
                view,
                .label = daily ? dailyLabel(&session->options) : NULL,
                .help = HELP[faces],
                .plain = faces == FACES_PICTURES,
                .onlyDeal = daily};
    return (View){view, begin, ask, show, end};
}
