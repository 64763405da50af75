#include "neuchre/table/view.h"

#include <string.h>

enum {
    LEAD_PAUSE = 500,
    MOVE_PAUSE = 900,
    TRICK_PAUSE = 1500,
    ROUND_PAUSE = 2500
};

// Whether the viewer has just moved, and moves again with the same hand. Only
// then may a key that is typed ahead count as a move.
static bool viewerGoesOn(const TableView *view)
{
    const Game *game = view->session->game;
    const Event *first = &game->events[0];
    return view->handUp && first->kind == MOVE_MADE &&
           first->state.round.toMove == view->viewer &&
           game->state.round.toMove == view->viewer &&
           game->state.round.number == first->state.round.number;
}

// The length is 0 if there is to be no pause.
static Pause pauseAfter(const TableView *view, const Event *event)
{
    const Options *options = &view->session->options;
    const Game *game = view->session->game;
    const Round *round = &event->state.round;
    int next = game->state.round.toMove;
    bool asksNext = event == &game->events[game->numEvents - 1] &&
                    next != NOBODY && isHuman(options, next);
    // Someone who is hurrying the pauses with Enter must not go on to play.
    Pause pause = {MOVE_PAUSE, .keepsMoves = viewerGoesOn(view),
                   .mustBeSeen = asksNext && !viewerGoesOn(view)};
    if (event->kind == TRICK_ENDED || event->kind == ROUND_ENDED) {
        pause.length = event->kind == TRICK_ENDED ? TRICK_PAUSE : ROUND_PAUSE;
        pause.showsCards = true;
    } else if (event->kind == MOVE_MADE && round->phase == PLAYING) {
        if (round->toMove != round->leader) {
            pause.length = 0; // the trick's own pause comes next
        } else if (asksNext && !isLastTrick(round)) {
            pause.length = isHuman(options, round->leader) ? 0 : LEAD_PAUSE;
        }
    }
    return pause;
}

static void tell(const TableView *view, const Event *event)
{
    char sentence[SENTENCE_SIZE];
    if (event->kind == ROUND_ENDED) {
        // The tricks are on the screen, and the message has little room.
        storyRoundsEnd(&event->state.round, &view->players, false, sentence);
    } else {
        storyOf(event, &view->session->game->rules, &view->players, sentence);
    }
    char *newline = strchr(sentence, '\n');
    if (newline != NULL) { // the table may need its second row for a note
        *newline = ' ';
    }
    tableSay(view->table, "%s", sentence);
}

Next eventsShow(void *state)
{
    TableView *view = state;
    const Game *game = view->session->game;
    Next next = NEXT_GO_ON;
    for (int i = 0; i < game->numEvents && next == NEXT_GO_ON; i++) {
        const Event *event = &game->events[i];
        tell(view, event);
        view->shown = &event->state;
        Pause pause = pauseAfter(view, event);
        next = pause.length > 0 ? tablePause(view->table, pause) : NEXT_GO_ON;
        if (pause.mustBeSeen && pause.length > 0 && next == NEXT_GO_ON) {
            tableDropKeys(view->table);
        }
    }
    view->shown = &game->state;
    return next;
}
