#include "memory/text/text.h"

#include <string.h>

#include "common/base/alloc.h"
#include "gameFunctions.h"
#include "memory/daily/daily.h"
#include "memory/faces.h"
#include "memory/review/review.h"
#include "memory/seats.h"

typedef struct {
    Session *session;
    const Options *options;
    const Game *game;
    PickPrompt prompt;
    bool onScreen;      // and not in a pipe, where scripts need the older lines
    bool asCourse;      // it adds nothing to the course's words
    bool showsTogether; // the first card waits for the second
} TextView;

static void printScore(const TextView *view)
{
    printf("Score at turn %d:", gameTurnsPlayed(view->game) + 1);
    for (int seat = 0; seat < view->game->numPlayers; seat++) {
        printf("%s %s %s %d cards", seat == 0 ? "" : ",",
               seatTitle(view->options, seat), seatHas(view->options, seat),
               view->game->players[seat].cardsWon);
    }
    puts(".");
}

static void printCardsWon(const TextView *view)
{
    putchar('\n');
    for (int seat = 0; seat < view->game->numPlayers; seat++) {
        printf("%s %s won %d cards.\n", seatName(view->options, seat),
               seatHas(view->options, seat),
               view->game->players[seat].cardsWon);
    }
}

// A computer's turns go without the board when a person is playing, so that a
// run of them is still on the screen when that person's turn comes.
static void beginTurn(const TextView *view)
{
    int seat = view->game->current;
    if (seat == NOBODY) {
        return;
    }
    bool brief = !isHuman(view->options, seat) && numPeople(view->options) > 0;
    if (!view->asCourse) {
        putchar('\n');
        if (!brief && (!view->onScreen || gameHasScore(view->game))) {
            printScore(view);
        }
    }
    if (!brief) {
        textPrintBoard(view->session, false);
    }
    const char *name = seatName(view->options, seat);
    printf("%s%s turn.\n", name, possessive(name));
}

// Shows the turn's first card, or its second.
static void showCard(const TextView *view, int seat, int which, int place,
                     const Card *card)
{
    if (!isHuman(view->options, seat)) {
        printf("%s picks %c %c. ", seatName(view->options, seat),
               pickOf(place).row, pickOf(place).col);
    } else if (view->showsTogether ? which == 0
                                   : !view->prompt.console->interactive) {
        putchar('\n'); // a terminal would have echoed the Enter key
    }
    printf("%s card picked: ", which == 0 ? "First" : "Second");
    if (textNamesCards(view->options)) {
        fputs(cardFace(view->options, card).name, stdout);
    } else {
        memory_printCard(card, isAscii(view->options));
    }
    putchar('\n');
}

static void showFirstCard(const TextView *view)
{
    int place = view->game->shown.first;
    if (place != NO_PLACE && !view->showsTogether) {
        showCard(view, view->game->current, 0, place,
                 &view->game->deck.cards[place]);
    }
}

static Next begin(void *state)
{
    const TextView *view = state;
    const OptionValue *of = view->options->of;
    bool coursesDeal = isCourseGame(view->options) && !of[OPT_SEED].number;
    if ((of[OPT_PEEK].number || coursesDeal) && view->game->shown.picks == 0) {
        textPrintBoard(view->session, true);
        int rows = view->onScreen ? ttySize().height : 0;
        for (int i = 0; i < rows; i++) { // which pushes it off the screen
            putchar('\n');
        }
    }
    beginTurn(view);
    showFirstCard(view);
    return NEXT_GO_ON;
}

// The course's "Earns an extra turn" does not go with "You".
static const char *extraTurn(const TextView *view, int seat)
{
    if (strcmp(seatName(view->options, seat), UNNAMED) != 0) {
        return " Earns an extra turn.";
    }
    bool goesOn = view->game->numPlayers > 1 && view->game->current != NOBODY;
    return goesOn ? " You go again." : "";
}

static Next show(void *state)
{
    const TextView *view = state;
    const Turn *turn = &view->game->lastTurn;
    if (view->game->shown.first != NO_PLACE) {
        showFirstCard(view);
        return NEXT_GO_ON;
    }
    for (int i = view->showsTogether ? 0 : 1; i < PICKS_PER_TURN; i++) {
        showCard(view, turn->seat, i, turn->places[i], &turn->cards[i]);
    }
    if (turn->places[0] == turn->places[1]) {
        puts("Error: Both cards are the same.");
    }
    printf("\n%s %s %s%s\n", seatName(view->options, turn->seat),
           seatHas(view->options, turn->seat),
           turn->matched ? "found a match!" : "not found a match.",
           turn->matched ? extraTurn(view, turn->seat) : "");
    textPrintPartners(view->options, turn);
    beginTurn(view);
    return NEXT_GO_ON;
}

static Next ask(void *state, Move *move)
{
    TextView *view = state;
    Game *game = view->session->game;
    const char *question = game->shown.first == NO_PLACE
                               ? "Pick the first card you want to turn "
                                 "(e.g., 0 a) then press enter: "
                               : "Pick the second card you want to turn "
                                 "(e.g., 1 b) then press enter: ";
    for (;;) {
        Pick pick;
        char hint[HINT_SIZE];
        switch (promptForPick(&view->prompt, question, &pick)) {
        case REPLY_TEXT:
            // The course's function says what is wrong with a pick.
            if (checkPlayerInput(&game->deck, &game->players[game->current],
                                 pick.row, pick.col)) {
                view->prompt.console->idleLines = 0;
                *move = placeOf(pick);
                return NEXT_GO_ON;
            }
            break;
        case REPLY_HELP:
            printScore(view);
            break;
        case REPLY_HINT:
            seatHint(view->session, hint);
            puts(hint);
            break;
        case REPLY_QUIT:
            printCardsWon(view);
            return NEXT_QUIT;
        case REPLY_FAILED:
            return NEXT_QUIT;
        default:
            break;
        }
    }
}

static Next end(void *state, const char *standing)
{
    const TextView *view = state;
    if (dailyStandingIsAll(view->options)) {
        printf("\n%s", standing);
        return NEXT_QUIT;
    }
    textPrintPairs(view->session);
    if (!isBetweenPeople(view->options)) {
        putchar('\n');
        if (view->onScreen) {
            reviewPrint(view->session, VERDICT_ONLY);
        } else {
            summaryPrint(view->session);
        }
    }
    if (view->game->numPlayers > 1) {
        printCardsWon(view);
        textPrintWinner(view->session);
        return NEXT_QUIT;
    }
    if (!view->onScreen) { // there the verdict has said it
        printf("\n%s cleared the board in %d turns; %s %d on this deal.\n",
               seatName(view->options, 0), gameTurnsPlayed(view->game),
               view->options->of[OPT_DAILY].number ? "par is" : "recall needs",
               parOf(view->options));
    }
    fputs(standing, stdout);
    return NEXT_QUIT;
}

View textView(Session *session, Console *console)
{
    const Options *options = &session->options;
    bool asAtTable = false; // people at a terminal, who asked for any extra
    for (int id = 0; id < MAX_OPTIONS; id++) {
        asAtTable |= options->of[id].given;
    }
    asAtTable = asAtTable && console->interactive && systemIsTerminal(stdout);
    TextView *view = allocate(sizeof *view);
    *view =
        (TextView){session,
                   options,
                   session->game,
                   {console, session->game->columns, .rules = rulesOf(options)},
                   systemIsTerminal(stdout),
                   isBetweenPeople(options),
                   isBetweenPeople(options) && !asAtTable};
    return (View){view, begin, ask, show, end};
}
