// What the table's view keeps, and its painters read.
#ifndef MEMORY_TABLE_STATE_H
#define MEMORY_TABLE_STATE_H

#include "memory/daily/daily.h"
#include "memory/options.h"

// Which cards are face up.
typedef enum { SHOW_FIRST_CARD, SHOW_LAST_TURN, SHOW_ALL } Showing;

typedef struct {
    Session *session;
    Table *table;
    Showing showing;
    int cursor; // a place
    Pick typed; // the half of a pick typed so far; '\0' for what is missing
    char label[DAILY_LABEL_SIZE]; // of a daily deal, for the top bar
} TableView;

#endif
