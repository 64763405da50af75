#include "memory/review/review_private.h"

// The number is always of turns, like the marks of a daily deal. It is called a
// number of pairs only if it is that too.
void sayForgot(const Analysis *analysis, int seat, StrBuf *out)
{
    int turns = analysis->accounts[seat].forgetfulTurns;
    int pairs = 0;
    for (int i = 0; i < analysis->numMistakes; i++) {
        const Mistake *mistake = &analysis->mistakes[i];
        pairs += mistake->seat == seat && mistake->times > 0;
    }
    if (turns == 0) {
        strbufAppend(out, " never forgot a pair");
    } else {
        strbufPrintf(out,
                     turns == pairs ? " forgot %d pair%s"
                                    : " forgot a pair on %d turn%s",
                     turns, plural(turns));
    }
}

int sayOverPar(const Analysis *analysis, StrBuf *out)
{
    int par = parOf(analysis->options);
    int over = analysis->numTurns - par;
    if (over == 0) {
        strbufAppend(out, "exactly par");
    } else {
        strbufPrintf(out, "%d %s par", abs(over), over > 0 ? "over" : "under");
    }
    return par;
}

static void judgeSolo(const Analysis *analysis, StrBuf *out)
{
    strbufPrintf(out, "%s took %d turns, ", subjectName(analysis, 0, STARTING),
                 analysis->numTurns);
    sayOverPar(analysis, out);
    strbufAppend(out, ", and");
    sayForgot(analysis, 0, out);
    strbufAppend(out, systemIsTerminal(stdout) ? ".\n" PAR_MEANING : ".");
}

// How many of the winner's pairs someone else had forgotten.
static int giftsTo(const Analysis *analysis, int winner)
{
    Bits gifts = 0; // one place of each
    for (int i = 0; i < analysis->numMistakes; i++) {
        const Mistake *mistake = &analysis->mistakes[i];
        const Turn *taking = &analysis->turns[mistake->takenOn].turn;
        if (mistake->seat != winner && taking->matched &&
            taking->seat == winner) {
            gifts |= bit(taking->places[0]);
        }
    }
    return bitsCount(gifts);
}

// Three or four players.
static void judgeGroup(const Analysis *analysis, StrBuf *out)
{
    const Result *result = &analysis->result;
    int top[MAX_SEATS] = {0};
    int numTop = 0;
    for (int seat = 0; seat < result->numSeats; seat++) {
        if (resultIsTop(result, seat)) {
            top[numTop++] = seat;
        }
    }
    strbufAppend(out, subjectName(analysis, top[0], STARTING));
    for (int i = 1; i < numTop; i++) {
        strbufPrintf(out, "%s%s", listJoint(i, numTop),
                     subjectName(analysis, top[i], MID_SENTENCE));
    }
    strbufAppend(out, numTop == 1 ? " won" : " tied");
    int winner = resultWinner(result);
    int person = onlyPerson(analysis->options, result->numSeats);
    int gifts = giftsTo(analysis, winner);
    if (person != NOBODY && person != winner) {
        strbufPrintf(out, "; %s", subjectName(analysis, person, MID_SENTENCE));
        sayForgot(analysis, person, out);
    } else if (gifts > 0) {
        strbufPrintf(out, ", and remembered %s that others forgot",
                     COUNTED(gifts, "pair"));
    } else if (winner != TIED) {
        strbufAppend(out, ", and");
        sayForgot(analysis, winner, out);
    } else {
        long pairs = result->scores[top[0]] / PICKS_PER_TURN;
        strbufPrintf(out, ", with %s each", COUNTED(pairs, "pair"));
    }
}

// For a player none of whose mistakes, if they made any, had a cost.
static void judgeFaultless(const Analysis *analysis, int seat, bool madeAny,
                           StrBuf *out)
{
    const char *mistake = madeAny ? "mistake that mattered" : "mistake";
    int winner = resultWinner(&analysis->result);
    if (winner == seat || winner == TIED) {
        strbufPrintf(out, " %s, and made no %s",
                     winner == seat ? "won" : "tied", mistake);
    } else if (analysis->accounts[seat].luck > -NOTICEABLE) {
        strbufPrintf(out, " made no %s, and still lost", mistake);
    } else if (strcmp(subjectName(analysis, seat, STARTING), UNNAMED) == 0) {
        strbufPrintf(out, " made no %s; the cards fell their way", mistake);
    } else {
        strbufPrintf(out, " made no %s; the cards fell %s's way", mistake,
                     subjectName(analysis, winner, MID_SENTENCE));
    }
}

