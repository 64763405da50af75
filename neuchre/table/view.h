// NEUchre on the full-screen table.
#ifndef NEUCHRE_TABLE_VIEW_H
#define NEUCHRE_TABLE_VIEW_H

#include "common/app/game_type.h"

View tableView(Session *session, Table *table);

#endif
