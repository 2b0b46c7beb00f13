/* The games that were opened or saved lately, in the desktop's own list of recent files. */
#pragma once

#include <gtk/gtk.h>

void jw_recent_add(const char *path);

/* Keeps the menu filled with "win.open-recent" items, the latest first. */
void jw_recent_fill(GMenu *menu);
