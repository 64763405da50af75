// The history and the earlier totals: what is read, and what is never lost.
#include <sys/wait.h>
#include <unistd.h>

#include "common/storage/storage.h"
#include "tests/support/play.h"

#define SAMPLE FORMATS "memory-history-1.txt"

static HistoryLine lineWithId(GameId id)
{
    static char details[] = "0+3-9";
    return (HistoryLine){id,      20261225,     {3, {4, 2, 2}, 9},
                         false,   "4x2",        "very-hard,human",
                         details, "a \"b\" #c", false};
}

static bool addLine(HistoryLine line, Error *error)
{
    return historyRecord("memory", &(History){&line, 1, 1}, error);
}

static size_t countGames(void)
{
    History history = {0};
    assert_true(historyRead("memory", &history, &(Error){""}));
    size_t count = history.count;
    assert_non_null(history.lines);
    assert_string_equal(history.lines[count - 1].name, "a \"b\" #c");
    historyFree(&history);
    return count;
}

TEST(everyFormatOpensAndReadingChangesNothing)
{
    assert_has(output("$GAME --stats && [ ! -e $DIR/memory ]"),
               "No games yet.");
    putSample("memory-history-1", "history");
    putSample("memory-records-1", "records");
    putSample("neuchre-history-1", "history");
    putSample("neuchre-records-1", "records");
    const char *out = output("$GAME --stats");
    assert_has(out, "Zoë: 4 games, 1 aided\n"
                    "Against easy: 1 won, 0 lost, 0 tied\n"
                    "Aided, against master: 0 won, 1 lost, 0 tied\n"
                    "Best solo games, in turns: 4x2 in 5, 4x8 in 31\n\n"
                    "Recent games\n"
                    "2026-11-03: solo 4x2 in 5 turns, par 6\n"
                    "2026-11-02: daily 4x8 in 31 turns, par 25\n"
                    "2026-11-02: lost 20 to 32 against master, 4x13, aided\n");
    assert_has(out, "Grace: 1 game, 0 aided\nAgainst people: 0 won, 1 lost");
    assert_ends(out, "Earlier totals, for all players\n"
                     "Against easy: 3 won, 0 lost, 0 tied\n"
                     "Against master: 0 won, 2 lost, 1 tied\n"
                     "Best solo game: 4x13 in 58\n");
    out = output("$NEUCHRE --stats");
    assert_has(out, "You: 2 games, 0 aided\n"
                    "Against expert: 1 won, 1 lost, 0 tied\n" // as released
                    "By Euchre's rules:\n"
                    "  Against expert: 0 won, 1 lost, 0 tied\n"
                    "By the course's rules:\n"
                    "  Against expert: 1 won, 0 lost, 0 tied\n");
    assert_ends(out, "Against expert: 1 won, 4 lost, 0 tied\n");
    assert_string_equal(
        output("cmp $DIR/memory/history " SAMPLE "; ls $DIR/memory"),
        "history\nrecords\n");

    // At a terminal the totals have no zeros, and come once.
    Pty *pty = playOpen("$NEUCHRE --stats", "Recent games");
    assert_has(pty->raw.data, "You: 2 games\r\n"
                              "By Euchre's rules:\r\n"
                              "Against expert: 1 lost\r\n"
                              "By the course's rules:\r\n"
                              "Against expert: 1 won\r\n");
    playEnd(pty, "", 0);
}

TEST(version1BecomesVersion2WithoutLoss)
{
    putSample("memory-history-1", "history");
    output("$GAME --stats > $DIR/before");
    assert_true(addLine(lineWithId(UINT64_MAX), &(Error){""}));
    output("cmp $DIR/memory/history " FORMATS "memory-history-2.txt");
    const char *out = output("$GAME --stats");
    assert_has(out, "#c: 1 game, 0 aided\n"
                    "Against 2 others: 1 won, 0 lost, 0 tied\n\n"
                    "Recent games\n"
                    "2026-12-25: won 4 to 2 to 2 against 2 others, 4x2\n");
    output("$GAME --stats | sed -n '/^Zoë/,$p' | cmp - $DIR/before");
    putSample("neuchre-history-2", "history");
    assert_has(output("$NEUCHRE --stats"),
               "2026-12-26: won 10 to 6 against steady, euchre\n");
}

