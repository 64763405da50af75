// The checks of a4.c's rules, and of both files together in a game.
#include "inputs.h"

enum { ROUNDS = 5, WORDS_SIZE = 160 };

// A hand's suits, each counted on from the suit led, and which may be played.
static const struct {
    const char *suits;
    const char *legal;
} HANDS[] = {{"0", "y"},         {"1", "y"},         {"01", "yn"},
             {"20", "ny"},       {"13", "yy"},       {"301", "nyn"},
             {"222", "yyy"},     {"0120", "ynny"},   {"1233", "yyyy"},
             {"03211", "ynnnn"}, {"12031", "nnynn"}, {"32120", "nnnny"},
             {"00000", "yyyyy"}, {"31213", "yyyyy"}, {"10203", "nynyn"}};

// Who takes a trick: the leader, the follower or the higher card. The row is
// the lead's suit and the column the follower's, each counted on from trump.
static const char *const TAKERS[SUITS] = {"HLLL", "FHLL", "FLHL", "FLLH"};

enum { POSITIONS = COUNT(HANDS) * SUITS * NAMES };

typedef struct {
    Card *cards[HAND];
    int count;
    CardSet held;
    const char *legal; // as in HANDS
    Hand *hand;
    Card *lead;
    Suit trump;
    char words[WORDS_SIZE]; // the hand, for a reason to show
} Position;

// Each of the hands comes with every suit and every name led.
static Position newPosition(int n, bool isChallenge)
{
    static const int steps[HAND] = {3, 1, 5, 2, 4}; // no name comes twice
    const int row = n / (SUITS * NAMES);
    const int suit = n % SUITS;
    const int name = n / SUITS % NAMES;
    Card **all = suiteNewCards();
    // A challenge may rely on the values that the student's createCard gives.
    for (int i = 0; i < CARDS && isChallenge && suiteOtherWay(OWN_INPUTS);
         i++) {
        Card *made = SUITE_OWN(createCard)(all[i]->suit, all[i]->name);
        suiteExpectBlock("The card from createCard", made, sizeof *made);
        all[i]->value = made->value;
        suiteFree(made);
    }
    Position p = {.count = (int)strlen(HANDS[row].suits),
                  .legal = HANDS[row].legal,
                  .lead = all[suit * NAMES + name],
                  .trump = (Suit)((suit + name) % SUITS)};
    for (int i = 0; i < p.count; i++) {
        int itsSuit = (suit + HANDS[row].suits[i] - '0') % SUITS;
        int index = itsSuit * NAMES + (name + steps[i]) % NAMES;
        p.cards[i] = all[index];
        p.held |= 1UL << index;
        APPEND(p.words, "%s%s", i > 0 ? ", " : "", suiteCardName(p.cards[i]));
    }
    p.hand = suiteNewHand(p.cards, p.count);
    return p;
}

CHECK(isLegalMove)
{
    for (int n = 0; n < POSITIONS; n++) {
        Position p = newPosition(n, false);
        for (int i = 0; i < p.count; i++) {
            bool isLegal = p.legal[i] == 'y';
            suiteDoing(
                "On a lead of %s, we played %s from the hand [%s]. That is %s.",
                suiteCardName(p.lead), suiteCardName(p.cards[i]), p.words,
                isLegal ? "legal" : "not legal");
            suiteExpectAnswer(isLegalMove(p.hand, p.lead, p.cards[i]), isLegal);
            suiteExpectHand(p.hand, p.cards, p.count);
            suiteExpectLive(1 + p.count);
        }
    }
}

static bool leaderTakes(const Card *lead, const Card *followed, Suit trump)
{
    char taker = TAKERS[(lead->suit + SUITS - trump) % SUITS]
                       [(followed->suit + SUITS - trump) % SUITS];
    return taker == 'H' ? lead->name > followed->name : taker == 'L';
}

CHECK(whoWon)
{
    Card **cards = suiteNewCards();
    for (int n = 0; n < SUITS * CARDS * CARDS; n++) {
        Suit trump = (Suit)(n / CARDS / CARDS);
        Card *lead = cards[n / CARDS % CARDS];
        Card *followed = cards[n % CARDS];
        if (lead != followed) {
            bool wanted = leaderTakes(lead, followed, trump);
            suiteDoing("With %s as trump, %s was led and %s followed, each "
                       "with a value field of -1. The %s wins.",
                       suiteSuitName(trump), suiteCardName(lead),
                       suiteCardName(followed), wanted ? "leader" : "follower");
            suiteExpectAnswer(whoWon(lead, followed, trump), wanted);
        }
    }
    suiteExpectLive(0);
}

