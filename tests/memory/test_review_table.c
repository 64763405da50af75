// The review as a player meets it: in text, and on the table.
#include "tests/support/play.h"

// Unshuffled, each column holds one value. Turns 2 and 5 forget a pair, and
// turn 9 starts on a seen card.
#define DEAL "$GAME --shuffles 0 --seed 0 --ranks 3 --name1 Ada "
#define PICKS "0a0b1a0c0a1a1b0b1c1c0c1c2a2b3a2a2b3b2c3c"
#define REVIEW "$GAME --review $DIR/game.sav"
#define SAMPLE "$GAME --review tests/data/review/game.sav "
#define WILD "$GAME --p1 medium --p2 hard --seed 3"
#define VERDICT "slip was on turn 2:"

// Plays picks that have no spaces between them, and saves the game for REVIEW.
static const char *play(const char *picks, const char *command)
{
    return output("echo %s | sed 's/../& /g' | %s --save $DIR/game.sav", picks,
                  command);
}

TEST(theTextHasTheVerdictTheTurnsAndTheSums)
{
    play(PICKS, DEAL "--name2 Bo");
    const char *out = output(REVIEW);
    assert_ptr_equal(
        strstr(out, "Bo lost more by bad luck than by mistakes.\nThe costliest "
                    "slip was on turn 2: Bo had seen the other ace, at 0 a.\n\n"
                    "Review: Ada won 10 cards, and Bo won 2.\n"),
        out);
    assert_has(out,
               "\n2  Bo: 1 a and 0 c, no match. Missed the pair at 0 a and "
               "1 a. Memory cost 22.5. Luck gave 0.5. Chance for Ada: "
               "67.5%\n     Bo turned the ace at 1 a and the 3 at 0 c. Bo had "
               "seen the other ace, at 0 a.\n");
    assert_has(out, "\n5  Ada: 1 c twice, no match.");
    assert_ends(
        out,
        "\n9  Ada: 2 b and 3 b, a match. It was better to turn a new card "
        "first. Strategy "
        "cost 16.7. Luck gave 33.3. Chance for Ada: 100.0%\n"
        "     Ada matched two 2s, at 2 b and 3 b. Ada went back to the 2 at 2 "
        "b, when a new card was better.\n"
        "10 Ada: 2 c and 3 c, a match. Chance for Ada: 100.0%\n"
        "     Ada matched two 3s, at 2 c and 3 c.\n\n"
        "Mistakes, the worst first:\n"
        "  Turn 2: Bo had seen the other ace, at 0 a.\n"
        "  Turn 5: Ada had seen the other 3, at 0 c.\n"
        "  Turn 9: Ada went back to the 2 at 2 b, when a new card was "
        "better.\n\n"
        "For Ada, memory cost 20 points of chance, strategy 17, and luck gave "
        "65.\n"
        "For Bo, memory cost 23 points of chance, strategy 0, and luck took "
        "65.\nCostliest turns: 2, 5 and 9.\n"
        "Pairs forgotten by Ada: on turn 5.\n"
        "Pairs forgotten by Bo: on turn 2.\n");
}

TEST(theSharedGameHasItsExactChancesAndItsReleasedLines)
{
    output("awk -F'\\t' 'NR > 1 { printf \"%%d %%.1f%%%%\\n\", $1, 100 * $5 }' "
           "tests/data/review/chances.tsv > $DIR/exact && test -s $DIR/exact "
           "&& " SAMPLE "| "
           "awk '/^ *[0-9]|%%/ { print $1, $NF }' | diff - $DIR/exact >&2");
    // The lines of the last release are there too, unchanged and in order.
    output(SAMPLE "| "
                  "grep -Fxf tests/data/review/released.txt | grep . | "
                  "diff - tests/data/review/released.txt >&2");
}

TEST(aWildGameHasGainsAndNoSigns)
{
    play("", WILD);
    const char *out = output(REVIEW);
    assert_has(out, "Outplaying master gained ");
    assert_has(out, ", outplaying master gained 19, ");
    assert_has(out, "Costs can pass 100");
    assert_ends(out, ".\n");
    assert_lacks(out, "-");
}

