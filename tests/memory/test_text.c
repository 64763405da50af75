// The text game of the full build: input, options, opponents and saves.
#include "memory/computer/computer.h"
#include "tests/support/play.h"

#define EXPECTED "tests/data/typed/expected.out"
#define PLAIN "tests/data/typed/plain.txt"

TEST(everyWayOfTypingAGameGivesOneTranscript)
{
    const char *out = succeeded(run(
        "for file in tests/data/typed/*.txt; do "
        "$GAME < $file > $DIR/out; cmp -s $DIR/out " EXPECTED " && echo same "
        "|| echo $file; done"));
    assert_equal(countOf(out, "same\n"), 15);
    assert_has(out, "title.txt");
    succeeded(run("$GAME < tests/data/typed/title.txt | sed '/Cannot read "
                  "\"Moves for/d' | "
                  "cmp - " EXPECTED));
    succeeded(
        run("tr a-m A-M < tests/data/typed/two-a-line.txt | tr ' \\n' ';\\r' | "
            "iconv -f UTF-8 -t UTF-16BE | $GAME | cmp - " EXPECTED));
}

TEST(aCommentIsNeverPlayed)
{
    static const char *const edits[] = {"s|$| // 3H|",
                                        "s|$| /* 2 d */|",
                                        "s|^|/* 2 d */|",
                                        "s|^|// 1 a@|",
                                        "s|^|; 1 a@|",
                                        "s|^| -- 1 a@|",
                                        "s|^|/*@ * 1 a@2 b */ |",
                                        "s|$| # /* 1 a|",
                                        "s|^|7. |",
                                        "s|^|* |"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        succeeded(run("sed '%s' " PLAIN
                      " | tr @ '\\n' | $GAME | cmp - " EXPECTED,
                      edits[i]));
    }
    assert_refused(feed("/* 0 a\n0 b\n", "$GAME"), 1, "inside a /* comment");
}

TEST(atATerminalABareEnterPromptsAgain)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME", "press enter");
    press(pty, "\n/*\n0a\n", "second card");
    assert_equal(countOf(pty->raw.data, "Pick the first"), 3);
    playEnd(pty, "q\n", 0);
}

TEST(anUnreadableLineIsQuotedHarmlesslyAndPlaysNothing)
{
    const char *out = succeeded(feed("0 a 0 k \033[2J%n\nquit\n", "$GAME"));
    assert_has(out, "Error: Cannot read \"0 a 0 k ?[2J%n\". A pick is a row "
                    "0-3 and a column a-m");
    assert_equal(countOf(out, "Pick the first"), 2);
    assert_ends(out, "Player 1 has won 0 cards.\nPlayer 2 has won 0 cards.\n");
}

TEST(aVeryLongLineIsRefusedOnce)
{
    const char *out = succeeded(
        run("(head -c 3000000 /dev/zero | tr '\\0' x; echo; cat " PLAIN
            ") | $GAME"));
    assert_equal(countOf(out, "the line is over 4096 bytes"), 1);
    assert_ends(out, "Player 1 has won!\n");
}

TEST(aScriptThatGetsNowhereIsStopped)
{
    static const char *const lines[] = {"junk", "", "9 z", "help"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        succeeded(run("(yes '%s' 2>&- | head -n 999; cat " PLAIN ") | $GAME",
                      lines[i]));
        assert_refused(run("(yes '%s' | head -n 1000; cat " PLAIN
                           ") 2>&- | $GAME",
                           lines[i]),
                       1, "1,000 lines");
    }
    assert_refused(run("yes '0a 0b' 2>&- | $GAME > /dev/null"), 1,
                   "100,000 picks");
    assert_refused(run("yes '0a 0b' 2>&- | $GAME --seed 0 > /dev/null"), 1,
                   "100,000 picks");
    assert_refused(run("$GAME < $DIR"), 1, "cannot read input: Is a directory");
}

TEST(helpGivesRulesCommandsAndScore)
{
    const char *out = succeeded(feed("0a 0k\n?\nq\n", "$GAME"));
    assert_has(out, "Turn two cards.");
    assert_has(out, "hint for advice");
    assert_has(out, "Player 1 has 2 cards, Player 2 has 0 cards.");
}

