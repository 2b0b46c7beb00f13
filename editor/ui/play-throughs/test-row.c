#include "editor/ui/play-throughs/test-row.h"

#include "editor/ui/play-throughs/expect-dialog.h"

enum { MOST_FAULTS_SHOWN = 3 };

struct _JwTestRow {
  GtkListBoxRow parent;
  JwWorkspace *workspace;
  int id;
  GtkImage *icon;
  GtkLabel *name, *state, *details;
  GtkWidget *watch_button, *change_button, *delete_button, *frame_button, *accept_button;
};

G_DEFINE_FINAL_TYPE(JwTestRow, jw_test_row, GTK_TYPE_LIST_BOX_ROW)

static const JwPlayThrough *play_through_of(JwTestRow *self) {
  return jw_project_play_through(jw_workspace_project(self->workspace), self->id);
}

static void show_state(JwTestRow *self, const JwVerdict *verdict, bool is_busy) {
  bool is_blocked = jw_testing_is_blocked(jw_testing_of(self->workspace));
  bool passes = verdict && jw_verdict_passes(verdict);
  gtk_label_set_text(self->state, is_busy ? _("Replaying…")
                                  : is_blocked || !verdict
                                      ? _("Waits for the game's errors to be mended")
                                  : !passes             ? _("Fails")
                                  : verdict->difference ? _("Passes, by another path")
                                                        : _("Passes"));
  gtk_image_set_from_icon_name(self->icon, !verdict ? "content-loading-symbolic"
                                           : passes ? "object-select-symbolic"
                                                    : "dialog-error-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){!verdict ? "dim-label"
                                                                      : passes ? "success"
                                                                               : "error",
                                                                      NULL});
}

static void show_details(JwTestRow *self, const JwVerdict *verdict) {
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = verdict ? verdict->faults->len : 0;
  for (guint i = 0; i < MIN(count, MOST_FAULTS_SHOWN); i++)
    g_string_append_printf(text, "%s\n", (char *)verdict->faults->pdata[i]);
  if (count > MOST_FAULTS_SHOWN)
    g_string_append_printf(text, _("And %u more.\n"), count - MOST_FAULTS_SHOWN);
  g_autofree char *divergence = verdict ? jw_verdict_divergence(verdict) : NULL;
  g_string_append(text, divergence ? divergence : "");
  gtk_label_set_text(self->details, g_strchomp(text->str));
  gtk_widget_set_visible(GTK_WIDGET(self->details), text->len > 0);
}

static void name_button(GtkWidget *button, char *taken_label) {
  jw_set_label(button, taken_label);
  g_free(taken_label);
}

void jw_test_row_show(JwTestRow *self, const JwPlayThrough *play_through) {
  JwTesting *testing = jw_testing_of(self->workspace);
  const JwVerdict *verdict = jw_testing_verdict(testing, self->id = play_through->id);
  const char *name = play_through->name;
  bool is_busy = jw_testing_is_busy(testing), was_played = verdict && verdict->trail->len;
  gtk_label_set_text(self->name, name);
  show_state(self, verdict, is_busy);
  show_details(self, verdict);
  name_button(self->watch_button, g_strdup_printf(_("Watch %s"), name));
  name_button(self->change_button, g_strdup_printf(_("Change %s"), name));
  name_button(self->delete_button, g_strdup_printf(_("Delete %s"), name));
  gtk_widget_set_sensitive(self->watch_button, !verdict || was_played);

  gtk_widget_set_visible(self->frame_button,
                         was_played && (verdict->difference || !jw_verdict_passes(verdict)));
  g_autofree char *go =
      g_strdup_printf(_("Go to Frame %d"),
                      verdict && verdict->difference ? verdict->differs_at : play_through->frames);
  gtk_button_set_label(GTK_BUTTON(self->frame_button), go);
  gtk_widget_set_visible(self->accept_button,
                         was_played && jw_verdict_passes(verdict) &&
                             (verdict->difference || !play_through->trail->len));
  gtk_button_set_label(GTK_BUTTON(self->accept_button),
                       play_through->trail->len ? _("Accept New Path") : _("Remember Its Path"));
  gtk_widget_set_sensitive(self->accept_button, !is_busy);
}

static void on_watch_clicked(JwTestRow *self) {
  jw_testing_watch(jw_testing_of(self->workspace), self->id);
}

static void on_frame_clicked(JwTestRow *self) {
  jw_testing_go_to_fault(jw_testing_of(self->workspace), self->id);
}

static void on_change_clicked(JwTestRow *self) {
  jw_expect_dialog_present(GTK_WIDGET(self), self->workspace, play_through_of(self));
}

static void on_accept_clicked(JwTestRow *self) {
  JwTesting *testing = jw_testing_of(self->workspace);
  jw_play_through_set_trail(
      jw_project_edit_play_through(jw_workspace_edit(self->workspace), self->id),
      jw_testing_verdict(testing, self->id)->trail);
  jw_workspace_commit(self->workspace, _("Accept New Path"));
  jw_testing_catch_up(testing);
}

static void on_delete_clicked(JwTestRow *self) {
  g_autofree char *done =
      g_strdup_printf(_("“%s” is deleted. Undo brings it back."), play_through_of(self)->name);
  jw_toast(self, done);
  JwWorkspace *workspace = self->workspace; /* The row may go with its play-through. */
  jw_project_remove_play_through(jw_workspace_edit(workspace), self->id);
  jw_workspace_commit(workspace, _("Delete Play-through"));
  jw_testing_catch_up(jw_testing_of(workspace));
}

GtkWidget *jw_test_row_new(JwWorkspace *workspace) {
  JwTestRow *self = g_object_new(JW_TYPE_TEST_ROW, NULL);
  self->workspace = workspace;
  return GTK_WIDGET(self);
}

static void jw_test_row_class_init(JwTestRowClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("play-throughs/test-row.ui"));
  gtk_widget_class_bind_template_child(widget, JwTestRow, icon);
  gtk_widget_class_bind_template_child(widget, JwTestRow, name);
  gtk_widget_class_bind_template_child(widget, JwTestRow, state);
  gtk_widget_class_bind_template_child(widget, JwTestRow, details);
  gtk_widget_class_bind_template_child(widget, JwTestRow, watch_button);
  gtk_widget_class_bind_template_child(widget, JwTestRow, change_button);
  gtk_widget_class_bind_template_child(widget, JwTestRow, delete_button);
  gtk_widget_class_bind_template_child(widget, JwTestRow, frame_button);
  gtk_widget_class_bind_template_child(widget, JwTestRow, accept_button);
  gtk_widget_class_bind_template_callback(widget, on_watch_clicked);
  gtk_widget_class_bind_template_callback(widget, on_frame_clicked);
  gtk_widget_class_bind_template_callback(widget, on_change_clicked);
  gtk_widget_class_bind_template_callback(widget, on_accept_clicked);
  gtk_widget_class_bind_template_callback(widget, on_delete_clicked);
}

static void jw_test_row_init(JwTestRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
