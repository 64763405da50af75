// Stands in for a grader's header: the course's interface and no more.
#ifndef GRADER_GAMEFUNCTIONS_H
#define GRADER_GAMEFUNCTIONS_H

#include "card_LList.h"
#include "gameObjects.h"

void addCardToPlayer(Player *, Card *);
bool checkPlayerInput(Deck *, Player *, char, char);
bool checkForMatch(Deck *, Player *, char, char, char, char);
bool checkForWinner(const Deck *);

#endif
