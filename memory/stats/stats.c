#include "memory/stats/stats.h"

#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "memory/computer/opponent.h"
#include "memory/stats/recalls.h"

enum { BAR_WIDTH = 10, CHART_WEEKS = 8, DAYS_IN_MONTH = 30 };

// The share is from 0 to 1; any less draws nothing.
static void addBar(double share, Charting charting, StrBuf *out)
{
    int length = (int)(share * BAR_WIDTH + 0.5);
    for (int i = 0; i < BAR_WIDTH; i++) {
        const char *block = charting == BLOCKS ? "▆" : "#";
        strbufAppend(out, i < length ? block : " ");
    }
}

static int compareDays(const void *a, const void *b)
{
    return (int)(*(const long *)a - *(const long *)b);
}

// A streak lasts through today, even if today's deal has yet to be played.
static void addStreak(Career career, StrBuf *out)
{
    long *days = allocate(career.count * sizeof *days);
    size_t count = 0;
    for (size_t i = 0; i < career.count; i++) {
        if (strcmp(career.games[i]->opponent, DAILY) == 0) {
            days[count++] = dateDays(career.games[i]->date);
        }
    }
    qsort(days, count, sizeof *days, compareDays);
    long streak = 0;
    long longest = 0;
    for (size_t i = 0; i < count; i++) {
        long gap = i > 0 ? days[i] - days[i - 1] : 1;
        streak = gap > 1 ? 1 : streak + gap;
        longest = streak > longest ? streak : longest;
    }
    if (count > 0) {
        streak = days[count - 1] + 1 >= dateDays(dateToday()) ? streak : 0;
        strbufPrintf(out, "\nDaily streak: %ld day%s; the longest is %ld.\n",
                     streak, plural(streak), longest);
    }
    free(days);
}

static void addWeeks(Career career, Charting charting, StrBuf *out)
{
    Date today = dateToday();
    long games[CHART_WEEKS] = {0};
    double over[CHART_WEEKS] = {0}; // the mean; the index counts weeks back
    for (size_t i = 0; i < career.count; i++) {
        const Played *game = career.games[i];
        long week = dateDays(today) / DAYS_IN_WEEK -
                    dateDays(game->date) / DAYS_IN_WEEK;
        if (game->ending == CLEARED && !game->aided && week >= 0 &&
            week < CHART_WEEKS) {
            over[week] += ((double)(game->turns - game->par) - over[week]) /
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
        const Played *game = career.games[i];
        if (!game->aided &&
            (today - dateDays(game->date)) / DAYS_IN_MONTH == monthsBack) {
            curveAdd(&curve, &game->recalls);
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

void addProgress(Career career, Charting charting, StrBuf *out)
{
    addStreak(career, out);
    addWeeks(career, charting, out);
    addForgetting(career, charting, out);
}
