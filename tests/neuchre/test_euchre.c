// --rules euchre, in text. Seed 54 deals Player 2 Jd Jh Ah Kc Qh, and turns up
// Td.
#include "tests/neuchre/answers.h"
#include "tests/support/run.h"

#define EUCHRE "$NEUCHRE --rules euchre "

TEST(aRoundGivesItsTranscript)
{
    succeeded(run(EUCHRE
                  "--seed 54 --p1 steady < tests/data/neuchre_euchre.txt | "
                  "cmp - tests/data/neuchre_euchre.out"));
}

TEST(aGameNamesEachMakerAndEndsAtTen)
{
    const char *out = succeeded(run(ANY_ANSWERS EUCHRE "--seed 1"));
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
    const char *out = succeeded(run(
        "for seed in 1 2 3 4 5; do " EUCHRE
        "--p1 steady --p2 steady --seed $seed; done | "
        "awk '/is the maker/ { maker = $2; said = \"plain\" } "
        "/is euchred/ { said = \"euchre\" $2 } /a march/ { said = \"march\" } "
        "/won this round/ { print said, $2 != maker ? \"euchre\" maker : "
        "$7 == 5 ? \"march\" : \"plain\" }' | sort -u"));
    assert_string_equal(
        out, "euchre1 euchre1\neuchre2 euchre2\nmarch march\nplain plain\n");
    out = succeeded(run("$NEUCHRE --p2 random --rounds 40 --seed 1"));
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
        assert_has(succeeded(run("printf 'y\\nkc\\n%s\\nq\\n' | " EUCHRE
                                 "--seed 54 --p1 steady",
                                 cases[i][0])),
                   cases[i][1]);
    }
    assert_has(
        succeeded(feed("y\nleft bower\nq\n", EUCHRE "--seed 7 --p1 steady")),
        "Jack_Hearts is not in your hand.");
    assert_has(succeeded(feed("left bower\nq\n", "$NEUCHRE --rounds 1")),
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

TEST(aSaveNamesEuchreButNotTheCoursesRules)
{
    assert_lacks(
        succeeded(feed("q\n",
                       "$NEUCHRE --rules course --rounds 1 --save $DIR/course "
                       "> /dev/null; cat $DIR/course")),
        "rules");
    assert_has(
        succeeded(feed("q\n", EUCHRE
                       "--save $DIR/euchre > /dev/null; cat $DIR/euchre")),
        "\nrules euchre\n");
    assert_refused(run(EUCHRE "--resume $DIR/course"), 2,
                   "--rules cannot change");
}

TEST(theSampleSaveOpensAndOneWithMixedRulesDoesNot)
{
    const char *out = succeeded(feed(
        "q\n", "cp tests/data/formats/neuchre-save-1-euchre.txt $DIR/save; "
               "$NEUCHRE --resume $DIR/save"));
    assert_has(out, "Trump: Diamonds. Maker: Player 2.");
    assert_has(out, "Score: points 0-2");
    assert_refused(
        run("sed 's/lead computer/lead winner/' $DIR/save > $DIR/bad; "
            "$NEUCHRE --resume $DIR/bad"),
        1, "takes no --lead");
    assert_refused(
        run("sed 's/rules euchre/rules course/' $DIR/save > $DIR/bad; "
            "$NEUCHRE --resume $DIR/bad"),
        1, "cannot be played here");
}

TEST(stoppingEveryFewAnswersGivesTheSameGame)
{
    succeeded(
        run(ANY_ANSWERS
            "head -n 900 > $DIR/answers; "
            "split -l 13 $DIR/answers $DIR/part; " EUCHRE
            "--seed 3 --save $DIR/whole < $DIR/answers && "
            "echo q | " EUCHRE "--seed 3 --save $DIR/broken && "
            "for part in $DIR/part*; do echo q >> $part; "
            "$NEUCHRE --resume $DIR/broken < $part | grep unfinished || break; "
            "done; "
            "grep 'finished yes' $DIR/whole && cmp $DIR/whole $DIR/broken"));
}

TEST(aHintIsKeptInTheSave)
{
    assert_has(succeeded(feed("hint\nq\n", EUCHRE
                              "--seed 54 --save $DIR/save; cat $DIR/save")),
               "\nhints2 1\n");
}

static double share(const char *strong, const char *weak)
{
    const char *const label = "p1 score: ";
    double first = numberAfter(
        succeeded(run(EUCHRE "--p1 %s --p2 %s --simulate 200", strong, weak)),
        label);
    double second = numberAfter(
        succeeded(run(EUCHRE "--p1 %s --p2 %s --simulate 200", weak, strong)),
        label);
    return (first + 1 - second) / 2;
}

TEST(eachLevelBeatsTheOneBelow)
{
    assert_true(share("steady", "random") >= 0.9);
    assert_true(share("expert", "steady") >= 0.65);
}
