/* The file that a part holds. Only a sound has one. */
#include "editor/ui/inspector/part-panel.h"
#include "editor/ui/widgets/file-chooser.h"
#include "runtime/core/sound/file.h"

typedef struct {
  JwPanel panel;
  GtkWidget *remove, *note;
} FileRow;

static const JwPart *part_of(const FileRow *self) {
  return jw_project_part(jw_panel_project(self), self->panel.id);
}

static void set_data(FileRow *self, JwData *data, const char *step) {
  if (!part_of(self))
    return;
  jw_part_set_data(jw_project_edit_part(jw_panel_edit(self), self->panel.id), data);
  jw_workspace_commit(self->panel.workspace, step);
}

/* NULL for a file that plays. */
static char *refusal_of(const JwData *data, const char *path) {
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(data->bytes, &size);
  JwSoundFile file;
  const char *fault = jw_sound_file_check(&file, (JwBlob){bytes, (guint32)MIN(size, G_MAXUINT32)});
  g_autofree char *name = g_filename_display_basename(path);
  return fault ? g_strdup_printf(_("“%s” %s"), name, _(fault)) : NULL;
}

static void on_file_chosen(gpointer box, const char *path) {
  if (!path)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(JwData) data = jw_data_from_file(path, &error);
  g_autofree char *refusal = data ? refusal_of(data, path) : g_strdup(error->message);
  if (refusal)
    gtk_window_present(GTK_WINDOW(jw_message_new(box, _("That Sound Cannot Be Used"), refusal)));
  else
    set_data(jw_panel_of(box), data, _("Choose Sound File"));
}

static void on_choose_clicked(FileRow *self) {
  JwFileChoice choice = {_("Choose a Sound"), _("WAV and Ogg Sounds"), "wav ogg oga",
                         .beside = jw_document_path(jw_workspace_document(self->panel.workspace))};
  jw_choose_file(self->panel.box, &choice, on_file_chosen);
}

static void on_remove_clicked(FileRow *self) {
  set_data(self, NULL, _("Remove Sound File"));
}

static void refresh(gpointer panel) {
  FileRow *self = panel;
  const JwPart *part = part_of(self);
  if (!part)
    return;
  const JwData *data = part->data;
  g_autofree char *size = data && data->bytes ? g_format_size(g_bytes_get_size(data->bytes)) : NULL;
  jw_note_show(self->note, data && !size ? _("damaged") : size);
  gtk_widget_set_visible(self->remove, data != NULL);
}

GtkWidget *jw_file_row_new(JwWorkspace *workspace, int part) {
  FileRow *self = jw_panel_new(workspace, part, sizeof *self);
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  self->remove = jw_append(buttons, jw_icon_button_new("user-trash-symbolic", _("Remove File")));
  g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(on_remove_clicked), self);
  jw_append(buttons, jw_button_new(_("Choose WAV or Ogg…"), G_CALLBACK(on_choose_clicked), self));
  jw_row_explain(jw_append(self->panel.box, jw_row_new(_("Recording"), NULL, buttons, true)),
                 workspace, _("A recording to play. It is copied into the game."));
  self->note = jw_append(self->panel.box, jw_note_new(""));
  return jw_panel_follow(self, refresh);
}
