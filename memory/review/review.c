#include "memory/review/review_private.h"

#include <math.h>

#include "memory/seats.h"

#define NEXT_LINE "\n    "

enum { TURNS_IN_SUMMARY = 8 };

// The points in a gain or a loss, to the nearest one.
static long wholePoints(double change)
{
    return (long)(pointsOf(fabs(change)) + 0.5);
}

static void addAdvice(const TurnReview *review, StrBuf *out)
{
    static const char *const reasons[] = {
        [START_PAIR] = "a shown pair",
        [START_NEW] = "a new card first",
        [FINISH_PAIR] = "the first card's mate",
        [FINISH_NEW] = "a new card second",
        [FINISH_SAFE] = "a seen card second, to give nothing away",
        [FINISH_SACRIFICE] = "a seen card second, to miss on purpose"};
    Bits pair = review->missedPair;
    if (pair != 0) {
        strbufPrintf(out, " %s the pair at %s and %s.",
                     review->turn.matched ? "Passed over" : "Missed",
                     PLACE_NAME(bitsFirst(pair)),
                     PLACE_NAME(bitsFirst(bitsRest(pair))));
    } else {
        strbufPrintf(out, " It was better to turn %s.",
                     reasons[review->better.reason]);
    }
}

static void addScores(const Analysis *analysis, StrBuf *out)
{
    const Result *result = &analysis->result;
    strbufPrintf(out,
                 result->numSeats == 1 ? "Review: %s, alone"
                                       : "Review: %s won %ld cards",
                 seatTitle(analysis->options, 0), result->scores[0]);
    for (int seat = 1; seat < result->numSeats; seat++) {
        strbufPrintf(out, ", %s%s won %ld",
                     seat == result->numSeats - 1 ? "and " : "",
                     seatTitle(analysis->options, seat), result->scores[seat]);
    }
    strbufAppend(out, ".\n");
    if (analysis->hasChances) {
        strbufPrintf(out,
                     "The chance for %s starts at %.1f percent.\n"
                     "Costs and luck are in points of chance, for the player "
                     "who moved.\n",
                     nameInSentence(analysis, 0),
                     pointsOf(analysis->turns[0].chance));
    }
}

// Who turned which places, what was better, and the cost and the luck.
static void addFigures(const Analysis *analysis, int number, StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    const int *places = review->turn.places;
    strbufPrintf(
        out, "\n%-2d %s: %s %s, %s match.", number,
        seatName(analysis->options, review->turn.seat), PLACE_NAME(places[0]),
        places[0] == places[1] ? "twice"
                               : FORMATTED("and %s", PLACE_NAME(places[1])),
        review->turn.matched ? "a" : "no");
    if (turnWasMistake(review)) {
        addAdvice(review, out);
    }
    sayFigures(review, " ", "", out);
}

static void addAccount(const char *name, const Account *account, StrBuf *out)
{
    long gain = wholePoints(account->gain);
    long luck = wholePoints(account->luck);
    strbufPrintf(out, "For %s, memory cost %s of chance, strategy %ld", name,
                 COUNTED(wholePoints(account->memory), "point"),
                 wholePoints(account->strategy));
    if (gain > 0) {
        strbufPrintf(out, ", outplaying master gained %ld", gain);
    }
    strbufPrintf(out, ", and luck %s %ld.\n",
                 account->luck < 0 && luck > 0 ? "took" : "gave", luck);
}

static void addCostliest(const Analysis *analysis, StrBuf *out)
{
    int seat = onlyPerson(analysis->options, analysis->result.numSeats);
    int numbers[NUM_COSTLIEST];
    int count = analysisCostliest(analysis, seat, numbers);
    if (count == 0) {
        return;
    }
    strbufPrintf(out, "Costliest turn%s", plural(count));
    if (seat != NOBODY) {
        strbufPrintf(out, " for %s", nameInSentence(analysis, seat));
    }
    strbufAppend(out, ":");
    for (int i = 0; i < count; i++) {
        strbufPrintf(out, "%s%d", listJoint(i, count), numbers[i]);
    }
    strbufAppend(out, ".\n");
}

// Adds the first `most` turns on which that seat forgot a pair, as "2, 5 and 9"
// or as "2, 5, 9".
static void addForgetful(const Analysis *analysis, int seat, int most,
                         bool saysAnd, StrBuf *out)
{
    for (int number = 1, listed = 0; listed < most; number++) {
        const TurnReview *review = &analysis->turns[number];
        if (review->turn.seat == seat && turnForgot(review)) {
            strbufPrintf(out, "%s%d", listJoint(listed++, saysAnd ? most : 0),
                         number);
        }
    }
}

