#include <dirent.h>

#include "common/base/rng.h"
#include "memory/cards/card_list.h"
#include "memory/cards/card_text.h"
#include "memory/cards/reading.h"
#include "tests/support/run.h"

#define SAMPLES "tests/data/cards/"
#define FORTY "0123456789012345678901234567890123456789"
#define WIDE_TEN "一二三四五六七八九十"

static CardList *openText(const char *name, const char *text, Error *error)
{
    StrBuf path = {0};
    strbufPrintf(&path, "%s/%s", getenv("DIR"), name);
    FILE *file = fopen(path.data, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    CardList *list = cardListOpen(path.data, error);
    strbufFree(&path);
    return list;
}

static WordCards deal(const CardList *list, unsigned seed, int pairs)
{
    WordCards cards;
    assert_true(cardListDeal(list, seed, pairs, &cards, &(Error){""}));
    assert_equal(cards.pairs, pairs);
    return cards;
}

// A file's text; all its pairs, each as "[front|back]"; and the end of its
// note, if it has one.
typedef struct {
    const char *text, *pairs, *note;
} Case;

static void checkCase(const char *name, const Case *test)
{
    Error error = {""};
    CardList *list = openText(name, test->text, &error);
    assert_string_equal(error.text, "");
    StrBuf found = {0};
    strbufAppend(&found, "");
    for (unsigned seed = 0; seed < 40; seed++) {
        WordCards cards = deal(list, seed, 2);
        for (int i = 0; i < cards.pairs; i++) {
            StrBuf pair = {0};
            strbufPrintf(&pair, "[%s|%s]", cards.text[i][0], cards.text[i][1]);
            assert_has(test->pairs, pair.data);
            strbufAppend(&found,
                         strstr(found.data, pair.data) ? "" : pair.data);
            strbufFree(&pair);
        }
    }
    if (found.length != strlen(test->pairs)) {
        fail_msg("found only %s in:\n%s", found.data, test->text);
    }
    const Error *note = cardListNote(list);
    assert_string_equal(note ? strstr(note->text, ": ") + 2 : "",
                        test->note ? test->note : "");
    strbufFree(&found);
    cardListFree(list);
}

static void checkCases(const Case cases[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        checkCase("list.txt", &cases[i]);
    }
}

TEST(everySampleGivesTheGameOfThePlainOne)
{
    Error error = {""};
    CardList *plain = cardListOpen(SAMPLES "plain.tsv", &error);
    DIR *folder = opendir(SAMPLES);
    assert_non_null(folder);
    int samples = 0;
    for (struct dirent *file; (file = readdir(folder)) != NULL;) {
        if (file->d_name[0] == '.') {
            continue;
        }
        StrBuf path = {0};
        strbufPrintf(&path, SAMPLES "%s", file->d_name);
        CardList *list = cardListOpen(path.data, &error);
        assert_string_equal(error.text, "");
        assert_null(cardListNote(list));
        assert_equal(cardListMostPairs(list), 6);
        for (unsigned seed = 0; seed < 6; seed++) {
            WordCards ours = deal(list, seed, seed % 2 ? 6 : 4);
            WordCards wanted = deal(plain, seed, ours.pairs);
            assert_memory_equal(&ours, &wanted, sizeof ours);
        }
        samples++;
        cardListFree(list);
        strbufFree(&path);
    }
    assert_equal(samples, 9);
    closedir(folder);
    cardListFree(plain);
}

#define AB "[a|b][c|d]"

TEST(theSeparatorIsTheOneThatFitsTheWholeList)
{
    static const Case cases[] = {
        {"a=b\nc = d\n", AB, NULL},
        {"a – b\nc - d\n", AB, NULL},
        {"a—b\nc — d\n", AB, NULL},
        {"a\xC2\xA0-\xC2\xA0"
         "b\nc - d\n",
         AB, NULL},
        {"a,b,x\nc, d,x\ne,f,x\n", AB "[e|f]", NULL},
        {"#separator:tab,,\n#deck column:1,,\nx,a,b\nx,c,d\n", AB, NULL},
        {"a: b\nc : d\n", AB, NULL},
        {"a, b\nc, d\n", AB, NULL},
        {"a | b\nc|d\n", AB, NULL},
        {"sep=;\na;b\nc;d\n", AB, NULL},
        {"a\t\t\tb\n\tc\td\n", AB, NULL},
        {"\ta = b\n\tc = d\n", AB, NULL},
        {",,\n,a,b\n,c,d\n", AB, NULL},
        {"a,,b\nc,,d\n", AB, NULL},
        {"go - went, gone\nsee - saw, seen\n", "[go|went, gone][see|saw, seen]",
         NULL},
        {"run,courir; filer\nsee,voir; mirer\n",
         "[run|courir; filer][see|voir; mirer]", NULL},
        {"3:30,half past 3\n4:00,four\n", "[3:30|half past 3][4:00|four]",
         NULL},
        {"e-mail - courriel\nT-shirt - tee\n", "[e-mail|courriel][T-shirt|tee]",
         NULL},
        {"7 - 3 = 4\n2 + 3 = 5\n", "[7 - 3|4][2 + 3|5]", NULL},
        {"x = 1,5\ty - z\nx = 2,5\tz - y\n", "[x = 1,5|y - z][x = 2,5|z - y]",
         NULL},
        {"\"a;b\",\"c\"\n\"d;e\",\"f\"\n", "[a;b|c][d;e|f]", NULL},
        {"1/2 = 0,5\n1/4 = 0,25\n", "[1/2|0,5][1/4|0,25]",
         "Split the rows at their equals signs, not their commas. If that is "
         "wrong, put a tab between the sides."}};
    checkCases(cases, COUNT_OF(cases));
    checkCase("SUMS.CSV",
              &(Case){"7 - 3,4\n9 - 1,8\n", "[7 - 3|4][9 - 1|8]",
                      "Split the rows at their commas, not their dashes. If "
                      "that is wrong, put a tab between the sides."});
}

TEST(aTypedListHasTheSeparatorsThatPeopleType)
{
    static const Case cases[] = {
        {"a - b\nc = d\ne - f\n", AB "[e|f]", NULL},
        {"a = b\nc – d\ne = f\n", AB "[e|f]", NULL},
        {"a - b\nVerbs in -er\nc - d\n", AB,
         "Left out 1 row: line 2 has only one side."},
        {"a -> b\nc → d\ne => f\n", AB "[e|f]", NULL},
        {"a＝b\nc＝d\n", AB, NULL},
        {"a，b\nc，d\n", AB, NULL},
        {"a：b，x\nc：d\n", "[a|b，x][c|d]", NULL},
        {"Week 3: pets\n\nthe a     b\n c  d\ne   f\n", "[the a|b][c|d][e|f]",
         NULL},
        {"a,  b\nc,  d\n", AB, NULL},
        {"a: b，x\nc: d，y\n", "[a|b，x][c|d，y]", NULL}};
    checkCases(cases, COUNT_OF(cases));
}

#define AH AB "[e|f][g|h]"

TEST(aListsNumbersAndBulletsAreNotOnItsCards)
{
    static const Case cases[] = {
        {"Words\n1. a - b\n2. c - d\n\n3. e - f\n4. g - h\n", AH, NULL},
        {"8)\ta = b\n9)\tc = d\n10)\te = f\n11)\tg = h\n", AH, NULL},
        {"•\ta – b\n• c – d\n• e – f\n• g – h\n", AH, NULL},
        {"- a: b\n  - c: d\n- e: f\n- g: h\n", AH, NULL},
        {"* a\tb\n* c\td\n* e\tf\n* g\th\n", AH, NULL},
        {"1. a = b\n2. c = d\n3. e = f\n1. g = h\n",
         "[1. a|b][2. c|d][3. e|f][1. g|h]", NULL},
        {"1.\ta\n2.\tb\n3.\tc\n4.\td\n", "[1.|a][2.|b][3.|c][4.|d]", NULL},
        {"1. = a\n2. = b\n3. = c\n4. = d\n", "[1.|a][2.|b][3.|c][4.|d]", NULL},
        {"-1 = a\n-2 = b\n-3 = c\n-4 = d\n", "[-1|a][-2|b][-3|c][-4|d]", NULL}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(quotesAreASpreadsheetsOnlyAroundAWholeCell)
{
    static const Case cases[] = {
        {"\"say \"\"hi\"\"\",b\n \"c\" , \"d\" \n", "[say \"hi\"|b][c|d]",
         NULL},
        {"\"two\r\nlines\",b\r\nc,d\r\ne\r\n", "[two lines|b][c|d]",
         "Left out 1 row: line 4 has only one side."},
        {"\"a\tb\nc\td\n\"e\" f\t5\"\n", "[\"a|b][c|d][\"e\" f|5\"]", NULL},
        {"# a \"quote\na,b\nc,d\n# ends\"\n", AB, NULL},
        {"\"#1\",first\n\"#2\",second\n", "[#1|first][#2|second]", NULL}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(titlesHeadersCommentsAndRepeatsAreNotPairs)
{
    static const Case cases[] = {
        {"QUESTION\tANSWER\na\tb\nc\td\n", AB, NULL},
        {"Words\nWeek 3\n\nterms = definitions:\na = b\nc = d\n", AB, NULL},
        {"Term\t\tMeaning\na\t\t\tb\nc\td\n", AB, NULL},
        {"Term    Meaning\na       b\nc  d\n", AB, NULL},
        {"Term\tMeaning\tNote\na\tb\nc\td\nx\t\ty\n", AB,
         "Left out 1 row: line 4 has only one side."},
        {"English,French\na,b\nc,d\n", AB, NULL},
        {"#,Back,Unit,Front\n1,b,x,a\n2,d,x,c\n", AB, NULL},
        {"Term,Definition\na,b\nTerm,Definition\nc,d\n", AB, NULL},
        {"a,b\n#x,y\n  // p,q\n\n,\nc,d\n", AB, NULL},
        {"a,b\nc,d\na,b\nD,C\n", AB, NULL},
        {"Words, week 3\nTerm,Definition\na,b\nc,d\n", AB,
         "Took line 1 for a title, not a pair."},
        {"French - week 3\n\na - b\nc - d\n", AB,
         "Took line 1 for a title, not a pair."},
        {"English,Welsh\na,b\nc,d\n", AB,
         "Took line 1 for a title, not a pair."},
        {"Deutsch;Englisch\na;b\nc;d\n", AB,
         "Took line 1 for a title, not a pair."},
        {"Русский\tАнглийский\na\tb\nc\td\n", AB,
         "Took line 1 for a title, not a pair."},
        {"a,b\nEnglish,anglais\n", "[a|b][English|anglais]", NULL},
        {"a - b\n\nc - d\n\ne - f\n", AB "[e|f]", NULL},
        {"up,down\nfront,back\nin,out\n", "[up|down][front|back][in|out]",
         NULL}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(onlyAnkisHtmlIsMarkup)
{
    static const Case cases[] = {
        {"<b>\tbold\n&amp;\tand\n", "[<b>|bold][&amp;|and]", NULL},
        {"#separator:Semicolon\n#html:false\n#notetype column:1\n"
         "Basic;<b>;x[sound:a.mp3]\nBasic;front;back\n",
         "[<b>|x][front|back]", NULL},
        {"#html:true\n#separator:Pipe\n"
         "\"<div class=\"\"x\"\">a</div><div>b</div>\"|th&#233;&#xE9;\n"
         "1 < 2 &lt;i&gt;|x<sup>2</sup><br>&amp;lt; &c\n"
         "<img src=a.jpg>|picture\n&#27;|escape\n&#xD800;|half\n",
         "[a b|théé][1 < 2 <i>|x^2 &lt; &c]",
         "Left out 3 rows: the first, line 5, has only one side."}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(rowsThatCannotBeUsedAreCounted)
{
    static const Case cases[] = {
        {"a\tb\t\nx\t\tunit\n\ty\tunit\nc\td\t\n", AB,
         "Left out 2 rows: the first, line 2, has only one side."},
        {"x = \na = b\nc = d\n7 - 3\n", AB,
         "Left out 2 rows: the first, line 1, has only one side."},
        {"a," FORTY "\nb," FORTY "!\nc," WIDE_TEN WIDE_TEN
         "\nd," WIDE_TEN WIDE_TEN "!\n",
         "[a|" FORTY "][c|" WIDE_TEN WIDE_TEN "]",
         "Left out 2 rows: the first, line 2, is too long for a card, which "
         "holds 40 letters."},
        {"a,b\nc,d\ntaxi,taxi\n", AB,
         "Left out 1 row: line 3 has the same text on both sides."},
        {"a,b\nc,d\nred,\033[31m\n", AB,
         "Left out 1 row: line 3 has a control character."},
        {"a,b\nc,d\nyes, please,oui\n", AB,
         "Left out 1 row: line 3 needs quotes around the text with a comma."}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(aCardKeepsItsTextAndLosesWhatCannotBeSeen)
{
    static const Case cases[] = {
        {"%s%n\t=1+1\n$(ls)\tC#\n", "[%s%n|=1+1][$(ls)|C#]", NULL},
        {"a \xC2\xA0 b\t\xE2\x80\x8Fכלב\nco\xC2\xADop\tcafe\xCC\x81\n",
         "[a b|כלב][coop|cafe\xCC\x81]", NULL},
        {"a\xC2\xA0=\xC2\xA0"
         "b\nc = d\n",
         AB, NULL},
        {"a\tàâäé\nb\tm³x\n", "[a|àâäé][b|m³x]", NULL},
        {"a\ta\xE7\xE3o\nb\t\xBFqu\xE9?\n", "[a|ação][b|¿qué?]", NULL}};
    checkCases(cases, COUNT_OF(cases));
    assert_true(cardTextIsValid("le thé"));
    assert_false(cardTextIsValid(""));
    assert_false(cardTextIsValid("a\033"));
    assert_false(cardTextIsValid("th\xE9"));
    assert_false(cardTextIsValid(FORTY FORTY FORTY FORTY));
}

TEST(aListThatCannotBePlayedSaysWhy)
{
    static const char *const cases[][2] = {
        {"", "list.txt has no pairs. Put one on each line"},
        {"dog chien\ntea thé\n", "Left out 2 rows: the first, line 1, has"},
        {"a,b\na,b\n", "list.txt has only 1 pair, and the game needs 2."},
        {"a,b;c,d;e,f", "game needs 2. Put one on each line"},
        {"Hund,der\nTisch,der\nBaum,der\n",
         "has 3 pairs, but they share so many words that one game can hold "
         "only 1"},
        {"a,b\ntea,th\x8E\n", "list.txt, line 2: cannot read the letters"},
        {"dog,\xF1\xEE\xE1\xE0\xEA\xE0\n", "Save the list as UTF-8"},
        {"small,ma\xB3y\n", "Save the list as UTF-8"},
        {"{\\rtf1\na,b\nc,d\n", "Save the list as UTF-8"}};
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(openText("list.txt", cases[i][0], &error));
        assert_has(error.text, cases[i][1]);
    }
    assert_null(cardListOpen("tests/none.txt", &error));
    assert_has(error.text, "cannot read tests/none.txt: No such file");

    CardList *list = openText("list.txt", "a,b\nc,d\ne,f\n", &error);
    assert_equal(cardListMostPairs(list), 2);
    assert_false(cardListDeal(list, 1, 4, &(WordCards){0}, &error));
    assert_has(error.text, "list.txt has only 3 pairs, and the game needs 4.");
    cardListFree(list);
}

TEST(theLimitOnLinesIsExactAndALongNoteDoesNoHarm)
{
    StrBuf text = {0};
    strbufPrintf(&text, "a,b,a%9000s\nc,d\n", "note");
    for (long line = 2; line < LIST_LINE_LIMIT; line++) {
        strbufAppend(&text, "\n");
    }
    checkCase("list.txt", &(Case){text.data, AB, NULL});
    strbufAppend(&text, "\n");
    Error error;
    assert_null(openText("list.txt", text.data, &error));
    assert_has(error.text, "list.txt is too big: a list can have 200000 lines");
    strbufFree(&text);
}

TEST(theBuiltInListsAreRightAndVary)
{
    CardList *letters = cardListOpen("letters", &(Error){""});
    CardList *sums = cardListOpen("sums", &(Error){""});
    int counts['Z' + 1] = {0};
    for (unsigned seed = 0; seed < 500; seed++) {
        WordCards cards = deal(letters, seed, MAX_WORD_PAIRS);
        for (int i = 0; i < cards.pairs; i++) {
            assert_in_range(cards.text[i][0][0], 'A', 'Z');
            assert_equal(cards.text[i][1][0], cards.text[i][0][0] + 'a' - 'A');
            counts[(int)cards.text[i][0][0]]++;
        }
        cards = deal(sums, seed, MAX_WORD_PAIRS);
        bool answered[21] = {false};
        for (int i = 0; i < cards.pairs; i++) {
            char *plus;
            long sum = strtol(cards.text[i][0], &plus, 10);
            sum += strtol(plus + strlen(" + "), NULL, 10);
            assert_equal(strtol(cards.text[i][1], NULL, 10), sum);
            assert_false(answered[sum]);
            answered[sum] = true;
        }
    }
    assert_even(counts, COUNT_OF(counts), 26);
    cardListFree(letters);
    cardListFree(sums);
}

// Random lists of few words, so that most words have several partners.
TEST(noCardHasATwinOrASecondPartner)
{
    enum { WORDS = 26 };
    for (unsigned seed = 0; seed < 200; seed++) {
        Rng rng = {seed};
        bool partners[WORDS][WORDS] = {{false}};
        StrBuf text = {0};
        strbufAppend(&text, "1,2\n3,4\n");
        for (int row = 0; row < 30; row++) {
            int a = rngBelow(&rng, WORDS);
            int b = rngBelow(&rng, WORDS);
            partners[a][b] = partners[b][a] = true;
            strbufPrintf(&text, "%c,%c\n", (row % 2 ? 'a' : 'A') + a,
                         (row % 2 ? 'a' : 'A') + b);
        }
        CardList *list = openText("list.txt", text.data, &(Error){""});
        WordCards cards = deal(list, seed, cardListMostPairs(list));
        for (int i = 0; i < 2 * cards.pairs; i++) {
            for (int j = 0; j < i - i % 2; j++) {
                int a = (cards.text[i / 2][i % 2][0] | ' ') - 'a';
                int b = (cards.text[j / 2][j % 2][0] | ' ') - 'a';
                assert_true(a != b && (a < 0 || b < 0 || !partners[a][b]));
            }
        }
        cardListFree(list);
        strbufFree(&text);
    }
}

// Nearly every random pick here bars all the other pairs.
TEST(everySeedCanDealTheLargestGame)
{
    StrBuf text = {0};
    for (int i = 0; i < MAX_WORD_PAIRS; i++) {
        strbufPrintf(&text, "a%d,b%d\nthing,b%d\n", i, i, i);
    }
    for (int i = 0; i < 500; i++) {
        strbufPrintf(&text, "thing,c%d\n", i);
    }
    CardList *list = openText("list.txt", text.data, &(Error){""});
    assert_equal(cardListMostPairs(list), MAX_WORD_PAIRS);
    for (unsigned seed = 0; seed < 10; seed++) {
        deal(list, seed, MAX_WORD_PAIRS);
    }
    cardListFree(list);
    strbufFree(&text);
}
