// Holds the solver, and the moves that it leads to, to the exact values.
#include "memory/seats.h"
#include "tests/support/check.h"

enum { SIDE = 14, LEADS = 53 };

typedef struct {
    bool isMaster[2];
    double *memo;
} Duel;

static double chanceOf(Duel *duel, Position position, int seat);

static Position moved(Position position, Kind from, int to)
{
    position.count[from]--;
    if (to < NUM_KINDS) {
        position.count[to]++;
    }
    return position;
}

static Position withoutPair(Position position, Kind kind)
{
    return moved(position, kind, kind == FOUR_SEEN ? TWO_UNSEEN : NUM_KINDS);
}

static double goOn(Duel *duel, Position position, int seat)
{
    position.lead++;
    return chanceOf(duel, position, seat);
}

static double handOver(Duel *duel, Position position, int seat, int pairsGiven)
{
    position.lead = pairsGiven - position.lead;
    return 1 - chanceOf(duel, position, 1 - seat);
}

// After an unseen first card of this kind, with this many more cards unseen.
static double afterFirst(Duel *duel, Position start, int seat, Kind kind,
                         int unseen)
{
    int seen = start.count[FOUR_SEEN] + start.count[TWO_SEEN];
    if (kind == FOUR_SEEN || kind == TWO_SEEN) {
        Position rest = withoutPair(start, kind);
        bool gives =
            duel->isMaster[seat] && seen > 1 && solverPrefersSacrifice(rest, 1);
        return gives ? handOver(duel, rest, seat, 1) : goOn(duel, rest, seat);
    }
    Kind first = kind + 1;
    Position now = moved(start, kind, (int)first);
    if (duel->isMaster[seat] && seen > 0 && solverPrefersPass(now, first, 0)) {
        return handOver(duel, now, seat, 0);
    }
    double sum = (4 - (int)first) * goOn(duel, withoutPair(now, first), seat);
    for (Kind second = 0; second < NUM_KINDS; second++) {
        int cards = (4 - (int)second) * (now.count[second] - (second == first));
        if (cards > 0) {
            sum += cards *
                   (second % 2 == 1
                        ? handOver(duel, withoutPair(now, second), seat, 1)
                        : handOver(duel, moved(now, second, (int)second + 1),
                                   seat, 0));
        }
    }
    return sum / unseen;
}

// The chance of the seat to move, when each seat plays its own level.
static double chanceOf(Duel *duel, Position position, int seat)
{
    int unseen = 0;
    int index = 0;
    for (Kind kind = 0; kind < NUM_KINDS; kind++) {
        unseen += (4 - (int)kind) * position.count[kind];
        index = index * SIDE + position.count[kind];
    }
    if (unseen == 0) {
        return position.lead == 0 ? 0.5 : position.lead > 0;
    }
    double *known =
        &duel->memo[(index * LEADS + position.lead + LEADS / 2) * 2 + seat];
    if (*known == 0) {
        double sum = 0;
        for (Kind kind = 0; kind < NUM_KINDS; kind++) {
            int cards = (4 - (int)kind) * position.count[kind];
            sum += cards ? cards * afterFirst(duel, position, seat, kind,
                                              unseen - 1)
                         : 0;
        }
        *known = 1 + sum / unseen;
    }
    return *known - 1;
}

// Each row of the table is a board of so many values, all of this kind.
static void assertExactValues(const char *path, Kind kind, int boards)
{
    Duel duels[] = {{{true, true}, NULL},
                    {{false, false}, NULL},
                    {{true, false}, NULL},
                    {{false, true}, NULL}};
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        duels[i].memo =
            allocate(sizeof(double) * SIDE * SIDE * SIDE * SIDE * LEADS * 2);
    }
    FILE *table = fopen(path, "r");
    char line[128];
    assert_non_null(table);
    assert_non_null(fgets(line, sizeof line, table));
    for (int board = 0; board < boards; board++) {
        char *at = fgets(line, sizeof line, table);
        assert_non_null(at);
        Position start = {0};
        start.count[kind] = (int)strtol(at, &at, 10);
        assert_near(solverChance(start), strtod(at, NULL), 5e-7);
        for (size_t i = 0; i < COUNT_OF(duels); i++) {
            assert_near(chanceOf(&duels[i], start, 0), strtod(at, &at), 5e-7);
        }
    }
    fclose(table);
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        free(duels[i].memo);
    }
}

TEST(everyBoardAndPairingHasItsExactValue)
{
    assertExactValues("tests/data/memory_values.tsv", FOUR_UNSEEN, 13);
    assertExactValues("tests/data/memory_pairs.tsv", TWO_UNSEEN, 6);
}

TEST(aDecidedGameIsPlayedAsRecallWould)
{
    Position won = {{2, 2, 1, 1}, 20};
    assert_false(solverPrefersPass(won, FOUR_SEEN, 0));
    assert_false(solverPrefersSacrifice(won, 1));
}

// People leave pairs lying. Passing would hand those over, so master's advice
// must count them.
TEST(adviceCountsThePairsThatLieSeen)
{
    Knowledge known;
    knowledgeStart(&known, 6, 6);
    knowledgeSee(&known, 0, 0);
    knowledgeSee(&known, 1, 1);
    knowledgeSee(&known, 2, 0); // its mate is seen, yet the turn misses
    knowledgeSee(&known, 3, 2);
    knowledgeSee(&known, 4, 3);

    int differences = 0;
    for (int lead = -8; lead <= 8; lead++) {
        Position position = {{2, 3, 1, 0}, lead};
        bool passes = solverPrefersPass(position, FOUR_SEEN, 1);
        assert_equal(strategyAdvise(&known, 0, true, lead, &(Rng){1}).reason,
                     passes ? FINISH_SAFE : FINISH_NEW);
        differences += passes != solverPrefersPass(position, FOUR_SEEN, 0);
    }
    assert_true(differences > 0);
}

TEST(masterIsGivenItsOwnLeadInPairs)
{
    Options options = optionsDefault(OPTIONS);
    Error error;
    assert_true(
        optionSet(&options, optionFind(&options, "p2"), "master", &error));
    Game game;
    gameStart(&game, (Deal){.columns = 4, .numPlayers = 2});
    for (int place = 0; place < 3; place++) { // unshuffled: three values
        gamePlay(&game, place);
    }
    int passes = 0;
    for (int lead = -12; lead <= 12; lead++) {
        game.players[0].cardsWon = 24;
        game.players[1].cardsWon = 24 + 2 * lead;
        bool passed = bitsHave(game.shown.seen, seatPick(&game, &options));
        assert_equal(passed, solverPrefersPass((Position){{1, 3, 0, 0}, lead},
                                               FOUR_SEEN, 0));
        passes += passed;
    }
    assert_in_range(passes, 1, 24);
}
