// The seam of game.h. Moves come from a save, a computer or a person; the
// session and one of the two views are told what happened.
#include <stdlib.h>

#include "neuchre/computer/opponent.h"
#include "neuchre/options.h"
#include "neuchre/table/view.h"
#include "neuchre/text/view.h"

struct Host {
    TableView table;
    Session session;
};

Host *openHost(int argc, char *argv[])
{
    Host *host = allocate(sizeof *host);
    Session *session = &host->session;
    sessionOpen(session, &NEUCHRE, argc, argv);
    bool asks = session->next == NEXT_SAME_DEAL && session->mode == MODE_TEXT &&
                !session->settings.of[OPT_ROUNDS].given &&
                (isHuman(session, 0) || isHuman(session, 1));
    if (asks && !textViewAskLength(session)) {
        session->next = NEXT_QUIT;
    }
    session->console.idleLines = 0;
    return host;
}

bool nextGame(Host *host, Rules *rules)
{
    Session *session = &host->session;
    if (!sessionNextGame(session)) {
        return false;
    }
    *rules = (Rules){(unsigned)sessionGet(session, OPT_SEED),
                     (int)sessionGet(session, OPT_ROUNDS),
                     sessionGet(session, OPT_TRUMP) == TRUMP_CALL,
                     sessionGet(session, OPT_LEAD) == LEAD_WINNER};
    tableViewStart(&host->table, session);
    return true;
}

bool nextMove(Host *host, const Game *game, Move *move)
{
    Session *session = &host->session;
    const char *saved = NULL;
    MoveSource source = sessionNextMove(session, &saved);
    if (source == FROM_NOWHERE) {
        return false;
    }
    if (source == FROM_SAVE) {
        *move = moveParse(saved);
        return true;
    }
    Level level = (Level)sessionGet(session, OPT_P1 + game->round.toMove);
    if (level != HUMAN) {
        Observation seen = observe(game);
        *move = opponentMove(level, &seen, rngForMove(session));
        return true;
    }
    return session->mode == MODE_TABLE ? tableViewMove(&host->table, game, move)
                                       : textViewMove(session, game, move);
}

void tell(Host *host, const Game *game, Event event)
{
    Session *session = &host->session;
    int lead = game->score.player1_score - game->score.player2_score;
    if (event == MOVE_MADE) {
        char name[MOVE_NAME_SIZE];
        sessionMoved(session, moveName(game->lastMove, name));
    } else if (event == GAME_ENDED &&
               !sessionFinish(session, outcomeOfLead(lead), 0, NULL)) {
        return;
    }
    if (!sessionIsWatched(session)) {
        return;
    }
    if (session->mode == MODE_TABLE) {
        tableViewTell(&host->table, game, event);
    } else {
        textViewTell(session, game, event);
    }
}

int closeHost(Host *host)
{
    Status status = sessionClose(&host->session);
    free(host);
    return (int)status;
}
