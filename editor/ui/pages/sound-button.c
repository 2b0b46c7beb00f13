/* Plays one sound, through a game that holds nothing else, so that no other fault stops it. */
#include "editor/export/packer.h"
#include "editor/project/assets.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pages/pages.h"
#include "runtime/core/sound/sounds.h"
#include "runtime/desktop/speaker.h"

enum { MILLISECONDS_BETWEEN_LOOKS = 100 };

typedef struct {
  JwPanel panel;
  GtkWidget *button;
  AdwButtonContent *content;
  JwPack *pack;
  JwSpeaker *speaker; /* NULL unless it is playing. */
  guint timer;
} SoundButton;

static void show_state(SoundButton *self) {
  adw_button_content_set_label(self->content, self->speaker ? _("Stop Sound") : _("Play Sound"));
  adw_button_content_set_icon_name(self->content, self->speaker ? "media-playback-stop-symbolic"
                                                                : "media-playback-start-symbolic");
}

static void stop(SoundButton *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->speaker, jw_speaker_free);
  g_clear_pointer(&self->pack, jw_pack_free);
  show_state(self);
}

static gboolean stop_if_over(gpointer self) {
  if (jw_speaker_is_silent(((SoundButton *)self)->speaker))
    stop(self);
  return G_SOURCE_CONTINUE;
}

/* Gives NULL, or why it cannot. */
static char *play(SoundButton *self, const JwAsset *sound) {
  g_autoptr(JwProject) alone = jw_project_new_game();
  JwAsset *copy = jw_project_append(alone, JW_ASSET_SOUND, sound->name);
  jw_part_unref(copy->part);
  copy->part = jw_part_ref(sound->part);
  g_autoptr(GArray) problems = jw_problems_new();
  self->pack = jw_pack_from_project(alone, problems);
  char *problem = problems->len ? g_strdup(g_array_index(problems, JwProblem, 0).message) : NULL;
  if (!self->pack)
    return problem;
  self->speaker = jw_speaker_new(jw_sounds_bank(self->pack));
  const char *fault = jw_speaker_audition(self->speaker, sound->name);
  self->timer = g_timeout_add(MILLISECONDS_BETWEEN_LOOKS, stop_if_over, self);
  if (!fault || problem)
    return problem;
  return g_strdup_printf(_("No sound can be played: %s. Check this computer’s sound settings."),
                         fault);
}

static void on_clicked(SoundButton *self) {
  const JwAsset *sound = jw_project_asset(jw_panel_project(self), self->panel.id);
  if (self->speaker || !sound) {
    stop(self);
    return;
  }
  jw_toast_refusal(self->button, play(self, sound));
  show_state(self);
}

GtkWidget *jw_sound_button_new(JwWorkspace *workspace, int sound) {
  SoundButton *self = jw_panel_new(workspace, sound, sizeof *self);
  self->content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "halign", GTK_ALIGN_CENTER, NULL);
  self->button =
      jw_append(self->panel.box, g_object_new(GTK_TYPE_BUTTON, "child", self->content, NULL));
  g_object_set(self->button, "halign", GTK_ALIGN_CENTER, "width-request", 180, NULL);
  gtk_widget_add_css_class(self->button, "suggested-action");
  g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
  g_signal_connect_swapped(self->panel.box, "unmap", G_CALLBACK(stop), self);
  show_state(self);
  return self->panel.box;
}
