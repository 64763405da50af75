#include "memory/review/review_private.h"

#include <string.h>

#include "common/base/number.h"
#include "memory/review/review.h"

Bits seatsUnderReview(const Options *options)
{
    Bits people = 0;
    for (int seat = 0; seat < numPlayers(options); seat++) {
        people |= isHuman(options, seat) ? bit(seat) : 0;
    }
    return people != 0 ? people : bit(numPlayers(options)) - 1;
}

static void sayForgot(const Analysis *analysis, int seat, StrBuf *out)
{
    int count = pairsForgottenBy(analysis, seat);
    if (count == 0) {
        strbufAppend(out, "never forgot a pair");
    } else {
        strbufPrintf(out, "forgot %d pair%s", count, plural(count));
    }
}

static void judgeSolo(const Options *options, const Analysis *analysis,
                      StrBuf *out)
{
    int over = analysis->numTurns - parOf(analysis->deal);
    strbufPrintf(out, "%s took %d turns, ", subjectName(options, 0, STARTING),
                 analysis->numTurns);
    if (over == 0) {
        strbufAppend(out, "exactly par, and ");
    } else {
        strbufPrintf(out, "%d %s par, and ", abs(over),
                     over > 0 ? "over" : "under");
    }
    sayForgot(analysis, 0, out);
}

// How many of the winner's pairs someone else had forgotten.
static int giftsTo(const Analysis *analysis, int winner)
{
    Mistakes mistakes = mistakesOf(analysis, ~bit(winner));
    int gifts = 0;
    for (int number = 1; number <= analysis->numTurns; number++) {
        bool wasForgotten = false;
        for (int i = 0; i < mistakes.count; i++) {
            wasForgotten |= mistakes.list[i].takenOn == number;
        }
        gifts += wasForgotten && analysis->turns[number].turn.seat == winner;
    }
    mistakesFree(&mistakes);
    return gifts;
}

static Bits topSeats(const Result *result)
{
    Bits top = 0;
    for (int seat = 0; seat < result->numSeats; seat++) {
        top |= resultIsTop(result, seat) ? bit(seat) : 0;
    }
    return top;
}

static void sayWinners(const Options *options, Bits top, StrBuf *out)
{
    strbufAppend(out, subjectName(options, bitsFirst(top), STARTING));
    int index = 1;
    for (Bits rest = bitsRest(top); rest != 0; rest = bitsRest(rest)) {
        strbufPrintf(out, "%s%s", listJoint(index++, bitsCount(top)),
                     subjectName(options, bitsFirst(rest), MID_SENTENCE));
    }
    strbufAppend(out, bitsCount(top) == 1 ? " won" : " tied");
}

// Three or four players.
static void judgeGroup(const Options *options, const Analysis *analysis,
                       StrBuf *out)
{
    int winner = resultWinner(&analysis->result);
    int person = onlyPerson(options, numPlayers(options));
    int gifts = winner == TIED ? 0 : giftsTo(analysis, winner);
    Bits top = topSeats(&analysis->result);
    sayWinners(options, top, out);
    if (person != NOBODY && person != winner) {
        strbufPrintf(out, "; %s ", subjectName(options, person, MID_SENTENCE));
        sayForgot(analysis, person, out);
    } else if (gifts > 0) {
        strbufPrintf(out, ", and remembered %d pair%s that others forgot",
                     gifts, plural(gifts));
    } else if (winner != TIED) {
        strbufAppend(out, ", and ");
        sayForgot(analysis, winner, out);
    } else {
        long pairs = analysis->result.scores[bitsFirst(top)] / PICKS_PER_TURN;
        strbufPrintf(out, ", with %ld pair%s each", pairs, plural(pairs));
    }
}

// For a player none of whose mistakes, if they made any, had a cost.
static void judgeFaultless(const Options *options, const Analysis *analysis,
                           int seat, int numMistakes, StrBuf *out)
{
    const char *mistake =
        numMistakes == 0 ? "mistake" : "mistake that mattered";
    int winner = resultWinner(&analysis->result);
    if (winner == seat || winner == TIED) {
        strbufPrintf(out, " %s, and made no %s",
                     winner == seat ? "won" : "tied", mistake);
    } else if (analysis->accounts[seat].luck > -NOTICEABLE) {
        strbufPrintf(out, " made no %s, and still lost", mistake);
    } else if (strcmp(subjectName(options, seat, STARTING), UNNAMED) == 0) {
        strbufPrintf(out, " made no %s; the cards fell their way", mistake);
    } else {
        strbufPrintf(out, " made no %s; the cards fell %s's way", mistake,
                     subjectName(options, winner, MID_SENTENCE));
    }
}

// For a player whose worst mistake had a cost.
static void judgeFaulty(const Options *options, const Analysis *analysis,
                        const Mistake *worst, StrBuf *out)
{
    const Account *account = &analysis->accounts[worst->seat];
    int winner = resultWinner(&analysis->result);
    if (winner == worst->seat && pairsForgottenBy(analysis, winner) == 0) {
        strbufAppend(out, " won, and never forgot a pair");
        return;
    }
    if (winner == worst->seat || winner == TIED) {
        strbufPrintf(out, " %s, in spite of turn %d: ",
                     winner == TIED ? "tied" : "won", worst->turn);
    } else if (worst->lostGame) {
        strbufPrintf(out, " lost on turn %d: ", worst->turn);
    } else if (-account->luck > account->memory + account->strategy) {
        strbufAppend(out, " lost more by bad luck than by mistakes");
        return;
    } else {
        strbufPrintf(out, " lost, and turn %d cost the most: ", worst->turn);
    }
    sayWhy(options, analysis, worst, MID_SENTENCE, out);
}

// The sentence is about the only person; or else about the loser, or in a tie
// the player who made the costliest mistake.
static int subjectOf(const Options *options, const Analysis *analysis)
{
    int person = onlyPerson(options, NUM_OF_PLAYERS);
    int winner = resultWinner(&analysis->result);
    int numbers[NUM_COSTLIEST];
    if (person != NOBODY) {
        return person;
    }
    if (winner != TIED) {
        return 1 - winner;
    }
    return analysisCostliest(analysis, NOBODY, numbers) > 0
               ? analysis->turns[numbers[0]].turn.seat
               : 0;
}

static void judgeTwo(const Options *options, const Analysis *analysis,
                     StrBuf *out)
{
    int seat = subjectOf(options, analysis);
    Mistakes mistakes = mistakesOf(analysis, bit(seat));
    strbufAppend(out, subjectName(options, seat, STARTING));
    if (mistakes.count > 0 && mistakes.list[0].cost > 0) {
        judgeFaulty(options, analysis, mistakes.list, out);
    } else {
        judgeFaultless(options, analysis, seat, mistakes.count, out);
    }
    mistakesFree(&mistakes);
}

void verdictWrite(const Options *options, const Analysis *analysis, StrBuf *out)
{
    if (analysis->deal.numPlayers == 1) {
        judgeSolo(options, analysis, out);
    } else if (analysisHasChances(analysis)) {
        judgeTwo(options, analysis, out);
    } else {
        judgeGroup(options, analysis, out);
    }
    strbufAppend(out, ".");
}
