#include "neuchre/text/text.h"

#include "common/base/alloc.h"
#include "common/input/words.h"
#include "neuchre/computer/computer.h"
#include "neuchre/help.h"
#include "neuchre/options.h"
#include "neuchre/story.h"

typedef struct {
    Session *session; // NULL until the game begins
    const Options *options;
    Console *console;
    Players players;
} TextView;

static bool isSpoken(const TextView *view)
{
    return view->options->of[OPT_SPOKEN].number;
}

// Reads a reply, and answers it if it only asks for the rules or the facts.
static Reply readReply(const TextView *view, const char *example,
                       bool blankIsText)
{
    Console *console = view->console;
    console->spoken = isSpoken(view);
    Reply reply = consoleRead(console, example, blankIsText);
    if (!console->interactive) {
        putchar('\n'); // a terminal would have echoed the Enter key
    }
    if (reply == REPLY_HELP) {
        consoleHelp(isEuchre(view->options) ? HELP_EUCHRE : HELP_COURSE,
                    example);
        fputs(isSpoken(view) ? SPOKEN_COMMANDS "\n" : "", stdout);
    } else if (reply == REPLY_BOARD || reply == REPLY_SCORE ||
               reply == REPLY_LAST) {
        spokenAnswer(reply, view->session);
    }
    return reply;
}

Next textAskLength(Options *options, Console *console)
{
    const TextView view = {.options = options, .console = console};
    const char *example = "Type r for one round, or g for a game of five.";
    while (hasPerson(options) && !isEuchre(options) &&
           !options->of[OPT_ROUNDS].given) {
        fputs(isSpoken(&view)
                  ? "Round or game? "
                  : "Would you like to play a [R]ound or a [G]ame? ",
              stdout);
        Reply reply = readReply(&view, example, false);
        Word word = wordAlone(reply == REPLY_TEXT ? console->reader.line : "");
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
        storyScore(&view->session->game->state, &view->players, score);
        printf("\nThe game was left unfinished.\n%s\n", score);
    }
    return NEXT_QUIT;
}

// Lets a person at a terminal read how the round ended. A spoken game does not
// wait, since the screen reader has read that out.
static Next pauseBetweenRounds(const TextView *view)
{
    const char *example = "Press Enter to deal the next round.";
    bool watched = view->console->interactive && systemIsTerminal(stdout) &&
                   hasPerson(view->options) && !isSpoken(view);
    while (watched && view->session->game->state.round.toMove != NOBODY) {
        printf("%s ", example);
        Reply reply = readReply(view, example, true);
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
    const Game *game = view->session->game;
    Next next = NEXT_GO_ON;
    for (int i = 0; i < game->numEvents && next == NEXT_GO_ON; i++) {
        const Event *event = &game->events[i];
        char sentence[SENTENCE_SIZE];
        storyOf(event, &game->rules, &view->players, sentence);
        if (event->kind == ROUND_DEALT || event->kind == ROUND_ENDED) {
            putchar('\n');
        }
        puts(sentence);
        if (event->kind == ROUND_ENDED) {
            storyScore(&event->state, &view->players, sentence);
            puts(sentence);
            next = pauseBetweenRounds(view);
        }
    }
    return next;
}

// In a resumed game, the next question shows where things stand. A spoken
// question does not, so a recap comes before it.
static Next begin(void *state)
{
    const TextView *view = state;
    const Game *game = view->session->game;
    if (isSpoken(view)) {
        spokenRules(&game->rules);
    }
    if (game->numMoves == 0) {
        return show(state);
    }
    if (isSpoken(view) && game->state.round.toMove != NOBODY) {
        spokenRecap(view->session);
    }
    return NEXT_GO_ON;
}

static Next end(void *state, const char *standing)
{
    const TextView *view = state;
    char result[SENTENCE_SIZE];
    storyResult(view->session->game->state.score, &view->players, result);
    printf("%s\n%s", result, standing);
    return NEXT_QUIT;
}

// Returns the legal move that the reply asks for, or says why there is none.
static Move readMove(const TextView *view, const Observation *seen,
                     const char *example)
{
    char why[SENTENCE_SIZE];
    // A listener has heard no numbers, and the cards in another order.
    bool takesNumbers = !(isSpoken(view) && view->console->interactive);
    Move move = answerRead(view->console->reader.line, seen, takesNumbers,
                           view->players.spelling, why);
    if (why[0] != '\0') {
        printf("Error: %s\n", why);
    } else if (move == NO_MOVE) {
        consoleRefuse(view->console, example);
    }
    return move;
}

typedef struct {
    const char *ending; // of the question
    const char *example;
} Prompt;

static Prompt promptFor(Phase phase, bool spoken)
{
    if (phase == ORDERING) {
        return (Prompt){spoken ? " " : " (y/n) ",
                        "Type y to make its suit trump, or n."};
    }
    if (phase == NAMING) {
        return (Prompt){": ", "Type a suit, like hearts or h, or pass."};
    }
    if (spoken) {
        return (Prompt){": ", "Type a card, like nine of hearts or 9h."};
    }
    return (Prompt){
        phase == PLAYING ? " marked *: " : ": ",
        "Type the number or the name of a card marked *, like 0 or 9h."};
}

static void giveHint(const TextView *view, const Observation *seen)
{
    char hint[SENTENCE_SIZE];
    logAddHint(&view->session->log, seen->round.toMove);
    hintFor(seen, rngForMove(view->session->game), view->players.spelling,
            hint);
    const char *sign = isSpoken(view) ? strchr(hint, '%') : NULL;
    if (sign != NULL) {
        printf("%.*s percent", (int)(sign - hint), hint);
    }
    puts(sign != NULL ? sign + 1 : hint);
}

static Next ask(void *state, Move *move)
{
    const TextView *view = state;
    const Game *game = view->session->game;
    const Observation seen = observe(game);
    const Prompt prompt = promptFor(seen.round.phase, isSpoken(view));
    char sentence[SENTENCE_SIZE];
    if (isSpoken(view)) {
        spokenChoices(game); // once, however often the question is put
    }
    do {
        if (!isSpoken(view)) {
            situationPrint(&seen, &view->players);
        }
        storyQuestion(&seen.round, &view->players, sentence);
        printf("%s%s", sentence, prompt.ending);
        Reply reply = readReply(view, prompt.example, false);
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return stop(view, reply);
        }
        if (reply == REPLY_HINT) {
            giveHint(view, &seen);
        }
        *move = reply == REPLY_TEXT ? readMove(view, &seen, prompt.example)
                                    : NO_MOVE;
    } while (*move == NO_MOVE);
    view->console->idleLines = 0;
    return NEXT_GO_ON;
}

View textView(Session *session, Console *console)
{
    TextView *view = allocate(sizeof *view);
    *view = (TextView){session, &session->options, .console = console};
    view->players =
        storyPlayers(view->options, isSpoken(view) ? ALOUD : AS_COURSE);
    return (View){view, begin, ask, show, end};
}
