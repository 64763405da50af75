// Only the table keeps records: "hard.won", "hard.lost" and "hard.tied" for
// each level that a person has faced, and whatever bests the game names.
#include "common/app/session.h"

typedef enum { WON, LOST, DREW, NUM_RESULTS } Result;

static void formatKey(char key[RECORD_KEY_SIZE], const char *level,
                      Result result)
{
    static const char *const results[] = {"won", "lost", "tied"};
    textFormat(key, RECORD_KEY_SIZE, "%s.%s", level, results[result]);
}

static const char *const *levelsOf(const Session *session)
{
    return optionFind(session->program->options, "p2")->choices;
}

static Store storeOf(const Session *session)
{
    return (Store){session->recordsPath.data, session->program->name,
                   "records"};
}

static void keep(Session *session, const Record *record, RecordRule rule)
{
    Store store = storeOf(session);
    Problem problem;
    if (store.path != NULL && !recordsUpdate(&store, record, rule, &problem)) {
        sessionWarn(session, "Records not kept", &problem);
    }
}

static void keepResult(Session *session, Outcome outcome)
{
    long p1 = sessionGet(session, OPT_P1);
    long p2 = sessionGet(session, OPT_P2);
    if (outcome != PLAYED_ALONE &&
        (p1 == PLAYER_HUMAN) != (p2 == PLAYER_HUMAN)) {
        bool won = (outcome == P1_WON) == (p1 == PLAYER_HUMAN);
        Result result = won ? WON : LOST;
        Record record = {.value = 1};
        formatKey(record.key, levelsOf(session)[p1 == PLAYER_HUMAN ? p2 : p1],
                  outcome == TIED ? DREW : result);
        keep(session, &record, RECORD_ADD);
    }
}

bool sessionFinish(Session *session, Outcome outcome, long turns,
                   const char *bestKey)
{
    if (!sessionEndReplay(session, "comes after the end of the game")) {
        return false;
    }
    if (session->mode == MODE_SIMULATE) {
        tallyAdd(&session->tally, outcome, turns);
        return false;
    }
    // The save says so first, so that resuming it cannot count the game twice.
    bool counted = sessionGet(session, OPT_FINISHED);
    session->settings.of[OPT_FINISHED].number = true;
    session->unsaved = true;
    sessionSave(session);
    if (session->mode == MODE_TABLE && !counted) {
        keepResult(session, outcome);
        if (bestKey != NULL) {
            Record best = {.value = turns};
            textFormat(best.key, sizeof best.key, "%s", bestKey);
            keep(session, &best, RECORD_KEEP_LOWEST);
        }
    }
    return true;
}

void sessionRecords(Session *session, Records *records, Text *text)
{
    Store store = storeOf(session);
    Problem problem;
    records->count = 0;
    if (store.path != NULL && !recordsRead(&store, records, &problem)) {
        sessionWarn(session, "No records", &problem);
    }
    const char *heading = "\nYour records\n";
    for (const char *const *level = levelsOf(session); *level; level++) {
        long counts[NUM_RESULTS];
        for (Result result = WON; result < NUM_RESULTS; result++) {
            char key[RECORD_KEY_SIZE];
            formatKey(key, *level, result);
            counts[result] = recordsGet(records, key);
        }
        if (counts[WON] > 0 || counts[LOST] > 0 || counts[DREW] > 0) {
            textAdd(text, "%sAgainst %s: %ld won, %ld lost, %ld tied\n",
                    heading, *level, counts[WON], counts[LOST], counts[DREW]);
            heading = "";
        }
    }
}
