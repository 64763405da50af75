// Whose turn it is, and the end of a game, on Memory's table.
#include "tests/memory/table.h"

#define FAMILY SMALL " --name1 Mia --name2 Dad --name3 Leo"
#define CLEAR "0a0b1a1b2a3a2b3b"

TEST(theMessageTakesTheColourOfWhoeverIsToPick)
{
    static const char *const turns[][2] = {{"▸ Mia", "Mia, pick a card"},
                                           {"▸ Dad", "Dad, pick a card"},
                                           {"▸ Leo", "Leo, pick a card"},
                                           {"▸ Mia", "Mia, pick a card"}};
    Pty *pty = playStart(USUAL_SIZE, FAMILY, READY);
    int before = VT_DEFAULT;
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        int band = cellShowing(pty, turns[i][1])->paper;
        assert_equal(cellShowing(pty, turns[i][0])->paper, band);
        assert_true(band != before);
        before = band;
        press(pty, "0a1a", "not found");
    }
    playEnd(pty, "qy", 0);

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

TEST(aSharedTopIsATieAndLightsThoseWhoShareIt)
{
    Pty *pty = playStart(USUAL_SIZE, FAMILY, READY);
    press(pty, "0a0b1a1b2a2b", "Dad, pick a card");
    press(pty, "2a2b", "Leo, pick a card");
    press(pty, "2a3a2b3b", "It's a tie!");
    see(pty, "▸ Mia");
    see(pty, "▸ Leo");
    assert_lacks(vtText(&pty->vt), "▸ Dad");
    playEnd(pty, "q", 0);
}

TEST(aComputersWinHasNoConfetti)
{
    Pty *pty = playStart(USUAL_SIZE, SMALL " --ranks 1 --p1 hard",
                         "Player 1 has won!");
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
