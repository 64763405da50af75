#include "memory/review/review_private.h"

#include <math.h>

#include "memory/seats.h"

enum { TURNS_IN_SUMMARY = 8 };

const char *nameInSentence(const Analysis *analysis, int seat)
{
    const char *name = seatName(analysis->options, seat);
    return strcmp(name, UNNAMED) == 0 ? "you" : name;
}

double pointsOf(double chance)
{
    return chance > 0 ? 100 * chance : 0;
}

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
        strbufAppend(out, review->turn.matched ? " Passed over" : " Missed");
        sayPlace(out, " the pair at ", bitsFirst(pair));
        sayPlace(out, " and ", bitsFirst(bitsRest(pair)));
        strbufAppend(out, ".");
    } else {
        strbufPrintf(out, " It was better to turn %s.",
                     reasons[review->better.reason]);
    }
}

// Adds `before` and a change of chance, unless that is too small to show.
// Returns whether it did.
static bool addChange(const char *before, double change, const char *rise,
                      const char *fall, const char *unit, StrBuf *out)
{
    if (fabs(change) >= NOTICEABLE) {
        strbufPrintf(out, "%s%s %.1f%s.", before, change > 0 ? rise : fall,
                     pointsOf(fabs(change)), unit);
    }
    return fabs(change) >= NOTICEABLE;
}

bool sayFigures(const TurnReview *review, const char *before, const char *unit,
                StrBuf *out)
{
    bool hasCost = addChange(
        before, -review->cost, "Outplaying master gained",
        review->missedPair != 0 ? "Memory cost" : "Strategy cost", unit, out);
    return addChange(hasCost ? " " : before, review->luck, "Luck gave",
                     "Luck took", hasCost ? "" : unit, out) ||
           hasCost;
}

void commentOnScores(const Analysis *analysis, StrBuf *out)
{
    const Result *result = &analysis->result;
    strbufPrintf(out, "Review: %s", seatTitle(analysis->options, 0));
    if (result->numSeats == 1) {
        strbufAppend(out, ", alone");
    } else {
        strbufPrintf(out, " won %ld cards", result->scores[0]);
    }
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

void commentOnTurn(const Analysis *analysis, int number, StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    const Turn *turn = &review->turn;
    strbufPrintf(out, "%-2d %s", number,
                 seatName(analysis->options, turn->seat));
    sayPlace(out, ": ", turn->places[0]);
    if (turn->places[0] == turn->places[1]) {
        strbufAppend(out, " twice");
    } else {
        sayPlace(out, " and ", turn->places[1]);
    }
    strbufAppend(out, turn->matched ? ", a match." : ", no match.");
    if (turnWasMistake(review)) {
        addAdvice(review, out);
    }
    sayFigures(review, " ", "", out);
}

static void addAccount(const char *name, const Account *account, StrBuf *out)
{
    long memory = wholePoints(account->memory);
    long gain = wholePoints(account->gain);
    long luck = wholePoints(account->luck);
    strbufPrintf(out, "For %s, memory cost %ld point%s of chance, strategy %ld",
                 name, memory, plural(memory), wholePoints(account->strategy));
    if (gain > 0) {
        strbufPrintf(out, ", outplaying master gained %ld", gain);
    }
    strbufPrintf(out, ", and luck %s %ld.\n",
                 account->luck < 0 && luck > 0 ? "took" : "gave", luck);
}

static void addCostliest(const Analysis *analysis, StrBuf *out)
{
    int seat = onlyPerson(analysis->options, analysis->deal.numPlayers);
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

static void addForgotten(const Analysis *analysis, int seat, StrBuf *out)
{
    int count = turnsForgotten(analysis, seat);
    strbufPrintf(out,
                 "Pairs forgotten by %s: ", nameInSentence(analysis, seat));
    strbufPrintf(out, "%s%s", count > 0 ? "on turn" : "none",
                 count > 1 ? "s" : "");
    for (int number = 1, listed = 0; listed < count; number++) {
        if (forgotOn(analysis, seat, number)) {
            strbufPrintf(out, "%s%d", listJoint(listed++, count), number);
        }
    }
    strbufAppend(out, ".\n");
}

void commentOnGame(const Analysis *analysis, StrBuf *out)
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
    for (int seat = 0; seat < analysis->deal.numPlayers; seat++) {
        const Account *account = &analysis->accounts[seat];
        pastHundred |= wholePoints(account->memory + account->strategy) > 100;
        addForgotten(analysis, seat, out);
    }
    if (pastHundred) {
        strbufAppend(out, "Costs can pass 100, since chance that comes back "
                          "can be lost again.\n");
    }
}

static void printSummaryOf(const Session *session, const Analysis *analysis,
                           int seat)
{
    long turns = 0;
    for (int number = 1; number <= analysis->numTurns; number++) {
        turns += analysis->turns[number].turn.seat == seat;
    }
    long pairs = analysis->result.scores[seat] / PICKS_PER_TURN;
    printf("%s: %ld turn%s, %ld pair%s", seatTitle(&session->options, seat),
           turns, plural(turns), pairs, plural(pairs));
    if (isHuman(&session->options, seat)) {
        long hints = session->log.hints[seat];
        printf(", %ld hint%s", hints, plural(hints));
    }
    int count = turnsForgotten(analysis, seat);
    printf(".\n  Left a shown pair lying on %d turn%s", count, plural(count));
    for (int number = 1, listed = 0; listed < smaller(count, TURNS_IN_SUMMARY);
         number++) {
        if (forgotOn(analysis, seat, number)) {
            printf("%s %d", listed++ == 0 ? ":" : ",", number);
        }
    }
    puts(count > TURNS_IN_SUMMARY ? ", ..." : ".");
}

void summaryPrint(const Session *session)
{
    Analysis analysis;
    analysisMake(&analysis, dealOf(&session->options), &session->log,
                 PICKS_ONLY);
    puts("Review");
    for (int seat = 0; seat < analysis.deal.numPlayers; seat++) {
        printSummaryOf(session, &analysis, seat);
    }
    analysisFree(&analysis);
}
