#include "common/storage/storage.h"

#include <string.h>

#include "common/base/alloc.h"

void historyAdd(History *history, const HistoryLine *line)
{
    if (history->count == history->capacity) {
        history->capacity = 2 * (history->capacity + 1);
        history->lines =
            reallocate(history->lines, history->capacity * sizeof *line);
    }
    size_t size = strlen(line->details) + 1;
    HistoryLine *copy = &history->lines[history->count++];
    *copy = *line;
    copy->details = memcpy(allocate(size), line->details, size);
}

// Version 1 of the history had no ids, so a game that is played once a day is
// also known by its date and its player.
static bool isSameGame(const HistoryLine *old, const HistoryLine *line)
{
    return old->id == line->id ||
           (line->onceADay && old->date == line->date &&
            strcmp(old->opponents, line->opponents) == 0 &&
            strcmp(old->name, line->name) == 0);
}

void historyMerge(History *history, const History *added)
{
    size_t countBefore = history->count;
    for (size_t i = 0; i < added->count; i++) {
        const HistoryLine *line = &added->lines[i];
        size_t same = 0;
        while (same < countBefore && !isSameGame(&history->lines[same], line)) {
            same++;
        }
        if (same == countBefore) {
            historyAdd(history, line);
        }
    }
}

void historyFree(History *history)
{
    for (size_t i = 0; i < history->count; i++) {
        free(history->lines[i].details);
    }
    free(history->lines);
    *history = (History){0};
}

Career careerOf(const History *history, const char *name)
{
    Career career = {allocate((history->count + 1) * sizeof(HistoryLine *)), 0};
    for (size_t i = 0; i < history->count; i++) {
        if (strcmp(history->lines[i].name, name) == 0) {
            career.games[career.count++] = &history->lines[i];
        }
    }
    return career;
}
