#include "memory/daily/daily.h"

#include "common/app/results.h"
#include "common/base/rng.h"
#include "common/os/files.h"
#include "memory/options.h"
#include "memory/stats/stats.h"

enum { FILE_NAME_SIZE = 64, DAYS_IN_YEAR = 366, NO_DATE = 0 };

// A name may hold anything, so a file is named by a number made from it. The
// history knows a player who has no name as "You", so those two are one.
static unsigned hashPlayer(const Options *options)
{
    const char *name = options->of[OPT_NAME1].name;
    if (strcmp(name, UNNAMED) == 0) {
        name = optionFind(options, "name1")->initial;
    }
    Rng hash = rngMixText((Rng){(uint64_t)options->of[OPT_P1].number}, name);
    return rngSeed(&hash);
}

// An older release kept one save for each player, with NO_DATE in its name.
static Saver *openFile(const Session *session, Date date, bool practice)
{
    char name[FILE_NAME_SIZE];
    unsigned player = hashPlayer(&session->options);
    if (date == NO_DATE) {
        snprintf(name, sizeof name, "daily-%08x", player);
    } else {
        snprintf(name, sizeof name, "daily-%08x-%ld%s", player, date,
                 practice ? "-practice" : "");
    }
    return saverOpenNamed(session->type, name);
}

void attemptRecordOlder(const Session *session, History *history)
{
    Saver *saver = openFile(session, NO_DATE, false);
    Session saved = sessionLike(session);
    saverLoad(saver, &saved, &(Error){0});
    if (saved.log.finished && saved.log.id == NO_ID && sessionIsOver(&saved) &&
        !attemptFirst(history, &saved.options,
                      saved.options.of[OPT_SEED].number)) {
        saved.log.finished = false;
        saverIdentify(saver, &saved);
        historyFree(history);
        saverFinish(saver, &saved, history);
    }
    sessionFree(&saved);
    saverClose(saver);
}

Saver *attemptSaver(const Session *session)
{
    Date date = session->options.of[OPT_SEED].number;
    bool practice = session->options.of[OPT_PRACTICE].number;
    Saver *undated = openFile(session, NO_DATE, false);
    Session saved = sessionLike(session);
    bool isThere = !practice &&
                   saverLoad(undated, &saved, &(Error){0}) == STORE_READ &&
                   saved.options.of[OPT_SEED].number == date;
    sessionFree(&saved);
    saverClose(undated);
    return openFile(session, isThere ? NO_DATE : date, practice);
}

Session attemptLoadFirst(const Session *session)
{
    Session first = sessionLike(session);
    first.options.of[OPT_PRACTICE].number = false;
    Saver *saver = attemptSaver(&first);
    saverLoad(saver, &first, &(Error){0});
    saverClose(saver);
    return first;
}

typedef struct {
    StrBuf *path;
    long long modified;
} Newest;

// Takes this save as the newest, if it is. Practice that was broken off is
// passed over, or it would hide the attempt that counts.
static void consider(const Session *session, Date date, bool practice,
                     Newest *newest)
{
    Saver *saver = openFile(session, date, practice);
    long long modified = saverPath(saver) ? fileModified(saverPath(saver)) : 0;
    if (modified > newest->modified) {
        Session saved = sessionLike(session);
        saverLoad(saver, &saved, &(Error){0});
        if (!practice || saved.log.finished) {
            newest->modified = modified;
            newest->path->length = 0;
            strbufAppend(newest->path, saverPath(saver));
        }
        sessionFree(&saved);
    }
    saverClose(saver);
}

// It starts from tomorrow, which is today in another time zone.
bool attemptFindLast(const Session *session, StrBuf *path)
{
    Newest newest = {path, 0};
    Date date = dateAdd(dateToday(), 1);
    for (int day = 0; day < DAYS_IN_YEAR; day++, date = dateAdd(date, -1)) {
        consider(session, date, true, &newest);
        consider(session, date, false, &newest);
    }
    consider(session, NO_DATE, false, &newest);
    return newest.modified > 0;
}

const HistoryLine *attemptFirst(const History *history, const Options *options,
                                Date date)
{
    char name[NAME_SIZE];
    resultsName(options, 0, 1, name);
    for (size_t i = 0; i < history->count && isHuman(options, 0); i++) {
        const HistoryLine *line = &history->lines[i];
        if (line->date == date && lineIsDaily(line) &&
            strcmp(line->name, name) == 0) {
            return line;
        }
    }
    return NULL;
}
