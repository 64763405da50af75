// The checks of gameObjects.c, but for printDeck's.
#include "inputs.h"

// The field may point to the caller's text, or to a copy from malloc.
static void expectText(const char *field, const char *text, const char *wanted)
{
    EXPECT(text != NULL && !suiteIsUnset((const void *)&text, sizeof text),
           "The %s should be \"%s\", but it %s.", field, wanted,
           suiteDescribe(text));
    suiteEvidence = strcmp(text, wanted) != 0 ? text : NULL;
    EXPECT(suiteEvidence == NULL,
           "The %s should be \"%s\", but it is something else.", field, wanted);
    suiteExpectLive(suiteIsLive(text));
}

CHECK(initializeDeck)
{
    static char brands[][sizeof "Bicycle"] = {"Bicycle", "Hoyle"};
    for (int b = 0; b < COUNT(brands); b++) {
        suiteForgetBlocks();
        Deck *deck = suiteLend(sizeof *deck, "the deck");
        suiteDoing("We initialized a deck of the brand \"%s\".", brands[b]);
        initializeDeck(deck, brands[b]);
        suiteExpectDeck(deck, suiteNewDeck(NEW_DECK), "");
        expectText("brand", deck->brand, brands[b]);
    }
}

static void expectShuffleGives(Deck *deck, Deal deal, const char *hint)
{
    const Deck *wanted = suiteNewDeck(deal);
    int seedings = suiteRandom.seedings;
    shuffleDeck(deck);
    EXPECT(suiteRandom.seedings == seedings,
           "It should leave srand to main, but it called srand.");
    suiteExpectDeck(deck, wanted, hint);
    expectText("brand", deck->brand, wanted->brand);
}

CHECK(shuffleDeck)
{
    static const char formula[] =
        "Compare your loop with the steps given in gameObjects.h.";
    static const char calls[] = "The first shuffle was right, so check that it "
                                "calls rand() exactly 51 times.";
    Deck *deck = suiteNewDeck(NEW_DECK);
    srand(0);
    suiteDoing("We called srand(0), and shuffled a new deck.");
    expectShuffleGives(deck, GAME_DEAL, formula);
    suiteDoing("We called srand(0), and shuffled a new deck twice.");
    expectShuffleGives(deck, SECOND_DEAL, calls);
    srand(42);
    suiteDoing("We called srand(42), and shuffled a new deck.");
    expectShuffleGives(suiteNewDeck(NEW_DECK), SEED_42, formula);
}

CHECK(initializePlayer)
{
    static char names[][sizeof "Player 1"] = {"Player 1", "Player 2"};
    for (int i = 0; i < COUNT(names); i++) {
        suiteForgetBlocks();
        Player *player = suiteLend(sizeof *player, "the player");
        suiteDoing("We initialized \"%s\", whose winPile should be an empty "
                   "list.",
                   names[i]);
        initializePlayer(player, names[i]);
        suiteExpectList(&player->winPile, NULL, 0);
        suiteDoing("We initialized \"%s\".", names[i]);
        suiteExpectField("The player's cardsWon", &player->cardsWon, 0);
        expectText("name", player->name, names[i]);
    }
}

CHECK(clearPlayer)
{
    for (int count = 0; count <= MAX_PILE; count += 2) {
        Player *player = suiteNewPlayer(suiteNewCards(), count);
        const char *name = player->name;
        suiteDoing("We cleared a player whose winPile was a list of %d cards.",
                   count);
        clearPlayer(player);
        suiteExpectList(&player->winPile, NULL, 0);
        suiteExpectLive(suiteIsLive(name));
        if (player->cardsWon != count) {
            suiteExpectField("The player's cardsWon", &player->cardsWon, 0);
        }
    }
}
