#include "neuchre/story.h"

static void tellMove(const Round *round, Move move,
                     char sentence[SENTENCE_SIZE])
{
    char name[MOVE_NAME_SIZE];
    const char *verb = "played the card: ";
    const char *object = moveName(move, name);
    const char *end = round->phase == PLAYING ? "" : ".";
    if (move == MOVE_PASS) {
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
    snprintf(sentence, SENTENCE_SIZE, "Player %d %s%s%s", round->toMove + 1,
             verb, object, end);
}

void storyOf(const Event *event, const Rules *rules,
             char sentence[SENTENCE_SIZE])
{
    const Round *round = &event->state.round;
    int winner = round->tricks[1] > round->tricks[0];
    bool turned = round->turnedUp != NO_MOVE;
    char name[MOVE_NAME_SIZE];
    switch (event->kind) {
    case ROUND_DEALT:
        snprintf(sentence, SENTENCE_SIZE,
                 "Round %d of %d. Player %d deals%s%s.", round->number,
                 rules->rounds, round->dealer + 1,
                 turned ? ", and turns up " : "",
                 turned ? moveName(round->turnedUp, name) : "");
        break;
    case MOVE_MADE:
        tellMove(round, event->move, sentence);
        break;
    case TRUMP_SETTLED:
        snprintf(sentence, SENTENCE_SIZE, "Trump is %s", getSuit(round->trump));
        break;
    case TRICK_ENDED:
        snprintf(sentence, SENTENCE_SIZE, "Player %d took the trick.",
                 round->lastWinner + 1);
        break;
    case ROUND_ENDED:
        snprintf(sentence, SENTENCE_SIZE,
                 "Player %d won this round with %d tricks!", winner + 1,
                 round->tricks[winner]);
        break;
    }
}

void storyScore(GameScore score, char sentence[SENTENCE_SIZE])
{
    snprintf(sentence, SENTENCE_SIZE,
             "Rounds won: Player 1 has %d, Player 2 has %d.",
             score.player1_score, score.player2_score);
}

const char *storyResult(GameScore score)
{
    if (score.player1_score == score.player2_score) {
        return "It's a tie!";
    }
    return score.player1_score > score.player2_score ? "Player 1 won the game!"
                                                     : "Player 2 won the game!";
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
    snprintf(sentence, SENTENCE_SIZE, "Player %d, %s%s%s", round->toMove + 1,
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
    snprintf(sentence, SENTENCE_SIZE, "%s%s", subject, reason);
}
