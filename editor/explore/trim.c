#include "editor/explore/trim.h"

#include <string.h>

enum {
  LEAST_WORK = 10000, /* In frames played. */
  WORK_PER_FRAME = 30,
  MOST_WORK = 400000,
  SLACK = 10,      /* The frames by which doing without a press may make the route longer. */
  STRAY_TILES = 4, /* A changed route that is this far from the old one is given up. */
  LONGEST_GAP = 12,
  REJOINED = 20, /* Frames on the old path, after which the rest is likely to be as it was. */
};

typedef struct {
  const JwGoal *goal;
  JwHalt halt;
  JwRunner *runner;
  GArray *route, *path; /* JwHeld, and the JwSighting that each led to. */
  GBytes *start;
  GBytes *head; /* The game after `head_frames` of the route, which no change is before. */
  guint head_frames;
  gint64 work_left;
  bool has_changed;
  bool is_hasty; /* A change that rejoins the old path is kept, to be checked with others. */
} Trimmer;

/* In the frames from `from` up to `to`: drop them all, or else let go of and press some inputs.
 */
typedef struct {
  guint from, to;
  guint64 let_go, press;
} Edit;

static JwHeld held_at(const Trimmer *self, guint frame) {
  return g_array_index(self->route, JwHeld, MIN(frame, self->route->len - 1));
}

static const JwSighting *seen_at(const Trimmer *self, guint frame) {
  return &g_array_index(self->path, JwSighting, MIN(frame, self->path->len - 1));
}

static bool is_spent(const Trimmer *self) {
  return self->work_left <= 0 || jw_halt_is_due(self->halt);
}

static void go_to(Trimmer *self, guint frames) {
  if (frames < self->head_frames) {
    g_bytes_unref(self->head);
    self->head = g_bytes_ref(self->start);
    self->head_frames = 0;
  }
  jw_runner_restore(self->runner, self->head);
  if (frames == self->head_frames)
    return;
  for (; self->head_frames < frames; self->work_left--)
    jw_runner_step(self->runner, held_at(self, self->head_frames++));
  g_bytes_unref(self->head);
  self->head = jw_runner_save(self->runner);
}

static bool is_within(const JwSighting *a, const JwSighting *b, JwNumber reach) {
  return a->location == b->location &&
         jw_magnitude(a->box.x - b->box.x) + jw_magnitude(a->box.y - b->box.y) <= (guint64)reach;
}

/* Puts `part` in place of what was there, and keeps what follows only if `keeps_rest`. */
static void overwrite(GArray *whole, guint from, const GArray *part, bool keeps_rest) {
  guint size = g_array_get_element_size(whole);
  g_array_set_size(whole, MAX(from + part->len, keeps_rest ? whole->len : 0));
  memcpy(whole->data + (gsize)from * size, part->data, (gsize)part->len * size);
}

static bool try_edit(Trimmer *self, Edit edit) {
  if (is_spent(self))
    return false;
  bool is_cut = !edit.let_go && !edit.press;
  JwNumber stray = STRAY_TILES * JW_ONE * self->runner->quest->pack->tile_size;
  guint end = self->route->len + (is_cut ? MIN(edit.to - edit.from - 1, SLACK) : SLACK);
  g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(JwHeld));
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(JwSighting));
  go_to(self, edit.from);
  for (guint frame = is_cut ? edit.to : edit.from, astray = 0, alike = 0; frame < end; frame++) {
    JwHeld held = held_at(self, frame);
    if (frame < edit.to)
      held.down = (held.down & ~edit.let_go) | edit.press;
    jw_runner_step(self->runner, held);
    self->work_left--;
    const JwSighting *now = &self->runner->now;
    g_array_append_val(route, held);
    g_array_append_vals(path, now, 1);
    alike = frame >= edit.to && is_within(now, seen_at(self, frame), 0) ? alike + 1 : 0;
    bool is_there = jw_runner_is_at(self->runner, self->goal);
    if (is_there || (self->is_hasty && alike == REJOINED && frame + 1 < self->route->len)) {
      overwrite(self->route, edit.from, route, !is_there);
      overwrite(self->path, edit.from, path, !is_there);
      return self->has_changed = true;
    }
    /* A door is gone through a few frames sooner or later. */
    astray = is_within(now, seen_at(self, frame), stray) ? 0 : astray + 1;
    if (astray > SLACK || jw_halt_is_due(self->halt))
      return false;
  }
  return false;
}

