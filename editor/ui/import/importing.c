#include "editor/ui/import/importing.h"

#include "editor/import/batch.h"
#include "editor/import/sound.h"
#include "editor/ui/import/art-dialog.h"
#include "editor/ui/import/report-view.h"
#include "editor/ui/widgets/file-chooser.h"

/* A window's files, from when they are chosen until all are dealt with. */
typedef struct {
  JwImportBatch *batch;
  GStrv paths;
  guint at;
  bool asks;
} Importing;

static void free_importing(gpointer data) {
  Importing *self = data;
  jw_import_batch_free(self->batch);
  g_strfreev(self->paths);
  g_free(self);
}

static Importing *importing_in(gpointer window) {
  return g_object_get_data(window, "importing");
}

static void give_up(gpointer window) {
  g_object_set_data(window, "importing", NULL);
}

static void finish(gpointer window) {
  JwImportBatch *batch = importing_in(window)->batch;
  JwWorkspace *workspace = jw_window_workspace(window);
  char *refusal = jw_import_batch_deliver(batch, jw_workspace_edit(workspace));
  if (!jw_toast_refusal(window, jw_workspace_commit_unless(workspace, _("Import"), refusal))) {
    if (batch->report->shown != JW_NO_ID)
      jw_workspace_pick(workspace, batch->report->shown);
    jw_import_report_present(window, batch->report, batch->refusals);
  }
  give_up(window);
}

static void go_on(gpointer window);

static void take_answer(gpointer window, JwImportAnswer answer) {
  if (answer == JW_IMPORT_CANCEL) {
    give_up(window);
    return;
  }
  importing_in(window)->asks = answer != JW_IMPORT_ALL;
  importing_in(window)->at++;
  go_on(window);
}

static void on_art_answered(gpointer window, JwImportAnswer answer, const JwArt *art,
                            const JwArtChoice *choice) {
  Importing *self = importing_in(window);
  if (answer >= JW_IMPORT_THIS)
    jw_import_batch_add_art(self->batch, self->paths[self->at], art, choice);
  take_answer(window, answer);
}

static void on_sound_answered(gpointer window, const char *response) {
  Importing *self = importing_in(window);
  if (g_str_equal(response, "close")) {
    give_up(window);
    return;
  }
  jw_import_batch_add(self->batch, self->paths[self->at],
                      g_str_equal(response, "both") ? jw_import_another_sound : jw_import_sound);
  take_answer(window, g_str_equal(response, "all") ? JW_IMPORT_ALL : JW_IMPORT_THIS);
}