TEST(aSoloGameHasParInPlaceOfAChance)
{
    play(PICKS, DEAL "--solo");
    const char *out = output(REVIEW);
    assert_lacks(out, "%");
    assert_has(out, "\n2  Ada: 1 a and 0 c, no match. Missed the pair at 0 a "
                    "and 1 a.\n");
    assert_ends(out, "the board took 10 turns: 2 over par, which is 8.\n"
                     "Pairs forgotten by Ada: on turns 2 and 5.\n");
    play("0a1a2a3a0b1b2b3b0c1c2c3c", DEAL "--solo --name1 You");
    assert_has(output(REVIEW), "For you, the board took 6 turns: 2 under par");
    play("", DEAL "--solo --p1 recall");
    assert_has(output(REVIEW),
               "8 turns: exactly par.\nPairs forgotten by Ada: none.\n");
}

TEST(theSummaryDoesNotBlameADeliberateMiss)
{
    // On turn 15 Player 1 turns a card whose mate is known, and then another.
    const char *out =
        output("$GAME --p1 master --p2 master --ranks 6 --seed 24");
    assert_equal(countOf(out, "Left a shown pair lying on 0 turns."), 2);
}

TEST(anUnfinishedGameIsRefused)
{
    output("echo 0a 0b quit | tr ' ' '\\n' | " DEAL "--save $DIR/game.sav");
    Run result = run(REVIEW);
    assert_refused(result, EXIT_FAILURE, "not finished");
    assert_string_equal(result.out, "");
}

#define FILES                                                                  \
    "cd $DIR; find memory *.sav -type f -exec ls -i {} + -exec cksum {} +"

TEST(theTablesLastGameIsReviewedAndNoFileChanges)
{
    play(PICKS, DEAL);
    Pty *pty = playOpen("$GAME --play --ranks 1 --name1 Ada", "pick a card");
    press(pty, "0a1a2a3a", "v review");
    press(pty, "v", "Player 2 made no mistake, and still lost.");
    press(pty, RIGHT, "turn 1 of 2");
    press(pty, "x", "v review");
    press(pty, "v", "no mistake");
    playEnd(pty, "q", 0);

    output(FILES " > .before");
    assert_has(output("$GAME --review"), "Ada won 4 cards");
    output(REVIEW);
    playOnce("$GAME --review --play", "no mistake", "q");
    playOnce(REVIEW " --play", VERDICT, "x");
    output(FILES " | cmp - .before");
}

TEST(keysGoThroughTheTurns)
{
    play(PICKS, DEAL);
    Pty *pty = playOpen(REVIEW " --play", VERDICT);
    press(pty, RIGHT, "turn 1 of 10   chance for Ada: 45.5%");
    press(pty, DOWN "\r>", "turn 4 of 10");
    press(pty, UP "<", "turn 2 of 10");
    press(pty, "3",
          "Ada went back to the 2 at 2 b, when a new card was better.");
    press(pty, "1", "Memory cost 22.5 points.");
    press(pty, "2", "turn 5 of 10");
    press(pty, "v", VERDICT);
    press(pty, "ff", "turn 5 of 10");
    press(pty, "f", VERDICT);
    press(pty, LEFT, "turn 10 of 10");
    press(pty, "?", "between stars");
    press(pty, "x" RIGHT, VERDICT);
    playEnd(pty, "\033", 0);
}

TEST(againstAComputerOnlyThePersonsTurnsAreVisited)
{
    play("", WILD);
    output("cd $DIR; sed 's/^p2 hard/p2 human/' game.sav > s; mv s game.sav");
    Pty *pty = playOpen(REVIEW " --play --ascii", "You forgot ");
    press(pty, "f", "turn 12 of 47"); // the computer forgot one on turn 10
    playEnd(pty, "q", 0);
}

TEST(theSmallestPlainScreenMarksTheCardsAndTakesClicks)
{
    play(PICKS, DEAL);
    Pty *pty = playStart(SMALLEST_SIZE, "NO_COLOR=1 " REVIEW " --play --ascii",
                         VERDICT);
    see(clickOn(pty, "1  2  3  f"), "0*AS*2S>3S<", "1>AH<## ##", "2 ## ## ##");
    see(clickOn(pty, "3  f"), "3 . >2D<##", "2 . >2C*##*");
    clickAt(pty, 42, 1); // the graph's right edge
    see(pty, "turn 10 of 10");
    clickOn(pty, "q quit");
    playEnd(pty, "", 0);
}

