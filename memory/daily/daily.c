#include "memory/daily/daily.h"

#include <string.h>

#include "common/app/results.h"
#include "common/base/rng.h"
#include "common/os/files.h"

void dailySetUp(const GameType *type, Options *options)
{
    options->of[OPT_DAILY].number = true;
    options->of[OPT_SEED].number = dateToday();
    type->setUpDaily(options);
}

// A name may hold anything, so a file is named by a number made from it.
static unsigned hashPlayer(const Options *options)
{
    Rng hash = {(uint64_t)options->of[OPT_P1].number};
    for (const char *at = optionValue(options, "name1")->name; *at; at++) {
        hash = rngStream(hash.state, (unsigned char)*at);
    }
    return rngSeed(&hash);
}

static bool addDailyPath(const Session *session, StrBuf *path)
{
    char file[TAG_SIZE];
    snprintf(file, sizeof file, "daily-%08x", hashPlayer(&session->options));
    return fileStatePath(session->type->name, file, path);
}

void dailyChooseIfLater(const Session *session, StrBuf *path)
{
    StrBuf daily = {0};
    if (addDailyPath(session, &daily) &&
        fileModified(daily.data) > fileModified(path->data)) {
        path->length = 0;
        strbufAppend(path, daily.data);
    }
    strbufFree(&daily);
}

// Counts the recorded attempts at this finished deal, and finds the first.
static int findAttempts(const Session *session, Played *first)
{
    *first = resultOf(session, 0);
    History history = {0};
    Records earlier;
    resultsRead(session->type, &history, &earlier, &(Error){0});
    int attempts = 0;
    for (size_t i = history.count; i-- > 0 && isHuman(&session->options, 0);) {
        const Played *game = &history.games[i];
        if (game->date == first->date && strcmp(game->opponent, DAILY) == 0 &&
            strcmp(game->name, first->name) == 0) {
            *first = *game;
            attempts++;
        }
    }
    historyFree(&history);
    return attempts;
}

bool dailyIsRecorded(const Session *session)
{
    Played first;
    return findAttempts(session, &first) > 0;
}

void dailyBegin(Session *session, Saver *saver)
{
    saver->inStateFolder = addDailyPath(session, &saver->path);
    sessionFree(session);
    Session last = *session;
    if (saver->inStateFolder) {
        saveRead(&last, saver->path.data, &(Error){0});
    }
    if (last.log.finished && sessionIsOver(&last) && !dailyIsRecorded(&last)) {
        resultsKeep(&last, &(Error){0}); // a kill or a full disk prevented it
    }
    bool tried = last.game != NULL && last.options.of[OPT_SEED].number ==
                                          session->options.of[OPT_SEED].number;
    if (tried && !last.log.finished) {
        *session = last;
        saver->mayReplace = true;
        return;
    }
    sessionFree(&last);
    sessionStart(session);
    session->log.replayed = tried;
}

void dailyShare(const Session *session, StrBuf *out)
{
    Played first;
    char date[DATE_SIZE];
    if (findAttempts(session, &first) > 1) {
        strbufAppend(out, "Only the day's first attempt counts.\n");
    }
    strbufPrintf(out, "%s %s: %ld turns, par %ld%s\n", session->type->title,
                 dateFormat(first.date, date), first.turns, first.par,
                 first.aided ? " (aided)" : "");
}
