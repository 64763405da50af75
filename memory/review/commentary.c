#include "memory/review/review_private.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/review/review.h"
#include "memory/seats.h"

const char *nameInSentence(const Options *options, int seat)
{
    const char *name = seatName(options, seat);
    return strcmp(name, UNNAMED) == 0 ? "you" : name;
}

double pointsOf(double chance)
{
    return chance > 0 ? 100 * chance : 0;
}

// The points in a gain or a loss, to the nearest one.
static long wholePoints(double change)
{
    return (long)(pointsOf(change < 0 ? -change : change) + 0.5);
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

// Adds a change of chance, unless it is too small to show. Returns whether it
// did.
static bool addChange(StrBuf *out, double change, const char *rise,
                      const char *fall, const char *unit)
{
    double size = change < 0 ? -change : change;
    if (size >= NOTICEABLE) {
        strbufPrintf(out, " %s %.1f%s.", change > 0 ? rise : fall,
                     pointsOf(size), unit);
    }
    return size >= NOTICEABLE;
}

// Adds the cost and the luck, each after a space. The first has the unit.
static void addCost(const TurnReview *review, const char *unit, StrBuf *out)
{
    bool hasCost = addChange(
        out, -review->cost, "Outplaying master gained",
        review->missedPair != 0 ? "Memory cost" : "Strategy cost", unit);
    addChange(out, review->luck, "Luck gave", "Luck took", hasCost ? "" : unit);
}

bool sayFigures(const TurnReview *review, const char *before, StrBuf *out)
{
    StrBuf figures = {0};
    addCost(review, " points", &figures);
    bool hasAny = figures.length > 0;
    if (hasAny) {
        strbufPrintf(out, "%s%s", before, figures.data + strlen(" "));
    }
    strbufFree(&figures);
    return hasAny;
}

void commentOnTurn(const Options *options, const TurnReview *review,
                   StrBuf *out)
{
    const Turn *turn = &review->turn;
    strbufAppend(out, seatName(options, turn->seat));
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
    addCost(review, "", out);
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

static void addPar(const char *name, const Analysis *analysis, StrBuf *out)
{
    int par = parOf(analysis->deal);
    int over = analysis->numTurns - par;
    strbufPrintf(out, "For %s, the board took %d turns: ", name,
                 analysis->numTurns);
    if (over == 0) {
        strbufAppend(out, "exactly par.\n");
    } else {
        strbufPrintf(out, "%d %s par, which is %d.\n", abs(over),
                     over > 0 ? "over" : "under", par);
    }
}

void commentOnGame(const Options *options, const Analysis *analysis,
                   StrBuf *out)
{
    if (analysis->deal.numPlayers == 1) {
        addPar(nameInSentence(options, 0), analysis, out);
        return;
    }
    for (int seat = 0; seat < NUM_OF_PLAYERS; seat++) {
        addAccount(nameInSentence(options, seat), &analysis->accounts[seat],
                   out);
    }
}

static void addCostliest(const Options *options, const Analysis *analysis,
                         StrBuf *out)
{
    int seat = onlyPerson(options, numPlayers(options));
    int numbers[NUM_COSTLIEST];
    int count = analysisCostliest(analysis, seat, numbers);
    if (count == 0) {
        return;
    }
    strbufPrintf(out, "Costliest turn%s", plural(count));
    if (seat != NOBODY) {
        strbufPrintf(out, " for %s", nameInSentence(options, seat));
    }
    strbufAppend(out, ":");
    for (int i = 0; i < count; i++) {
        strbufPrintf(out, "%s%d", listJoint(i, count), numbers[i]);
    }
    strbufAppend(out, ".\n");
}

static bool forgotOn(const Analysis *analysis, int seat, int number)
{
    const TurnReview *review = &analysis->turns[number];
    return review->turn.seat == seat && turnForgot(review);
}

static void addForgotten(const Options *options, const Analysis *analysis,
                         int seat, StrBuf *out)
{
    int count = 0;
    for (int number = 1; number <= analysis->numTurns; number++) {
        count += forgotOn(analysis, seat, number);
    }
    strbufPrintf(out, "Pairs forgotten by %s: ", nameInSentence(options, seat));
    strbufPrintf(out, "%s%s", count > 0 ? "on turn" : "none",
                 count > 1 ? "s" : "");
    for (int number = 1, listed = 0; listed < count; number++) {
        if (forgotOn(analysis, seat, number)) {
            strbufPrintf(out, "%s%d", listJoint(listed++, count), number);
        }
    }
    strbufAppend(out, ".\n");
}

void commentOnMistakes(const Options *options, const Analysis *analysis,
                       StrBuf *out)
{
    addCostliest(options, analysis, out);
    bool pastHundred = false;
    for (int seat = 0; seat < analysis->deal.numPlayers; seat++) {
        const Account *account = &analysis->accounts[seat];
        pastHundred |= wholePoints(account->memory + account->strategy) > 100;
        addForgotten(options, analysis, seat, out);
    }
    if (pastHundred) {
        strbufAppend(out, "Costs can pass 100, since chance that comes back "
                          "can be lost again.\n");
    }
}
