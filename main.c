// Memory, for two players. A turn is two picks. If the cards' values match, the
// player wins both and goes again. Whoever wins more cards wins the game.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h> // for isatty

#include "gameFunctions.h"
#include "gameObjects.h"

#define NUM_OF_COLUMNS 13
#define LINES_TO_CLEAR 200 // more than a window holds

#define FIRST_PROMPT                                                           \
    "Pick the first card you want to turn (e.g., 0 a) then press enter: "
#define SECOND_PROMPT                                                          \
    "Pick the second card you want to turn (e.g., 1 b) then press enter: "

// make links in the options, and a readPick that forgives more. The course's
// four-file build gets the plain functions below instead.
#ifdef MEMORY_EXTRAS
#include "memory/extras.h"
#else
static bool needsExtras(int argc)
{
    return argc > 1;
}

static int playWithExtras(int argc, char *argv[])
{
    (void)argc;
    fprintf(stderr, "%s: for options, build with make\n", argv[0]);
    return 2; // the usual status for a bad option
}

// Asks for a row and a column. Returns 1, or EOF if the input has ended.
// make's version also returns 0 if the player quits, and gives hints.
static int readPick(const char *prompt, const Deck *deck, char *row, char *col)
{
    (void)deck; // only hints need it
    char line[BUFSIZ];
    char extra;
    int found;
    fputs(prompt, stdout);
    fflush(stdout);
    do {
        if (fgets(line, sizeof line, stdin) == NULL) {
            fputs("memory: the input ended before the game did\n", stderr);
            return EOF;
        }
        found = sscanf(line, " %c %c %c", row, col, &extra);
    } while (found == EOF); // a blank line
    if (found != 2) {
        *row = *col = '?'; // which checkPlayerInput refuses
    }
    return 1;
}
#endif

// Pushes the face-up board off the screen. A file or a pipe has no screen.
static void clear(void)
{
    if (isatty(STDOUT_FILENO)) {
        for (int i = 0; i < LINES_TO_CLEAR; i++) {
            putchar('\n');
        }
    }
}

// Asks until the pick is a card on the board. Returns what readPick does.
static int pickCard(const char *prompt, Deck *deck, Player *player, char *row,
                    char *col)
{
    int input;
    do {
        input = readPick(prompt, deck, row, col);
    } while (input == 1 && !checkPlayerInput(deck, player, *row, *col));
    return input;
}

static Card *cardAt(Deck *deck, char row, char col)
{
    return &deck->cards[(row - '0') * NUM_OF_COLUMNS + (col - 'a')];
}

static void showCard(const char *which, const Card *card)
{
    static const char *const suits[] = {"♠", "♡", "♣", "♢"};
    printf("%s card picked: %c%s\n", which, card->value, suits[card->suit]);
}

static void announceWinner(const Player *player1, const Player *player2)
{
    if (player1->cardsWon > player2->cardsWon) {
        printf("%s has won!\n", player1->name);
    } else if (player2->cardsWon > player1->cardsWon) {
        printf("%s has won!\n", player2->name);
    } else {
        puts("It's a tie!");
    }
}

int main(int argc, char *argv[])
{
    if (needsExtras(argc)) {
        return playWithExtras(argc, argv);
    }

    srand(0); // a fixed seed, so that every run deals the same cards
    Player player1, player2;
    initializePlayer(&player1, "Player 1");
    initializePlayer(&player2, "Player 2");
    Deck deck;
    initializeDeck(&deck, "Bicycle");
    shuffleDeck(&deck);
    printDeck(&deck, true);
    clear();

    Player *currentPlayer = &player1;
    int input; // 1 for as long as the picks keep coming
    do {
        // Step 1: print the board face down.
        printDeck(&deck, false);

        // Step 2: say whose turn it is.
        printf("%s's turn.\n", currentPlayer->name);

        // Step 3: get two valid picks.
        char r1, c1, r2, c2;
        input = pickCard(FIRST_PROMPT, &deck, currentPlayer, &r1, &c1);
        if (input == 1) {
            input = pickCard(SECOND_PROMPT, &deck, currentPlayer, &r2, &c2);
        }
        if (input != 1) {
            break;
        }

        // Step 4: show the two cards.
        putchar('\n');
        showCard("First", cardAt(&deck, r1, c1));
        showCard("Second", cardAt(&deck, r2, c2));

        // Step 5: award a match, or else pass the turn.
        if (checkForMatch(&deck, currentPlayer, r1, c1, r2, c2)) {
            printf("\n%s has found a match! Earns an extra turn.\n",
                   currentPlayer->name);
            addCardToPlayer(currentPlayer, cardAt(&deck, r1, c1));
            addCardToPlayer(currentPlayer, cardAt(&deck, r2, c2));
        } else {
            printf("\n%s has not found a match.\n", currentPlayer->name);
            currentPlayer = currentPlayer == &player1 ? &player2 : &player1;
        }
    } while (!checkForWinner(&deck));

    // Step 6: announce the scores, and the winner of a finished game.
    if (input != EOF) {
        printf("\n%s has won %d cards.\n", player1.name, player1.cardsWon);
        printf("%s has won %d cards.\n", player2.name, player2.cardsWon);
    }
    if (checkForWinner(&deck)) {
        announceWinner(&player1, &player2);
    }

    // Step 7: free the nodes of the two piles.
    clearPlayer(&player1);
    clearPlayer(&player2);

    if (input != EOF && (fflush(stdout) != 0 || ferror(stdout))) {
        perror("memory: cannot write output");
        return EXIT_FAILURE;
    }
    return input == EOF ? EXIT_FAILURE : EXIT_SUCCESS;
}
