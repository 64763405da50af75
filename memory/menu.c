#include "memory/menu.h"

// clang-format off
static const MenuChoice NO_COMPUTER[] = {
    {"two players", OPT_P2, HUMAN, "Take turns at this keyboard."},
    {"solo", OPT_SOLO, true, "Clear the board in the fewest turns."},
    {0}};

static const MenuChoice BOARDS[] = {
    {"tiny, 4 x 2", OPT_RANKS, 2, "4 pairs, for a first game."},
    {"small, 4 x 3", OPT_RANKS, 3, "6 pairs: a few minutes with a small child."},
    {"medium, 4 x 6", OPT_RANKS, 6, "12 pairs."},
    {"large, 4 x 8", OPT_RANKS, 8, "16 pairs, as in the daily deal."},
    {"full, 4 x 13", OPT_RANKS, 13, "26 pairs: the whole deck."},
    {0}};

const MenuRow MENU[] = {
    {"Opponent", "p2", "medium", .more = NO_COMPUTER},
    {"Board", "ranks", "full, 4 x 13", .more = BOARDS},
    {"Faces", "faces", .usual = "cards"},
    {"Pace", "pace", .usual = "normal"},
    {"Name", .option = "name1"},
    {"Second name", "name2", .applies = isBetweenPeople},
    {0}};
// clang-format on
