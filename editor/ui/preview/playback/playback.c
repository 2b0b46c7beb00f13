/* The object itself, and its clock. */
#include "editor/ui/preview/playback/private.h"

G_DEFINE_FINAL_TYPE(JwPlayback, jw_playback, G_TYPE_OBJECT)

const JwProject *jw_playback_latest(JwPlayback *self) {
  return self->latest;
}

const JwProject *jw_playback_project(JwPlayback *self) {
  return self->live.game ? jw_playback_shown(self)->edition->project : self->latest;
}

const JwGame *jw_playback_game(JwPlayback *self) {
  JwGame *game = jw_playback_shown(self)->game;
  if (game)
    jw_controller_lend_labels(&self->controller, game);
  return game;
}

const JwReplay *jw_playback_replay(JwPlayback *self) {
  return jw_playback_shown(self);
}

JwEdition *jw_playback_today(JwPlayback *self) {
  return self->today;
}

const GArray *jw_playback_errors(JwPlayback *self) {
  return self->errors;
}

const JwHistory *jw_playback_history(JwPlayback *self) {
  return self->history;
}

JwController *jw_playback_controller(JwPlayback *self) {
  return &self->controller;
}

JwStartPlace jw_playback_start_place(JwPlayback *self) {
  return self->place;
}

bool jw_playback_is_paused(JwPlayback *self) {
  return self->paused;
}

bool jw_playback_has_quit(JwPlayback *self) {
  return self->live.game && self->live.game->state.has_quit;
}

void jw_playback_observe(JwPlayback *self, const struct JwObserver *observer) {
  self->observer = observer;
}

void jw_playback_mend_views(JwPlayback *self) {
  if (!jw_playback_selected(self))
    jw_playback_select_the_most_interesting(self);
  if (self->announced == jw_playback_shown(self)->edition)
    return;
  G_GNUC_UNUSED g_autoptr(JwEdition) previous = g_steal_pointer(&self->announced);
  jw_edition_set(&self->announced, jw_playback_shown(self)->edition);
  g_signal_emit_by_name(self, "reloaded");
}

void jw_playback_announce(JwPlayback *self) {
  jw_playback_mend_views(self);
  g_signal_emit_by_name(self, "changed");
}

void jw_playback_stop_clock(JwPlayback *self) {
  self->clock_is_running = false;
  jw_speaker_hush(self->speaker);
}

void jw_playback_set_paused(JwPlayback *self, bool paused) {
  self->paused = paused;
  self->shows_moment &= paused;
  jw_playback_stop_clock(self);
  jw_playback_announce(self);
}

bool jw_playback_ask_to_resume(JwPlayback *self, bool is_step) {
  gboolean is_handled = FALSE;
  g_signal_emit_by_name(self, "resuming", (gboolean)is_step, &is_handled);
  return !is_handled;
}

void jw_playback_set_slowness(JwPlayback *self, guint slowness) {
  self->slowness = slowness;
  jw_playback_stop_clock(self);
}

void jw_playback_release_speaker(JwPlayback *self) {
  g_clear_pointer(&self->speaker, jw_speaker_free);
  g_clear_pointer(&self->heard, jw_edition_unref);
}

static void sound(JwPlayback *self) {
  if (self->heard != self->live.edition) {
    jw_speaker_free(self->speaker);
    jw_edition_set(&self->heard, self->live.edition);
    self->speaker = jw_speaker_new(jw_sounds_bank(self->heard->pack));
  }
  jw_speaker_follow(self->speaker, self->live.game);
}

static bool runs(JwPlayback *self) {
  return self->live.game && self->today && !self->paused && !jw_playback_has_quit(self);
}

void jw_playback_advance(JwPlayback *self, gint64 microseconds, gint64 deadline) {
  if (!runs(self))
    return;
  microseconds /= self->slowness;
  if (!self->clock_is_running)
    self->pacer = jw_pacer_start(self->today->pack->fps, microseconds);
  self->clock_is_running = true;
  guint due = jw_pacer_frames_due(&self->pacer, microseconds), warnings = self->warnings->len;
  bool is_rewritten = self->live.game->state.frame < jw_history_last(self->history);
  if (!due)
    return;
  do
    jw_playback_play_frame(self);
  while (--due && runs(self) && g_get_monotonic_time() < deadline);
  if (!runs(self))
    jw_playback_stop_clock(self);
  else if (self->slowness == 1)
    sound(self);
  bool has_news = is_rewritten || self->warnings->len != warnings || !runs(self);
  g_signal_emit_by_name(self, has_news ? "changed" : "advanced");
}

JwPlayback *jw_playback_new(void) {
  return g_object_new(JW_TYPE_PLAYBACK, NULL);
}

static void jw_playback_finalize(GObject *object) {
  JwPlayback *self = JW_PLAYBACK(object);
  jw_speaker_free(self->speaker);
  jw_replay_clear(&self->live);
  jw_replay_clear(&self->moment);
  jw_history_free(self->history);
  g_clear_pointer(&self->heard, jw_edition_unref);
  g_clear_pointer(&self->announced, jw_edition_unref);
  g_clear_pointer(&self->today, jw_edition_unref);
  g_clear_pointer(&self->latest, jw_project_unref);
  g_array_unref(self->errors);
  g_array_unref(self->warnings);
  g_array_unref(self->warning_frames);
  g_queue_clear_full(&self->log, g_free);
  jw_pool_clear(&self->saves);
  jw_script_clear(&self->script);
  G_OBJECT_CLASS(jw_playback_parent_class)->finalize(object);
}

static void jw_playback_class_init(JwPlaybackClass *klass) {
  static const char *const names[] = {"started", "reloaded", "rewritten", "played",
                                      "picked",  "advanced", "changed"};
  G_OBJECT_CLASS(klass)->finalize = jw_playback_finalize;
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    g_signal_new(names[i], JW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
  g_signal_new("resuming", JW_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0,
               g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_BOOLEAN);
}

static void jw_playback_init(JwPlayback *self) {
  self->history = jw_history_new(JW_HISTORY_BYTES);
  self->errors = jw_problems_new();
  self->warnings = jw_problems_new();
  self->warning_frames = jw_array_new(sizeof(uint32_t), NULL);
  self->wanted = JW_NO_ID;
  self->slowness = 1;
}
