#include <glob.h>

#include "memory/cards/reading.h"
#include "tests/support/run.h"

#define SIXTY "012345678901234567890123456789012345678901234567890123456789"
#define WIDE_TEN "一二三四五六七八九十"

// The words are a list and then any flags, such as "sums --rows=1-9".
static CardList readList(const char *words)
{
    static Options options;
    char line[TEXT_SIZE];
    Row row;
    snprintf(line, sizeof line, "memory --cards=%s", words);
    rowSplit(line, " ", &row);
    options = optionsDefault(OPTIONS);
    assert_true(
        commandLineParse(&options, (int)row.count, row.cells, &(Error){""}));
    return cardListRead(&options);
}

// The file's name may have flags after it.
static CardList readText(const char *name, const char *text)
{
    const char *words = FORMATTED("%s/%s", getenv("DIR"), name);
    FILE *file =
        fopen(FORMATTED("%.*s", (int)strcspn(words, " "), words), "wb");
    assert_true(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
    return readList(words);
}

// A list's outcome is each of its pairs as "[front|back]", and then what is
// said of the rows left out. Or else it is a part of the reason for refusing
// it.
static void expect(CardList list, const char *outcome)
{
    StrBuf found = {0};
    for (int i = list.set.first; i < list.set.end; i++) {
        strbufPrintf(&found, "[%s|%s]", list.set.pairs[i].text[SIDE_FRONT],
                     list.set.pairs[i].text[SIDE_BACK]);
    }
    reportFaults(&list, &found);
    if (*outcome == '[') {
        assert_string_equal(list.problem.text, "");
        assert_string_equal(found.data, outcome);
    } else {
        assert_has(list.problem.text, outcome);
    }
    strbufFree(&found);
    cardListFree(&list);
}

static void check(const char *text, const char *outcome)
{
    expect(readText("list.txt", text), outcome);
}

TEST(everySampleHasThePairsOfThePlainOne)
{
    glob_t samples;
    assert_equal(glob("tests/data/cards/*", 0, NULL, &samples), 0);
    assert_equal(samples.gl_pathc, 9);
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        CardList list = readList(samples.gl_pathv[i]);
        list.isWindowsText = false; // which has a note of its own
        expect(list,
               "[dog|le chien][tea|le thé][boy|le garçon][school|l'école][yes, "
               "please|oui, merci][salt & pepper|sel et poivre]");
    }
    globfree(&samples);
}

#define AB "[a|b][c|d]"
#define AH AB "[e|f][g|h]"
#define LEFT_OUT " Left out 1 row: line "

TEST(theSeparatorIsTheOneThatFitsTheWholeList)
{
    check("a=b\nc = d\n", AB);
    check("a – b\nc - d\n", AB);
    check("a—b\nc — d\n", AB);
    check("a\u00A0-\u00A0b\nc - d\n", AB);
    check("a,b,x\nc, d,x\ne,f,x\n", AB "[e|f]");
    check("#separator:tab,,\n#deck column:1,,\nx,a,b\nx,c,d\n", AB);
    check("a: b\nc : d\n", AB);
    check("a, b\nc, d\n", AB);
    check("a | b\nc|d\n", AB);
    check("sep=;\na;b\nc;d\n", AB);
    check("a\t\t\tb\n\tc\td\n", AB);
    check("\ta = b\n\tc = d\n", AB);
    check(",,\n,a,b\n,c,d\n", AB);
    check("a,,b\nc,,d\n", AB);
    check("go - went, gone\nsee - saw, seen\n",
          "[go|went, gone][see|saw, seen]");
    check("run,courir; filer\nsee,voir; mirer\n",
          "[run|courir; filer][see|voir; mirer]");
    check("3:30,half past 3\n4:00,four\n", "[3:30|half past 3][4:00|four]");
    check("e-mail - courriel\nT-shirt - tee\n",
          "[e-mail|courriel][T-shirt|tee]");
    check("7 - 3 = 4\n2 + 3 = 5\n", "[7 - 3|4][2 + 3|5]");
    check("x = 1,5\ty - z\nx = 2,5\tz - y\n", "[x = 1,5|y - z][x = 2,5|z - y]");
    check("\"a;b\",\"c\"\n\"d;e\",\"f\"\n", "[a;b|c][d;e|f]");
    check("1/2 = 0,5\n1/4 = 0,25\n", "[1/2|0,5][1/4|0,25]");
    expect(readText("SUMS.CSV", "7 - 3,4\n9 - 1,8\n"), "[7 - 3|4][9 - 1|8]");
}

