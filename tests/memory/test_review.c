// Holds the analysis to exact chances, and to what its parts must add up to.
#include "common/app/session.h"
#include "memory/game_type.h"
#include "tests/memory/wild.h"

#define EXACTLY 1e-9

enum { MOST_HIDDEN = 6 }; // cards that a brute force may rearrange

static Deal dealFor(unsigned seed, int ranks)
{
    return (Deal){.seed = seed,
                  .shuffles = 1,
                  .columns = ranks,
                  .numPlayers = 2,
                  .firstSeat = (int)seed / 2 % 2};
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
    int lead = gameLead(&game, 0);
    gameClear(&game);
    return lead == 0 ? 0.5 : lead > 0;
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
    Error error;
    Store file = storeAt("memory", "save", "tests/data/review/game.sav");
    saveRead(&session, &file, &error);
    assert_non_null(session.game);
    Analysis analysis;
    analysisMake(&analysis, dealOf(&session.options), &session.log,
                 WITH_CHANCES);
    assert_equal(analysis.numTurns, 21);

    FILE *table = fopen("tests/data/review/chances.tsv", "r");
    char line[128];
    assert_non_null(table);
    assert_non_null(fgets(line, sizeof line, table));
    for (int number = 1; number <= analysis.numTurns; number++) {
        char *at = fgets(line, sizeof line, table);
        assert_non_null(at);
        assert_equal(strtol(at, &at, 10), number);
        assert_equal(strtol(at, &at, 10), analysis.turns[number].turn.seat + 1);
        at = strrchr(at, '\t');
        assert_non_null(at);
        assert_near(analysis.turns[number].chance, strtod(at, NULL), 5e-7);
    }
    fclose(table);
    analysisFree(&analysis);
    sessionFree(&session);
}

// Checks a turn against the games that master really plays from there.
static void checkTurn(Analysis *analysis, const Move moves[], int number)
{
    const TurnReview *review = &analysis->turns[number];
    Bits hidden = analysis->turns[number - 1].unseen;
    size_t played = (size_t)(number - 1) * PICKS_PER_TURN;
    Deal deal = analysis->deal;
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
    for (unsigned seed = 0; seed < 160; seed++) {
        Deal deal = dealFor(seed, 1 + (int)seed % 5);
        deal.inPairs = seed >= 120;
        MoveLog log = playWildly(deal, 40, 40);
        Analysis analysis;
        analysisMake(&analysis, deal, &log, WITH_CHANCES);
        for (int number = 2; number <= analysis.numTurns; number++) {
            if (bitsCount(analysis.turns[number - 1].unseen) <= MOST_HIDDEN) {
                checkTurn(&analysis, log.moves, number);
                costs += analysis.turns[number].cost > 0;
                gains += analysis.turns[number].cost < 0;
            }
        }
        analysisFree(&analysis);
        logFree(&log);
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
    for (unsigned seed = 0; seed < GAMES; seed++) {
        // Player 1 is the wilder, so a cost taken for luck would not cancel.
        Deal deal = dealFor(seed, 1 + (int)seed % NUM_OF_VALUES);
        MoveLog log = playWildly(deal, (int)seed % 50, (int)seed % 7);
        Analysis analysis;
        analysisMake(&analysis, deal, &log, WITH_CHANCES);
        const Account *of = analysis.accounts;
        double starter = solverChance((Position){.count = {deal.columns}});
        assert_near(analysis.turns[0].chance,
                    deal.firstSeat == 0 ? starter : 1 - starter, EXACTLY);
        double result = playOut(deal, analysis.cards, log.moves, log.numMoves);
        assert_near(analysis.turns[0].chance - netCost(&of[0]) +
                        netCost(&of[1]) + of[0].luck,
                    result, EXACTLY);
        assert_near(of[1].luck, -of[0].luck, EXACTLY);
        for (int number = 2; number <= analysis.numTurns; number++) {
            const TurnReview *review = &analysis.turns[number];
            if (review->unseen == review[-1].unseen) { // nothing new was turned
                assert_near(review->luck, 0, EXACTLY);
            }
        }
        luck += of[0].luck;
        squares += of[0].luck * of[0].luck;
        analysisFree(&analysis);
        logFree(&log);
    }
    assert_true(luck * luck < 3 * 3 * squares); // three standard errors
}

TEST(masterIsNeverChargedNorBlamed)
{
    int sacrifices = 0;
    for (unsigned seed = 0; seed < 1300; seed++) {
        int seat = (int)seed % 2;
        int wild = (int)seed % 5 * 15;
        Deal deal = dealFor(seed, 1 + (int)seed % NUM_OF_VALUES);
        MoveLog log = playWildly(deal, seat * wild, (1 - seat) * wild);
        Analysis analysis;
        analysisMake(&analysis, deal, &log, WITH_CHANCES);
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
        analysisFree(&analysis);
        logFree(&log);
    }
    assert_true(sacrifices > 10);
}

// Unshuffled, each column holds one value.
static Analysis analyse(int ranks, int players, const char *picks)
{
    MoveLog log = logOf(picks);
    Analysis analysis;
    analysisMake(&analysis, (Deal){.columns = ranks, .numPlayers = players},
                 &log, WITH_CHANCES);
    logFree(&log);
    return analysis;
}

TEST(aCostIsMemoryOnlyIfAShownPairWasMissed)
{
    static const struct {
        const char *picks;
        bool memory, forgot;
    } cases[] = {
        {"0a0b1a0c", true, true},          // a new card, not the mate
        {"0a0b1a0b", true, true},          // the wrong seen card
        {"0a0b1a1a", true, true},          // the same card again
        {"0a0b1a2a", true, false},         // another mate, by luck
        {"0a0b0c1a0d0e", true, true},      // a pair is left lying
        {"0a0b0c1a0a0b", true, true},      // it is begun, and not finished
        {"0a0b0c1a0d1d", true, false},     // it is passed over for a lucky one
        {"0a0b0a0c", false, false},        // a seen card first
        {"0a0b0c0d0e0f0g0h", false, false} // a new card, where master passes
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Analysis analysis = analyse(NUM_OF_VALUES, 2, cases[i].picks);
        const TurnReview *last = &analysis.turns[analysis.numTurns];
        const Account *account = &analysis.accounts[last->turn.seat];
        assert_true(last->cost > 0);
        assert_equal(turnForgot(last), cases[i].forgot);
        assert_near(account->memory, cases[i].memory ? last->cost : 0, EXACTLY);
        analysisFree(&analysis);
    }
}

TEST(aPairIsForgottenEvenWhenItCostsNothing)
{
    // Player 1 takes five pairs of eight. Then 1 d is turned, but not 0 d.
    for (int players = 1; players <= 2; players++) {
        Analysis analysis = analyse(4, players, "0a1a2a3a0b1b2b3b0c1c0d2c1d2c");
        const TurnReview *last = &analysis.turns[analysis.numTurns];
        assert_true(last->cost == 0 && turnWasMistake(last));
        assert_equal(last->missedPair, bit(placeOf((Pick){'0', 'd'})) |
                                           bit(placeOf((Pick){'1', 'd'})));
        analysisFree(&analysis);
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
