#include "memory/daily/daily.h"

#include "common/app/players.h"
#include "common/base/rng.h"
#include "common/os/files.h"
#include "memory/stats/stats.h"

#define FILE_STEM(player) FORMATTED(DAILY "-%08x", numberOf(&(player)->options))
#define PRACTICE_ENDING "-" PRACTICE

// A player's name may hold anything, so their files have a number that is made
// from it. The history calls a player with no name "You", so those two are one.
static unsigned numberOf(const Options *options)
{
    const char *name = options->of[OPT_NAME1].name;
    if (strcmp(name, UNNAMED) == 0) {
        name = optionFind(options, "name1")->initial;
    }
    Rng hash = rngMixText((Rng){(uint64_t)options->of[OPT_P1].number}, name);
    return rngSeed(&hash);
}

// The attempt has a game only if the file holds the deal that is wanted.
static Attempt loadFile(const Session *wanted, const char *name)
{
    Attempt attempt = {sessionLike(wanted),
                       .saver = saverNamed(wanted->type, name)};
    attempt.status =
        saverLoad(&attempt.saver, &attempt.session, &attempt.error);
    const OptionValue *of = attempt.session.options.of;
    if (!of[OPT_DAILY].number ||
        of[OPT_SEED].number != wanted->options.of[OPT_SEED].number) {
        sessionFree(&attempt.session);
        attempt.session = *wanted;
    }
    return attempt;
}

Attempt attemptLoad(const Session *player, Date date, bool practice)
{
    Session wanted = sessionLike(player);
    wanted.options.of[OPT_SEED].number = date;
    wanted.options.of[OPT_PRACTICE].number = practice;
    const char *stem = FILE_STEM(player);
    Attempt attempt =
        loadFile(&wanted, FORMATTED("%s-%ld%s", stem, date,
                                    practice ? PRACTICE_ENDING : ""));
    if (attempt.status == STORE_ABSENT && !practice) {
        // An older release kept one save for each player, with no date.
        Attempt older = loadFile(&wanted, stem);
        if (older.session.game != NULL || older.status == STORE_UNREADABLE) {
            attempt = older;
        }
    }
    return attempt;
}

bool attemptFindNewer(const Session *player, Saver *newest, Error *error)
{
    const char *stem = FILE_STEM(player);
    StrBuf names = {0};
    bool listed = storeList(PROGRAM, &names, error);
    // Of two attempts written in the same second, the later name is the newer.
    long long since = fileModified(newest->file.path) + 1;
    for (size_t at = 0; at < names.length; at += strlen(names.data + at) + 1) {
        const char *name = names.data + at;
        Saver saver = saverNamed(player->type, name);
        if (!startsWith(name, stem) || strchr(name, '.') ||
            fileModified(saver.file.path) < since) {
            continue;
        }
        // Practice that was broken off would only hide the attempt that counts.
        Session saved = sessionLike(player);
        if (strstr(name, PRACTICE_ENDING) == NULL ||
            saveRead(&saved, &saver.file, &(Error){0}) == STORE_UNREADABLE ||
            saved.log.finished) {
            since = fileModified(saver.file.path);
            *newest = saver;
        }
        sessionFree(&saved);
    }
    strbufFree(&names);
    return listed;
}

const HistoryLine *attemptRecorded(const History *history,
                                   const Options *options)
{
    const char *name = playerName(options, 0, 1, true);
    for (size_t i = 0; i < history->count && isHuman(options, 0); i++) {
        const HistoryLine *line = &history->lines[i];
        if (line->date == options->of[OPT_SEED].number && lineIsDaily(line) &&
            strcmp(line->name, name) == 0) {
            return line;
        }
    }
    return NULL;
}
