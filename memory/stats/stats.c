#include "memory/stats/stats.h"

#include <math.h>

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "memory/cards/cards.h"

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

// By the board's number of cards, then by its name, and then the best first.
static int compareGames(const void *first, const void *second)
{
    const HistoryLine *a = *(const HistoryLine *const *)first;
    const HistoryLine *b = *(const HistoryLine *const *)second;
    long order = a->result.scores[0] - b->result.scores[0];
    order = order != 0 ? order : strcmp(a->variant, b->variant);
    return (int)(order != 0 ? order : a->result.turns - b->result.turns);
}

void statsAddBests(Career career, StrBuf *out)
{
    size_t size = career.count * sizeof(HistoryLine *);
    const HistoryLine **games = memcpy(allocate(size + 1), career.games, size);
    qsort(games, career.count, sizeof(HistoryLine *), compareGames);
    const char *board = NULL;
    for (size_t i = 0; i < career.count; i++) {
        if (lineIsFairSolo(games[i]) &&
            (!board || strcmp(board, games[i]->variant) != 0)) {
            strbufAppend(out, board ? ", " : "Best solo games, in turns: ");
            board = games[i]->variant;
            strbufPrintf(out, "%s in %ld", board, games[i]->result.turns);
        }
    }
    strbufAppend(out, board ? "\n" : "");
    free(games);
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

Streak streakOf(Career career)
{
    long today = dateDays(dateToday());
    long first = today;
    bool *played = allocate((size_t)today + 1); // for each day of the calendar
    for (size_t i = 0; i < career.count; i++) {
        long day = dateDays(career.games[i]->date);
        if (lineIsDaily(career.games[i]) && day <= today) {
            played[day] = true;
            first = day < first ? day : first;
        }
    }
    Streak streak = {0};
    for (long day = first; day < today + played[today]; day++) {
        streak.days = played[day] ? streak.days + 1 : 0;
        streak.longest = larger(streak.longest, streak.days);
    }
    free(played);
    return streak;
}

void statsAddBar(double share, const Options *view, StrBuf *out)
{
    const char *block = isAscii(view) ? "#" : "▆";
    for (int i = 0; i < BAR_WIDTH; i++) {
        strbufAppend(out, i < (int)(share * BAR_WIDTH + 0.5) ? block : " ");
    }
}

static void addWeeks(Career career, const Options *view, StrBuf *out)
{
    Date today = dateToday();
    long daysIn = dateDays(today) % DAYS_IN_WEEK; // since Monday
    int games[CHART_WEEKS] = {0};
    double over[CHART_WEEKS] = {0}; // the mean; the index counts weeks back
    for (size_t i = 0; i < career.count; i++) {
        const HistoryLine *game = career.games[i];
        long week = dateDays(today) / DAYS_IN_WEEK -
                    dateDays(game->date) / DAYS_IN_WEEK;
        if (lineIsFairSolo(game) && week >= 0 && week < CHART_WEEKS) {
            over[week] +=
                ((double)(game->result.turns - linePar(game)) - over[week]) /
                ++games[week];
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
        const char *monday =
            DATE_TEXT(dateAdd(today, -daysIn - week * DAYS_IN_WEEK));
        strbufAppend(out, heading);
        heading = "";
        if (view->of[OPT_SPOKEN].number) {
            strbufPrintf(out, "Week of %s: %.1f %s par, in %s.\n", monday,
                         fabs(over[week]), over[week] < 0 ? "under" : "over",
                         COUNTED(games[week], "game"));
        } else {
            strbufPrintf(out, "%s ", monday);
            statsAddBar(over[week] / most, view, out);
            strbufPrintf(out, " %+5.1f in %s\n", over[week],
                         COUNTED(games[week], "game"));
        }
    }
}

void statsAddCharts(Career career, const Options *view, StrBuf *out)
{
    bool showsPar = false;
    for (size_t i = 0; i < career.count; i++) {
        showsPar |= career.games[i]->result.numSeats == 1;
    }
    if (showsPar && systemIsTerminal(stdout)) {
        strbufAppend(out, PAR_MEANING "\n");
    }
    Streak streak = streakOf(career);
    if (streak.longest > 0) {
        strbufPrintf(out, "\nDaily streak: %d day%s; the longest is %d.\n",
                     streak.days, plural(streak.days), streak.longest);
    }
    practiceTellAll(career.games[0]->name, out);
    addWeeks(career, view, out);
    forgettingAdd(career, view, out);
}
