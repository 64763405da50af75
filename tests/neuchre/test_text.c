// NEUchre's text game. Seed 7 deals Player 2 Jd Kc Kh 9c 9h, and turns up Qd.
// Seed 54 deals Jd Jh Ah Kc Qh, and turns up Td.
#include "tests/neuchre/answers.h"
#include "tests/support/play.h"

#define EUCHRE "$NEUCHRE --rules euchre "
#define ROUND "$NEUCHRE --seed 7 --rounds 1 --p1 steady"

TEST(aGameGivesItsTranscriptOnEitherDeck)
{
    output("for game in $NEUCHRE $BUILD/neuchre-list; do "
           "$game --seed 7 --p1 steady < tests/data/neuchre_round.txt | "
           "cmp - tests/data/neuchre_round.out || exit; done");
    output(EUCHRE "--seed 54 --p1 steady < tests/data/neuchre_euchre.txt | "
                  "cmp - tests/data/neuchre_euchre.out");
}

TEST(itAsksForARoundOrAGameAndPrintsTheSeed)
{
    const char *out = output("(printf 'what\\n?\\nhint\\nGame\\n'; " ANY_ANSWERS
                             "head -n 2000) 2>&- | $NEUCHRE");
    assert_equal(countOf(out, "[R]ound or a [G]ame"), 4);
    assert_has(out, "Error: Cannot read \"what\"");
    assert_has(out, "Seed: ");
    assert_equal(countOf(out, "won this round with"), 5);
    assert_equal(countOf(out, "took the trick."), 25);
    assert_ends(out, " won the game!\n");
    assert_lacks(output("printf 'r%%5000s\\nq' x | $NEUCHRE"), "Round 1");
}

