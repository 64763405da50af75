// Reads the cards, the scores and the result in what a game printed.
#include <ctype.h>
#include <regex.h>
#include <stdarg.h>

#include "game.h"

enum { PLAIN_SIZE = 1 << 19, JOINED = 4 };

// A text in plain form is in lower case, with a space before and after each
// word and number, and a full stop for each end of a sentence or a line.
typedef char Plain[PLAIN_SIZE];

// What else makePlain changes. With NAMES, Players 1, 2 and 0 become A, B and
// Z, so "Player 2 WINS!" is " . B wins . ". A score is any number over 2.
typedef enum { NOTHING_ELSE, NAMES, NAMES_AND_SCORES } Changes;

// Regular expressions for a plain text.
#define NO_NAME "[^.AB]*"
#define TIE " (tied?|ties|draw|drawn|drew|even|equal|dead heat) "
#define NAME_THEN_SCORE " %c (" NO_NAME "|\\. )%d "
#define SCORE_THEN_NAME " %d " NO_NAME "%c "

// A sentence that names only player %c, and says plainly that they have won.
#define WINS "(wins?|winner|victor[a-z]*|champion|won (with|by)) " NO_NAME
#define WON_IT "won ((the|this) ([a-z]+ )?(game|match|most) " NO_NAME ")?"
#define VERB                                                                   \
    "(has|have|(is|are|takes)( the| a)?( overall)?|has [a-z ]*cards and) "
#define NAME_THEN_WIN "%c (you )?(" VERB ")?(" WINS "|" WON_IT ")|%c # winner "
#define WINNER                                                                 \
    "(winner|victory?|champion|won by) ((of|the|this|game|to|is|is \\.) )*"
#define PRAISE "congrat[a-z]* (to )?%c ((with #|(on|for) winning) " NO_NAME ")?"
#define CLAIM                                                                  \
    "\\.(" NO_NAME " (" NAME_THEN_WIN "|" WINNER "%c " NO_NAME "|" PRAISE      \
    ")| winner \\. %c )\\."
#define CLAIM_OF(player) CLAIM, player, player, player, player, player

// Counts the matches of a regular expression, which is given as for printf.
PRINTF_LIKE(2)
static int countMatches(const char *plain, const char *format, ...)
{
    char pattern[BUFSIZ];
    va_list values;
    va_start(values, format);
    vsnprintf(pattern, sizeof pattern, format, values);
    va_end(values);
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED) != 0) {
        abort(); // the patterns are all in this file
    }
    int count = 0;
    for (regmatch_t match; regexec(&regex, plain, 1, &match, 0) == 0; count++) {
        plain += match.rm_eo - 1; // the next may start where this one ends
    }
    regfree(&regex);
    return count;
}

static bool endsWith(const char *plain, const char *end, const char *words)
{
    size_t length = strlen(words);
    return end >= plain + length && memcmp(end - length, words, length) == 0;
}

// If the plain text ends with a player's name, puts its letter in its place.
static char *joinName(const char *plain, char *end)
{
    static const char *const names[] = {
        "A player 1 ",   "A player one ", "A p 1 ",      "B player 2 ",
        "B player two ", "B p 2 ",        "Z player 0 ", "Z p 0 "};
    for (int i = 0; i < COUNT(names); i++) {
        if (endsWith(plain, end, names[i] + 1)) {
            end -= strlen(names[i] + 1);
            return end + sprintf(end, " %c ", names[i][0]);
        }
    }
    return end;
}

// Of a very long text it takes the end.
static void makePlain(Plain plain, const char *text, Changes changes)
{
    const size_t length = strlen(text);
    text += length > PLAIN_SIZE / 3 ? length - PLAIN_SIZE / 3 : 0;
    char *end = plain + sprintf(plain, " . ");
    do {
        size_t digits = strspn(text, "0123456789");
        size_t size = digits;
        while (digits == 0 && text[size] > 0 && isalpha(text[size])) {
            size++;
        }
        if (digits > 0) {
            unsigned long number = strtoul(text, NULL, 10);
            bool isHidden = changes == NAMES_AND_SCORES && number > PLAYERS;
            end += isHidden ? sprintf(end, "# ") : sprintf(end, "%lu ", number);
        } else if (size > 0) {
            for (size_t i = 0; i < size; i++) {
                *end++ = (char)tolower(text[i]);
            }
            *end++ = ' ';
        } else if (strchr("\n.!;", *text) && !endsWith(plain, end, ". ")) {
            end += sprintf(end, ". ");
        }
        end = size > 0 && changes != NOTHING_ELSE ? joinName(plain, end) : end;
        text += size > 0 ? size - 1 : 0;
    } while (*text++ != '\0');
    *end = '\0';
}

int suitePlayerNumber(const char *name)
{
    static Plain plain;
    makePlain(plain, name, NAMES);
    return strchr(plain, 'A') ? 1 : strchr(plain, 'B') ? 2 : 0;
}

