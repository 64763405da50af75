#include "neuchre/text/text.h"

#include "common/input/words.h"
#include "neuchre/hands.h"
#include "neuchre/story.h"

// A move by its name, or a yes or a no.
static Move readNamed(const char *line, const Observation *seen)
{
    Word word = wordAlone(line);
    if (wordIs(&word, "n") || wordIs(&word, "no") || wordIs(&word, "p")) {
        return MOVE_PASS;
    }
    if (seen->round.phase == ORDERING &&
        (wordIs(&word, "y") || wordIs(&word, "yes"))) {
        return bitsFirst(seen->legal & ALL_CALLS); // the turned-up suit
    }
    return moveParse(line);
}

// A bower by that name: "left bower", "the right bower", or as it is spoken,
// "left bower jack of hearts".
static Move readBower(const char *line, const Round *round,
                      char why[SENTENCE_SIZE])
{
    Words words = {line, line};
    Word side = wordsNext(&words);
    if (wordIs(&side, "the")) {
        side = wordsNext(&words);
    }
    Word bower = wordsNext(&words);
    bool left = wordIs(&side, "left");
    if (!(left || wordIs(&side, "right")) || !wordIs(&bower, "bower")) {
        return NO_MOVE;
    }
    if (!round->euchre) {
        snprintf(why, SENTENCE_SIZE, "The course's rules have no bowers.");
        return NO_MOVE;
    }
    Trump trump = trumpOf(round);
    Move card = bitsFirst(left ? leftBower(trump) : rightBower(trump));
    bool agrees = moveParse(words.at) == card;
    return agrees || wordsNext(&words).kind == WORD_END ? card : NO_MOVE;
}

// A card by its number, alone or with its name, as in "0: Jack_Diamonds *".
static Move readNumbered(const char *line, const Observation *seen,
                         Spelling spelling, char why[SENTENCE_SIZE])
{
    Words words = {line, line};
    Word number = wordsNext(&words);
    Move named = moveParse(words.at);
    bool alone = wordsNext(&words).kind == WORD_END;
    if (number.kind != WORD_NUMBER || isCalling(&seen->round) ||
        !(alone || (named != NO_MOVE && named < FIRST_CALL))) {
        return NO_MOVE;
    }
    Move cards[MAX_HELD];
    int count = listHand(seen->hand, trumpOf(&seen->round), cards);
    if (number.number < 0 || number.number >= count) {
        snprintf(why, SENTENCE_SIZE, "Your cards are numbered 0 to %d.",
                 count - 1);
        return NO_MOVE;
    }
    Move card = cards[number.number];
    if (!alone && named != card) {
        char names[2][MOVE_NAME_SIZE];
        snprintf(why, SENTENCE_SIZE, "Card %ld is %s, not %s.", number.number,
                 moveSpell(card, spelling, names[0]),
                 moveSpell(named, spelling, names[1]));
        return NO_MOVE;
    }
    return card;
}

Move answerRead(const char *line, const Observation *seen, bool takesNumbers,
                Spelling spelling, char why[SENTENCE_SIZE])
{
    why[0] = '\0';
    Move move = readBower(line, &seen->round, why);
    if (move == NO_MOVE) {
        move = readNamed(line, seen);
    }
    if (move == NO_MOVE && takesNumbers) {
        move = readNumbered(line, seen, spelling, why);
    }
    // In a numbered list, such as "1. y", the number is no card's.
    const char *item = wordsSkipLabel(line);
    if (move == NO_MOVE && item != line && wordsClassify(item) == REPLY_TEXT) {
        return answerRead(item, seen, takesNumbers, spelling, why);
    }
    if (move != NO_MOVE && !bitsHave(seen->legal, move)) {
        storyRefusal(seen, move, spelling, why);
        return NO_MOVE;
    }
    return move;
}
