#include "editor/inspect/shadow.h"

#include <string.h>

#include "editor/replay/live-value.h"

typedef struct {
  JwValue self;
  JwValue *slots;
} Copy;

struct JwShadow {
  JwValue only;
  GArray *copies; /* Copy, by the object's index. */
};

static void clear_copy(gpointer copy) {
  g_free(((Copy *)copy)->slots);
}

JwShadow *jw_shadow_new(JwValue only) {
  JwShadow *shadow = g_new(JwShadow, 1);
  *shadow = (JwShadow){only, jw_array_new(sizeof(Copy), clear_copy)};
  return shadow;
}

void jw_shadow_free(JwShadow *shadow) {
  g_array_unref(shadow->copies);
  g_free(shadow);
}

static void add_change(JwFrameTrace *trace, const JwGame *game, const JwObject *object, int slot,
                       JwValue was, int deed) {
  JwValueType type = jw_slot_type(game, object, (uint32_t)slot);
  JwChange change = {object->self,
                     slot,
                     type,
                     was,
                     object->slots[slot],
                     jw_frame_trace_keep_text(trace, game, was, type),
                     jw_frame_trace_keep_text(trace, game, object->slots[slot], type),
                     deed,
                     trace->deeds->len};
  g_array_append_val(trace->changes, change);
}

/* With no trace it only copies. */
static void look_at(Copy *copy, const JwGame *game, const JwObject *object, JwFrameTrace *trace,
                    int deed) {
  uint32_t count = jw_pack_slot_count(jw_object_type(game, object));
  size_t size = count * sizeof(JwValue);
  if (copy->self != object->self || !trace) {
    *copy = (Copy){object->self, g_realloc(copy->slots, size)};
  } else if (memcmp(copy->slots, object->slots, size) == 0) {
    return;
  } else {
    for (uint32_t slot = 0; slot < count; slot++)
      if (copy->slots[slot] != object->slots[slot])
        add_change(trace, game, object, (int)slot, copy->slots[slot], deed);
  }
  memcpy(copy->slots, object->slots, size);
}

void jw_shadow_look(JwShadow *shadow, const JwGame *game, JwFrameTrace *trace, int deed) {
  const JwState *state = &game->state;
  if (shadow->copies->len < state->object_count)
    g_array_set_size(shadow->copies, (guint)state->object_count);
  gint64 first = jw_object_index(shadow->only);
  gint64 end = shadow->only ? MIN(first + 1, state->object_count) : state->object_count;
  for (gint64 i = first; i < end; i++)
    if (state->objects[i]->self && (!shadow->only || state->objects[i]->self == shadow->only))
      look_at(&g_array_index(shadow->copies, Copy, i), game, state->objects[i], trace, deed);
}

void jw_shadow_reset(JwShadow *shadow, const JwGame *game) {
  JW_EACH (Copy, copy, shadow->copies)
    copy->self = 0;
  jw_shadow_look(shadow, game, NULL, -1);
}
