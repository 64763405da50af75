// Every call of one of the course's functions comes here, from a check or from
// a student's code, and goes on to the student's or to the reference's.
#include "turns.h"

const Check *const suiteGroups[] = {suiteListChecks,  suiteObjectChecks,
                                    suiteBoardChecks, suiteRuleChecks,
                                    suiteGameChecks,  NULL};

const char *const suiteFiles[] = {"card_LList.c", "gameObjects.c",
                                  "gameFunctions.c", "main.c", NULL};

// A student's game may free a text that their own faulty function would have
// copied.
static char *textFor(const char *function, char *text)
{
    return suiteStandsIn(function) && suiteOtherWay(COPIED_TEXT) ? strdup(text)
                                                                 : text;
}

Card_LList *createCard_LList(void)
{
    return SUITE_CALL(createCard_LList, );
}

void clearCard_LList(Card_LList *theList)
{
    SUITE_CALL(clearCard_LList, theList);
}

bool isEmptyCard_LList(Card_LList *theList)
{
    return SUITE_CALL(isEmptyCard_LList, theList);
}

void insertFrontCard_LList(Card_LList *theList, Card *theCard)
{
    SUITE_CALL(insertFrontCard_LList, theList, theCard);
}

void insertEndCard_LList(Card_LList *theList, Card *theCard)
{
    SUITE_CALL(insertEndCard_LList, theList, theCard);
}

Card *removeFrontCard_LList(Card_LList *theList)
{
    return SUITE_CALL(removeFrontCard_LList, theList);
}

Card *removeEndCard_LList(Card_LList *theList)
{
    return SUITE_CALL(removeEndCard_LList, theList);
}

void initializeDeck(Deck *theDeck, char *brandName)
{
    SUITE_CALL(initializeDeck, theDeck, textFor("initializeDeck", brandName));
}

void shuffleDeck(Deck *theDeck)
{
    SUITE_CALL(shuffleDeck, theDeck);
}

void printDeck(const Deck *theDeck, bool faceUp)
{
    suiteWatchBoard(faceUp);
    SUITE_CALL(printDeck, theDeck, faceUp);
}

void initializePlayer(Player *thePlayer, char *name)
{
    SUITE_CALL(initializePlayer, thePlayer, textFor("initializePlayer", name));
}

void clearPlayer(Player *thePlayer)
{
    SUITE_CALL(clearPlayer, thePlayer);
}

void addCardToPlayer(Player *thePlayer, Card *theCard)
{
    suiteWatchAward(thePlayer);
    suiteLabelBlocks(PILE_BLOCK);
    SUITE_CALL(addCardToPlayer, thePlayer, theCard);
    suiteLabelBlocks(OTHER_BLOCK);
}

bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col)
{
    suiteWatchPick(theDeck, row, col);
    return SUITE_CALL(checkPlayerInput, theDeck, thePlayer, row, col);
}

bool checkForMatch(Deck *theDeck, Player *thePlayer, char r1, char c1, char r2,
                   char c2)
{
    return SUITE_CALL(checkForMatch, theDeck, thePlayer, r1, c1, r2, c2);
}

bool checkForWinner(const Deck *theDeck)
{
    return SUITE_CALL(checkForWinner, theDeck);
}