TEST(theBetterPickIsASeenCardWhenMasterWouldPass)
{
    Pty *pty = playStart(SMALLEST_SIZE, SAMPLE "--play --ascii",
                         "lost more by bad luck");
    press(pty, "2", "turn 8 of 21", "Strategy cost 4.4 points.");
    const char *text = vtText(&pty->vt);
    assert_equal(countOf(text, "*"), 2);
    assert_lacks(text, "*##*");
    playEnd(pty, "q", 0);
}

TEST(aSoloGameGoesToItsForgottenPairs)
{
    play(PICKS, DEAL "--solo");
    Pty *pty = playOpen(REVIEW " --play", "2 over par",
                        "2  Turn 5: Ada had seen the other 3, at 0 c.",
                        NO("%")); // there is no graph
    press(pty, "1", "Ada had seen the other ace, at 0 a.");
    press(pty, "?", "Par is");
    press(pty, "xf", "Ada turned the 3 at 1 c twice.");
    playEnd(pty, "q", 0);
}

TEST(theScreenReportsNoZeroAndKeepsTheFiguresForTheTurns)
{
    Pty *pty = playOpen(SAMPLE "--play",
                        "1  Turn 16: Medium went back to the 4 at 1 f",
                        NO("forgot"), NO("cost "));
    see(clickOn(pty, "Turn 8:"), "Strategy cost 4.4 points. Luck took 6.4.");
    playEnd(pty, "q", 0);
}

TEST(threePlayersGetTheirForgottenPairsAndNoChances)
{
    play(PICKS, DEAL "--name2 Bo --p3 human --name3 Cy");
    const char *out = output(REVIEW);
    assert_has(out, "Review: Ada won 2 cards, Bo won 6, and Cy won 4.\n");
    assert_ends(out, "\nForgotten pairs:\n"
                     "  Turn 2: Bo had seen the other ace, at 0 a.\n"
                     "  Turn 5: Cy had seen the other 3, at 0 c.\n");
    assert_lacks(out, "hance");
    Pty *pty = playOpen(REVIEW " --play", "Bo forgot 1 pair. Cy forgot 1 pair.",
                        NO("%"));
    press(pty, "2", "Cy had seen the other 3, at 0 c.");
    playEnd(pty, "q", 0);
}

// Unshuffled, a card's partner is two rows below it. Turn 2 forgets one pair,
// and turns 3 and 4 forget both that and another.
TEST(aWordGameNamesItsWordsAndEndsWithTheMissedPairsFirst)
{
    const char *out =
        play("1a0b3a2b1b0a1b0a0a2a0b2b1a3a1b3b",
             "$GAME --cards tests/data/cards/plain.tsv --no-header --pairs 4 "
             "--shuffles 0 --seed 0 --solo");
    assert_has(out, "Pairs that were missed:\n  school = l'école\n  salt & "
                    "pepper = sel et poivre\n"
                    "The other pairs:\n  boy = le garçon\n  dog = le chien\n");
    out = output(REVIEW);
    assert_has(out,
               "You turned \"l'école\" at 3 a and \"sel et poivre\" at 2 b.");
    assert_has(out, "Forgotten pairs:\n  Turn 2: you had seen \"school\" at 1 "
                    "a, the match for \"l'école\" (missed on 3 turns).\n"
                    "  Turn 3: you had seen \"salt & pepper\" at 0 b and \"sel "
                    "et poivre\" at 2 b (missed on 2 turns).\n");
}

TEST(aDigitGoesToItsOwnPairOnATurnThatMissedSeveral)
{
    // Turn 2 forgets the aces, and turn 3 leaves both them and the 2s lying.
    play("0a0b1a1b0c0c0a1a0b1b0c1c2a3a2b3b2c3c", DEAL "--solo");
    Pty *pty = playOpen(REVIEW " --play", "forgot 2 pairs");
    press(pty, "2", "Ada had seen two 2s, at 0 b and 1 b, and 1 more pair.");
    press(pty, LEFT RIGHT, "two aces, at 0 a and 1 a, and 1 more pair.");
    playEnd(pty, "q", 0);
}
