#include "neuchre/table/view.h"

#include <string.h>

#include "common/base/alloc.h"
#include "neuchre/computer/hint.h"
#include "neuchre/story.h"
#include "neuchre/table/paint.h"

#define SUIT_KEYS "hcsd"
#define KEYS "012345yp" SUIT_KEYS HINT_KEY

enum { MOVE_PAUSE = 900, TRICK_PAUSE = 1500, ROUND_PAUSE = 2500 };

// Moves the cursor to the next legal offer, going round the ends.
static void steer(void *subject, KeyKind arrow)
{
    TableView *view = subject;
    int step =
        arrow == KEY_RIGHT || arrow == KEY_DOWN ? 1 : view->numOffers - 1;
    do {
        view->cursor = (view->cursor + step) % view->numOffers;
    } while (!bitsHave(view->legal, view->offers[view->cursor].move));
}

static void setKeys(TableView *view, const char *keys)
{
    tableSetScene(view->table,
                  (Scene){tableViewPaint, steer, false, keys, view});
}

static void say(Table *table, const char *sentence)
{
    StrBuf spelt = {0};
    storySpell(sentence, false, &spelt);
    char *newline = strchr(spelt.data, '\n');
    if (newline != NULL) { // the table may need its second row for a note
        *newline = ' ';
    }
    tableSay(table, "%s", spelt.data);
    strbufFree(&spelt);
}

// A pause of no length is none.
static Pause pauseAfter(const TableView *view, const Event *event)
{
    const Round *round = &event->state.round;
    // Between two people, a move made ahead must not count for the other.
    int next = view->session->game->state.round.toMove;
    Pause pause = {MOVE_PAUSE,
                   .keepsMoves = view->you != NOBODY ||
                                 (view->handUp && next == view->viewer)};
    if (event->kind == TRICK_ENDED || event->kind == ROUND_ENDED) {
        pause.length = event->kind == TRICK_ENDED ? TRICK_PAUSE : ROUND_PAUSE;
        pause.showsCards = true;
    } else if (event->kind == MOVE_MADE && round->phase == PLAYING) {
        // A card speaks for itself: wait only for a computer's reply.
        bool replyDue = round->toMove == round->leader &&
                        !isHuman(&view->session->options, 1 - round->toMove);
        pause.length = replyDue ? MOVE_PAUSE : 0;
    }
    return pause;
}

static Next show(void *state)
{
    TableView *view = state;
    const Game *game = view->session->game;
    Next next = NEXT_GO_ON;
    for (int i = 0; i < game->numEvents && next == NEXT_GO_ON; i++) {
        const Event *event = &game->events[i];
        char sentence[SENTENCE_SIZE];
        storyOf(event, &game->rules, view->you, sentence);
        say(view->table, sentence);
        view->shown = &event->state;
        Pause pause = pauseAfter(view, event);
        next = pause.length > 0 ? tablePause(view->table, pause) : NEXT_GO_ON;
    }
    view->shown = &game->state;
    return next;
}

static Next begin(void *state)
{
    const TableView *view = state;
    return view->session->game->numMoves == 0 ? show(state) : NEXT_GO_ON;
}

static Next end(void *state, const char *standing)
{
    const TableView *view = state;
    char result[SENTENCE_SIZE];
    char score[SENTENCE_SIZE];
    StrBuf body = {0};
    storyResult(view->shown->score, view->you, result);
    storyScore(view->shown, view->you, score);
    strbufPrintf(&body, "%s\n%s", score, standing);
    Next next = tableResult(view->table, result, body.data);
    strbufFree(&body);
    return next;
}

// Two people share the screen, so each hand waits for its owner. Returns false
// if they quit instead.
static bool showHand(TableView *view, int seat)
{
    if (view->viewer != seat || !view->handUp) {
        char title[SENTENCE_SIZE];
        snprintf(title, sizeof title, "Player %d's turn", seat + 1);
        view->viewer = seat;
        view->handUp = false;
        view->handUp = tableHandOver(view->table, title) == NEXT_GO_ON;
    }
    return view->handUp;
}

static void listOffers(TableView *view, const Observation *seen)
{
    Move cards[MAX_HELD];
    int count = 0;
    if ((seen->legal & ALL_CARDS) != 0) {
        int held = listHand(seen->hand, trumpOf(&seen->round), cards);
        for (; count < held; count++) {
            view->offers[count] = (Offer){cards[count], (char)('0' + count)};
        }
    }
    for (Move call = FIRST_CALL; call < NUM_MOVES; call++) {
        if (bitsHave(seen->legal, call)) {
            const char *keys =
                seen->round.phase == ORDERING ? "yyyyp" : SUIT_KEYS "p";
            view->offers[count++] = (Offer){call, keys[call - FIRST_CALL]};
        }
    }
    view->numOffers = count;
    view->legal = seen->legal;
    view->cursor = count - 1;
    if (seen->round.phase != DISCARDING) { // which starts at the cheapest card
        steer(view, KEY_RIGHT);
    }
}

static void giveHint(TableView *view, const Observation *seen)
{
    char sentence[SENTENCE_SIZE];
    Move hint = hintFor(seen, rngForMove(view->session->game), sentence);
    logAddHint(&view->session->log, seen->round.toMove);
    say(view->table, sentence);
    while (view->offers[view->cursor].move != hint) {
        steer(view, KEY_RIGHT);
    }
}

// The move that a key asks for, legal or not; or NO_MOVE.
static Move moveOfKey(const TableView *view, Key key)
{
    if (key.kind == KEY_TARGET) {
        return key.code;
    }
    if (key.kind == KEY_ENTER) {
        return view->offers[view->cursor].move;
    }
    for (int i = 0; i < view->numOffers && key.kind == KEY_CHAR; i++) {
        if (key.code == view->offers[i].key) {
            return view->offers[i].move;
        }
    }
    return keyIsOneOf(key, "np") ? MOVE_PASS : NO_MOVE;
}

static Next ask(void *state, Move *move)
{
    TableView *view = state;
    Table *table = view->table;
    const Observation seen = observe(view->session->game);
    char sentence[SENTENCE_SIZE];
    storyQuestion(&seen.round, view->you, sentence);
    say(table, sentence);
    if (!showHand(view, seen.round.toMove)) {
        return NEXT_QUIT;
    }
    listOffers(view, &seen);
    // To a question of yes or no, n is an answer and not a new game.
    setKeys(view, seen.round.phase == ORDERING ? KEYS "n" : KEYS);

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
            storyRefusal(&seen, *move, sentence);
            say(table, sentence);
        } else if (keyIsOneOf(key, KEYS)) { // it answers another question
            tableNote(table, "%s", describeStrayKey(key));
        }
    }
    setKeys(view, KEYS);
    view->numOffers = 0;
    return next;
}

View tableView(Session *session, Table *table)
{
    int you = onlyPerson(&session->options, NUM_SEATS);
    TableView *view = allocate(sizeof *view);
    *view = (TableView){.session = session,
                        .table = table,
                        .shown = &session->game->state,
                        .you = you,
                        .viewer = you == NOBODY ? 1 : you,
                        .handUp = you != NOBODY};
    setKeys(view, KEYS);
    return (View){view, begin, ask, show, end};
}
