// Hands, the rules of a trick, and the names of moves.
#include "neuchre/moves.h"
#include "tests/support/check.h"

static Card cards[NUM_CARDS_IN_DECK];

static Card *card(const char *name)
{
    Move move = name != NULL ? moveParse(name) : NO_MOVE;
    if (move == NO_MOVE) {
        return NULL;
    }
    cards[move] = cardOf(move);
    return &cards[move];
}

// "9h As" becomes a hand in that order.
static Hand *handFrom(const char *names)
{
    Hand *hand = createHand();
    for (int at = (int)strlen(names) - 2; at >= 0; at -= 3) {
        addCardToHand(card((char[]){names[at], names[at + 1], '\0'}), hand);
    }
    return hand;
}

static void assertHand(const Hand *hand, const char *names)
{
    const CardNode *previous = NULL;
    int count = 0;
    for (const CardNode *node = hand->firstCard; node; node = node->nextCard) {
        const char *name = names + (ptrdiff_t)3 * count++;
        assert_ptr_equal(node->thisCard,
                         card((char[]){name[0], name[1], '\0'}));
        assert_ptr_equal(node->prevCard, previous);
        previous = node;
    }
    assert_equal(count, (strlen(names) + 1) / 3);
    assert_equal(hand->num_cards_in_hand, count);
}

TEST(anyCardCanLeaveAHand)
{
    static const char *const cases[][2] = {
        {"9h", "As Td"}, {"As", "9h Td"}, {"Td", "9h As"}, {"Kc", "9h As Td"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hand *hand = handFrom("9h As Td");
        Card *wanted = card(cases[i][0]);
        assert_ptr_equal(removeCardFromHand(wanted, hand),
                         i < 3 ? wanted : NULL);
        assertHand(hand, cases[i][1]);
        assert_equal(isHandEmpty(hand), 0);
        destroyHand(hand);
    }
    assert_equal(isHandEmpty(&(Hand){0}), 1);
}

TEST(suitMustBeFollowed)
{
    static const struct {
        const char *hand, *lead, *played;
        int legal;
    } cases[] = {{"9h As", "Kh", "9h", 1}, {"9h As", "Kh", "As", 0},
                 {"As 9h", "Kh", "Td", 0}, {"9c As", "Kh", "As", 1},
                 {"", "Kh", "As", 1},      {"As", "Kh", "9h", 1},
                 {"9h As", NULL, "As", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hand *hand = handFrom(cases[i].hand);
        assert_equal(
            isLegalMove(hand, card(cases[i].lead), card(cases[i].played)),
            cases[i].legal);
        assertHand(hand, cases[i].hand);
        destroyHand(hand);
    }
}

TEST(theHigherCardWinsUnlessTrumped)
{
    static const struct {
        const char *lead, *followed;
        int leaderWins;
    } cases[] = {{"Ah", "Kh", 1}, {"Th", "Jh", 0}, {"9h", "Ac", 1},
                 {"Ah", "9s", 0}, {"9s", "Ah", 1}, {"Js", "Qs", 0},
                 {"As", "Js", 1}, {"9s", "Jc", 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_equal(
            whoWon(card(cases[i].lead), card(cases[i].followed), SPADES),
            cases[i].leaderWins);
    }
}

TEST(theBestMoveWinsCheaplyOrLosesCheaply)
{
    static const char *const cases[][3] = {
        {"Ah Qh 9h 9s", "Jh", "Qh"}, {"Th 9h As", "Jh", "9h"},
        {"As Ts 9c", "Jh", "Ts"},    {"Ac Td Tc", "Jh", "Tc"},
        {"Ac 9s", "Ts", "9s"},       {"Ah 9s Kc", NULL, "9s"},
        {"Ah Ad Kc", NULL, "Ad"},    {"", NULL, NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hand *hand = handFrom(cases[i][0]);
        assert_ptr_equal(getBestMove(hand, card(cases[i][1]), SPADES),
                         card(cases[i][2]));
        assertHand(hand, cases[i][0]);
        destroyHand(hand);
    }
}

TEST(sortingPutsTrumpsFirstThenRank)
{
    static const char *const cases[][2] = {
        {"9h 9c Ad Kc Js Th", "Kc 9c Ad Js Th 9h"}, {"Ah", "Ah"}, {"", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hand *hand = handFrom(cases[i][0]);
        sortHand(hand, CLUBS);
        assertHand(hand, cases[i][1]);
        destroyHand(hand);
    }
}

TEST(everyOrderOfAHandIsEquallyLikely)
{
    int counts[256] = {0};
    srand(2);
    for (int trial = 0; trial < 48000; trial++) {
        Hand *hand = handFrom("9h Th Jh Qh");
        int order = 0;
        shuffleHand(hand);
        for (const CardNode *node = hand->firstCard; node;
             node = node->nextCard) {
            order = order * 4 + moveOfCard(node->thisCard);
        }
        counts[order]++;
        destroyHand(hand);
    }
    assert_even(counts, COUNT_OF(counts), 24);
}

TEST(movesAreReadByAnyOfTheirNames)
{
    static const char *const cases[][2] = {{"9h", "Nine_Hearts"},
                                           {"AS", "Ace_Spades"},
                                           {"ace of spades", "Ace_Spades"},
                                           {"10 d", "Ten_Diamonds"},
                                           {"Queen_Club", "Queen_Clubs"},
                                           {"'k-♡'", "King_Hearts"},
                                           {"J♠ # mine", "Jack_Spades"},
                                           {"H", "Hearts"},
                                           {"♦", "Diamonds"},
                                           {"PASS", "pass"}};
    static const char *const others[] = {
        "",    "9",      "2h",    "11h",   "-9h",        "ax",
        "ace", "ace of", "9h 9s", "as as", "hearts ace", "pass it"};
    char name[MOVE_NAME_SIZE];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(moveName(moveParse(cases[i][0]), name),
                            cases[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_equal(moveParse(others[i]), NO_MOVE);
    }
    for (Move move = 0; move < NUM_MOVES; move++) {
        assert_equal(moveParse(moveName(move, name)), move);
    }
    assert_string_equal(getName((Name)0), "Unknown");
    assert_string_equal(getSuit((Suit)7), "Unknown");
}
