// The bare game, from both the full build and the course's four files.
#include "tests/support/play.h"

#define PROMPT                                                                 \
    "Pick the first card you want to turn (e.g., 0 a) then press enter: "

static const char *const BUILDS[] = {"$GAME", "$BUILD/plain"};

TEST(scriptsGiveTheirTranscripts)
{
    static const char *const cases[][2] = {
        {"firstShuffle_Seq.txt", "tests/data/firstShuffle_Seq.out"},
        {"tests/data/typed/plain.txt", "tests/data/typed/expected.out"},
        {"tests/data/typed/crlf.txt", "tests/data/typed/expected.out"}};
    for (size_t b = 0; b < COUNT_OF(BUILDS); b++) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            succeeded(run("%s < %s > $DIR/out && cmp $DIR/out %s", BUILDS[b],
                          cases[i][0], cases[i][1]));
        }
    }
}

TEST(eachEndingIsAnnounced)
{
    static const char *const cases[][2] = {
        {"firstShuffle_Seq.txt", "Player 1 has won 12 cards.\nPlayer 2 has won "
                                 "40 cards.\nPlayer 2 has won!\n"},
        {"grader/memory/starter/player1_wins.txt",
         "Player 2 has won 16 cards.\nPlayer 1 has won!\n"},
        {"grader/memory/starter/tie.txt",
         "Player 2 has won 26 cards.\nIt's a tie!\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ends(
            succeeded(run("(cat %s; echo left over) | $GAME", cases[i][0])),
            cases[i][1]);
    }
}

TEST(anEarlyEndOfInputIsOneLineAndAFailure)
{
    for (size_t b = 0; b < COUNT_OF(BUILDS); b++) {
        Run result = feed("0 a\n0 b\n10 a\n", BUILDS[b]);
        assert_refused(result, 1, "the input ended");
        assert_ends(result.out, "invalid index(es).\n" PROMPT);
    }
}

TEST(lostOutputIsAFailure)
{
    for (size_t b = 0; b < COUNT_OF(BUILDS); b++) {
        assert_refused(run("%s < firstShuffle_Seq.txt >&-", BUILDS[b]), 1,
                       "cannot write output: Bad file");
    }
    assert_refused(run("$GAME --version >&-"), 1, "cannot write output");
    Run result = run("yes '0 a' | ($GAME; echo \"status $?\" >&2) | true");
    assert_has(result.err, "cannot write output: Broken pipe\nstatus 1");
}

TEST(aFailedMallocSaysSoAndExitsAsTheCourseAsks)
{
    assert_refused(run("$BUILD/starved < firstShuffle_Seq.txt"), 0,
                   "out of memory");
}

TEST(atATerminalTheFaceUpBoardIsHidden)
{
    for (size_t b = 0; b < COUNT_OF(BUILDS); b++) {
        Pty *pty = playStart((Size){80, 60}, BUILDS[b], "press enter");
        assert_has(pty->raw.data, "0 5♢ 9♡");
        assert_lacks(vtText(&pty->vt), "♢");
        playEnd(pty, "\004", 1);
    }
}

TEST(theBareGameWritesNoFile)
{
    succeeded(run("HOME=$DIR $GAME < firstShuffle_Seq.txt"));
    assert_string_equal(succeeded(run("ls $DIR")), "");
}
