// Holds the analysis to exact chances, and to what its parts must add up to.
#include "tests/memory/wild.h"
#include "tests/support/run.h"

#define EXACTLY 1e-9

enum { MOST_HIDDEN = 6 }; // cards that a brute force may rearrange

// The board is a number of "ranks" or of "pairs".
static Session wildGame(int seed, const char *board, int size, int wild1,
                        int wild2)
{
    return playWildly(FORMATTED("seed %d first %d %s %d", seed,
                                1 + seed / 2 % 2, board, size),
                      wild1, wild2);
}

// Player 1's score when these cards get these picks, and then master's.
static double playOut(Deal deal, const Card cards[], const Move moves[],
                      size_t count)
{
    Rng rng = {0};
    Game game;
    gameStart(&game, deal);
    memcpy(game.deck.cards, cards, sizeof game.deck.cards);
    for (size_t i = 0; game.current != NOBODY; i++) {
        assert_true(
            gamePlay(&game, i < count ? moves[i] : bestPick(&game, &rng)));
    }
    double share = shareOf(&game);
    gameClear(&game);
    return share;
}

static void swapCards(Card cards[], int a, int b)
{
    Card card = cards[a];
    cards[a] = cards[b];
    cards[b] = card;
}

// The mean of playOut over every way that the hidden cards could lie.
static double bruteForce(Deal deal, Card cards[], Bits hidden,
                         const Move moves[], size_t count)
{
    if (hidden == 0) {
        return playOut(deal, cards, moves, count);
    }
    double sum = 0;
    double means[NUM_OF_VALUES];
    Bits tried = 0; // values; cards of one value come to the same
    for (Bits rest = hidden; rest != 0; rest = bitsRest(rest)) {
        int value = valueOf(&cards[bitsFirst(rest)]);
        if (!bitsHave(tried, value)) {
            tried |= bit(value);
            swapCards(cards, bitsFirst(hidden), bitsFirst(rest));
            means[value] =
                bruteForce(deal, cards, bitsRest(hidden), moves, count);
            swapCards(cards, bitsFirst(hidden), bitsFirst(rest));
        }
        sum += means[value];
    }
    return sum / bitsCount(hidden);
}

TEST(theSharedGameHasItsExactChances)
{
    Session session = {.type = &MEMORY, .options = optionsDefault(OPTIONS)};
    Store file = storeAt("memory", "save", "tests/data/review/game.sav");
    assert_equal(saveRead(&session, &file, &(Error){""}), STORE_READ);
    Analysis analysis = analysisOf(&session, WITH_CHANCES);
    assert_equal(analysis.numTurns, 21);
    char *at =
        strchr(output("cut -f 1,2,5 tests/data/review/chances.tsv"), '\n');
    for (int number = 1; number <= analysis.numTurns; number++) {
        assert_equal(strtol(at, &at, 10), number);
        assert_equal(strtol(at, &at, 10), analysis.turns[number].turn.seat + 1);
        assert_near(analysis.turns[number].chance, strtod(at, &at), 5e-7);
    }
    endReview(&session, &analysis);
}

// Checks a turn against the games that master really plays from there.
static void checkTurn(Analysis *analysis, const Move moves[], int number)
{
    const TurnReview *review = &analysis->turns[number];
    Bits hidden = analysis->turns[number - 1].unseen;
    size_t played = (size_t)(number - 1) * PICKS_PER_TURN;
    Deal deal = dealOf(analysis->options);
    Card *cards = analysis->cards;
    double cost = 0; // to Player 1
    for (size_t i = played; i < played + PICKS_PER_TURN; i++) {
        cost += bruteForce(deal, cards, hidden, moves, i) -
                bruteForce(deal, cards, hidden, moves, i + 1);
        hidden &= ~bit(moves[i]);
    }
    assert_near(review->cost, review->turn.seat == 0 ? cost : -cost, EXACTLY);
    assert_near(review->chance,
                bruteForce(deal, cards, hidden, moves, played + PICKS_PER_TURN),
                EXACTLY);
}

TEST(chancesAndCostsAreThoseOfABruteForce)
{
    int costs = 0;
    int gains = 0;
    for (int seed = 0; seed < 160; seed++) {
        int columns = 1 + seed % 5;
        Session session = seed < 120
                              ? wildGame(seed, "ranks", columns, 40, 40)
                              : wildGame(seed, "pairs", 2 * columns, 40, 40);
        Analysis analysis = analysisOf(&session, WITH_CHANCES);
        for (int number = 2; number <= analysis.numTurns; number++) {
            if (bitsCount(analysis.turns[number - 1].unseen) <= MOST_HIDDEN) {
                checkTurn(&analysis, session.log.moves, number);
                costs += analysis.turns[number].cost > 0;
                gains += analysis.turns[number].cost < 0;
            }
        }
        endReview(&session, &analysis);
    }
    assert_true(costs > 100 && gains > 5);
}

static double netCost(const Account *account)
{
    return account->memory + account->strategy - account->gain;
}

