/* The "cells" actions, which work on the selected cells, and their keys. */
#pragma once

#include "editor/ui/room/cells/kit.h"

/* The actions go on `tab`, and the keys on the toolbox's canvas. A key is passed on unless it
 * applies, so that objects can have it too. */
void jw_cells_add_actions(JwCellKit *kit, GtkWidget *tab);

GMenuModel *jw_cells_menu_new(void);

/* False, with a toast, if what is selected is on a layer that is hidden or locked. */
bool jw_cells_may_change(JwCellKit *kit);

/* Makes the selection float, if it does not. */
void jw_cells_lift(JwCellKit *kit);

/* The selection, or with none what is in hand. */
void jw_cells_turn(JwCellKit *kit, JwTurn turn);

/* The selection as it shows now, which follows a drag. */
JwRegion jw_marquee_region(const JwStroke *stroke);
