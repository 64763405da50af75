#include "common/storage/history.h"

#include <errno.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "common/os/files.h"

const char *const ENDING_NAMES[] = {"won", "lost", "tied", "cleared"};

void historyAdd(History *history, const Played *game)
{
    if (history->count == history->capacity) {
        history->capacity = 2 * (history->capacity + 1);
        history->games =
            reallocate(history->games, history->capacity * sizeof(Played));
    }
    history->games[history->count++] = *game;
}

void historyFree(History *history)
{
    free(history->games);
    *history = (History){0};
}

// Each of these reads a field and the blanks after it, or returns false.

static bool readTag(const char **at, char tag[TAG_SIZE])
{
    size_t length = 0;
    while ((*at)[length] >= '0' && (*at)[length] <= 'z') {
        length++;
    }
    size_t blanks = strspn(*at + length, " \t");
    if (length == 0 || length >= TAG_SIZE || blanks == 0) {
        return false;
    }
    memcpy(tag, *at, length);
    tag[length] = '\0';
    *at += length + blanks;
    return true;
}

static bool readCount(const char **at, long *number)
{
    char tag[TAG_SIZE];
    return readTag(at, tag) && parseNumber(tag, COUNT_MAX, number);
}

static bool readChoice(const char **at, const char *const names[], int count,
                       int *choice)
{
    char tag[TAG_SIZE];
    bool read = readTag(at, tag);
    for (*choice = 0; read && *choice < count; ++*choice) {
        if (strcmp(tag, names[*choice]) == 0) {
            return true;
        }
    }
    return false;
}

// "+3-9" is a card found after 3 picks, and one missed after 9. Ten years have
// a million of these, and strtol would double the time that they take to open.
static bool readRecalls(const char **at, Recalls *recalls)
{
    for (int count = 0; **at == '+' || **at == '-'; count++) {
        unsigned char *counts =
            *(*at)++ == '+' ? recalls->found : recalls->missed;
        int age = 0;
        while (**at >= '0' && **at <= '9' && age <= MAX_AGE) {
            age = 10 * age + (*(*at)++ - '0');
        }
        if (age == 0 || age > MAX_AGE || count == MAX_RECALLS) {
            return false;
        }
        counts[age]++;
    }
    *at += strspn(*at, " \t");
    return true;
}

static bool readName(const char *at, char name[NAME_SIZE])
{
    size_t length = strlen(at);
    if (length < 2 || length - 2 >= NAME_SIZE || at[0] != '"' ||
        at[length - 1] != '"') {
        return false;
    }
    memcpy(name, at + 1, length - 2);
    name[length - 2] = '\0';
    return isName(name);
}

static const char *const AIDS[] = {"unaided", "aided"};

static bool readGame(const Entry *entry, Played *game, Error *error)
{
    *game = (Played){0};
    const char *at = entry->value;
    int ending;
    int aided;
    if (strcmp(entry->key, "game") != 0 || !readCount(&at, &game->date) ||
        !dateIsValid(game->date) || !readTag(&at, game->opponent) ||
        !readTag(&at, game->variant) ||
        !readChoice(&at, ENDING_NAMES, NUM_ENDINGS, &ending) ||
        !readCount(&at, &game->score) || !readCount(&at, &game->theirScore) ||
        !readCount(&at, &game->turns) || !readCount(&at, &game->par) ||
        !readChoice(&at, AIDS, COUNT_OF(AIDS), &aided) ||
        !readRecalls(&at, &game->recalls) || !readName(at, game->name)) {
        return errorSet(error, "this is not the entry of a game");
    }
    game->ending = (Ending)ending;
    game->aided = aided;
    return true;
}

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    if (entry->key == NULL) {
        return true;
    }
    Played game;
    bool good = readGame(entry, &game, error);
    if (good) {
        historyAdd(context, &game);
    }
    return good;
}

bool historyRead(const Store *store, History *history, Error *error)
{
    if (storeRead(store, readEntry, history, error) == STORE_REFUSED) {
        historyFree(history);
        return false;
    }
    return true;
}

static void writeEntry(const Played *game, StrBuf *out)
{
    strbufPrintf(out, "game %ld %s %s %s %ld %ld %ld %ld %s ", game->date,
                 game->opponent, game->variant, ENDING_NAMES[game->ending],
                 game->score, game->theirScore, game->turns, game->par,
                 AIDS[game->aided]);
    size_t before = out->length;
    for (int age = 1; age <= MAX_AGE; age++) {
        int found = game->recalls.found[age];
        for (int i = 0; i < found + game->recalls.missed[age]; i++) {
            strbufPrintf(out, "%+d", i < found ? age : -age);
        }
    }
    strbufPrintf(out, "%s\"%s\"\n", out->length > before ? " " : "",
                 game->name);
}

// Checks an entry, and keeps its text.
static bool copyEntry(void *context, const Entry *entry, Error *error)
{
    if (entry->key == NULL) {
        return true;
    }
    Played game;
    bool good = readGame(entry, &game, error);
    if (good) {
        strbufAppend(context, "game ");
        strbufAppend(context, entry->value);
        strbufAppend(context, "\n");
    }
    return good;
}

// The lock is on a file of its own, since the history gets replaced.
bool historyAppend(const Store *store, const History *added, Error *error)
{
    StrBuf lockPath = {0};
    strbufPrintf(&lockPath, "%s.lock", store->path);
    fileMakeFolders(store->path);
    int lock = fileLock(lockPath.data);
    bool written = false;
    if (lock < 0) {
        errorSet(error, "cannot lock %.600s: %s", lockPath.data,
                 strerror(errno));
    } else {
        StrBuf entries = {0};
        if (storeRead(store, copyEntry, &entries, error) != STORE_REFUSED) {
            for (size_t i = 0; i < added->count; i++) {
                writeEntry(&added->games[i], &entries);
            }
            written = storeWrite(store, &entries, error);
        }
        strbufFree(&entries);
        fileUnlock(lock);
    }
    strbufFree(&lockPath);
    return written;
}
