#include "memory/daily/daily.h"

#include "common/app/choices.h"
#include "common/app/warning.h"
#include "memory/options.h"

enum { DAILY_RANKS = 8 };

// It leaves a board that was given, for dailyCheckOptions to refuse.
static void setToday(Options *options)
{
    OptionValue *of = options->of;
    of[OPT_DAILY].number = true;
    of[OPT_SOLO].number = true;
    of[OPT_SEED].number = dateToday();
    if (!of[OPT_RANKS].given) {
        of[OPT_RANKS].number = DAILY_RANKS;
    }
}

void dailySetUp(Options *options)
{
    optionsResetButNames(options);
    setToday(options);
}

// The deal is personal, so it goes by the name that the menu last had.
static void recallName(Session *session)
{
    Options *options = &session->options;
    Options recalled = *options;
    Error cause;
    if (!choicesRead(session->type, &recalled, &cause)) {
        warningGive(session->type->name, "Choices not remembered", &cause);
    }
    options->of[OPT_NAME1] = recalled.of[OPT_NAME1];
}

void dailyImplyOptions(Options *options)
{
    if (options->of[OPT_DAILY].given) {
        setToday(options);
    }
}

bool dailyCheckOptions(const Options *options, Error *error)
{
    const OptionValue *of = options->of;
    bool isTheDeal = of[OPT_SOLO].number && isHuman(options, 1) &&
                     of[OPT_RANKS].number == DAILY_RANKS &&
                     !of[OPT_PEEK].number && of[OPT_SHUFFLES].number == 1 &&
                     dateIsValid(of[OPT_SEED].number);
    if (of[OPT_DAILY].number && !isTheDeal) {
        return errorSet(error, "--daily is solo on 4 x 8, with the date as its "
                               "seed; it takes no --p2, --ranks, --shuffles or "
                               "--peek");
    }
    if (of[OPT_DAILY].number &&
        (of[OPT_PAIRS].number > 0 || of[OPT_CARDS].number != CARDS_NONE ||
         of[OPT_P3].number != NO_CHOICE)) {
        return errorSet(error, "--daily takes no --pairs, --cards or --p3");
    }
    return true;
}

bool dailyIsFirstAttempt(const Options *options)
{
    return options->of[OPT_DAILY].number && !options->of[OPT_PRACTICE].number;
}

bool dailyIsDone(const Session *session)
{
    Session first = attemptLoadFirst(session);
    History history = {0};
    historyRead(session->type->name, &history, &(Error){0});
    bool done = first.log.finished ||
                attemptFirst(&history, &session->options, dateToday()) != NULL;
    historyFree(&history);
    sessionFree(&first);
    return done;
}

// Closes the saver, and opens the one for this attempt with any game it has.
static StoreStatus load(Session *session, Date date, bool practice,
                        Saver **saver)
{
    sessionFree(session);
    session->options.of[OPT_SEED].number = date;
    session->options.of[OPT_PRACTICE].number = practice;
    const Options asked = session->options;
    saverClose(*saver);
    *saver = attemptSaver(session);
    StoreStatus status = saverLoad(*saver, session, &(Error){0});
    if (!session->options.of[OPT_DAILY].number) { // --save put another there
        sessionFree(session);
        session->options = asked;
    }
    return status;
}

// Opens the attempt that counts, or returns false if practice is all that is
// left. An attempt that midnight cut short comes before the new day's.
static bool openFirstAttempt(Session *session, const History *history,
                             Date date, Saver **saver)
{
    const Options *options = &session->options;
    Date dayBefore = dateAdd(date, -1);
    bool isLate = load(session, date, false, saver) == STORE_ABSENT &&
                  load(session, dayBefore, false, saver) == STORE_READ &&
                  sessionIsUnderWay(session) &&
                  attemptFirst(history, options, dayBefore) == NULL;
    date = isLate ? dayBefore : date;
    StoreStatus status = load(session, date, false, saver);
    if (session->game != NULL && sessionIsOver(session)) {
        return options->of[OPT_PLAY].given || !session->log.finished;
    }
    if (attemptFirst(history, options, date) != NULL) {
        return false;
    }
    if (session->game == NULL) {
        sessionDeal(session, &(Error){0});
    }
    // A damaged or read-only save cannot show how much the player has seen.
    if (status != STORE_ABSENT &&
        !saverCanWrite(*saver, session, &(Error){0})) {
        session->log.replayed = true;
    }
    return true;
}

Saver *dailyOpen(Session *session)
{
    const OptionValue *of = session->options.of;
    if (!of[OPT_DAILY].number) {
        return NULL;
    }
    if (of[OPT_DAILY].given && !of[OPT_PRACTICE].number) {
        recallName(session);
    }
    StrBuf last = {0};
    if (attemptFindLast(session, &last)) {
        saverCatchUp(last.data, session);
    }
    strbufFree(&last);
    History history = {0};
    if (historyRead(session->type->name, &history, &(Error){0})) {
        attemptRecordOlder(session, &history);
    }

    Date date = of[OPT_SEED].number;
    Saver *saver = NULL;
    bool counts = !of[OPT_PRACTICE].number &&
                  openFirstAttempt(session, &history, date, &saver);
    historyFree(&history);
    if (counts) {
        return saver;
    }
    load(session, date, true, &saver);
    if (!sessionIsUnderWay(session)) {
        sessionDeal(session, &(Error){0});
        session->log.replayed = true;
    }
    return saver;
}

bool dailyFindSave(const Session *session, StrBuf *path)
{
    Session player = sessionLike(session);
    choicesRead(session->type, &player.options, &(Error){0});
    player.options.of[OPT_P1] = session->options.of[OPT_P1];
    return attemptFindLast(&player, path);
}

const char *dailyLabel(const Options *options, char label[DAILY_LABEL_SIZE])
{
    char date[DATE_SIZE];
    snprintf(label, DAILY_LABEL_SIZE, "%s %s",
             options->of[OPT_PRACTICE].number ? "Practice" : "Daily",
             dateFormat(options->of[OPT_SEED].number, date));
    return label;
}

void dailyNotice(const Session *session, StrBuf *out)
{
    const OptionValue *of = session->options.of;
    char date[DATE_SIZE];
    if (!of[OPT_DAILY].number || sessionIsOver(session)) {
        return;
    }
    if (of[OPT_PRACTICE].number) {
        strbufAppend(out, "You have finished this deal, so this is practice.");
    } else if (of[OPT_SEED].number != dateToday()) {
        strbufPrintf(out,
                     "This is your deal of %s, and it counts for that day.",
                     dateFormat(of[OPT_SEED].number, date));
    }
}
