/* A sound's inspector. For a tune it also has the channel in hand. */
#include "editor/project/sound-kit.h"
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/sound/views.h"

static const JwSliderForm VOLUME = {"volume", N_("quiet to loud"), 0, 200, 1};

typedef struct {
  JwPanel panel;
  GtkWidget *file, *tune, *beats, *heading, *add, *remove, *instrument, *text;
  GtkWidget *channel, *tone; /* They are made anew for each track, as is the text's child. */
  int track;
  bool is_turning;
} SoundPage;

/* NULL unless it is one. */
static const JwPart *tune_of(const SoundPage *self) {
  const JwPart *sound = jw_project_part(jw_panel_project(self), self->panel.id);
  return sound && !sound->data && sound->children->len ? sound : NULL;
}

static int channel_of(const SoundPage *self) {
  return jw_channel_in_hand(self->panel.workspace, tune_of(self));
}

static const JwPart *track_of(const SoundPage *self) {
  return tune_of(self) ? tune_of(self)->children->pdata[channel_of(self)] : NULL;
}

static JwPart *edit(SoundPage *self) {
  return jw_project_edit_part(jw_panel_edit(self), self->panel.id);
}

static int beats_of(const JwPart *tune) {
  g_autoptr(JwSong) song = jw_song_read(tune);
  return song->bar_steps / JW_STEPS_IN_BEAT;
}

static char *offer_beats(gpointer self, GtkWidget *list) {
  for (int beats = 1; tune_of(self) && beats <= JW_MOST_BAR_STEPS / JW_STEPS_IN_BEAT; beats++)
    jw_pick_list_add(list, jw_number_format(beats * JW_ONE).text, NULL,
                     beats == beats_of(tune_of(self)));
  return NULL;
}

static void on_beats_picked(gpointer owner, int index, const char *unused) {
  SoundPage *self = owner;
  if (!tune_of(self))
    return;
  g_autoptr(JwSong) song = jw_song_read(tune_of(self));
  jw_song_set_beats(song, index + 1);
  jw_song_write(song, edit(self));
  jw_workspace_commit(self->panel.workspace, _("Beats in a bar"));
}

static char *offer_voicings(gpointer self, GtkWidget *list) {
  for (const JwVoicing *voicing = JW_VOICINGS; track_of(self) && voicing->label; voicing++)
    jw_pick_list_add(list, _(voicing->label), NULL, voicing == jw_voicing_of(track_of(self)));
  return NULL;
}

static void on_voicing_picked(gpointer owner, int index, const char *unused) {
  SoundPage *self = owner;
  if (!tune_of(self))
    return;
  int channel = channel_of(self);
  jw_tune_set_voicing(edit(self), channel, &JW_VOICINGS[index]);
  jw_workspace_commit(self->panel.workspace, _("Choose Instrument"));
}

static void on_add_clicked(SoundPage *self) {
  if (!tune_of(self))
    return;
  int track = jw_tune_add_channel(edit(self));
  jw_workspace_commit(self->panel.workspace, _("Add Channel"));
  jw_workspace_select_part(self->panel.workspace, track);
}

static void on_remove_clicked(SoundPage *self) {
  if (!tune_of(self))
    return;
  int track = track_of(self)->id, channel = channel_of(self);
  jw_project_remove_part(jw_panel_edit(self), track);
  jw_workspace_commit(self->panel.workspace, _("Remove Channel"));
  /* Its neighbour comes to hand, so that pressing again does not remove the first channel. */
  const GPtrArray *left = tune_of(self) ? tune_of(self)->children : NULL;
  const JwPart *next = left ? left->pdata[MIN(channel, (int)left->len - 1)] : NULL;
  if (next)
    jw_workspace_select_part(self->panel.workspace, next->id);
}

static void show_channel(SoundPage *self) {
  const JwPart *track = track_of(self);
  if (!track)
    return;
  guint count = tune_of(self)->children->len;
  g_autofree char *heading = g_strdup_printf(_("Channel %d"), channel_of(self) + 1);
  gtk_label_set_text(GTK_LABEL(self->heading), heading);
  jw_picker_show(self->instrument, jw_channel_name(track));
  jw_picker_show(self->beats, jw_number_format(beats_of(tune_of(self)) * JW_ONE).text);
  gtk_widget_set_sensitive(self->add, count < JW_MAX_TRACKS);
  gtk_widget_set_sensitive(self->remove, count > 1);
  if (self->tone)
    gtk_widget_set_visible(self->tone, jw_part_word(track, "wave") != JW_WAVE_DRUMS);
}

