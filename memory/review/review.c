#include "memory/review/review.h"

#include "common/os/system.h"
#include "memory/review/review_private.h"
#include "memory/seats.h"

#define NEXT_LINE "\n    "

static void addScores(const Options *options, const Analysis *analysis,
                      StrBuf *out)
{
    const Result *result = &analysis->result;
    char title[TITLE_SIZE];
    strbufPrintf(out, "Review: %s", seatTitle(options, 0, title));
    if (result->numSeats == 1) {
        strbufAppend(out, ", alone.\n");
        return;
    }
    strbufPrintf(out, " won %ld cards", result->scores[0]);
    for (int seat = 1; seat < result->numSeats; seat++) {
        strbufPrintf(out, ", %s%s won %ld",
                     seat == result->numSeats - 1 ? "and " : "",
                     seatTitle(options, seat, title), result->scores[seat]);
    }
    strbufAppend(out, ".\n");
    if (analysisHasChances(analysis)) {
        strbufPrintf(out,
                     "The chance for %s starts at %.1f percent.\n"
                     "Costs and luck are in points of chance, for the player "
                     "who moved.\n",
                     nameInSentence(options, 0),
                     pointsOf(analysis->turns[0].chance));
    }
}

// For scripts: a line of places and figures, and under it one in words.
static void addTurnLines(const Options *options, const Analysis *analysis,
                         int number, StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    strbufPrintf(out, "%-2d ", number);
    commentOnTurn(options, review, out);
    if (analysisHasChances(analysis)) {
        strbufPrintf(out, " Chance for %s: %.1f%%", nameInSentence(options, 0),
                     pointsOf(review->chance));
    }
    strbufAppend(out, "\n     ");
    sayPicks(options, analysis, number, out);
    if (turnWasMistake(review)) {
        strbufAppend(out, " ");
        sayWhyTurn(options, analysis, number, review->missedPair, out);
    }
    strbufAppend(out, "\n");
}

static void addMistakes(const Options *options, const Analysis *analysis,
                        StrBuf *out)
{
    Mistakes mistakes = mistakesOf(analysis, seatsUnderReview(options));
    if (mistakes.count > 0) {
        strbufAppend(out, analysisHasChances(analysis)
                              ? "\nMistakes, the worst first:\n"
                              : "\nForgotten pairs:\n");
    }
    for (int i = 0; i < mistakes.count; i++) {
        strbufAppend(out, "  ");
        sayMistake(options, analysis, &mistakes.list[i], out);
        strbufAppend(out, "\n");
    }
    mistakesFree(&mistakes);
}

static void printForScripts(const Options *options, const Analysis *analysis)
{
    StrBuf out = {0};
    verdictWrite(options, analysis, &out);
    strbufAppend(&out, "\n\n");
    addScores(options, analysis, &out);
    strbufAppend(&out, "\n");
    for (int number = 1; number <= analysis->numTurns; number++) {
        addTurnLines(options, analysis, number, &out);
    }
    addMistakes(options, analysis, &out);
    if (analysis->deal.numPlayers <= NUM_OF_PLAYERS) {
        strbufAppend(&out, "\n");
        commentOnGame(options, analysis, &out);
        commentOnMistakes(options, analysis, &out);
    }
    fputs(out.data, stdout);
    strbufFree(&out);
}

// For a person: the words of the turn's page on the table.
static void addTurn(const Options *options, const Analysis *analysis,
                    int number, StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    strbufPrintf(out, "%-3d ", number);
    sayPicks(options, analysis, number, out);
    if (turnWasMistake(review)) {
        strbufAppend(out, NEXT_LINE);
        sayWhyTurn(options, analysis, number, review->missedPair, out);
    }
    if (sayFigures(review, NEXT_LINE, out)) {
        strbufPrintf(out, " Chance for %s: %.1f%%", nameInSentence(options, 0),
                     pointsOf(review->chance));
    }
    strbufAppend(out, "\n");
}

// The verdict comes again at the end, since the start has scrolled away.
static void printForPerson(const Options *options, const Analysis *analysis)
{
    StrBuf out = {0};
    verdictWrite(options, analysis, &out);
    strbufAppend(&out, "\n\n");
    if (analysisHasChances(analysis)) {
        strbufAppend(&out, "A point is one percent of the chance of winning, "
                           "for the player who moved.\n\n");
    }
    for (int number = 1; number <= analysis->numTurns; number++) {
        addTurn(options, analysis, number, &out);
    }
    addMistakes(options, analysis, &out);
    strbufAppend(&out, "\n");
    verdictWrite(options, analysis, &out);
    consolePrint(out.data);
    strbufFree(&out);
}

void reviewPrint(const Session *session)
{
    Analysis analysis;
    analysisMake(&analysis, dealOf(&session->options), &session->log);
    if (systemIsTerminal(stdout)) {
        printForPerson(&session->options, &analysis);
    } else {
        printForScripts(&session->options, &analysis);
    }
    analysisFree(&analysis);
}

void reviewPrintVerdict(const Session *session)
{
    Analysis analysis;
    analysisMake(&analysis, dealOf(&session->options), &session->log);
    StrBuf verdict = {0};
    verdictWrite(&session->options, &analysis, &verdict);
    consolePrint(verdict.data);
    strbufFree(&verdict);
    analysisFree(&analysis);
}
