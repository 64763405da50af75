// What the table says under the board. With more than one player, the band
// that it is on takes the colour of the player whom it is about.
#ifndef MEMORY_MESSAGE_H
#define MEMORY_MESSAGE_H

#include "memory/table/state.h"

// Adds a note of anything that the players should know as they begin.
void messageOpening(const TableView *view);

// Asks a person to pick, or says that a computer is about to.
void messageWhoseTurn(const TableView *view);

// Says whether the last turn found a match.
void messageOutcome(const TableView *view);

#endif
