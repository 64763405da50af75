#include "neuchre/text/text.h"

#include "neuchre/hands.h"
#include "neuchre/story.h"

void spokenRules(const Rules *rules)
{
    if (rules->euchre) {
        printf("The rules are Euchre's: there are bowers, and the first to %d "
               "points wins.\n",
               POINTS_TO_WIN);
        return;
    }
    printf("The rules are the course's: there are no bowers, %sand %s.\n",
           rules->trumpIsCalled ? "" : "trump is drawn at random, ",
           rules->winnerLeads ? "whoever takes a trick leads next"
                              : "the same player leads every trick");
}

// Says "Start a, b and c.", with another word for "and" if need be.
static void sayCards(const char *start, Bits set, const char *lastJoin,
                     const Round *round)
{
    Move cards[MAX_HELD];
    int count = listBySuit(set, round, cards);
    Bits bower = isCalling(round) ? 0 : leftBower(trumpOf(round));
    for (int i = 0; i < count; i++) {
        char name[MOVE_NAME_SIZE];
        printf("%s%s%s", i == 0 ? start : (i == count - 1 ? lastJoin : ", "),
               bitsHave(bower, cards[i]) ? "left bower " : "",
               moveSpell(cards[i], ALOUD, name));
    }
    puts(".");
}

static void sayHand(const Observation *seen)
{
    sayCards("Your hand: ", seen->hand, " and ", &seen->round);
}

void spokenChoices(const Game *game)
{
    Observation seen = observe(game);
    if (isCalling(&seen.round) || seen.legal == seen.hand) {
        sayHand(&seen);
    } else {
        sayCards("To follow suit: ", seen.legal, " or ", &seen.round);
    }
}

static void sayTable(const Round *round, const Players *players)
{
    if (isCalling(round)) {
        printf("Trump is not called yet. %s ", players->of[round->dealer].name);
        sayCards(round->phase == ORDERING ? "turned up " : "turned down ",
                 bit(round->turnedUp), "", round);
        return;
    }
    printf("Trump is %s", getSuit(round->trump));
    if (round->maker != NOBODY) {
        printf(", called by %s", players->of[round->maker].inSentence);
    }
    puts(".");
    if (cardLed(round) == NO_MOVE) {
        puts("No card has been led.");
    } else {
        printf("%s ", players->of[round->leader].name);
        sayCards("led ", bit(cardLed(round)), "", round);
    }
}

static void sayScore(const State *state, const Players *players)
{
    char sentence[SENTENCE_SIZE];
    storyScore(state, players, sentence);
    puts(sentence);
    storyTricks(&state->round, players, sentence);
    puts(sentence);
}

void spokenRecap(const Session *session)
{
    const Players players = storyPlayers(&session->options, ALOUD);
    sayScore(&session->game->state, &players);
    sayTable(&session->game->state.round, &players);
}

static void sayEvents(const Game *game, const Players *players)
{
    for (int i = 0; i < game->numEvents; i++) {
        char sentence[SENTENCE_SIZE];
        storyOf(&game->events[i], &game->rules, players, sentence);
        puts(sentence);
    }
}

// Tells again all that has happened since a person last moved, from the start
// of that trick. It plays the moves over, so a resumed game can do it too.
static void sayLast(const Session *session, const Players *players)
{
    const MoveLog *log = &session->log;
    size_t from = 0;
    Game game;
    gameStart(&game, session->game->rules);
    for (size_t i = 0; i < log->numMoves; i++) {
        if (isHuman(&session->options, game.state.round.toMove)) {
            from = cardLed(&game.state.round) == NO_MOVE ? i : i - 1;
        }
        gamePlay(&game, log->moves[i]);
    }
    gameStart(&game, session->game->rules);
    if (from == 0) {
        sayEvents(&game, players); // the deal
    }
    for (size_t i = 0; i < log->numMoves; i++) {
        gamePlay(&game, log->moves[i]);
        if (i >= from) {
            sayEvents(&game, players);
        }
    }
}

void spokenAnswer(Reply command, const Session *session)
{
    if (session == NULL) {
        puts("The game has not begun.");
        return;
    }
    const Players players = storyPlayers(&session->options, ALOUD);
    if (command == REPLY_BOARD) {
        Observation seen = observe(session->game);
        sayHand(&seen);
        sayTable(&seen.round, &players);
    } else if (command == REPLY_SCORE) {
        sayScore(&session->game->state, &players);
    } else {
        sayLast(session, &players);
    }
}
