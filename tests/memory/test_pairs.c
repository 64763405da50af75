// Boards with two cards of each value, and the pictures that a seed chooses.
#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "tests/support/run.h"

TEST(aBoardOfPairsHasTwoCardsOfEachValueInFourRows)
{
    for (int pairs = 2; pairs <= 12; pairs += 2) {
        Options options = optionsDefault(OPTIONS);
        options.of[OPT_PAIRS].number = options.of[OPT_SEED].number = pairs;
        Game game;
        gameStart(&game, dealOf(&options));
        int suitsOf[NUM_OF_VALUES] = {0};
        for (int place = 0; place < NUM_OF_CARDS_IN_DECK; place++) {
            bool dealt = place % NUM_OF_COLUMNS < pairs / 2;
            assert_equal(gameHasCard(&game, place), dealt);
            if (dealt) {
                const Card *card = &game.deck.cards[place];
                suitsOf[valueOf(card)] += 1 << card->suit;
            }
        }
        for (int value = 0; value < pairs; value++) {
            assert_equal(suitsOf[value], 1 << Spades | 1 << Hearts);
        }
    }
}

static double simulate(int pairs, const char *players, const char *label)
{
    return numberAfter(
        succeeded(run("$GAME --pairs %d %s --simulate 4000", pairs, players)),
        label);
}

// test_solver.c holds the solver to this table. Here it is the whole program.
TEST(simulationAgreesWithTheExactValues)
{
    static const char *const pairings[] = {
        "--p1 master --p2 master", "--p1 recall --p2 recall",
        "--p1 master --p2 recall", "--p1 recall --p2 master"};
    char *table = strdup(succeeded(run("sed 1d tests/data/memory_pairs.tsv")));
    char *at = table;
    for (int pairs = 2; pairs <= 12; pairs += 2) {
        assert_equal(strtol(at, &at, 10), pairs);
        for (size_t i = 0; i < COUNT_OF(pairings); i++) {
            assert_near(simulate(pairs, pairings[i], "p1 score: "),
                        strtod(at, &at), 0.02);
        }
        double turns = simulate(pairs, "--p1 recall --solo", "mean turns: ");
        assert_near(turns, strtod(at, &at), 0.03);
        // Velleman and Warrington, "What to expect in a game of memory", 2013.
        assert_near(turns, 1.61 * pairs - 0.51, 0.07);
    }
    free(table);
}

TEST(hintsParAndSavesWorkInPairs)
{
    const char *out = succeeded(
        feed("0a\nq\n",
             "$GAME --pairs 2 --solo --shuffles 0 --seed 2 --peek --ascii "
             "--save $DIR/save"));
    assert_has(out, "   a\n0 AS \n1 2S \n2 AH \n3 2H \n");
    out =
        succeeded(feed("1a 2a\nhint\n0a 1a 3a\n", "$GAME --resume $DIR/save"));
    assert_has(out, "Hint: turn 0 a, which you have seen");
    assert_has(out, "cleared the board in 3 turns");
    double par = numberAfter(out, "recall needs ");
    out = succeeded(
        run("$GAME --pairs 2 --solo --shuffles 0 --seed 2 --p1 recall"));
    assert_near(numberAfter(out, "cleared the board in "), par, 0);
}

TEST(onlyTheCoursesGameHasAFixedDealThatIsShownFirst)
{
    static const char *const games[] = {"--pairs 4", "--cards sums",
                                        "--p3 human"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *out = succeeded(run("echo q | $GAME %s", games[i]));
        assert_has(out, "Seed: ");
        out =
            succeeded(run("echo q | $GAME %s --seed 0 | sed -n 2p", games[i]));
        assert_has(out, "0 ?? ??");
    }
}

TEST(eachKindOfBoardHasItsOwnNameInTheHistory)
{
    char name[TAG_SIZE];
    Options options = optionsDefault(OPTIONS);
    nameVariant(&options, name, sizeof name);
    assert_string_equal(name, "4x13");
    options.of[OPT_PAIRS].number = 12;
    nameVariant(&options, name, sizeof name);
    assert_string_equal(name, "12-pairs");
    options.of[OPT_CARDS].number = CARDS_SUMS;
    nameVariant(&options, name, sizeof name);
    assert_string_equal(name, "12-words");
}

static CardFace faceOf(const Options *options, int value, Suit suit)
{
    return cardFace(options, &(Card){suit, CARD_VALUES[value]});
}

TEST(theSeedChoosesThePicturesAndNoTwoValuesShareOne)
{
    int onTheAce[NUM_OF_VALUES] = {0};
    Options options = optionsDefault(OPTIONS);
    options.of[OPT_FACES].number = FACES_PICTURES;
    for (long seed = 0; seed < 1300; seed++) {
        options.of[OPT_SEED].number = seed;
        assert_true(prepareDeal(&options, &(Error){""}));
        Bits used = 0;
        for (int value = 0; value < NUM_OF_VALUES; value++) {
            int picture = faceOf(&options, value, Spades).picture;
            assert_equal(faceOf(&options, value, Clubs).picture, picture);
            used |= bit(picture);
        }
        assert_equal(bitsCount(used), NUM_OF_VALUES);
        onTheAce[faceOf(&options, 0, Hearts).picture]++;
    }
    assert_even(onTheAce, NUM_OF_VALUES, NUM_OF_VALUES);
}

TEST(anOlderSaveKeepsItsPicturesAndTextKeepsItsCards)
{
    Options options = optionsDefault(OPTIONS);
    options.of[OPT_SEED].number = 7;
    assert_string_equal(faceOf(&options, 11, Spades).name, "queen");
    options.of[OPT_FACES].number = FACES_PICTURES;
    assert_string_equal(faceOf(&options, 0, Spades).name, "heart");
    assert_string_equal(faceOf(&options, 7, Spades).name, "cat");

    succeeded(run("game='--p1 easy --p2 easy --seed 7 --ranks 3'; "
                  "$GAME $game > $DIR/cards; "
                  "$GAME $game --faces pictures --save $DIR/save | "
                  "cmp - $DIR/cards && grep 'mixed-pictures yes' $DIR/save"));
}