TEST(theDealsOptionsChangeNothingElse)
{
    succeeded(run("$GAME --seed 0 --shuffles=1 --peek < " PLAIN
                  " | cmp - " EXPECTED));
    succeeded(run("sed 1,6d " EXPECTED " > $DIR/out; $GAME --seed 1 < " PLAIN
                  " | cmp - $DIR/out"));
    assert_has(succeeded(feed("q\n", "$GAME --seed 42 --peek --ascii")),
               "\n0 2S 5H JC JH AH ");
    assert_has(succeeded(feed("q\n", "$GAME --shuffles 2 --ascii")),
               "\n0 9D 5C AS 6S 9S ");
}

// Bare ./game is main.c's loop. With any option it is the engine and its view.
TEST(mainAndTheTextViewGiveTheSameBytes)
{
    static const char *const endings[] = {("cat " PLAIN), "echo quit", "true"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        succeeded(
            run("(head -n 60 " PLAIN " | sed 'a\\\nhint\\\nhelp'; "
                "echo 3m 3m 9z 0i; echo what; %s) > $DIR/in; "
                "($GAME; echo $?) < $DIR/in > $DIR/bare 2>&1; "
                "($GAME --seed 0; echo $?) < $DIR/in 2>&1 | cmp - $DIR/bare",
                endings[i]));
        assert_equal(countOf(succeeded(run("cat $DIR/bare")), "Hint: turn"),
                     60);
    }
}

TEST(aSmallBoardKeepsTheShuffledOrder)
{
    const char *out = succeeded(feed("0 c\nq\n", "$GAME --ranks 2 --ascii"));
    assert_has(out, "   a  b\n0 2H 2S \n1 AC AD \n2 AS 2D \n3 AH 2C \n\n");
    assert_has(out, "invalid index(es)");
}

TEST(aRandomSeedIsPrintedAndReplays)
{
    succeeded(run("$GAME --p1 easy --p2 master > $DIR/first; sed 1d $DIR/first "
                  "> $DIR/rest; "
                  "$GAME --p1 easy --p2 master --seed $(sed -n 's/^Seed: //p' "
                  "$DIR/first) | "
                  "cmp - $DIR/rest"));
    assert_has(
        succeeded(run("$GAME --solo --p1 easy --simulate 1 --seed random")),
        "seed: ");
}

TEST(aGameWithAComputerCanBeFollowed)
{
    const char *out = succeeded(
        feed("0a\n1a\nq\n", "$GAME --p2 recall --seed 0 --ranks 2 --ascii"));
    assert_has(out, "First card picked: 2H\nPick the second");
    assert_has(out, "Player 1 has 0 cards, Player 2 (recall) has 0 cards.\n   "
                    "a  b\n0 ?? ?? ");
    assert_has(out, "Player 2's turn.\nPlayer 2 picks ");
    assert_lacks(out, "0 2H 2S");
}

TEST(theReviewCountsTurnsPairsHintsAndPairsLeftLying)
{
    const char *out =
        succeeded(feed("0a 1a\n0b\nhint\n1a\nhint\n0a 0b 1a 1b 2a 3a 2b 3b\n",
                       "$GAME --solo --seed 0 --ranks 2"));
    assert_has(
        out,
        "Hint: turn 0 a, which you have seen: it matches your first card.");
    assert_has(out, "Review\nPlayer 1: 6 turns, 4 pairs, 2 hints.\n"
                    "  Left a shown pair lying on 1 turn: 2.\n");
    assert_has(out, "cleared the board in 6 turns");
    double par = numberAfter(out, "recall needs ");
    out = succeeded(run("$GAME --solo --seed 0 --ranks 2 --p1 recall"));
    assert_near(numberAfter(out, "cleared the board in "), par, 0);
}

static double simulate(const char *label, const char *first, const char *second)
{
    return numberAfter(
        succeeded(run("$GAME --p1 %s %s --simulate 10000", first, second)),
        label);
}

TEST(eachLevelBeatsTheOneBelow)
{
    for (const Choice *level = &LEVELS[2]; level->name != NULL; level++) {
        char above[32];
        char below[32];
        snprintf(above, sizeof above, "--p2 %s", level->name);
        snprintf(below, sizeof below, "--p2 %s", level[-1].name);
        double first = simulate("p1 score: ", level->name, below);
        double second = 1 - simulate("p1 score: ", level[-1].name, above);
        assert_true((first + second) / 2 >= 0.58);
    }
}

