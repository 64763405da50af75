// Three and four players, in text, aloud, in saves and in simulation.
#include "memory/game_type.h"
#include "memory/seats.h"
#include "tests/support/run.h"

// This board is:  2H 2S / AC AD / AS 2D / AH 2C
#define SMALL "$GAME --seed 0 --ranks 2 --ascii"
#define MISS "2a 2b\n"

TEST(theTurnGoesRoundAndTheEndingNamesEveryPlayer)
{
    const char *out =
        outputFor(MISS MISS MISS MISS "0a 0b\n" MISS MISS "1a 1b 2a 3a 2b 3b\n",
                  SMALL " --name3 Cy --name4 Di | grep -E 'turn.$|won|tie'");
    assert_string_equal(
        out, "Player 1's turn.\nPlayer 2's turn.\nCy's turn.\nDi's turn.\n"
             "Player 1's turn.\n"
             "Player 1 has found a match! Earns an extra turn.\n"
             "Player 1's turn.\nPlayer 2's turn.\nCy's turn.\n"
             "Cy has found a match! Earns an extra turn.\nCy's turn.\n"
             "Cy has found a match! Earns an extra turn.\nCy's turn.\n"
             "Cy has found a match! Earns an extra turn.\n"
             "Player 1 has won 2 cards.\nPlayer 2 has won 0 cards.\n"
             "Cy has won 6 cards.\nDi has won 0 cards.\nCy has won!\n");
}

TEST(itIsATieOnlyIfTheTopIsShared)
{
    const char *shared = MISS "0a 0b 1a 1b\n" MISS "2a 3a 2b 3b\n";
    assert_ends(outputFor(shared, SMALL " --p3 human"),
                "Player 2 has won 4 cards.\nPlayer 3 has won 4 cards.\n"
                "It's a tie!\n");
    assert_ends(outputFor(shared, SMALL " --p3 human --spoken"),
                "Player 1 has 0 cards.\nPlayer 2 has 4 cards.\n"
                "Player 3 has 4 cards.\nIt's a tie!\n");
    assert_ends(outputFor("0a 0b\n" MISS "1a 1b\n" MISS "2a 3a 2b 3b\n",
                          SMALL " --p3 human --spoken"),
                "Player 3 has 4 cards.\nPlayer 3 has won!\n");
}

TEST(peopleAndComputersMix)
{
    const char *out = outputFor(
        "0a 1a\n0a 1a\nq\n", "$GAME --seed 3 --p3 easy --p4 gentle --name4 Di");
    assert_has(out, "Player 3's turn.\nPlayer 3 picks ");
    assert_has(out, "Di's turn.\nDi picks ");
    assert_has(out, "Player 2 has 0 cards, Player 3 (easy) has 0 cards, "
                    "Di (gentle) has 0 cards.\n");
    assert_equal(countOf(out, "  a  b  c"), 3); // only for the people's turns
}

TEST(aSaveKeepsEveryPlayerAndTheirHints)
{
    outputFor(MISS MISS "hint\n0a\nq\n",
              SMALL " --name3 Cy --p4 easy --save $DIR/save");
    const char *save = output("cat $DIR/save");
    assert_has(save, "p3 human\np4 easy\n");
    assert_has(save, "hints3 1\n");
    const char *out = outputFor("0b\nq\n", "$GAME --resume $DIR/save");
    assert_has(out, "Cy has won 2 cards.\nPlayer 4 has won 0 cards.\n");
    assert_refused(run("$GAME --resume $DIR/save --p3 hard"), 2,
                   "--p3 cannot change");
}

TEST(aSaveOfFourPlayersOpens)
{
    const char *out = outputFor(
        "q\n", "cp tests/data/formats/memory-save-1-players.txt $DIR/save;"
               "$GAME --resume $DIR/save --spoken");
    assert_has(out, "Cy's turn.\n0 a: ");
    assert_has(out, "Player 4 has 0 cards.\n");
}

TEST(aRematchStartsWithTheNextPlayer)
{
    Options options = optionsDefault(OPTIONS);
    optionSet(&options, optionFind(&options, "p2"), "easy", &(Error){""});
    MEMORY.setUpRematch(&options);
    assert_equal(dealOf(&options).firstSeat, 0); // one person always starts
    options.of[OPT_P3].number = HUMAN;
    for (int game = 1; game <= 4; game++) {
        MEMORY.setUpRematch(&options);
        assert_equal(dealOf(&options).firstSeat, game % 3);
    }
}

// How many of a game's hints are to turn a seen card that does not match.
static int passesAdvised(long seed, long third)
{
    Session session = {.type = &MEMORY, .options = optionsDefault(OPTIONS)};
    Game game;
    session.options.of[OPT_SEED].number = seed;
    session.options.of[OPT_P3].number = third;
    session.game = &game;
    MEMORY.start(&game, &session.options);
    int passes = 0;
    while (game.current != NOBODY) {
        char hint[HINT_SIZE];
        gamePlay(&game, seatHint(&session, hint));
        passes += strstr(hint, "opponent") != NULL;
    }
    gameClear(&game);
    return passes;
}

TEST(amongThreeTheHintsAreRecalls)
{
    assert_true(passesAdvised(2, NO_CHOICE) > 0);
    for (long seed = 2; seed < 10; seed++) {
        assert_equal(passesAdvised(seed, HUMAN), 0);
    }
}

TEST(aSimulationCountsEverySeatAndSharesTies)
{
    const char *out = output("$GAME --p1 gentle --p2 gentle --p3 gentle "
                             "--p4 recall --simulate 200");
    assert_true(numberAfter(out, "p4 wins: ") > 190);

    // With two pairs, whoever takes the first takes the last too. Player 1
    // does so one time in three, and otherwise Player 2.
    out = output("$GAME --p1 recall --p2 recall --p3 recall --pairs 2 "
                 "--simulate 10000");
    assert_near(numberAfter(out, "p1 score: "), 1.0 / 3, 0.015);
    assert_has(out, "p3 wins: 0\nties: 0\n");

    // Seed 9 is a tie between all three.
    assert_has(output("$GAME --p1 easy --p2 easy --p3 easy --pairs 6 "
                      "--seed 9 --simulate 1"),
               "ties: 1\np1 score: 0.3333\nmargin: 0.0000\n");
}
