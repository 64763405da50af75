// Times reading ten years of ten games a day, and telling the progress from it.
#include <unistd.h>

#include "common/app/session.h"
#include "common/base/rng.h"
#include "common/os/files.h"
#include "memory/game_type.h"
#include "memory/options.h"
#include "tools/bench.h"

enum { GAMES_A_DAY = 10, DAYS = 3653, DEALS = 100, RUNS = 11 };

// Real games on the full board, which has the longest entries.
static History playTenYears(Session *session)
{
    History history = {0};
    Options *options = &session->options;
    optionSet(options, optionFind(options, "p1"), "medium", &(Error){""});
    options->of[OPT_SOLO].number = true;
    for (long i = 0; i < (long)DAYS * GAMES_A_DAY; i++) {
        if (i < DEALS) {
            options->of[OPT_SEED].number = i;
            sessionStart(session);
            while (!sessionIsOver(session)) {
                sessionPlay(session,
                            MEMORY.computerMove(session->game, options));
            }
            resultsAddSeat(session, 0, &history);
        } else {
            HistoryLine again = history.lines[i % DEALS];
            historyAdd(&history, &again);
        }
        history.lines[i].id = rngStream(0, (uint64_t)i).state;
        history.lines[i].date =
            dateAdd(dateToday(), i / GAMES_A_DAY + 1 - DAYS);
    }
    sessionFree(session);
    return history;
}

int main(void)
{
    char folder[] = "/tmp/history-XXXXXX";
    require(mkdtemp(folder) && !setenv("XDG_STATE_HOME", folder, 1), folder);
    Session session = {&MEMORY, optionsDefault(MEMORY.options), {0}, NULL};
    History history = playTenYears(&session);
    StrBuf path = {0};
    Error error;
    fileStatePath(MEMORY.name, "history", &path);
    require(historyRecord(MEMORY.name, &history, &error), error.text);

    double ours[RUNS];
    double baseline[RUNS];
    for (int i = 0; i < RUNS; i++) {
        StrBuf text = {0};
        double start = micros();
        require(statsAll(&session, &text, &error), error.text);
        ours[i] = micros() - start;
        require(countLines(path.data) > (long)history.count, "lines are lost");
        baseline[i] = micros() - start - ours[i];
        strbufFree(&text);
    }
    printf("history of %zu games: progress in %.0f ms; fgets alone takes %.0f "
           "ms\n",
           history.count, median(ours, RUNS) / 1e3,
           median(baseline, RUNS) / 1e3);

    remove(path.data);
    strbufAppend(&path, ".lock");
    remove(path.data);
    path.data[path.length - sizeof "history.lock"] = '\0';
    rmdir(path.data);
    rmdir(folder);
    strbufFree(&path);
    historyFree(&history);
    return EXIT_SUCCESS;
}
