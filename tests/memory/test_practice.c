// What a person missed in a word game comes back, and their progress is told.
#include "memory/cards/reading.h"
#include "tests/support/play.h"

#define SPOKEN "$GAME --spoken --solo --shuffles 0 --cards $DIR/list"
#define SAMPLE "tests/data/formats/memory-practice-1.txt"

enum { BOARD = 6 };

// Each pair is a letter of `states`: 'm' was missed in the last game, '.' was
// never seen, and a digit was seen that many games ago.
static void expectDealt(const char *states, const char *wanted)
{
    PairSet set = pairSetMake(strlen(states));
    for (int i = 0; states[i] != '\0'; i++) {
        Pair *pair = pairSetAdd(&set, &states[i], &states[i]);
        pair->missed = states[i] == 'm';
        int gamesAgo = pair->missed ? 0 : states[i] - '0';
        pair->lastSeen = states[i] == '.' ? 0 : 10 - gamesAgo;
    }
    set.end = set.count;
    for (unsigned seed = 0; seed < 20; seed++) {
        const Pair *chosen[BOARD];
        assert_equal(pairSetChoose(&set, &(Rng){seed}, BOARD, chosen), BOARD);
        for (int i = 0; i < BOARD; i++) {
            assert_equal(*chosen[i]->text[SIDE_FRONT], wanted[i]);
        }
    }
    pairSetFree(&set);
}

TEST(missedPairsComeFirstThenNewOnesThenTheOldest)
{
    expectDealt("123.m456.789", "m..987");
    expectDealt("mmmmm........", "mmm...");
    expectDealt("mmmmm1234", "mmm432");
    expectDealt("mmmmmm1", "mmm1mm");
}

// Unshuffled, the partners are in rows 0 and 2, and in rows 1 and 3. The pair
// at 0 a is the one that was dealt first.
static void playTwoPairs(const char *picks, const char *ending, char first[])
{
    Pty *pty = playStart(USUAL_SIZE, SPOKEN " --pairs 2", "First card?");
    press(pty, picks, ending);
    const char *card = strstr(vtText(&pty->vt), "  word");
    assert_non_null(card);
    memcpy(first, card + 2, sizeof "word10" - 1);
    playEnd(pty, "", 0);
}

TEST(aMissedPairComesBackUntilItIsMatchedEvenIfTheListIsEdited)
{
    char missed[sizeof "word10"] = "";
    char again[sizeof missed] = "";
    output("seq 10 99 | sed 's/.*/word& = mot&/' > $DIR/list");
    playTwoPairs("1a 0a 3a 0a 1a 3a 0a 2a\n", "Pairs that were missed", missed);
    assert_has(output("$GAME --stats"), "list: 2 of 90 seen, 1 to practise.");

    output("seq 100 | sed 's/.*/new& = neu&/' | sort -r - $DIR/list "
           "-o $DIR/list");
    playTwoPairs("0a 2a 1a 3a\n", "list: 3 of 190 seen, 0 to practise", again);
    assert_string_equal(again, missed);
}

static bool dealsDog(const char *flags)
{
    Pty *pty = playStart(
        USUAL_SIZE, FORMATTED(SPOKEN " --no-header --pairs 2 --peek %s", flags),
        "First card?");
    bool found = strstr(vtText(&pty->vt), "le chien") != NULL;
    playEnd(pty, "q\n", 0);
    return found;
}

// The sample's player has missed "dog", and has seen two other pairs.
TEST(storedPracticeIsUsedAtATerminalWithNoSeed)
{
    output("mkdir -p $DIR/memory; cp " SAMPLE " $DIR/memory/practice; "
           "seq 500 | sed 's/.*/q&\\ta&/' | "
           "cat tests/data/cards/plain.tsv - > $DIR/list");
    assert_true(dealsDog("--name1 Zoë"));
    assert_false(dealsDog("--name1 Zoë --seed 1"));
    assert_has(output("cp tests/data/formats/memory-history-2.txt "
                      "$DIR/memory/history; $GAME --stats"),
               "list: 3 of 506 seen, 1 to practise.");

    const char *out = outputFor("1a 0a 0a 2a 1a 3a\n",
                                SPOKEN " --no-header --pairs 2 --name1 Zoë");
    assert_lacks(out, "to practise");
    assert_lacks(out, "goes with");
    output("cmp " SAMPLE " $DIR/memory/practice");
}

// The first game misses a pair. The second only shows it again.
TEST(aMissNamesEachCardsPartnerAndIsKeptIfTheGameIsLeft)
{
    output("printf 'cat = chat\\ndog = chien\\n' > $DIR/list");
    for (int game = 1; game <= 3; game++) {
        Pty *pty = playStart(USUAL_SIZE, SPOKEN " --seed 2", "First card?");
        press(pty, "0a 3a\n",
              "\"dog\" goes with \"chien\", and \"chat\" with \"cat\".");
        press(pty, game == 1 ? "2a 1a\nq\n" : "q\n",
              game == 3 ? "Practice not remembered" : "saved");
        playEnd(pty, "", 0);
        assert_has(output("cat $DIR/memory/practice"), "missed ");
        output("test %d != 2 || echo damage >> $DIR/memory/practice", game);
    }
    assert_has(output("cat $DIR/memory/practice"), "end 2\ndamage\n");
}