TEST(thePartsAddUpToTheResultAndLuckAveragesZero)
{
    enum { GAMES = 3900 };
    double luck = 0;
    double squares = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        // Player 1 is the wilder, so a cost taken for luck would not cancel.
        int ranks = 1 + seed % NUM_OF_VALUES;
        Session session = wildGame(seed, "ranks", ranks, seed % 50, seed % 7);
        Analysis analysis = analysisOf(&session, WITH_CHANCES);
        const Account *of = analysis.accounts;
        double starter = solverChance((Position){.count = {ranks}});
        assert_near(analysis.turns[0].chance,
                    analysis.turns[1].turn.seat ? 1 - starter : starter,
                    EXACTLY);
        assert_near(analysis.turns[0].chance - netCost(&of[0]) +
                        netCost(&of[1]) + of[0].luck,
                    shareOf(session.game), EXACTLY);
        assert_near(of[1].luck, -of[0].luck, EXACTLY);
        for (int number = 2; number <= analysis.numTurns; number++) {
            const TurnReview *review = &analysis.turns[number];
            if (review->unseen == review[-1].unseen) { // nothing new was turned
                assert_near(review->luck, 0, EXACTLY);
            }
        }
        luck += of[0].luck;
        squares += of[0].luck * of[0].luck;
        endReview(&session, &analysis);
    }
    assert_true(luck * luck < 3 * 3 * squares); // three standard errors
}

TEST(masterIsNeverChargedNorBlamed)
{
    int sacrifices = 0;
    for (int seed = 0; seed < 1300; seed++) {
        int seat = seed % 2;
        int wild = seed % 5 * 15;
        Session session = wildGame(seed, "ranks", 1 + seed % NUM_OF_VALUES,
                                   seat * wild, (1 - seat) * wild);
        Analysis analysis = analysisOf(&session, WITH_CHANCES);
        for (int number = 1; number <= analysis.numTurns; number++) {
            const TurnReview *review = &analysis.turns[number];
            if (review->turn.seat != seat) {
                continue;
            }
            assert_true(review->cost == 0 && review->missedPair == 0);
            int mates = 0; // seen, with the first card itself
            for (Bits rest = review->seen; rest != 0; rest = bitsRest(rest)) {
                mates += analysis.cards[bitsFirst(rest)].value ==
                         review->turn.cards[0].value;
            }
            sacrifices += !review->turn.matched && mates > 1;
        }
        endReview(&session, &analysis);
    }
    assert_true(sacrifices > 10);
}

TEST(aCostIsMemoryOnlyIfAShownPairWasMissed)
{
    static const struct {
        const char *picks;
        bool memory, forgot;
        int recall;
    } cases[] = {
        {"0a0b1a0c", true, true, -2},     // a new card, not the mate
        {"0a0b1a0b", true, true, -2},     // the wrong seen card
        {"0a0b1a1a", true, true, -2},     // the same card again
        {"0a0b1a2a", true, false, -2},    // another mate, by luck
        {"0a0b0c1a0d0e", true, true, 0},  // a pair is left lying
        {"0a0b0c1a0a0b", true, true, -1}, // it is begun, and not finished
        {"0a0b0c1a0d1d", true, false, 0}, // it is passed over for a lucky one
        {"0a0b0a0c", false, false, 0},    // a seen card first
        {"0a0b0c0d0e0f0g0h", false, false, 0} // master would pass here
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Session session = unshuffled("", cases[i].picks);
        Analysis analysis = analysisOf(&session, WITH_CHANCES);
        const TurnReview *last = &analysis.turns[analysis.numTurns];
        const Account *account = &analysis.accounts[last->turn.seat];
        assert_true(last->cost > 0);
        assert_equal(turnForgot(last), cases[i].forgot);
        assert_equal(last->recall, cases[i].recall);
        assert_near(account->memory, cases[i].memory ? last->cost : 0, EXACTLY);
        endReview(&session, &analysis);
    }
}

TEST(aPairIsForgottenEvenWhenItCostsNothing)
{
    // Player 1 takes five pairs of eight. Then 1 d is turned, but not 0 d.
    for (int solo = 0; solo <= 1; solo++) {
        Session session = unshuffled(solo ? "ranks 4 solo yes" : "ranks 4",
                                     "0a1a2a3a0b1b2b3b0c1c0d2c1d2c");
        Analysis analysis = analysisOf(&session, WITH_CHANCES);
        const TurnReview *last = &analysis.turns[analysis.numTurns];
        assert_true(last->cost == 0 && turnWasMistake(last));
        assert_equal(last->missedPair, bit(placeOf((Pick){'0', 'd'})) |
                                           bit(placeOf((Pick){'1', 'd'})));
        endReview(&session, &analysis);
    }
}

TEST(theCostliestTurnsComeInOrder)
{
    TurnReview turns[] = {{.cost = 0},
                          {.cost = 0.1},
                          {.cost = 0.3, .turn.seat = 1},
                          {.cost = -0.5, .turn.seat = 1},
                          {.cost = 0.2},
                          {.cost = 0.0001, .turn.seat = 1},
                          {.cost = 0.4},
                          {.cost = 0.2},
                          {.cost = 0.05}};
    Analysis analysis = {.numTurns = COUNT_OF(turns) - 1, .turns = turns};
    int numbers[NUM_COSTLIEST];
    assert_equal(analysisCostliest(&analysis, NOBODY, numbers), 3);
    assert_memory_equal(numbers, ((int[]){6, 2, 4}), sizeof numbers);
    assert_equal(analysisCostliest(&analysis, 0, numbers), 3);
    assert_memory_equal(numbers, ((int[]){6, 4, 7}), sizeof numbers);
    assert_equal(analysisCostliest(&analysis, 1, numbers), 1);
    assert_equal(numbers[0], 2);
}
