#include "editor/ui/preview/inspect/inspection-private.h"
#include "runtime/core/objects.h"

G_DEFINE_FINAL_TYPE(JwInspection, jw_inspection, G_TYPE_OBJECT)

static const JwGame *game_of(JwInspection *self) {
  return jw_playback_game(self->playback);
}

static void announce(JwInspection *self) {
  jw_inspection_catch_up(self);
  g_signal_emit_by_name(self, "changed");
}

const JwObject *jw_inspection_owner(JwInspection *self, JwWhose whose) {
  const JwGame *game = game_of(self);
  if (!game || whose == JW_WHOSE_OBJECT)
    return jw_playback_selected(self->playback);
  if (whose == JW_WHOSE_GAME)
    return jw_game_owner(game);
  if (whose == JW_WHOSE_SCREEN)
    return jw_screen_owner(game, game->state.screen);
  int64_t index = game->state.pools[JW_POOL_LOCATIONS].words[game->state.location];
  return index ? game->state.objects[index] : NULL;
}

const JwObject *jw_inspection_subject(JwInspection *self) {
  const JwGame *game = game_of(self);
  const JwObject *subject = game ? jw_state_object(&game->state, self->pinned) : NULL;
  if (!subject)
    subject = jw_inspection_owner(self, self->whose);
  return subject ? subject : jw_inspection_owner(self, JW_WHOSE_GAME);
}

static JwValue subject_of(JwInspection *self) {
  const JwObject *subject = jw_inspection_subject(self);
  return subject ? subject->self : 0;
}

void jw_inspection_choose(JwInspection *self, JwWhose whose) {
  self->whose = whose;
  self->pinned = 0;
  announce(self);
}

static void on_picked(JwInspection *self) {
  jw_inspection_choose(self, JW_WHOSE_OBJECT);
}

static void observe_if_needed(JwInspection *self) {
  bool is_needed = self->is_looking || self->breakpoints->len;
  jw_playback_observe(self->playback, is_needed ? jw_tracer_observer(self->live) : NULL);
}

void jw_inspection_set_looking(JwInspection *self, bool is_looking) {
  self->is_looking = is_looking;
  observe_if_needed(self);
  announce(self);
}

GArray *jw_inspection_breakpoints(JwInspection *self) {
  return self->breakpoints;
}

void jw_inspection_note_breakpoints(JwInspection *self) {
  observe_if_needed(self);
  g_signal_emit_by_name(self, "breakpoints");
}

static void empty_glance(JwInspection *self) {
  jw_glance_empty(self->glance);
  self->glanced_frame = -1;
  self->is_still = false;
}

static bool is_glanced(void *inspection, const JwObject *object, const JwLogicSheet *sheet) {
  return object->self == JW_INSPECTION(inspection)->glanced;
}

static JwChart *spare_chart_at(JwInspection *self, uint32_t frame) {
  return jw_history_chart(jw_playback_history(self->playback), frame, &self->spare_chart);
}

static void glance_again_at(JwInspection *self, uint32_t frame) {
  const JwHistory *history = jw_playback_history(self->playback);
  if (self->stop) {
    jw_glance_add(self->glance, self->stop->trace, self->glanced);
  } else if (jw_history_can_rerun(history, frame)) {
    g_autoptr(JwTracer) tracer =
        jw_tracer_new(spare_chart_at(self, frame), (JwTracing){.wants = is_glanced, .data = self});
    jw_history_rerun(history, &self->spare, frame,
                     (JwListener){.observer = jw_tracer_observer(tracer)});
    jw_glance_add(self->glance, jw_tracer_trace(tracer), self->glanced);
  }
}

static void follow_subject(JwInspection *self) {
  if (self->glanced != subject_of(self))
    empty_glance(self);
  self->glanced = subject_of(self);
}

const JwGlance *jw_inspection_glance(JwInspection *self) {
  const JwGame *game = game_of(self);
  follow_subject(self);
  bool stands = jw_playback_is_paused(self->playback) || jw_playback_has_quit(self->playback);
  if (game && stands && !(self->is_still && self->glanced_frame == game->state.frame)) {
    empty_glance(self);
    glance_again_at(self, game->state.frame);
    self->glanced_frame = game->state.frame;
    self->is_still = true;
  }
  return self->glance;
}

const JwStop *jw_inspection_stop(JwInspection *self) {
  return self->stop;
}

static void forget_stop(JwInspection *self) {
  if (self->stop)
    empty_glance(self);
  g_clear_pointer(&self->stop, jw_stop_free);
  self->moment = NULL;
  self->pinned = 0;
}

static void turn_to_owner(JwInspection *self, JwValue value) {
  const JwGame *game = game_of(self);
  const JwObject *owner = jw_state_object(&game->state, value);
  if (jw_object_is_in_world(game, owner))
    jw_playback_select(self->playback, value);
  else
    self->whose = owner == jw_game_owner(game)    ? JW_WHOSE_GAME
                  : owner->location == JW_NOWHERE ? JW_WHOSE_SCREEN
                                                  : JW_WHOSE_LOCATION;
  self->pinned = value;
}

