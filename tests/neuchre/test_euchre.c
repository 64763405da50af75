// --rules euchre, in text. Seed 54 deals Player 2 Jd Jh Ah Kc Qh, and turns up
// Td.
#include "tests/neuchre/answers.h"
#include "tests/support/run.h"

#define EUCHRE "$NEUCHRE --rules euchre "

TEST(aRoundGivesItsTranscript)
{
    output(EUCHRE "--seed 54 --p1 steady < tests/data/neuchre_euchre.txt | "
                  "cmp - tests/data/neuchre_euchre.out");
}

TEST(aGameNamesEachMakerAndEndsAtTen)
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

TEST(theCoursesOptionsAreRefused)
{
    assert_refused(run(EUCHRE "--rounds 5"), 2,
                   "--rules euchre takes no --rounds");
    assert_refused(run(EUCHRE "--trump call"), 2, "takes no --trump");
    assert_refused(run("$NEUCHRE --lead winner --rules euchre"), 2,
                   "takes no --lead");
    assert_refused(run("$NEUCHRE --rules whist"), 2, "euchre");
}