// The players' sums or par, the costliest turns, and the forgotten pairs.
static void addSums(const Analysis *analysis, StrBuf *out)
{
    if (!analysis->hasChances) {
        strbufPrintf(out, "For %s, the board took %d turns: ",
                     nameInSentence(analysis, 0), analysis->numTurns);
        int par = sayOverPar(analysis, out);
        strbufPrintf(
            out, par == analysis->numTurns ? ".\n" : ", which is %d.\n", par);
    }
    for (int seat = 0; seat < NUM_OF_PLAYERS && analysis->hasChances; seat++) {
        addAccount(nameInSentence(analysis, seat), &analysis->accounts[seat],
                   out);
    }
    addCostliest(analysis, out);
    bool pastHundred = false;
    for (int seat = 0; seat < analysis->result.numSeats; seat++) {
        const Account *account = &analysis->accounts[seat];
        pastHundred |= wholePoints(account->memory + account->strategy) > 100;
        int count = account->forgetfulTurns;
        strbufPrintf(out, "Pairs forgotten by %s: %s%s",
                     nameInSentence(analysis, seat),
                     count > 0 ? "on turn" : "none", count > 1 ? "s" : "");
        addForgetful(analysis, seat, count, true, out);
        strbufAppend(out, ".\n");
    }
    if (pastHundred) {
        strbufAppend(out, "Costs can pass 100, since chance that comes back "
                          "can be lost again.\n");
    }
}

static void addChance(const Analysis *analysis, int number, StrBuf *out)
{
    if (analysis->hasChances) {
        strbufPrintf(out, " Chance for %s: %.1f%%", nameInSentence(analysis, 0),
                     pointsOf(analysis->turns[number].chance));
    }
}

static void addMistakes(const Analysis *analysis, StrBuf *out)
{
    const char *heading = analysis->hasChances
                              ? "\nMistakes, the worst first:\n"
                              : "\nForgotten pairs:\n";
    for (int i = 0; i < analysis->numListed; i++) {
        strbufPrintf(out, "%s  ", i == 0 ? heading : "");
        sayMistake(analysis, &analysis->mistakes[i], out);
        strbufAppend(out, "\n");
    }
}

// Each turn has a line of places and figures, and under it one in words.
static void addForScript(const Analysis *analysis, StrBuf *out)
{
    verdictWrite(analysis, out);
    strbufAppend(out, "\n\n");
    addScores(analysis, out);
    for (int number = 1; number <= analysis->numTurns; number++) {
        addFigures(analysis, number, out);
        addChance(analysis, number, out);
        strbufAppend(out, NEXT_LINE " ");
        sayTurn(analysis, number, analysis->turns[number].missedPair, " ", out);
    }
    strbufAppend(out, "\n");
    addMistakes(analysis, out);
    if (analysis->result.numSeats <= NUM_OF_PLAYERS) {
        strbufAppend(out, "\n");
        addSums(analysis, out);
    }
}

// Each turn has the words of its page on the table. The verdict comes twice,
// since the start scrolls away.
static void addForPerson(const Analysis *analysis, StrBuf *out)
{
    verdictWrite(analysis, out);
    strbufAppend(out, "\n\n");
    if (analysis->hasChances) {
        strbufAppend(out, "A point is one percent of the chance of winning, "
                          "for the player who moved.\n\n");
    }
    for (int number = 1; number <= analysis->numTurns; number++) {
        const TurnReview *review = &analysis->turns[number];
        strbufPrintf(out, "%-3d ", number);
        sayTurn(analysis, number, review->missedPair, NEXT_LINE, out);
        if (sayFigures(review, NEXT_LINE, " points", out)) {
            addChance(analysis, number, out);
        }
        strbufAppend(out, "\n");
    }
    addMistakes(analysis, out);
    strbufAppend(out, "\n");
    verdictWrite(analysis, out);
}

void reviewPrint(const Session *session, Extent extent)
{
    Analysis analysis = analysisOf(session, WITH_CHANCES);
    StrBuf text = {0};
    if (systemIsTerminal(stdout)) {
        (extent == VERDICT_ONLY ? verdictWrite : addForPerson)(&analysis,
                                                               &text);
        consolePrint(text.data); // which wraps long lines
    } else {
        addForScript(&analysis, &text);
        fputs(text.data, stdout);
    }
    strbufFree(&text);
    analysisFree(&analysis);
}

void summaryPrint(const Session *session)
{
    Analysis analysis = analysisOf(session, PICKS_ONLY);
    StrBuf text = {0};
    for (int seat = 0; seat < analysis.result.numSeats; seat++) {
        int count = analysis.accounts[seat].forgetfulTurns;
        strbufPrintf(&text, "%s: %s, %s", seatTitle(&session->options, seat),
                     COUNTED(analysis.accounts[seat].turns, "turn"),
                     COUNTED(analysis.result.scores[seat] / 2, "pair"));
        if (isHuman(&session->options, seat)) {
            strbufPrintf(&text, ", %s",
                         COUNTED(session->log.hints[seat], "hint"));
        }
        strbufPrintf(&text, ".\n  Left a shown pair lying on %s%s",
                     COUNTED(count, "turn"), count > 0 ? ":" : "");
        addForgetful(&analysis, seat, smaller(count, TURNS_IN_SUMMARY), false,
                     &text);
        strbufAppend(&text, count > TURNS_IN_SUMMARY ? ", ...\n" : ".\n");
    }
    printf("Review\n%s", text.data);
    strbufFree(&text);
    analysisFree(&analysis);
}
