#include "memory/table/view_private.h"

#include "common/app/ending.h"
#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "memory/review/review.h"

static void addNotes(const Session *session, const char *standing,
                     StrBuf *notes)
{
    const Options *options = &session->options;
    if (options->of[OPT_DAILY].number) {
        strbufAppend(notes, standing + strspn(standing, "\n"));
    } else if (session->game->numPlayers == 1) {
        strbufPrintf(notes,
                     "That took %d turns, and par is %d.\n" PAR_MEANING "\n",
                     gameTurnsPlayed(session->game), parOf(dealOf(options)));
    }
    if (facesOf(options) == FACES_WORDS) {
        recapWrite(session, notes);
    }
}

Next memoryEnding(const Session *session, Table *table, const char *standing)
{
    StrBuf notes = {0};
    strbufAppend(&notes, "");
    addNotes(session, standing, &notes);
    Next next =
        endingShow(table, (Ending){session, notes.data, scoresPaintPlate,
                                   pilePaint, reviewShow});
    strbufFree(&notes);
    return next;
}
