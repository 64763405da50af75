#include <dirent.h>

#include "common/base/rng.h"
#include "memory/cards/reading.h"
#include "tests/support/run.h"

#define SAMPLES "tests/data/cards/"
#define SIXTY "012345678901234567890123456789012345678901234567890123456789"
#define WIDE_TEN "一二三四五六七八九十"

// The flags are words such as "--columns=1,3", with spaces between them.
static CardList *openWith(const char *list, const char *flags, Error *error)
{
    static Options options;
    char line[TEXT_SIZE];
    Row words;
    snprintf(line, sizeof line, "memory --cards=%s %s", list, flags);
    rowSplit(line, " ", &words);
    options = optionsDefault(OPTIONS);
    assert_true(commandLineParse(&options, (int)words.count - (*flags == '\0'),
                                 words.cells, error));
    return cardListOpen(&options, error);
}

static const char *writeText(const char *name, const char *text)
{
    static char path[TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s", getenv("DIR"), name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    return path;
}

static CardList *openText(const char *name, const char *text, Error *error)
{
    return openWith(writeText(name, text), "", error);
}

static WordCards deal(const CardList *list, unsigned seed, int pairs)
{
    WordCards cards;
    assert_true(cardListDeal(list, seed, pairs, &cards, &(Error){""}));
    assert_equal(cards.pairs, pairs);
    return cards;
}

// A file's text; all its pairs, each as "[front|back]"; and what is said of
// the rows that were left out, if anything.
typedef struct {
    const char *text, *pairs, *note;
} Case;

static void checkWith(const char *name, const char *flags, const Case *test)
{
    Error error = {""};
    CardList *list = openWith(writeText(name, test->text), flags, &error);
    assert_string_equal(error.text, "");
    StrBuf found = {0};
    for (int i = list->set.first; i < list->set.end; i++) {
        strbufPrintf(&found, "[%s|%s]", pairSetText(&list->set, i, SIDE_FRONT),
                     pairSetText(&list->set, i, SIDE_BACK));
    }
    assert_string_equal(found.data, test->pairs);
    strbufFree(&found);
    reportFaults(list, &found);
    assert_string_equal(found.data ? found.data + 1 : "",
                        test->note ? test->note : "");
    strbufFree(&found);
    cardListFree(list);
}

static void checkCases(const Case cases[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        checkWith("list.txt", "", &cases[i]);
    }
}

TEST(everySampleGivesTheGameOfThePlainOne)
{
    Error error = {""};
    CardList *plain = openWith(SAMPLES "plain.tsv", "", &error);
    DIR *folder = opendir(SAMPLES);
    assert_non_null(folder);
    int samples = 0;
    for (struct dirent *file; (file = readdir(folder)) != NULL;) {
        if (file->d_name[0] == '.') {
            continue;
        }
        StrBuf path = {0};
        strbufPrintf(&path, SAMPLES "%s", file->d_name);
        CardList *list = openWith(path.data, "", &error);
        assert_string_equal(error.text, "");
        assert_equal(list->leftOut, 0);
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
        {"1/2 = 0,5\n1/4 = 0,25\n", "[1/2|0,5][1/4|0,25]", NULL}};
    checkCases(cases, COUNT_OF(cases));
    checkWith("SUMS.CSV", "",
              &(Case){"7 - 3,4\n9 - 1,8\n", "[7 - 3|4][9 - 1|8]", NULL});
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
        {"Words, week 3\nTerm,Definition\na,b\nc,d\n", AB, NULL},
        {"French - week 3\n\na - b\nc - d\n", AB, NULL},
        {"English,Welsh\na,b\nc,d\n", AB, NULL},
        {"Deutsch;Englisch\na;b\nc;d\n", AB, NULL},
        {"Русский\tАнглийский\na\tb\nc\td\n", AB, NULL},
        {"a,b\nEnglish,anglais\n", "[a|b][English|anglais]", NULL},
        {"a - b\n\nc - d\n\ne - f\n", AB "[e|f]", NULL},
        {"up,down\nfront,back\nin,out\n", "[up|down][front|back][in|out]",
         NULL}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(aColumnOfNumbersIsASideOnlyIfThereAreTwoColumns)
{
    static const Case cases[] = {
        {"1,a,b\n2,c,d\n", AB, NULL},
        {"id,x,y\n17,a,b\n4,c,d\n", "[x|y]" AB, NULL},
        {"1,a\n2,c\n", "[1|a][2|c]", NULL},
        {"1,a\n2,b,note\n3,c\n4,d\n", "[1|a][2|b][3|c][4|d]", NULL}};
    checkCases(cases, COUNT_OF(cases));
}

#define KANJI "kanji,kana,Meaning\na,x,b\nc,y,d\n"

TEST(theOptionsCorrectWhatWasAssumed)
{
    static const char *const cases[][3] = {
        {"--header", "country,capital\na,b\nc,d\n", AB},
        {"--header", "Week 3\ncountry,capital\na,b\nc,d\n", AB},
        {"--header", "Term,Definition\na,b\nc,d\n", AB},
        {"--no-header", "front,back\na,b\n", "[front|back][a|b]"},
        {"--columns=1,3", KANJI, "[kanji|Meaning]" AB},
        {"--columns=3,1 --header", KANJI, "[b|a][d|c]"},
        {"--columns=KANJI,meaning", KANJI, AB},
        {"--columns=kanji,3", "Words, week 3\n" KANJI, AB},
        {"--columns=1,3", "Term,Meaning,Note\na,x,b\nc,y,d\n", AB},
        {"--columns=1,2", "1,a,x\n2,b,y\n", "[1|a][2|b]"},
        {"--rows=2-3", "x,y\nalone\nx,y\na,b\nc,d\ne,f\n", AB},
        {"--rows=2-99", "x,y\na,b\nc,d\n", AB}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *note = strstr(cases[i][1], "alone")
                               ? "Left out 1 row: line 2 has only one side."
                               : NULL;
        checkWith("list.txt", cases[i][0],
                  &(Case){cases[i][1], cases[i][2], note});
    }
    static const char *const refused[][2] = {
        {"--columns=1,4", "has no column \"4\""},
        {"--columns=kanji,english", "has no column \"english\""},
        {"--columns=kanji,1", "two different columns"},
        {"--rows=4-9", "has only 3 pairs, so --rows starts too late"},
        {"--rows=3-9", "has only 1 pair in the range of --rows"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        Error error;
        assert_null(openWith(writeText("list", KANJI), refused[i][0], &error));
        assert_has(error.text, refused[i][1]);
    }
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
         "Left out 3 rows: the first, line 5, has only one side."},
        {"#html:true\n<ruby>犬<rp>(</rp><rt>いぬ</rt><rp>)</rp></ruby>\tdog\n"
         "R&D\t{x}\n{{c1::Rome}}\tcity\nth&eacute;\ttea\n",
         "[犬|dog][R&D|{x}]",
         "Left out 2 rows: the first, line 4, has markup such as "
         "{{c1::...}} or &name; in it."},
        {"#separator:tab\n#columns:Id\tFront\tBack\nx\ta\tb\ny\tc\td\n", AB,
         NULL},
        {"#separator:tab\n#columns:Kanji\tKana\na\tb\nc\td\n", AB, NULL}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(rowsThatCannotBeUsedAreCounted)
{
    static const Case cases[] = {
        {"a\tb\t\nx\t\tunit\n\ty\tunit\nc\td\t\n", AB,
         "Left out 2 rows: the first, line 2, has only one side."},
        {"x = \na = b\nc = d\n7 - 3\n", AB,
         "Left out 2 rows: the first, line 1, has only one side."},
        {"a," SIXTY "\nb," SIXTY "!\nc," WIDE_TEN WIDE_TEN WIDE_TEN
         "\nd," WIDE_TEN WIDE_TEN WIDE_TEN "!\n",
         "[a|" SIXTY "][c|" WIDE_TEN WIDE_TEN WIDE_TEN "]",
         "Left out 2 rows: the first, line 2, is too long for a card, which "
         "holds 60 letters."},
        {"a,b\nc,d\ntaxi,taxi\n", AB "[taxi|taxi]", NULL},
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
        {"a\ta\xE7\xE3o\nb\t\xBFqu\xE9?\n", "[a|ação][b|¿qué?]",
         "It was read as Western European Windows text. If any letters are "
         "wrong, save it as UTF-8."}};
    checkCases(cases, COUNT_OF(cases));
}

TEST(aListThatCannotBePlayedSaysWhy)
{
    static const char *const cases[][2] = {
        {"",
         "list.txt has no pairs, and the game needs 2. Put one on each line"},
        {"dog chien\ntea thé\n", "Left out 2 rows: the first, line 1, has"},
        {"a,b\na,b\n", "list.txt has only 1 pair, and the game needs 2."},
        {"a,b;c,d;e,f", "game needs 2. Put one on each line"},
        {"Hund,der\nTisch,der\nBaum,der\n",
         "has 3 pairs, but they share so many words that one game can hold "
         "only 1"},
        {"noun,a,b\nnoun,c,d\n", "choose with --columns"},
        {"a,b\ntea,th\x8E\n", "list.txt, line 2: cannot read the letters"},
        {"dog,\xF1\xEE\xE1\xE0\xEA\xE0\n", "Save the list as UTF-8"},
        {"Q: sun\nA: sol\n", "two labels by turns"},
        {"en: sun\nes: sol\n\nen: moon\nes: luna\n", "two labels by turns"},
        {"a /// b\nc /// d, e\nf /// g\nh /// i, j\nk /// l\nm /// n\n",
         "most were not understood"},
        {"{\\rtf1\na,b\nc,d\n", "Save the list as UTF-8"}};
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(openText("list.txt", cases[i][0], &error));
        assert_has(error.text, cases[i][1]);
    }
    assert_null(openWith("tests/none.txt", "", &error));
    assert_has(error.text, "tests/none.txt: No such file");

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
    checkWith("list.txt", "", &(Case){text.data, AB, NULL});
    strbufAppend(&text, "\n");
    Error error;
    assert_null(openText("list.txt", text.data, &error));
    assert_has(error.text, "list.txt is too big: a list can have 200000 lines");
    strbufFree(&text);
}

TEST(theBuiltInListsAreRightAndVary)
{
    CardList *letters = openWith("letters", "", &(Error){""});
    CardList *sums = openWith("sums", "", &(Error){""});
    int counts['Z' + 1] = {0};
    for (unsigned seed = 0; seed < 500; seed++) {
        WordCards cards = deal(letters, seed, MAX_PAIRS);
        for (int i = 0; i < cards.pairs; i++) {
            assert_in_range(cards.text[i][0][0], 'A', 'Z');
            assert_equal(cards.text[i][1][0], cards.text[i][0][0] + 'a' - 'A');
            counts[(int)cards.text[i][0][0]]++;
        }
        cards = deal(sums, seed, MAX_PAIRS);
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
    for (int i = 0; i < MAX_PAIRS; i++) {
        strbufPrintf(&text, "a%d,b%d\nthing,b%d\n", i, i, i);
    }
    for (int i = 0; i < 500; i++) {
        strbufPrintf(&text, "thing,c%d\n", i);
    }
    CardList *list = openText("list.txt", text.data, &(Error){""});
    assert_equal(cardListMostPairs(list), MAX_PAIRS);
    for (unsigned seed = 0; seed < 10; seed++) {
        deal(list, seed, MAX_PAIRS);
    }
    cardListFree(list);
    strbufFree(&text);
}