TEST(aBadChoiceSaysWhyAndCostsNothing)
{
    static const char *const cases[][2] = {
        {"clubs", "Clubs cannot be named unless both players pass."},
        {"9h", "A call is wanted now, not a card."},
        {"0", "Cannot read \"0\". Type y"},
        {"y\npass", "A card is wanted now, not a call."},
        {"y\n6", "Your cards are numbered 0 to 5."},
        {"y\n-1", "Your cards are numbered"},
        {"y\nx", "Cannot read \"x\""},
        {"y\n2 of hearts", "Cannot read"},
        {"y\nAS", "Ace_Spades is not in your hand."},
        {"y\n9h\nKc", "Diamonds were led, and you must follow suit."},
        {"y\n0: Jack_Diamonds *",
         "Card 0 is Queen_Diamonds, not Jack_Diamonds."},
        {"y\n7: Jack_Diamonds *", "Your cards are numbered 0 to 5."},
        {"y\n0: hearts", "Cannot read"},
        {"y\n*", "Cannot read"},
        {"n\nd", "Diamonds was turned down"},
        {"n\npass", "The dealer must name a suit."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = output("printf '%s\\nquit\\n' | " ROUND, cases[i][0]);
        assert_has(out, cases[i][1]);
        assert_equal(countOf(out, "Error: "), 1);
        assert_lacks(out, "Player 2 played");
    }
}

TEST(aLineThatTheGamePrintedIsThatCardAndANoteIsNoMove)
{
    static const char *const lines[] = {"Jack_Diamonds *",
                                        "  1: Jack_Diamonds *",
                                        "1: Jack_Diamonds",
                                        "1 *",
                                        "1. ",
                                        "3. jd",
                                        "3) 1",
                                        "* jd",
                                        "// Qd\njd",
                                        "jd // Qd",
                                        "/* Qd */ jd",
                                        "/* Qd\nQd */\njd",
                                        "; Qd\njd",
                                        "-- Qd\njd",
                                        "# Qd\njd"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *out =
            output("printf '1. y\\n9h\\n%s\\nq\\n' | " ROUND, lines[i]);
        assert_has(out, "Player 2 played the card: Jack_Diamonds\n");
        assert_equal(countOf(out, "Player 2 played"), 1);
        assert_lacks(out, "Error");
    }
}

TEST(helpAndHintWorkAtEveryPrompt)
{
    const char *out =
        outputFor("?\nhint\ny\nhelp\nhint\n9h\n?\nhint\nq\n", ROUND);
    assert_equal(countOf(out, "Follow the suit led"), 3);
    assert_has(out, "Hint: take Diamonds.");
    assert_has(out, "Hint: discard ");
    assert_has(out, "Hint: play Jack_Diamonds.");
}

TEST(endlessOrEndedInputPlaysNothing)
{
    Run result = feed("y\n9h\n", ROUND);
    assert_refused(result, 1, "the input ended");
    assert_lacks(result.out, "Player 2 played");
    assert_refused(run("yes x 2>&- | " ROUND), 1, "1,000 lines");
    assert_refused(run("$BUILD/neuchre-starved --rounds 1"), 0,
                   "out of memory");
    assert_refused(run("$BUILD/neuchre-starved-deck --rounds 1"), 0,
                   "out of memory");
}

TEST(theDealsDoNotDependOnWhoPlays)
{
    const char *deals = output("$NEUCHRE --seed 5 --p1 random --p2 random | "
                               "grep deals | tee $DIR/deals");
    assert_equal(countOf(deals, "turns up"), 5);
    output("$NEUCHRE --seed 5 --p2 steady --lead winner | grep deals | "
           "cmp - $DIR/deals");
}

TEST(anEvenNumberOfRoundsCanTie)
{
    assert_ends(
        output("$NEUCHRE --seed 4 --rounds 2 --p2 steady --lead winner"),
        "has 1, Player 2 has 1.\nIt's a tie!\n");
}

TEST(namesTakeThePlaceOfTheNumbersAndOfNothingElse)
{
    output(ANY_ANSWERS EUCHRE "--seed 2 --name1 Bob --name2 Zoë > $DIR/named");
    output(ANY_ANSWERS EUCHRE "--seed 2 | sed 's/Player 1/Bob/g; "
                              "s/Player 2/Zoë/g' | cmp - $DIR/named");
}

TEST(itPausesBetweenRoundsAtATerminal)
{
    Pty *pty = playOpen("$NEUCHRE --seed 7 --rounds 2 --p1 steady", "(y/n)");
    press(pty, "y\n9h\njd\nkc\nkh\n9c\nqd\n", "Press Enter");
    press(pty, "hint\n", "nothing to decide");
    press(pty, "help\n", "Commands:");
    press(pty, "\n", "Round 2 of 2");
    playEnd(pty, "q\n", 0);

    pty = playOpen("$NEUCHRE --seed 7 --rounds 2 --p1 steady", "(y/n)");
    press(pty, "y\n9h\njd\nkc\nkh\n9c\nqd\nq\n", "left unfinished");
    assert_lacks(pty->raw.data, "Round 2");
    playEnd(pty, "", 0);
}

TEST(euchreNamesEachMakerAndEndsAtTen)
{
    const char *out = output(ANY_ANSWERS EUCHRE "--seed 1");
    int rounds = countOf(out, " deals, and turns up ");
    assert_lacks(out, "[R]ound");
    assert_equal(countOf(out, " is the maker\n"), rounds);
    assert_equal(countOf(out, " tricks!\nPlayer "), rounds);
    assert_in_range(countOf(out, "Player 1 scores 1 point.\n") +
                        2 * countOf(out, "Player 1 scores 2 points.\n"),
                    10, 11);
    assert_ends(out, "Player 1 won the game!\n");
}

// Works out from each round's other lines whether it was a euchre or a march.
TEST(everyEuchreAndMarchIsNamedAndNothingElseIs)
{
    const char *out = output(
        "for seed in 1 2 3 4 5; do " EUCHRE
        "--p1 steady --p2 steady --seed $seed; done | "
        "awk '/is the maker/ { maker = $2; said = \"plain\" } "
        "/is euchred/ { said = \"euchre\" $2 } /a march/ { said = \"march\" } "
        "/won this round/ { print said, $2 != maker ? \"euchre\" maker : "
        "$7 == 5 ? \"march\" : \"plain\" }' | sort -u");
    assert_string_equal(
        out, "euchre1 euchre1\neuchre2 euchre2\nmarch march\nplain plain\n");
    out = output("$NEUCHRE --p2 random --rounds 40 --seed 1");
    assert_has(out, "with 5 tricks!");
    assert_lacks(out, "march");
    assert_lacks(out, "euchred");
}

TEST(aBowerCanBePlayedByThatName)
{
    static const char *const cases[][2] = {
        {"left bower", "Player 2 played the card: Jack_Hearts"},
        {"The Left Bower.", "Player 2 played the card: Jack_Hearts"},
        {"left bower jack of hearts", "Player 2 played the card: Jack_Hearts"},
        {"right-bower", "Player 2 played the card: Jack_Diamonds"},
        {"left bower jack of diamonds", "Cannot read"},
        {"bower", "Cannot read"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_has(output("printf 'y\\nkc\\n%s\\nq\\n' | " EUCHRE
                          "--seed 54 --p1 steady",
                          cases[i][0]),
                   cases[i][1]);
    }
    assert_has(outputFor("y\nleft bower\nq\n", EUCHRE "--seed 7 --p1 steady"),
               "Jack_Hearts is not in your hand.");
    assert_has(outputFor("left bower\nq\n", "$NEUCHRE --rounds 1"),
               "The course's rules have no bowers.");
}

TEST(euchreRefusesTheCoursesOptions)
{
    assert_refused(run(EUCHRE "--rounds 5"), 2,
                   "--rules euchre takes no --rounds");
    assert_refused(run(EUCHRE "--trump call"), 2, "takes no --trump");
    assert_refused(run("$NEUCHRE --lead winner --rules euchre"), 2,
                   "takes no --lead");
    assert_refused(run("$NEUCHRE --rules whist"), 2, "euchre");
}
