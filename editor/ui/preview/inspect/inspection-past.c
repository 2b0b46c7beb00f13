/* What has ever run. Frames that nobody heard are run again, a few at a time. */
#include "editor/ui/preview/inspect/inspection-private.h"

/* A slice leaves most of a frame to the game and the window. */
enum { NOT_HEARD = -2, SLICE_MICROSECONDS = 4000, MILLISECONDS_BETWEEN_SLICES = 6 };

void jw_inspection_note_run(void *inspection, const JwActor *actor, int exit, uint32_t frame) {
  jw_coverage_note(JW_INSPECTION(inspection)->coverage, actor, exit, frame);
}

static void join_what_was_heard(JwInspection *self) {
  if (self->heard_from <= self->covered + 1)
    self->covered = MAX(self->covered, self->heard_to);
}

void jw_inspection_hear(JwInspection *self, uint32_t frame) {
  if (frame != self->heard_to + 1) {
    jw_tracer_forget(self->live);
    self->heard_from = frame;
  }
  self->heard_to = frame;
  join_what_was_heard(self);
}

void jw_inspection_forget_after(JwInspection *self, gint64 frame) {
  jw_coverage_forget_after(self->coverage, frame);
  jw_tracer_forget(self->catcher);
  self->covered = MIN(self->covered, frame);
  self->heard_from = self->heard_to = NOT_HEARD;
}

JwPast jw_inspection_past(JwInspection *self) {
  const JwGame *game = jw_playback_game(self->playback);
  if (!game || self->covered >= game->state.frame)
    return JW_PAST_KNOWN;
  return jw_history_can_rerun(jw_playback_history(self->playback), self->covered + 1)
             ? JW_PAST_PENDING
             : JW_PAST_FORGOTTEN;
}

/* At a stop, only the start of the frame has happened. */
static bool ran_before_stop(const JwStop *stop, const JwVenue *venue, const JwNode *node,
                            int exit) {
  JW_EACH (const JwDeed, deed, stop->trace->deeds)
    if (deed->actor->venue == venue && deed->actor->origin->node == node->id &&
        (exit < 0 || deed->exit == exit))
      return true;
  return false;
}

bool jw_inspection_never_ran(JwInspection *self, const JwVenue *venue, const JwNode *node,
                             int exit) {
  const JwGame *game = jw_playback_game(self->playback);
  if (!game || self->covered < game->state.frame)
    return false;
  uint32_t frame = game->state.frame;
  if (!jw_coverage_has(self->coverage, venue, node, exit, frame))
    return true;
  return self->stop && !(frame && jw_coverage_has(self->coverage, venue, node, exit, frame - 1)) &&
         !ran_before_stop(self->stop, venue, node, exit);
}

static bool has_catching_up_to_do(JwInspection *self) {
  return self->is_looking && jw_inspection_past(self) == JW_PAST_PENDING;
}

static gboolean run_slice(gpointer inspection) {
  JwInspection *self = inspection;
  gint64 deadline = g_get_monotonic_time() + SLICE_MICROSECONDS;
  while (has_catching_up_to_do(self)) {
    if (g_get_monotonic_time() > deadline)
      return G_SOURCE_CONTINUE;
    jw_history_rerun(jw_playback_history(self->playback), &self->catching,
                     (uint32_t)(self->covered + 1),
                     (JwListener){.observer = jw_tracer_observer(self->catcher)});
    self->covered++;
    join_what_was_heard(self);
  }
  self->catching_up = 0;
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_REMOVE;
}

void jw_inspection_catch_up(JwInspection *self) {
  if (!self->catching_up && has_catching_up_to_do(self))
    self->catching_up = g_timeout_add(MILLISECONDS_BETWEEN_SLICES, run_slice, self);
}

static JwChart *chart_to_catch_up_with(void *inspection, const JwGame *game) {
  JwInspection *self = inspection;
  return jw_history_chart(jw_playback_history(self->playback), (uint32_t)(self->covered + 1),
                          &self->catcher_chart);
}

static bool wants_nothing(void *inspection, const JwObject *object, const JwLogicSheet *sheet) {
  return false;
}

void jw_inspection_init_past(JwInspection *self) {
  self->coverage = jw_coverage_new();
  self->catcher = jw_tracer_new(NULL, (JwTracing){.chart_for = chart_to_catch_up_with,
                                                  .wants = wants_nothing,
                                                  .is_new = jw_inspection_note_run,
                                                  .data = self});
  jw_inspection_forget_after(self, -1);
}

void jw_inspection_clear_past(JwInspection *self) {
  g_clear_handle_id(&self->catching_up, g_source_remove);
  jw_replay_clear(&self->catching);
  jw_tracer_free(self->catcher);
  g_clear_pointer(&self->catcher_chart, jw_chart_unref);
  jw_coverage_free(self->coverage);
}
