// Memory on the full-screen table.
#ifndef MEMORY_TABLE_VIEW_H
#define MEMORY_TABLE_VIEW_H

#include "common/app/game_type.h"

View tableView(Session *session, Table *table);

#endif
