#include "neuchre/text/spoken.h"

#include "neuchre/hands.h"
#include "neuchre/options.h"
#include "neuchre/story.h"

void spokenSay(const char *text)
{
    StrBuf spelt = {0};
    storySpell(text, true, &spelt);
    for (size_t i = 0; i < spelt.length; i++) {
        if (spelt.data[i] == '%') {
            fputs(" percent", stdout);
        } else {
            putchar(spelt.data[i]);
        }
    }
    strbufFree(&spelt);
}

// Says "Start a, b and c.", with another word for "and" if need be.
static void sayCards(const char *start, Bits set, const char *lastJoin,
                     const Round *round)
{
    Move cards[MAX_HELD];
    int count = listHand(set, trumpOf(round), cards);
    Bits bower = isCalling(round) ? 0 : leftBower(trumpOf(round));
    for (int i = 0; i < count; i++) {
        char name[MOVE_NAME_SIZE];
        fputs(i == 0 ? start : (i == count - 1 ? lastJoin : ", "), stdout);
        fputs(bitsHave(bower, cards[i]) ? "left bower " : "", stdout);
        spokenSay(moveName(cards[i], name));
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

static void sayTable(const Round *round, int you)
{
    if (isCalling(round)) {
        printf("Trump is not called yet. %s ",
               storyPerson(round->dealer, you)->name);
        sayCards(round->phase == ORDERING ? "turned up " : "turned down ",
                 bit(round->turnedUp), "", round);
        return;
    }
    printf("Trump is %s", getSuit(round->trump));
    if (round->maker != NOBODY) {
        printf(", called by %s", storyPerson(round->maker, you)->inSentence);
    }
    puts(".");
    if (cardLed(round) == NO_MOVE) {
        puts("No card has been led.");
    } else {
        printf("%s ", storyPerson(round->leader, you)->name);
        sayCards("led ", bit(cardLed(round)), "", round);
    }
}

static void sayScore(const State *state, int you)
{
    char sentence[SENTENCE_SIZE];
    storyScore(state, you, sentence);
    puts(sentence);
    storyTricks(&state->round, you, sentence);
    puts(sentence);
}

void spokenRecap(const Session *session)
{
    int you = onlyPerson(&session->options, NUM_SEATS);
    sayScore(&session->game->state, you);
    sayTable(&session->game->state.round, you);
}

static void sayEvents(const Game *game, int you)
{
    for (int i = 0; i < game->numEvents; i++) {
        char sentence[SENTENCE_SIZE];
        storyOf(&game->events[i], &game->rules, you, sentence);
        spokenSay(sentence);
        putchar('\n');
    }
}

// Tells again all that has happened since a person last moved, from the start
// of that trick. It plays the moves over, so a resumed game can do it too.
static void sayLast(const Session *session, int you)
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
        sayEvents(&game, you); // the deal
    }
    for (size_t i = 0; i < log->numMoves; i++) {
        gamePlay(&game, log->moves[i]);
        if (i >= from) {
            sayEvents(&game, you);
        }
    }
}

void spokenAnswer(Reply command, const Session *session)
{
    if (session == NULL) {
        puts("The game has not begun.");
        return;
    }
    int you = onlyPerson(&session->options, NUM_SEATS);
    if (command == REPLY_BOARD) {
        Observation seen = observe(session->game);
        sayHand(&seen);
        sayTable(&seen.round, you);
    } else if (command == REPLY_SCORE) {
        sayScore(&session->game->state, you);
    } else {
        sayLast(session, you);
    }
}
