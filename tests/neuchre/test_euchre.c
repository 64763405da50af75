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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(aRoundGivesItsTranscript),
        scratch_test(aGameNamesEachMakerAndEndsAtTen),
        scratch_test(theCoursesOptionsAreRefused),
        scratch_test(aSaveNamesEuchreButNotTheCoursesRules),
        scratch_test(theSampleSaveOpensAndOneWithMixedRulesDoesNot),
        scratch_test(stoppingEveryFewAnswersGivesTheSameGame),
        scratch_test(aHintIsKeptInTheSave),
        scratch_test(eachLevelBeatsTheOneBelow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
