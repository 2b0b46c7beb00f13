/* It looks once a second. Unlike a file monitor, that sees through links, moved folders and network
 * disks. */
#include "editor/ui/window/file-watch.h"

#include "editor/drawing/layout.h"
#include "editor/project/document-file.h"
#include "editor/project/files.h"

typedef struct {
  JwWindow *window;
  JwSaveTo *save_to;
  guint timer;
  char *seen, *handled; /* Each a jw_file_stamp, or NULL. */
} Watch;

static Watch *watch_of(JwWindow *window) {
  return g_object_get_data(G_OBJECT(window), "file-watch");
}

static JwDocument *document_of(JwWindow *window) {
  return jw_workspace_document(jw_window_workspace(window));
}

static char *file_name(JwWindow *window) {
  return g_filename_display_basename(jw_document_path(document_of(window)));
}

/* Everything that is read has a new id, so what was chosen is found again by its name. */
static int counterpart(const JwProject *before, int id, const JwProject *now) {
  const JwAsset *asset = jw_project_asset(before, id);
  if (!asset)
    return id == before->map->id ? now->map->id : JW_NO_ID;
  asset = asset->kind == JW_ASSET_GAME ? jw_project_game(now)
                                       : jw_project_find(now, asset->kind, asset->name);
  return asset ? asset->id : JW_NO_ID;
}

static void reload(JwWindow *window, const JwReading *reading) {
  JwWorkspace *workspace = jw_window_workspace(window);
  g_autoptr(JwProject) before = jw_project_ref(jw_workspace_project(workspace));
  const int shown[] = {jw_workspace_painted(workspace), jw_workspace_logic(workspace),
                       jw_workspace_chosen(workspace)};
  jw_layout_project(reading->project);
  jw_document_reload(document_of(window), reading);
  for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
    jw_workspace_choose(workspace, counterpart(before, shown[i], jw_workspace_project(workspace)));
  g_autofree char *name = file_name(window);
  g_autofree char *message = g_strdup_printf(
      _("Another program changed “%s”, and this is its version. Undo brings back yours.%s"), name,
      reading->had_comments ? _(" The file has comments typed in it, which saving does not keep.")
                            : "");
  jw_toast(window, message);
}

static void keep_both(JwWindow *window) {
  g_autofree char *path = jw_document_path_for_copy(document_of(window));
  g_autofree char *theirs = file_name(window), *mine = g_filename_display_basename(path);
  watch_of(window)->save_to(window, path);
  /* Saving may have been the step before opening another game. */
  if (g_strcmp0(jw_document_path(document_of(window)), path) == 0)
    jw_toast_refusal(window, g_strdup_printf(_("You are now working on “%s”. The other version is "
                                               "still in “%s”."),
                                             mine, theirs));
}

