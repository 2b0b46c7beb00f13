#include "editor/ui/sound/console.h"

#include "editor/project/sound-kit.h"

enum { MILLISECONDS_BETWEEN_LOOKS = 25, MIDDLE_C = 60 };

G_DEFINE_FINAL_TYPE(JwConsole, jw_console, G_TYPE_OBJECT)

static guint changed_signal, played_signal;

static void keep(const JwPart **slot, const JwPart *part) {
  jw_part_ref(part);
  jw_part_unref(*slot);
  *slot = part;
}

static void announce(JwConsole *self) {
  g_signal_emit(self, changed_signal, 0);
}

const char *jw_channel_name(const JwPart *track) {
  const JwVoicing *voicing = jw_voicing_of(track);
  const char *const waves[] = {_("Square"), _("Pulse"), _("Triangle"), _("Saw"),
                               _("Sine"),   _("Noise"), _("Drums")};
  return voicing ? _(voicing->label) : waves[jw_part_word(track, "wave")];
}

int jw_channel_in_hand(JwWorkspace *workspace, const JwPart *tune) {
  for (guint i = 0; i < MIN(tune->children->len, JW_MAX_TRACKS); i++)
    if (((const JwPart *)tune->children->pdata[i])->id == jw_workspace_part(workspace))
      return (int)i;
  return 0;
}

static GHashTable *switches(JwConsole *self, JwConsoleSwitch which) {
  return which == JW_CONSOLE_MUTE ? self->muted : self->soloed;
}

bool jw_console_is_switched(JwConsole *self, int channel, JwConsoleSwitch which) {
  return g_hash_table_contains(switches(self, which),
                               GINT_TO_POINTER(self->song->channels[channel].track));
}

bool jw_console_is_heard(JwConsole *self, int channel) {
  for (int other = 0; other < self->song->channel_count; other++)
    if (jw_console_is_switched(self, other, JW_CONSOLE_SOLO))
      return jw_console_is_switched(self, channel, JW_CONSOLE_SOLO);
  return !jw_console_is_switched(self, channel, JW_CONSOLE_MUTE);
}

static void stop(JwConsole *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  jw_turntable_stop(&self->turntable);
  keep(&self->playing, NULL);
  self->playhead = -1;
}

static void find_playhead(JwConsole *self) {
  double position = (double)jw_turntable_position(&self->turntable);
  if (position < 0)
    stop(self);
  else if (self->song)
    self->playhead = self->first_step_playing + position / jw_tune_step_length(self->playing);
  else
    self->playhead = position;
}