static void fill_channel(SoundPage *self) {
  static const JwSliderForm fade = {"fade", N_("0 holds"), 0, 4, 0.05};
  static const JwSliderForm vibrato = {"vibrato", N_("steady to wobbly"), 0, 2, 0.05};
  static const JwSliderForm muffle = {"muffle", N_("bright to dull"), 0, 100, 1};
  JwWorkspace *workspace = self->panel.workspace;
  while (gtk_widget_get_last_child(self->channel) != gtk_widget_get_first_child(self->channel))
    gtk_box_remove(GTK_BOX(self->channel), gtk_widget_get_last_child(self->channel));
  self->track = track_of(self)->id;
  jw_append(self->channel, jw_slider_new(workspace, self->track, &VOLUME));
  jw_append(self->channel, jw_slider_new(workspace, self->track, &muffle));
  self->tone = jw_append(self->channel, gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
  jw_append(self->tone, jw_slider_new(workspace, self->track, &fade));
  jw_append(self->tone, jw_slider_new(workspace, self->track, &vibrato));
  GtkWidget *card = jw_card_new();
  static const char *const typed[] = {"notes", "order", "steps", "wave"};
  for (gsize i = 0; i < G_N_ELEMENTS(typed); i++)
    jw_append(card, jw_setting_row_new(workspace, self->track, typed[i]));
  gtk_expander_set_child(GTK_EXPANDER(self->text), card);
  g_autoptr(JwSong) song = jw_song_read(tune_of(self));
  if (song->channels[channel_of(self)].fault)
    gtk_expander_set_expanded(GTK_EXPANDER(self->text), TRUE);
  show_channel(self);
}

static bool is_behind(const SoundPage *self) {
  return track_of(self) && track_of(self)->id != self->track;
}

static gboolean turn_channel(gpointer box) {
  SoundPage *self = jw_panel_of(box);
  GtkRoot *root = gtk_widget_get_root(box);
  /* Moving the focus applies a half-typed entry while its rows are still there. */
  if (root && is_behind(self) && gtk_widget_get_state_flags(box) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus(self->text);
  if (root && is_behind(self))
    fill_channel(self);
  self->is_turning = false;
  return G_SOURCE_REMOVE;
}

static void refresh(gpointer panel) {
  SoundPage *self = panel;
  gtk_widget_set_visible(self->tune, tune_of(self) != NULL);
  gtk_widget_set_visible(self->file, !tune_of(self));
  show_channel(self);
  /* Not at once, because nothing may be edited while a change is announced. */
  if (is_behind(self) && !self->is_turning) {
    self->is_turning = true;
    g_idle_add_full(G_PRIORITY_HIGH, turn_channel, g_object_ref(self->panel.box), g_object_unref);
  }
}

static GtkWidget *picker_row_new(SoundPage *self, GtkWidget *card, const char *label,
                                 const char *help, JwPickerOffer *offer, JwPicked *picked) {
  GtkWidget *picker = jw_drop_picker_new(label, offer, picked, self);
  jw_row_explain(jw_append(card, jw_row_new(label, NULL, picker, false)), self->panel.workspace,
                 help);
  return picker;
}

static GtkWidget *tune_new(SoundPage *self) {
  static const JwSliderForm tempo = {"tempo", N_("slow to fast"), 40, 240, 1};
  JwWorkspace *workspace = self->panel.workspace;
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), *card = jw_append(box, jw_card_new());
  jw_append(card, jw_slider_new(workspace, self->panel.id, &tempo));
  jw_append(card, jw_setting_row_new(workspace, self->panel.id, "scale"));
  jw_append(card, jw_setting_row_new(workspace, self->panel.id, "key"));
  self->beats = picker_row_new(self, card, _("Beats in a bar"),
                               _("A waltz has 3. Fewer beats cut each pattern short."), offer_beats,
                               on_beats_picked);
  GtkWidget *section = jw_append(box, jw_section_new(""));
  self->heading = gtk_widget_get_first_child(section);
  self->add = jw_append(section, jw_icon_button_new("list-add-symbolic", _("Add Channel")));
  self->remove = jw_append(section, jw_icon_button_new("user-trash-symbolic", _("Remove Channel")));
  /* Space must still play the tune afterwards. */
  gtk_widget_set_focus_on_click(self->add, FALSE);
  gtk_widget_set_focus_on_click(self->remove, FALSE);
  g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(on_add_clicked), self);
  g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(on_remove_clicked), self);
  self->channel = jw_append(box, jw_card_new());
  self->instrument = picker_row_new(self, self->channel, _("Instrument"),
                                    _("What plays this channel. The sliders adjust it."),
                                    offer_voicings, on_voicing_picked);
  self->text = jw_append(box, gtk_expander_new(_("As Text")));
  jw_set_label(self->text, _("As Text"));
  gtk_widget_set_tooltip_text(self->text, _("This channel as the game’s file has it"));
  return box;
}

GtkWidget *jw_sound_page_new(JwWorkspace *workspace, int sound) {
  SoundPage *self = jw_panel_new(workspace, sound, sizeof *self);
  self->track = JW_NO_ID;
  GtkWidget *card = jw_append(self->panel.box, jw_card_new());
  jw_append(card, jw_name_row_new(workspace, sound));
  jw_append(card, jw_slider_new(workspace, sound, &VOLUME));
  self->file = jw_append(card, jw_file_row_new(workspace, sound));
  self->tune = jw_append(self->panel.box, tune_new(self));
  if (is_behind(self))
    fill_channel(self);
  return jw_panel_follow(self, refresh);
}
