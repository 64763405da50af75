#include "neuchre/table/view.h"

#include "common/app/ending.h"

// The scores are in the order of the plates above them.
static void addRound(const State *state, const Players *players, StrBuf *out)
{
    const Round *round = &state->round;
    int winner = roundWinner(round);
    strbufPrintf(out, "Round %-2d %2d - %-2d  ", round->number,
                 scoreOf(state->score, 0), scoreOf(state->score, 1));
    if (round->euchre && winner != round->maker) {
        strbufPrintf(out, "%s euchred %s.\n", players->of[winner].name,
                     players->of[round->maker].inSentence);
    } else {
        strbufPrintf(out, "%s took %d tricks.\n", players->of[winner].name,
                     round->tricks[winner]);
    }
}

Next euchreEnding(void *state, const char *standing)
{
    (void)standing;
    const TableView *view = state;
    const Session *session = view->session;
    StrBuf rounds = {0};
    Game game;
    gameStart(&game, session->game->rules);
    for (size_t move = 0; move < session->log.numMoves; move++) {
        gamePlay(&game, session->log.moves[move]);
        for (int i = 0; i < game.numEvents; i++) {
            if (game.events[i].kind == ROUND_ENDED) {
                addRound(&game.events[i].state, &view->players, &rounds);
            }
        }
    }
    const char *unit = game.rules.euchre ? "point" : "round";
    Next next =
        endingShow(view->table, (Ending){session, unit, .notes = rounds.data});
    strbufFree(&rounds);
    return next;
}
