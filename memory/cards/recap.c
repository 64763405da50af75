#include "memory/cards/recap.h"

#include "memory/cards/word_cards.h"
#include "memory/review/analysis.h"

// For each value, how many of its cards the people passed over in all.
static void countMisses(const Session *session, int misses[MAX_PAIRS])
{
    Analysis analysis;
    analysisMake(&analysis, dealOf(&session->options), &session->log);
    for (int number = 1; number <= analysis.numTurns; number++) {
        const TurnReview *review = &analysis.turns[number];
        if (!isHuman(&session->options, review->turn.seat)) {
            continue;
        }
        for (Bits rest = review->forgotten; rest != 0; rest = bitsRest(rest)) {
            misses[analysisValueAt(&analysis, bitsFirst(rest))]++;
        }
    }
    analysisFree(&analysis);
}

Recap recapMake(const Session *session)
{
    int misses[MAX_PAIRS] = {0};
    countMisses(session, misses);
    Recap recap = {.count = dealValues(dealOf(&session->options))};
    for (int value = 0; value < recap.count; value++) {
        int at = value; // an insertion sort
        for (; at > 0 && misses[recap.values[at - 1]] < misses[value]; at--) {
            recap.values[at] = recap.values[at - 1];
        }
        recap.values[at] = value;
        recap.numMissed += misses[value] > 0;
    }
    return recap;
}

void recapWrite(const Session *session, StrBuf *out)
{
    const OptionValue *options = session->options.of;
    Recap recap = recapMake(session);
    for (int i = 0; i < recap.count; i++) {
        if (i == recap.numMissed) {
            strbufAppend(out, i == 0 ? "The pairs:\n" : "The other pairs:\n");
        } else if (i == 0) {
            strbufAppend(out, "Pairs that were missed:\n");
        }
        strbufPrintf(out, "  %s = %s\n",
                     options[cardTextId(recap.values[i], SIDE_FRONT)].name,
                     options[cardTextId(recap.values[i], SIDE_BACK)].name);
    }
}
