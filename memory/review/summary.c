#include "memory/review/review.h"

#include "common/base/number.h"
#include "memory/seats.h"

enum { LISTED_TURNS = 8 };

static void summarizeSeat(const Session *session, int seat, StrBuf *out)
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
    strbufPrintf(out, ".\n  Left a shown pair lying on %ld turn%s", missed,
                 plural(missed));
    for (long i = 0; i < missed && i < LISTED_TURNS; i++) {
        strbufPrintf(out, "%s %ld", i == 0 ? ":" : ",", missedOn[i]);
    }
    strbufAppend(out, missed > LISTED_TURNS ? ", ...\n" : ".\n");
}

void summaryPrint(const Session *session)
{
    StrBuf out = {0};
    for (int seat = 0; seat < session->game->numPlayers; seat++) {
        summarizeSeat(session, seat, &out);
    }
    printf("Review\n%s", out.data);
    strbufFree(&out);
}
