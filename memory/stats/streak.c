#include "memory/stats/stats.h"

#include "common/base/alloc.h"

static int compareDays(const void *a, const void *b)
{
    return (int)(*(const long *)a - *(const long *)b);
}

Streak streakOf(Career career, Date today)
{
    long *days = allocate((career.count + 1) * sizeof *days);
    size_t count = 0;
    for (size_t i = 0; i < career.count; i++) {
        if (lineIsDaily(career.games[i]) && career.games[i]->date <= today) {
            days[count++] = dateDays(career.games[i]->date);
        }
    }
    qsort(days, count, sizeof *days, compareDays);
    Streak streak = {0};
    for (size_t i = 0; i < count; i++) {
        long gap = i > 0 ? days[i] - days[i - 1] : 1;
        streak.days = gap > 1 ? 1 : streak.days + gap;
        if (streak.days > streak.longest) {
            streak.longest = streak.days;
        }
    }
    if (count > 0 && days[count - 1] + 1 < dateDays(today)) {
        streak.days = 0;
    }
    free(days);
    return streak;
}
