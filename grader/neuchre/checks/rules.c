// The checks of a4.c's rules, and of both files together in a game.
#include "inputs.h"

enum { CASES = 1000, ROUNDS = 5, TRUMP_COST = 100, WORDS_SIZE = 160 };

typedef struct {
    Card **cards; // the hand's, and then the rest
    int count;
    Hand *hand;
    Card *led;
    Suit trump;
    char words[WORDS_SIZE]; // the hand, for a failure to show
} Position;

// The positions have a generator of their own: the code under test may seed.
static int randomBelow(int limit)
{
    static unsigned long state = 1;
    state = (state * 1103515245 + 12345) & 0x7FFFFFFF;
    return (int)(state >> 16) % limit;
}

static Position newPosition(int count)
{
    Position p = {.cards = suiteNewCards(), .count = count};
    for (int i = 0; i <= count; i++) {
        Card **other = &p.cards[i + randomBelow(CARDS - i)];
        Card *held = *other;
        *other = p.cards[i];
        p.cards[i] = held;
    }
    for (int i = 0; i < count; i++) {
        size_t used = strlen(p.words);
        snprintf(p.words + used, WORDS_SIZE - used, i > 0 ? " %s" : "%s",
                 suiteCardName(p.cards[i]));
    }
    p.hand = suiteNewHand(p.cards, count);
    p.led = p.cards[count];
    p.trump = (Suit)randomBelow(SUITS);
    return p;
}

static void expectUntouched(const Position *p)
{
    suiteExpectHand(p->hand, p->cards, p->count);
    suiteExpectLive(1 + p->count);
}

static bool isLegal(const Position *p, const Card *card)
{
    bool canFollow = false;
    for (int i = 0; p->led != NULL && i < p->count; i++) {
        canFollow |= p->cards[i]->suit == p->led->suit;
    }
    return !canFollow || card->suit == p->led->suit;
}

static bool beats(const Card *card, const Card *led, Suit trump)
{
    return card->suit == led->suit ? card->name > led->name
                                   : card->suit == trump;
}

static int strengthOf(const Card *card, Suit trump)
{
    return (card->suit == trump ? TRUMP_COST : 0) + (int)card->name;
}

static void checkIsLegalMove(void)
{
    for (int n = 0; n < CASES; n++) {
        Position p = newPosition(n % (HAND + 1));
        bool held = p.count > 0 && randomBelow(2) == 0;
        Card *played = p.cards[held ? randomBelow(p.count) : p.count + 1];
        suiteDoing("playing %s on a lead of %s, with the hand now [%s]",
                   suiteCardName(played), suiteCardName(p.led), p.words);
        suiteExpectNumber(isLegalMove(p.hand, p.led, played) != 0,
                          isLegal(&p, played));
        expectUntouched(&p);
    }
}

static void checkWhoWon(void)
{
    Card **cards = suiteNewCards();
    for (int n = 0; n < SUITS * CARDS * CARDS; n++) {
        Suit trump = (Suit)(n / CARDS / CARDS);
        Card *led = cards[n / CARDS % CARDS];
        Card *followed = cards[n % CARDS];
        if (led != followed) {
            suiteDoing("judging a lead of %s, followed by %s, with %s trump",
                       suiteCardName(led), suiteCardName(followed),
                       suiteSuitName(trump));
            suiteExpectNumber(whoWon(led, followed, trump),
                              !beats(followed, led, trump));
        }
    }
    suiteExpectLive(0);
}

static void checkSortHand(void)
{
    for (int n = 0; n < CASES; n++) {
        Position p = newPosition(n % (HAND + 1));
        suiteDoing("sorting [%s] with %s trump", p.words,
                   suiteSuitName(p.trump));
        sortHand(p.hand, p.trump);
        Card *sorted[HAND];
        suiteReadHand(p.hand, sorted, p.count);
        suiteExpectSameCards("the hand", sorted, p.cards, p.count);
        for (int i = 1; i < p.count; i++) {
            EXPECT(strengthOf(sorted[i - 1], p.trump) >=
                       strengthOf(sorted[i], p.trump),
                   "%s should come before %s, but it comes after",
                   suiteCardName(sorted[i]), suiteCardName(sorted[i - 1]));
        }
        suiteExpectLive(1 + p.count);
    }
}

// The best move has the highest merit.
static int meritOf(const Position *p, const Card *card)
{
    const int dearest = 2 * TRUMP_COST * SUITS;
    int cost = strengthOf(card, p->trump) * SUITS + (int)card->suit;
    if (p->led == NULL) {
        return cost;
    }
    return (isLegal(p, card) * 2 + beats(card, p->led, p->trump)) * dearest -
           cost;
}

static void checkGetBestMove(void)
{
    for (int n = 0; n < CASES; n++) {
        Position p = newPosition(1 + n % HAND);
        p.led = n >= CASES * 3 / 4 ? NULL : p.led;
        const Card *best = p.cards[0];
        for (int i = 1; i < p.count; i++) {
            if (meritOf(&p, p.cards[i]) > meritOf(&p, best)) {
                best = p.cards[i];
            }
        }
        suiteDoing("choosing from [%s] with %s led and %s trump", p.words,
                   suiteCardName(p.led), suiteSuitName(p.trump));
        suiteExpectResult(getBestMove(p.hand, p.led, p.trump), best);
        Card *left[HAND];
        suiteReadHand(p.hand, left, p.count);
        suiteExpectSameCards("the hand", left, p.cards, p.count);
        suiteExpectLive(1 + p.count);
    }
}

static void playTrick(Hand *const hands[2], Deck *deck, Suit trump)
{
    Card *led = getBestMove(hands[0], NULL, trump);
    Card *followed = getBestMove(hands[1], led, trump);
    EXPECT(led != NULL && followed != NULL, "a player had no card to play");
    EXPECT(isLegalMove(hands[1], led, followed),
           "isLegalMove refused the card that getBestMove chose");
    EXPECT(whoWon(led, followed, trump) == !beats(followed, led, trump),
           "the trick of %s and %s, with %s trump, went to the wrong player",
           suiteCardName(led), suiteCardName(followed), suiteSuitName(trump));
    pushCardToDeck(removeCardFromHand(led, hands[0]), deck);
    pushCardToDeck(removeCardFromHand(followed, hands[1]), deck);
}

static void checkGame(void)
{
    suiteDoing("setting up a game");
    Deck *deck = populateDeck();
    Hand *const hands[] = {createHand(), createHand()};
    suiteExpectBlock("the deck", deck, sizeof *deck);
    const Deck whole = *deck;
    for (int round = 1; round <= ROUNDS; round++) {
        suiteDoing("playing round %d of a game with both files", round);
        shuffle(deck);
        deal(deck, hands[0], hands[1]);
        const Card *turnedUp = peekAtTopCard(deck);
        EXPECT(turnedUp != NULL, "there was no card to turn up");
        Suit trump = turnedUp->suit;
        for (int trick = 0; trick < HAND; trick++) {
            playTrick(hands, deck, trump);
        }
        suiteExpectDeckSize(deck, CARDS);
        suiteExpectSameCards("the deck", deck->cards, whole.cards, CARDS);
    }
}

const Check suiteRuleChecks[] = {{"isLegalMove", checkIsLegalMove},
                                 {"whoWon", checkWhoWon},
                                 {"sortHand", checkSortHand},
                                 {"getBestMove", checkGetBestMove},
                                 {"game", checkGame},
                                 {NULL, NULL}};
