#include "neuchre/text/view.h"

#include "common/base/alloc.h"
#include "common/input/words.h"
#include "neuchre/computer/opponent.h"
#include "neuchre/hands.h"
#include "neuchre/options.h"
#include "neuchre/story.h"

typedef struct {
    const Options *options;
    const Game *game;
    Console *console;
} TextView;

// Reads a reply, and answers it if it is a call for help.
static Reply readReply(Console *console, const char *example, bool blankIsText)
{
    Reply reply = consoleRead(console, example, blankIsText);
    if (!console->interactive) {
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

Next textAskLength(Options *options, Console *console)
{
    const char *example = "Type r for one round, or g for a game of five.";
    while (hasPerson(options) && !options->of[OPT_ROUNDS].given) {
        fputs("Would you like to play a [R]ound or a [G]ame? ", stdout);
        Reply reply = readReply(console, example, false);
        Word word = onlyWord(reply == REPLY_TEXT ? console->reader.line : "");
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return NEXT_QUIT;
        }
        if (reply == REPLY_HINT) {
            printf("Hint: %s\n", example);
        } else if (wordIs(&word, "g") || wordIs(&word, "game")) {
            break;
        } else if (wordIs(&word, "r") || wordIs(&word, "round")) {
            options->of[OPT_ROUNDS].number = 1;
            break;
        } else if (reply == REPLY_TEXT) {
            consoleRefuse(console, example);
        }
    }
    console->idleLines = 0;
    return NEXT_GO_ON;
}

// Follows a reply that ends the game.
static Next stop(const TextView *view, Reply reply)
{
    if (reply == REPLY_QUIT) {
        char score[SENTENCE_SIZE];
        storyScore(view->game->state.score, score);
        printf("\nThe game was left unfinished.\n%s\n", score);
    }
    return NEXT_QUIT;
}

// Lets a person at a terminal read how the round ended.
static Next pauseBetweenRounds(const TextView *view)
{
    const char *example = "Press Enter to deal the next round.";
    bool watched = view->console->interactive && systemIsTerminal(stdout) &&
                   hasPerson(view->options);
    while (watched && view->game->state.round.toMove != NOBODY) {
        printf("%s ", example);
        Reply reply = readReply(view->console, example, true);
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return stop(view, reply);
        }
        if (reply == REPLY_HINT) {
            puts("Hint: there is nothing to decide until the next deal.");
        } else if (reply != REPLY_HELP) {
            break;
        }
    }
    return NEXT_GO_ON;
}

static Next show(void *state)
{
    const TextView *view = state;
    Next next = NEXT_GO_ON;
    for (int i = 0; i < view->game->numEvents && next == NEXT_GO_ON; i++) {
        const Event *event = &view->game->events[i];
        char sentence[SENTENCE_SIZE];
        storyOf(event, &view->game->rules, sentence);
        if (event->kind == ROUND_DEALT || event->kind == ROUND_ENDED) {
            putchar('\n');
        }
        puts(sentence);
        if (event->kind == ROUND_ENDED) {
            storyScore(event->state.score, sentence);
            puts(sentence);
            next = pauseBetweenRounds(view);
        }
    }
    return next;
}

// In a resumed game, the next question says where things stand.
static Next begin(void *state)
{
    const TextView *view = state;
    return view->game->numMoves == 0 ? show(state) : NEXT_GO_ON;
}

static Next end(void *state, const char *standing)
{
    const TextView *view = state;
    puts(storyResult(view->game->state.score));
    fputs(standing, stdout);
    return NEXT_QUIT;
}

static void printSituation(GameScore score, const Observation *seen)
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
           score.player1_score, score.player2_score, round->tricks[0],
           round->tricks[1]);
    Move cards[MAX_HELD];
    int count = listHand(seen->hand, round->trump, cards);
    for (int i = 0; i < count; i++) {
        printf("  %d: %s%s\n", i, moveName(cards[i], name),
               bitsHave(seen->legal, cards[i]) ? " *" : "");
    }
}

// Returns the legal move that the line asks for, or says why there is none.
static Move readMove(const Console *console, const Observation *seen,
                     const char *example)
{
    const Round *round = &seen->round;
    const char *line = console->reader.line;
    Word word = onlyWord(line);
    Move move = moveParse(line);
    if (wordIs(&word, "n") || wordIs(&word, "no") || wordIs(&word, "p")) {
        move = MOVE_PASS;
    } else if (round->phase == ORDERING &&
               (wordIs(&word, "y") || wordIs(&word, "yes"))) {
        move = moveOfSuit(round->trump);
    } else if (word.kind == WORD_NUMBER && (seen->legal & ALL_CARDS) != 0) {
        Move cards[MAX_HELD];
        int count = listHand(seen->hand, round->trump, cards);
        if (word.number < 0 || word.number >= count) {
            printf("Error: Your cards are numbered 0 to %d.\n", count - 1);
            return NO_MOVE;
        }
        move = cards[word.number];
    }

    if (move == NO_MOVE) {
        consoleRefuse(console, example);
    } else if (!bitsHave(seen->legal, move)) {
        char why[SENTENCE_SIZE];
        storyRefusal(seen, move, why);
        printf("Error: %s\n", why);
        return NO_MOVE;
    }
    return move;
}

static Next ask(void *state, Move *move)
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
    const TextView *view = state;
    Console *console = view->console;
    const Observation seen = observe(view->game);
    const char *example = asking[seen.round.phase].example;
    char sentence[SENTENCE_SIZE];
    do {
        printSituation(view->game->state.score, &seen);
        storyQuestion(&seen.round, sentence);
        printf("%s%s ", sentence, asking[seen.round.phase].prompt);
        Reply reply = readReply(console, example, false);
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return stop(view, reply);
        }
        if (reply == REPLY_HINT) {
            opponentHint(&seen, rngForMove(view->game), sentence);
            puts(sentence);
        }
        *move =
            reply == REPLY_TEXT ? readMove(console, &seen, example) : NO_MOVE;
    } while (*move == NO_MOVE);
    console->idleLines = 0;
    return NEXT_GO_ON;
}

View textView(Session *session, Console *console)
{
    TextView *view = allocate(sizeof *view);
    *view = (TextView){&session->options, session->game, console};
    return (View){view, begin, ask, show, end};
}
