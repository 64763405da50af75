#include "neuchre/menu.h"

// clang-format off
static const MenuChoice NO_COMPUTER[] = {
    {"two players", OPT_P1, HUMAN, "Take turns at this keyboard."},
    {0}};

static const MenuChoice ROUNDS[] = {
    {"1", OPT_ROUNDS, 1, NULL}, {"3", OPT_ROUNDS, 3, NULL},
    {"5", OPT_ROUNDS, 5, NULL}, {"9", OPT_ROUNDS, 9, NULL}, {0}};

static bool hasRounds(const Options *options)
{
    return !isEuchre(options);
}

static bool isBetweenPeople(const Options *options)
{
    return isHuman(options, 0) && isHuman(options, 1);
}

const MenuRow MENU[] = {
    {"Rules", "rules", .usual = "euchre"},
    {"Opponent", "p1", "expert", .more = NO_COMPUTER},
    {"Rounds", "rounds", "5", ROUNDS, .applies = hasRounds},
    {"Pace", "pace", .usual = "normal"},
    {"Name", .option = "name2"},
    {"Other name", "name1", .applies = isBetweenPeople},
    {0}};
// clang-format on
