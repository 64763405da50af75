#include "memory/text/view.h"

#include "memory/text/picks.h"
#include "memory/options.h"

static bool isCourseGame(const Match *match)
{
    return !match->solo && match->seats[0].level == HUMAN &&
           match->seats[1].level == HUMAN;
}

static void printScore(const Match *match, const Game *game)
{
    printf("Score at turn %ld:", match->turn);
    for (int seat = 0; seat < game->setup.numPlayers; seat++) {
        char title[TITLE_SIZE];
        matchTitle(match, game, seat, title);
        printf("%s %s has %d cards", seat == 0 ? "" : ",", title,
               game->players[seat].cardsWon);
    }
    puts(".");
}

// A computer's turns go without the board when a person is playing, so that a
// run of them is still on the screen when that person's turn comes.
static void beginTurn(const TextView *view, const Game *game)
{
    const Match *match = view->match;
    putchar('\n');
    if (!match->solo && !matchHumanToMove(match, game) &&
        match->seats[1 - game->current].level == HUMAN) {
        printf("%s's turn.\n", game->players[game->current].name);
    } else {
        printScore(match, game);
        view->narrate(game, TURN_BEGAN);
    }
}

static void showCard(const Match *match, const Game *game)
{
    int i = game->numTurned - 1;
    if (!matchHumanToMove(match, game)) {
        printf("%s picks %c %c. ", game->players[game->current].name,
               game->picks[i].row, game->picks[i].col);
    } else if (!match->session->console.interactive) {
        putchar('\n'); // a terminal would have echoed the Enter key
    }
    printf("%s card picked: ", i == 0 ? "First" : "Second");
    memory_printCard(&game->turned[i], game->setup.ascii);
    putchar('\n');
}

static void endGame(const TextView *view, const Game *game)
{
    Text text = {0};
    textAppend(&text, "\nReview\n");
    matchReview(view->match, game, &text);
    if (view->match->solo) {
        textAppend(&text, "\n");
        matchCompare(view->match, game, &text);
    }
    fputs(text.data, stdout);
    textFree(&text);
    if (!view->match->solo) {
        view->narrate(game, GAME_ENDED);
    }
}

void textViewStart(TextView *view, const Game *game)
{
    view->pending = (Words){"", ""};
    textFormat(view->example, sizeof view->example,
               "A pick is a row 0-3 and a column a-%c, like 0 a; or type help.",
               FIRST_COLUMN + game->setup.ranks - 1);
}

void textViewTell(TextView *view, const Game *game, Event event)
{
    bool course = isCourseGame(view->match);
    if (event == TURN_BEGAN && !course) {
        beginTurn(view, game);
    } else if (event == CARD_TURNED && !course) {
        showCard(view->match, game);
    } else if (event == GAME_ENDED && !course) {
        endGame(view, game);
    } else {
        view->narrate(game, event);
    }
}

// Reads one line and acts on it. Returns false to stop the game.
static bool readLine(TextView *view, const Game *game)
{
    Session *session = view->match->session;
    const char *line = session->console.reader.line;
    const char *example = view->example;
    char hint[HINT_SIZE];

    view->pending = (Words){"", ""};
    switch (sessionRead(session, example, false)) {
    case REPLY_TEXT:
        if (picksFill(line)) {
            view->pending = (Words){line, line};
        } else {
            consoleRefuse(&session->console, example);
        }
        return true;
    case REPLY_HELP:
        consoleHelp(MEMORY_RULES, example);
        printScore(view->match, game);
        return true;
    case REPLY_HINT:
        matchHint(view->match, game, hint);
        puts(hint);
        return true;
    case REPLY_REFUSED:
        return true;
    case REPLY_QUIT:
    case REPLY_FAILED:
        break;
    }
    return false;
}

bool textViewPick(TextView *view, const Game *game, Pick *pick)
{
    view->narrate(game, PICK_WANTED);
    if (picksNext(&view->pending, game->setup.ranks, pick)) {
        return true;
    }
    while (readLine(view, game)) {
        if (picksNext(&view->pending, game->setup.ranks, pick)) {
            return true;
        }
        view->narrate(game, PICK_WANTED);
    }
    return false;
}
