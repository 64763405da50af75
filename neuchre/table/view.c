#include "neuchre/table/view.h"

#include "common/base/alloc.h"
#include "neuchre/computer/computer.h"

#define SUIT_KEYS "hcsd"
#define CARD_KEYS "012345"
#define KEYS CARD_KEYS "yp" SUIT_KEYS HINT_KEY

// Moves the cursor to the next legal offer, going round the ends.
static void steer(void *subject, KeyKind arrow)
{
    TableView *view = subject;
    int step =
        arrow == KEY_RIGHT || arrow == KEY_DOWN ? 1 : view->numOffers - 1;
    do {
        view->cursor = (view->cursor + step) % view->numOffers;
    } while (!bitsHave(view->legal, view->offers[view->cursor]));
}

// Puts the cursor on a legal move.
static void pointAt(TableView *view, Move move)
{
    while (view->offers[view->cursor] != move) {
        steer(view, KEY_RIGHT);
    }
}

static Next begin(void *state)
{
    const TableView *view = state;
    return view->session->game->numMoves == 0 ? eventsShow(state) : NEXT_GO_ON;
}

// Two people share the screen, so each hand waits for its owner. Returns false
// if they quit instead.
static bool showHand(TableView *view, int seat)
{
    if (view->viewer != seat || !view->handUp) {
        const char *name = view->players.of[seat].name;
        const char *title = FORMATTED("%s%s turn", name, possessive(name));
        view->viewer = seat;
        view->handUp = false;
        view->handUp = tableHandOver(view->table, title) == NEXT_GO_ON;
    }
    return view->handUp;
}

static void listOffers(TableView *view, const Observation *seen)
{
    int count = 0;
    if ((seen->legal & ALL_CARDS) != 0) {
        count = listBySuit(seen->hand, &seen->round, view->offers);
        memcpy(view->keys, CARD_KEYS, MAX_HELD);
    }
    const char *keys = seen->round.phase == ORDERING ? "yyyyp" : SUIT_KEYS "p";
    for (Move call = FIRST_CALL; call < NUM_MOVES; call++) {
        if (bitsHave(seen->legal, call)) {
            view->keys[count] = keys[call - FIRST_CALL];
            view->offers[count++] = call;
        }
    }
    view->numOffers = count;
    view->legal = seen->legal;
    view->cursor = count - 1;
    steer(view, KEY_RIGHT);
    if (seen->round.phase == DISCARDING) {
        pointAt(view, steadyDiscards(seen->hand, trumpOf(&seen->round)));
    }
}

static void giveHint(TableView *view, const Observation *seen)
{
    char sentence[SENTENCE_SIZE];
    Move hint =
        hintFor(seen, rngForMove(view->session->game), IN_FULL, sentence);
    logAddHint(&view->session->log, seen->round.toMove);
    tableSay(view->table, "%s", sentence);
    pointAt(view, hint);
}

// The move that a key asks for, legal or not; or NO_MOVE.
static Move moveOfKey(const TableView *view, Key key)
{
    if (key.kind == KEY_TARGET) {
        return key.code;
    }
    if (key.kind == KEY_ENTER) {
        return view->offers[view->cursor];
    }
    for (int i = 0; i < view->numOffers && key.kind == KEY_CHAR; i++) {
        if (key.code == view->keys[i]) {
            return view->offers[i];
        }
    }
    return keyIsOneOf(key, "np") ? MOVE_PASS : NO_MOVE;
}

static Next ask(void *state, Move *move)
{
    TableView *view = state;
    Table *table = view->table;
    const Observation seen = observe(view->session->game);
    if (isLastTrick(&seen.round)) { // one card is left, so it plays itself
        *move = bitsFirst(seen.hand);
        return NEXT_GO_ON;
    }
    char sentence[SENTENCE_SIZE];
    storyQuestion(&seen.round, &view->players, sentence);
    tableSay(table, "%s", sentence);
    if (!showHand(view, seen.round.toMove)) {
        return NEXT_QUIT;
    }
    listOffers(view, &seen);
    // To a question of yes or no, n is an answer and not a new game.
    table->scene.keys = seen.round.phase == ORDERING ? KEYS "n" : KEYS;

    Key key;
    Next next;
    while ((next = tableKey(table, &key)) == NEXT_GO_ON) {
        *move = moveOfKey(view, key);
        if (keyIsOneOf(key, HINT_KEY)) {
            giveHint(view, &seen);
        } else if (*move != NO_MOVE && bitsHave(seen.legal, *move)) {
            tableIgnoreEcho(table, key);
            break;
        } else if (*move != NO_MOVE) {
            storyRefusal(&seen, *move, IN_FULL, sentence);
            tableSay(table, "%s", sentence);
        } else if (keyIsOneOf(key, KEYS)) { // it answers another question
            tableNote(table, "%s", describeStrayKey(key));
        }
    }
    table->scene.keys = KEYS;
    view->numOffers = 0;
    return next;
}

View tableView(Session *session, Table *table)
{
    int person = onlyPerson(&session->options, NUM_SEATS);
    TableView *view = allocate(sizeof *view);
    *view = (TableView){.session = session,
                        .table = table,
                        .shown = &session->game->state,
                        .players = storyPlayers(&session->options, IN_FULL),
                        .viewer = person == NOBODY ? 1 : person,
                        .handUp = person != NOBODY};
    table->scene = (Scene){tableViewPaint, steer, .keys = KEYS, .view = view};
    return (View){view, begin, ask, eventsShow, euchreEnding};
}
