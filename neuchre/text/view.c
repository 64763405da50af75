#include "neuchre/text/view.h"

#include "common/input/words.h"
#include "neuchre/computer/opponent.h"
#include "neuchre/options.h"

// Reads a reply, and answers it if it is a call for help.
static Reply readReply(Session *session, const char *example, bool blankIsText)
{
    Reply reply = sessionRead(session, example, blankIsText);
    if (!session->console.interactive) {
        putchar('\n'); // a terminal would have echoed the Enter key
    }
    if (reply == REPLY_HELP) {
        consoleHelp(NEUCHRE_RULES, example);
    }
    return reply;
}

// The line's only word, or WORD_END if it has more.
static Word onlyWord(const char *line)
{
    Words words = {line, line};
    Word word = wordsNext(&words);
    return wordsNext(&words).kind == WORD_END ? word : (Word){.kind = WORD_END};
}

bool textViewAskLength(Session *session)
{
    const char *example = "Type r for one round, or g for a game of five.";
    for (;;) {
        fputs("Would you like to play a [R]ound or a [G]ame? ", stdout);
        Reply reply = readReply(session, example, false);
        Word word =
            onlyWord(reply == REPLY_TEXT ? session->console.reader.line : "");
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return false;
        }
        if (reply == REPLY_HINT) {
            printf("Hint: %s\n", example);
        } else if (wordIs(&word, "g") || wordIs(&word, "game")) {
            return true;
        } else if (wordIs(&word, "r") || wordIs(&word, "round")) {
            session->settings.of[OPT_ROUNDS].number = 1;
            return true;
        } else if (reply == REPLY_TEXT) {
            consoleRefuse(&session->console, example);
        }
    }
}

// Lets a person at a terminal read how the round ended.
static void pauseBetweenRounds(Session *session, const Game *game)
{
    const char *example = "Press Enter to deal the next round.";
    bool watched = session->console.interactive && session->screenRows > 0 &&
                   (isHuman(session, 0) || isHuman(session, 1));
    while (watched && game->roundNumber < game->rules.rounds) {
        printf("%s ", example);
        Reply reply = readReply(session, example, true);
        if (reply == REPLY_HINT) {
            puts("Hint: there is nothing to decide until the next deal.");
        } else if (reply != REPLY_HELP) {
            return;
        }
    }
}

void textViewTell(Session *session, const Game *game, Event event)
{
    if (session->table.next == NEXT_QUIT && event != GAME_STOPPED) {
        return; // they quit between rounds, and the loop has yet to hear of it
    }
    char sentence[SENTENCE_SIZE];
    storyOf(game, event, sentence);
    if (event == ROUND_DEALT || event == ROUND_ENDED || event == GAME_STOPPED) {
        putchar('\n');
    }
    puts(sentence);
    if (event == ROUND_ENDED || event == GAME_STOPPED) {
        storyScore(game, sentence);
        puts(sentence);
    }
    if (event == ROUND_ENDED) {
        pauseBetweenRounds(session, game);
    }
}

static void printSituation(const Game *game, const Observation *seen)
{
    const Round *round = &seen->round;
    char name[MOVE_NAME_SIZE];
    if (round->phase == ORDERING || round->phase == NAMING) {
        printf("\n  Trump: not called yet. Turned %s: %s.\n",
               round->phase == ORDERING ? "up" : "down",
               moveName(round->turnedUp, name));
    } else if (cardLed(round) == NO_MOVE) {
        printf("\n  Trump: %s.\n", getSuit(round->trump));
    } else {
        printf("\n  Trump: %s. Led: %s.\n", getSuit(round->trump),
               moveName(cardLed(round), name));
    }
    printf("  Score: rounds %d-%d, tricks %d-%d (Player 1 first).\n",
           game->score.player1_score, game->score.player2_score,
           round->tricks[0], round->tricks[1]);
    Move cards[NUM_CARDS_IN_HAND + 1];
    int count = listHand(game, round->toMove, cards);
    for (int i = 0; i < count; i++) {
        printf("  %d: %s%s\n", i, moveName(cards[i], name),
               bitsHave(seen->legal, cards[i]) ? " *" : "");
    }
}

// Returns the legal move that the line asks for, or says why there is none.
static Move readMove(const Session *session, const Game *game,
                     const Observation *seen, const char *example)
{
    const Round *round = &seen->round;
    const char *line = session->console.reader.line;
    Word word = onlyWord(line);
    Move move = moveParse(line);
    if (wordIs(&word, "n") || wordIs(&word, "no") || wordIs(&word, "p")) {
        move = MOVE_PASS;
    } else if (round->phase == ORDERING &&
               (wordIs(&word, "y") || wordIs(&word, "yes"))) {
        move = moveOfSuit(round->trump);
    } else if (word.kind == WORD_NUMBER && (seen->legal & ALL_CARDS) != 0) {
        Move cards[NUM_CARDS_IN_HAND + 1];
        int count = listHand(game, round->toMove, cards);
        if (word.number < 0 || word.number >= count) {
            printf("Error: Your cards are numbered 0 to %d.\n", count - 1);
            return NO_MOVE;
        }
        move = cards[word.number];
    }

    if (move == NO_MOVE) {
        consoleRefuse(&session->console, example);
    } else if (!bitsHave(seen->legal, move)) {
        char why[SENTENCE_SIZE];
        storyRefusal(seen, move, why);
        printf("Error: %s\n", why);
        return NO_MOVE;
    }
    return move;
}

bool textViewMove(Session *session, const Game *game, Move *move)
{
    static const char cardExample[] =
        "Type the number or the name of a card marked *, like 0 or 9h.";
    static const struct {
        const char *prompt, *example;
    } asking[] = {
        [ORDERING] = {" (y/n)", "Type y to make its suit trump, or n."},
        [NAMING] = {":", "Type a suit, like hearts or h, or pass."},
        [DISCARDING] = {":", cardExample},
        [PLAYING] = {" marked *:", cardExample}};
    const Observation seen = observe(game);
    const char *example = asking[seen.round.phase].example;
    char sentence[SENTENCE_SIZE];
    do {
        printSituation(game, &seen);
        storyQuestion(&seen.round, sentence);
        printf("%s%s ", sentence, asking[seen.round.phase].prompt);
        Reply reply = readReply(session, example, false);
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return false;
        }
        if (reply == REPLY_HINT) {
            opponentHint(&seen, rngForMove(session), sentence);
            puts(sentence);
        }
        *move = reply == REPLY_TEXT ? readMove(session, game, &seen, example)
                                    : NO_MOVE;
    } while (*move == NO_MOVE);
    return true;
}
