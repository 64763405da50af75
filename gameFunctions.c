// The rules: which picks are allowed, what matches, and when the game is over.
// This is the model answer. Without this line, make test marks it as yours.
#include "gameFunctions.h"

#define NUM_OF_ROWS 4
#define NUM_OF_COLUMNS 13
#define CARD_WON '0' // the value of a card that has left the board

// Returns the card in that place, or NULL if the place is off the board.
static Card *cardAt(Deck *deck, char row, char col)
{
    int rowIndex = row - '0';
    int colIndex = col - 'a';
    if (rowIndex < 0 || rowIndex >= NUM_OF_ROWS || colIndex < 0 ||
        colIndex >= NUM_OF_COLUMNS) {
        return NULL;
    }
    return &deck->cards[rowIndex * NUM_OF_COLUMNS + colIndex];
}

// Puts the card on the player's pile, which takes it off the board.
void addCardToPlayer(Player *thePlayer, Card *theCard)
{
    insertEndCard_LList(&thePlayer->winPile, theCard);
    thePlayer->cardsWon++;
    theCard->value = CARD_WON;
}

// Whether the pick is a card that is still on the board. If not, prints why.
bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col)
{
    (void)thePlayer; // the same picks are open to both players
    const Card *card = cardAt(theDeck, row, col);
    if (card == NULL) {
        puts("Error: The card you picked has invalid index(es).");
        return false;
    }
    if (card->value == CARD_WON) {
        puts("Error: The card you picked is already taken.");
        return false;
    }
    return true;
}

// Whether the picks are two different cards of the same value.
bool checkForMatch(Deck *theDeck, Player *thePlayer, char r1, char c1, char r2,
                   char c2)
{
    (void)thePlayer; // a match is a match, whoever turns it
    const Card *first = cardAt(theDeck, r1, c1);
    const Card *second = cardAt(theDeck, r2, c2);
    if (first == NULL || second == NULL) {
        return false;
    }
    if (first == second) {
        puts("Error: Both cards are the same.");
        return false;
    }
    return first->value == second->value && first->value != CARD_WON;
}

// Whether the board is empty, which ends the game.
bool checkForWinner(const Deck *theDeck)
{
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        if (theDeck->cards[i].value != CARD_WON) {
            return false;
        }
    }
    return true;
}
