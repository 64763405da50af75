#include "neuchre/game_type.h"

#include "neuchre/options.h"

// clang-format off
#define ROUNDS(n) {#n, OPT_ROUNDS, n, "Whoever wins most rounds wins the game."}
static const MenuChoice LENGTHS[] = {
    ROUNDS(1), ROUNDS(3), ROUNDS(5), ROUNDS(9), {0}};

#define SEATS \
    {"Player 1", "p1", .name = "name1"}, {"Player 2", "p2", .name = "name2"}
#define PACE {"Pace", .option = "pace"}

static const MenuRow EUCHRE_ROWS[] = {SEATS, PACE, {0}};
static const MenuRow COURSE_ROWS[] = {
    SEATS, {"Rounds", .more = LENGTHS}, PACE, {0}};

const NamedGame NAMED_GAMES[] = {
    {"Euchre", "The real game: bowers, and the first to 10 points wins.",
     "euchre", EUCHRE_ROWS, .presets = {{OPT_RULES, RULES_EUCHRE}}},
    {"The course's rules", "No bowers or points, and Player 1 always leads.",
     "course", COURSE_ROWS, .presets = {{OPT_RULES, RULES_COURSE}}},
    {0}};
// clang-format on
