#include "common/app/results.h"

#include "common/os/files.h"

Played resultOf(const Session *session, int seat)
{
    const Options *options = &session->options;
    const MoveLog *log = &session->log;
    Result result = session->type->result(session->game);
    bool daily = options->of[OPT_DAILY].number;
    Played played = {.date = daily ? options->of[OPT_SEED].number : dateToday(),
                     .ending = resultIsTop(&result, seat) ? WON : LOST,
                     .aided = log->replayed || log->hints[seat] > 0};
    char buffer[NAME_SIZE];
    const char *opponent = optionFormat(
        options, optionFind(options, seat == 0 ? "p2" : "p1"), buffer);
    if (result.numSeats == 1) {
        played.ending = CLEARED;
        opponent = daily ? DAILY : SOLO;
    } else if (resultWinner(&result) == TIED && played.ending == WON) {
        played.ending = DREW;
    }
    snprintf(played.opponent, sizeof played.opponent, "%s", opponent);
    // A person who has no name, and no other person to be told from.
    if (seat == onlyPerson(options, result.numSeats)) {
        snprintf(played.name, sizeof played.name, UNNAMED);
    } else {
        snprintf(played.name, sizeof played.name, "Player %d", seat + 1);
    }
    session->type->describe(session, seat, &played);
    return played;
}

History resultsOfPeople(const Session *session)
{
    History results = {0};
    int numSeats = session->type->result(session->game).numSeats;
    for (int seat = 0; seat < numSeats; seat++) {
        if (isHuman(&session->options, seat)) {
            Played played = resultOf(session, seat);
            historyAdd(&results, &played);
        }
    }
    return results;
}

bool resultsKeep(const Session *session, Error *error)
{
    History added = resultsOfPeople(session);
    const char *program = session->type->name;
    StrBuf path = {0};
    bool kept = added.count == 0;
    if (!kept) {
        kept = fileStatePath(program, "history", &path)
                   ? historyAppend(&(Store){path.data, program, "history"},
                                   &added, error)
                   : errorSet(error, "no folder to keep it in");
    }
    strbufFree(&path);
    historyFree(&added);
    return kept;
}

bool resultsRead(const GameType *type, History *history, Records *earlier,
                 Error *error)
{
    StrBuf path = {0};
    bool whole = true;
    earlier->count = 0;
    if (fileStatePath(type->name, "records", &path)) {
        whole = recordsRead(&(Store){path.data, type->name, "records"}, earlier,
                            error);
        path.length = 0;
        fileStatePath(type->name, "history", &path);
        Error cause;
        if (!historyRead(&(Store){path.data, type->name, "history"}, history,
                         &cause)) {
            whole = errorSet(error, "%s", cause.text);
        }
    }
    strbufFree(&path);
    return whole;
}
