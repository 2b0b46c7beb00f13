#include "editor/export/steering.h"

/* A door may read one action, but a player steers, so the whole controller outweighs the rest. */
guint jw_node_steering(const char *name) {
  static const char *const SINGLE[] = {"action-input", "key-input", "mouse", "button-pressed",
                                       NULL};
  return g_str_equal(name, "controller-input") ? G_N_ELEMENTS(SINGLE)
                                               : (guint)g_strv_contains(SINGLE, name);
}

guint jw_type_steering(const JwPackType *type) {
  guint steering = 0;
  for (guint i = 0; i < type->program.call_count; i++)
    steering += jw_node_steering(type->program.calls[i].name);
  return steering;
}
