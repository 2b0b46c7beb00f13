#include "editor/ui/play-throughs/tests-page.h"

#include "editor/ui/play-throughs/saving.h"
#include "editor/ui/play-throughs/test-row.h"

#define JW_TYPE_TESTS_PAGE (jw_tests_page_get_type())
G_DECLARE_FINAL_TYPE(JwTestsPage, jw_tests_page, JW, TESTS_PAGE, AdwBin)

struct _JwTestsPage {
  AdwBin parent;
  JwWorkspace *workspace;
  GtkListBox *list;
  GtkWidget *scroller, *empty;
  int wanted; /* The play-through to scroll to once the rows are laid out. */
};

G_DEFINE_FINAL_TYPE(JwTestsPage, jw_tests_page, ADW_TYPE_BIN)

static JwTestRow *row_at(JwTestsPage *self, guint index) {
  return (JwTestRow *)gtk_list_box_get_row_at_index(self->list, (int)index);
}

/* Rows are used again, so that the keyboard keeps its place as verdicts come in. */
static void refresh(JwTestsPage *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const GPtrArray *all = jw_workspace_project(self->workspace)->play_throughs;
  for (guint i = 0; i < all->len; i++) {
    if (!row_at(self, i))
      gtk_list_box_append(self->list, jw_test_row_new(self->workspace));
    jw_test_row_show(row_at(self, i), all->pdata[i]);
  }
  while (row_at(self, all->len))
    gtk_list_box_remove(self->list, GTK_WIDGET(row_at(self, all->len)));
  gtk_widget_set_visible(GTK_WIDGET(self->list), all->len > 0);
  gtk_widget_set_visible(self->empty, !all->len);
}

static gboolean scroll_to_wanted(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  JwTestsPage *self = JW_TESTS_PAGE(widget);
  const JwProject *project = jw_workspace_project(self->workspace);
  guint index = 0;
  g_ptr_array_find(project->play_throughs, jw_project_play_through(project, self->wanted), &index);
  GtkWidget *row = (GtkWidget *)row_at(self, index);
  graphene_rect_t box;
  if (!row || !gtk_widget_get_mapped(row))
    return G_SOURCE_REMOVE;
  if (!gtk_widget_get_height(row) ||
      !gtk_widget_compute_bounds(row, gtk_widget_get_parent(GTK_WIDGET(self->list)), &box))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page(
      gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), box.origin.y,
      box.origin.y + box.size.height + 24);
  return G_SOURCE_REMOVE;
}

static void on_wanted(JwTestsPage *self, int id) {
  self->wanted = id;
  gtk_widget_activate_action(GTK_WIDGET(self), "preview.page", "s", JW_TESTS_PAGE_NAME);
  gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_wanted, NULL, NULL);
}

static void on_save_clicked(JwTestsPage *self) {
  jw_save_this_run(GTK_WIDGET(self), self->workspace);
}

static void jw_tests_page_map(GtkWidget *widget) {
  JwTestsPage *self = JW_TESTS_PAGE(widget);
  GTK_WIDGET_CLASS(jw_tests_page_parent_class)->map(widget);
  jw_testing_catch_up(jw_testing_of(self->workspace));
  refresh(self);
}

GtkWidget *jw_tests_page_new(JwWorkspace *workspace) {
  JwTestsPage *self = g_object_new(JW_TYPE_TESTS_PAGE, NULL);
  self->workspace = workspace;
  JW_CONNECT(jw_testing_of(workspace), "changed", refresh, self);
  JW_CONNECT(jw_testing_of(workspace), "wanted", on_wanted, self);
  return GTK_WIDGET(self);
}

static void jw_tests_page_class_init(JwTestsPageClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  widget->map = jw_tests_page_map;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("play-throughs/tests-page.ui"));
  gtk_widget_class_bind_template_child(widget, JwTestsPage, list);
  gtk_widget_class_bind_template_child(widget, JwTestsPage, scroller);
  gtk_widget_class_bind_template_child(widget, JwTestsPage, empty);
  gtk_widget_class_bind_template_callback(widget, on_save_clicked);
}

static void jw_tests_page_init(JwTestsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
