/* What keys, menus and buttons do to the selected things. Each is one undo step, as is a run of
 * nudges. */
#pragma once

#include "editor/ui/room/layout/layout.h"

/* Gives the tab the "things" actions, and the canvas their keys. */
void jw_layout_add_actions(JwLayout *layout, GtkWidget *tab);

/* At a point of the plane. */
void jw_layout_show_menu(JwLayout *layout, JwPoint point);

/* Puts the leader in sight, and readies the Select tool and the arrow keys for it. */
void jw_layout_show_selection(JwLayout *layout);

/* Not yet translated. */
const char *jw_layout_step_for_move(JwLayout *layout);
const char *jw_arrangement_label(JwLineUp how);

/* One instrument lines up with the display. Anything else needs company. */
bool jw_layout_can_arrange(JwLayout *layout, JwLineUp how);
void jw_layout_arrange(JwLayout *layout, JwLineUp how);