// Luck decided a lost game if the costliest slip left a fair chance, and from
// then on luck took at least twice as much as any further slips.
static void sayIfLuckDecided(const Analysis *analysis, const Mistake *slip,
                             StrBuf *out)
{
    double costs = 0;
    double taken = 0;
    double most = 0;
    int unluckiest = 0;
    for (int number = slip->turn + 1; number <= analysis->numTurns; number++) {
        const TurnReview *review = &analysis->turns[number];
        bool isOwn = review->turn.seat == slip->seat;
        double badLuck = isOwn ? -review->luck : review->luck;
        costs += isOwn && review->cost > 0 ? review->cost : 0;
        taken += badLuck;
        if (badLuck > most) {
            most = badLuck;
            unluckiest = number;
        }
    }
    double left = chanceFor(analysis, slip->seat, slip->turn);
    if (left >= FAIR_CHANCE && taken >= 2 * costs && unluckiest > 0) {
        strbufPrintf(out,
                     ".\nThe chance was still %.0f percent. Luck decided, "
                     "most of all on turn %d",
                     pointsOf(left), unluckiest);
    }
}

// For a player whose worst mistake had a cost.
static void judgeFaulty(const Analysis *analysis, const Mistake *worst,
                        StrBuf *out)
{
    const Account *account = &analysis->accounts[worst->seat];
    int winner = resultWinner(&analysis->result);
    bool lost = winner == 1 - worst->seat;
    bool wasUnlucky = -account->luck > account->memory + account->strategy;
    if (winner == worst->seat &&
        analysis->accounts[winner].forgetfulTurns == 0) {
        strbufAppend(out, " won, and never forgot a pair");
        return;
    }
    if (!lost) {
        strbufPrintf(out, " %s, in spite of turn %d: ",
                     winner == TIED ? "tied" : "won", worst->turn);
    } else if (worst->lostGame) {
        strbufPrintf(out, " lost on turn %d: ", worst->turn);
    } else if (wasUnlucky) {
        strbufPrintf(out,
                     " lost more by bad luck than by mistakes.\n"
                     "The costliest slip was on turn %d: ",
                     worst->turn);
    } else {
        strbufPrintf(out, " lost, and turn %d cost the most: ", worst->turn);
    }
    sayWhy(analysis, worst, MID_SENTENCE, out);
    if (lost && !wasUnlucky) {
        sayIfLuckDecided(analysis, worst, out);
    }
}

// The verdict is about the only person; or else about the loser, or in a tie
// the player who made the costliest mistake.
static void judgeTwo(const Analysis *analysis, StrBuf *out)
{
    int seat = onlyPerson(analysis->options, NUM_OF_PLAYERS);
    int winner = resultWinner(&analysis->result);
    int costliest[NUM_COSTLIEST] = {0}; // turn 0 counts as Player 1's
    analysisCostliest(analysis, NOBODY, costliest);
    if (seat == NOBODY) {
        seat = winner != TIED ? 1 - winner
                              : analysis->turns[costliest[0]].turn.seat;
    }
    strbufAppend(out, subjectName(analysis, seat, STARTING));
    int i = 0; // of their worst mistake
    while (i < analysis->numMistakes && analysis->mistakes[i].seat != seat) {
        i++;
    }
    if (i < analysis->numMistakes && analysis->mistakes[i].cost > 0) {
        judgeFaulty(analysis, &analysis->mistakes[i], out);
    } else {
        judgeFaultless(analysis, seat, i < analysis->numMistakes, out);
    }
}

void verdictWrite(const Analysis *analysis, StrBuf *out)
{
    if (analysis->result.numSeats == 1) {
        judgeSolo(analysis, out);
    } else {
        (analysis->hasChances ? judgeTwo : judgeGroup)(analysis, out);
        strbufAppend(out, ".");
    }
}
