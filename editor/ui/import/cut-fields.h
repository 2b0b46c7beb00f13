/* A card of the numbers that cut a sheet. They take effect as they are typed. */
#pragma once

#include "editor/import/cut.h"
#include "editor/ui/widgets/common.h"

/* It changes `cut`, and then calls `changed`. The cut and the pixels must last as long as it does.
 */
GtkWidget *jw_cut_fields_new(JwCut *cut, const GdkPixbuf *pixels, void (*changed)(gpointer data),
                             gpointer data);

/* For when something else has changed the cut. */
void jw_cut_fields_refresh(GtkWidget *card);
