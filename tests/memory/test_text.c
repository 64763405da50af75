// The text game of the full build: input, options and opponents.
#include "tests/support/play.h"

#define EXPECTED "tests/data/typed/expected.out"
#define PLAIN "tests/data/typed/plain.txt"

TEST(everyWayOfTypingAGameGivesOneTranscript)
{
    const char *out = output(
        "for file in tests/data/typed/*.txt; do "
        "$GAME < $file > $DIR/out; cmp -s $DIR/out " EXPECTED " && echo same "
        "|| echo $file; done");
    assert_equal(countOf(out, "same\n"), 15);
    assert_has(out, "title.txt");
    output("$GAME < tests/data/typed/title.txt | "
           "sed '/Cannot read \"Moves for/d' | cmp - " EXPECTED);
    output("tr a-m A-M < tests/data/typed/two-a-line.txt | tr ' \\n' ';\\r' | "
           "iconv -f UTF-8 -t UTF-16BE | $GAME | cmp - " EXPECTED);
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
        output("sed '%s' " PLAIN " | tr @ '\\n' | $GAME | cmp - " EXPECTED,
               edits[i]);
    }
    assert_refused(feed("/* 0 a\n0 b\n", "$GAME"), 1, "inside a /* comment");
}

TEST(anUnreadableLineIsQuotedHarmlesslyAndPlaysNothing)
{
    const char *out = outputFor("0 a 0 k \033[2J%n\nquit\n", "$GAME");
    assert_has(out, "Error: Cannot read \"0 a 0 k ?[2J%n\". A pick is a row "
                    "0-3 and a column a-m");
    assert_equal(countOf(out, "Pick the first"), 2);
    assert_ends(out, "Player 1 has won 0 cards.\nPlayer 2 has won 0 cards.\n");
}

TEST(aVeryLongLineIsRefusedOnce)
{
    const char *out =
        output("(head -c 3000000 /dev/zero | tr '\\0' x; echo; cat " PLAIN
               ") | $GAME");
    assert_equal(countOf(out, "the line is over 4096 bytes"), 1);
    assert_ends(out, "Player 1 has won!\n");
}

TEST(aScriptThatGetsNowhereIsStopped)
{
    static const char *const lines[] = {"junk", "", "9 z", "help"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        output("(yes '%s' 2>&- | head -n 999; cat " PLAIN ") | $GAME",
               lines[i]);
        assert_refused(run("(yes '%s' | head -n 1000; cat " PLAIN
                           ") 2>&- | $GAME",
                           lines[i]),
                       1, "1,000 lines");
    }
    assert_refused(run("yes '0a 0b' 2>&- | $GAME > /dev/null"), 1,
                   "100,000 picks");
    assert_refused(run("yes '0a 1a' 2>&- | $GAME --ranks 2 > /dev/null"), 1,
                   "100,000 picks");
    assert_refused(run("$GAME < $DIR"), 1, "cannot read input: Is a directory");
}

#define SMALL "--ranks 2 --ascii"
#define AGAINST SMALL " --p2 recall --seed 0"

