// NEUchre's options, menu and rules in words.
#ifndef NEUCHRE_SETTINGS_H
#define NEUCHRE_SETTINGS_H

#include "common/app/game_type.h"
#include "neuchre/game.h"

enum { OPT_ROUNDS = FIRST_OWN_OPTION, OPT_TRUMP, OPT_LEAD };

typedef enum { TRUMP_CALL, TRUMP_RANDOM } TrumpRule;
typedef enum { LEAD_COMPUTER, LEAD_WINNER } LeadRule;

#define NEUCHRE_RULES                                                          \
    "Win three of the five tricks to win a round. Follow the suit led if you " \
    "can. The higher card of that suit wins, unless it is trumped. Aces are "  \
    "high, and jacks are ordinary. Either player may take the turned-up "      \
    "card's suit as trump, and the dealer then swaps a card for it. If both "  \
    "pass, either may name another suit, and the dealer must.\n"

extern const OptionSpec OPTIONS[];
extern const MenuRow MENU[];

bool checkOptions(const Options *options, Error *error);

// Whether a person has either seat.
bool hasPerson(const Options *options);

Rules rulesOf(const Options *options);

#endif
