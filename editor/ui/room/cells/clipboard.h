/* Copied tiles on the system's clipboard, as the file of a small game that holds just them. */
#pragma once

#include <gtk/gtk.h>

#include "editor/project/tiling/clip.h"

/* It takes the clip. */
void jw_cells_clipboard_put(GtkWidget *canvas, JwProject *clip);

bool jw_cells_clipboard_is_full(GtkWidget *canvas);

/* `clip` is NULL if it could not be read. */
typedef void JwClipRead(gpointer owner, const JwProject *clip);

/* Another program's clip comes later, and then only if the canvas still shows. */
void jw_cells_clipboard_read(GtkWidget *canvas, JwClipRead *done, gpointer owner);