TEST(simulationAgreesWithTheExactValues)
{
    assert_near(simulate("p1 score: ", "master", "--p2 recall"), 0.664807,
                0.02);
    assert_near(simulate("mean turns: ", "recall", "--solo"), 41.6998, 0.1);
    assert_near(simulate("mean turns: ", "master", "--solo"), 41.6998, 0.1);
    const char *out = succeeded(
        run("$GAME --p1 recall --p2 recall --ranks 2 --simulate 10000"));
    assert_near(numberAfter(out, "p1 score: "), 0.428571, 0.015);
    double wins = numberAfter(out, "p1 wins: ") / 10000;
    double ties = numberAfter(out, "ties: ") / 10000;
    double score = wins + ties / 2;
    double margin = numberAfter(out, "margin: ") / 1.96;
    assert_near(numberAfter(out, "p2 wins: ") / 10000, 1 - wins - ties, 1e-9);
    assert_near(margin * margin * 10000, wins + ties / 4 - score * score,
                0.003);
}

TEST(stoppingAtEveryPickGivesTheSameGame)
{
    // The person follows a fixed round of the board; the computer does the
    // rest.
    static const char *const games[] = {"--p2 easy --ranks 4",
                                        "--p1 master --ranks 5", "--ranks 1"};
    succeeded(run(
        "for lap in 1 2 3; do for pick in 0a 0a 1b 2c 3d 1a 2b 0c 3a 1d 2a 0b "
        "3c 2d 1c 3b 0d; do echo $pick; done; done > $DIR/picks"));
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        succeeded(
            run("rm -f $DIR/whole $DIR/broken; game='%s --seed 3'; "
                "(cat $DIR/picks; echo q) | $GAME $game --save $DIR/whole && "
                "echo q | $GAME $game --save $DIR/broken && "
                "for pick in $(cat $DIR/picks); do printf '%%s\\nq\\n' $pick | "
                "$GAME --resume $DIR/broken || exit; done; cmp $DIR/whole "
                "$DIR/broken",
                games[i]));
        assert_has(succeeded(run("cat $DIR/whole")), "finished yes");
    }
}

TEST(aSaveOfFormatOneOpensMidTurn)
{
    const char *out = succeeded(
        feed("q\n", "cp tests/data/formats/memory-save-1.txt $DIR/save; "
                    "$GAME --resume $DIR/save --seed 7"));
    assert_has(out,
               "turn 10: Zoë has 0 cards, Player 2 (medium) has 10 cards.");
    assert_has(out, "First card picked: 3♢\nPick the second card");
    assert_lacks(out, "Error");
    assert_refused(run("$GAME --resume $DIR/save --p2 hard"), 2,
                   "--p2 cannot change");
}

TEST(atATerminalThePeekScrollsAwayAndSuitsFollowTheLocale)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME", "press enter");
    assert_has(pty->raw.data, "0 5♢ 9♡");
    assert_lacks(vtText(&pty->vt), "♢");
    press(pty, "\004", "the input ended");
    playEnd(pty, "", 1);

    pty = playStart(USUAL_SIZE, "LC_ALL=C $GAME", "press enter");
    press(pty, "0a 0b\n", "First card picked: 5D");
    playEnd(pty, "q\n", 0);
}

TEST(atATerminalAnyOptionShowsTheFirstCardBeforeTheSecondIsPicked)
{
    Pty *pty = playStart(USUAL_SIZE, "$GAME --ascii", "press enter");
    press(pty, "0a\n", "Pick the second");
    assert_has(pty->raw.data, "First card picked: 5D");
    press(pty, "0b\n", "Player 2's turn");
    assert_equal(countOf(pty->raw.data, "card picked"), 2);
    playEnd(pty, "q\n", 0);

    pty = playStart(USUAL_SIZE, "LC_ALL=C $GAME", "press enter");
    press(pty, "0a\n", "Pick the second");
    assert_lacks(pty->raw.data, "card picked");
    playEnd(pty, "q\n", 0);
}

TEST(aLongSimulationShowsProgressAtATerminal)
{
    ptyEnd(playStart(USUAL_SIZE, "$GAME --solo --p1 easy --simulate 100000000",
                     " of 100000000 games"));
}
