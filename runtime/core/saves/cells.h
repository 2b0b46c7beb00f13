/* The records of changed tiles. */
#pragma once

#include "runtime/core/saves/records.h"

void jw_saved_cells_put(JwSaveWriter *out);
void jw_saved_cells_read(JwGame *game, JwReader records);
