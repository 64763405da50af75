// NEUchre's options.
#ifndef NEUCHRE_OPTIONS_H
#define NEUCHRE_OPTIONS_H

#include "common/app/game_type.h"
#include "neuchre/game.h"

enum { OPT_RULES = FIRST_OWN_OPTION, OPT_ROUNDS, OPT_TRUMP, OPT_LEAD };

typedef enum { RULES_EUCHRE, RULES_COURSE } RuleSet;
typedef enum { TRUMP_CALL, TRUMP_RANDOM } TrumpRule;
typedef enum { LEAD_COMPUTER, LEAD_WINNER } LeadRule;

extern const OptionSpec OPTIONS[];
extern const char OPTIONS_HELP[];

bool checkOptions(const Options *options, Error *error);

bool isEuchre(const Options *options);

// Whether a person has either seat.
bool hasPerson(const Options *options);

Rules rulesOf(const Options *options);

#endif
