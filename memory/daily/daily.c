#include "memory/daily/daily.h"

#include "common/app/choices.h"
#include "common/os/files.h"
#include "memory/stats/stats.h"

enum { DAILY_RANKS = 8 };

// A size of board that was given is left, so that dailyCheckOptions refuses it.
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

void dailyRecallName(Session *session)
{
    Options kept = session->options;
    if (!kept.of[OPT_NAME1].given &&
        (choicesRead(session->type, DAILY_CHOICES, &kept) ||
         choicesRead(session->type, NULL, &kept))) {
        session->options.of[OPT_NAME1] = kept.of[OPT_NAME1];
    }
}

// Whether --daily was given, and the options have yet to be made today's.
static bool needsSetUp(const Options *options)
{
    return options->of[OPT_DAILY].number &&
           options->of[OPT_SEED].number == SEED_RANDOM;
}

bool dailyCheckOptions(const Options *options, Error *error)
{
    Options whole = *options;
    if (needsSetUp(&whole)) {
        setToday(&whole);
    }
    const OptionValue *of = whole.of;
    bool isTheDeal =
        of[OPT_SOLO].number && isHuman(options, 1) &&
        of[OPT_P3].number == NO_CHOICE && of[OPT_RANKS].number == DAILY_RANKS &&
        of[OPT_PAIRS].number == 0 && of[OPT_CARDS].number == CARDS_NONE &&
        !of[OPT_PEEK].number && of[OPT_SHUFFLES].number == 1 &&
        dateIsValid(of[OPT_SEED].number);
    return !of[OPT_DAILY].number || isTheDeal ||
           errorSet(error, "--daily is solo on 4 x 8, with the date as its "
                           "seed; it takes no --p2, --p3, --ranks, --pairs, "
                           "--cards, --shuffles or --peek");
}

static bool isFirstAttempt(const Options *options)
{
    return !options->of[OPT_PRACTICE].number;
}

void dailyLookUp(const GameType *type, MenuGame *offer)
{
    Session player = {.type = type, .options = offer->options};
    player.options.of[OPT_P1].number = HUMAN;
    Attempt first = attemptLoad(&player, dateToday(), false);
    History history = {0};
    historyRead(PROGRAM, &history, &(Error){0});
    offer->isUnderWay = sessionIsUnderWay(&first.session);
    offer->detail = offer->isUnderWay ? "under way" : "not done today";
    if (first.session.log.finished ||
        attemptRecorded(&history, &first.session.options) != NULL) {
        offer->detail = "done today";
    }
    historyFree(&history);
    sessionFree(&first.session);
}

// An attempt that midnight cut short is finished before the new day's begins.
static Attempt loadFirst(const Session *player, const History *history)
{
    Date date = player->options.of[OPT_SEED].number;
    Attempt today = attemptLoad(player, date, false);
    if (today.status != STORE_ABSENT) {
        return today;
    }
    Attempt late = attemptLoad(player, dateAdd(date, -1), false);
    bool comesFirst = late.status == STORE_UNREADABLE ||
                      (sessionIsUnderWay(&late.session) &&
                       !attemptRecorded(history, &late.session.options));
    if (!comesFirst) {
        sessionFree(&late.session);
    }
    return comesFirst ? late : today;
}

// Whether the player has finished the first attempt, and so gets practice. The
// table shows a finished game first, and offers practice at its end.
static bool goesToPractice(const Attempt *first, const History *history)
{
    const Session *game = &first->session;
    if (game->game != NULL && sessionIsOver(game)) {
        return game->log.finished && !game->options.of[OPT_PLAY].given;
    }
    return attemptRecorded(history, &game->options) != NULL;
}

// The attempt that the player gets now, which may have no game yet.
static Attempt chooseAttempt(const Session *player)
{
    Date date = player->options.of[OPT_SEED].number;
    if (!isFirstAttempt(&player->options)) {
        return attemptLoad(player, date, true);
    }
    History history = {0};
    Error cause;
    if (!historyRead(PROGRAM, &history, &cause)) {
        warningGive(PROGRAM, "No records", &cause);
    }
    Attempt attempt = loadFirst(player, &history);
    if (attempt.status != STORE_UNREADABLE &&
        goesToPractice(&attempt, &history)) {
        if (!player->options.of[OPT_PLAY].given &&
            isHuman(&player->options, 0)) {
            dailyPrintResult(&attempt.session, &history);
        }
        sessionFree(&attempt.session);
        attempt = attemptLoad(player, date, true);
    }
    historyFree(&history);
    return attempt;
}

static bool openAttempt(Session *session, Saver *saver, Error *error)
{
    if (needsSetUp(&session->options)) {
        setToday(&session->options);
        dailyRecallName(session);
    }
    sessionFree(session);
    Attempt attempt = chooseAttempt(session);
    if (attempt.status == STORE_UNREADABLE) { // it may hold a game under way
        *error = attempt.error;
        return false;
    }
    *session = attempt.session;
    *saver = attempt.saver;
    bool practice = !isFirstAttempt(&session->options);
    if (session->game == NULL || (practice && !sessionIsUnderWay(session))) {
        sessionDeal(session, error); // only a list of words can make this fail
    }
    // A damaged or read-only save cannot show how much the player has seen.
    session->log.replayed |=
        practice || attempt.status == STORE_REFUSED ||
        (attempt.status == STORE_READ && !sessionIsOver(session) &&
         fileIsReadOnly(saver->file.path));
    return true;
}

const OwnSaves DAILY_SAVES = {DAILY, openAttempt, isFirstAttempt,
                              dailyTellStanding};

const char *dailyLabel(const Options *options)
{
    static char label[NAME_SIZE];
    snprintf(label, sizeof label, "%s %s",
             options->of[OPT_PRACTICE].number ? "Practice" : "Daily",
             DATE_TEXT(options->of[OPT_SEED].number));
    return label;
}

void dailyNotice(const Session *session, StrBuf *out)
{
    const OptionValue *of = session->options.of;
    if (!of[OPT_DAILY].number || sessionIsOver(session)) {
        return;
    }
    if (of[OPT_PRACTICE].number) {
        strbufAppend(out, "You have finished this deal, so this is practice.");
    } else if (of[OPT_SEED].number != dateToday()) {
        strbufPrintf(out,
                     "This is your deal of %s, and it counts for that day.",
                     DATE_TEXT(of[OPT_SEED].number));
    }
}
