#include "memory/text/text.h"

#include "common/base/alloc.h"
#include "memory/daily/daily.h"
#include "memory/faces.h"
#include "memory/review/review.h"
#include "memory/seats.h"

#define COMMANDS "Commands: board, score, last, hint, help and quit."

typedef struct {
    Session *session;
    const Options *options;
    const Game *game;
    PickPrompt prompt;
} SpokenView;

static void sayCard(const SpokenView *view, int place, const Card *card)
{
    static const char *const values[] = {
        "ace",   "two",  "three", "four", "five",  "six", "seven",
        "eight", "nine", "ten",   "jack", "queen", "king"};
    static const char *const suits[] = {"spades", "hearts", "clubs",
                                        "diamonds"};
    CardFace face = cardFace(view->options, card);
    printf("%s: ", PLACE_NAME(place));
    if (view->options->of[OPT_CARDS].number == CARDS_LETTERS) {
        // A screen reader says "A" and "a" alike.
        printf("%s %s\n", face.side == 0 ? "capital" : "small", face.name);
    } else if (textNamesCards(view->options)) {
        puts(face.name);
    } else {
        printf("%s of %s\n", values[valueOf(card)], suits[card->suit]);
    }
}

static void sayPlace(const SpokenView *view, int place)
{
    sayCard(view, place, &view->game->deck.cards[place]);
}

// "row 2: a, b and d"
static void sayBoard(const SpokenView *view)
{
    const Knowledge *shown = &view->game->shown;
    for (int row = 0; row < NUM_OF_ROWS; row++) {
        Bits left = (shown->seen | shown->unseen) >> row * NUM_OF_COLUMNS &
                    (bit(NUM_OF_COLUMNS) - 1);
        const char *joint = "";
        printf("row %d: %s", row, left == 0 ? "empty" : "");
        for (; left != 0; left = bitsRest(left)) {
            printf("%s%c", joint, FIRST_COLUMN + bitsFirst(left));
            joint = bitsCount(left) == 2 ? " and " : ", ";
        }
        putchar('\n');
    }
    if (shown->first != NO_PLACE) {
        fputs("Face up, ", stdout);
        sayPlace(view, shown->first);
    }
}

static void sayScore(const SpokenView *view)
{
    for (int seat = 0; seat < view->game->numPlayers; seat++) {
        printf("%s %s %d cards.\n", seatName(view->options, seat),
               seatHas(view->options, seat),
               view->game->players[seat].cardsWon);
    }
}

static void sayOutcome(const SpokenView *view)
{
    const Turn *turn = &view->game->lastTurn;
    if (turn->places[0] == turn->places[1]) {
        puts("That was the same card twice.");
    }
    puts(turn->matched ? "A match." : "No match.");
    textPrintPartners(view->options, turn);
}

static void sayLastTurn(const SpokenView *view)
{
    const Turn *turn = &view->game->lastTurn;
    if (gameTurnsPlayed(view->game) == 0) {
        puts("No turn has been played yet.");
        return;
    }
    printf("%s turned\n", seatName(view->options, turn->seat));
    for (int i = 0; i < PICKS_PER_TURN; i++) {
        sayCard(view, turn->places[i], &turn->cards[i]);
    }
    sayOutcome(view);
}

static void sayWhoseTurn(const SpokenView *view)
{
    if (view->game->current == NOBODY || view->game->numPlayers == 1) {
        return;
    }
    const char *name = seatName(view->options, view->game->current);
    printf("%s%s turn.\n", name, possessive(name));
}

static Next begin(void *state)
{
    const SpokenView *view = state;
    const Game *game = view->game;
    printf("Memory. The rows are 0 to 3, and the columns a to %c.\n" COMMANDS
           "\n",
           FIRST_COLUMN + game->columns - 1);
    if (game->shown.picks > 0) {
        printf("Going on from turn %d.\n", gameTurnsPlayed(game) + 1);
        if (gameHasScore(game) || !systemIsTerminal(stdout)) {
            sayScore(view);
        }
    } else if (view->options->of[OPT_PEEK].number) {
        for (Bits all = game->shown.unseen; all != 0; all = bitsRest(all)) {
            sayPlace(view, bitsFirst(all));
        }
    }
    sayWhoseTurn(view);
    if (game->shown.first != NO_PLACE) {
        sayPlace(view, game->shown.first);
    }
    return NEXT_GO_ON;
}

static Next show(void *state)
{
    const SpokenView *view = state;
    const Turn *turn = &view->game->lastTurn;
    if (view->game->shown.first != NO_PLACE) {
        sayPlace(view, view->game->shown.first);
    } else {
        sayCard(view, turn->places[1], &turn->cards[1]);
        sayOutcome(view);
        sayWhoseTurn(view);
    }
    return NEXT_GO_ON;
}

static void answer(const SpokenView *view, Reply reply)
{
    char hint[HINT_SIZE];
    if (reply == REPLY_HELP) {
        puts("board says which places are left, score the score, and last the "
             "last turn.");
    } else if (reply == REPLY_HINT) {
        seatHint(view->session, hint);
        puts(hint);
    } else if (reply == REPLY_BOARD) {
        sayBoard(view);
    } else if (reply == REPLY_SCORE || reply == REPLY_QUIT) {
        sayScore(view);
    } else if (reply == REPLY_LAST) {
        sayLastTurn(view);
    }
}

// Says why, if the card cannot be turned. A script that turns the same card
// twice loses the turn, as the course has it; a person is asked again.
static bool checkPick(const SpokenView *view, Pick pick)
{
    if (!isOnBoard(pick) || !gameHasCard(view->game, placeOf(pick))) {
        puts("There is no card there.");
        return false;
    }
    if (view->prompt.console->interactive &&
        placeOf(pick) == view->game->shown.first) {
        puts("That card is already face up. Pick another.");
        return false;
    }
    return true;
}

static Next ask(void *state, Move *move)
{
    SpokenView *view = state;
    Console *console = view->prompt.console;
    for (;;) {
        Pick pick;
        Reply reply =
            promptForPick(&view->prompt,
                          view->game->shown.first == NO_PLACE ? "First card? "
                                                              : "Second card? ",
                          &pick);
        if (reply == REPLY_TEXT && checkPick(view, pick)) {
            console->idleLines = 0;
            *move = placeOf(pick);
            return NEXT_GO_ON;
        }
        answer(view, reply);
        if (reply == REPLY_QUIT || reply == REPLY_FAILED) {
            return NEXT_QUIT;
        }
    }
}

static Next end(void *state, const char *standing)
{
    const SpokenView *view = state;
    if (dailyStandingIsAll(view->options)) {
        fputs(standing, stdout);
        return NEXT_QUIT;
    }
    if (view->game->numPlayers > 1) {
        sayScore(view);
        textPrintWinner(view->session);
    }
    if (systemIsTerminal(stdout) && !isBetweenPeople(view->options)) {
        reviewPrint(view->session, VERDICT_ONLY);
    } else if (view->game->numPlayers == 1) {
        printf("Board cleared in %d turns. Par is %d.\n",
               gameTurnsPlayed(view->game), parOf(view->options));
    }
    textPrintPairs(view->session);
    fputs(standing, stdout);
    return NEXT_QUIT;
}

View spokenView(Session *session, Console *console)
{
    console->spoken = true;
    SpokenView *view = allocate(sizeof *view);
    *view = (SpokenView){
        session,
        &session->options,
        session->game,
        {console, session->game->columns, .rules = rulesOf(&session->options)}};
    return (View){view, begin, ask, show, end};
}
