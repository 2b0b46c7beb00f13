/* The inspector of any part, which knows nothing but the part's form. */
#pragma once

#include "editor/ui/inspector/panel.h"

typedef struct {
  bool has_name; /* It starts with a row for the name. */
  /* If not 0, settings past this many wait behind More Settings for as long as they are unset. */
  guint at_first;
  const char *from;   /* If not NULL, the settings before this one are left for the page to show. */
  const char *tucked; /* If not NULL, a setting that waits behind More Settings even when set. */
  /* The start of the attributes that the page shows its own way, or NULL. */
  const char *leaves_out;
} JwPartLayout;

/* A card of the part's settings, and a list for each kind of part that it holds. */
GtkWidget *jw_part_panel_new(JwWorkspace *workspace, int part, JwPartLayout layout);

/* A row that renames an asset or a part. */
GtkWidget *jw_name_row_new(JwWorkspace *workspace, int id);

/* A part's children of one kind. */
GtkWidget *jw_child_list_new(JwWorkspace *workspace, int parent, const JwForm *form);

/* A row that chooses the file that a part holds. */
GtkWidget *jw_file_row_new(JwWorkspace *workspace, int part);

/* What each variable starts as in a placed object, a location or a type's use of a behaviour. */
GtkWidget *jw_value_list_new(JwWorkspace *workspace, int holder, const char *note,
                             const char *note_if_empty);

/* The behaviours that an object type uses. */
GtkWidget *jw_behaviour_list_new(JwWorkspace *workspace, int type);

/* Takes the card's own look from the first card within a panel, for one inside another card. */
static inline GtkWidget *jw_unframed(GtkWidget *panel) {
  gtk_widget_remove_css_class(gtk_widget_get_first_child(panel), "card");
  return panel;
}
