// Games of words, from --cards to the save. The lists have tests of their own.
#include "memory/cards/cards.h"
#include "memory/faces.h"
#include "tests/support/play.h"

#define SIMULATE "$GAME --p1 recall --solo --simulate 10000"
#define SAMPLE "tests/data/formats/memory-list-"

// Unshuffled, the fronts of two pairs lie above their backs.
#define TWO_PAIRS "$GAME --cards $DIR/two.tsv --no-header --seed 2 --shuffles 0"

static void writeLists(void)
{
    output("printf 'cat\\tel \"gato\"\\n100%%%%s #1\\t犬\\n' > $DIR/two.tsv; "
           "seq 100 | sed 's/.*/q&\\ta&/' > $DIR/long.tsv; "
           "head -n 5 $DIR/long.tsv > $DIR/five.tsv");
}

static int pairsDealt(const char *list)
{
    return countOf(
        output("echo q | $GAME --peek --no-header --cards $DIR/%s", list),
        ": q");
}

TEST(thereAreSixPairsOrAsManyAsTheListAllows)
{
    writeLists();
    assert_equal(pairsDealt("long.tsv"), 6);
    assert_equal(pairsDealt("long.tsv --pairs 12"), 12);
    assert_equal(pairsDealt("five.tsv"), 4);
    assert_refused(run("$GAME --cards $DIR/five.tsv --pairs 6"), 1, "five.tsv");
    assert_refused(run("$GAME --cards lost.tsv"), 1, "lost.tsv");
    assert_refused(run(SIMULATE " --cards lost.tsv"), 1, "lost.tsv");
    assert_near(
        numberAfter(output(SIMULATE " --cards letters"), "mean turns: "),
        9.1625, 0.03);
}

TEST(textAndSpeechSayTheWords)
{
    writeLists();
    const char *out = outputFor("help\n0a 2a 1a 3a\n", TWO_PAIRS);
    assert_has(out, "If they belong together");
    assert_has(out, "First card picked: cat\nSecond card picked: el \"gato\"\n"
                    "\nPlayer 1 has found a match!");
    assert_has(out, "First card picked: 100%s #1\nSecond card picked: 犬\n");
    out = outputFor("0a 2a 1a 3a\n", TWO_PAIRS " --spoken");
    assert_has(out, " a: cat\nSecond card? \n");
    assert_has(out, " a: el \"gato\"\nA match.\n");
}

TEST(theEndListsThePairsWithTheMissedOnesFirst)
{
    static const char *const games[] = {TWO_PAIRS,
                                        TWO_PAIRS " --spoken --solo"};
    writeLists();
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        // The second turn passes over the cat, at 1 a.
        assert_has(outputFor("1a 0a\n3a 0a\n1a 3a 0a 2a\n", games[i]),
                   "Pairs that were missed:\n  cat = el \"gato\"\n"
                   "The other pairs:\n  100%s #1 = 犬\n");
    }
    assert_lacks(output("$GAME --pairs 2 --p1 easy --solo"), " = ");
}

TEST(aSaveResumesAndIsReviewedWithoutTheFile)
{
    writeLists();
    outputFor("0a\nq\n", TWO_PAIRS " --save $DIR/save");
    const char *out = outputFor(
        "2a 1a 3a\n", "rm $DIR/two.tsv; "
                      "$GAME --resume $DIR/save --cards $DIR/two.tsv");
    assert_has(out,
               "First card picked: cat\nSecond card picked: el \"gato\"\n");
    assert_has(out, "First card picked: 100%s #1\nSecond card picked: 犬\n");
    output("$GAME --review $DIR/save");
    assert_refused(run("$GAME --resume $DIR/save --cards sums"), 2,
                   "--cards cannot change");
}

TEST(aSaveOfWordsOpensButNotWithACardMissing)
{
    const char *out = outputFor(
        "q\n", "cp tests/data/formats/memory-save-1-words.txt $DIR/save; "
               "$GAME --resume $DIR/save --spoken");
    assert_has(out, "2 b: le chien\n");
    assert_refused(run("sed 's/^back2 .*/back2 \"\"/' $DIR/save > $DIR/cut; "
                       "$GAME --resume $DIR/cut"),
                   1, "the words of pair 2");
}

TEST(aRematchDealsAnewOrElseTheSameCards)
{
    writeLists();
    Options options = optionsDefault(OPTIONS);
    const char *first = options.of[cardTextId(0, 0)].name;
    optionSet(&options, optionFind(&options, "cards"),
              FORMATTED("%s/long.tsv", getenv("DIR")), &(Error){""});
    options.of[OPT_PLAY].given = true;
    for (long seed = 2; seed <= 5; seed++) {
        const char *before = FORMATTED("%s", first);
        options.of[OPT_SEED].number = seed;
        output("test %ld != 5 || rm $DIR/long.tsv", seed);
        assert_true(prepareDeal(&options, &(Error){""}));
        assert_equal(strcmp(first, before) == 0, seed == 5);
    }
    options.of[OPT_CARDS].number = CARDS_NONE;
    assert_true(prepareDeal(&options, &(Error){""}));
    assert_equal(facesOf(&options), FACES_CARDS);
}

TEST(theLastFilePlayedAtATerminalIsRememberedByItsFullPath)
{
    writeLists();
    Options options = optionsDefault(OPTIONS);
    outputFor("q\n", TWO_PAIRS);
    assert_false(lastListRecall(&options, 0));

    playEnd(playStart(USUAL_SIZE,
                      "sh -c 'game=$(cd $(dirname $GAME); pwd)/game; cd $DIR; "
                      "exec $game --cards five.tsv'",
                      "press enter"),
            "q\n", 0);
    playEnd(playStart(USUAL_SIZE, "$GAME --cards sums", "press enter"), "q\n",
            0);
    assert_true(lastListRecall(&options, 0));
    options.of[OPT_PLAY].given = true;
    assert_true(prepareDeal(&options, &(Error){""}));
    assert_equal(dealValues(dealOf(&options)), 4);
}

TEST(eachVersionOfTheFileOfListsOpens)
{
    Options options = optionsDefault(OPTIONS);
    output("mkdir $DIR/memory; cp " SAMPLE "1.txt $DIR/memory/list");
    assert_true(lastListRecall(&options, 0));
    assert_string_equal(options.of[OPT_CARDS].name, "/home/zoë/my words.csv");
    assert_false(lastListRecall(&options, 1));

    writeLists();
    output("cp " SAMPLE "2.txt $DIR/memory/list");
    playEnd(playStart(USUAL_SIZE, TWO_PAIRS, "press enter"), "q\n", 0);
    assert_true(lastListRecall(&options, 1) && options.of[OPT_HEADER].number);
    assert_string_equal(options.of[OPT_COLUMNS].name, "1,3");
    assert_has(run("cat $DIR/memory/list").out, "left-out \"2\"");
    assert_true(lastListRecall(&options, 2) &&
                options.of[OPT_NO_HEADER].number);
    assert_false(lastListRecall(&options, 3));
}
