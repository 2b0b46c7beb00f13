#include "editor/ui/window/settings.h"

#include "editor/project/assets.h"
#include "editor/project/names.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/look.h"

#define JW_TYPE_SETTINGS (jw_settings_get_type())
G_DECLARE_FINAL_TYPE(JwSettings, jw_settings, JW, SETTINGS, AdwWindow)

struct _JwSettings {
  AdwWindow parent;
  JwWorkspace *workspace;
  GtkWidget *title, *width, *height, *fps, *tile_size;
  GtkColorChooser *background;
};

G_DEFINE_FINAL_TYPE(JwSettings, jw_settings, ADW_TYPE_WINDOW)

static void refresh(JwSettings *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  GdkRGBA background = jw_colour_to_rgba(project->background);
  jw_entry_show(self->title, project->title);
  jw_entry_show_number(self->width, project->width * JW_ONE);
  jw_entry_show_number(self->height, project->height * JW_ONE);
  jw_entry_show_number(self->fps, project->fps * JW_ONE);
  jw_entry_show_number(self->tile_size, project->tile_size * JW_ONE);
  gtk_color_chooser_set_rgba(self->background, &background);
}

static char *change(JwSettings *self, JwProject *project, GtkWidget *entry, const char *text) {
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
  g_autofree char *title = jw_name_clean(text);
  jw_set_text(&project->title, title);
  return *title ? NULL : g_strdup(_("A game needs a title. Type one."));
}

static char *apply(gpointer owner, const char *text, GtkWidget *entry) {
  JwSettings *self = owner;
  return jw_workspace_commit_unless(self->workspace, _("Game Settings"),
                                    change(self, jw_workspace_edit(self->workspace), entry, text));
}

static void on_background_set(JwSettings *self) {
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(self->background, &rgba);
  jw_workspace_edit(self->workspace)->background = jw_colour_from_rgba(&rgba);
  jw_workspace_commit(self->workspace, _("Game Settings"));
}

static gboolean on_close_request(GtkWindow *window) {
  gtk_window_set_focus(window, NULL); /* Leaving an entry applies it. */
  return FALSE;
}

void jw_settings_present(GtkWindow *parent, JwWorkspace *workspace) {
  JwSettings *self = g_object_new(JW_TYPE_SETTINGS, "transient-for", parent, NULL);
  self->workspace = workspace;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(self->title);
}

static void jw_settings_class_init(JwSettingsClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("window/settings.ui"));
  gtk_widget_class_bind_template_child(widget, JwSettings, title);
  gtk_widget_class_bind_template_child(widget, JwSettings, width);
  gtk_widget_class_bind_template_child(widget, JwSettings, height);
  gtk_widget_class_bind_template_child(widget, JwSettings, fps);
  gtk_widget_class_bind_template_child(widget, JwSettings, tile_size);
  gtk_widget_class_bind_template_child(widget, JwSettings, background);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void jw_settings_init(JwSettings *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkWidget *entries[] = {self->title, self->width, self->height, self->fps, self->tile_size};
  for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
    jw_entry_attach(entries[i], apply, self);
  JW_CONNECT(self->background, "color-set", on_background_set, self);
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
