#include "memory/match.h"

#include "memory/options.h"

void matchStart(Match *match, const Setup *setup, Level first, Level second)
{
    const Level levels[] = {first, second, MASTER};
    match->solo = setup->numPlayers == 1;
    match->turn = 0;
    match->reviews[0] = match->reviews[1] = (Review){0};
    for (int seat = 0; seat <= ADVISER; seat++) {
        opponentStart(&match->seats[seat], levels[seat], setup->ranks,
                      rngStream(setup->seed, (uint64_t)seat));
    }
    // A simulation has no hints and no review.
    bool advised = match->session->mode != MODE_SIMULATE;
    match->watchers = advised ? ADVISER + 1 : setup->numPlayers;
}

static void seeCard(Match *match, const Game *game)
{
    int place = placeOf(game->picks[game->numTurned - 1]);
    int value = valueOf(&game->turned[game->numTurned - 1]);
    for (int seat = 0; seat < match->watchers; seat++) {
        opponentSee(&match->seats[seat], place, value);
    }
    if (game->numTurned == 1) { // a mate of this card counts too
        match->pairWasShown = match->seats[ADVISER].knowledge.paired != 0;
    }
}

static void endTurn(Match *match, const Game *game)
{
    for (int seat = 0; seat < match->watchers; seat++) {
        opponentEndTurn(&match->seats[seat], game->matched);
    }
    Review *review = &match->reviews[game->current];
    review->turns++;
    if (match->pairWasShown && !game->matched) {
        if (review->leftLying < LISTED_TURNS) {
            review->leftOn[review->leftLying] = match->turn;
        }
        review->leftLying++;
    }
}

void matchTell(Match *match, const Game *game, Event event)
{
    if (event == TURN_BEGAN) {
        match->turn++;
    } else if (event == CARD_TURNED) {
        seeCard(match, game);
    } else if (event == TURN_ENDED) {
        endTurn(match, game);
    }
}

bool matchHumanToMove(const Match *match, const Game *game)
{
    return match->seats[game->current].level == HUMAN;
}

static Advice advise(Match *match, const Game *game, const Opponent *chooser)
{
    int seat = game->current;
    int lead = game->players[seat].cardsWon - game->players[1 - seat].cardsWon;
    return opponentChoose(chooser, match->solo ? NULL : &match->solver,
                          lead / 2);
}

Pick matchComputerPick(Match *match, const Game *game)
{
    return pickOf(advise(match, game, &match->seats[game->current]).place);
}

int matchHint(Match *match, const Game *game, char sentence[HINT_SIZE])
{
    static const char *const reasons[] = {
        [START_PAIR] = "which you have seen: you have seen its mate too",
        [START_NEW] = "or any new card: no pair has been shown",
        [FINISH_PAIR] = "which you have seen: it matches your first card",
        [FINISH_NEW] = "or any new card: the chance of a match is worth taking",
        [FINISH_SAFE] = "which you have seen: a new card would more likely "
                        "help your opponent",
        [FINISH_SACRIFICE] = "a miss on purpose: making your opponent move "
                             "next is worth a pair"};
    Advice advice = advise(match, game, &match->seats[ADVISER]);
    Pick pick = pickOf(advice.place);
    textFormat(sentence, HINT_SIZE, "Hint: turn %c %c, %s.", pick.row, pick.col,
               reasons[advice.reason]);
    long *hints =
        &match->session->settings.of[OPT_HINTS1 + game->current].number;
    *hints += *hints < COUNT_MAX;
    match->session->unsaved = true;
    return advice.place;
}

void matchTitle(const Match *match, const Game *game, int seat,
                char title[TITLE_SIZE])
{
    Level level = match->seats[seat].level;
    const char *name = game->players[seat].name;
    if (level == HUMAN) {
        textFormat(title, TITLE_SIZE, "%s", name);
    } else {
        textFormat(title, TITLE_SIZE, "%s (%s)", name, LEVEL_NAMES[level]);
    }
}

void matchReview(const Match *match, const Game *game, Text *text)
{
    for (int seat = 0; seat < game->setup.numPlayers; seat++) {
        const Review *review = &match->reviews[seat];
        long pairs = game->players[seat].cardsWon / 2;
        long hints = sessionGet(match->session, OPT_HINTS1 + seat);
        char title[TITLE_SIZE];
        matchTitle(match, game, seat, title);
        textAdd(text, "%s: %ld turn%s, %ld pair%s", title, review->turns,
                plural(review->turns), pairs, plural(pairs));
        if (match->seats[seat].level == HUMAN) {
            textAdd(text, ", %ld hint%s", hints, plural(hints));
        }
        textAdd(text, ".\n  Left a shown pair lying on %ld turn%s",
                review->leftLying, plural(review->leftLying));
        for (long i = 0; i < review->leftLying && i < LISTED_TURNS; i++) {
            textAdd(text, "%s %ld", i == 0 ? ":" : ",", review->leftOn[i]);
        }
        textAppend(text, review->leftLying > LISTED_TURNS ? ", ...\n" : ".\n");
    }
}

void matchCompare(const Match *match, const Game *game, Text *text)
{
    textAdd(
        text,
        "%s cleared the board in %ld turns; recall needs %ld on this deal.\n",
        game->players[0].name, match->turn, match->par);
}
