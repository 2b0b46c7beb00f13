#include "editor/explore/leg.h"

typedef struct {
  JwHeld held;
  guint32 frames;
} Move;

struct JwLeg {
  JwMoment from;
  gsize *bytes;
  guint references, move_count;
  Move moves[];
};

static bool starts_move(const GArray *frames, guint i) {
  return !i ||
         !jw_held_equal(g_array_index(frames, JwHeld, i - 1), g_array_index(frames, JwHeld, i));
}

static gsize size_of(guint move_count) {
  return sizeof(JwLeg) + move_count * sizeof(Move);
}

JwLeg *jw_leg_new(JwMoment from, const GArray *frames, gsize *bytes) {
  guint count = 0;
  for (guint i = 0; i < frames->len; i++)
    count += starts_move(frames, i);
  JwLeg *leg = g_malloc0(size_of(count));
  *bytes += size_of(count);
  jw_moment_set(&leg->from, from);
  leg->bytes = bytes;
  leg->references = 1;
  for (guint i = 0; i < frames->len; i++) {
    if (starts_move(frames, i))
      leg->moves[leg->move_count++].held = g_array_index(frames, JwHeld, i);
    leg->moves[leg->move_count - 1].frames++;
  }
  return leg;
}

JwLeg *jw_leg_ref(JwLeg *leg) {
  if (leg)
    leg->references++;
  return leg;
}

void jw_leg_unref(JwLeg *leg) {
  while (leg && !--leg->references) {
    JwLeg *before = leg->from.leg;
    *leg->bytes -= size_of(leg->move_count);
    g_free(leg);
    leg = before;
  }
}

void jw_moment_set(JwMoment *moment, JwMoment to) {
  JwLeg *old = moment->leg;
  *moment = (JwMoment){jw_leg_ref(to.leg), to.frame};
  jw_leg_unref(old);
}

GArray *jw_moment_route(JwMoment moment) {
  GArray *route = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(JwHeld)), moment.frame);
  for (; moment.leg; moment = moment.leg->from) {
    const JwLeg *leg = moment.leg;
    guint32 frame = leg->from.frame;
    for (const Move *move = leg->moves; move < leg->moves + leg->move_count; move++)
      for (guint32 i = 0; i < move->frames && frame < moment.frame; i++)
        g_array_index(route, JwHeld, frame++) = move->held;
  }
  return route;
}