TEST(aTypedListHasTheSeparatorsThatPeopleType)
{
    check("a - b\nc = d\ne - f\n", AB "[e|f]");
    check("a = b\nc – d\ne = f\n", AB "[e|f]");
    check("a - b\nVerbs in -er\nc - d\n", AB LEFT_OUT "2 has only one side.");
    check("a -> b\nc → d\ne => f\n", AB "[e|f]");
    check("a＝b\nc＝d\n", AB);
    check("a，b\nc，d\n", AB);
    check("a：b，x\nc：d\n", "[a|b，x][c|d]");
    check("Week 3: pets\n\nthe a     b\n c  d\ne   f\n", "[the a|b][c|d][e|f]");
    check("a,  b\nc,  d\n", AB);
    check("a: b，x\nc: d，y\n", "[a|b，x][c|d，y]");
}

TEST(aListsNumbersAndBulletsAreNotOnItsCards)
{
    check("Words\n1. a - b\n2. c - d\n\n3. e - f\n4. g - h\n", AH);
    check("8)\ta = b\n9)\tc = d\n10)\te = f\n11)\tg = h\n", AH);
    check("•\ta – b\n• c – d\n• e – f\n• g – h\n", AH);
    check("- a: b\n  - c: d\n- e: f\n- g: h\n", AH);
    check("* a\tb\n* c\td\n* e\tf\n* g\th\n", AH);
    check("1. a = b\n2. c = d\n3. e = f\n1. g = h\n",
          "[1. a|b][2. c|d][3. e|f][1. g|h]");
    check("1.\ta\n2.\tb\n3.\tc\n4.\td\n", "[1.|a][2.|b][3.|c][4.|d]");
    check("1. = a\n2. = b\n3. = c\n4. = d\n", "[1.|a][2.|b][3.|c][4.|d]");
    check("-1 = a\n-2 = b\n-3 = c\n-4 = d\n", "[-1|a][-2|b][-3|c][-4|d]");
}

TEST(quotesAreASpreadsheetsOnlyAroundAWholeCell)
{
    check("\"say \"\"hi\"\"\",b\n \"c\" , \"d\" \n", "[say \"hi\"|b][c|d]");
    check("\"two\r\nlines\",b\r\nc,d\r\ne\r\n",
          "[two lines|b][c|d]" LEFT_OUT "4 has only one side.");
    check("\"a\tb\nc\td\n\"e\" f\t5\"\n", "[\"a|b][c|d][\"e\" f|5\"]");
    check("# a \"quote\na,b\nc,d\n# ends\"\n", AB);
    check("\"#1\",first\n\"#2\",second\n", "[#1|first][#2|second]");
}

TEST(titlesHeadersCommentsAndRepeatsAreNotPairs)
{
    check("QUESTION\tANSWER\na\tb\nc\td\n", AB);
    check("Words\nWeek 3\n\nterms = definitions:\na = b\nc = d\n", AB);
    check("Term\t\tMeaning\na\t\t\tb\nc\td\n", AB);
    check("Term    Meaning\na       b\nc  d\n", AB);
    check("Term\tMeaning\tNote\na\tb\nc\td\nx\t\ty\n",
          AB LEFT_OUT "4 has only one side.");
    check("Back\tFront\na\t\tb\nc\td\n", AB);
    check("English,French\na,b\nc,d\n", AB);
    check("#,Back,Unit,Front\n1,b,x,a\n2,d,x,c\n", AB);
    check("Term,Definition\na,b\nTerm,Definition\nc,d\n", AB);
    check("a,b\n#x,y\n  // p,q\n\n,\nc,d\n", AB);
    check("a,b\nc,d\na,b\nD,C\n", AB);
    check("Words, week 3\nTerm,Definition\na,b\nc,d\n", AB);
    check("French - week 3\n\na - b\nc - d\n", AB);
    check("English,Welsh\na,b\nc,d\n", AB);
    check("Deutsch;Englisch\na;b\nc;d\n", AB);
    check("Русский\tАнглийский\na\tb\nc\td\n", AB);
    check("a,b\nEnglish,anglais\n", "[a|b][English|anglais]");
    check("a - b\n\nc - d\n\ne - f\n", AB "[e|f]");
    check("up,down\nfront,back\nin,out\n", "[up|down][front|back][in|out]");
}

TEST(aColumnOfNumbersIsASideOnlyIfThereAreTwoColumns)
{
    check("1,a,b\n2,c,d\n", AB);
    check("id,x,y\n17,a,b\n4,c,d\n", "[x|y]" AB);
    check("1,a\n2,c\n", "[1|a][2|c]");
    check("1,a\n2,b,note\n3,c\n4,d\n", "[1|a][2|b][3|c][4|d]");
}

#define KANJI "kanji,kana,Meaning\na,x,b\nc,y,d\n"

