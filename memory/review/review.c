#include "memory/review/review.h"

#include "common/base/number.h"
#include "common/os/system.h"
#include "memory/review/commentary.h"
#include "memory/review/reasons.h"
#include "memory/review/verdict.h"
#include "memory/seats.h"

enum { LISTED_TURNS = 8 };

static void summarizeSeat(const Session *session, int seat, bool listsMisses,
                          StrBuf *out)
{
    const Move *moves = session->log.moves;
    long turns = 0;
    long missed = 0; // turns that missed although a pair had been shown
    long missedOn[LISTED_TURNS];
    Game game;
    gameStart(&game, dealOf(&session->options));
    for (size_t i = 0; i < session->log.numMoves; i += PICKS_PER_TURN) {
        bool theirs = game.current == seat;
        bool passedOver = false;
        for (size_t pick = i; pick < i + PICKS_PER_TURN; pick++) {
            passedOver |= pairMissedBy(&game, moves[pick]) != 0;
            gamePlay(&game, moves[pick]);
        }
        turns += theirs;
        if (theirs && passedOver && !game.lastTurn.matched &&
            missed++ < LISTED_TURNS) {
            missedOn[missed - 1] = gameTurnsPlayed(&game);
        }
    }
    long pairs = game.players[seat].cardsWon / PICKS_PER_TURN;
    gameClear(&game);

    char title[TITLE_SIZE];
    strbufPrintf(out, "%s: %ld turn%s, %ld pair%s",
                 seatTitle(&session->options, seat, title), turns,
                 plural(turns), pairs, plural(pairs));
    if (isHuman(&session->options, seat)) {
        long hints = session->log.hints[seat];
        strbufPrintf(out, ", %ld hint%s", hints, plural(hints));
    }
    strbufAppend(out, ".\n");
    if (!listsMisses) {
        return;
    }
    strbufPrintf(out, "  Left a shown pair lying on %ld turn%s", missed,
                 plural(missed));
    for (long i = 0; i < missed && i < LISTED_TURNS; i++) {
        strbufPrintf(out, "%s %ld", i == 0 ? ":" : ",", missedOn[i]);
    }
    strbufAppend(out, missed > LISTED_TURNS ? ", ...\n" : ".\n");
}

void reviewSummary(const Session *session, bool listsMisses, StrBuf *out)
{
    for (int seat = 0; seat < session->game->numPlayers; seat++) {
        summarizeSeat(session, seat, listsMisses, out);
    }
}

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

// A turn has a line of places and figures, and under it one in words.
static void addTurn(const Options *options, const Analysis *analysis,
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

void reviewPrint(const Session *session)
{
    const Options *options = &session->options;
    Analysis analysis;
    analysisMake(&analysis, dealOf(options), &session->log);

    StrBuf verdict = {0};
    StrBuf out = {0};
    verdictWrite(options, &analysis, &verdict);
    strbufPrintf(&out, "%s\n\n", verdict.data);
    addScores(options, &analysis, &out);
    strbufAppend(&out, "\n");
    for (int number = 1; number <= analysis.numTurns; number++) {
        addTurn(options, &analysis, number, &out);
    }
    addMistakes(options, &analysis, &out);
    if (analysis.deal.numPlayers <= NUM_OF_PLAYERS) {
        strbufAppend(&out, "\n");
        commentOnGame(options, &analysis, &out);
        commentOnMistakes(options, &analysis, &out);
    }
    if (systemIsTerminal(stdout)) { // the first line has scrolled away
        strbufPrintf(&out, "\n%s\n", verdict.data);
    }
    fputs(out.data, stdout);
    strbufFree(&verdict);
    strbufFree(&out);
    analysisFree(&analysis);
}
