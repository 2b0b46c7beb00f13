/* A scrolling list of places in a game. A click on one, or Enter, reveals it.
 *
 * Signals:
 *   "followed"  a place has been revealed. */
#pragma once

#include "editor/project/uses.h"
#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

#define JW_TYPE_USE_LIST (jw_use_list_get_type())
G_DECLARE_FINAL_TYPE(JwUseList, jw_use_list, JW, USE_LIST, AdwBin)

/* `label` is what a screen reader calls it. It is as tall as its rows, up to about seven. */
GtkWidget *jw_use_list_new(JwWorkspace *workspace, const char *label);

/* Takes a reference to a GArray of JwFoundUse. The rows stay as they are if they say the same. */
void jw_use_list_show(JwUseList *self, GArray *uses);

/* Keeps it that tall, however many rows it has, while there is room. */
void jw_use_list_set_height(JwUseList *self, int height);

/* Gives the first row the focus, if there is one. */
void jw_use_list_focus(JwUseList *self);
