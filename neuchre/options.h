// NEUchre's options, menu and help.
#ifndef NEUCHRE_SETTINGS_H
#define NEUCHRE_SETTINGS_H

#include "common/app/program.h"

enum { OPT_ROUNDS = FIRST_OWN_OPTION, OPT_TRUMP, OPT_LEAD };

typedef enum { TRUMP_CALL, TRUMP_RANDOM } TrumpRule;
typedef enum { LEAD_COMPUTER, LEAD_WINNER } LeadRule;

#define NEUCHRE_RULES                                                          \
    "Win three of the five tricks to win a round. Follow the suit led if you " \
    "can. The higher card of that suit wins, unless it is trumped. Aces are "  \
    "high, and jacks are ordinary. Either player may take the turned-up "      \
    "card's suit as trump, and the dealer then swaps a card for it. If both "  \
    "pass, either may name another suit, and the dealer must.\n"

extern const Program NEUCHRE;

#endif
