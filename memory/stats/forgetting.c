#include "memory/stats/stats.h"

#include "common/base/number.h"

enum { DAYS_IN_MONTH = 30, ENOUGH_GAMES = 3, ENOUGH_CHANCES = 40 };

// The games of one month, without aid.
typedef struct {
    // How many shown mates were found, and how many there were to find, that
    // had been shown so many picks before or fewer.
    long found[MAX_AGE + 1], chances[MAX_AGE + 1];
    long games;
} Curve;

// Month 0 ends today.
static bool countsIn(const HistoryLine *game, Date today, int monthsBack)
{
    long days = dateDays(today) - dateDays(game->date);
    return !game->aided && days / DAYS_IN_MONTH == monthsBack;
}

// Returns false if there are too few games or chances to tell anything.
static bool curveOf(Career career, int monthsBack, Curve *curve)
{
    Date today = dateToday();
    *curve = (Curve){.games = 0};
    for (size_t i = 0; i < career.count; i++) {
        if (!countsIn(career.games[i], today, monthsBack)) {
            continue;
        }
        curve->games++;
        for (const char *sign = strpbrk(career.games[i]->details, "+-");
             sign != NULL; sign = strpbrk(sign + 1, "+-")) {
            unsigned long picks = strtoul(sign + 1, NULL, 10);
            int age = picks < MAX_AGE ? (int)picks : MAX_AGE;
            curve->found[age] += *sign == '+';
            curve->chances[age]++;
        }
    }
    for (int age = 1; age <= MAX_AGE; age++) {
        curve->found[age] += curve->found[age - 1];
        curve->chances[age] += curve->chances[age - 1];
    }
    return curve->games >= ENOUGH_GAMES &&
           curve->chances[MAX_AGE] >= ENOUGH_CHANCES;
}

static long percentOf(long found, long chances)
{
    return (100 * found + chances / 2) / chances;
}

static long percentFound(const Curve *curve)
{
    return percentOf(curve->found[MAX_AGE], curve->chances[MAX_AGE]);
}

static void addChart(const Curve *curve, const Options *view, StrBuf *out)
{
    static const int ends[] = {0, 2, 4, 6, 9, 13, 19, 29, MAX_AGE};
    strbufAppend(out, "\nShown mates found, by picks ago\n");
    for (size_t i = 1; i < COUNT_OF(ends); i++) {
        long found = curve->found[ends[i]] - curve->found[ends[i - 1]];
        long chances = curve->chances[ends[i]] - curve->chances[ends[i - 1]];
        const char *ages =
            FORMATTED(ends[i] == MAX_AGE ? "%d or more" : "%d to %d",
                      ends[i - 1] + 1, ends[i]);
        if (chances > 0 && view->of[OPT_SPOKEN].number) {
            strbufPrintf(out, "%s picks ago: %ld of %ld found.\n", ages, found,
                         chances);
        } else if (chances > 0) {
            strbufPrintf(out, "%-10s ", ages);
            statsAddBar((double)found / (double)chances, view, out);
            strbufPrintf(out, " %3ld%% of %ld\n", percentOf(found, chances),
                         chances);
        }
    }
}

enum {
    NO_SPAN = -1,
    HARDLY_ANY = 20, // percent
    NEARLY_ALL = 90,
    STANDARD_ERRORS = 4 // many, since the span is the best of 64 tries
};

// The age up to which finds pull ahead of misses. A player who forgets at
// random has no such age. So it counts only if clearly fewer of the older cards
// are found, or if there are none and the player finds nearly every card.
static int spanOf(const Curve *curve)
{
    const long *found = curve->found;
    const long *chances = curve->chances;
    int span = 0;
    for (int age = 1; age <= MAX_AGE; age++) {
        if (2 * found[age] - chances[age] > 2 * found[span] - chances[span]) {
            span = age;
        }
    }
    double young = (double)chances[span];
    double old = (double)chances[MAX_AGE] - young;
    if (young == 0 || old == 0) {
        long percent = percentFound(curve);
        return percent < HARDLY_ANY || percent >= NEARLY_ALL ? span : NO_SPAN;
    }
    double share = (double)found[MAX_AGE] / (young + old);
    double fall = (double)found[span] / young -
                  (double)(found[MAX_AGE] - found[span]) / old;
    double variance = share * (1 - share) * (1 / young + 1 / old);
    return fall * fall > STANDARD_ERRORS * STANDARD_ERRORS * variance ? span
                                                                      : NO_SPAN;
}

// The level that would have found most nearly as many of the same cards. Each
// is allowed twice its span, which gave the evenest games against simulated
// players who forget at random.
static int levelByFinds(const Curve *curve)
{
    int nearest = HUMAN;
    long leastGap = 0;
    for (int level = HUMAN + 1; LEVELS[level].name != NULL; level++) {
        const Skill *skill = LEVELS[level].detail;
        int reach =
            skill->span > 0 ? smaller(2 * skill->span, MAX_AGE) : MAX_AGE;
        long gap = labs(curve->chances[reach] * (100 - skill->slipPercent) -
                        100 * curve->found[MAX_AGE]);
        if (nearest == HUMAN || gap < leastGap) {
            nearest = level;
            leastGap = gap;
        }
    }
    return nearest;
}

// Results overrule the finds. The level is above any that the player clearly
// beats, and below any that clearly beats them: by three games, and three to
// one.
static const char *evenLevel(Career career, const Curve *curve)
{
    enum { CLEARLY = 3 };
    Date today = dateToday();
    int even = levelByFinds(curve);
    for (int level = HUMAN + 1; LEVELS[level].name != NULL; level++) {
        long won = 0;
        long lost = 0;
        for (size_t i = 0; i < career.count; i++) {
            const HistoryLine *game = career.games[i];
            if (strcmp(game->opponents, LEVELS[level].name) == 0 &&
                countsIn(game, today, 0)) {
                won += resultWinner(&game->result) == 0;
                lost += !resultIsTop(&game->result, 0);
            }
        }
        if (lost >= won + CLEARLY && lost >= CLEARLY * won) {
            return LEVELS[larger(HUMAN + 1, smaller(even, level - 1))].name;
        }
        if (won >= lost + CLEARLY && won >= CLEARLY * lost) {
            even = larger(even, level + (LEVELS[level + 1].name != NULL));
        }
    }
    return LEVELS[even].name;
}

void forgettingAdd(Career career, const Options *view, StrBuf *out)
{
    Curve now;
    Curve before;
    if (!curveOf(career, 0, &now)) {
        strbufAppend(out,
                     "\nThere are too few unaided games in the last 30 days "
                     "to tell how long you hold a card.\n");
        return;
    }
    addChart(&now, view, out);
    int span = spanOf(&now);
    if (span == NO_SPAN) {
        strbufPrintf(out, "You find %ld percent of the mates that were shown",
                     percentFound(&now));
    } else if (span == 0) {
        strbufAppend(out, "You hold a card for less than a turn");
    } else {
        bool noneOlder = now.chances[span] == now.chances[MAX_AGE];
        strbufPrintf(out, "You hold a card for %s %d pick%s",
                     noneOlder ? "at least" : "about", span, plural(span));
    }
    if (curveOf(career, 1, &before)) {
        long then = span == NO_SPAN ? percentFound(&before) : spanOf(&before);
        if (then != NO_SPAN) {
            strbufPrintf(out, "; a month ago, %ld", then);
        }
    }
    strbufPrintf(out, ".\nFor an even game, try %s.\n",
                 evenLevel(career, &now));
}
