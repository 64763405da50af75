#include "memory/review/review.h"

#include "common/base/number.h"
#include "memory/seats.h"

enum { LISTED_TURNS = 8 };

static void summarizeSeat(const Session *session, int seat, StrBuf *out)
{
    long turns = 0;
    long missed = 0; // turns that missed although a pair had been shown
    long missedOn[LISTED_TURNS];
    Game game;
    gameStart(&game, dealOf(&session->options));
    for (size_t i = 0; i < session->progress.numMoves; i += PICKS_PER_TURN) {
        bool theirs = game.current == seat;
        gamePlay(&game, session->progress.moves[i]);
        bool pairWasShown = game.shown.paired != 0; // this card's mate counts
        gamePlay(&game, session->progress.moves[i + 1]);
        turns += theirs;
        if (theirs && pairWasShown && !game.lastTurn.matched &&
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
        long hints = session->progress.hints[seat];
        strbufPrintf(out, ", %ld hint%s", hints, plural(hints));
    }
    strbufPrintf(out, ".\n  Left a shown pair lying on %ld turn%s", missed,
                 plural(missed));
    for (long i = 0; i < missed && i < LISTED_TURNS; i++) {
        strbufPrintf(out, "%s %ld", i == 0 ? ":" : ",", missedOn[i]);
    }
    strbufAppend(out, missed > LISTED_TURNS ? ", ...\n" : ".\n");
}

void reviewSummary(const Session *session, StrBuf *out)
{
    for (int seat = 0; seat < session->game->numPlayers; seat++) {
        summarizeSeat(session, seat, out);
    }
}

int parOf(Deal deal)
{
    Game game;
    gameStart(&game, deal);
    while (game.current != NOBODY) {
        Rng stream = rngStream(deal.seed, 0); // as with --p1 recall
        gamePlay(&game, opponentChoose(&RECALL, &game.shown, 0, stream).place);
    }
    gameClear(&game);
    return gameTurnsPlayed(&game);
}

void reviewPar(const Session *session, StrBuf *out)
{
    strbufPrintf(
        out,
        "%s cleared the board in %d turns; recall needs %d on this deal.\n",
        seatName(&session->options, 0), gameTurnsPlayed(session->game),
        parOf(dealOf(&session->options)));
}

Record soloRecord(int ranks, long turns)
{
    Record record = {.value = turns};
    snprintf(record.key, sizeof record.key, "solo.%d", ranks);
    return record;
}
