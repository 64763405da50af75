// What a new game settles once it has its seed: its words, or its pictures.
#ifndef MEMORY_DEAL_H
#define MEMORY_DEAL_H

#include "memory/options.h"

// Deals the cards of --cards into the options, or says why the list cannot be
// used. If the options hold the last game's cards, and its list has gone, those
// are played again.
bool prepareDeal(Options *options, Error *error);

// Takes what prepareDeal said about the list off the screen.
void withdrawDealNotes(void);

#endif
