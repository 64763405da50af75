// Memory: turn two cards. If their values match, take them and go again.
// The rules come first, then the course's words, then the plain host.
#include <errno.h>
#include <string.h>

#include "defs.h"
#include "gameFunctions.h"

static void deal(Game *game);
static bool turnTwoCards(Host *host, Game *game);
static void narrate(const Game *game, Event event);

int main(int argc, char *argv[])
{
    Host *host = openHost(argc, argv, narrate);
    Game game;
    Deck *deck = &game.deck;
    const Pick *first = &game.picks[0];
    const Pick *second = &game.picks[1];

    while (nextGame(host, &game.setup)) {
        deal(&game);
        tell(host, &game, GAME_BEGAN);
        do {
            Player *player = &game.players[game.current];
            game.numTurned = 0;
            tell(host, &game, TURN_BEGAN);
            if (!turnTwoCards(host, &game)) {
                break;
            }

            game.matched = checkForMatch(deck, player, first->row, first->col,
                                         second->row, second->col);
            if (game.matched) {
                addCardToPlayer(player,
                                memory_cardAt(deck, first->row, first->col));
                addCardToPlayer(player,
                                memory_cardAt(deck, second->row, second->col));
            }
            tell(host, &game, TURN_ENDED);

            if (!game.matched) {
                game.current = (game.current + 1) % game.setup.numPlayers;
            }
        } while (!checkForWinner(deck));

        tell(host, &game, checkForWinner(deck) ? GAME_ENDED : GAME_STOPPED);
        clearPlayer(&game.players[0]);
        clearPlayer(&game.players[1]);
    }
    return closeHost(host);
}

// Lays out the cards of the first few values, in their order, in that many
// columns. To the rules, the places left over hold cards already won.
static void keepRanks(Deck *deck, int ranks)
{
    const Deck whole = *deck;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        deck->cards[i].value = CARD_WON;
    }
    int kept = 0;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        if (memchr(CARD_VALUES, whole.cards[i].value, (size_t)ranks) != NULL) {
            int place = kept / ranks * NUM_OF_COLUMNS + kept % ranks;
            deck->cards[place] = whole.cards[i];
            kept++;
        }
    }
}

static void deal(Game *game)
{
    const Setup *setup = &game->setup;
    srand(setup->seed);
    initializeDeck(&game->deck, "Bicycle");
    for (int i = 0; i < setup->shuffles; i++) {
        shuffleDeck(&game->deck);
    }
    keepRanks(&game->deck, setup->ranks);
    initializePlayer(&game->players[0], setup->names[0]);
    initializePlayer(&game->players[1], setup->names[1]);
    game->current = 0;
    game->numTurned = 0;
}

// Asks until two picks have named cards on the board, and turns those cards.
// Returns false if the picks run out.
static bool turnTwoCards(Host *host, Game *game)
{
    Player *player = &game->players[game->current];
    while (game->numTurned < PICKS_PER_TURN) {
        Pick pick;
        if (!nextPick(host, game, &pick)) {
            return false;
        }
        if (checkPlayerInput(&game->deck, player, pick.row, pick.col)) {
            int i = game->numTurned++;
            game->picks[i] = pick;
            game->turned[i] = *memory_cardAt(&game->deck, pick.row, pick.col);
            tell(host, game, CARD_TURNED);
        }
    }
    return true;
}

// ------------------------------------------------------ The course's words

// Pushes what was printed off the screen. Scrolling up still shows it.
static void clear(int screenRows)
{
    for (int i = 0; i < screenRows; i++) {
        putchar('\n');
    }
}

static void showBoard(const Game *game, bool faceUp)
{
    const Setup *setup = &game->setup;
    if (setup->ranks == NUM_OF_VALUES && !setup->ascii) {
        printDeck(&game->deck, faceUp);
    } else {
        memory_printBoard(&game->deck, faceUp, setup->ranks, setup->ascii);
    }
}

static void showScore(const Game *game)
{
    putchar('\n');
    for (int i = 0; i < game->setup.numPlayers; i++) {
        const Player *player = &game->players[i];
        printf("%s has won %d cards.\n", player->name, player->cardsWon);
    }
}

static void showWinner(const Game *game)
{
    int lead = game->players[0].cardsWon - game->players[1].cardsWon;
    if (lead == 0) {
        puts("It's a tie!");
    } else {
        printf("%s has won!\n", game->players[lead > 0 ? 0 : 1].name);
    }
}

static void narrate(const Game *game, Event event)
{
    const char *name = game->players[game->current].name;
    switch (event) {
    case GAME_BEGAN:
        if (game->setup.peek) {
            showBoard(game, true);
            clear(game->setup.screenRows);
        }
        break;
    case TURN_BEGAN:
        showBoard(game, false);
        printf("%s's turn.\n", name);
        break;
    case PICK_WANTED:
        fputs(game->numTurned == 0 ? "Pick the first card you want to turn "
                                     "(e.g., 0 a) then press enter: "
                                   : "Pick the second card you want to turn "
                                     "(e.g., 1 b) then press enter: ",
              stdout);
        break;
    case CARD_TURNED:
        if (game->numTurned == PICKS_PER_TURN) {
            fputs("\nFirst card picked: ", stdout);
            memory_printCard(&game->turned[0], game->setup.ascii);
            fputs("\nSecond card picked: ", stdout);
            memory_printCard(&game->turned[1], game->setup.ascii);
            putchar('\n');
        }
        break;
    case TURN_ENDED:
        printf("\n%s has %s\n", name,
               game->matched ? "found a match! Earns an extra turn."
                             : "not found a match.");
        break;
    case GAME_ENDED:
        showScore(game);
        showWinner(game);
        break;
    case GAME_STOPPED:
        showScore(game);
        break;
    }
}

// ---------------------------------------------------------- The plain host
// All that the course's four-file build needs: one game, one pick to a line.
#ifndef MEMORY_FULL_HOST

struct Host {
    Narrator *narrator;
    bool dealt;
    bool inputEnded;
};

Host *openHost(int argc, char *argv[], Narrator *narrator)
{
    if (argc > 1) {
        fprintf(stderr, "%s: for options, build with make\n", argv[0]);
        exit(2);
    }
    static Host host;
    host.narrator = narrator;
    return &host;
}

bool nextGame(Host *host, Setup *setup)
{
    if (host->dealt) {
        return false;
    }
    *setup = (Setup){.seed = 0,
                     .shuffles = 1,
                     .ranks = NUM_OF_VALUES,
                     .numPlayers = NUM_OF_PLAYERS,
                     .names = {"Player 1", "Player 2"},
                     .peek = true};
    host->dealt = true;
    return true;
}

bool nextPick(Host *host, const Game *game, Pick *pick)
{
    char line[64];
    char extra;
    host->narrator(game, PICK_WANTED);
    fflush(stdout);
    // Skip blank lines, keep the start of the next, and drop the rest of it.
    if (scanf(" %63[^\n]%*[^\n]", line) != 1) {
        host->inputEnded = true;
        return false;
    }
    if (sscanf(line, "%c %c %c", &pick->row, &pick->col, &extra) != 2) {
        *pick = (Pick){OFF_BOARD, OFF_BOARD};
    }
    return true;
}

void tell(Host *host, const Game *game, Event event)
{
    if (!host->inputEnded) {
        host->narrator(game, event);
    }
}

int closeHost(Host *host)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "memory: cannot write output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    if (host->inputEnded) {
        fputs("memory: the input ended before the game did\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

#endif
