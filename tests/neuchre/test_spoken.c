// --spoken. Seed 54 deals Player 2 Jd Jh Ah Kc Qh, and turns up Td.
#include "tests/neuchre/answers.h"
#include "tests/support/play.h"

#define SPOKEN "$NEUCHRE --spoken --seed 54 "
#define EUCHRE SPOKEN "--rules euchre --p1 steady"

TEST(aRoundGivesItsTranscript)
{
    output(EUCHRE " < tests/data/neuchre_spoken.txt | "
                  "cmp - tests/data/neuchre_spoken.out");
}

TEST(everyGameIsInWordsAlone)
{
    static const char *const players[] = {"human", "random", "steady", "expert",
                                          "expert --p2 steady"};
    static const char *const rules[] = {"", "--rules euchre",
                                        "--rounds 2 --trump random"};
    for (size_t i = 0; i < COUNT_OF(players) * COUNT_OF(rules); i++) {
        const char *out = output(
            "yes 'g help hint board score last n h c as 0 1 2 3 4' 2>&- | "
            "tr ' ' '\\n' 2>&- | " SPOKEN "--p1 %s %s",
            players[i / COUNT_OF(rules)], rules[i % COUNT_OF(rules)]);
        assert_true(strstr(out, "won the game!\n") || strstr(out, "tie!\n"));
        assert_string_equal(
            out + strspn(out,
                         "abcdefghijklmnopqrstuvwxyz"
                         "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \n.,:;!?'\"-"),
            "");
        assert_lacks(out, "\n ");
    }
}

TEST(itIsTheSameGameAsInText)
{
    output(ANY_ANSWERS EUCHRE
           " --save $DIR/spoken && " ANY_ANSWERS
           "$NEUCHRE --seed 54 --rules euchre --p1 steady --save $DIR/text && "
           "grep ^move $DIR/spoken > $DIR/moves && "
           "grep ^move $DIR/text | cmp - $DIR/moves");
}

TEST(theCommandsWorkBeforeTheDealButOnlyWhenSpoken)
{
    const char *out = outputFor("board\nscore\nlast\nr\nq\n", SPOKEN);
    assert_equal(countOf(out, "Round or game? \nThe game has not begun.\n"), 3);
    assert_has(out, "Round 1 of 1.");
    assert_has(outputFor("board\nq\n", "$NEUCHRE --rounds 1"),
               "Cannot read \"board\"");
}

TEST(aResumedGameSaysHowItStandsAndRecallsTheLastTrick)
{
    outputFor("y\nkc\njh\nq\n", EUCHRE " --save $DIR/save");
    const char *out =
        outputFor("last\nq\n", "$NEUCHRE --resume $DIR/save --spoken");
    assert_has(out,
               "Tricks: Player 1 has 0, you have 1.\n"
               "Trump is Diamonds, called by you.\nNo card has been led.\n");
    assert_has(out,
               "Lead a card: \nPlayer 1 played the card: queen of diamonds\n"
               "You played the card: jack of hearts\n"
               "You took the trick.\nLead");
}

TEST(itSaysWhichRulesAreInPlayAndAgainOnResuming)
{
    static const char *const cases[][2] = {
        {"--rules euchre", "Euchre's: there are bowers, and the first to 10"},
        {"--rounds 1", "course's: there are no bowers, and the same player"},
        {"--rounds 1 --trump random --lead winner",
         "no bowers, trump is drawn at random, and whoever takes a trick"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = output("echo q | " SPOKEN "%s --save $DIR/%zu && "
                                 "echo q | $NEUCHRE --spoken --resume $DIR/%zu",
                                 cases[i][0], i, i);
        assert_equal(countOf(out, cases[i][1]), 2);
    }
}

TEST(aNameIsSaidAsItWasTyped)
{
    const char *out = outputFor("hint\ny\nscore\nq\n", EUCHRE
                                " --name1 'Big_Al 100%s' --name2 de_Vries");
    assert_has(out, "\nde_Vries, will you take up ten of diamonds?");
    assert_has(out, "de_Vries is the maker");
    assert_has(out, "Points: Big_Al 100%s has 0, de_Vries has 0.");
    assert_has(out, "\nBig_Al 100%s passed.");
    assert_has(out, " percent.\n");
}

TEST(aTerminalGetsNoEscapeCodesAndNoPause)
{
    Pty *pty = playOpen(EUCHRE, "take up ten of diamonds?");
    // No numbers were said, and an arrow key is not read out.
    press(pty, "y\n" UP "4\n", "Cannot read \"4\". Type a card");
    press(pty, "kc\nleft bower\njd\ntd\nah\nqh\n", "Round 2.");
    assert_lacks(pty->raw.data, "\033");
    playEnd(pty, "q\n", 0);
}