/* Plays the route from the start for its path, and ends it at the goal. False if it misses that. */
static bool retrace(Trimmer *self) {
  go_to(self, 0);
  g_array_set_size(self->path, 0);
  for (guint frame = 0; frame < self->route->len; frame++, self->work_left--) {
    jw_runner_step(self->runner, held_at(self, frame));
    g_array_append_val(self->path, self->runner->now);
    if (jw_runner_is_at(self->runner, self->goal)) {
      g_array_set_size(self->route, frame + 1);
      return true;
    }
  }
  return false;
}

static void drop_idle_controls(Trimmer *self) {
  for (guint i = self->runner->quest->inputs.count; i--;) {
    guint64 bit = G_GUINT64_CONSTANT(1) << i;
    guint first = 0;
    while (first < self->route->len && !(held_at(self, first).down & bit))
      first++;
    if (first < self->route->len)
      try_edit(self, (Edit){first, G_MAXUINT, .let_go = bit});
  }
}

/* The last frame before `end` that begins with the seeker just where it is before `frame`. */
static guint return_before(const Trimmer *self, guint frame, guint end) {
  const JwSighting *here = seen_at(self, frame ? frame - 1 : 0);
  while (--end > frame)
    if (is_within(here, seen_at(self, end - 1), JW_ONE) &&
        here->is_on_ground == seen_at(self, end - 1)->is_on_ground)
      break;
  return end;
}

static void cut_detours(Trimmer *self) {
  enum { SHORTEST = 4, STRIDE = 8 };
  for (guint frame = 0; frame + 1 < self->route->len && !is_spent(self); frame++) {
    if (frame % STRIDE && jw_held_equal(held_at(self, frame - 1), held_at(self, frame)))
      continue;
    guint end = return_before(self, frame, self->route->len);
    for (int left = 3; left && end >= frame + SHORTEST && !try_edit(self, (Edit){frame, end});
         left--)
      end = return_before(self, frame, frame + (end - frame) / 2 + 1);
  }
}

static guint end_of_span(const Trimmer *self, guint frame, guint64 bit) {
  guint64 state = held_at(self, frame).down & bit;
  while (frame < self->route->len && (held_at(self, frame).down & bit) == state)
    frame++;
  return frame;
}

/* Tries without each press, and without each short gap between two. */
static void drop_presses(Trimmer *self) {
  for (guint frame = 0; frame < self->route->len && !is_spent(self); frame++)
    for (guint i = 0; i < self->runner->quest->inputs.count && frame < self->route->len; i++) {
      guint64 bit = G_GUINT64_CONSTANT(1) << i, now = held_at(self, frame).down & bit;
      if (now == (frame ? held_at(self, frame - 1).down & bit : 0))
        continue;
      guint end = end_of_span(self, frame, bit);
      if (now)
        try_edit(self, (Edit){frame, end, .let_go = bit});
      else if (end < self->route->len && end - frame <= LONGEST_GAP)
        try_edit(self, (Edit){frame, end, .press = bit});
    }
}

/* Most presses change nothing, and playing on to the end after each would take most of the work. */
static void drop_presses_hastily(Trimmer *self) {
  g_autoptr(GArray) sound = g_array_copy(self->route);
  bool had_changed = self->has_changed;
  self->is_hasty = true;
  drop_presses(self);
  self->is_hasty = false;
  if (retrace(self))
    return;
  overwrite(self->route, 0, sound, false);
  self->has_changed = had_changed;
  retrace(self);
  drop_presses(self);
}

void jw_trim(const JwQuest *quest, const JwGoal *goal, GArray *route, JwHalt halt) {
  g_autoptr(JwRunner) runner = jw_runner_new(quest);
  g_autoptr(GBytes) start = jw_runner_save(runner);
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(JwSighting));
  Trimmer self = {goal,
                  halt,
                  runner,
                  route,
                  path,
                  start,
                  g_bytes_ref(start),
                  .work_left = MIN(LEAST_WORK + WORK_PER_FRAME * (gint64)route->len, MOST_WORK)};
  self.has_changed = retrace(&self);
  while (self.has_changed && !is_spent(&self)) {
    self.has_changed = false;
    drop_idle_controls(&self);
    cut_detours(&self);
    drop_presses_hastily(&self);
  }
  g_bytes_unref(self.head);
}
