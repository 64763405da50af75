#include "memory/review/review.h"

#include "common/base/number.h"
#include "memory/review/commentary.h"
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

void reviewPrint(const Session *session)
{
    const Options *options = &session->options;
    const char *name = nameInSentence(options, 0);
    bool solo = session->game->numPlayers == 1;
    Analysis analysis;
    analysisMake(&analysis, dealOf(options), &session->log);

    StrBuf out = {0};
    char titles[NUM_OF_PLAYERS][TITLE_SIZE];
    strbufPrintf(&out, "Review: %s", seatTitle(options, 0, titles[0]));
    if (solo) {
        strbufAppend(&out, ", alone.\n\n");
    } else {
        strbufPrintf(&out,
                     " won %d cards, and %s won %d.\n"
                     "The chance for %s starts at %.1f percent.\n"
                     "Costs and luck are in points of chance, for the player "
                     "who moved.\n\n",
                     session->game->players[0].cardsWon,
                     seatTitle(options, 1, titles[1]),
                     session->game->players[1].cardsWon, name,
                     pointsOf(analysis.turns[0].chance));
    }
    for (int number = 1; number <= analysis.numTurns; number++) {
        strbufPrintf(&out, "%-2d ", number);
        commentOnTurn(options, &analysis.turns[number], "", &out);
        if (!solo) {
            strbufPrintf(&out, " Chance for %s: %.1f%%", name,
                         pointsOf(analysis.turns[number].chance));
        }
        strbufAppend(&out, "\n");
    }
    strbufAppend(&out, "\n");
    commentOnGame(options, &analysis, &out);
    commentOnMistakes(options, &analysis, &out);
    fputs(out.data, stdout);
    strbufFree(&out);
    analysisFree(&analysis);
}
