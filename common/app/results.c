#include "common/app/results.h"

#include "common/app/warning.h"
#include "common/os/files.h"

#define HISTORY "history"
#define WAITING "history.waiting"

static const OptionSpec *seatOption(const Options *options, const char *stem,
                                    int seat)
{
    char name[TAG_SIZE];
    snprintf(name, sizeof name, "%s%d", stem, seat + 1);
    return optionFind(options, name);
}

void resultsName(const Options *options, int seat, int numSeats,
                 char name[NAME_SIZE])
{
    const OptionSpec *spec = seatOption(options, "name", seat);
    if (spec != NULL && !optionIsDefault(options, spec)) {
        snprintf(name, NAME_SIZE, "%s", options->of[spec->id].name);
    } else if (numSeats == 1 || seat == onlyPerson(options, numSeats)) {
        snprintf(name, NAME_SIZE, UNNAMED);
    } else {
        snprintf(name, NAME_SIZE, "Player %d", seat + 1);
    }
}

void resultsAddSeat(const Session *session, int seat, History *lines)
{
    const Options *options = &session->options;
    const MoveLog *log = &session->log;
    Result result = session->type->result(session->game);
    HistoryLine line = {log->id, dateToday(), result,
                        .aided = log->replayed || log->hints[seat] > 0};
    resultsName(options, seat, result.numSeats, line.name);
    for (int i = 0; i < result.numSeats; i++) {
        line.result.scores[i] = result.scores[(seat + i) % result.numSeats];
    }
    for (int i = 1; i < result.numSeats; i++) {
        const OptionSpec *other =
            seatOption(options, "p", (seat + i) % result.numSeats);
        size_t used = strlen(line.opponents);
        snprintf(line.opponents + used, TAG_SIZE - used, "%s%s",
                 i > 1 ? "," : "",
                 other->choices[options->of[other->id].number].name);
    }
    StrBuf details = {0};
    strbufAppend(&details, "");
    session->type->describe(session, seat, &line, &details);
    line.details = details.data;
    historyAdd(lines, &line);
    strbufFree(&details);
}

History resultsOfPeople(const Session *session)
{
    History lines = {0};
    int numSeats = session->type->result(session->game).numSeats;
    for (int seat = 0; seat < numSeats; seat++) {
        if (isHuman(&session->options, seat)) {
            resultsAddSeat(session, seat, &lines);
        }
    }
    return lines;
}

static bool readFile(const GameType *type, const char *name, History *history,
                     Error *error)
{
    StrBuf path = {0};
    bool whole =
        !fileStatePath(type->name, name, &path) ||
        historyRead(&(Store){path.data, type->name, HISTORY}, history, error);
    strbufFree(&path);
    return whole;
}

static bool recordIn(const GameType *type, const char *name,
                     const History *added, History *history, Error *error)
{
    StrBuf path = {0};
    bool recorded =
        fileStatePath(type->name, name, &path)
            ? historyRecord(&(Store){path.data, type->name, HISTORY}, added,
                            history, error)
            : errorSet(error, "no folder to keep it in");
    strbufFree(&path);
    return recorded;
}

bool resultsRecord(const Session *session, History *history)
{
    const GameType *type = session->type;
    History people = resultsOfPeople(session);
    History added = {0};
    Error cause;
    bool hadWaiting =
        readFile(type, WAITING, &added, &cause) && added.count > 0;
    historyMerge(&added, &people);
    bool safe = people.count == 0;
    if (!safe && recordIn(type, HISTORY, &added, history, &cause)) {
        safe = true;
        warningWithdraw("Result not recorded");
        StrBuf path = {0};
        if (hadWaiting && fileStatePath(type->name, WAITING, &path)) {
            fileRemove(path.data);
        }
        strbufFree(&path);
    } else if (!safe) {
        warningGive(type->name, "Result not recorded", &cause);
        historyFree(&added);
        safe = recordIn(type, WAITING, &people, &added, &cause);
    }
    historyFree(&added);
    historyFree(&people);
    return safe;
}

bool resultsRead(const GameType *type, History *history, Error *error)
{
    History waiting = {0};
    bool whole = readFile(type, HISTORY, history, error);
    whole =
        readFile(type, WAITING, &waiting, whole ? error : &(Error){0}) && whole;
    historyMerge(history, &waiting);
    historyFree(&waiting);
    return whole;
}

bool resultsReadEarlier(const GameType *type, Records *earlier, Error *error)
{
    StrBuf path = {0};
    earlier->count = 0;
    bool whole =
        !fileStatePath(type->name, "records", &path) ||
        recordsRead(&(Store){path.data, type->name, "records"}, earlier, error);
    strbufFree(&path);
    return whole;
}
