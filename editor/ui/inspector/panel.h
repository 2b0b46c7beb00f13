/* The stuff that inspectors are built from: panels, and the cards and rows within them.
 *
 * A panel shows one thing, by its id, for all its life, and follows the game by itself. It may
 * outlive that thing by a moment, and must then do nothing. */
#pragma once

#include "editor/project/tree.h"
#include "editor/ui/widgets/common.h"
#include "editor/ui/workspace.h"

/* Each kind of panel has a struct that starts with this, and is freed with the box. */
typedef struct {
  GtkWidget *box;
  JwWorkspace *workspace;
  int id;
  void (*refresh)(gpointer panel);
} JwPanel;

/* `size` is that of the whole struct, the rest of which is zeroed. */
gpointer jw_panel_new(JwWorkspace *workspace, int id, gsize size);

/* Refreshes it now and after every change. Gives its box. */
GtkWidget *jw_panel_follow(gpointer data, void (*refresh)(gpointer panel));

/* The panel that a box belongs to. */
gpointer jw_panel_of(gpointer box);

static inline const JwProject *jw_panel_project(gconstpointer panel) {
  return jw_workspace_project(((const JwPanel *)panel)->workspace);
}

static inline JwProject *jw_panel_edit(gpointer panel) {
  return jw_workspace_edit(((JwPanel *)panel)->workspace);
}

/* Appends to any GtkBox, and gives the child back. */
GtkWidget *jw_append(gpointer box, GtkWidget *child);

/* A page's heading, a section's with room for buttons after it, and small print. */
GtkWidget *jw_title_new(const char *text);
GtkWidget *jw_section_new(const char *text);
GtkWidget *jw_note_new(const char *text);

/* Shows a note's text, or with NULL hides it. */
void jw_note_show(GtkWidget *note, const char *text);

/* A box of rows. */
GtkWidget *jw_card_new(void);

/* A label, with a unit or NULL under it, and then the control. A wide control has its own line. */
GtkWidget *jw_row_new(const char *label, const char *unit, GtkWidget *control, bool is_wide);

/* Gives a row a tooltip, which is also the status bar's line while the pointer is over it. */
void jw_row_explain(GtkWidget *row, JwWorkspace *workspace, const char *help);

/* A button that calls `clicked` with `data` and itself. */
GtkWidget *jw_button_new(const char *label, GCallback clicked, gpointer data);

/* The line that opens and shuts what is under it. Its summary, or NULL, shows while it is shut. */
GtkWidget *jw_fold_button_new(void);
void jw_fold_button_show(GtkWidget *button, const char *title, const char *summary, bool is_open);

/* Makes a card hold one row for each key, in order. Rows whose key stays are kept, and with them
 * the focus. `row_new` gets the place of a key that has no row yet. */
typedef GtkWidget *JwRowNew(gpointer data, guint index);
void jw_card_match(GtkWidget *card, const GPtrArray *keys, JwRowNew *row_new, gpointer data);

/* A row is several widgets, so thousands at once would be slow. */
enum { JW_ROWS_AT_A_TIME = 50 };
