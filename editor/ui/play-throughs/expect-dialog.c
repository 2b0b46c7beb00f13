#include "editor/ui/play-throughs/expect-dialog.h"

#include "editor/export/packer.h"
#include "editor/play-throughs/tester.h"
#include "editor/project/names.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/play-throughs/expect-row.h"

#define JW_TYPE_EXPECT_DIALOG (jw_expect_dialog_get_type())
G_DECLARE_FINAL_TYPE(JwExpectDialog, jw_expect_dialog, JW, EXPECT_DIALOG, AdwWindow)

struct _JwExpectDialog {
  AdwWindow parent;
  JwWorkspace *workspace;
  JwPlayThrough *original, *changed;
  bool is_new;
  GBytes *pack;   /* NULL if the game has errors. */
  GArray *offers; /* NULL if the input cannot be played. */
  GCancellable *replay;
  GtkWidget *form, *spinner, *save_button;
  GtkEditable *name;
  GtkLabel *heading, *fault;
  GtkListBox *list;
  AdwBin *more;
};

G_DEFINE_FINAL_TYPE(JwExpectDialog, jw_expect_dialog, ADW_TYPE_WINDOW)

static void set_busy(JwExpectDialog *self, bool is_busy) {
  gtk_widget_set_visible(self->spinner, is_busy);
  gtk_widget_set_sensitive(self->save_button, !is_busy);
  gtk_widget_set_sensitive(self->form, !is_busy);
}

/* Frees it, and gives whether there was one. */
static bool show_refusal(JwExpectDialog *self, char *refusal) {
  g_autofree char *text = refusal;
  gtk_label_set_text(self->fault, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(self->fault), text != NULL);
  return text != NULL;
}

static GtkWidget *append_offer(JwExpectDialog *self, const JwEndValue *offer, bool is_ticked) {
  GtkWidget *row =
      jw_expect_row_new(jw_workspace_project(self->workspace),
                        &(JwExpectation){offer->subject, JW_IS, offer->value}, offer, is_ticked);
  gtk_list_box_append(self->list, row);
  return row;
}

static bool expects(const JwPlayThrough *play_through, const char *subject) {
  JW_EACH (const JwExpectation, expectation, play_through->expectations)
    if (g_str_equal(expectation->subject, subject))
      return true;
  return false;
}

static void fill(JwExpectDialog *self) {
  JW_EACH (const JwExpectation, expectation, self->original->expectations) {
    const JwEndValue *offer =
        self->offers ? jw_end_values_find(self->offers, expectation->subject) : NULL;
    gtk_list_box_append(self->list, jw_expect_row_new(jw_workspace_project(self->workspace),
                                                      expectation, offer, true));
  }
  set_busy(self, false);
  if (!self->offers)
    return;
  JW_EACH (const JwEndValue, offer, self->offers) {
    if (offer->is_main && !expects(self->original, offer->subject))
      append_offer(self, offer, self->is_new && offer->is_suggested);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->more), TRUE);
}

/* Closing cancels a replay, so with a verdict the dialog is still there. */
static void on_tried(GObject *unused, GAsyncResult *result, gpointer data) {
  g_autoptr(JwVerdict) verdict = jw_verdict_new_finish(result);
  if (!verdict)
    return;
  JwExpectDialog *self = data;
  if (verdict->offers)
    self->offers = g_array_ref(verdict->offers);
  else
    show_refusal(self, g_strdup(verdict->faults->pdata[0]));
  fill(self);
}

static gboolean bring_into_sight(GtkWidget *row, GdkFrameClock *clock, gpointer unused) {
  if (!gtk_widget_get_height(row))
    return G_SOURCE_CONTINUE;
  gtk_widget_child_focus(row, GTK_DIR_TAB_BACKWARD);
  return G_SOURCE_REMOVE;
}

static char *list_more(gpointer owner, GtkWidget *list) {
  JW_EACH (const JwEndValue, offer, JW_EXPECT_DIALOG(owner)->offers)
    jw_pick_list_add(list, jw_end_value_title(offer), NULL, false);
  jw_pick_list_always_search(list);
  return NULL;
}

static void on_more_picked(gpointer owner, int index, const char *unused) {
  JwExpectDialog *self = owner;
  GtkWidget *row = append_offer(self, &g_array_index(self->offers, JwEndValue, index), true);
  gtk_widget_add_tick_callback(row, bring_into_sight, NULL, NULL);
}

static void keep(JwExpectDialog *self) {
  JwWorkspace *workspace = self->workspace;
  char *refusal = jw_project_put_play_through(jw_workspace_edit(workspace), self->changed);
  const char *step = self->is_new ? _("Save Play-through") : _("Change Play-through");
  set_busy(self, false);
  if (show_refusal(self, jw_workspace_commit_unless(workspace, step, refusal)))
    return;
  jw_testing_catch_up(jw_testing_of(workspace));
  gtk_window_close(GTK_WINDOW(self));
}