TEST(helpTheDealAndAComputersTurnAreShown)
{
    static const char *const cases[][3] = {
        {"", "0a 0k\n?", "Turn two cards."},
        {"", "0a 0k\n?", "hint for advice"},
        {"", "0a 0k\n?", "Player 1 has 2 cards, Player 2 has 0 cards."},
        {"--seed 42 --peek --ascii", "", "\n0 2S 5H JC JH AH "},
        {"--shuffles 2 --ascii", "", "\n0 9D 5C AS 6S 9S "},
        {SMALL, "", "   a  b\n0 2H 2S \n1 AC AD \n2 AS 2D \n3 AH 2C \n\n"},
        {SMALL, "0 c", "invalid index(es)"},
        {AGAINST, "0a", "First card picked: 2H\nPick the second"},
        {AGAINST, "0a 1a", "Player 2 (recall) has 0 cards.\n   a  b\n0 ?? ?? "},
        {AGAINST, "0a 1a", "Player 2's turn.\nPlayer 2 picks "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_has(
            output("printf '%s\\nq' | $GAME %s", cases[i][1], cases[i][0]),
            cases[i][2]);
    }
    assert_lacks(outputFor("0a 1a\nq", "$GAME " AGAINST), "0 2H 2S"); // no peek
}

TEST(theDealsOptionsChangeNothingElse)
{
    output("$GAME --seed 0 --shuffles=1 --peek < " PLAIN " | cmp - " EXPECTED);
    output("sed 1,6d " EXPECTED " > $DIR/out; $GAME --seed 1 < " PLAIN
           " | cmp - $DIR/out");
}

// Bare ./game is main.c's loop. With any option it is the engine and its view.
TEST(mainAndTheTextViewGiveTheSameBytes)
{
    static const char *const endings[] = {("cat " PLAIN), "echo quit", "true"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        output("(head -n 60 " PLAIN " | sed 'a\\\nhint\\\nhelp'; "
               "echo 3m 3m 9z 0i; echo what; %s) > $DIR/in; "
               "($GAME; echo $?) < $DIR/in > $DIR/bare 2>&1; "
               "($GAME --seed 0; echo $?) < $DIR/in 2>&1 | cmp - $DIR/bare",
               endings[i]);
        assert_equal(countOf(output("cat $DIR/bare"), "Hint: turn"), 60);
    }
}

TEST(aRandomSeedIsPrintedAndReplays)
{
    const char *game = "$GAME --p1 easy --p2 master";
    double seed = numberAfter(output("%s | tee $DIR/first", game), "Seed: ");
    output("(sed 1q $DIR/first; %s --seed %.0f) | cmp - $DIR/first", game,
           seed);
    assert_has(output("$GAME --solo --p1 easy --simulate 1 --seed random"),
               "seed: ");
}

TEST(theReviewCountsTurnsPairsHintsAndPairsLeftLying)
{
    const char *out =
        outputFor("0a 1a\n0b\nhint\n1a\nhint\n0a 0b 1a 1b 2a 3a 2b 3b\n",
                  "$GAME --solo --seed 0 --ranks 2");
    assert_has(
        out,
        "Hint: turn 0 a, which you have seen: it matches your first card.");
    assert_has(out, "Review\nPlayer 1: 6 turns, 4 pairs, 2 hints.\n"
                    "  Left a shown pair lying on 1 turn: 2.\n");
    assert_has(out, "cleared the board in 6 turns");
    double par = numberAfter(out, "recall needs ");
    out = output("$GAME --solo --seed 0 --ranks 2 --p1 recall");
    assert_near(numberAfter(out, "cleared the board in "), par, 0);
}

TEST(atATerminalThePeekScrollsAwayAndABareEnterPromptsAgain)
{
    Pty *pty = playOpen("$GAME", "press enter", NO("♢"));
    assert_has(pty->raw.data, "0 5♢ 9♡");
    press(pty, "\n/*\n0a\n", "second card");
    assert_equal(countOf(pty->raw.data, "Pick the first"), 3);
    playEnd(press(pty, "\004", "the input ended"), "", 1);
}

TEST(atATerminalAnyOptionShowsTheFirstCardBeforeTheSecondIsPicked)
{
    Pty *pty = playOpen("$GAME --ascii", "press enter");
    press(pty, "0a\n", "Pick the second", "First card picked: 5D");
    press(pty, "0b\n", "Player 2's turn");
    assert_equal(countOf(pty->raw.data, "card picked"), 2);
    playEnd(pty, "q\n", 0);

    // A locale that has no suit symbols is not an option.
    pty = playOpen("LC_ALL=C $GAME", "press enter");
    press(pty, "0a\n", "Pick the second", NO("card picked"));
    playEnd(press(pty, "0b\n", "First card picked: 5D"), "q\n", 0);
}
