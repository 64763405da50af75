#include "memory/review/review_private.h"

#define NEXT_LINE "\n    "

static void addChance(const Analysis *analysis, int number, StrBuf *out)
{
    if (analysis->hasChances) {
        strbufPrintf(out, " Chance for %s: %.1f%%", nameInSentence(analysis, 0),
                     pointsOf(analysis->turns[number].chance));
    }
}

// A script gets a line of places and figures, and under it one in words. A
// person gets the words of the turn's page on the table.
static void addTurn(const Analysis *analysis, int number, bool piped,
                    StrBuf *out)
{
    const TurnReview *review = &analysis->turns[number];
    if (piped) {
        commentOnTurn(analysis, number, out);
        addChance(analysis, number, out);
        strbufAppend(out, NEXT_LINE " ");
        sayTurn(analysis, number, review->missedPair, " ", out);
    } else {
        strbufPrintf(out, "%-3d ", number);
        sayTurn(analysis, number, review->missedPair, NEXT_LINE, out);
        if (sayFigures(review, NEXT_LINE, " points", out)) {
            addChance(analysis, number, out);
        }
    }
    strbufAppend(out, "\n");
}

static void addMistakes(const Analysis *analysis, StrBuf *out)
{
    if (analysis->numListed > 0) {
        strbufAppend(out, analysis->hasChances
                              ? "\nMistakes, the worst first:\n"
                              : "\nForgotten pairs:\n");
    }
    for (int i = 0; i < analysis->numListed; i++) {
        strbufAppend(out, "  ");
        sayMistake(analysis, &analysis->mistakes[i], out);
        strbufAppend(out, "\n");
    }
}

static void addReview(const Analysis *analysis, StrBuf *out)
{
    bool piped = !systemIsTerminal(stdout);
    verdictWrite(analysis, out);
    strbufAppend(out, "\n\n");
    if (piped) {
        commentOnScores(analysis, out);
        strbufAppend(out, "\n");
    } else if (analysis->hasChances) {
        strbufAppend(out, "A point is one percent of the chance of winning, "
                          "for the player who moved.\n\n");
    }
    for (int number = 1; number <= analysis->numTurns; number++) {
        addTurn(analysis, number, piped, out);
    }
    addMistakes(analysis, out);
    if (!piped) { // the verdict comes again, since the start has scrolled away
        strbufAppend(out, "\n");
        verdictWrite(analysis, out);
    } else if (analysis->deal.numPlayers <= NUM_OF_PLAYERS) {
        strbufAppend(out, "\n");
        commentOnGame(analysis, out);
    }
}

static void print(const Session *session,
                  void (*write)(const Analysis *analysis, StrBuf *out))
{
    Analysis analysis;
    StrBuf text = {0};
    reviewMake(&analysis, &session->options, &session->log);
    write(&analysis, &text);
    if (systemIsTerminal(stdout)) {
        consolePrint(text.data); // which wraps long lines
    } else {
        fputs(text.data, stdout);
    }
    strbufFree(&text);
    analysisFree(&analysis);
}

void reviewPrint(const Session *session)
{
    print(session, addReview);
}

void reviewPrintVerdict(const Session *session)
{
    print(session, verdictWrite);
}
