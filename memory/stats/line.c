#include "memory/stats/stats.h"

#include <ctype.h>

enum { MAX_RECALLS = 255 };

void lineDescribe(const Session *session, int seat, HistoryLine *line,
                  StrBuf *details)
{
    const OptionValue *of = session->options.of;
    Deal deal = dealOf(&session->options);
    nameVariant(&session->options, line->variant, TAG_SIZE);
    if (of[OPT_DAILY].number) {
        line->date = of[OPT_SEED].number;
        snprintf(line->opponents, TAG_SIZE, "%s",
                 of[OPT_PRACTICE].number ? PRACTICE : DAILY);
    } else if (deal.numPlayers == 1) {
        snprintf(line->opponents, TAG_SIZE, SOLO);
    }
    line->aided = line->aided || of[OPT_PEEK].number || deal.shuffles == 0;
    strbufPrintf(details, "%d",
                 deal.numPlayers == 1 ? parOf(&session->options) : 0);
    Analysis analysis = analysisOf(session, PICKS_ONLY);
    for (int i = 1, count = 0; i <= analysis.numTurns && count < MAX_RECALLS;
         i++) {
        const TurnReview *review = &analysis.turns[i];
        if (review->turn.seat == seat && review->recall != 0) {
            strbufPrintf(details, "%+d", review->recall);
            count++;
        }
    }
    analysisFree(&analysis);
}

long linePar(const HistoryLine *line)
{
    return isdigit((unsigned char)*line->details)
               ? strtol(line->details, NULL, 10)
               : 0;
}

bool lineIsFairSolo(const HistoryLine *line)
{
    return line->result.numSeats == 1 && !line->aided;
}

bool lineIsDaily(const HistoryLine *line)
{
    return strcmp(line->opponents, DAILY) == 0;
}
