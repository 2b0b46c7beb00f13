#include "editor/project/assets.h"
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/look.h"

typedef struct {
  JwPanel panel;
  GtkWidget *title, *width, *height, *fps, *tile_size, *background;
} Settings;

static void refresh(gpointer panel) {
  Settings *self = panel;
  const JwProject *project = jw_panel_project(self);
  GdkRGBA background = jw_colour_to_rgba(project->background);
  jw_entry_show(self->title, project->title);
  jw_entry_show_number(self->width, project->width * JW_ONE);
  jw_entry_show_number(self->height, project->height * JW_ONE);
  jw_entry_show_number(self->fps, project->fps * JW_ONE);
  jw_entry_show_number(self->tile_size, project->tile_size * JW_ONE);
  gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->background), &background);
}

static char *change(Settings *self, JwProject *project, GtkWidget *entry, const char *text) {
  if (entry == self->width || entry == self->height)
    return jw_entry_read_whole(text, 1, JW_MAX_SCREEN_SIDE,
                               entry == self->width ? &project->width : &project->height);
  if (entry == self->fps)
    return jw_entry_read_whole(text, 1, JW_MAX_FPS, &project->fps);
  if (entry == self->tile_size) {
    int size = project->tile_size;
    char *refusal = jw_entry_read_whole(text, 1, JW_MAX_TILE_SIZE, &size);
    jw_project_set_tile_size(project, size);
    return refusal;
  }
  return jw_project_set_title(project, text);
}

static char *apply(gpointer owner, const char *text, GtkWidget *entry) {
  Settings *self = owner;
  if (jw_project_game(jw_panel_project(self))->id != self->panel.id)
    return NULL;
  return jw_workspace_commit_unless(self->panel.workspace, _("Game Settings"),
                                    change(self, jw_panel_edit(self), entry, text));
}

static void on_background_set(Settings *self) {
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->background), &rgba);
  jw_panel_edit(self)->background = jw_colour_from_rgba(&rgba);
  jw_workspace_commit(self->panel.workspace, _("Game Settings"));
}

static GtkWidget *add_entry(Settings *self, GtkWidget *card, const char *label, const char *note) {
  GtkWidget *entry = jw_entry_new(label, apply, self);
  g_object_set(entry, "width-chars", 6, "max-width-chars", note ? 6 : 26, NULL);
  jw_append(card, jw_row_new(label, note, entry, false));
  return entry;
}

GtkWidget *jw_game_settings_new(JwWorkspace *workspace) {
  int game = jw_project_game(jw_workspace_project(workspace))->id;
  Settings *self = jw_panel_new(workspace, game, sizeof *self);
  GtkWidget *card = jw_append(self->panel.box, jw_card_new());
  self->title = add_entry(self, card, _("Title"), NULL);
  self->width = add_entry(self, card, _("Screen width"), _("In the game’s own pixels"));
  self->height = add_entry(self, card, _("Screen height"), _("In the game’s own pixels"));
  self->tile_size = add_entry(self, card, _("Tile size"), _("The side of one cell, in pixels"));
  self->fps = add_entry(self, card, _("Frames a second"),
                        _("Always flows run once a frame, so more is faster"));
  self->background = gtk_color_button_new();
  /* The button inside is what takes the focus. */
  jw_set_label(gtk_widget_get_first_child(self->background), _("Background"));
  g_signal_connect_swapped(self->background, "color-set", G_CALLBACK(on_background_set), self);
  jw_append(card, jw_row_new(_("Background"), _("Shows where there is no tile"), self->background,
                             false));
  jw_append(self->panel.box,
            jw_part_panel_new(workspace, game, (JwPartLayout){.at_first = 3, .tucked = "id"}));
  return jw_panel_follow(self, refresh);
}

void jw_game_settings_focus(GtkWidget *settings) {
  gtk_widget_grab_focus(((Settings *)jw_panel_of(settings))->title);
}
