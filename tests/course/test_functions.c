#include <limits.h>

#include "gameFunctions.h"
#include "tests/support/check.h"

#define OFF "Error: The card you picked has invalid index(es).\n"
#define TAKEN "Error: The card you picked is already taken.\n"
#define SAME "Error: Both cards are the same.\n"

// Unshuffled, so each column is one value. The cards at 0 c and 1 c are won.
static Deck testDeck(void)
{
    Deck deck;
    initializeDeck(&deck, "Bicycle");
    deck.cards[2].value = deck.cards[15].value = '0';
    return deck;
}

TEST(aBadPickSaysWhy)
{
    static const struct {
        const char *pick, *error;
    } cases[] = {{"0a", ""},  {"3m", ""},  {"4a", OFF},
                 {"/a", OFF}, {"0n", OFF}, {"0`", OFF},
                 {"0A", OFF}, {"a0", OFF}, {"0c", TAKEN}};
    Deck deck = testDeck();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        captureStart();
        bool valid =
            checkPlayerInput(&deck, NULL, cases[i].pick[0], cases[i].pick[1]);
        assert_string_equal(captureEnd(), cases[i].error);
        assert_equal(valid, *cases[i].error == '\0');
    }
}

TEST(ofAllPairsOfCharsOnlyTheCardsInPlayAreValid)
{
    Deck deck = testDeck();
    int valid = 0;
    captureStart();
    for (int row = CHAR_MIN; row <= CHAR_MAX; row++) {
        for (int col = CHAR_MIN; col <= CHAR_MAX; col++) {
            valid += checkPlayerInput(&deck, NULL, (char)row, (char)col);
        }
    }
    captureEnd();
    assert_equal(valid, 50);
}

TEST(onlyTwoCardsOfOneValueMatchAndNothingIsAwarded)
{
    static const struct {
        const char *picks;
        bool match;
        const char *error;
    } cases[] = {{"0a1a", true, ""},    {"3m0m", true, ""},
                 {"0a0b", false, ""},   {"0a1b", false, ""},
                 {"2d2d", false, SAME}, {"0c1c", false, ""},
                 {"9a0a", false, ""},   {"0a0z", false, ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *p = cases[i].picks;
        Deck deck = testDeck();
        Player player;
        initializePlayer(&player, "Ann");
        captureStart();
        bool match = checkForMatch(&deck, &player, p[0], p[1], p[2], p[3]);
        assert_string_equal(captureEnd(), cases[i].error);
        assert_equal(match, cases[i].match);
        assert_equal(player.cardsWon, 0);
        assert_equal(deck.cards[0].value, 'A');
    }
}

TEST(anyOneCardLeftKeepsTheGameGoing)
{
    Deck deck;
    for (int left = 0; left <= NUM_OF_CARDS_IN_DECK; left++) {
        for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
            deck.cards[i].value = i == left ? 'K' : '0';
        }
        assert_equal(checkForWinner(&deck), left == NUM_OF_CARDS_IN_DECK);
    }
}
