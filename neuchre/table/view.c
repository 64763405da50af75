#include "neuchre/table/view.h"

#include <string.h>

#include "neuchre/computer/opponent.h"

#define SUIT_KEYS "hcsd"
#define KEYS "012345yp" SUIT_KEYS TIP_KEY

enum { MOVE_PAUSE = 900, TRICK_PAUSE = 1500, ROUND_PAUSE = 2500 };

// Moves the cursor to the next legal choice, going round the ends.
static void steer(void *subject, KeyKind arrow)
{
    TableView *view = subject;
    int step =
        arrow == KEY_RIGHT || arrow == KEY_DOWN ? 1 : view->numChoices - 1;
    do {
        view->cursor = (view->cursor + step) % view->numChoices;
    } while (!bitsHave(view->legal, view->choices[view->cursor].move));
}

void tableViewStart(TableView *view, Session *session)
{
    *view = (TableView){.session = session,
                        .viewer =
                            isHuman(session, 0) && !isHuman(session, 1) ? 0 : 1,
                        .handUp = isHuman(session, 0) != isHuman(session, 1)};
    session->table.scene = (Scene){tableViewPaint, steer, false, KEYS, view};
}

// Sets the message, with the course's "Nine_Hearts" as "Nine of Hearts".
static void say(Table *table, const char *sentence)
{
    int before = (int)strcspn(sentence, "_");
    bool card = sentence[before] != '\0';
    textFormat(table->message, sizeof table->message, "%.*s%s%s", before,
               sentence, card ? " of " : "", sentence + before + card);
}

static void showResult(const TableView *view, const char *title)
{
    char score[SENTENCE_SIZE];
    Records records;
    Text body = {0};
    storyScore(view->game, score);
    textAdd(&body, "%s\n", score);
    sessionRecords(view->session, &records, &body);
    tableResult(&view->session->table, title, body.data);
    textFree(&body);
}

void tableViewTell(TableView *view, const Game *game, Event event)
{
    static const Millis pauses[GAME_STOPPED + 1] = {
        [ROUND_DEALT] = MOVE_PAUSE,
        [MOVE_MADE] = MOVE_PAUSE,
        [TRUMP_SETTLED] = MOVE_PAUSE,
        [TRICK_ENDED] = TRICK_PAUSE,
        [ROUND_ENDED] = ROUND_PAUSE};
    const Round *round = &game->round;
    Table *table = &view->session->table;
    char sentence[SENTENCE_SIZE];
    storyOf(game, event, sentence);
    view->game = game;
    say(table, sentence);

    // A card on the table speaks for itself: wait only for a computer's reply.
    bool card = event == MOVE_MADE && round->phase == PLAYING;
    bool replyDue = round->toMove == round->leader &&
                    !isHuman(view->session, 1 - round->toMove);
    if (event == GAME_ENDED) {
        showResult(view, sentence);
    } else if (pauses[event] > 0 && (!card || replyDue)) {
        tablePause(table, pauses[event]);
    }
}

// Two people share the screen, so each hand waits for its owner. A key of its
// own means that no stray Enter can show it.
static void handOver(TableView *view, int seat)
{
    if (view->viewer != seat || !view->handUp) {
        char title[SENTENCE_SIZE];
        textFormat(title, sizeof title, "Player %d's turn", seat + 1);
        view->viewer = seat;
        view->handUp = false;
        Panel panel = {title, "The other player should look away.",
                       "v view my cards", "v"};
        view->handUp =
            tablePanel(&view->session->table, panel).kind != KEY_STOP;
    }
}

static void listChoices(TableView *view, const Observation *seen)
{
    Move cards[NUM_CARDS_IN_HAND + 1];
    int count = 0;
    if ((seen->legal & ALL_CARDS) != 0) {
        int held = listHand(view->game, view->viewer, cards);
        for (; count < held; count++) {
            view->choices[count] = (Choice){cards[count], (char)('0' + count)};
        }
    }
    for (Move call = FIRST_CALL; call < NUM_MOVES; call++) {
        if (bitsHave(seen->legal, call)) {
            const char *keys =
                seen->round.phase == ORDERING ? "yyyyp" : SUIT_KEYS "p";
            view->choices[count++] = (Choice){call, keys[call - FIRST_CALL]};
        }
    }
    view->numChoices = count;
    view->legal = seen->legal;
    view->cursor = count - 1;
    if (seen->round.phase != DISCARDING) { // which starts at the cheapest card
        steer(view, KEY_RIGHT);
    }
}

static void giveTip(TableView *view, const Observation *seen)
{
    char sentence[SENTENCE_SIZE];
    Move tip = opponentHint(seen, rngForMove(view->session), sentence);
    say(&view->session->table, sentence);
    while (view->choices[view->cursor].move != tip) {
        steer(view, KEY_RIGHT);
    }
}

// The move that a key asks for, legal or not; or NO_MOVE.
static Move moveOfKey(const TableView *view, Key key)
{
    if (key.kind == KEY_SPOT) {
        return key.code;
    }
    if (key.kind == KEY_ENTER) {
        return view->choices[view->cursor].move;
    }
    for (int i = 0; i < view->numChoices && key.kind == KEY_CHAR; i++) {
        if (key.code == view->choices[i].key) {
            return view->choices[i].move;
        }
    }
    return keyIsOneOf(key, "n") ? MOVE_PASS : NO_MOVE;
}

bool tableViewMove(TableView *view, const Game *game, Move *move)
{
    Table *table = &view->session->table;
    const Observation seen = observe(game);
    char sentence[SENTENCE_SIZE];
    view->game = game;
    storyQuestion(&seen.round, sentence);
    say(table, sentence);
    handOver(view, seen.round.toMove);
    listChoices(view, &seen);
    // To a question of yes or no, n is an answer and not a new game.
    table->scene.keys = seen.round.phase == ORDERING ? KEYS "n" : KEYS;

    Key key;
    bool chosen = false;
    while (!chosen && tableKey(table, &key)) {
        *move = moveOfKey(view, key);
        if (keyIsOneOf(key, TIP_KEY)) {
            giveTip(view, &seen);
        } else if (*move != NO_MOVE && bitsHave(seen.legal, *move)) {
            chosen = true;
            tableIgnoreEcho(table, key);
        } else if (*move != NO_MOVE) {
            storyRefusal(&seen, *move, sentence);
            say(table, sentence);
        }
    }
    table->scene.keys = KEYS;
    view->numChoices = 0;
    return chosen;
}
