#include "memory/stats/stats.h"
#include "memory/cards/cards.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/review/review.h"

enum { BAR_WIDTH = 10, CHART_WEEKS = 8 };

void statsAddAlone(const HistoryLine *game, StrBuf *out)
{
    if (!systemIsTerminal(stdout)) {
        strbufPrintf(out, "%s %s", game->opponents, game->variant);
    } else if (strcmp(game->opponents, SOLO) == 0) {
        strbufAppend(out, "Cleared the board alone");
    } else {
        strbufAppend(out, lineIsDaily(game) ? "Cleared the daily deal"
                                            : "Practised the daily deal");
    }
    strbufPrintf(out, " in %ld turns, par %ld", game->result.turns,
                 linePar(game));
}

// Boards go in order of their number of cards, and then of their names.
static int compareBoards(const HistoryLine *a, const HistoryLine *b)
{
    long more = a->result.scores[0] - b->result.scores[0];
    return more != 0 ? (int)more : strcmp(a->variant, b->variant);
}

// The best game on the first board after this game's. NULL is before them all.
static const HistoryLine *nextBest(Career career, const HistoryLine *after)
{
    const HistoryLine *best = NULL;
    for (size_t i = 0; i < career.count; i++) {
        const HistoryLine *game = career.games[i];
        if (!lineIsFairSolo(game) ||
            (after != NULL && compareBoards(game, after) <= 0)) {
            continue;
        }
        int order = best == NULL ? -1 : compareBoards(game, best);
        if (order < 0 ||
            (order == 0 && game->result.turns < best->result.turns)) {
            best = game;
        }
    }
    return best;
}

void statsAddBests(Career career, StrBuf *out)
{
    const char *before = "Best solo games, in turns: ";
    for (const HistoryLine *best = nextBest(career, NULL); best != NULL;) {
        strbufPrintf(out, "%s%s in %ld", before, best->variant,
                     best->result.turns);
        best = nextBest(career, best);
        strbufAppend(out, best != NULL ? ", " : "\n");
        before = "";
    }
}

// The record "solo.13" is the best on the board of 4 x 13.
void statsAddEarlierBests(const Records *records, StrBuf *out)
{
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->all[i];
        long columns;
        if (strncmp(record->key, SOLO ".", sizeof SOLO) == 0 &&
            parseNumber(record->key + sizeof SOLO, COUNT_MAX, &columns)) {
            strbufPrintf(out, "Best solo game: 4x%ld in %ld\n", columns,
                         record->value);
        }
    }
}

void statsAddBar(double share, Charting charting, StrBuf *out)
{
    int length = (int)(share * BAR_WIDTH + 0.5);
    for (int i = 0; i < BAR_WIDTH; i++) {
        const char *block = charting == BLOCKS ? "▆" : "#";
        strbufAppend(out, i < length ? block : " ");
    }
}

static void addWeeks(Career career, Charting charting, StrBuf *out)
{
    Date today = dateToday();
    long games[CHART_WEEKS] = {0};
    double over[CHART_WEEKS] = {0}; // the mean; the index counts weeks back
    for (size_t i = 0; i < career.count; i++) {
        const HistoryLine *game = career.games[i];
        long week = dateDays(today) / DAYS_IN_WEEK -
                    dateDays(game->date) / DAYS_IN_WEEK;
        if (lineIsFairSolo(game) && week >= 0 && week < CHART_WEEKS) {
            over[week] +=
                ((double)(game->result.turns - linePar(game)) - over[week]) /
                (double)++games[week];
        }
    }
    double most = 1;
    for (int week = 0; week < CHART_WEEKS; week++) {
        most = over[week] > most ? over[week] : most;
    }
    const char *heading = "\nSolo turns over par, by week\n";
    for (long week = CHART_WEEKS - 1; week >= 0; week--) {
        if (games[week] == 0) {
            continue;
        }
        char monday[DATE_SIZE];
        dateFormat(dateAdd(today, -(dateDays(today) % DAYS_IN_WEEK) -
                                      week * DAYS_IN_WEEK),
                   monday);
        strbufAppend(out, heading);
        heading = "";
        if (charting == IN_WORDS) {
            strbufPrintf(out, "Week of %s: %.1f %s par, in %ld game%s.\n",
                         monday, over[week] < 0 ? -over[week] : over[week],
                         over[week] < 0 ? "under" : "over", games[week],
                         plural(games[week]));
        } else {
            strbufPrintf(out, "%s ", monday);
            statsAddBar(over[week] / most, charting, out);
            strbufPrintf(out, " %+5.1f in %ld game%s\n", over[week],
                         games[week], plural(games[week]));
        }
    }
}

void statsAddCharts(Career career, Charting charting, StrBuf *out)
{
    bool showsPar = false;
    for (size_t i = 0; i < career.count; i++) {
        showsPar |= career.games[i]->result.numSeats == 1;
    }
    if (showsPar && systemIsTerminal(stdout)) {
        strbufAppend(out, PAR_MEANING "\n");
    }
    Streak streak = streakOf(career, dateToday());
    if (streak.longest > 0) {
        strbufPrintf(out, "\nDaily streak: %ld day%s; the longest is %ld.\n",
                     streak.days, plural(streak.days), streak.longest);
    }
    practiceTellAll(career, out);
    addWeeks(career, charting, out);
    forgettingAdd(career, charting, out);
}
