#include "neuchre/story.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "common/app/players.h"
#include "common/base/number.h"

// Adds to a sentence.
static void add(char sentence[SENTENCE_SIZE], const char *format, ...)
    PRINTF_LIKE(2);
static void add(char sentence[SENTENCE_SIZE], const char *format, ...)
{
    size_t length = strlen(sentence);
    va_list values;
    va_start(values, format);
    vsnprintf(sentence + length, SENTENCE_SIZE - length, format, values);
    va_end(values);
}

Players storyPlayers(const Options *options, Spelling spelling)
{
    Players players = {.you = NOBODY, .spelling = spelling};
    bool saysYou = spelling != AS_COURSE; // scripts rely on "Player 2"
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        const char *name = playerName(options, seat, NUM_SEATS, saysYou);
        if (strcmp(name, UNNAMED) == 0) {
            players.of[seat] = (Person){UNNAMED, "you", "are", "have", ""};
            players.you = seat;
        } else {
            players.of[seat] = (Person){name, name, "is", "has", "s"};
        }
    }
    return players;
}

static void tellMove(const Round *round, Move move, const Players *players,
                     char sentence[SENTENCE_SIZE])
{
    const Person *mover = &players->of[round->toMove];
    char name[MOVE_NAME_SIZE];
    const char *verb = "played the card: ";
    const char *object = moveSpell(move, players->spelling, name);
    const char *end = round->phase == PLAYING ? "" : ".";
    if (move == MOVE_PASS) {
        bool last = round->phase == ORDERING && round->toMove == round->dealer;
        verb = last ? "passed, and turned down " : "passed";
        object =
            last ? moveSpell(round->turnedUp, players->spelling, name) : "";
    } else if (round->phase == ORDERING) {
        verb = round->toMove == round->dealer ? "took up " : "ordered up ";
        object = moveSpell(round->turnedUp, players->spelling, name);
    } else if (round->phase == NAMING) {
        verb = "named ";
    } else if (round->phase == DISCARDING) {
        verb = "picked it up, and discarded ";
        object = "a card";
    }
    snprintf(sentence, SENTENCE_SIZE, "%s %s%s%s", mover->name, verb, object,
             end);
    if (round->euchre && bitsHave(ALL_CALLS, move)) {
        add(sentence, "\n%s %s the maker", mover->name, mover->is);
    }
}

static void tellDeal(const Round *round, const Rules *rules,
                     const Players *players, char sentence[SENTENCE_SIZE])
{
    const Person *dealer = &players->of[round->dealer];
    char name[MOVE_NAME_SIZE];
    snprintf(sentence, SENTENCE_SIZE, "Round %d", round->number);
    if (!rules->euchre) {
        add(sentence, " of %d", rules->rounds);
    }
    add(sentence, ". %s deal%s", dealer->name, dealer->s);
    if (round->turnedUp != NO_MOVE) {
        add(sentence, ", and turn%s up %s", dealer->s,
            moveSpell(round->turnedUp, players->spelling, name));
    }
    add(sentence, ".");
}

void storyRoundsEnd(const Round *round, const Players *players, bool withTricks,
                    char sentence[SENTENCE_SIZE])
{
    int seat = roundWinner(round);
    const Person *winner = &players->of[seat];
    sentence[0] = '\0';
    if (round->euchre && seat != round->maker) {
        const Person *maker = &players->of[round->maker];
        add(sentence, "%s %s euchred!\n", maker->name, maker->is);
    } else if (round->euchre && round->tricks[seat] == NUM_CARDS_IN_HAND) {
        add(sentence, "All five tricks: a march!\n");
    }
    if (withTricks || !round->euchre) {
        add(sentence, "%s won this round with %d tricks!%s", winner->name,
            round->tricks[seat], round->euchre ? "\n" : "");
    }
    if (round->euchre) {
        add(sentence, "%s score%s %d point%s.", winner->name, winner->s,
            roundPoints(round), plural(roundPoints(round)));
    }
}

void storyOf(const Event *event, const Rules *rules, const Players *players,
             char sentence[SENTENCE_SIZE])
{
    const Round *round = &event->state.round;
    switch (event->kind) {
    case ROUND_DEALT:
        tellDeal(round, rules, players, sentence);
        break;
    case MOVE_MADE:
        tellMove(round, event->move, players, sentence);
        break;
    case TRUMP_SETTLED:
        snprintf(sentence, SENTENCE_SIZE, "Trump is %s", getSuit(round->trump));
        break;
    case TRICK_ENDED:
        snprintf(sentence, SENTENCE_SIZE, "%s took the trick.",
                 players->of[round->lastWinner].name);
        break;
    case ROUND_ENDED:
        storyRoundsEnd(round, players, true, sentence);
        break;
    }
}

