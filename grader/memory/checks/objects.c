// The checks of gameObjects.c, but for printDeck's.
#include "inputs.h"

enum { SHUFFLES_IN_A_ROW = 3 };

// The field may point to the caller's text, or to a copy from malloc.
static void expectText(const char *field, const char *text, const char *wanted)
{
    EXPECT(text != NULL && !suiteIsUnset((const void *)&text, sizeof text),
           "%s should be \"%s\", but it %s", field, wanted,
           suiteDescribe(text));
    EXPECT(strcmp(text, wanted) == 0,
           "%s should be \"%s\", but it is \"%.40s\"", field, wanted, text);
    suiteExpectLive(suiteIsLive(text));
}

static void checkInitializeDeck(void)
{
    char *brands[] = {"Bicycle", "Another, longer brand"};
    for (int b = 0; b < COUNT(brands); b++) {
        suiteForgetBlocks();
        const Deck *wanted = suiteOrderedDeck();
        Deck *deck = suiteLend(sizeof *deck, "the deck");
        suiteDoing("initializing a deck");
        initializeDeck(deck, brands[b]);
        int i = suiteFirstDifference(deck, wanted);
        EXPECT(i < 0, "cards[%d] should be %s, but it is %s", i,
               suiteCardName(wanted->cards[i]), suiteCardName(deck->cards[i]));
        expectText("brand", deck->brand, brands[b]);
    }
}

static void checkShufflesFrom(unsigned seed)
{
    static const char *const advice[] = {
        "for i from 0 to 50, swap card i with card "
        "i + rand() / (RAND_MAX / (52 - i) + 1), and do not call srand",
        "the first shuffle was right, so check that it calls rand() exactly 51 "
        "times, and never srand"};
    Deck wanted[SHUFFLES_IN_A_ROW + 1] = {*suiteOrderedDeck()};
    srand(seed);
    for (int n = 1; n <= SHUFFLES_IN_A_ROW; n++) {
        wanted[n] = wanted[n - 1];
        suiteShuffle(&wanted[n]);
    }
    Deck *deck = suiteOrderedDeck();
    srand(seed);
    for (int n = 1; n <= SHUFFLES_IN_A_ROW; n++) {
        suiteDoing("making shuffle %d since srand(%u)", n, seed);
        shuffleDeck(deck);
        int i = suiteFirstDifference(deck, &wanted[n]);
        EXPECT(i < 0, "cards[%d] should be %s, but it is %s: %s", i,
               suiteCardName(wanted[n].cards[i]), suiteCardName(deck->cards[i]),
               advice[n > 1]);
        expectText("brand", deck->brand, wanted[n].brand);
    }
}

static void checkShuffleDeck(void)
{
    static const unsigned seeds[] = {0, 2, 7, 42, 125, 2021};
    for (int i = 0; i < COUNT(seeds); i++) {
        checkShufflesFrom(seeds[i]);
    }
}

static void checkInitializePlayer(void)
{
    char *names[] = {"Player 1", "Player 2"};
    for (int i = 0; i < COUNT(names); i++) {
        suiteForgetBlocks();
        Player *player = suiteLend(sizeof *player, "the player");
        suiteDoing("initializing a player and their winPile");
        initializePlayer(player, names[i]);
        EXPECT(!suiteIsUnset(&player->cardsWon, sizeof player->cardsWon),
               "cardsWon should be 0, but it was never set");
        EXPECT(player->cardsWon == 0, "cardsWon should be 0, but it is %d",
               player->cardsWon);
        suiteExpectList(&player->winPile, NULL, 0);
        expectText("name", player->name, names[i]);
    }
}

static void checkClearPlayer(void)
{
    for (int count = 0; count <= MAX_PILE; count += 2) {
        Player *player = suiteNewPlayer(suiteNewCards(), count);
        const char *name = player->name;
        suiteDoing("clearing a player whose winPile has %d cards", count);
        clearPlayer(player);
        suiteExpectList(&player->winPile, NULL, 0);
        suiteExpectLive(suiteIsLive(name));
        EXPECT(player->cardsWon == 0 || player->cardsWon == count,
               "cardsWon should be 0 or as it was, but it is %d",
               player->cardsWon);
    }
}

const Check suiteObjectChecks[] = {{"initializeDeck", checkInitializeDeck},
                                   {"shuffleDeck", checkShuffleDeck},
                                   {"initializePlayer", checkInitializePlayer},
                                   {"clearPlayer", checkClearPlayer},
                                   {NULL, NULL}};
