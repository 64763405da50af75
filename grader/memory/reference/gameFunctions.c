#include "gameFunctions.h"

enum { NUM_COLUMNS = 13 };

// Returns the value of the card there, or '0' if there is none.
static int valueAt(const Deck *deck, char row, char col)
{
    if (row < '0' || row > '3' || col < 'a' || col > 'm') {
        return '0';
    }
    return deck->cards[(row - '0') * NUM_COLUMNS + (col - 'a')].value;
}

void addCardToPlayer(Player *thePlayer, Card *theCard)
{
    theCard->value = '0';
    insertEndCard_LList(&thePlayer->winPile, theCard);
    thePlayer->cardsWon++;
}

bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col)
{
    (void)thePlayer;
    bool holdsCard = valueAt(theDeck, row, col) != '0';
    if (!holdsCard) {
        puts("There is no card there.");
    }
    return holdsCard;
}

bool checkForMatch(Deck *theDeck, Player *thePlayer, char r1, char c1, char r2,
                   char c2)
{
    (void)thePlayer;
    if (r1 == r2 && c1 == c2) {
        puts("That is the same card twice.");
        return false;
    }
    int value = valueAt(theDeck, r1, c1);
    return value != '0' && value == valueAt(theDeck, r2, c2);
}

bool checkForWinner(const Deck *theDeck)
{
    int n = 0;
    while (n < NUM_OF_CARDS_IN_DECK && theDeck->cards[n].value == '0') {
        n++;
    }
    return n == NUM_OF_CARDS_IN_DECK;
}
