/* The games that were opened or saved lately, in the desktop's own list of recent files. */
#pragma once

#include <gtk/gtk.h>

enum { JW_MOST_RECENT = 10 };

void jw_recent_add(const char *path);
void jw_recent_forget(const char *path);

/* The latest first, with those that have gone. */
GStrv jw_recent_paths(void);

/* Keeps the menu filled with "win.open-recent" items, the latest first. */
void jw_recent_fill(GMenu *menu);
