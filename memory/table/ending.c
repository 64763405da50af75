#include "memory/table/view_private.h"

#include "common/app/ending.h"
#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "memory/review/review.h"

Next memoryEnding(void *state, const char *standing)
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
                     gameTurnsPlayed(session->game), parOf(dealOf(options)));
    }
    if (facesOf(options) == FACES_WORDS) {
        recapWrite(session, &notes);
    }
    Ending ending = {session, notes.data, scoresPaintPlate, pilePaint,
                     reviewShow};
    Next next = endingShow(view->table, ending);
    strbufFree(&notes);
    return next;
}
