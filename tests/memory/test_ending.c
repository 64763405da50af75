// Whose turn it is, and the end of a game, on Memory's table.
#include "tests/memory/table.h"

#define NAMES " --name1 Mia --name2 Dad --name3 Leo"
#define FAMILY SMALL NAMES
#define CLEAR "0a0b1a1b2a3a2b3b"

// Makes the picks in text, which has no pauses, and goes on at the table.
static Pty *playAfter(const char *picks, const char *players, const char *text)
{
    output("rm -f $DIR/save; printf '%s\\nq\\n' | $GAME --seed 0 "
           "--ranks 2 --pace fast --save $DIR/save %s",
           picks, players);
    return playOpen("$GAME --play --resume $DIR/save", text);
}

TEST(theMessageTakesTheColourOfWhoeverIsToPick)
{
    static const char *const turns[][2] = {
        {"", "Mia"}, {"0a1a", "Dad"}, {"0a1a0a1a", "Leo"}};
    int before = VT_DEFAULT;
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        Pty *pty = playAfter(turns[i][0], NAMES, READY);
        int band = cellShowing(pty, FORMATTED("%s, pick", turns[i][1]))->paper;
        assert_equal(cellShowing(pty, FORMATTED("▸ %s", turns[i][1]))->paper,
                     band);
        assert_true(band != before);
        before = band;
        ptyEnd(pty);
    }

    Pty *pty = playOpen("NO_COLOR=1 " FAMILY, READY);
    assert_true(cellShowing(pty, "Mia, pick")->reversed);
    assert_false(cellShowing(pty, "Dad")->reversed);
    playEnd(pty, "q", 0);
}

TEST(anEndingShowsWhoWonAndEveryPileButNoFigures)
{
    Pty *pty = playOpen("NO_COLOR=1 " FAMILY " --faces pictures", READY,
                        NO("seed"), NO("time"));
    press(pty, "0a0b1a2b", "Dad, pick a card");
    press(pty, "1a1b2a3a2b3b", "Dad has won!", "1 pair ", "3 pairs", "Leo");
    see(pty, NO("0"), NO(":"));
    assert_equal(countOf(vtText(&pty->vt), "╭"), 4);
    press(pty, "\r 0a" DOWN "r", "Dad, pick a card"); // only r means anything
    playEnd(pty, "q", 0);
}

TEST(aTieAmongThreeNamesAndLightsThoseWhoTied)
{
    Pty *pty = playAfter("0a0b1a1b2a2b 2a2b 2a3a2b3b", NAMES,
                         "It's a tie between Mia and Leo!");
    see(pty, "▸ Mia", "▸ Leo", NO("▸ Dad"));
    playEnd(pty, "q", 0);
}

TEST(rematchesKeepATallyUntilThePlayersChange)
{
    Pty *pty = playAfter(CLEAR, "--name1 Zoë --name2 Dad", "Zoë has won!");
    see(pty, NO("Games won"));
    press(pty, "r", "Dad, pick a card");
    press(pty, CLEAR, "Games won: Zoë 1, Dad 1");
    press(pty, "v", "x close");
    press(pty, "x", "Games won: Zoë 1, Dad 1");
    press(pty, "r0a0b1a1b2a2b", "Dad, pick a card");
    press(pty, "2a3a2b3b", "Games won: Zoë 1, Dad 1, and 1 tied",
          "It's a tie!");

    // Two computers, who need nobody to pick for them.
    press(pty, "\033", "▸ Start");
    press(pty, DOWN LEFT DOWN LEFT LEFT DOWN DOWN LEFT "\r", "is choosing");
    while (strstr(vtText(&pty->vt), "v review") == NULL) {
        ptySend(pty, "\r");
        assert_true(ptyRead(pty));
    }
    see(pty, NO("Games won"));
    playEnd(pty, "q", 0);
}

TEST(aComputerGoesByItsLevelUnlessItHasAName)
{
    Pty *pty = playStart((Size){120, 24},
                         SMALL " --p2 easy --p3 hard --p4 easy", READY);
    see(pty, "Easy 2", "Hard (computer)", "Easy 4", NO("Player"));
    playEnd(pty, "q", 0);
    assert_has(outputFor("q\n", "$GAME --resume"), "Player 3");
    playOnce(SMALL " --p2 easy --name2 Bo", "Bo (easy)", "q");
}

TEST(aComputersWinHasNoConfetti)
{
    Pty *pty =
        see(playAfter("", "--ranks 1 --p1 hard", "Hard has won!"), NO("★"));
    playEnd(pty, "q", 0);
    pty = playOpen(SMALL " --solo", "▸ You");
    press(pty, CLEAR, "Board cleared!", "4 turns, and par is ", "★");
    playEnd(pty, "q", 0);
}

// Unshuffled, the partners are in rows 0 and 2, and in rows 1 and 3.
TEST(aWordGameSaysItsWordsAndEndsWithItsPairsMissedOnesFirst)
{
    output("printf 'dog = chien\\ncat = chat\\n' > $DIR/list");
    Pty *pty = playKeys("$GAME --play --cards $DIR/list --solo --seed 1 "
                        "--shuffles 0 --pace fast",
                        "\r1a", "to go with \"cat\"");
    press(pty, "0a", "No match.", " with \"chien\"", " with \"chat\"");
    press(pty, "3a2a0a2a", "found a match");
    press(pty, "1a3a", "Board cleared!", "were missed", "cat = chat");
    const char *screen = vtText(&pty->vt);
    assert_true(strstr(screen, "were missed") < strstr(screen, "cat = chat"));
    playEnd(pty, "q", 0);
}

TEST(withoutUtf8AWordGameSaysWhyLettersAreMissing)
{
    output("printf 'tea = thé\ncat = chat\n' > $DIR/list");
    Pty *pty =
        playKeys("LC_ALL=C $GAME --play --cards $DIR/list", "\r", "not UTF-8");
    playEnd(pty, "q", 0);
    pty = playOpen("LC_ALL=C $GAME --play --cards sums", READY, NO("UTF-8"));
    playEnd(pty, "q", 0);
}

TEST(aLongListOfPairsScrolls)
{
    output("$GAME --cards letters --pairs 12 --p1 recall --solo --seed "
           "1 --save $DIR/save");
    Pty *pty = playOpen("$GAME --play --resume $DIR/save", "Board cleared!");
    assert_equal(countOf(vtText(&pty->vt), " = "), 12);
    ptyResize(pty, SMALLEST_SIZE);
    see(pty, "(down for more)");
    press(pty, DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN,
          "(up for more)", NO("The pairs"));
    press(pty, UP, "(down for more)");
    playEnd(pty, "q", 0);
}
