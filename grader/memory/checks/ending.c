#include "ending.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grader/harness/harness.h"

// An ending is judged by its last sentences, which may list every card won.
enum { JUDGED = 120, QUOTED_LINES = 3 };

// If the text starts by naming a player, returns 0 or 1 and moves past it.
static int readPlayer(char **text)
{
    static const char *const names[] = {"1", "2", "one", "two"};
    if (**text != 'p') {
        return -1;
    }
    char *rest = *text + 1;
    if (strncmp(rest, "layer", strlen("layer")) == 0) {
        rest += strlen("layer");
        rest += strspn(rest, " \t#_-");
    }
    for (int i = 0; i < COUNT(names); i++) {
        size_t length = strlen(names[i]);
        if (strncmp(rest, names[i], length) == 0 &&
            !isdigit((unsigned char)rest[length])) {
            *text = rest + length;
            return i % 2;
        }
    }
    return -1;
}

static Sentence readSentence(char *text)
{
    Sentence sentence = {.numPlayers = 0};
    size_t length = 0;
    while (*text != '\0' && length < SHAPE_SIZE - 1) {
        int player = readPlayer(&text);
        if (player >= 0) {
            sentence.shape[length++] = '@';
            if (sentence.numPlayers < MAX_ITEMS) {
                sentence.players[sentence.numPlayers++] = player;
            }
        } else if (isdigit((unsigned char)*text)) {
            int number = (int)(strtol(text, &text, 10) % 1000);
            sentence.shape[length++] = '#';
            if (sentence.numNumbers < MAX_ITEMS) {
                sentence.numbers[sentence.numNumbers++] = number;
            }
        } else if (isalpha((unsigned char)*text) || (*text & 0x80) != 0) {
            sentence.shape[length++] = *text++;
        } else {
            text++;
        }
    }
    return sentence;
}

static void quoteEnd(char quote[QUOTE_SIZE], const char *output)
{
    const char *end = output + strlen(output);
    while (end > output && isspace((unsigned char)end[-1])) {
        end--;
    }
    const char *start = end;
    for (int lines = 0; start > output && end - start < QUOTE_SIZE - 1;
         start--) {
        if (start[-1] == '\n' && *start != '\n' && ++lines == QUOTED_LINES) {
            break;
        }
    }
    snprintf(quote, QUOTE_SIZE, "%.*s", (int)(end - start), start);
    while ((quote = strchr(quote, '\n')) != NULL) {
        *quote = '|';
    }
}

void suiteReadEnding(Ending *ending, char *output)
{
    quoteEnd(ending->quote, output);
    ending->count = 0;
    for (size_t i = strlen(output); i-- > 0 && ending->count < MAX_SENTENCES;) {
        output[i] = (char)tolower((unsigned char)output[i]);
        if (i == 0 || strchr("\n.!;", output[i - 1]) != NULL) {
            Sentence sentence = readSentence(output + i);
            output[i] = '\0';
            if (sentence.shape[0] != '\0') {
                ending->sentences[ending->count++] = sentence;
            }
        }
    }
}

static int judged(const Ending *ending)
{
    return ending->count < JUDGED ? ending->count : JUDGED;
}

// Lists whose scores the sentence gives, in order. Returns how many.
static int scoresIn(const Sentence *sentence, const int scores[2], int owners[])
{
    int count = 0;
    for (int i = 0; i < sentence->numNumbers; i++) {
        int number = sentence->numbers[i];
        if (number == scores[0] || number == scores[1]) {
            owners[count++] = number == scores[1];
        }
    }
    return count;
}

static bool showsNumbers(const Ending *ending, const int scores[2])
{
    bool shown[2] = {false, false};
    for (int s = 0; s < judged(ending) && !(shown[0] && shown[1]); s++) {
        const Sentence *sentence = &ending->sentences[s];
        int owners[MAX_ITEMS];
        int count = scoresIn(sentence, scores, owners);
        for (int i = 0; i < count; i++) {
            // With a name for each score, they go together in order.
            if (count == sentence->numPlayers &&
                sentence->players[i] != owners[i]) {
                return false;
            }
            shown[owners[i]] = true;
        }
    }
    return shown[0] && shown[1];
}

bool suiteShowsScores(const Ending *won, const int cards[2])
{
    const int pairs[2] = {cards[0] / 2, cards[1] / 2};
    return showsNumbers(won, cards) || showsNumbers(won, pairs);
}

static bool says(const Ending *ending, const Sentence *sentence)
{
    for (int i = 0; i < ending->count; i++) {
        if (strcmp(ending->sentences[i].shape, sentence->shape) == 0) {
            return true;
        }
    }
    return false;
}

// Returns the first place in the shape that has one of the words, or NULL.
static const char *findAny(const char *shape, const char *const words[])
{
    for (; *shape != '\0'; shape++) {
        for (const char *const *word = words; *word != NULL; word++) {
            if (strncmp(shape, *word, strlen(*word)) == 0) {
                return shape;
            }
        }
    }
    return NULL;
}

bool suiteNamesWinner(const Ending *won, const Ending *tied, int winner)
{
    static const char *const winWords[] = {"win",   "won",     "victor",
                                           "champ", "congrat", NULL};
    static const char *const lossWords[] = {"lose",       "lost",  "beatenby",
                                            "defeatedby", "sorry", "luck",
                                            "fewer",      NULL};
    bool named = false;
    for (int s = 0; s < judged(won); s++) {
        const Sentence *sentence = &won->sentences[s];
        int count = sentence->numPlayers;
        if (count == 0 || says(tied, sentence)) {
            continue;
        }
        const char *win = findAny(sentence->shape, winWords);
        const char *loss = findAny(sentence->shape, lossWords);
        bool aboutLoser = loss != NULL && (win == NULL || loss < win);
        // Of three names, two come with the scores and one is the winner's.
        const int *players = sentence->players;
        int subject =
            count == 3 ? players[0] + players[1] + players[2] > 1 : players[0];
        if ((subject == winner) != aboutLoser) {
            named = true;
        } else if (win != NULL && sentence->numNumbers == 0) {
            return false;
        }
    }
    return named;
}

bool suiteShowsTie(const Ending *tied, const Ending won[2])
{
    for (int s = 0; s < judged(tied); s++) {
        const Sentence *sentence = &tied->sentences[s];
        if (!says(&won[0], sentence) && !says(&won[1], sentence)) {
            return true;
        }
    }
    return false;
}
