// The game of Memory, for two players.
#include <stdio.h>
#include <stdlib.h>

#include "card_LList.h"
#include "gameFunctions.h"
#include "gameObjects.h"

enum { LINES_TO_CLEAR = 50 };

// Pushes the face-up board off the screen. Scroll up to see it.
static void clear(void)
{
    for (int i = 0; i < LINES_TO_CLEAR; i++) {
        putchar('\n');
    }
}

int main(void)
{
    // Keep this set-up as it is: the scripts and the checks need its deal.
    srand(0);
    Player player1, player2;
    initializePlayer(&player1, "Player 1");
    initializePlayer(&player2, "Player 2");
    Deck deck;
    initializeDeck(&deck, "Bicycle");
    shuffleDeck(&deck);
    printDeck(&deck, true);
    clear();

    // TODO: Player 1 starts. Repeat steps 1 to 5 until every card is won.

    // Step 1: print the board face down.

    // Step 2: say whose turn it is.

    // Step 3: get the first pick and then the second, asking again until each
    // is valid. A pick is a line such as "2 f": a row, a space and a column.

    // Step 4: show the two cards, each with its value and its suit.

    // Step 5: on a match, give the player both cards and another turn.
    // Otherwise it is the other player's turn.

    // Step 6: announce both scores, and then the winner or a tie.

    // Step 7: clear both players' piles.

    return 0;
}
