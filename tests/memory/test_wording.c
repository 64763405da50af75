// What a person reads or hears at a terminal, where scripts get older lines.
#include "tests/support/play.h"

// This deal is   2H 2S
//                AC AD
//                AS 2D
//                AH 2C
#define SMALL "$GAME --seed 0 --ranks 2"
#define FORGETFUL "0a 1a 1b 0b 0a 0b 1a 1b 2a 3a 2b 3b"
#define FAULTLESS "0a 0b 1a 1b 2a 3a 2b 3b"

// All that the command shows, with plain line endings. The text lasts
// until the next call.
static const char *shownBy(const char *typed, const char *command)
{
    static StrBuf text;
    const char *script = FORMATTED(
        "stty -onlcr; echo '%s' | tr , '\\n' | %s; printf '\\rThe end.\\n'",
        typed, command);
    Pty *pty = see(ptyStart(USUAL_SIZE, script), "The end.");
    strbufFree(&text);
    strbufAppend(&text, pty->raw.data);
    ptyEnd(pty);
    return text.data;
}

TEST(theOnlyPersonIsYouInWholeSentences)
{
    const char *out = shownBy(FAULTLESS, SMALL " --p2 easy");
    assert_has(out, "Your turn.\n");
    assert_has(out, "You have found a match! You go again.\n");
    assert_has(out, "Player 2 has won 0 cards.\nYou have won!\n");
    assert_lacks(out, "Player 1");
    assert_lacks(out, "Earns");
    out = shownBy(FAULTLESS, SMALL " --solo");
    assert_has(out, "Your turn.\n");
    assert_has(out, "You have found a match!\n");
    assert_has(outputFor("q\n", SMALL " --solo --spoken"),
               "Player 1 has 0 cards.");
    assert_has(shownBy(FAULTLESS, SMALL " --name1 Ann"),
               "Ann has found a match! Earns an extra turn.\n");
}

TEST(aGameEndsWithTheVerdictAndCountsNoZeros)
{
    const char *out = shownBy(FORGETFUL, SMALL " --solo");
    assert_has(out, "\nYou took 6 turns, 2 over par, and forgot 1 pair.\n");
    assert_equal(countOf(out, "6 turns"), 1);
    assert_lacks(out, "0 hints");
    assert_lacks(out, "0 cards");
    assert_has(shownBy(FAULTLESS, SMALL " --p2 easy"),
               "\nYou won, and made no mistake.\n");
    assert_has(shownBy(FORGETFUL, SMALL " --solo --spoken"),
               "\nYou took 6 turns, 2 over par, and forgot 1 pair.\n");
    assert_has(shownBy(FAULTLESS, SMALL " --p2 easy --spoken"),
               "You have won!\nYou won, and made no mistake.\n");

    shownBy("0a 1a,q", SMALL " --solo --save $DIR/save");
    assert_lacks(shownBy("q", "$GAME --spoken --resume $DIR/save | cat"),
                 "turn 2.\nFirst");
    assert_has(shownBy("q", "$GAME --spoken --resume $DIR/save"),
               "Going on from turn 2.\nFirst card?");
}

TEST(theReviewTellsEachTurnOnceAndFitsTheScreen)
{
    shownBy(FORGETFUL, SMALL " --name2 Bartholomew --save $DIR/save");
    const char *out = shownBy("", "$GAME --review $DIR/save");
    assert_has(out, "\n2   Bartholomew turned the ace at 1 b and the 2 at 0 b."
                    "\n    Bartholomew had seen the other ace, at 1 a.\n"
                    "    Memory cost ");
    assert_has(out, " points.");
    assert_has(out, "for the player who moved");
    assert_lacks(out, "no match");
    assert_lacks(out, "strategy 0");
    for (const char *line = out; *line; line += strcspn(line, "\n") + 1) {
        assert_in_range(strcspn(line, "\n"), 0, 79);
    }
}

TEST(picturesAndLettersAreNamed)
{
    const char *out = shownBy("0a 0b,q", SMALL " --faces pictures --spoken");
    assert_lacks(out, " of hearts");
    assert_has(out, "0 a: car\n");
    assert_has(shownBy("0a 0b,q", SMALL " --faces pictures"),
               "First card picked: car\n");
    out = shownBy("q", "$GAME --cards letters --pairs 2 --peek --spoken");
    assert_equal(countOf(out, ": capital "), 2);
    assert_equal(countOf(out, ": small "), 2);
}

TEST(aHintSaysSeenOnce)
{
    assert_has(shownBy("0a 1a 0b 1b,hint,q", SMALL " --solo"),
               ", and then its match: you have seen them both.\n");
}

TEST(theTableAsksForTheSecondCardWithTheCursorOnACard)
{
    shownBy("0a 0b 1b,q", SMALL " --solo --save $DIR/save");
    Pty *pty =
        playOpen("$GAME --play --resume $DIR/save", "Now pick a second card.");
    press(pty, LEFT "\r", "You have found a match!");
    playEnd(pty, "qy", 0);
}
