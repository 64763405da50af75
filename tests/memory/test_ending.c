// Whose turn it is, and the end of a game, on Memory's table.
#include "tests/memory/table.h"

#define NAMES " --name1 Mia --name2 Dad --name3 Leo"
#define FAMILY SMALL NAMES
#define CLEAR "0a0b1a1b2a3a2b3b"

// Makes the picks in text, which has no pauses, and goes on at the table.
static Pty *playAfter(const char *picks, const char *players, const char *text)
{
    succeeded(run("rm -f $DIR/save; printf '%s\\nq\\n' | $GAME --seed 0 "
                  "--ranks 2 --pace fast --save $DIR/save %s",
                  picks, players));
    return playStart(USUAL_SIZE, "$GAME --play --resume $DIR/save", text);
}

TEST(theMessageTakesTheColourOfWhoeverIsToPick)
{
    static const char *const turns[][3] = {
        {"", "▸ Mia", "Mia, pick a card"},
        {"0a1a", "▸ Dad", "Dad, pick a card"},
        {"0a1a0a1a", "▸ Leo", "Leo, pick a card"}};
    int before = VT_DEFAULT;
    Pty *pty;
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        pty = playAfter(turns[i][0], NAMES, turns[i][2]);
        int band = cellShowing(pty, turns[i][2])->paper;
        assert_equal(cellShowing(pty, turns[i][1])->paper, band);
        assert_true(band != before);
        before = band;
        ptyEnd(pty);
    }

    pty = playStart(USUAL_SIZE, "NO_COLOR=1 " FAMILY, READY);
    assert_true(cellShowing(pty, "Mia, pick")->reversed);
    assert_false(cellShowing(pty, "Dad")->reversed);
    playEnd(pty, "q", 0);
}

TEST(anEndingShowsWhoWonAndEveryPileButNoFigures)
{
    Pty *pty =
        playStart(USUAL_SIZE, "NO_COLOR=1 " FAMILY " --faces pictures", READY);
    assert_lacks(vtText(&pty->vt), "seed");
    assert_lacks(vtText(&pty->vt), "time");
    press(pty, "0a0b1a2b", "Dad, pick a card");
    press(pty, "1a1b2a3a2b3b", "Dad has won!");
    const char *screen = vtText(&pty->vt);
    assert_has(screen, "1 pair ");
    assert_has(screen, "3 pairs");
    assert_has(screen, "Leo");
    assert_equal(countOf(screen, "╭"), 4);
    assert_null(strpbrk(screen, "0:"));
    press(pty, "\r 0a" DOWN "r", "Dad, pick a card"); // only r means anything
    playEnd(pty, "q", 0);
}

TEST(aTieAmongThreeNamesAndLightsThoseWhoTied)
{
    Pty *pty = playAfter("0a0b1a1b2a2b 2a2b 2a3a2b3b", NAMES,
                         "It's a tie between Mia and Leo!");
    see(pty, "▸ Mia");
    see(pty, "▸ Leo");
    assert_lacks(vtText(&pty->vt), "▸ Dad");
    playEnd(pty, "q", 0);
}

TEST(rematchesKeepATallyUntilThePlayersChange)
{
    Pty *pty = playAfter(CLEAR, "--name1 Zoë --name2 Dad", "Zoë has won!");
    assert_lacks(vtText(&pty->vt), "Games won");
    press(pty, "r", "Dad, pick a card");
    press(pty, CLEAR, "Games won: Zoë 1, Dad 1");
    press(pty, "v", "x close");
    press(pty, "x", "Games won: Zoë 1, Dad 1");
    press(pty, "r0a0b1a1b2a2b", "Dad, pick a card");
    press(pty, "2a3a2b3b", "Games won: Zoë 1, Dad 1, and 1 tied");
    see(pty, "It's a tie!");

    // Two computers, who need nobody to pick for them.
    press(pty, "\033", "▸ Start");
    press(pty, DOWN LEFT DOWN LEFT LEFT DOWN DOWN LEFT "\r", "is choosing");
    while (strstr(vtText(&pty->vt), "v review") == NULL) {
        ptySend(pty, "\r");
        assert_true(ptyRead(pty));
    }
    assert_lacks(vtText(&pty->vt), "Games won");
    playEnd(pty, "q", 0);
}

