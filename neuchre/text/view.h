// NEUchre as lines of text.
#ifndef NEUCHRE_TEXT_VIEW_H
#define NEUCHRE_TEXT_VIEW_H

#include "common/app/game_type.h"

// Asks a person for a round or a game, unless --rounds or --rules has said.
Next textAskLength(Options *options, Console *console);

View textView(Session *session, Console *console);

#endif
