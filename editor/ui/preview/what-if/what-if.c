#include "editor/ui/preview/what-if/what-if.h"

#include <glib/gi18n.h>

#include "editor/export/packer-thread.h"
#include "editor/project/writer.h"
#include "editor/replay/live-value.h"
#include "runtime/core/objects.h"

struct _JwWhatIf {
  GObject parent;
  JwPlayback *playback; /* Its owner, and NULL once that has gone. */
  JwTrial *trial;
  JwKnob *knob;
  JwEdition *edited; /* What to try while no knob is held, or NULL. */
  JwEdition *today;  /* The playback's, when it was last looked at. */
  uint32_t frame;    /* Likewise. */
  gint64 start;      /* Where the trial starts, or -1 for wherever is natural. */
  JwPackQueue queue;
  bool has_errors;
};

G_DEFINE_FINAL_TYPE(JwWhatIf, jw_what_if, G_TYPE_OBJECT)

bool jw_what_if_is_possible(JwWhatIf *self) {
  const JwGame *game = jw_playback_game(self->playback);
  return game && jw_playback_is_paused(self->playback) && jw_playback_selected(self->playback) &&
         game->state.frame > jw_history_first(jw_playback_history(self->playback));
}

const JwTrial *jw_what_if_trial(JwWhatIf *self) {
  return self->trial;
}

const JwKnob *jw_what_if_knob(JwWhatIf *self) {
  return self->knob;
}

bool jw_what_if_is_busy(JwWhatIf *self) {
  return self->queue.packing != NULL;
}

static JwSubject watched(JwWhatIf *self) {
  return jw_subject_of(jw_playback_replay(self->playback), jw_playback_selected(self->playback));
}

/* An edit that is undone, or that only moves a node, leaves nothing to compare. */
static JwEdition *edition_to_try(JwWhatIf *self) {
  if (!jw_what_if_is_possible(self))
    return NULL;
  if (self->knob)
    return self->knob->edition;
  JwEdition *played = jw_history_edition(jw_playback_history(self->playback), self->frame);
  return self->edited && !jw_editions_play_alike(self->edited, played) ? self->edited : NULL;
}

static void try_again(JwWhatIf *self) {
  const JwHistory *history = jw_playback_history(self->playback);
  JwEdition *edition = edition_to_try(self);
  if (edition && self->start < 0)
    self->start = jw_trial_natural_start(history, self->frame);
  if (edition)
    self->start = jw_trial_allowed_start(history, self->frame, self->start);
  if (self->trial && (!edition || self->trial->first != self->start ||
                      !jw_subjects_equal(self->trial->subject, watched(self))))
    g_clear_pointer(&self->trial, jw_trial_free);
  if (edition && !self->trial)
    self->trial = jw_trial_new(history, watched(self), (uint32_t)self->start, self->frame);
  if (edition)
    jw_trial_run(self->trial, edition);
  g_signal_emit_by_name(self, "changed");
}

static void drop_packing(JwWhatIf *self) {
  jw_pack_queue_drop(&self->queue);
  self->has_errors = false;
}

void jw_what_if_dismiss(JwWhatIf *self) {
  bool was_shown = self->trial || self->knob;
  drop_packing(self);
  g_clear_pointer(&self->trial, jw_trial_free);
  g_clear_pointer(&self->knob, jw_knob_free);
  g_clear_pointer(&self->edited, jw_edition_unref);
  self->start = -1;
  if (was_shown)
    g_signal_emit_by_name(self, "changed");
}

static void on_playback_changed(JwWhatIf *self) {
  const JwGame *game = jw_playback_game(self->playback);
  JwEdition *today = jw_playback_today(self->playback);
  bool is_edited = today != self->today;
  uint32_t frame = game ? game->state.frame : 0;
  jw_edition_set(&self->today, today);
  if (frame != self->frame || !jw_what_if_is_possible(self)) {
    self->frame = frame;
    jw_what_if_dismiss(self);
  } else if (is_edited) {
    drop_packing(self);
    g_clear_pointer(&self->knob, jw_knob_free);
    jw_edition_set(&self->edited, today);
    try_again(self);
  } else if (self->trial && !jw_subjects_equal(self->trial->subject, watched(self))) {
    try_again(self);
  }
}

void jw_what_if_start_at(JwWhatIf *self, gint64 frame) {
  if (!self->trial)
    return;
  self->start = MAX(frame, 0);
  try_again(self);
}

char *jw_what_if_grab(JwWhatIf *self, JwValue owner, uint32_t slot) {
  if (!jw_what_if_is_possible(self))
    return g_strdup(_("Play a little and pause. Then drag a number to see what it would change."));
  if (!self->today)
    return g_strdup(_("The game has an error. Mend it first: see Problems."));
  const JwReplay *shown = jw_playback_replay(self->playback);
  const JwObject *object = jw_state_object(&shown->game->state, owner);
  g_clear_pointer(&self->knob, jw_knob_free);
  if (object)
    self->knob = jw_knob_new(self->today, jw_subject_of(shown, object),
                             jw_slot_key(jw_object_type(shown->game, object), slot));
  try_again(self);
  return self->knob ? NULL
                    : g_strdup(_("The game gives no starting number for this. Click it to change "
                                 "it in this play."));
}

