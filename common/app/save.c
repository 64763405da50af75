#include "common/app/session.h"

#include <inttypes.h>

#include "common/base/alloc.h"
#include "common/base/number.h"

// The log's keys are written like options, so the options' code reads them.
enum { SECONDS, FINISHED, UNRECORDED, FINISHED_ON, REPLAYED, HINTS1 };
static const OptionSpec LOG_KEYS[] = {
    {SECONDS, "seconds", FOR_GAME, TAKES_NUMBER, .max = COUNT_MAX},
    {FINISHED, "finished", FOR_GAME, .takes = TAKES_NOTHING},
    {UNRECORDED, "unrecorded", FOR_GAME, .takes = TAKES_NOTHING},
    {FINISHED_ON, "finished-on", FOR_GAME, TAKES_NUMBER, .max = COUNT_MAX},
    {HINTS1, "hints1", FOR_GAME, TAKES_NUMBER, .max = COUNT_MAX},
    {HINTS1 + 1, "hints2", FOR_GAME, TAKES_NUMBER, .max = COUNT_MAX},
    {HINTS1 + 2, "hints3", FOR_GAME, TAKES_NUMBER, .max = COUNT_MAX},
    {HINTS1 + 3, "hints4", FOR_GAME, TAKES_NUMBER, .max = COUNT_MAX},
    {REPLAYED, "replayed", FOR_GAME, .takes = TAKES_NOTHING},
    {0}};

typedef struct {
    Move move;
    long line;
} SavedMove;

// The moves wait here until all the options are known.
typedef struct {
    Session session;
    Options log;
    SavedMove *moves;
    size_t numMoves;
    GameId id;
} Loading;

static bool readMove(Loading *loading, const Entry *entry, Error *error)
{
    if (loading->numMoves == MOVE_LIMIT) {
        return errorSet(error, "there are over 100,000 moves");
    }
    Move move = loading->session.type->parseMove(entry->value);
    loading->moves[loading->numMoves++] = (SavedMove){move, entry->line};
    return move != NO_MOVE ||
           errorSet(error, "the move \"%.40s\" cannot be played here",
                    entry->value);
}

// Checks the options as if those that differ from their defaults had been given
// on the command line.
static bool checkOptions(void *context, const Entry *end, Error *error)
{
    (void)end;
    Session *session = &((Loading *)context)->session;
    Options *options = &session->options;
    for (const OptionSpec *spec = options->specs; spec->name; spec++) {
        if (spec->scope == FOR_GAME) {
            options->of[spec->id].given = !optionIsDefault(options, spec);
        }
    }
    return options->of[OPT_SEED].given
               ? session->type->checkOptions(options, error)
               : errorSet(error, "seed is missing");
}

// A key that is left out has its default, so a save can be older than an
// option. The store's end line is what shows that none was lost.
static bool readEntry(void *context, const Entry *entry, Error *error)
{
    Loading *loading = context;
    if (strcmp(entry->key, "move") == 0) {
        return readMove(loading, entry, error);
    }
    if (strcmp(entry->key, "id") == 0) {
        return (loading->id == NO_ID &&
                parseGameId(entry->value, &loading->id)) ||
               errorSet(error, "a game has one id, in hexadecimal");
    }
    bool isLog = optionFind(&loading->log, entry->key) != NULL;
    return optionRead(isLog ? &loading->log : &loading->session.options,
                      entry->key, entry->value, error);
}

static bool playMoves(Loading *loading, const Store *store, Error *error)
{
    Session *session = &loading->session;
    sessionStart(session);
    for (size_t i = 0; i < loading->numMoves; i++) {
        const SavedMove *move = &loading->moves[i];
        if (!sessionPlay(session, move->move)) {
            char name[MOVE_NAME_SIZE];
            const char *cause = FORMATTED(
                "the move \"%s\" %s", session->type->moveName(move->move, name),
                sessionIsOver(session) ? "comes after the end of the game"
                                       : "cannot be played here");
            sessionFree(session);
            return storeBlame(store, move->line, cause, error);
        }
    }
    const OptionValue *of = loading->log.of;
    session->log.elapsed = (Millis)of[SECONDS].number * SECOND;
    session->log.finished = of[FINISHED].number;
    session->log.id = loading->id;
    session->log.unrecorded = of[UNRECORDED].number && of[FINISHED].number &&
                              loading->id != NO_ID && sessionIsOver(session);
    if (dateIsValid(of[FINISHED_ON].number)) {
        session->log.finishedOn = of[FINISHED_ON].number;
    }
    session->log.replayed = of[REPLAYED].number;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        session->log.hints[seat] = of[HINTS1 + seat].number;
    }
    return true;
}

StoreStatus saveRead(Session *session, const Store *file, Error *error)
{
    Loading loading = {*session, optionsDefault(LOG_KEYS),
                       allocate(MOVE_LIMIT * sizeof(SavedMove)), 0, NO_ID};
    optionsReset(&loading.session.options, FOR_VIEW);
    optionsReset(&loading.session.options, FOR_GAME);
    StoreStatus status =
        storeRead(file, readEntry, checkOptions, &loading, error);
    if (status == STORE_READ && !playMoves(&loading, file, error)) {
        status = STORE_REFUSED;
    }
    if (status == STORE_READ) {
        optionsOverride(&loading.session.options, &session->options, FOR_VIEW);
        *session = loading.session;
    }
    free(loading.moves);
    return status;
}

bool saveWrite(const Session *session, const Store *file, Error *error)
{
    const MoveLog *log = &session->log;
    StrBuf entries = {0};
    for (const OptionSpec *spec = session->options.specs; spec->name; spec++) {
        if (spec->scope != FOR_RUN &&
            !(spec->savedIfSet && optionIsDefault(&session->options, spec))) {
            optionWrite(&session->options, spec, &entries);
        }
    }
    Millis seconds = log->elapsed / SECOND;
    strbufPrintf(&entries, "seconds %ld\nfinished %s\n",
                 seconds < COUNT_MAX ? (long)seconds : COUNT_MAX,
                 log->finished ? "yes" : "no");
    if (log->id != NO_ID) {
        strbufPrintf(&entries, "id %" PRIx64 "\n", log->id);
    }
    if (log->unrecorded) {
        strbufPrintf(&entries, "unrecorded yes\nfinished-on %ld\n",
                     log->finishedOn);
    }
    if (log->replayed) {
        strbufAppend(&entries, "replayed yes\n");
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (log->hints[seat] > 0 || seat < session->type->hintCountsSaved) {
            strbufPrintf(&entries, "hints%d %ld\n", seat + 1, log->hints[seat]);
        }
    }
    for (size_t i = 0; i < log->numMoves; i++) {
        char name[MOVE_NAME_SIZE];
        strbufPrintf(&entries, "move %s\n",
                     session->type->moveName(log->moves[i], name));
    }
    bool written = storeWrite(file, &entries, error);
    strbufFree(&entries);
    return written;
}
