#include "grader/compile/code.h"
#include "tests/support/check.h"

static Sources sources;
static StrBuf out;

// The two texts stand for NEUchre's deck.c and a4.c.
static const char *rewritten(const char *deck, const char *a4, size_t file)
{
    outlineFree(&sources.outlines[0]);
    outlineFree(&sources.outlines[1]);
    strbufFree(&out);
    sources = (Sources){.course = courseFind("neuchre"),
                        .outlines = {outlineMake(deck), outlineMake(a4)}};
    rewriteFile(&sources, file, sources.outlines[file].count, &out);
    return out.data;
}

TEST(findsDefinitionsAndNothingElse)
{
    static const char *const cases[][2] = {
        {"int f(void); int g(int a) { if (a) { f(); } }", "g() "},
        {"int old(a) int a; { }", "old() "},
        {"char *f(void) { return \"}\\\"{\"; } char g() { '}'; }", "f() g() "},
        {"/* int f() {} */ // int g() {}\nint h() {}", "h() "},
        {"struct s { int a; }; struct s; typedef int t; extern int e;", ""},
        {"int a = f(1, 2), b[N] = {1, c}, d;", "a b d "},
        {"__attribute__((unused)) static int f(void) {}", "f() "},
        {"# 1 \"s.h\" 1 3\nint f() {}\n# 2 \"a.c\" 2\nint g() {}", "g() "},
        {"int f() { { } int g() {}", "f() g() "},
        {"int f() { if (a) b(); } c = 1; } int g() {}", "f() g() "},
        {"int f() return 1; } int g() {} int n;", "f() g() n "},
        {"int f() { int nested() {} } int g() {}", "f() g() "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outline outline = outlineMake(cases[i][0]);
        StrBuf names = {0};
        for (size_t d = 0; d < outline.count; d++) {
            const Definition *found = &outline.definitions[d];
            if (found->kind != DEFINES_NOTHING) {
                strbufPrintf(&names, "%.*s%s ", SPELL(found->name),
                             found->open ? "()" : "");
            }
        }
        assert_string_equal(textOf(&names), cases[i][1]);
        strbufFree(&names);
        outlineFree(&outline);
    }
}

TEST(rewritesWithoutMovingALine)
{
    static const char *const cases[][2] = {
        {"void deal() { shuffle(); }", "void student_deal() { shuffle(); }"},
        {"static void h() { 1.f; } int f;", "static void h() { 1.f; }"},
        {"void h() {\nwhile (x) {} }", "while (suiteLoop(\"deck.c\", 2), x)"},
        {"void h() { for (;;); }", "for (;;suiteLoop(\"deck.c\", 1))"},
        {"void h() { for (;;i++); }", "(;;suiteLoop(\"deck.c\", 1), i++)"},
        {"void h() { while (getchar()); }", ", (suiteReading(), getchar()))"},
        {"void h() { int getchar(); }", "{ int getchar(); }"},
        {"void h() { { case 1: int a; } }", "case 1:; int a;"},
        {"void h() { return; }", "{ return; }"},
        {"int h() {\nreturn; }",
         "return *(suiteResult_h *)suiteNoReturn(\"h\", "
         "\"deck.c\", 2);"},
        {"static void *h() {\n\n}", "typedef void * suiteResult_h; static"},
        {"int h() {\n\n}", "suiteNoReturn(\"h\", \"deck.c\", 3);}"},
        {"void h() { main(); }", "{ student_main(); }"},
        {"int main() { }", "int student_main() { return 0;}"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Path code = pathOf("# 1 \"deck.c\"\n%s\n", cases[i][0]);
        assert_has(rewritten(code.text, "", 0), cases[i][1]);
        assert_equal(countOf(out.data, "\n"), countOf(code.text, "\n"));
    }
}

TEST(eachFileGetsItsOwnHelperOrElseAnothersAndClashesAreNamed)
{
    const char *deck = "int n; void mine() {} void both() {}";
    const char *a4 = "int n; void both() { mine(); both(); n; }\n";
    assert_string_equal(rewritten(deck, a4, 1),
                        "int student0_n; void student1_both() { "
                        "student0_mine(); student1_both(); student0_n; }\n");
    StrBuf text = {0};
    rewriteUndo(out.data, &text);
    assert_string_equal(text.data, a4);
    assert_true(sourcesFindClash(&sources, 1, &text));
    assert_has(text.data, "both is defined in both deck.c and a4.c");

    rewritten(deck, "int n; static void both() {}", 1);
    assert_false(sourcesFindClash(&sources, 1, &text));
    rewritten("static void both() {}", a4, 1);
    assert_false(sourcesFindClash(&sources, 1, &text));
    strbufFree(&text);
}

TEST(anEmptyFunctionOnlyReturnsNothing)
{
    rewritten("a() {} b(x) { (void)x; return ((void *)0); } c(x) { return x; }",
              "", 0);
    const Definition *functions = sources.outlines[0].definitions;
    assert_true(definitionIsEmpty(&functions[0]));
    assert_true(definitionIsEmpty(&functions[1]));
    assert_false(definitionIsEmpty(&functions[2]));
}

TEST(spellingsTradePlaces)
{
    const Course *course = courseFind("neuchre");
    strbufFree(&out);
    strbufAppend(&out, "Deal(deal, d->top_card, Game, \"Deal\"); // Deal");
    assert_equal(spellingCountLater(course, out.data), 1);
    assert_equal(spellingCountLater(courseFind("memory"), "PrintDeck"), 0);
    spellingSwap(course, &out);
    assert_string_equal(out.data,
                        "deal(Deal, d->topCard, Game, \"deal\"); // deal");

    strbufFree(&out);
    strbufAppend(&out, "Shuffle and deal: createDeck's topCard, not top_card.");
    spellingSwapMessage(course, &out);
    assert_string_equal(
        out.data, "Shuffle and deal: CreateDeck's top_card, not top_card.");
}

TEST(anErrorIsNeverAQuotedLine)
{
    strbufFree(&out);
    const char *log = "a4.c: In function 'error':\n"
                      "a4.c:3:9: warning: unused variable 'error'\n"
                      "    3 |  puts(\"a4.c:1:1: error: no\");\n"
                      "  puts(\"a4.c:1:1: error: no\");\n"
                      "a4.c:7:2: error: expected ';'\n";
    assert_false(diagnosticQuote("cc: fatal error: no cc1\n", NULL, &out));
    assert_true(diagnosticQuote(log, NULL, &out));
    assert_string_equal(out.data,
                        " At a4.c line 7 the compiler says: expected ';'");
}
