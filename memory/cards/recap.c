#include "memory/cards/recap.h"

#include "memory/cards/word_cards.h"
#include "memory/review/review.h"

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

// Puts the values in order, from the most missed, by an insertion sort.
static void sortValues(const int misses[], int count, int values[])
{
    for (int value = 0; value < count; value++) {
        int at = value;
        for (; at > 0 && misses[values[at - 1]] < misses[value]; at--) {
            values[at] = values[at - 1];
        }
        values[at] = value;
    }
}

void recapWrite(const Session *session, StrBuf *out)
{
    const OptionValue *options = session->options.of;
    int count = dealValues(dealOf(&session->options));
    int misses[MAX_PAIRS] = {0};
    int values[MAX_PAIRS];
    countMisses(session, misses);
    sortValues(misses, count, values);
    for (int i = 0; i < count; i++) {
        bool missed = misses[values[i]] > 0;
        if (i == 0) {
            strbufAppend(out,
                         missed ? "Pairs that were missed:\n" : "The pairs:\n");
        } else if (!missed && misses[values[i - 1]] > 0) {
            strbufAppend(out, "The other pairs:\n");
        }
        strbufPrintf(out, "  %s = %s\n",
                     options[cardTextId(values[i], SIDE_FRONT)].name,
                     options[cardTextId(values[i], SIDE_BACK)].name);
    }
}
