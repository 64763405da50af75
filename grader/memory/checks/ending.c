#include "ending.h"

#include "words.h"

#define WIN_WORDS                                                              \
    "win wins winner victory victor victorious champion congratulations "      \
    "congrats"
#define TIE_WORDS "tie tied ties draw drawn drew"
// These say so too, but a game that is won might use them for something else.
#define LOOSE_TIE_WORDS "even equal level heat stalemate"
// With one of these, a sentence may mean the opposite of what it seems to.
#define DOUBT_WORDS                                                            \
    "no not t never nobody neither nearly almost next lose loses lost loser "  \
    "losing sorry second last runner against over beat beats beaten defeated " \
    "try better luck only fewer less again could would"

enum { MAX_SENTENCES = 400, NOBODY = 0, BOTH = 3 };

typedef struct {
    unsigned long shape; // a hash of its words, the same whatever the scores
    int players;         // 1 or 2 if it names that one, or NOBODY or BOTH
    int numWords;
    bool saysWin, saysWon, saysTie, hintsTie, hasDoubt, hasScore;
} Sentence;

typedef struct {
    Sentence sentences[MAX_SENTENCES];
    int count;
} Ending;

static bool endsSentence(const Word *word)
{
    return word->kind == SENTENCE_END || word->kind == TEXT_END;
}

static Sentence readSentence(const char **text)
{
    enum { PRIME = 131 };
    Sentence s = {.players = NOBODY};
    for (Word word; word = suiteNextWord(text), !endsSentence(&word);) {
        bool isScore = word.kind == NUMBER && word.number > PLAYERS;
        for (const char *c = isScore ? "#" : word.text; *c != '\0'; c++) {
            s.shape = s.shape * PRIME + (unsigned char)*c;
        }
        if (word.kind == PLAYER) {
            s.shape = s.shape * PRIME + (unsigned)word.number;
            s.players |= word.number;
        }
        s.numWords++;
        s.hasScore |= isScore;
        s.saysWin |= suiteIsOneOf(&word, WIN_WORDS);
        s.saysWon |= suiteIsOneOf(&word, "won");
        s.saysTie |= suiteIsOneOf(&word, TIE_WORDS);
        s.hintsTie |= suiteIsOneOf(&word, LOOSE_TIE_WORDS);
        s.hasDoubt |= suiteIsOneOf(&word, DOUBT_WORDS);
    }
    return s;
}

// Of a very long ending, it keeps the last sentences.
static void readEnding(Ending *ending, const char *text)
{
    Sentence last = {.players = NOBODY};
    int count = 0;
    while (*text != '\0') {
        Sentence s = readSentence(&text);
        if (s.numWords == 1 && s.players != NOBODY && last.players == NOBODY) {
            s.saysWin = last.saysWin; // "And the winner is... Player 2!"
            s.hasDoubt = last.hasDoubt;
        }
        if (s.numWords > 0) {
            ending->sentences[count++ % MAX_SENTENCES] = last = s;
        }
    }
    ending->count = count < MAX_SENTENCES ? count : MAX_SENTENCES;
}

static bool says(const Ending *ending, const Sentence *sentence)
{
    for (int i = 0; i < ending->count; i++) {
        if (ending->sentences[i].shape == sentence->shape) {
            return true;
        }
    }
    return false;
}

// A table of places would have the same sentences, in another order.
static bool isReordering(const Ending *a, const Ending *b)
{
    bool differs = false;
    for (int i = 0; i < a->count && a->count == b->count; i++) {
        differs |= a->sentences[i].shape != b->sentences[i].shape;
    }
    return differs;
}

Reading suiteReadResult(const char *const texts[GAMES], Game game)
{
    static Ending endings[GAMES];
    for (int g = 0; g < GAMES; g++) {
        readEnding(&endings[g], texts[g]);
    }
    const Ending *own = &endings[game];
    const Ending *other =
        &endings[game == FIRST_WINS ? SECOND_WINS : FIRST_WINS];
    bool saysAnything = game != TIED && isReordering(own, other);
    bool claimed[GAMES] = {false};
    for (const Sentence *s = own->sentences; s < own->sentences + own->count;
         s++) {
        if (says(other, s) &&
            (game != TIED || says(&endings[SECOND_WINS], s))) {
            continue;
        }
        saysAnything = true;
        // "Player 2 has won 14 cards" may be said of the loser.
        bool isWin = s->saysWin || (s->saysWon && !s->hasScore);
        bool namesOne = s->players != NOBODY && s->players != BOTH;
        bool isRight = s->players == (int)game + 1;
        if (namesOne && !s->hasDoubt && (isWin || (s->saysWon && isRight))) {
            claimed[s->players - 1] = true;
        }
        claimed[TIED] |= game == TIED ? s->saysTie || s->hintsTie
                                      : s->saysTie && !s->hasDoubt;
    }
    int numClaims = claimed[FIRST_WINS] + claimed[SECOND_WINS] + claimed[TIED];
    if (numClaims == 1) {
        return claimed[game] ? RIGHT : WRONG;
    }
    return saysAnything ? UNSURE : ABSENT;
}

// A score goes with the name before it in its sentence, or with one that stands
// alone above it. If a name comes after it, that may be its owner instead.
static Reading readNumbers(const char *text, const int scores[PLAYERS])
{
    bool shown[PLAYERS] = {false};
    bool mayBeOwn[PLAYERS] = {false}; // taking the name before it
    bool hasOwnAfter[PLAYERS] = {false};
    bool waiting[PLAYERS] = {false};
    int owner = NOBODY;
    int numWords = 0;
    while (*text != '\0') {
        Word word = suiteNextWord(&text);
        for (int p = 0; p < PLAYERS; p++) {
            if (word.kind == NUMBER && word.number == scores[p]) {
                shown[p] = waiting[p] = true;
                mayBeOwn[p] |= owner != PLAYERS - p;
            } else if (word.kind == PLAYER || endsSentence(&word)) {
                hasOwnAfter[p] |= waiting[p] && word.number == p + 1;
                waiting[p] = false;
            }
        }
        if (endsSentence(&word)) {
            owner = numWords > 1 ? NOBODY : owner;
            numWords = 0;
        } else {
            owner = word.kind == PLAYER ? word.number : owner;
            numWords++;
        }
    }
    if (!shown[0] || !shown[1]) {
        return ABSENT;
    }
    return mayBeOwn[0] || mayBeOwn[1] || (hasOwnAfter[0] && hasOwnAfter[1])
               ? RIGHT
               : WRONG;
}

Reading suiteReadScores(const char *ending, const int cards[PLAYERS])
{
    const int pairs[PLAYERS] = {cards[0] / 2, cards[1] / 2};
    Reading inCards = readNumbers(ending, cards);
    return inCards != ABSENT ? inCards : readNumbers(ending, pairs);
}
