#include "common/app/version.h"
#include "tests/support/run.h"

TEST(aBadOptionIsNamedWithWhatItTakes)
{
    static const char *const cases[][2] = {
        {"--colour", "unknown option \"--colour\""},
        {"moves.txt", "unknown option \"moves.txt\""},
        {"--first 2", "unknown option"},
        {"--stats --resume", "--stats takes no --resume"},
        {"--review --save x", "--review takes no --save"},
        {"--pace quick", "--pace takes slow, normal, fast or key"},
        {"--seconds 4", "unknown option"},
        {"--seed", "--seed takes a number from 0 to 2147483647, or random"},
        {"--seed -1", "not \"-1\""},
        {"--seed=2147483648", "--seed takes"},
        {"--seed 99999999999999999999999", "--seed takes"},
        {"--ranks 0", "--ranks takes a number from 1 to 13"},
        {"--ranks 14", "--ranks takes"},
        {"--shuffles 1x", "--shuffles takes a number from 0 to 1000"},
        {"--simulate 100000001", "--simulate takes a number"},
        {"--p2 %s%n",
         "--p2 takes human, gentle, easy, medium, hard, recall or master, "
         "not \"%s%n\""},
        {"--solo=yes", "--solo takes no value"},
        {"--save --solo", "--save takes a file name"},
        {"--name1 ''", "--name1 takes 1 to 32 characters"},
        {"--name1 123456789012345678901234567890123", "--name1 takes"},
        {"--name2 'a\033[2J'", "not \"a?[2J\""},
        {"--name2 '\xFF'", "--name2 takes"},
        {"--solo --p2 easy", "--solo takes no opponent"},
        {"--solo --name3 Cy", "--solo takes no third or fourth player"},
        {"--p3 none --p4 easy", "--p4 needs a third player"},
        {"--p3 master",
         "only for two players; with 3, the strongest level is recall"},
        {"--p1 master --p4 easy", "only for two players; with 4"},
        {"--p4 best", "--p4 takes human, gentle"},
        {"--pairs 5", "--pairs takes an even number"},
        {"--pairs 14", "--pairs takes a number from 2 to 12"},
        {"--pairs 4 --ranks 3", "takes no --ranks"},
        {"--cards sums --ranks 3", "--cards takes no --ranks"},
        {"--cards", "--cards takes a file name"},
        {"--cards 'a\nb'", "--cards takes a file name"},
        {"--front1 cat", "unknown option"},
        {"--simulate 5 --p1 easy --p2 easy --p4 easy",
         "give every player a level"},
        {"--simulate 5 --p1 easy", "--simulate takes computers"},
        {"--simulate 5 --p1 easy --solo --shuffles 0",
         "so that the deals differ"},
        {"--simulate 5 --p1 easy --solo --save x",
         "--simulate takes no --save"},
        {"--play", "--play needs a terminal"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run result = run("$GAME %s", cases[i][0]);
        assert_refused(result, 2, cases[i][1]);
        assert_string_equal(result.out, "");
    }
    assert_refused(run("$NEUCHRE --rounds 100"), 2, "from 1 to 99");
    assert_refused(run("$NEUCHRE --simulate 5"), 2,
                   "--simulate takes computers");
}

TEST(namesAreThirtyTwoCharactersOfAnyScriptAndStayText)
{
    const char *out = outputFor(
        "q\n",
        "$GAME --name1=%s%n --name2 "
        "日本語日本語日本語日本語日本語日本語日本語日本語日本語日本語日本");
    assert_has(out, "%s%n's turn.");
    assert_has(out, "語日本 has won 0 cards.");
}

TEST(theVersionIsPrinted)
{
    assert_string_equal(output("$GAME --version; $NEUCHRE --version"),
                        "memory " VERSION "\nneuchre " VERSION "\n");
}

// What the completion offers for a word, when that word comes before it.
static const char *offered(const char *name, const char *word,
                           const char *before)
{
    return output("bash -c '. docs/completion.bash; _card_games %s \"%s\" %s; "
                  "printf \"%%s\\n\" \"${COMPREPLY[@]}\"' | sort",
                  name, word, before);
}

// The error for a bad value lists the option's choices.
static void checkChoices(const char *game, const char *name, const char *option)
{
    const char *words =
        FORMATTED("%s", output("%s %s 2>&1 | sed 's/.* takes //; s/ or / /' | "
                               "tr -s ', ' '\\n\\n' | sort | tee $DIR/words",
                               game, option));
    assert_string_equal(offered(name, "", option), words);
    output("for word in $(cat $DIR/words); do grep -qw \"Cm $word\" docs/%s.6 "
           "|| echo $word >&2; done",
           name);
}

TEST(helpIsAlignedAndAgreesWithTheManualsAndTheCompletion)
{
    static const char *const games[][9] = {
        {"$GAME", "memory", "--p1", "--p2", "--pace", "--faces"},
        {"$NEUCHRE", "neuchre", "--p1", "--p2", "--pace", "--rules", "--trump",
         "--lead"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const char *name = games[i][1];
        const char *help = output("%s -h | tee $DIR/help", games[i][0]);
        assert_has(help, "Examples:");
        assert_has(help, "\nTo choose who plays:\n  --p1");
        assert_string_equal(
            run("grep '^  --' $DIR/help | grep -v -E '^.{23}  [^ ]'").out, "");
        assert_string_equal(output("awk 'length > 79' $DIR/help"), "");

        const char *options = FORMATTED(
            "%s",
            output("grep -E -o '^  (--[a-z0-9-]*(, )?)+' $DIR/help | tr -s ', "
                   "' '\\n\\n' | grep . | sort | tee $DIR/options"));
        assert_has(options, "--seed\n");
        output("sed -n 's/^.It Fl -\\([a-z0-9-]*\\).*/--\\1/p' docs/%s.6 | "
               "sort | diff - $DIR/options >&2",
               name);
        output("sed -n '/^## Options/,/^## /p' docs/%s.md | grep '^| `--' | "
               "cut -d '|' -f 2 | grep -o -e '--[a-z0-9-]*' | sort | diff - "
               "$DIR/options >&2",
               name);
        assert_string_equal(offered(name, "--", name), options);
        for (const char *const *option = &games[i][2]; *option; option++) {
            checkChoices(games[i][0], name, *option);
        }
    }
}
