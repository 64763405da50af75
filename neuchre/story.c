#include "neuchre/story.h"

bool isHuman(const Session *session, int seat)
{
    return sessionGet(session, OPT_P1 + seat) == PLAYER_HUMAN;
}

// The streams below this one are the rounds' deals.
enum { FIRST_MOVE_STREAM = 1000 };

Rng rngForMove(const Session *session)
{
    return rngStream((uint64_t)sessionGet(session, OPT_SEED),
                     FIRST_MOVE_STREAM + session->moves);
}

static void tellMove(const Game *game, char sentence[SENTENCE_SIZE])
{
    const Round *round = &game->round;
    char name[MOVE_NAME_SIZE];
    const char *verb = "played the card: ";
    const char *object = moveName(game->lastMove, name);
    const char *end = round->phase == PLAYING ? "" : ".";
    if (game->lastMove == MOVE_PASS) {
        bool last = round->phase == ORDERING && round->toMove == round->dealer;
        verb = last ? "passed, and turned down " : "passed";
        object = last ? moveName(round->turnedUp, name) : "";
    } else if (round->phase == ORDERING) {
        verb = round->toMove == round->dealer ? "took up " : "ordered up ";
        object = moveName(round->turnedUp, name);
    } else if (round->phase == NAMING) {
        verb = "named ";
    } else if (round->phase == DISCARDING) {
        verb = "picked it up, and discarded ";
        object = "a card";
    }
    textFormat(sentence, SENTENCE_SIZE, "Player %d %s%s%s", round->toMove + 1,
               verb, object, end);
}

void storyOf(const Game *game, Event event, char sentence[SENTENCE_SIZE])
{
    const Round *round = &game->round;
    int lead = game->score.player1_score - game->score.player2_score;
    int winner = round->tricks[1] > round->tricks[0];
    bool turned = round->turnedUp != NO_MOVE;
    char name[MOVE_NAME_SIZE];
    switch (event) {
    case ROUND_DEALT:
        textFormat(sentence, SENTENCE_SIZE,
                   "Round %d of %d. Player %d deals%s%s.", game->roundNumber,
                   game->rules.rounds, round->dealer + 1,
                   turned ? ", and turns up " : "",
                   turned ? moveName(round->turnedUp, name) : "");
        break;
    case MOVE_MADE:
        tellMove(game, sentence);
        break;
    case TRUMP_SETTLED:
        textFormat(sentence, SENTENCE_SIZE, "Trump is %s",
                   getSuit(round->trump));
        break;
    case TRICK_ENDED:
        textFormat(sentence, SENTENCE_SIZE, "Player %d took the trick.",
                   round->lastWinner + 1);
        break;
    case ROUND_ENDED:
        textFormat(sentence, SENTENCE_SIZE,
                   "Player %d won this round with %d tricks!", winner + 1,
                   round->tricks[winner]);
        break;
    case GAME_ENDED:
        if (lead == 0) {
            textFormat(sentence, SENTENCE_SIZE, "It's a tie!");
        } else {
            textFormat(sentence, SENTENCE_SIZE, "Player %d won the game!",
                       lead > 0 ? 1 : 2);
        }
        break;
    case GAME_STOPPED:
        textFormat(sentence, SENTENCE_SIZE, "The game was left unfinished.");
        break;
    }
}

void storyScore(const Game *game, char sentence[SENTENCE_SIZE])
{
    textFormat(sentence, SENTENCE_SIZE,
               "Rounds won: Player 1 has %d, Player 2 has %d.",
               game->score.player1_score, game->score.player2_score);
}

void storyQuestion(const Round *round, char sentence[SENTENCE_SIZE])
{
    bool deals = round->toMove == round->dealer;
    const char *question = "lead a card";
    char name[MOVE_NAME_SIZE] = "";
    if (round->phase == ORDERING) {
        question = deals ? "will you take up " : "will you order up ";
        moveName(round->turnedUp, name);
    } else if (round->phase == NAMING) {
        question = deals ? "you must name trump" : "name trump or pass";
    } else if (round->phase == DISCARDING) {
        question = "discard a card";
    } else if (cardLed(round) != NO_MOVE) {
        question = "play a card";
    }
    textFormat(sentence, SENTENCE_SIZE, "Player %d, %s%s%s", round->toMove + 1,
               question, name, round->phase == ORDERING ? "?" : "");
}

void storyRefusal(const Observation *seen, Move move,
                  char sentence[SENTENCE_SIZE])
{
    const Round *round = &seen->round;
    bool calling = round->phase == ORDERING || round->phase == NAMING;
    char name[MOVE_NAME_SIZE];
    const char *subject = moveName(move, name);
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
        subject = getSuit(suitOf(cardLed(round)));
        reason = " were led, and you must follow suit.";
    }
    textFormat(sentence, SENTENCE_SIZE, "%s%s", subject, reason);
}
