#include "memory/daily/daily.h"

#include "common/app/choices.h"
#include "common/app/results.h"
#include "common/app/warning.h"
#include "memory/daily/attempts.h"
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

bool dailyImplyOptions(Options *options, Error *error)
{
    static const char *const clashes[] = {"simulate", "save", "resume", "seed"};
    if (!options->of[OPT_DAILY].given) {
        return true;
    }
    if (options->of[OPT_STATS].given || options->of[OPT_REVIEW].given) {
        return errorSet(error, "--%s takes no --daily",
                        options->of[OPT_STATS].given ? "stats" : "review");
    }
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        if (optionValue(options, clashes[i])->given) {
            return errorSet(error, "--daily takes no --%s", clashes[i]);
        }
    }
    setToday(options);
    return true;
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

static bool isRecorded(const Session *session, Date date)
{
    History history = {0};
    resultsRead(session->type, &history, &(Error){0});
    bool found = attemptFirst(&history, &session->options, date) != NULL;
    historyFree(&history);
    return found;
}

bool dailyIsDone(const Session *session)
{
    return isRecorded(session, dateToday());
}

// Closes the saver, and opens the one for this attempt with any game it has.
static StoreStatus load(Session *session, Date date, bool practice,
                        Saver **saver)
{
    sessionFree(session);
    session->options.of[OPT_SEED].number = date;
    session->options.of[OPT_PRACTICE].number = practice;
    saverClose(*saver);
    *saver = attemptSaver(session);
    return saverLoad(*saver, session, &(Error){0});
}

// Opens the attempt that counts, or returns false if practice is all that is
// left. An attempt that midnight cut short comes before the new day's.
static bool openFirstAttempt(Session *session, Date date, Saver **saver)
{
    if (load(session, date, false, saver) == STORE_ABSENT &&
        load(session, dateAdd(date, -1), false, saver) == STORE_READ &&
        sessionIsUnderWay(session) && !isRecorded(session, dateAdd(date, -1))) {
        return true;
    }
    load(session, date, false, saver);
    bool recorded = isRecorded(session, date);
    if (session->game == NULL) {
        return !recorded && sessionDeal(session, &(Error){0});
    }
    if (!sessionIsOver(session)) {
        return !recorded;
    }
    if (!recorded && session->log.id == NO_ID) {
        // An older release finished it, and failed to record it.
        History history = {0};
        session->log.finished = false;
        sessionIdentify(session);
        saverFinish(*saver, session, &history);
        historyFree(&history);
    }
    return session->options.of[OPT_PLAY].given;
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

    Date date = of[OPT_SEED].number;
    Saver *saver = NULL;
    if (!of[OPT_PRACTICE].number && openFirstAttempt(session, date, &saver)) {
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
