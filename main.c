// Memory, for two players. A turn is two picks. If the cards' values match, the
// player wins both and goes again. Whoever wins more cards wins the game.
// This is the model answer. Without this line, make test marks it as yours.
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

static void clear(void);
static bool readPick(char *row, char *col);
static bool askForPick(const char *prompt, Deck *deck, Player *player,
                       char *row, char *col);
static Card *cardAt(Deck *deck, char row, char col);
static void showCard(const char *which, const Card *card);
static void announceResult(const Player *player1, const Player *player2);

// main gets each pick through this pointer. The game that make builds points it
// at a function that also understands "A0", "help", "hint" and "quit".
bool (*memory_pickCard)(const char *prompt, Deck *deck, Player *player,
                        char *row, char *col) = askForPick;

// Deals the cards and plays one game, in the course's seven steps.
int main(void)
{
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
    do {
        // Step 1: print the board face down.
        printDeck(&deck, false);

        // Step 2: say whose turn it is.
        printf("%s's turn.\n", currentPlayer->name);

        // Step 3: get two valid picks, or stop if no more are coming.
        char r1, c1, r2, c2;
        if (!memory_pickCard(FIRST_PROMPT, &deck, currentPlayer, &r1, &c1) ||
            !memory_pickCard(SECOND_PROMPT, &deck, currentPlayer, &r2, &c2)) {
            break;
        }

        // Step 4: show the two cards.
        Card *first = cardAt(&deck, r1, c1);
        Card *second = cardAt(&deck, r2, c2);
        putchar('\n');
        showCard("First", first);
        showCard("Second", second);

        // Step 5: award a match, or else pass the turn.
        if (checkForMatch(&deck, currentPlayer, r1, c1, r2, c2)) {
            printf("\n%s has found a match! Earns an extra turn.\n",
                   currentPlayer->name);
            addCardToPlayer(currentPlayer, first);
            addCardToPlayer(currentPlayer, second);
        } else {
            printf("\n%s has not found a match.\n", currentPlayer->name);
            currentPlayer = currentPlayer == &player1 ? &player2 : &player1;
        }
    } while (!checkForWinner(&deck));

    // Step 6: announce the scores and the winner.
    bool finished = checkForWinner(&deck);
    if (finished) {
        announceResult(&player1, &player2);
    }

    // Step 7: free the nodes of the two piles.
    clearPlayer(&player1);
    clearPlayer(&player2);
    return finished ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Pushes the face-up board off the screen. A file or a pipe has no screen.
static void clear(void)
{
    if (isatty(STDOUT_FILENO)) {
        for (int i = 0; i < LINES_TO_CLEAR; i++) {
            putchar('\n');
        }
    }
}

// Reads the next line that is not blank. Returns false if the input has ended.
static bool readPick(char *row, char *col)
{
    char line[BUFSIZ];
    char extra;
    int found;
    do {
        if (fgets(line, sizeof line, stdin) == NULL) {
            return false;
        }
        found = sscanf(line, " %c %c %c", row, col, &extra);
    } while (found == EOF); // which sscanf returns for a blank line
    if (found != 2) {       // not just a row and a column
        *row = *col = '?';  // a place that checkPlayerInput refuses
    }
    return true;
}

// Asks until the pick is a card on the board. If the game cannot go on, it says
// why and returns false.
static bool askForPick(const char *prompt, Deck *deck, Player *player,
                       char *row, char *col)
{
    do {
        fputs(prompt, stdout);
        if (fflush(stdout) != 0) { // a prompt has no newline to flush it
            perror("memory: cannot write output");
            return false;
        }
        if (!readPick(row, col)) {
            fputs("memory: the input ended before the game did\n", stderr);
            return false;
        }
    } while (!checkPlayerInput(deck, player, *row, *col));
    return true;
}

// Returns the card in a place that checkPlayerInput has accepted.
static Card *cardAt(Deck *deck, char row, char col)
{
    return &deck->cards[(row - '0') * NUM_OF_COLUMNS + (col - 'a')];
}

// Prints a line such as "First card picked: 7♣".
static void showCard(const char *which, const Card *card)
{
    static const char *const suits[] = {"♠", "♡", "♣", "♢"};
    printf("%s card picked: %c%s\n", which, card->value, suits[card->suit]);
}

// Prints both scores, and then who has won.
static void announceResult(const Player *player1, const Player *player2)
{
    printf("\n%s has won %d cards.\n", player1->name, player1->cardsWon);
    printf("%s has won %d cards.\n", player2->name, player2->cardsWon);
    if (player1->cardsWon > player2->cardsWon) {
        printf("%s has won!\n", player1->name);
    } else if (player2->cardsWon > player1->cardsWon) {
        printf("%s has won!\n", player2->name);
    } else {
        puts("It's a tie!");
    }
}