TEST(theOptionsCorrectWhatWasAssumed)
{
    static const char *const cases[][3] = {
        {"x --header", "country,capital\na,b\nc,d\n", AB},
        {"x --header", "Week 3\ncountry,capital\na,b\nc,d\n", AB},
        {"x --header", "Term,Definition\na,b\nc,d\n", AB},
        {"x --header", "", "has no pairs"},
        {"x --no-header", "front,back\na,b\n", "[front|back][a|b]"},
        {"x --columns=1,3", KANJI, "[kanji|Meaning]" AB},
        {"x --columns=3,1 --header", KANJI, "[b|a][d|c]"},
        {"x --columns=KANJI,meaning", KANJI, AB},
        {"x --columns=kanji,3", "Words, week 3\n" KANJI, AB},
        {"x --columns=1,3", "Term,Meaning,Note\na,x,b\nc,y,d\n", AB},
        {"x --columns=1,2", "1,a,x\n2,b,y\n", "[1|a][2|b]"},
        {"x --columns=1,4", KANJI, "has no column \"4\""},
        {"x --columns=kanji,english", KANJI, "has no column \"english\""},
        {"x --columns=kanji,1", KANJI, "two different columns"},
        {"x --rows=2-3", "x,y\nalone\nx,y\na,b\nc,d\ne,f\n",
         AB LEFT_OUT "2 has only one side."},
        {"x --rows=2-99", "x,y\na,b\nc,d\n", AB},
        {"x --rows=4-9", KANJI, "has only 3 pairs, so --rows starts too late"},
        {"x --rows=3-9", KANJI, "has only 1 pair in the range of --rows"},
        {"x --pairs=4", KANJI, "x has only 3 pairs, and the game needs 4."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect(readText(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

TEST(onlyAnkisHtmlIsMarkup)
{
    check("<b>\tbold\n&amp;\tand\n", "[<b>|bold][&amp;|and]");
    check("#separator:Semicolon\n#html:false\n#notetype column:1\n"
          "Basic;<b>;x[sound:a.mp3]\nBasic;front;back\n",
          "[<b>|x][front|back]");
    check("#html:true\n#separator:Pipe\n"
          "\"<div class=\"\"x\"\">a</div><div>b</div>\"|th&#233;&#xE9;\n"
          "1 < 2 &lt;i&gt;|x<sup>2</sup><br>&amp;lt; &c\n"
          "<img src=a.jpg>|picture\n&#27;|escape\n&#xD800;|half\n",
          "[a b|théé][1 < 2 <i>|x^2 &lt; &c] Left out 3 rows: the first, line "
          "5, has only one side.");
    check("#html:true\n<ruby>犬<rp>(</rp><rt>いぬ</rt><rp>)</rp></ruby>\tdog\n"
          "R&D\t{x}\n{{c1::Rome}}\tcity\nth&eacute;\ttea\n",
          "[犬|dog][R&D|{x}] Left out 2 rows: the first, line 4, has markup "
          "such as "
          "{{c1::...}} or &name; in it.");
    check("#separator:tab\n#columns:Id\tFront\tBack\nx\ta\tb\ny\tc\td\n", AB);
    check("#separator:tab\n#columns:Kanji\tKana\na\tb\nc\td\n", AB);
}

TEST(rowsThatCannotBeUsedAreCounted)
{
    check("a\tb\t\nx\t\tunit\n\ty\tunit\nc\td\t\n",
          AB " Left out 2 rows: the first, line 2, has only one side.");
    check("x = \na = b\nc = d\n7 - 3\n",
          AB " Left out 2 rows: the first, line 1, has only one side.");
    check("a," SIXTY "\nb," SIXTY "!\nc," WIDE_TEN WIDE_TEN WIDE_TEN
          "\nd," WIDE_TEN WIDE_TEN WIDE_TEN "!\n",
          "[a|" SIXTY "][c|" WIDE_TEN WIDE_TEN WIDE_TEN "]"
          " Left out 2 rows: the first, line 2, is too long for a card, which "
          "holds 60 letters.");
    check("a,b\nc,d\ntaxi,taxi\n", AB "[taxi|taxi]");
    check("a,b\nc,d\nred,\033[31m\n", AB LEFT_OUT "3 has a control character.");
    check("a,b\nc,d\nyes, please,oui\n",
          AB LEFT_OUT "3 needs quotes around the text with a comma.");
}

TEST(aCardKeepsItsTextAndLosesWhatCannotBeSeen)
{
    check("%s%n\t=1+1\n$(ls)\tC#\n", "[%s%n|=1+1][$(ls)|C#]");
    check("a \xC2\xA0 b\t\xE2\x80\x8Fכלב\nco\xC2\xADop\tcafe\xCC\x81\n",
          "[a b|כלב][coop|cafe\xCC\x81]");
    check("a\u00A0=\u00A0b\nc = d\n", AB);
    check("a\tàâäé\nb\tm³x\n", "[a|àâäé][b|m³x]");
    check("a\ta\xE7\xE3o\nb\t\xBFqu\xE9?\n",
          "[a|ação][b|¿qué?] It was read as Western European Windows text. If "
          "any letters are "
          "wrong, save it as UTF-8.");
}

TEST(aListThatCannotBePlayedSaysWhy)
{
    check("", "list.txt has no pairs, and the game needs 2. Put one on each");
    check("dog chien\ntea thé\n", "Left out 2 rows: the first, line 1, has");
    check("a,b\na,b\n", "list.txt has only 1 pair, and the game needs 2.");
    check("a,b;c,d;e,f", "game needs 2. Put one on each line");
    check(
        "Hund,der\nTisch,der\nBaum,der\n",
        "3 pairs, but they share so many words that one game can hold only 1");
    check("a,b\ntea,th\x8E\n", "list.txt, line 2: cannot read the letters");
    check("dog,\xF1\xEE\xE1\xE0\xEA\xE0\n", "Save the list as UTF-8");
    check("Q: sun\nA: sol\n", "two labels by turns");
    check("en: sun\nes: sol\n\nen: moon\nes: luna\n", "two labels by turns");
    check("a /// b\nc /// d, e\nf /// g\nh /// i, j\nk /// l\nm /// n\n",
          "most were not understood");
    check("{\\rtf1\na,b\nc,d\n", "Save the list as UTF-8");
    expect(readList("tests/none.txt"), "tests/none.txt: No such file");
}

TEST(theLimitOnLinesIsExactAndALongNoteDoesNoHarm)
{
    StrBuf text = {0};
    strbufPrintf(&text, "a,b,a%9000s\nc,d\n", "note");
    for (long line = 2; line < LIST_LINE_LIMIT; line++) {
        strbufAppend(&text, "\n");
    }
    check(text.data, AB);
    strbufAppend(&text, "\n");
    check(text.data, "list.txt is too big: a list can have 200000 lines");
    strbufFree(&text);
}

// Deals the list's largest game, in which no card may have a twin or a second
// partner. Counts the first letters of its fronts.
static void dealFairly(const CardList *list, unsigned seed, int counts[])
{
    const Pair *chosen[MAX_PAIRS];
    assert_equal(pairSetChoose(&list->set, &(Rng){seed}, list->most, chosen),
                 list->most);
    for (int i = 0; i < 2 * list->most; i++) {
        uint64_t key = cardTextKey(chosen[i / 2]->text[i % 2]);
        counts[(int)*chosen[i / 2]->text[SIDE_FRONT]] += i % 2 == SIDE_FRONT;
        for (int j = 0; j < i - i % 2; j++) {
            uint64_t other = cardTextKey(chosen[j / 2]->text[j % 2]);
            assert_true(key != other && !pairSetFind(&list->set, key + other));
        }
    }
}

TEST(theBuiltInListsAreRightAndVary)
{
    output("test $($GAME --cards letters --check | awk 'tolower($1) == $2 && "
           "$1 != $2' | wc -l) -eq 26");
    output("test $($GAME --cards sums --check | awk '$1 + $3 == $4' | wc -l) "
           "-eq 100");
    CardList letters = readList("letters");
    CardList sums = readList("sums");
    int counts['Z' + 1] = {0};
    assert_true(letters.most == MAX_PAIRS && sums.most == MAX_PAIRS);
    for (unsigned seed = 0; seed < 500; seed++) {
        dealFairly(&letters, seed, counts);
        dealFairly(&sums, seed, (int['9' + 1]){0});
    }
    assert_even(counts, COUNT_OF(counts), 26);
    cardListFree(&letters);
    cardListFree(&sums);
}

// Random lists of few words, so that most words have several partners.
TEST(noCardHasATwinOrASecondPartner)
{
    for (unsigned seed = 0; seed < 200; seed++) {
        Rng rng = {seed};
        StrBuf text = {0};
        for (int cell = 0; cell < 60; cell++) {
            strbufPrintf(&text, cell % 2 ? "%c\n" : "%c,",
                         (cell % 4 < 2 ? 'a' : 'A') + rngBelow(&rng, 26));
        }
        CardList list = readText("list.txt", text.data);
        assert_true(list.most >= MIN_PAIRS);
        dealFairly(&list, seed, (int['z' + 1]){0});
        cardListFree(&list);
        strbufFree(&text);
    }
}

// Nearly every random pick here bars all the other pairs.
TEST(everySeedCanDealTheLargestGame)
{
    CardList list =
        readText("list.txt", output("seq 12 | sed 's/.*/a&,b&/'; "
                                    "seq 500 | sed 's/.*/thing,b&/'"));
    assert_equal(list.most, MAX_PAIRS);
    for (unsigned seed = 0; seed < 10; seed++) {
        dealFairly(&list, seed, (int['z' + 1]){0});
    }
    cardListFree(&list);
}
