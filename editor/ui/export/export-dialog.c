#include "editor/ui/export/export-dialog.h"

#include "editor/project/assets.h"
#include "editor/project/files.h"
#include "editor/ui/export/choices.h"
#include "editor/ui/export/icon-row.h"
#include "editor/ui/export/launch.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/file-chooser.h"
#include "editor/ui/window/problems-panel.h"

#define JW_TYPE_EXPORT_DIALOG (jw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(JwExportDialog, jw_export_dialog, JW, EXPORT_DIALOG, AdwWindow)

struct _JwExportDialog {
  AdwWindow parent;
  JwWorkspace *workspace;
  GtkStack *pages, *steps;
  AdwBin *problems;
  AdwPreferencesGroup *details;
  GtkWidget *choices, *title, *export_button, *run_button;
  GtkCheckButton *targets[JW_EXPORT_KIND_COUNT];
  GtkLabel *file_name, *folder_name, *fault, *outcome, *launch_fault;
  GtkProgressBar *progress_bar;

  /* The exporting thread reads these, so they stay as they are while `choices` is insensitive. */
  JwExportGame *game; /* NULL while the game has errors. */
  JwExportKind kind;
  char *path;
  JwExportProgress progress;
};

G_DEFINE_FINAL_TYPE(JwExportDialog, jw_export_dialog, ADW_TYPE_WINDOW)

static JwDocument *document_of(JwExportDialog *self) {
  return jw_workspace_document(self->workspace);
}

static bool is_at_step(JwExportDialog *self, const char *step) {
  return g_str_equal(gtk_stack_get_visible_child_name(self->steps), step);
}

static void turn_to_step(JwExportDialog *self, const char *step) {
  gtk_stack_set_visible_child_name(self->steps, step);
  gtk_widget_set_sensitive(self->choices, !is_at_step(self, "working"));
  gtk_widget_set_visible(GTK_WIDGET(self->launch_fault), FALSE);
}

static void show_fault(JwExportDialog *self, const char *fault) {
  gtk_label_set_text(self->fault, fault ? fault : "");
  gtk_label_set_selectable(self->fault, fault != NULL); /* It may hold a command to copy. */
}

static void show_destination(JwExportDialog *self) {
  g_autofree char *folder_path = g_path_get_dirname(self->path);
  g_autofree char *name = g_filename_display_basename(self->path);
  g_autofree char *folder = g_filename_display_name(folder_path);
  g_autofree char *own_name = g_filename_display_basename(folder_path);
  g_autofree char *where = g_strdup_printf(_("In %s"), own_name);
  gtk_label_set_text(self->file_name, name);
  gtk_label_set_text(self->folder_name, where);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->folder_name), folder);
  jw_set_description(self->folder_name, folder);
}

static void get_ready(JwExportDialog *self) {
  g_free(self->path);
  self->path = jw_choices_path(document_of(self), self->kind);
  show_destination(self);
  g_autoptr(GError) lack = NULL;
  gtk_widget_set_sensitive(self->export_button, jw_export_is_possible(self->kind, &lack));
  show_fault(self, lack ? lack->message : NULL);
  turn_to_step(self, "ready");
}

/* The maker may be back from adding the player that was missing. */
static void on_active_changed(JwExportDialog *self) {
  if (gtk_window_is_active(GTK_WINDOW(self)) && is_at_step(self, "ready") &&
      !gtk_widget_get_sensitive(self->export_button))
    get_ready(self);
}

/* A refusal goes beside the Export button, which a toast would cover. */
static char *apply_title(gpointer owner, const char *text, GtkWidget *entry) {
  JwExportDialog *self = owner;
  g_autofree char *refusal =
      jw_workspace_commit_unless(self->workspace, _("Game Settings"),
                                 jw_project_set_title(jw_workspace_edit(self->workspace), text));
  if (refusal) {
    get_ready(self);
    show_fault(self, refusal);
  }
  return NULL;
}

