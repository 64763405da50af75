#include "memory/table/view.h"

#define DIGITS "0123456789"
#define COLUMNS "abcdefghijklm"

enum {
    MISS_PAUSE = 1500,
    MATCH_PAUSE = 1100,
    COMPUTER_PAUSE = 750,
    PEEK_PAUSE = 24 * 60 * 60 * 1000
};

static Table *tableOf(const TableView *view)
{
    return &view->match->session->table;
}

// The cursor goes round the edges.
static void steer(void *subject, KeyKind arrow)
{
    TableView *view = subject;
    int columns = view->game->setup.ranks;
    int down = (arrow == KEY_DOWN) - (arrow == KEY_UP);
    int right = (arrow == KEY_RIGHT) - (arrow == KEY_LEFT);
    int row =
        (view->cursor / NUM_OF_COLUMNS + down + NUM_OF_ROWS) % NUM_OF_ROWS;
    int col = (view->cursor % NUM_OF_COLUMNS + right + columns) % columns;
    view->cursor = row * NUM_OF_COLUMNS + col;
}

void tableViewStart(TableView *view, Match *match, const Game *game)
{
    *view = (TableView){.match = match, .game = game};
    tableOf(view)->scene =
        (Scene){tableViewPaint, steer, true, DIGITS COLUMNS TIP_KEY, view};
}

void bestSoloKey(int ranks, char key[RECORD_KEY_SIZE])
{
    textFormat(key, RECORD_KEY_SIZE, "solo.%d", ranks);
}

// Sets the message: the player's name, and then these words.
static void say(const TableView *view, const char *words)
{
    const Game *game = view->game;
    textFormat(tableOf(view)->message, TABLE_MESSAGE_SIZE, "%s%s",
               game->players[game->current].name, words);
}

static void showResult(const TableView *view)
{
    const Game *game = view->game;
    const Match *match = view->match;
    int cards[] = {game->players[0].cardsWon, game->players[1].cardsWon};
    int winner = cards[1] > cards[0];
    Text title = {0};
    Text body = {0};
    if (match->solo) {
        textAppend(&title, "Board cleared!");
        matchCompare(match, game, &body);
    } else if (cards[0] == cards[1]) {
        textAppend(&title, "It's a tie!");
    } else {
        textAdd(&title, "%s has won, %d to %d!", game->players[winner].name,
                cards[winner], cards[1 - winner]);
    }
    matchReview(match, game, &body);

    Records records;
    sessionRecords(match->session, &records, &body);
    const char *before = "\nBest solo games, in turns: ";
    for (int ranks = 1; ranks <= NUM_OF_VALUES; ranks++) {
        char key[RECORD_KEY_SIZE];
        bestSoloKey(ranks, key);
        if (recordsGet(&records, key) > 0) {
            textAdd(&body, "%s4x%d in %ld", before, ranks,
                    recordsGet(&records, key));
            before = ", ";
        }
    }
    tableResult(tableOf(view), title.data, body.data);
    textFree(&title);
    textFree(&body);
}

void tableViewTell(TableView *view, Event event)
{
    const Game *game = view->game;
    bool computer = !matchHumanToMove(view->match, game);
    if (event == GAME_BEGAN && game->setup.peek) {
        view->peeking = true;
        say(view, ", have a look. Any key turns the cards over.");
        tablePause(tableOf(view), PEEK_PAUSE);
        view->peeking = false;
    } else if (computer && (event == TURN_BEGAN ||
                            (event == CARD_TURNED && game->numTurned == 1))) {
        say(view, " is choosing...");
        tablePause(tableOf(view), COMPUTER_PAUSE);
    } else if (event == TURN_ENDED) {
        say(view,
            game->matched ? " has found a match!" : " has not found a match.");
        tablePause(tableOf(view), game->matched ? MATCH_PAUSE : MISS_PAUSE);
    } else if (event == GAME_ENDED) {
        view->over = true;
        showResult(view);
    }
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
    if (keyIsOneOf(key, TIP_KEY)) {
        view->cursor =
            matchHint(view->match, view->game, tableOf(view)->message);
    }
    if (key.kind == KEY_SPOT) {
        return key.code;
    }
    return key.kind == KEY_ENTER && !halfTyped ? view->cursor : NO_PLACE;
}

bool tableViewPick(TableView *view, Pick *pick)
{
    const Game *game = view->game;
    bool second = game->numTurned == 1;
    say(view, second ? ", pick a second card."
                     : ", pick a card: arrows and Enter, a click, or type 0a.");
    Key key;
    while (tableKey(tableOf(view), &key)) {
        int place = follow(view, key);
        if (place != NO_PLACE) {
            tableIgnoreEcho(tableOf(view), key);
        }
        if (place == NO_PLACE || place % NUM_OF_COLUMNS >= game->setup.ranks) {
            continue;
        }
        view->cursor = place;
        if (game->deck.cards[place].value != CARD_WON &&
            !(second && place == placeOf(game->picks[0]))) {
            *pick = pickOf(place);
            return true;
        }
    }
    return false;
}
