// What the table does between questions: it says what happened, and pauses.
#ifndef NEUCHRE_TABLE_EVENTS_H
#define NEUCHRE_TABLE_EVENTS_H

#include "neuchre/table/paint.h"

// Puts a sentence from story.h in the table's message.
void eventsSay(Table *table, const char *sentence);

// Shows what the last move did. The state is a TableView. Unless the viewer
// moves twice in a row, the keys that are typed meanwhile make no move.
Next eventsShow(void *state);

// Whether the key is one more Enter from someone who has been hurrying the
// pauses, and has not yet stopped to look at the question.
bool eventsIsDrumming(TableView *view, Key key);

#endif
