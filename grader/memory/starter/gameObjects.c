// The deck and the players. gameObjects.h says what each function must do.
#include "gameObjects.h"

void initializeDeck(Deck *theDeck, char *brandName)
{
    // TODO
}

void shuffleDeck(Deck *theDeck)
{
    // TODO
}

void printDeck(const Deck *theDeck, bool faceUp)
{
    // TODO
}

void initializePlayer(Player *thePlayer, char *name)
{
    // TODO
}

void clearPlayer(Player *thePlayer)
{
    // TODO
}
