// Memory's options, menu and help.
#ifndef MEMORY_SETTINGS_H
#define MEMORY_SETTINGS_H

#include "common/app/program.h"

enum {
    OPT_SHUFFLES = FIRST_OWN_OPTION,
    OPT_NAME1,
    OPT_NAME2,
    OPT_SOLO,
    OPT_RANKS,
    OPT_PEEK,
    OPT_HINTS1,
    OPT_HINTS2
};

#define MEMORY_RULES                                                           \
    "Turn two cards. If their values match, whatever their suits, you win "    \
    "both and go again. If not, the turn passes. When no card is left, the "   \
    "player with more cards wins. Alone, try for the fewest turns.\n"

extern const Program MEMORY;

#endif
