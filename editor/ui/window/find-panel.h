/* The panel that finds words in the whole game, or lists the uses of something in it. What it lists
 * follows each edit. It gives its window the actions "win.find" and "win.find-uses". */
#pragma once

#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* It is hidden until it is asked for. */
GtkWidget *jw_find_panel_new(JwWorkspace *workspace, GActionMap *window);

enum { JW_SOUGHT_ASSET = -1, JW_SOUGHT_VARIABLE = -2 };

typedef struct {
  int kind;  /* One of those two, or the JwNames of any other name. */
  int asset; /* The asset itself, or one whose logic sees the variable. */
  const char *name;
} JwSought;

/* Shows its uses in the window that holds the widget. */
void jw_find_uses(gpointer widget, JwSought subject);