/* In the frame that shows, after the present stop if there is one. Gives whether it found one. */
static bool go_to_next_stop(JwInspection *self, JwValue stepped) {
  uint32_t frame = game_of(self)->state.frame;
  JwStop *stop =
      jw_stop_find(jw_playback_history(self->playback), &self->spare, spare_chart_at(self, frame),
                   (JwStopSearch){frame, self->stop ? jw_stop_index(self->stop) : -1,
                                  self->breakpoints, stepped});
  if (!stop)
    return false;
  forget_stop(self);
  self->stop = stop;
  jw_playback_show_moment(self->playback, &stop->state);
  self->moment = game_of(self);
  turn_to_owner(self, jw_stop_deed(stop)->object);
  empty_glance(self);
  g_signal_emit_by_name(self, "stopped");
  announce(self);
  return true;
}

static void finish_frame(JwInspection *self) {
  forget_stop(self);
  jw_playback_show_moment(self->playback, NULL);
}

bool jw_inspection_step_node(JwInspection *self) {
  if (!game_of(self))
    return false;
  JwValue subject = subject_of(self);
  if (self->stop && go_to_next_stop(self, subject))
    return true;
  finish_frame(self);
  self->stepped = subject;
  jw_playback_step(self->playback);
  self->stepped = 0;
  return self->stop;
}

/* From a stop, Step finishes the frame, and Play goes on to any other breakpoint in it. */
static gboolean on_resuming(JwInspection *self, gboolean is_step) {
  if (!self->stop)
    return FALSE;
  if (!is_step && go_to_next_stop(self, 0))
    return TRUE;
  finish_frame(self);
  return is_step;
}

static JwChart *on_frame_begins(void *inspection, const JwGame *game) {
  JwInspection *self = inspection;
  self->has_hit = false;
  jw_inspection_hear(self, game->state.frame);
  return jw_chart_for(jw_playback_project(self->playback), &self->live_chart);
}

static bool is_wanted(void *inspection, const JwObject *object, const JwLogicSheet *sheet) {
  JwInspection *self = inspection;
  return (self->is_looking && object->self == self->glanced) ||
         (!self->has_hit && jw_breakpoints_touch(self->breakpoints, sheet));
}

static void on_acts(void *inspection, const JwFrameTrace *trace, const JwGame *game) {
  JwInspection *self = inspection;
  const char *unknown = NULL;
  self->has_hit = self->has_hit || jw_breakpoints_hit(self->breakpoints, trace, game, &unknown);
}

static void on_played(JwInspection *self) {
  forget_stop(self);
  if (self->is_looking) {
    if (self->glanced_frame >= game_of(self)->state.frame)
      empty_glance(self);
    jw_glance_add(self->glance, jw_tracer_trace(self->live), self->glanced);
    self->glanced_frame = game_of(self)->state.frame;
    self->is_still = false;
    follow_subject(self);
  }
  bool has_hit = self->has_hit;
  self->has_hit = false;
  if (has_hit || self->stepped)
    go_to_next_stop(self, self->stepped);
}

static void on_started(JwInspection *self) {
  if (!game_of(self))
    self->whose = JW_WHOSE_OBJECT; /* Another game is being opened. */
  forget_stop(self);
  empty_glance(self);
  jw_inspection_forget_after(self, -1);
}

static void on_rewritten(JwInspection *self) {
  empty_glance(self);
  jw_inspection_forget_after(self, game_of(self)->state.frame);
}

static void on_playback_changed(JwInspection *self) {
  if (self->moment && self->moment != game_of(self))
    forget_stop(self);
  if (!self->stop || self->moment)
    announce(self);
}

JwInspection *jw_inspection_of(JwPlayback *playback) {
  JwInspection *self = g_object_get_data(G_OBJECT(playback), "inspection");
  if (self)
    return self;
  self = g_object_new(JW_TYPE_INSPECTION, NULL);
  self->playback = playback;
  g_object_set_data_full(G_OBJECT(playback), "inspection", self, g_object_unref);
  g_object_connect(playback, "swapped-signal::started", on_started, self, "swapped-signal::played",
                   on_played, self, "swapped-signal::rewritten", on_rewritten, self,
                   "swapped-signal::resuming", on_resuming, self, "swapped-signal::picked",
                   on_picked, self, "swapped-signal::changed", on_playback_changed, self, NULL);
  return self;
}

static void jw_inspection_finalize(GObject *object) {
  JwInspection *self = JW_INSPECTION(object);
  jw_inspection_clear_past(self);
  g_clear_pointer(&self->stop, jw_stop_free);
  g_array_unref(self->breakpoints);
  jw_glance_free(self->glance);
  jw_replay_clear(&self->spare);
  jw_tracer_free(self->live);
  g_clear_pointer(&self->live_chart, jw_chart_unref);
  g_clear_pointer(&self->spare_chart, jw_chart_unref);
  G_OBJECT_CLASS(jw_inspection_parent_class)->finalize(object);
}

static void jw_inspection_class_init(JwInspectionClass *klass) {
  static const char *const names[] = {"breakpoints", "stopped", "changed"};
  G_OBJECT_CLASS(klass)->finalize = jw_inspection_finalize;
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    g_signal_new(names[i], JW_TYPE_INSPECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void jw_inspection_init(JwInspection *self) {
  self->breakpoints = jw_breakpoints_new();
  self->glance = jw_glance_new();
  self->glanced_frame = -1;
  self->live = jw_tracer_new(NULL, (JwTracing){.chart_for = on_frame_begins,
                                               .wants = is_wanted,
                                               .acts = on_acts,
                                               .is_new = jw_inspection_note_run,
                                               .data = self});
  jw_inspection_init_past(self);
}
