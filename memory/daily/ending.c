#include "memory/daily/daily.h"

#include "common/base/alloc.h"
#include "common/base/number.h"
#include "memory/stats/stats.h"

enum { RECENT_GAMES = 10, MARKS_IN_LINE = 60 };

typedef enum { MATCH, FAIR_MISS, FORGOTTEN_PAIR, NUM_MARKS } Mark;

static const char *const *marksFor(const Options *options)
{
    static const char *const symbols[NUM_MARKS] = {"●", "○", "×"};
    static const char *const ascii[NUM_MARKS] = {"#", ".", "x"};
    return isAscii(options) ? ascii : symbols;
}

// A mark for each turn. Read aloud, those would be noise, so they are counted.
static void addStrip(const Session *game, StrBuf *out)
{
    Analysis analysis = analysisOf(game, PICKS_ONLY);
    bool spoken = game->options.of[OPT_SPOKEN].number;
    int counts[NUM_MARKS] = {0};
    for (int i = 1; i <= analysis.numTurns; i++) {
        Mark miss = turnForgot(&analysis.turns[i]) ? FORGOTTEN_PAIR : FAIR_MISS;
        Mark mark = analysis.turns[i].turn.matched ? MATCH : miss;
        counts[mark]++;
        if (!spoken) {
            bool ends = i % MARKS_IN_LINE == 0 || i == analysis.numTurns;
            strbufPrintf(out, "%s%s", marksFor(&game->options)[mark],
                         ends ? "\n" : "");
        }
    }
    if (spoken) {
        strbufPrintf(out, "%d matches, %d fair miss%s and %s.\n", counts[MATCH],
                     counts[FAIR_MISS], counts[FAIR_MISS] == 1 ? "" : "es",
                     COUNTED(counts[FORGOTTEN_PAIR], "forgotten pair"));
    }
    analysisFree(&analysis);
}

static bool isSameResult(const HistoryLine *a, const HistoryLine *b)
{
    return a->result.turns == b->result.turns && a->aided == b->aided &&
           strcmp(a->details, b->details) == 0;
}

// Adds the two lines to share: the result of the day's first attempt, and its
// marks. The marks need that attempt's moves, so they are left out if its save
// is gone, or holds a game with another result than the one recorded.
static void addShare(const Session *game, const HistoryLine *recorded,
                     StrBuf *out)
{
    History own = {0};
    if (game->game != NULL && sessionIsOver(game)) {
        resultsAddSeat(game, 0, &own);
    }
    const HistoryLine *first = recorded != NULL ? recorded : own.lines;
    if (first != NULL) {
        strbufPrintf(out, "Memory %s: %ld turns, par %ld%s\n",
                     DATE_TEXT(first->date), first->result.turns,
                     linePar(first), first->aided ? " (aided)" : "");
    }
    if (own.lines != NULL && isSameResult(own.lines, first)) {
        addStrip(game, out);
    }
    historyFree(&own);
}

// In practice the game to share is the first attempt, which is in its own save.
static void addShareOfFirst(const Session *session, const HistoryLine *recorded,
                            StrBuf *out)
{
    const Options *options = &session->options;
    if (!options->of[OPT_PRACTICE].number || !isHuman(options, 0)) {
        addShare(session, recorded, out);
        return;
    }
    Attempt first = attemptLoad(session, options->of[OPT_SEED].number, false);
    if (first.status == STORE_UNREADABLE) {
        warningGive(PROGRAM, "No first attempt", &first.error);
    }
    addShare(&first.session, recorded, out);
    sessionFree(&first.session);
}

// Deals differ, so games are compared by their turns over par.
static void addComparison(Career career, const HistoryLine *today, StrBuf *out)
{
    long games = 0;
    double overPar = 0;
    for (size_t i = career.count; i-- > 0 && games < RECENT_GAMES;) {
        const HistoryLine *game = career.games[i];
        if (lineIsFairSolo(game) && game->date < today->date &&
            strcmp(game->variant, today->variant) == 0) {
            overPar += (double)(game->result.turns - linePar(game));
            games++;
        }
    }
    if (games == 0 || today->aided) {
        return;
    }
    double gain = overPar / (double)games -
                  (double)(today->result.turns - linePar(today));
    long turns = (long)((gain < 0 ? -gain : gain) + 0.5);
    const char *difference = FORMATTED("%s %s than", COUNTED(turns, "turn"),
                                       gain > 0 ? "better" : "worse");
    strbufPrintf(out, "Allowing for par, that is %s your recent average.\n",
                 turns == 0 ? "level with" : difference);
}

static void addStreak(Career career, StrBuf *out)
{
    Streak streak = streakOf(career);
    if (streak.days > 0) {
        bool isBest = streak.days > 1 && streak.days == streak.longest;
        strbufPrintf(out, "Your streak is %d day%s%s.\n", streak.days,
                     plural(streak.days), isBest ? ", your longest yet" : "");
    }
}

bool dailyStandingIsAll(const Options *options)
{
    return options->of[OPT_DAILY].number && systemIsTerminal(stdout);
}

bool dailyTellStanding(const Session *session, const History *history,
                       StrBuf *standing, StrBuf *parting)
{
    const Options *options = &session->options;
    History own = {0};
    resultsAddSeat(session, 0, &own);
    const HistoryLine *line = &own.lines[0];
    const HistoryLine *recorded = attemptRecorded(history, options);
    bool practice = options->of[OPT_PRACTICE].number;
    bool watched = dailyStandingIsAll(options);

    if (practice && watched) {
        strbufPrintf(standing, "That was practice, and took %ld turns.\n",
                     line->result.turns);
    }
    size_t start = standing->length;
    if (recorded != NULL && (practice || !isSameResult(recorded, line))) {
        strbufAppend(standing, "Only the day's first attempt counts.\n");
    }
    addShareOfFirst(session, recorded, standing);
    if (options->of[OPT_PLAY].given) {
        parting->length = 0;
        strbufAppend(parting, standing->data + start);
    }
    if (watched && !options->of[OPT_SPOKEN].number) {
        const char *const *marks = marksFor(options);
        strbufPrintf(standing, "%s match   %s fair miss   %s forgotten pair\n",
                     marks[MATCH], marks[FAIR_MISS], marks[FORGOTTEN_PAIR]);
    }
    if (watched) {
        strbufAppend(standing, PAR_MEANING "\n");
    }
    if (!practice && isHuman(options, 0)) {
        Career career = careerOf(history, line->name);
        addComparison(career, line, standing);
        addStreak(career, standing);
        free(career.games);
    }
    historyFree(&own);
    return watched;
}

void dailyPrintResult(const Session *first, const History *history)
{
    StrBuf text = {0};
    strbufAppend(&text, "");
    addShare(first, attemptRecorded(history, &first->options), &text);
    fputs(text.data, stdout);
    strbufFree(&text);
}

void dailyPrintOpening(const Session *session)
{
    const OptionValue *of = session->options.of;
    History history = {0};
    StrBuf text = {0};
    // After --daily, dailyPrintResult has printed these lines.
    if (of[OPT_PRACTICE].number && of[OPT_RESUME].given &&
        !sessionIsOver(session)) {
        historyRead(PROGRAM, &history, &(Error){0});
        addShareOfFirst(session, attemptRecorded(&history, &session->options),
                        &text);
    }
    dailyNotice(session, &text);
    if (text.length > 0) {
        puts(text.data);
    }
    strbufFree(&text);
    historyFree(&history);
}