static void take_game(JwExportDialog *self) {
  jw_entry_show(self->title, jw_workspace_project(self->workspace)->title);
  if (is_at_step(self, "working"))
    return;
  g_autoptr(GArray) problems = jw_problems_new();
  g_clear_pointer(&self->game, jw_export_game_free);
  self->game = jw_export_game_new(jw_workspace_project(self->workspace), problems);
  gtk_stack_set_visible_child_name(self->pages, self->game ? "sound" : "faulty");
  get_ready(self);
}

static void on_target_toggled(JwExportDialog *self) {
  for (JwExportKind kind = 0; kind < JW_EXPORT_KIND_COUNT; kind++)
    if (gtk_check_button_get_active(self->targets[kind]) && kind != self->kind) {
      self->kind = kind;
      jw_choices_set_kind(kind);
      get_ready(self);
    }
}

static bool refuses_path(JwExportDialog *self, const char *path) {
  const char *game = jw_document_path(document_of(self));
  bool is_game = game && jw_file_is_same(game, path);
  if (is_game)
    show_fault(self, _("That file is the game itself, which exporting would replace. Choose "
                       "another name."));
  return is_game;
}

static void on_destination_chosen(gpointer owner, const char *path) {
  JwExportDialog *self = owner;
  if (!path || is_at_step(self, "working"))
    return;
  get_ready(self);
  if (refuses_path(self, path))
    return;
  jw_choices_choose(document_of(self), self->kind, path);
  get_ready(self);
  gtk_widget_grab_focus(self->export_button);
}

static void on_change_clicked(JwExportDialog *self, GtkWidget *button) {
  gtk_widget_grab_focus(button);
  jw_choose_file(self,
                 &(JwFileChoice){_("Export As"), _("Exported Games"),
                                 jw_choices_extension(self->kind),
                                 gtk_label_get_text(self->file_name), self->path},
                 on_destination_chosen);
}

static void write_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *ignored) {
  JwExportDialog *self = data;
  GError *error = NULL;
  gssize size = jw_export_write(self->game, self->kind, self->path, &self->progress, &error);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_int(task, size);
}

static gboolean show_progress(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  JwExportDialog *self = JW_EXPORT_DIALOG(widget);
  gtk_progress_bar_set_fraction(self->progress_bar,
                                g_atomic_int_get(&self->progress.percent) / 100.0);
  return is_at_step(self, "working");
}

static void on_written(GObject *unused, GAsyncResult *result, gpointer data) {
  g_autoptr(JwExportDialog) self = data;
  g_autoptr(GError) error = NULL;
  gssize size = g_task_propagate_int(G_TASK(result), &error);
  if (g_cancellable_is_cancelled(self->progress.cancellable))
    return; /* The dialog has been closed. */
  turn_to_step(self, error ? "ready" : "done");
  gtk_widget_grab_focus(error ? self->export_button : self->run_button);
  if (error) {
    show_fault(self, error->message);
    return;
  }
  jw_choices_set_path(document_of(self), self->kind, self->path);
  g_autofree char *amount = g_format_size((guint64)size);
  g_autofree char *outcome = g_strdup_printf(_("Exported: %s"), amount);
  gtk_label_set_text(self->outcome, outcome);
}

static void on_export_clicked(JwExportDialog *self) {
  /* Alt+E leaves the focus where it is, and a title is applied as it loses that. */
  gtk_widget_grab_focus(self->export_button);
  if (!self->game || !is_at_step(self, "ready") || refuses_path(self, self->path))
    return;
  show_fault(self, NULL);
  self->progress.percent = 0;
  turn_to_step(self, "working");
  gtk_widget_add_tick_callback(GTK_WIDGET(self), show_progress, NULL, NULL);
  /* The task's own reference might be dropped last, and in its thread, where GTK must not run. */
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, g_object_ref(self));
  g_task_set_task_data(task, self, NULL);
  g_task_run_in_thread(task, write_in_thread);
}

