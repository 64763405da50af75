#include "memory/stats/stats.h"
#include "memory/cards/cards.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/computer/computer.h"

enum { BAR_WIDTH = 10, CHART_WEEKS = 8, DAYS_IN_MONTH = 30 };

void statsAddAlone(const HistoryLine *game, StrBuf *out)
{
    strbufPrintf(out, "%s %s in %ld turns, par %ld", game->opponents,
                 game->variant, game->result.turns, linePar(game));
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

// The share is from 0 to 1; any less draws nothing.
static void addBar(double share, Charting charting, StrBuf *out)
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
            addBar(over[week] / most, charting, out);
            strbufPrintf(out, " %+5.1f in %ld game%s\n", over[week],
                         games[week], plural(games[week]));
        }
    }
}

// Of the unaided games in a month; month 0 ends today.
static Curve curveOf(Career career, int monthsBack)
{
    Curve curve = {0};
    long today = dateDays(dateToday());
    for (size_t i = 0; i < career.count; i++) {
        const HistoryLine *game = career.games[i];
        if (!game->aided &&
            (today - dateDays(game->date)) / DAYS_IN_MONTH == monthsBack) {
            curveAdd(&curve, game->details);
        }
    }
    return curve;
}

static void addCurve(const Curve *curve, Charting charting, StrBuf *out)
{
    static const int lastAges[] = {2, 4, 6, 9, 13, 19, 29, MAX_AGE};
    strbufAppend(out, "\nShown mates found, by picks ago\n");
    int age = 1;
    for (size_t i = 0; i < COUNT_OF(lastAges); i++) {
        int first = age;
        long found = 0;
        long chances = 0;
        for (; age <= lastAges[i]; age++) {
            found += curve->found[age];
            chances += curve->found[age] + curve->missed[age];
        }
        char ages[DATE_SIZE];
        if (lastAges[i] == MAX_AGE) {
            snprintf(ages, sizeof ages, "%d or more", first);
        } else {
            snprintf(ages, sizeof ages, "%d to %d", first, lastAges[i]);
        }
        if (chances > 0 && charting == IN_WORDS) {
            strbufPrintf(out, "%s picks ago: %ld of %ld found.\n", ages, found,
                         chances);
        } else if (chances > 0) {
            strbufPrintf(out, "%-10s ", ages);
            addBar((double)found / (double)chances, charting, out);
            strbufPrintf(out, " %3ld%% of %ld\n",
                         (100 * found + chances / 2) / chances, chances);
        }
    }
}

// The level whose span is the nearest, as a ratio.
static const char *evenLevel(int span)
{
    const Choice *level = &LEVELS[HUMAN + 1];
    for (;; level++) {
        int own = ((const Skill *)level[0].detail)->span;
        if (own == 0) { // it forgets nothing
            return level->name;
        }
        int next = ((const Skill *)level[1].detail)->span;
        if (span * span <= own * (next > 0 ? next : MAX_AGE)) {
            return level->name;
        }
    }
}

static void addForgetting(Career career, Charting charting, StrBuf *out)
{
    Curve now = curveOf(career, 0);
    Curve before = curveOf(career, 1);
    if (!curveIsTelling(&now)) {
        strbufAppend(out,
                     "\nThere are too few unaided games in the last 30 days "
                     "to tell how long you hold a card.\n");
        return;
    }
    addCurve(&now, charting, out);
    int span = curveSpan(&now);
    if (span == 0) {
        strbufAppend(out, "You hold a card for less than a turn");
    } else {
        strbufPrintf(out, "You hold a card for %s %d pick%s",
                     span == now.oldest ? "at least" : "about", span,
                     plural(span));
    }
    if (curveIsTelling(&before)) {
        strbufPrintf(out, "; a month ago, %d", curveSpan(&before));
    }
    strbufPrintf(out, ".\nFor an even game, try %s.\n", evenLevel(span));
}

void statsAddCharts(Career career, Charting charting, StrBuf *out)
{
    Streak streak = streakOf(career, dateToday());
    if (streak.longest > 0) {
        strbufPrintf(out, "\nDaily streak: %ld day%s; the longest is %ld.\n",
                     streak.days, plural(streak.days), streak.longest);
    }
    practiceTellAll(career, out);
    addWeeks(career, charting, out);
    addForgetting(career, charting, out);
}