void jw_what_if_turn(JwWhatIf *self, JwNumber value) {
  if (!self->knob || self->knob->value == value)
    return;
  jw_knob_turn(self->knob, value);
  try_again(self);
}

void jw_what_if_let_go(JwWhatIf *self, JwDocument *document) {
  g_autoptr(JwKnob) knob = g_steal_pointer(&self->knob);
  if (!knob)
    return;
  if (document && knob->value != knob->start && !jw_document_is_editing(document) &&
      jw_document_project(document) == jw_playback_latest(self->playback)) {
    jw_knob_write(knob, jw_document_edit(document));
    jw_document_commit(document, _("Change Starting Value"));
  }
  try_again(self);
}

/* A pack is shown even if a later one is due, or a steady stroke would show nothing. */
static void on_packed(gpointer owner, JwProject *project, GBytes *bytes) {
  JwWhatIf *self = owner;
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwEdition) edition = bytes ? jw_edition_from_bytes(project, bytes, problems) : NULL;
  self->has_errors = !edition;
  if (edition)
    jw_edition_set(&self->edited, edition);
  try_again(self);
}

void jw_what_if_consider(JwWhatIf *self, const JwProject *project) {
  if (!jw_what_if_is_possible(self))
    return;
  const JwProject *latest = jw_pack_queue_latest(&self->queue);
  if (!latest)
    latest = self->edited ? self->edited->project : jw_playback_latest(self->playback);
  if (!self->has_errors && jw_project_equal(project, latest))
    return;
  /* A draft goes on changing its own assets, so the copy must not share those. */
  JwProject *copy = jw_project_copy(project);
  JW_EACH_ASSET (asset, project)
    if (asset != jw_project_asset(jw_playback_latest(self->playback), asset->id))
      jw_project_edit_asset(copy, asset->id);
  jw_pack_queue_put(&self->queue, copy);
}

void jw_what_if_withdraw(JwWhatIf *self) {
  if (!self->queue.is_wanted)
    return;
  drop_packing(self);
  jw_edition_set(&self->edited, self->today);
  try_again(self);
}

bool jw_what_if_can_adopt(JwWhatIf *self) {
  return self->trial && !self->knob && self->today &&
         jw_editions_play_alike(self->edited, self->today);
}

void jw_what_if_adopt(JwWhatIf *self) {
  if (!jw_what_if_can_adopt(self))
    return;
  g_autoptr(JwTrial) trial = g_steal_pointer(&self->trial);
  jw_what_if_dismiss(self);
  jw_playback_play_again(self->playback, trial->first, trial->input);
  g_signal_emit_by_name(self, "changed");
}

static bool play_had_moved_it(JwWhatIf *self) {
  const JwReplay *start = &self->trial->start;
  JwSubject owner = self->knob->owner;
  JwWhereabouts spot = jw_whereabouts_of(&owner, start, self->knob->variable);
  return self->trial->first > 0 && spot.is_there && spot.value != self->knob->start;
}

char *jw_what_if_words(JwWhatIf *self) {
  if (self->has_errors)
    return g_strdup(_("The game has an error, so this is the path from before it. See Problems."));
  if (self->knob && self->knob->value != self->knob->start && !jw_trial_differs(self->trial) &&
      play_had_moved_it(self))
    return g_strdup_printf(_("Play had changed this number by frame %u, so how it starts makes "
                             "no difference from there."),
                           self->trial->first);
  return jw_trial_words(self->trial);
}

static void on_playback_gone(gpointer data) {
  JwWhatIf *self = data;
  self->playback = NULL;
  drop_packing(self);
  g_object_unref(self);
}

JwWhatIf *jw_what_if_of(JwPlayback *playback) {
  JwWhatIf *self = g_object_get_data(G_OBJECT(playback), "what-if");
  if (self)
    return self;
  self = g_object_new(JW_TYPE_WHAT_IF, NULL);
  self->playback = playback;
  g_object_set_data_full(G_OBJECT(playback), "what-if", self, on_playback_gone);
  g_signal_connect_swapped(playback, "changed", G_CALLBACK(on_playback_changed), self);
  g_signal_connect_swapped(playback, "started", G_CALLBACK(jw_what_if_dismiss), self);
  on_playback_changed(self);
  return self;
}

static void jw_what_if_finalize(GObject *object) {
  JwWhatIf *self = JW_WHAT_IF(object);
  g_clear_pointer(&self->trial, jw_trial_free);
  g_clear_pointer(&self->knob, jw_knob_free);
  g_clear_pointer(&self->edited, jw_edition_unref);
  g_clear_pointer(&self->today, jw_edition_unref);
  G_OBJECT_CLASS(jw_what_if_parent_class)->finalize(object);
}

static void jw_what_if_class_init(JwWhatIfClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_what_if_finalize;
  g_signal_new("changed", JW_TYPE_WHAT_IF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void jw_what_if_init(JwWhatIf *self) {
  self->queue = (JwPackQueue){self, on_packed};
  self->start = -1;
}
