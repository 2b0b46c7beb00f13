/* For finding a control by what a screen reader calls it, which GTK has no way to read back. */
#pragma once

#include <glib-object.h>

#define JW_LABEL_KEY "accessible-label"

/* What jw_set_label gave it, or NULL. */
static inline const char *jw_get_label(gpointer widget) {
  return g_object_get_data(widget, JW_LABEL_KEY);
}
