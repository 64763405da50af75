// Memory's table. docs/marks.md says what each mark requires.
#include "grader/course.h"

#include "common/base/macros.h"

static const Item ITEMS[] = {
    {"card_LList.c", "createCard_LList", 1, false},
    {"card_LList.c", "clearCard_LList", 1, false},
    {"card_LList.c", "isEmptyCard_LList", 1, false},
    {"card_LList.c", "insertFrontCard_LList", 1, false},
    {"card_LList.c", "insertEndCard_LList", 1, false},
    {"card_LList.c", "removeFrontCard_LList", 1, false},
    {"card_LList.c", "removeEndCard_LList", 1, false},
    {"gameObjects.c", "initializeDeck", 1, false},
    {"gameObjects.c", "shuffleDeck", 1, false},
    {"gameObjects.c", "printDeck", 1, false},
    {"gameObjects.c", "initializePlayer", 1, false},
    {"gameObjects.c", "clearPlayer", 1, false},
    {"gameFunctions.c", "addCardToPlayer", 1, false},
    {"gameFunctions.c", "checkPlayerInput", 1, false},
    {"gameFunctions.c", "checkForMatch", 1, false},
    {"gameFunctions.c", "checkForWinner", 1, false},
    {NULL, "game", 1, false}};

static const Course COURSE = {
    .name = "memory",
    .title = "Memory",
    .files = {"card_LList.c", "gameObjects.c", "gameFunctions.c", "main.c"},
    .numFiles = 4,
    .items = ITEMS,
    .numItems = COUNT_OF(ITEMS),
    .standard = "-std=c99"};

REGISTER_COURSE(COURSE)