static gboolean on_timer(gpointer self) {
  find_playhead(self);
  g_signal_emit(self, JW_CONSOLE(self)->playing ? played_signal : changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void complain(JwConsole *self) {
  if (!self->has_complained)
    jw_toast_refusal(self->view, g_strdup_printf(_("No sound can be played: %s. Check this "
                                                   "computer’s sound settings."),
                                                 self->turntable.device.fault));
  self->has_complained = true;
}

static bool can_be_heard(JwConsole *self) {
  return self->sound && self->view && gtk_widget_get_mapped(self->view);
}

static const JwPart *what_to_play(JwConsole *self) {
  if (!self->song)
    return jw_part_ref(self->sound);
  guint silent = 0;
  for (int i = 0; i < self->song->channel_count; i++)
    silent |= (guint)!jw_console_is_heard(self, i) << i;
  return jw_tune_excerpt(self->sound, silent, self->repeats_bar ? jw_console_bar(self) : -1);
}

static int first_step(JwConsole *self) {
  return self->song && self->repeats_bar ? jw_console_bar(self) * self->song->bar_steps : 0;
}

static void play(JwConsole *self, double from) {
  jw_part_unref(self->playing);
  self->playing = what_to_play(self);
  self->first_step_playing = first_step(self);
  self->playhead = from;
  /* Bars are all of one length, so in a single one that loops this is the same place. */
  gint64 at = (gint64)(self->song ? from * jw_tune_step_length(self->sound) + 0.5 : from);
  if (!jw_turntable_play(&self->turntable, self->playing, at, self->song != NULL)) {
    stop(self);
    complain(self);
  } else if (!self->timer) {
    self->timer = g_timeout_add(MILLISECONDS_BETWEEN_LOOKS, on_timer, self);
  }
}

void jw_console_play(JwConsole *self, double from) {
  if (can_be_heard(self))
    play(self, from);
  announce(self);
}

void jw_console_play_or_stop(JwConsole *self) {
  if (self->playing) {
    stop(self);
    announce(self);
    return;
  }
  /* Asking outright tries the device again, and always gets an answer. */
  if (!self->turntable.device.id)
    jw_turntable_clear(&self->turntable);
  self->has_complained = false;
  jw_console_play(self, self->song ? jw_console_bar(self) * self->song->bar_steps : 0);
}

void jw_console_sound_note(JwConsole *self, JwNote note) {
  if (!can_be_heard(self) || !self->song)
    return;
  const JwPart *sound = jw_tune_one_note(self->sound, self->channel, note);
  if (!jw_turntable_play_note(&self->turntable, sound))
    complain(self);
  jw_part_unref(sound);
}

/* Has a tune that is playing take up any change, and tells the views. */
static void carry_on(JwConsole *self) {
  if (self->playing && self->song) {
    const JwPart *wanted = what_to_play(self);
    find_playhead(self);
    if (self->playing && (!jw_sounds_are_alike(wanted, self->playing) ||
                          first_step(self) != self->first_step_playing))
      play(self, self->playhead);
    jw_part_unref(wanted);
  }
  announce(self);
}

void jw_console_choose_channel(JwConsole *self, int channel) {
  if (self->song)
    jw_workspace_select_part(
        self->workspace,
        self->song->channels[CLAMP(channel, 0, self->song->channel_count - 1)].track);
}

void jw_console_move_cursor(JwConsole *self, int step) {
  if (!self->song)
    return;
  self->step = CLAMP(step, 0, jw_song_steps(self->song) - 1);
  carry_on(self);
}

void jw_console_repeat_bar(JwConsole *self, bool repeats) {
  self->repeats_bar = repeats;
  carry_on(self);
}

void jw_console_switch(JwConsole *self, int channel, JwConsoleSwitch which) {
  if (!self->song || channel >= self->song->channel_count)
    return;
  gpointer track = GINT_TO_POINTER(self->song->channels[channel].track);
  if (!g_hash_table_remove(switches(self, which), track))
    g_hash_table_add(switches(self, which), track);
  carry_on(self);
}

JwSong *jw_console_copy_song(JwConsole *self) {
  return g_memdup2(self->song, sizeof *self->song);
}

void jw_console_draft(JwConsole *self, const JwSong *song) {
  if (self->song && self->song->channel_count == song->channel_count)
    jw_song_write(
        song, jw_project_edit_part(jw_document_edit_afresh(jw_workspace_document(self->workspace)),
                                   self->id));
}

void jw_console_commit(JwConsole *self, const JwSong *song, const char *label) {
  /* A key can come in the middle of another view's drag. */
  if (jw_document_is_editing(jw_workspace_document(self->workspace)))
    return;
  jw_console_draft(self, song);
  jw_workspace_commit(self->workspace, label);
}

bool jw_console_can_edit(JwConsole *self) {
  const char *fault = self->song ? self->song->channels[self->channel].fault : NULL;
  if (fault && self->view)
    jw_toast(self->view, _("This channel cannot be shown. Its notes are on the right, as text."));
  return self->song && !fault;
}

static bool is_voiced_anew(const JwPart *was, const JwPart *track) {
  static const char *const attributes[] = {"wave", "volume", "fade", "vibrato", "muffle"};
  for (gsize i = 0; was->id == track->id && i < G_N_ELEMENTS(attributes); i++)
    if (jw_part_word(was, attributes[i]) != jw_part_word(track, attributes[i]))
      return true;
  return false;
}

/* Lets the maker hear what an edit did, once it has ended. */
static void sound_edit(JwConsole *self, const JwPart *was) {
  if (!can_be_heard(self) || !was || jw_sounds_are_alike(was, self->sound))
    return;
  if (!self->song && !self->sound->data && !was->data && !was->children->len) {
    play(self, 0);
  } else if (!self->song) {
    stop(self);
  } else if (!self->playing && (guint)self->channel < was->children->len &&
             is_voiced_anew(was->children->pdata[self->channel],
                            self->sound->children->pdata[self->channel])) {
    JwNote note = jw_song_next_note(self->song, self->channel, 0);
    if (!note.length)
      note.pitch = self->song->channels[self->channel].is_drums ? JW_DRUM_SNARE : MIDDLE_C;
    jw_console_sound_note(self, (JwNote){0, JW_STEPS_IN_BEAT, note.pitch});
  }
}

static void follow(JwConsole *self) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self->workspace), self->id);
  const JwPart *sound = asset ? asset->part : NULL;
  /* As it holds a reference, any edit makes another part. */
  if (sound != self->sound) {
    bool is_tune = sound && !sound->data && sound->children->len;
    if (!sound || is_tune != (self->song != NULL))
      stop(self);
    keep(&self->sound, sound);
    g_free(self->song);
    self->song = is_tune ? jw_song_read(sound) : NULL;
  }
  self->channel = self->song ? jw_channel_in_hand(self->workspace, sound) : 0;
  self->step = self->song ? MIN(self->step, jw_song_steps(self->song) - 1) : 0;
  if (!jw_document_is_editing(jw_workspace_document(self->workspace))) {
    sound_edit(self, self->settled);
    keep(&self->settled, sound);
  }
  carry_on(self);
}

static void fall_silent(JwConsole *self) {
  stop(self);
  jw_turntable_clear(&self->turntable);
}

JwConsole *jw_console_new(JwWorkspace *workspace, int sound, GtkWidget *view) {
  JwConsole *self = g_object_new(JW_TYPE_CONSOLE, NULL);
  self->workspace = workspace;
  self->id = sound;
  g_set_weak_pointer(&self->view, view);
  JW_CONNECT(workspace, "changed", follow, self);
  JW_CONNECT(view, "unmap", fall_silent, self);
  JW_CONNECT(view, "map", announce, self);
  follow(self);
  return self;
}

static void jw_console_finalize(GObject *object) {
  JwConsole *self = JW_CONSOLE(object);
  fall_silent(self);
  g_clear_weak_pointer(&self->view);
  jw_part_unref(self->sound);
  jw_part_unref(self->settled);
  g_free(self->song);
  g_hash_table_unref(self->muted);
  g_hash_table_unref(self->soloed);
  G_OBJECT_CLASS(jw_console_parent_class)->finalize(object);
}

static void jw_console_class_init(JwConsoleClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_console_finalize;
  changed_signal = g_signal_new("changed", JW_TYPE_CONSOLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  played_signal = g_signal_new("played", JW_TYPE_CONSOLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void jw_console_init(JwConsole *self) {
  self->muted = g_hash_table_new(NULL, NULL);
  self->soloed = g_hash_table_new(NULL, NULL);
  self->note_length = 2;
  self->playhead = -1;
}
