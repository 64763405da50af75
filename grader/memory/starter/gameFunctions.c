// The rules of the game. gameFunctions.h says what each function must do.
#include "gameFunctions.h"

void addCardToPlayer(Player *thePlayer, Card *theCard)
{
    // TODO
}

bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col)
{
    // TODO
    return false;
}

bool checkForMatch(Deck *theDeck, Player *thePlayer, char r1, char c1, char r2,
                   char c2)
{
    // TODO
    return false;
}

bool checkForWinner(const Deck *theDeck)
{
    // TODO
    return false;
}