// Whether the text has one of Unicode's playing cards, with this rank from 1.
static bool showsPicture(const char *text, int rank)
{
    enum { KNIGHT = 12, RANK_BITS = 0x0F };
    int wanted = rank + (rank >= KNIGHT); // Unicode has a knight after the jack
    for (; (text = strstr(text, "\xF0\x9F")) != NULL; text++) {
        if ((text[2] == '\x82' || text[2] == '\x83') &&
            (text[3] & RANK_BITS) == wanted) {
            return true;
        }
    }
    return false;
}

bool suiteShowsValue(const char *text, char value)
{
    static const char *const names[COLUMNS] = {
        "ace",   "two",  "three", "four", "five",  "six", "seven",
        "eight", "nine", "ten",   "jack", "queen", "king"};
    static Plain plain;
    const int rank = (int)(strchr(VALUES, value) - VALUES) + 1;
    const char sign = (char)tolower(value);
    makePlain(plain, text, NOTHING_ELSE);
    for (const char *w = plain + 1; *w != '\0'; w += strcspn(w, " ") + 1) {
        // A suit may be joined to the value, and even one card to the next.
        size_t length = strcspn(w, " ");
        bool isJoined = length <= JOINED && strspn(w, "atjqkshcd") == length;
        if ((w[0] == sign && strchr(" shcdo", w[1]) != NULL) || // o: "of"
            (isJoined && memchr(w, sign, length) != NULL) ||
            strtol(w, NULL, 10) == rank ||
            strncmp(w, names[rank - 1], strlen(names[rank - 1])) == 0) {
            return true;
        }
    }
    return showsPicture(text, rank);
}

int suiteCountLines(const char *text, const char *characters)
{
    int count = 0;
    for (const char *next = characters; *text != '\0'; text++) {
        if (*text == '\n') {
            next = characters;
        } else if (*next != '\0' && tolower((unsigned char)*text) == *next) {
            count += *++next == '\0';
        }
    }
    return count;
}

Reading suiteReadScores(const char *ending, const int cards[PLAYERS])
{
    static Plain plain;
    makePlain(plain, ending, NAMES);
    for (int unit = 1; unit <= 2; unit++) {
        const int a = cards[0] / unit;
        const int b = cards[1] / unit;
        if (countMatches(plain, " %d ", a) && countMatches(plain, " %d ", b)) {
            bool isSwapped = countMatches(plain, NAME_THEN_SCORE, 'A', b) &&
                             countMatches(plain, NAME_THEN_SCORE, 'B', a) &&
                             !countMatches(plain, NAME_THEN_SCORE, 'A', a) &&
                             !countMatches(plain, NAME_THEN_SCORE, 'B', b) &&
                             !(countMatches(plain, SCORE_THEN_NAME, a, 'A') &&
                               countMatches(plain, SCORE_THEN_NAME, b, 'B'));
            return isSwapped ? WRONG : RIGHT;
        }
    }
    return ABSENT;
}

// Whether the other text has all of this one's sentences, in the same order.
static bool addsNothingTo(const char *plain, const char *other)
{
    for (; *plain != '\0' && *other != '\0'; other += strcspn(other, ".") + 2) {
        size_t length = strcspn(plain, ".") + 2;
        plain += strncmp(plain, other, length) == 0 ? length : 0;
    }
    return *plain == '\0';
}

// The times that an ending gives this result, beyond those that all three do:
// the last turn may print "Player 2 wins the pair".
static int countClaims(Plain plains[GAMES], Game game, Game result)
{
    const char winner = result == FIRST_WINS ? 'A' : 'B';
    int counts[GAMES];
    int least = PLAIN_SIZE;
    for (int g = 0; g < GAMES; g++) {
        counts[g] = result == TIED ? countMatches(plains[g], TIE)
                                   : countMatches(plains[g], CLAIM_OF(winner));
        least = counts[g] < least ? counts[g] : least;
    }
    return counts[game] - least;
}

Reading suiteReadResult(const char *const endings[GAMES], Game game)
{
    static Plain plains[GAMES];
    for (int g = 0; g < GAMES; g++) {
        makePlain(plains[g], endings[g], NAMES_AND_SCORES);
    }
    const Game rival = game == FIRST_WINS ? SECOND_WINS : FIRST_WINS;
    const char *own = plains[game];
    bool isClaimed = countClaims(plains, game, game) > 0;
    bool namesRival = countClaims(plains, game, rival) > 0;
    bool namesSecond =
        game == TIED && countClaims(plains, game, SECOND_WINS) > 0;
    if (strchr(plains[FIRST_WINS], 'Z') && game != TIED) {
        isClaimed = namesRival = false; // "Player 1" is the second player
    }
    if (isClaimed) {
        return namesRival || namesSecond ? UNSURE : RIGHT;
    }
    if (namesRival != namesSecond) {
        return WRONG;
    }
    // If every game ends with "Player 1 wins", blame one of the other two.
    if (game == FIRST_WINS && strcmp(own, plains[SECOND_WINS]) == 0 &&
        countMatches(own, CLAIM_OF('A')) > 0) {
        return UNSURE;
    }
    bool isSilent = addsNothingTo(own, plains[rival]) ||
                    (game == TIED ? addsNothingTo(own, plains[SECOND_WINS])
                                  : strcmp(own, plains[TIED]) == 0);
    return isSilent ? ABSENT : UNSURE;
}