static void on_traced(GObject *unused, GAsyncResult *result, gpointer data) {
  g_autoptr(JwVerdict) verdict = jw_verdict_new_finish(result);
  if (!verdict)
    return;
  JwExpectDialog *self = data;
  if (jw_verdict_passes(verdict))
    jw_play_through_set_trail(self->changed, verdict->trail);
  keep(self);
}

static char *collect(JwExpectDialog *self, JwPlayThrough *changed) {
  g_free(changed->name);
  changed->name = jw_name_clean(gtk_editable_get_text(self->name));
  g_array_set_size(changed->expectations, 0);
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
    char *refusal = jw_expect_row_collect(JW_EXPECT_ROW(row), changed);
    if (refusal)
      return refusal;
  }
  if (!changed->expectations->len)
    return g_strdup(_("A test that expects nothing cannot fail. Tick at least one value."));
  g_autoptr(JwProject) trial = jw_project_copy(jw_workspace_project(self->workspace));
  return jw_project_put_play_through(trial, changed);
}

static bool expects_alike(const GArray *these, const GArray *those) {
  bool alike = these->len == those->len;
  for (guint i = 0; alike && i < these->len; i++) {
    const JwExpectation *one = &g_array_index(these, JwExpectation, i);
    const JwExpectation *other = &g_array_index(those, JwExpectation, i);
    alike = g_str_equal(one->subject, other->subject) && one->relation == other->relation &&
            g_str_equal(one->value, other->value);
  }
  return alike;
}

static void on_save_clicked(JwExpectDialog *self) {
  g_clear_pointer(&self->changed, jw_play_through_unref);
  self->changed = jw_play_through_copy(self->original);
  if (show_refusal(self, collect(self, self->changed)))
    return;
  if (!self->offers || expects_alike(self->changed->expectations, self->original->expectations)) {
    keep(self);
    return;
  }
  set_busy(self, true);
  jw_verdict_new_async(self->changed, self->pack, false, self->replay, on_traced, self);
}

void jw_expect_dialog_present(GtkWidget *widget, JwWorkspace *workspace,
                              const JwPlayThrough *play_through) {
  const JwProject *project = jw_workspace_project(workspace);
  bool is_new = !jw_project_play_through(project, play_through->id);
  JwExpectDialog *self =
      g_object_new(JW_TYPE_EXPECT_DIALOG, "transient-for", gtk_widget_get_root(widget), "title",
                   is_new ? _("Save This Run") : _("Change Play-through"), NULL);
  self->workspace = workspace;
  self->original = jw_play_through_ref(play_through);
  self->is_new = is_new;
  g_autoptr(GArray) problems = jw_problems_new();
  self->pack = jw_pack_write(project, problems);
  gtk_editable_set_text(self->name, play_through->name);
  g_autofree char *heading =
      g_strdup_printf(_("What should be true after frame %d?"), play_through->frames);
  gtk_label_set_text(self->heading, heading);
  set_busy(self, true);
  if (self->pack)
    jw_verdict_new_async(play_through, self->pack, true, self->replay, on_tried, self);
  else
    fill(self);
  JW_CONNECT(workspace, "opened", gtk_window_close, self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void jw_expect_dialog_unrealize(GtkWidget *widget) {
  g_cancellable_cancel(JW_EXPECT_DIALOG(widget)->replay);
  GTK_WIDGET_CLASS(jw_expect_dialog_parent_class)->unrealize(widget);
}

static void jw_expect_dialog_finalize(GObject *object) {
  JwExpectDialog *self = JW_EXPECT_DIALOG(object);
  jw_play_through_unref(self->original);
  g_clear_pointer(&self->changed, jw_play_through_unref);
  g_clear_pointer(&self->pack, g_bytes_unref);
  g_clear_pointer(&self->offers, g_array_unref);
  g_object_unref(self->replay);
  G_OBJECT_CLASS(jw_expect_dialog_parent_class)->finalize(object);
}

static void jw_expect_dialog_class_init(JwExpectDialogClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_expect_dialog_finalize;
  widget->unrealize = jw_expect_dialog_unrealize;
  gtk_widget_class_set_template_from_resource(widget,
                                              JW_RESOURCE("play-throughs/expect-dialog.ui"));
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, form);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, spinner);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, save_button);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, name);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, heading);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, fault);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, list);
  gtk_widget_class_bind_template_child(widget, JwExpectDialog, more);
  gtk_widget_class_bind_template_callback(widget, on_save_clicked);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void jw_expect_dialog_init(JwExpectDialog *self) {
  self->replay = g_cancellable_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkWidget *button = gtk_button_new_with_label(_("Add Another Value…"));
  adw_bin_set_child(self->more, jw_picker_new(button, list_more, on_more_picked, self));
}