// Falling ranks in each part are falling ranks in each suit too.
static void expectSorted(Card *const cards[], int count, Suit trump)
{
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            bool sameSuit = cards[a]->suit == cards[b]->suit;
            EXPECT(sameSuit ? cards[a]->name > cards[b]->name
                            : cards[b]->suit != trump,
                   "%s should come before %s, but it comes after.",
                   suiteCardName(cards[b]), suiteCardName(cards[a]));
        }
    }
}

CHECK(sortHand)
{
    for (int n = 0; n < POSITIONS; n++) {
        Position p = newPosition(n, true);
        suiteDoing("With %s as trump, we sorted the hand [%s].",
                   suiteSuitName(p.trump), p.words);
        sortHand(p.hand, p.trump);
        suiteExpectHandOf("The hand", p.hand, p.held, p.cards);
        expectSorted(p.cards, p.count, p.trump);
        suiteExpectLive(1 + p.count);
    }
}

// It may leave the card in the hand or take it out, and may sort the hand.
CHECK(getBestMove)
{
    for (int n = 0; n < POSITIONS; n++) {
        Position p = newPosition(n, true);
        suiteDoing("With %s as trump and %s led, we asked for a move from the "
                   "hand [%s].",
                   suiteSuitName(p.trump), suiteCardName(p.lead), p.words);
        const Card *move = getBestMove(p.hand, p.lead, p.trump);
        int i = 0;
        while (i < p.count && move != p.cards[i]) {
            i++;
        }
        EXPECT(i < p.count,
               "It should return a card of the hand, but the result %s.",
               suiteDescribe(move));
        EXPECT(p.legal[i] == 'y', "It should follow suit, but it chose %s.",
               suiteCardName(move));
        int left = p.count - (p.hand->num_cards_in_hand == p.count - 1);
        suiteReadHand(p.hand, p.cards, left);
        suiteExpectLive(1 + left);
    }
}

static void playTrick(Hand *const hands[2], int held, Deck *deck, Suit trump)
{
    Card *cards[2][HAND];
    suiteReadHand(hands[0], cards[0], held);
    suiteReadHand(hands[1], cards[1], held);
    Card *lead = cards[0][held / 2];
    int i = 0;
    while (i < held && !isLegalMove(hands[1], lead, cards[1][i])) {
        i++;
    }
    EXPECT(i < held,
           "Some card must be legal on a lead of %s, but isLegalMove "
           "refused them all.",
           suiteCardName(lead));
    Card *followed = cards[1][i];
    EXPECT((whoWon(lead, followed, trump) != 0) ==
               leaderTakes(lead, followed, trump),
           "With %s as trump, %s was led and %s followed, but whoWon gave the "
           "trick to the wrong player.",
           suiteSuitName(trump), suiteCardName(lead), suiteCardName(followed));
    pushCardToDeck(removeCardFromHand(lead, hands[0]), deck);
    pushCardToDeck(removeCardFromHand(followed, hands[1]), deck);
}

CHECK(game)
{
    suiteDoing("We set up a game with your functions.");
    Deck *deck = populateDeck();
    suiteExpectBlock("The deck", deck, sizeof *deck);
    Hand *const hands[] = {createHand(), createHand()};
    suiteExpectBlock("Each hand", hands[0], sizeof(Hand));
    for (int round = 1; round <= ROUNDS; round++) {
        suiteDoing("We played round %d of a game with your functions.", round);
        shuffle(deck);
        suiteExpectDeckOf(deck, CARDS);
        deal(deck, hands[0], hands[1]);
        const Card *turnedUp = peekAtTopCard(deck);
        suiteExpectBlock("The card from peekAtTopCard", turnedUp, sizeof(Card));
        const Suit trump = turnedUp->suit;
        for (int held = HAND; held > 0; held--) {
            playTrick(hands, held, deck, trump);
        }
        returnHandToDeck(hands[0], deck);
        returnHandToDeck(hands[1], deck);
        suiteExpectDeckOf(deck, CARDS);
    }
    suiteDoing("We ended a game, and destroyed the hands and the deck.");
    destroyHand(hands[0]);
    destroyHand(hands[1]);
    destroyDeck(deck);
}
