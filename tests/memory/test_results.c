// What the table records of a game, and when.
#include "tests/memory/table.h"

#define CLEAR "0a0b1a1b2a3a2b3bx"

static const char *stats(void)
{
    return output("$GAME --stats");
}

TEST(aGameIsRecordedOnceAndTheOldRecordsStayAsTheyAre)
{
    putSample("memory-records-1", "records");
    Pty *pty = playOpen(SMALL " --p2 hard", "Your turn, pick a card");
    press(pty, CLEAR, "You have won!");
    playEnd(pty, "q", 0);
    playOnce("$GAME --resume", "You have won!", "q");
    assert_has(stats(), "Against hard: 1 won, 0 lost, 0 tied");
    assert_has(stats(), "Against easy: 3 won");
    output("cmp $DIR/memory/records " FORMATS "memory-records-1.txt");
}

TEST(followingHintsFinishesAGameWhichCountsApart)
{
    Pty *pty = playKeys(SMALL " --p2 easy", "0a0bt", "Hint: turn ");
    playEnd(press(pty, "1a1b2a3at\rt\rx", "You have won!"), "q", 0);
    assert_has(stats(), "Aided, against easy: 1 won, 0 lost");
}

TEST(onlyAnUnaidedSoloGameSetsABest)
{
    static const char *const games[][3] = {
        {SMALL " --solo", "0a1a0a1a" CLEAR, "4x2 in 6"},
        {SMALL " --solo --peek", "x" CLEAR, "4x2 in 6"},
        {SMALL " --solo", "t" CLEAR, "4x2 in 6"},
        {SMALL " --solo", "0ary" CLEAR, "4x2 in 6"},
        {SMALL " --solo --shuffles 0", "0a1a2a3a0b1b2b3bx", "4x2 in 6"},
        {SMALL " --solo", "r" CLEAR, "4x2 in 4"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        playEnd(playKeys(games[i][0], games[i][1], "and par is "), "q", 0);
        assert_has(stats(), games[i][2]);
    }
    assert_has(stats(), "You: 6 games, 4 aided");
}

TEST(aGameStaysAidedAcrossAResume)
{
    static const char *const aids[] = {"0ary0aqy", "t0aqy"};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        playOnce(SMALL " --solo", READY, aids[i]);
        Pty *pty = playOpen("$GAME --resume", "second card");
        press(pty, "0b1a1b2a3a2b3bx", "Board cleared!");
        playEnd(pty, "q", 0);
    }
    assert_has(stats(), "You: 2 games, 2 aided");
    assert_lacks(stats(), "Best solo");
}

TEST(lossesAndTiesAreRecordedToo)
{
    // Whoever starts on a 4 x 1 board takes it all.
    Pty *pty =
        playKeys("$GAME --play --ranks 1 --p1 hard", "      ", "Hard has won!");
    playEnd(pty, "q", 0);
    assert_has(stats(), "Against hard: 0 won, 1 lost, 0 tied");

    outputFor("0a0b 1a1b 2a2b 2a3a 2b3b\n",
              "$GAME --ranks 2 --save $DIR/tie > /dev/null; "
              "sed 's/p2 human/p2 easy/; s/finished yes/finished no/' "
              "$DIR/tie > $DIR/save");
    playOnce("$GAME --play --resume $DIR/save", "It's a tie!", "q");
    assert_has(stats(), "Against easy: 0 won, 0 lost, 1 tied");
}

TEST(inARematchTheOtherPersonStartsAndEachHasARecord)
{
    Pty *pty = playOpen(SMALL " --name1 Ann --name2 Bo", "Ann, pick");
    press(pty, CLEAR, "Ann has won");
    press(pty, "r", "Bo, pick a card");
    playEnd(pty, "0aqy", 0);
    pty = playOpen("$GAME --resume", "Bo, pick a second");
    press(pty, "0b1a1b2a3a2b3bx", "Bo has won");
    press(pty, "n", "Ann, pick a card");
    playEnd(pty, "q", 0);
    assert_has(stats(), "Ann: 2 games, 1 aided\nAgainst people: 1 won, 0 lost");
    assert_has(stats(), "Bo: 2 games, 1 aided\nAgainst people: 0 won, 1 lost");
}

TEST(aResultThatCannotBeRecordedSaysSoAndNothingIsLost)
{
    static const char *const cases[][3] = {
        {"echo junk", "exec " SMALL, READY},
        {"cat tests/data/formats/memory-history-1.txt",
         "ulimit -f 0; exec " SMALL, "Not saved"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        output("mkdir -p $DIR/memory; %s > $DIR/memory/history", cases[i][0]);
        Pty *pty = ptyStart(USUAL_SIZE, cases[i][1]);
        see(pty, cases[i][2]);
        press(pty, CLEAR, "has won", "Result not recorded");
        playEnd(pty, "q", 0);
        output("%s | cmp - $DIR/memory/history", cases[i][0]);
    }
}

TEST(onlyASpokenGameAtATerminalIsRecordedInText)
{
    outputFor("0a 1a 2a 3a\n", "$GAME --spoken --solo --ranks 1");
    outputFor("0a 1a 2a 3a\n",
              "$GAME --solo --ranks 1 --save $DIR/s; $GAME --resume $DIR/s");
    playOnce("$GAME --solo --ranks 1", "press enter", "0a 1a 2a 3a\n");
    assert_has(stats(), "No games yet");
    playOnce("$GAME --spoken --solo --ranks 1", "First card?", "0a 1a 2a 3a\n");
    assert_has(stats(), "You: 1 game");
}
