/* A button that opens a list to pick from. The list is made as it opens, so it is never stale. */
#pragma once

#include "editor/ui/logic/pick-list.h"

/* Calls jw_pick_list_add for each thing on offer. Gives NULL, or else why there is none. */
typedef char *JwPickerOffer(gpointer owner, GtkWidget *list);

/* Takes the button, and gives the widget that holds it. */
GtkWidget *jw_picker_new(GtkWidget *button, JwPickerOffer *offer, JwPicked *picked, gpointer owner);

/* One that looks like a drop-down, and says what jw_picker_show last gave it. */
GtkWidget *jw_drop_picker_new(const char *label, JwPickerOffer *offer, JwPicked *picked,
                              gpointer owner);
void jw_picker_show(GtkWidget *picker, const char *text);