/* Only a file's name is remembered, and two folders may each have a jump.wav. */
static void ask_about_sound(gpointer window, const JwAsset *sound, guint waiting) {
  g_autofree char *body = g_strdup_printf(
      _("The sound “%s” came from a file called “%s”. Updating it keeps its uses and its volume."),
      sound->name, sound->source.file);
  AdwMessageDialog *dialog = jw_message_new(window, _("Update the Sound?"), body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
  adw_message_dialog_add_response(dialog, "both", _("_Keep Both"));
  if (waiting)
    adw_message_dialog_add_response(dialog, "all", _("Update _All"));
  adw_message_dialog_add_response(dialog, "update", _("_Update"));
  adw_message_dialog_set_response_appearance(dialog, "update", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "update");
  JW_CONNECT(dialog, "response", on_sound_answered, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* Gives whether it is waiting for the maker's answer. */
static bool take_file(gpointer window, Importing *self, const char *path) {
  const JwProject *project = self->batch->project;
  guint waiting = g_strv_length(self->paths) - self->at - 1;
  if (jw_is_art(path)) {
    JwArt *art = jw_import_batch_read_art(self->batch, path);
    if (art && self->asks) {
      jw_art_dialog_present(window, project, art, waiting, on_art_answered);
      return true;
    }
    if (art)
      jw_import_batch_add_art(self->batch, path, art, NULL);
    g_clear_pointer(&art, jw_art_free);
    return false;
  }
  const JwAsset *sound = jw_import_find(project, JW_ASSET_SOUND, jw_import_source_name(path));
  if (sound && self->asks)
    ask_about_sound(window, sound, waiting);
  else
    jw_import_batch_add(self->batch, path, jw_import_file);
  return sound && self->asks;
}

static void go_on(gpointer window) {
  for (Importing *self = importing_in(window); self->paths[self->at]; self->at++)
    if (take_file(window, self, self->paths[self->at]))
      return;
  finish(window);
}

static void on_chosen(gpointer window, GStrv paths) {
  JwWorkspace *workspace = jw_window_workspace(window);
  jw_window_settle(window);
  if (importing_in(window) || jw_document_is_editing(jw_workspace_document(workspace)))
    return;
  Importing *self = g_new(Importing, 1);
  *self = (Importing){jw_import_batch_new(jw_workspace_project(workspace)),
                      jw_import_without_repeats(paths), .asks = true};
  g_object_set_data_full(window, "importing", self, free_importing);
  g_object_set_data_full(window, "last-imported", g_strdup(paths[0]), g_free);
  go_on(window);
}

static void activate_import(GSimpleAction *action, GVariant *unused, gpointer window) {
  jw_window_settle(window);
  g_autofree char *suffixes = jw_import_suffixes();
  const char *game = jw_document_path(jw_workspace_document(jw_window_workspace(window)));
  const char *last = g_object_get_data(window, "last-imported");
  jw_choose_files(window,
                  &(JwFileChoice){_("Import"), _("Pictures, Sounds and Maps"), suffixes,
                                  .beside = last ? last : game},
                  on_chosen);
}

static gboolean take_dropped(gpointer window) {
  g_auto(GStrv) paths = g_object_steal_data(window, "dropped");
  if (!paths || !gtk_widget_get_mapped(window))
    return G_SOURCE_REMOVE;
  if (!paths[1] && g_str_has_suffix(paths[0], ".jumpwire"))
    g_action_group_activate_action(window, "open-recent", g_variant_new_bytestring(paths[0]));
  else
    on_chosen(window, paths);
  return G_SOURCE_REMOVE;
}

static gboolean on_drop(JwWindow *window, const GValue *value) {
  jw_workspace_hint(jw_window_workspace(window), NULL);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  const GSList *files = g_value_get_boxed(value);
  for (const GSList *file = files; file; file = file->next) {
    if (!g_file_peek_path(file->data)) {
      jw_toast(window, _("That is not a file on this computer. Save it first, and drop that."));
      return FALSE;
    }
    g_strv_builder_add(paths, g_file_peek_path(file->data));
  }
  if (!files)
    return FALSE;
  /* The program that they came from waits until this returns. */
  g_object_set_data_full(G_OBJECT(window), "dropped", g_strv_builder_end(paths),
                         (GDestroyNotify)g_strfreev);
  g_idle_add_full(G_PRIORITY_DEFAULT, take_dropped, g_object_ref(window), g_object_unref);
  return TRUE;
}

static GdkDragAction on_drag_enter(JwWindow *window) {
  jw_workspace_hint(jw_window_workspace(window),
                    _("Drop pictures, sounds or maps to import them, or a game to open it."));
  return GDK_ACTION_COPY;
}

static void on_drag_leave(JwWindow *window) {
  jw_workspace_hint(jw_window_workspace(window), NULL);
}

void jw_importing_install(JwWindow *window) {
  static const GActionEntry actions[] = {{"import", activate_import}};
  g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  /* Otherwise an entry under the pointer would take a file as its name. */
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
  JW_CONNECT(target, "drop", on_drop, window);
  JW_CONNECT(target, "enter", on_drag_enter, window);
  JW_CONNECT(target, "leave", on_drag_leave, window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