TEST(noGameIsWrittenTwiceNorALineThatCouldNotBeRead)
{
    static const char *const tags[] = {"very hard", "", "\"", "é", "a\nb"};
    static const GameId ids[] = {7, 7, 9, 7};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_true(addLine(lineWithId(ids[i]), &(Error){""}));
    }
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        HistoryLine line = lineWithId(2);
        snprintf(line.opponents, TAG_SIZE, "%s", tags[i]);
        assert_false(addLine(line, &(Error){""}));
    }
    assert_equal(countGames(), 2);
}

TEST(aDamagedHistoryIsNamedAndNotWrittenOver)
{
    static const char *const cases[][2] = {
        {"1s/1/3/", "line 1: format version 3 needs a newer"},
        {"s/20261103/20261301/", "line 6: this is not the entry of a game"},
        {"s/ won / beat /", "line 2: this is not"},
        {"s/-64/-6x/", "line 4: this is not"},
        {"s/Grace/\033[2J/", "line 3: this is not"},
        {"3d", "line 6: the end line does not agree"},
        {"$d", "line 6: the file stops short"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        output("mkdir -p $DIR/memory; sed '%s' " SAMPLE
               " | tee $DIR/copy > $DIR/memory/history",
               cases[i][0]);
        assert_refused(run("$GAME --stats"), 1, cases[i][1]);
        Error error;
        assert_false(addLine(lineWithId(1), &error));
        assert_has(error.text, cases[i][1]);
        output("cmp $DIR/memory/history $DIR/copy");
    }
}

TEST(damagedEarlierTotalsAreNamedAndTheHistoryIsStillShown)
{
    static const char *const cases[][2] = {
        {"s/won 3/won many/", "line 2: a record is a short name and a number"},
        {"s/master.lost/easy.won/", "line 3: easy.won is given twice"}};
    putSample("memory-history-1", "history");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run result = run("sed '%s' " FORMATS "memory-records-1.txt > "
                         "$DIR/memory/records; $GAME --stats",
                         cases[i][0]);
        assert_refused(result, 1, cases[i][1]);
        assert_has(result.out, "Zoë: 4 games");
    }
}

TEST(gamesRunningAtOnceLoseNoResult)
{
    enum { GAMES = 4, RESULTS = 20 };
    for (int game = 0; game < GAMES; game++) {
        if (fork() == 0) {
            for (int i = 0; i < RESULTS; i++) {
                int number = 1 + game * RESULTS + i;
                addLine(lineWithId((GameId)number), &(Error){""});
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    assert_equal(countGames(), GAMES * RESULTS);
}

// A preloaded library stands in for a file system that has no locks.
TEST(withoutLocksTheResultIsStillKept)
{
    if (run("echo '#include <errno.h>\nint fcntl(int f, int c, ...) "
            "{ errno = ENOLCK; return -1; }' | "
            "cc -shared -fPIC -x c -o $BUILD/nolocks.so -")
            .status != 0) {
        skip();
    }
    output("$GAME --daily --p1 recall > /dev/null; sed -n 's/^move //p' "
           "$DIR/memory/daily-* | ASAN_OPTIONS=verify_asan_link_order=0 "
           "LD_PRELOAD=$BUILD/nolocks.so $GAME --daily");
    assert_has(output("$GAME --stats"), "You: 1 game");
}

TEST(datesCountAsTheCalendarDoes)
{
    assert_equal(dateDays(20261221) % DAYS_IN_WEEK, 0); // a Monday
    for (long days = 0; days < 40000; days += 13) {
        Date date = dateAdd(19991231, days);
        assert_true(dateIsValid(date));
        assert_equal(dateDays(date) - dateDays(19991231), days);
    }
}
