#include "common/app/session.h"

#include "common/app/players.h"

void resultsAddSeat(const Session *session, int seat, History *lines)
{
    const Options *options = &session->options;
    const MoveLog *log = &session->log;
    Result result = session->type->result(session->game);
    HistoryLine line = {log->id,
                        log->finishedOn != 0 ? log->finishedOn : dateToday(),
                        result, .aided = log->replayed || log->hints[seat] > 0,
                        .onceADay = sessionIsPermanent(session)};
    snprintf(line.name, NAME_SIZE, "%.*s", NAME_SIZE - 1,
             playerName(options, seat, result.numSeats, true));
    const Choice *levels = optionFind(options, "p2")->choices;
    for (int i = 0; i < result.numSeats; i++) {
        int other = (seat + i) % result.numSeats;
        size_t used = strlen(line.opponents);
        line.result.scores[i] = result.scores[other];
        if (i > 0) {
            snprintf(line.opponents + used, TAG_SIZE - used, "%s%s",
                     i > 1 ? "," : "",
                     levels[options->of[OPT_P1 + other].number].name);
        }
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

bool resultsRecord(const Session *session)
{
    const char *program = session->type->name;
    History people = resultsOfPeople(session);
    Error cause;
    bool recorded =
        people.count == 0 || historyRecord(program, &people, &cause);
    historyFree(&people);
    if (recorded) {
        warningWithdraw("Result not recorded");
    } else {
        warningGive(program, "Result not recorded", &cause);
    }
    return recorded;
}
