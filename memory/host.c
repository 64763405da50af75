// The seam of defs.h, in full. Picks come from a save, a computer or a person;
// the match, the session and one of the two views are told what happened.
#include "memory/text/picks.h"
#include "memory/options.h"
#include "memory/table/view.h"
#include "memory/text/view.h"

struct Host {
    bool rehearsing; // recall is playing the solo deal first, unseen, for par
    Match match;
    TextView text;
    TableView table;
    Session session;
};

Host *openHost(int argc, char *argv[], Narrator *narrator)
{
    Host *host = allocate(sizeof *host);
    sessionOpen(&host->session, &MEMORY, argc, argv);
    host->match.session = &host->session;
    host->text.match = &host->match;
    host->text.narrate = narrator;
    return host;
}

bool nextGame(Host *host, Setup *setup)
{
    Session *session = &host->session;
    if (!host->rehearsing && !sessionNextGame(session)) {
        return false;
    }
    Setting *of = session->settings.of;
    bool solo = of[OPT_SOLO].number;
    Level first = (Level)of[OPT_P1].number;
    Level second = (Level)of[OPT_P2].number;
    bool coursesDeal = session->mode == MODE_TEXT && !solo && first == HUMAN &&
                       second == HUMAN && of[OPT_SEED].number == 0;
    *setup = (Setup){.seed = (unsigned)of[OPT_SEED].number,
                     .shuffles = (int)of[OPT_SHUFFLES].number,
                     .ranks = (int)of[OPT_RANKS].number,
                     .numPlayers = solo ? 1 : NUM_OF_PLAYERS,
                     .names = {of[OPT_NAME1].name, of[OPT_NAME2].name},
                     .peek = of[OPT_PEEK].number || coursesDeal,
                     .ascii = session->ascii,
                     .screenRows = session->screenRows};
    host->rehearsing =
        solo && !host->rehearsing && session->mode != MODE_SIMULATE;
    matchStart(&host->match, setup, host->rehearsing ? RECALL : first, second);
    return true;
}

static void show(Host *host, const Game *game, Event event)
{
    if (host->session.mode == MODE_TABLE) {
        tableViewTell(&host->table, event);
    } else {
        textViewTell(&host->text, game, event);
    }
}

static Pick readSavedPick(const char *text, const Game *game)
{
    Pick pick = {OFF_BOARD, OFF_BOARD};
    Words words = {text, text};
    if (picksNext(&words, game->setup.ranks, &pick) &&
        wordsNext(&words).kind != WORD_END) {
        pick.row = OFF_BOARD;
    }
    return pick;
}

bool nextPick(Host *host, const Game *game, Pick *pick)
{
    const char *saved = NULL;
    bool unseen = host->rehearsing || host->session.mode == MODE_SIMULATE;
    switch (unseen ? FROM_PLAYER : sessionNextMove(&host->session, &saved)) {
    case FROM_NOWHERE:
        return false;
    case FROM_SAVE:
        *pick = readSavedPick(saved, game);
        return true;
    case FROM_PLAYER_AT_LAST:
        show(host, game, TURN_BEGAN);
        if (game->numTurned > 0) {
            show(host, game, CARD_TURNED);
        }
        return nextPick(host, game, pick); // the player may have left meanwhile
    case FROM_PLAYER:
        break;
    }
    if (!matchHumanToMove(&host->match, game)) {
        *pick = matchComputerPick(&host->match, game);
        return true;
    }
    return host->session.mode == MODE_TABLE
               ? tableViewPick(&host->table, pick)
               : textViewPick(&host->text, game, pick);
}

// Returns whether the result is to be shown.
static bool finish(Host *host, const Game *game)
{
    const Match *match = &host->match;
    if (!match->solo) {
        int lead = game->players[0].cardsWon - game->players[1].cardsWon;
        return sessionFinish(&host->session, outcomeOfLead(lead), match->turn,
                             NULL);
    }
    char key[RECORD_KEY_SIZE];
    bestSoloKey(game->setup.ranks, key);
    bool unaided = match->seats[0].level == HUMAN && !game->setup.peek &&
                   sessionGet(&host->session, OPT_HINTS1) == 0;
    return sessionFinish(&host->session, PLAYED_ALONE, match->turn,
                         unaided ? key : NULL);
}

// Tells the save, the records and the view.
static void publish(Host *host, const Game *game, Event event)
{
    Session *session = &host->session;
    if (event == GAME_BEGAN) {
        textViewStart(&host->text, game);
        tableViewStart(&host->table, &host->match, game);
    } else if (event == CARD_TURNED) {
        Pick pick = game->picks[game->numTurned - 1];
        sessionMoved(session, (const char[]){pick.row, ' ', pick.col, '\0'});
    } else if (event == GAME_ENDED && !finish(host, game)) {
        return;
    }
    if (sessionIsWatched(session)) {
        show(host, game, event);
    }
}

void tell(Host *host, const Game *game, Event event)
{
    matchTell(&host->match, game, event);
    if (host->rehearsing) {
        host->match.par = host->match.turn;
    } else if (host->session.mode != MODE_SIMULATE || event == GAME_ENDED) {
        publish(host, game, event);
    }
}

int closeHost(Host *host)
{
    Status status = sessionClose(&host->session);
    solverFree(&host->match.solver);
    free(host);
    return (int)status;
}