static bool is_still_there(JwExportDialog *self) {
  if (g_file_test(self->path, G_FILE_TEST_EXISTS))
    return true;
  get_ready(self);
  show_fault(self, _("The exported game has been moved or deleted. Export it again."));
  return false;
}

static void on_run_clicked(JwExportDialog *self) {
  if (is_still_there(self))
    jw_launch_game(self->launch_fault, self->game, self->kind, self->path);
}

static void on_show_clicked(JwExportDialog *self) {
  if (is_still_there(self))
    jw_launch_folder_of(self->launch_fault, self->path);
}

void jw_export_dialog_present(GtkWindow *parent, JwWorkspace *workspace) {
  JwExportDialog *self = g_object_new(JW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  self->workspace = workspace;
  self->kind = jw_choices_kind();
  gtk_check_button_set_active(self->targets[self->kind], TRUE);
  jw_entry_attach(self->title, apply_title, self);
  adw_preferences_group_add(self->details, jw_icon_row_new(workspace));
  adw_bin_set_child(self->problems, jw_problems_panel_new(workspace, NULL));
  JW_CONNECT(workspace, "changed", take_game, self);
  /* A problem that is clicked is shown in the window behind. */
  JW_CONNECT(workspace, "reveal", gtk_window_close, self);
  JW_CONNECT(workspace, "picked", gtk_window_close, self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
  take_game(self);
  gtk_window_present(GTK_WINDOW(self));
  if (self->game)
    gtk_widget_grab_focus(self->export_button);
}

/* Closing cancels an export. Dispose would be too late, as the export keeps the dialog alive. */
static void jw_export_dialog_unrealize(GtkWidget *widget) {
  JwExportDialog *self = JW_EXPORT_DIALOG(widget);
  g_cancellable_cancel(self->progress.cancellable);
  GTK_WIDGET_CLASS(jw_export_dialog_parent_class)->unrealize(widget);
}

static void jw_export_dialog_finalize(GObject *object) {
  JwExportDialog *self = JW_EXPORT_DIALOG(object);
  g_clear_pointer(&self->game, jw_export_game_free);
  g_free(self->path);
  g_object_unref(self->progress.cancellable);
  G_OBJECT_CLASS(jw_export_dialog_parent_class)->finalize(object);
}

static void jw_export_dialog_class_init(JwExportDialogClass *klass) {
  static const char *const targets[JW_EXPORT_KIND_COUNT] = {[JW_EXPORT_PAGE] = "page",
                                                            [JW_EXPORT_PAGE_ZIP] = "page_zip",
                                                            [JW_EXPORT_LINUX] = "linux",
                                                            [JW_EXPORT_WINDOWS] = "windows"};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_export_dialog_finalize;
  widget->unrealize = jw_export_dialog_unrealize;
  g_type_ensure(JW_TYPE_ENTRY);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("export/export-dialog.ui"));
  for (size_t kind = 0; kind < JW_EXPORT_KIND_COUNT; kind++)
    gtk_widget_class_bind_template_child_full(
        widget, targets[kind], FALSE,
        (gssize)(offsetof(JwExportDialog, targets) + kind * sizeof(gpointer)));
  gtk_widget_class_bind_template_child(widget, JwExportDialog, pages);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, steps);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, problems);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, details);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, choices);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, title);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, export_button);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, run_button);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, file_name);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, folder_name);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, fault);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, outcome);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, launch_fault);
  gtk_widget_class_bind_template_child(widget, JwExportDialog, progress_bar);
  gtk_widget_class_bind_template_callback(widget, on_target_toggled);
  gtk_widget_class_bind_template_callback(widget, on_change_clicked);
  gtk_widget_class_bind_template_callback(widget, on_export_clicked);
  gtk_widget_class_bind_template_callback(widget, on_run_clicked);
  gtk_widget_class_bind_template_callback(widget, on_show_clicked);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void jw_export_dialog_init(JwExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->progress.cancellable = g_cancellable_new();
}
