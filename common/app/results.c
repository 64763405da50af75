#include "common/app/results.h"

static Record recordOf(const char *level, const char *ending)
{
    Record record = {.value = 1};
    snprintf(record.key, sizeof record.key, "%s.%s", level, ending);
    return record;
}

static const Choice *levelsOf(const Session *session)
{
    return optionFind(&session->options, "p2")->choices;
}

bool resultsKeep(const Session *session, const Store *store, Error *error)
{
    const Options *options = &session->options;
    Outcome outcome = session->type->result(session->game).outcome;
    Record record;
    if (outcome != PLAYED_ALONE && isHuman(options, 0) != isHuman(options, 1)) {
        int computer = isHuman(options, 0) ? OPT_P2 : OPT_P1;
        bool won = (outcome == P1_WON) == isHuman(options, 0);
        record = recordOf(levelsOf(session)[options->of[computer].number].name,
                          outcome == TIED ? "tied" : (won ? "won" : "lost"));
        return recordsUpdate(store, &record, RECORD_ADD, error);
    }
    return session->type->best == NULL ||
           !session->type->best(session, &record) ||
           recordsUpdate(store, &record, RECORD_KEEP_LOWEST, error);
}

void resultsDescribe(const Session *session, const Records *records,
                     StrBuf *out)
{
    const char *heading = "\nYour records\n";
    for (const Choice *level = levelsOf(session); level->name; level++) {
        long won = recordsGet(records, recordOf(level->name, "won").key);
        long lost = recordsGet(records, recordOf(level->name, "lost").key);
        long tied = recordsGet(records, recordOf(level->name, "tied").key);
        if (won > 0 || lost > 0 || tied > 0) {
            strbufPrintf(out, "%sAgainst %s: %ld won, %ld lost, %ld tied\n",
                         heading, level->name, won, lost, tied);
            heading = "";
        }
    }
}
