/* The widget that edits one value of any shape: an entry, a switch, a colour or a list to pick
 * from. Values come and go as the text that a file has. */
#pragma once

#include "editor/ui/inspector/panel.h"

typedef struct {
  JwShape shape;
  const JwChoice *choices;
  const char *joint; /* What goes between the items of a list of names. */
  /* Gives NULL, or a refusal for the maker. */
  char *(*apply)(JwPanel *panel, gconstpointer subject, const char *text);
  gconstpointer subject; /* It must last as long as the control. */
  const char *unset;     /* What to call having no name chosen, if not "None". */
} JwControlForm;

/* Names are offered as the panel's part sees them. `label` and `help` are for a screen reader. */
GtkWidget *jw_control_new(JwPanel *panel, const JwControlForm *form, const char *label,
                          const char *help);

void jw_control_show(GtkWidget *control, const char *text);

/* Whether it needs a line to itself. */
static inline bool jw_control_is_wide(const JwShape *shape) {
  return shape->kind == JW_SETTING_TEXT;
}