TEST(aComputerGoesByItsLevelUnlessItHasAName)
{
    Pty *pty = playStart((Size){120, 24},
                         SMALL " --p2 easy --p3 hard --p4 easy", "Easy 2");
    see(pty, "Hard (computer)");
    see(pty, "Easy 4");
    assert_lacks(vtText(&pty->vt), "Player");
    playEnd(pty, "q", 0);
    assert_has(succeeded(feed("q\n", "$GAME --resume")), "Player 3");
    playEnd(playStart(USUAL_SIZE, SMALL " --p2 easy --name2 Bo", "Bo (easy)"),
            "q", 0);
}

TEST(aComputersWinHasNoConfetti)
{
    Pty *pty = playAfter("", "--ranks 1 --p1 hard", "Hard has won!");
    assert_lacks(vtText(&pty->vt), "★");
    playEnd(pty, "q", 0);
    pty = playStart(USUAL_SIZE, SMALL " --solo", "▸ You");
    press(pty, CLEAR, "Board cleared!");
    see(pty, "4 turns, and par is ");
    assert_has(vtText(&pty->vt), "★");
    playEnd(pty, "q", 0);
}

// Unshuffled, the partners are in rows 0 and 2, and in rows 1 and 3.
TEST(aWordGameSaysItsWordsAndEndsWithItsPairsMissedOnesFirst)
{
    succeeded(run("printf 'dog = chien\\ncat = chat\\n' > $DIR/list"));
    Pty *pty = playStart(USUAL_SIZE,
                         "$GAME --play --cards $DIR/list --solo --seed 1 "
                         "--shuffles 0 --pace fast",
                         "FRONT");
    press(pty, "\r", READY);
    press(pty, "1a", "to go with");
    const char *missed = strstr(vtText(&pty->vt), "\"dog\"") != NULL
                             ? "dog = chien"
                             : "cat = chat";
    press(pty, "0a", "No match.");
    assert_has(vtText(&pty->vt), " with \"chien\"");
    assert_has(vtText(&pty->vt), " with \"chat\"");
    press(pty, "3a2a0a2a", "found a match");
    press(pty, "1a3a", "Board cleared!");
    const char *screen = vtText(&pty->vt);
    assert_has(screen, missed);
    assert_true(strstr(screen, "were missed") < strstr(screen, missed));
    playEnd(pty, "q", 0);
}

TEST(withoutUtf8AWordGameSaysWhyLettersAreMissing)
{
    succeeded(run("printf 'tea = thé\ncat = chat\n' > $DIR/list"));
    Pty *pty = playStart(USUAL_SIZE, "LC_ALL=C $GAME --play --cards $DIR/list",
                         "FRONT");
    press(pty, "\r", "not UTF-8");
    playEnd(pty, "q", 0);
    pty = playStart(USUAL_SIZE, "LC_ALL=C $GAME --play --cards sums", READY);
    assert_lacks(vtText(&pty->vt), "UTF-8");
    playEnd(pty, "q", 0);
}

TEST(aLongListOfPairsScrolls)
{
    succeeded(run("$GAME --cards letters --pairs 12 --p1 recall --solo --seed "
                  "1 --save $DIR/save"));
    Pty *pty = playStart(USUAL_SIZE, "$GAME --play --resume $DIR/save",
                         "Board cleared!");
    assert_equal(countOf(vtText(&pty->vt), " = "), 12);
    ptyResize(pty, (Size){44, 12});
    see(pty, "(down for more)");
    press(pty, DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN,
          "(up for more)");
    assert_lacks(vtText(&pty->vt), "The pairs");
    press(pty, UP, "(down for more)");
    playEnd(pty, "q", 0);
}