static void tellCounts(const char *label, const int counts[NUM_SEATS],
                       const Players *players, char sentence[SENTENCE_SIZE])
{
    snprintf(sentence, SENTENCE_SIZE, "%s:", label);
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        const Person *person = &players->of[seat];
        add(sentence, " %s %s %d%s", person->inSentence, person->has,
            counts[seat], seat == 0 ? "," : ".");
    }
}

void storyScore(const State *state, const Players *players,
                char sentence[SENTENCE_SIZE])
{
    const int counts[] = {scoreOf(state->score, 0), scoreOf(state->score, 1)};
    tellCounts(state->round.euchre ? "Points" : "Rounds won", counts, players,
               sentence);
}

void storyTricks(const Round *round, const Players *players,
                 char sentence[SENTENCE_SIZE])
{
    tellCounts("Tricks", round->tricks, players, sentence);
}

void storyResult(GameScore score, const Players *players,
                 char sentence[SENTENCE_SIZE])
{
    int winner = score.player1_score > score.player2_score ? 0 : 1;
    if (score.player1_score == score.player2_score) {
        snprintf(sentence, SENTENCE_SIZE, "It's a tie!");
    } else {
        snprintf(sentence, SENTENCE_SIZE, "%s won the game!",
                 players->of[winner].name);
    }
}

void storyQuestion(const Round *round, const Players *players,
                   char sentence[SENTENCE_SIZE])
{
    bool deals = round->toMove == round->dealer;
    const char *question = "lead a card";
    char name[MOVE_NAME_SIZE] = "";
    if (round->phase == ORDERING) {
        question = deals ? "will you take up " : "will you order up ";
        moveSpell(round->turnedUp, players->spelling, name);
    } else if (round->phase == NAMING) {
        question = deals ? "you must name trump" : "name trump or pass";
    } else if (round->phase == DISCARDING) {
        question = "discard a card";
    } else if (cardLed(round) != NO_MOVE) {
        question = "play a card";
    }
    sentence[0] = '\0';
    if (round->toMove != players->you) {
        add(sentence, "%s, ", players->of[round->toMove].name);
    }
    add(sentence, "%s%s%s", question, name,
        round->phase == ORDERING ? "?" : "");
    if (round->toMove == players->you) {
        sentence[0] = (char)toupper(sentence[0]);
    }
}

// The left bower surprises a player in three ways: it was led, it was offered
// as a card of its printed suit, or it is the trump that must follow.
static void tellSuitLed(const Observation *seen, Move refused,
                        Spelling spelling, char sentence[SENTENCE_SIZE])
{
    Trump trump = trumpOf(&seen->round);
    Move led = cardLed(&seen->round);
    Bits bower = leftBower(trump) & (bit(led) | bit(refused) | seen->legal);
    char name[MOVE_NAME_SIZE];
    snprintf(sentence, SENTENCE_SIZE, "%s were led, and you must follow suit.",
             getSuit(cardInPlay(led, trump).suit));
    if (bower != 0) {
        add(sentence, " %s, the left bower, is trump.",
            moveSpell(bitsFirst(bower), spelling, name));
    }
}

void storyRefusal(const Observation *seen, Move move, Spelling spelling,
                  char sentence[SENTENCE_SIZE])
{
    const Round *round = &seen->round;
    bool calling = isCalling(round);
    char name[MOVE_NAME_SIZE];
    const char *subject = moveSpell(move, spelling, name);
    const char *reason = " is not in your hand.";
    if (calling != (move >= FIRST_CALL)) {
        subject = calling ? "A call" : "A card";
        reason = calling ? " is wanted now, not a card."
                         : " is wanted now, not a call.";
    } else if (round->phase == ORDERING) {
        reason = " cannot be named unless both players pass.";
    } else if (move == MOVE_PASS) {
        subject = "The dealer";
        reason = " must name a suit.";
    } else if (calling) {
        reason = " was turned down: name another suit.";
    } else if (bitsHave(seen->hand, move)) {
        tellSuitLed(seen, move, spelling, sentence);
        return;
    }
    snprintf(sentence, SENTENCE_SIZE, "%s%s", subject, reason);
}