static AdwMessageDialog *question_new(JwWindow *window, const char *heading, const char *cause,
                                      const char *other_label) {
  g_autofree char *path = jw_document_path_for_copy(document_of(window));
  g_autofree char *copy = g_filename_display_basename(path);
  g_autofree char *body = g_strdup_printf(
      _("%s\n\nKeep Both leaves that file as it is, and saves your version as “%s”."), cause, copy);
  AdwMessageDialog *dialog = jw_message_new(window, heading, body);
  adw_message_dialog_add_responses(dialog, "other", other_label, "both", _("Keep _Both"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "other", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "both", ADW_RESPONSE_SUGGESTED);
  return dialog;
}

/* The file is read again, as it may have changed once more while the question was open. */
static void on_clash_response(JwWindow *window, const char *response) {
  g_auto(JwReading) reading = {0};
  if (g_str_equal(response, "both"))
    keep_both(window);
  else if (g_str_equal(response, "other") &&
           jw_document_check_file(document_of(window), &reading) == JW_FILE_CHANGED)
    reload(window, &reading);
}

static void ask_about_clash(JwWindow *window, const char *name) {
  g_autofree char *cause = g_strdup_printf(
      _("Another program changed “%s”, and you have changes that are not saved."), name);
  AdwMessageDialog *dialog =
      question_new(window, _("The File Has Changed"), cause, _("_Load Its Version"));
  adw_message_dialog_set_response_label(dialog, "close", _("_Not Now"));
  JW_CONNECT(dialog, "response", on_clash_response, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void respond_to_file(JwWindow *window) {
  g_auto(JwReading) reading = {0};
  g_autofree char *name = file_name(window);
  switch (jw_document_check_file(document_of(window), &reading)) {
  case JW_FILE_AS_KNOWN:
    break;
  case JW_FILE_GONE:
    jw_toast_refusal(window, g_strdup_printf(_("“%s” has been moved or deleted. Your game is "
                                               "still here: save it to keep it."),
                                             name));
    break;
  case JW_FILE_BROKEN:
    jw_toast_refusal(window, g_strdup_printf(_("Another program changed “%s”, and it cannot be "
                                               "opened as it is now. Your version is still here."),
                                             name));
    break;
  case JW_FILE_CHANGED:
    jw_window_settle(window); /* What is still being typed is an edit too. */
    if (jw_document_is_edited(document_of(window)))
      ask_about_clash(window, name);
    else
      reload(window, &reading);
  }
}

static bool is_busy(JwWindow *window) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
    if (gtk_window_get_modal(other) && gtk_widget_get_visible(GTK_WIDGET(other)))
      return true;
  }
  return jw_document_is_editing(document_of(window));
}

/* A file is read only once it has been the same twice, since it may be half written till then. */
static gboolean look(gpointer data) {
  Watch *self = data;
  const char *path = jw_document_path(document_of(self->window));
  g_autofree char *before = self->seen;
  self->seen = path ? jw_file_stamp(path) : NULL;
  if (self->seen && g_strcmp0(self->seen, before) == 0 &&
      g_strcmp0(self->seen, self->handled) != 0 && !is_busy(self->window)) {
    jw_set_text(&self->handled, self->seen);
    respond_to_file(self->window);
  }
  return G_SOURCE_CONTINUE;
}

static void on_save_response(JwWindow *window, const char *response) {
  if (g_str_equal(response, "both"))
    keep_both(window);
  else
    watch_of(window)->save_to(
        window, g_str_equal(response, "other") ? jw_document_path(document_of(window)) : NULL);
}

void jw_file_watch_save(JwWindow *window) {
  Watch *self = watch_of(window);
  const char *path = jw_document_path(document_of(window));
  g_free(self->handled); /* So that one change is not asked about twice. */
  self->handled = jw_file_stamp(path);
  g_auto(JwReading) reading = {0};
  JwFileState state = jw_document_check_file(document_of(window), &reading);
  if (state == JW_FILE_AS_KNOWN || state == JW_FILE_GONE) {
    self->save_to(window, path);
    return;
  }
  g_autofree char *name = file_name(window);
  g_autofree char *cause = g_strdup_printf(
      _("Another program changed “%s” after you opened or saved it. Saving there would replace "
        "those changes."),
      name);
  AdwMessageDialog *dialog =
      question_new(window, _("Replace the Changed File?"), cause, _("_Replace"));
  adw_message_dialog_set_response_label(dialog, "close", _("_Cancel"));
  JW_CONNECT(dialog, "response", on_save_response, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

/* A recovered game may be behind a file that has not changed since it was last looked at. */
static void on_opened(JwWindow *window) {
  g_clear_pointer(&watch_of(window)->handled, g_free);
}

static void stop_looking(JwWindow *window) {
  g_clear_handle_id(&watch_of(window)->timer, g_source_remove);
}

static void free_watch(gpointer data) {
  Watch *self = data;
  g_free(self->seen);
  g_free(self->handled);
  g_free(self);
}

void jw_file_watch_install(JwWindow *window, JwSaveTo *save_to) {
  Watch *self = g_new(Watch, 1);
  *self = (Watch){window, save_to, g_timeout_add_seconds(1, look, self)};
  g_object_set_data_full(G_OBJECT(window), "file-watch", self, free_watch);
  JW_CONNECT(jw_window_workspace(window), "opened", on_opened, window);
  g_signal_connect(window, "destroy", G_CALLBACK(stop_looking), NULL);
}
