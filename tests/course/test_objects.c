#include "gameFunctions.h"
#include "tests/support/check.h"

TEST(everyDealOfTheTableIsDealt)
{
    FILE *table = fopen("tests/data/deals.tsv", "r");
    char line[256];
    int rows = 0;
    assert_non_null(table);
    assert_non_null(fgets(line, sizeof line, table));
    for (; fgets(line, sizeof line, table) != NULL; rows++) {
        char *at = line;
        Deck deck;
        initializeDeck(&deck, "Bicycle");
        srand((unsigned)strtoul(at, &at, 10));
        for (long shuffles = strtol(at, &at, 10); shuffles > 0; shuffles--) {
            shuffleDeck(&deck);
        }
        for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++, at += 3) {
            assert_equal(deck.cards[i].value, at[1]);
            assert_equal("SHCD"[deck.cards[i].suit], at[2]);
        }
        assert_string_equal(deck.brand, "Bicycle");
    }
    assert_equal(rows, 7);
    fclose(table);
}

TEST(shufflingKeepsAllFiftyTwoCards)
{
    Deck deck;
    initializeDeck(&deck, "Bicycle");
    for (unsigned seed = 0; seed < 500; seed++) {
        bool found[4][128] = {{false}};
        srand(seed);
        shuffleDeck(&deck);
        for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
            bool *slot = &found[deck.cards[i].suit][(int)deck.cards[i].value];
            assert_non_null(strchr("A23456789TJQK", deck.cards[i].value));
            assert_false(*slot);
            *slot = true;
        }
    }
}

TEST(theBoardShowsFacesOrBacksAndGaps)
{
    Deck deck;
    initializeDeck(&deck, "Bicycle");
    deck.cards[1].value = deck.cards[51].value = '0';
    captureStart();
    printDeck(&deck, true);
    assert_string_equal(captureEnd(),
                        "   a  b  c  d  e  f  g  h  i  j  k  l  m\n"
                        "0 A♠    3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ T♠ J♠ Q♠ K♠ \n"
                        "1 A♡ 2♡ 3♡ 4♡ 5♡ 6♡ 7♡ 8♡ 9♡ T♡ J♡ Q♡ K♡ \n"
                        "2 A♣ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ T♣ J♣ Q♣ K♣ \n"
                        "3 A♢ 2♢ 3♢ 4♢ 5♢ 6♢ 7♢ 8♢ 9♢ T♢ J♢ Q♢    \n\n");
    captureStart();
    printDeck(&deck, false);
    assert_has(captureEnd(),
               "\n0 ??    ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? \n1 ?? ");
}

TEST(aPlayerCollectsCardsInOrderUntilCleared)
{
    Card cards[] = {{Spades, '7'}, {Clubs, '7'}};
    Player player;
    memset(&player, 0xFF, sizeof player);
    initializePlayer(&player, "Ann");
    assert_string_equal(player.name, "Ann");
    assert_true(isEmptyCard_LList(&player.winPile));

    addCardToPlayer(&player, &cards[0]);
    addCardToPlayer(&player, &cards[1]);
    assert_equal(player.cardsWon, 2);
    assert_ptr_equal(player.winPile.head->card, &cards[0]);
    assert_ptr_equal(player.winPile.tail->card, &cards[1]);
    assert_equal(cards[0].value, '0');

    clearPlayer(&player);
    assert_equal(player.cardsWon, 0);
    assert_true(isEmptyCard_LList(&player.winPile));
}
