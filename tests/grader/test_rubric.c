#include "grader/results/results.h"
#include "tests/support/check.h"

static bool readText(const char *text, Rubric *rubric, Error *error)
{
    Path path = pathOf("%s/rubric", getenv("DIR"));
    StrBuf bytes = {0};
    strbufAppend(&bytes, text);
    assert_true(fileWrite(path.text, &bytes, error));
    strbufFree(&bytes);
    return rubricLoad(path.text, rubric, error);
}

static double worth(const Rubric *rubric, const char *course, const char *item)
{
    return rubricWorth(rubric, courseFindItem(courseFind(course), item));
}

TEST(readsWhatSpreadsheetsSaveAndPeopleType)
{
    static const char *const texts[] = {
        "game,4\nprintDeck,1.5\n",
        "\xEF\xBB\xBFItem,Points\r\ngame,4\r\nprintDeck,1.50\r\n,\r\n",
        "sep=;\nItem;Points\ngame;4\nprintDeck;1,5",
        "Rubric for 2026\n\n\"game\",\"4\"\n\"printDeck\",\"1,5\"\n",
        "game\t4\tall of it\nprintDeck\t1.5\t\n",
        "Points,Item\n4,game\n1.5,printDeck\n",
        ",game,4,\n,printDeck,1.5,\n",
        "# mine\n  GAME   4\nPrintDeck: 1.5\n",
        "game = 4\nprintDeck\xC2\xA0, 1.5\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Rubric rubric;
        Error error = {0};
        if (!readText(texts[i], &rubric, &error)) {
            fail_msg("%s: %s", texts[i], error.text);
        }
        assert_near(worth(&rubric, "memory", "game"), 4, 0);
        assert_near(worth(&rubric, "neuchre", "game"), 4, 0);
        assert_near(worth(&rubric, "memory", "printDeck"), 1.5, 0);
        assert_near(worth(&rubric, "memory", "shuffleDeck"), 1, 0);
        assert_near(worth(&rubric, "neuchre", "sortHand"), 0, 0);
    }
}

TEST(refusesWhatIsWrongOrUnclear)
{
    static const char *const cases[][2] = {
        {"shufleDeck,2\ngame,4\n", "line 1: \"shufleDeck\" is not an item"},
        {"game,4\nflair\n", "line 2: \"flair\" is not an item"},
        {"whole game,4\ndeal,1\n", "line 1: \"whole game\" is not an item"},
        {"game,four\n", "game needs points from 0 to 1000"},
        {"game\n", "game needs points"},
        {"game,-1\n", "but has \"-1\""},
        {"game,nan\n", "but has \"nan\""},
        {"game,1001\n", "but has \"1001\""},
        {"game;1,500\n", "but has \"1,500\""},
        {"game,1,5\n", "game has two numbers"},
        {"game,1\nGame,2\n", "line 2: game is there twice"},
        {"Item,Points\n", "no line has an item"},
        {"PK\3\4", "save it as CSV"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rubric rubric;
        Error error = {0};
        assert_false(readText(cases[i][0], &rubric, &error));
        assert_has(error.text, cases[i][1]);
    }
}

TEST(aSlipEarnsHalfAndAChallengeNothingUnlessListed)
{
    Record record = {.course = courseFind("neuchre")};
    for (size_t i = 0; i < record.course->numItems; i++) {
        record.marks[i].verdict = VERDICT_PASS;
    }
    record.marks[0].verdict = VERDICT_SLIP;
    record.marks[1].verdict = VERDICT_FAIL;
    Rubric rubric = {0};
    assert_near(rubricScore(&rubric, &record).earned, 18.5, 0);
    assert_near(rubricScore(&rubric, &record).most, 20, 0);

    assert_true(readText("createDeck,3\nsortHand,2", &rubric, &(Error){0}));
    assert_near(rubricScore(&rubric, &record).earned, 21.5, 0);
    assert_near(rubricScore(&rubric, &record).most, 24, 0);
}
