#include "common/app/save.h"

#include <stdlib.h>
#include <string.h>

void movesAdd(MoveList *list, const char *text, long line)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * (list->capacity + 1);
        list->moves =
            reallocate(list->moves, list->capacity * sizeof *list->moves);
    }
    SavedMove *move = &list->moves[list->count++];
    textFormat(move->text, sizeof move->text, "%s", text);
    move->line = line;
}

void movesFree(MoveList *list)
{
    free(list->moves);
    *list = (MoveList){0};
}

typedef struct {
    const Option *options;
    Settings settings;
    bool found[MAX_OPTIONS];
    MoveList *list;
} Loading;

static bool checkComplete(const Loading *loading, Problem *problem)
{
    for (const Option *option = loading->options; option->name; option++) {
        if (option->scope != FOR_RUN && !loading->found[option->id]) {
            return problemSet(problem, "%s is missing", option->name);
        }
    }
    return true;
}

static bool readEntry(void *context, const Entry *entry, Problem *problem)
{
    Loading *loading = context;
    if (entry->key == NULL) {
        return checkComplete(loading, problem);
    }
    if (strcmp(entry->key, "move") == 0) {
        if (strlen(entry->value) >= MOVE_SIZE) {
            return problemSet(problem, "the move is too long");
        }
        movesAdd(loading->list, entry->value, entry->line);
        return loading->list->count <= MOVE_LIMIT ||
               problemSet(problem, "there are over 100,000 moves");
    }
    const Option *option = optionFind(loading->options, entry->key);
    if (option == NULL || option->scope == FOR_RUN) {
        return problemSet(problem, "unknown entry \"%.40s\"", entry->key);
    }
    if (loading->found[option->id]) {
        return problemSet(problem, "%s is given twice", option->name);
    }
    loading->found[option->id] = true;
    Problem cause;
    if (!optionSet(option, entry->value, &loading->settings, &cause)) {
        return problemSet(problem, "%s %s", option->name, cause.text);
    }
    return loading->settings.of[option->id].number != SEED_RANDOM ||
           problemSet(problem, "a saved seed must be a number");
}

StoreStatus saveRead(const Store *store, const Option *options,
                     Settings *settings, MoveList *list, Problem *problem)
{
    Loading loading = {.options = options, .settings = *settings, .list = list};
    movesFree(list);
    StoreStatus status = storeRead(store, readEntry, &loading, problem);
    if (status == STORE_READ) {
        *settings = loading.settings;
    } else {
        movesFree(list);
    }
    return status;
}

bool saveWrite(const Store *store, const Option *options,
               const Settings *settings, const MoveList *list, Problem *problem)
{
    Text entries = {0};
    for (const Option *option = options; option->name != NULL; option++) {
        if (option->scope != FOR_RUN) {
            const char *quote = option->takes == TAKES_NAME ? "\"" : "";
            char value[NAME_SIZE];
            optionFormat(option, settings, value);
            textAdd(&entries, "%s %s%s%s\n", option->name, quote, value, quote);
        }
    }
    for (size_t i = 0; i < list->count; i++) {
        textAdd(&entries, "move %s\n", list->moves[i].text);
    }
    bool written = storeWrite(store, &entries, problem);
    textFree(&entries);
    return written;
}
