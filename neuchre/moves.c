#include "neuchre/moves.h"

#include <ctype.h>
#include <string.h>

#include "common/input/words.h"

const char *moveSpell(Move move, Spelling spelling, char name[MOVE_NAME_SIZE])
{
    if (move >= FIRST_CALL) {
        return move == MOVE_PASS ? "pass" : getSuit(suitOf(move));
    }
    snprintf(name, MOVE_NAME_SIZE, "%s%s%s", getName(cardOf(move).name),
             spelling == AS_COURSE ? "_" : " of ", getSuit(suitOf(move)));
    for (char *letter = name; spelling == ALOUD && *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return name;
}

const char *moveName(Move move, char name[MOVE_NAME_SIZE])
{
    return moveSpell(move, AS_COURSE, name);
}

// Each returns an index from 0, or -1.

static int readSuit(const Word *word)
{
    static const struct {
        const char *words[3];
        Rune solid, hollow;
    } suits[] = {{{"h", "heart", "hearts"}, 0x2665, 0x2661},
                 {{"c", "club", "clubs"}, 0x2663, 0x2667},
                 {{"s", "spade", "spades"}, 0x2660, 0x2664},
                 {{"d", "diamond", "diamonds"}, 0x2666, 0x2662}};
    for (int i = 0; i < NUM_OF_SUITS; i++) {
        if (wordIs(word, suits[i].words[0]) ||
            wordIs(word, suits[i].words[1]) ||
            wordIs(word, suits[i].words[2]) || word->symbol == suits[i].solid ||
            word->symbol == suits[i].hollow) {
            return i;
        }
    }
    return -1;
}

static int readRank(const Word *word)
{
    static const char *const ranks[][2] = {{"n", "nine"}, {"t", "ten"},
                                           {"j", "jack"}, {"q", "queen"},
                                           {"k", "king"}, {"a", "ace"}};
    if (word->number == NINE || word->number == TEN) {
        return (int)word->number - NINE;
    }
    for (int i = 0; i < CARDS_IN_SUIT; i++) {
        if (wordIs(word, ranks[i][0]) || wordIs(word, ranks[i][1])) {
            return i;
        }
    }
    return -1;
}

Move moveParse(const char *text)
{
    Words words = {text, text};
    Word first = wordsNext(&words);
    Word second = wordsNext(&words);
    if (second.kind == WORD_END) {
        if (wordIs(&first, "pass")) {
            return MOVE_PASS;
        }
        if (readSuit(&first) >= 0) {
            return FIRST_CALL + readSuit(&first);
        }
        if (strlen(first.letters) == 2) { // "as" is two words run together
            second.letters[0] = first.letters[1];
            first.letters[1] = '\0';
        }
    } else if (wordIs(&second, "of")) {
        second = wordsNext(&words);
    }
    int rank = readRank(&first);
    int suit = readSuit(&second);
    bool whole = rank >= 0 && suit >= 0 && wordsNext(&words).kind == WORD_END;
    return whole ? suit * CARDS_IN_SUIT + rank : NO_MOVE;
}
