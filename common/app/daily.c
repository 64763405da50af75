#include "common/app/daily.h"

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

void dailyBegin(Session *session, Saver *saver)
{
    char file[TAG_SIZE];
    snprintf(file, sizeof file, "daily-%08x", hashPlayer(&session->options));
    saver->inStateFolder =
        fileStatePath(session->type->name, file, &saver->path);
    sessionFree(session);
    Session last = *session;
    if (saver->inStateFolder) {
        saveRead(&last, saver->path.data, &(Error){0});
    }
    bool tried = last.game != NULL && last.options.of[OPT_SEED].number ==
                                          session->options.of[OPT_SEED].number;
    if (tried && !last.progress.finished) {
        *session = last;
        saver->mayReplace = true;
        return;
    }
    sessionFree(&last);
    sessionStart(session);
    session->progress.replayed = tried;
}

void dailyShare(const Session *session, StrBuf *out)
{
    Played first = resultOf(session, 0);
    History history = {0};
    Records earlier;
    resultsRead(session->type, &history, &earlier, &(Error){0});
    int attempts = 0;
    for (size_t i = history.count; i-- > 0 && isHuman(&session->options, 0);) {
        const Played *game = &history.games[i];
        if (game->date == first.date && strcmp(game->opponent, DAILY) == 0 &&
            strcmp(game->name, first.name) == 0) {
            first = *game;
            attempts++;
        }
    }
    historyFree(&history);
    if (attempts > 1) {
        strbufAppend(out, "Only the day's first attempt counts.\n");
    }
    if (first.aided) {
        strbufAppend(out, "The attempt that counts was aided.\n");
    }
    char date[DATE_SIZE];
    strbufPrintf(out, "%s %s: %ld turns, par %ld\n", session->type->title,
                 dateFormat(first.date, date), first.turns, first.par);
}
