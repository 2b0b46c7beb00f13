#include "editor/ui/window/problems-panel.h"

#include "editor/project/check.h"
#include "editor/project/fix.h"
#include "editor/project/play-throughs/play-through.h"

enum { MOST_ROWS = 100 };

#define JW_TYPE_PROBLEMS_PANEL (jw_problems_panel_get_type())
G_DECLARE_FINAL_TYPE(JwProblemsPanel, jw_problems_panel, JW, PROBLEMS_PANEL, AdwBin)

struct _JwProblemsPanel {
  AdwBin parent;
  JwWorkspace *workspace;
  GtkToggleButton *button;
  GtkListBox *list;
  char *listed; /* What the rows say, so that they are rebuilt only when that changes. */
};

G_DEFINE_FINAL_TYPE(JwProblemsPanel, jw_problems_panel, ADW_TYPE_BIN)

static const GArray *problems_of(JwProblemsPanel *self) {
  return jw_document_problems(jw_workspace_document(self->workspace));
}

static const JwProblem *problem_of_row(JwProblemsPanel *self, GtkWidget *row) {
  guint index = (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
  return index < MIN(problems_of(self)->len, MOST_ROWS)
             ? &g_array_index(problems_of(self), JwProblem, index)
             : NULL;
}

static void on_row_activated(JwProblemsPanel *self, GtkWidget *row) {
  const JwProblem *problem = problem_of_row(self, row);
  if (problem)
    jw_workspace_reveal(self->workspace, &problem->place);
}

static const char *fix_label(JwFix fix) {
  const char *const labels[] = {[JW_FIX_NONE] = NULL,
                                [JW_FIX_REMOVE_WIRE] = _("Remove Wire"),
                                [JW_FIX_ADD_VARIABLE] = _("Add Variable"),
                                [JW_FIX_COLLIDE_WITH_TILES] = _("Turn On Colliding"),
                                [JW_FIX_ADD_BEHAVIOUR] = _("Add Behaviour")};
  return labels[fix];
}

static void on_fix_clicked(JwProblemsPanel *self, GtkWidget *button) {
  JwPlace place =
      problem_of_row(self, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW))->place;
  jw_project_fix(jw_workspace_edit(self->workspace), &place);
  jw_workspace_commit(self->workspace, fix_label(place.fix));
}

static GtkWidget *severity_icon_new(JwSeverity severity) {
  bool is_error = severity >= JW_ERROR;
  GtkWidget *icon =
      gtk_image_new_from_icon_name(is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_add_css_class(icon, is_error ? "error" : "warning");
  return icon;
}

static char *describe_place(JwProblemsPanel *self, const JwPlace *place) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self->workspace), place->asset);
  if (asset)
    return g_strdup(asset->kind == JW_ASSET_GAME ? _("Game") : asset->name);
  if (jw_play_through_at(jw_workspace_project(self->workspace), place))
    return g_strdup(_("Tests"));
  return place->part ? g_strdup(_("Map")) : g_strdup_printf(_("Line %d"), place->line);
}

static void append_row(JwProblemsPanel *self, const JwProblem *problem) {
  g_autofree char *where = describe_place(self, &problem->place);
  GtkWidget *place = jw_label_new(where, "heading");
  gtk_label_set_max_width_chars(GTK_LABEL(place), 16);
  GtkWidget *message = jw_paragraph_new(problem->message, NULL);
  gtk_widget_set_hexpand(message, TRUE);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
  gtk_box_append(box, severity_icon_new(problem->severity));
  gtk_box_append(box, place);
  gtk_box_append(box, message);
  if (problem->place.fix) {
    GtkWidget *fix = gtk_button_new_with_label(fix_label(problem->place.fix));
    gtk_widget_set_valign(fix, GTK_ALIGN_CENTER);
    JW_CONNECT(fix, "clicked", on_fix_clicked, self);
    gtk_box_append(box, fix);
  }
  gtk_list_box_append(self->list, GTK_WIDGET(box));
}

static void show_count(JwProblemsPanel *self, const GArray *problems) {
  g_autofree char *text =
      problems->len
          ? g_strdup_printf(ngettext("%u Problem", "%u Problems", problems->len), problems->len)
          : g_strdup(_("No Problems"));
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(box, problems->len
                          ? severity_icon_new(g_array_index(problems, JwProblem, 0).severity)
                          : gtk_image_new_from_icon_name("object-select-symbolic"));
  gtk_box_append(box, gtk_label_new(text));
  gtk_button_set_child(GTK_BUTTON(self->button), GTK_WIDGET(box));
  jw_set_label(self->button, text);
}

static void refresh(JwProblemsPanel *self) {
  /* Checking the whole game on every move of a drag would slow the drag. */
  if (jw_document_is_editing(jw_workspace_document(self->workspace)))
    return;
  const GArray *problems = problems_of(self);
  guint count = MIN(problems->len, MOST_ROWS);
  g_autoptr(GString) listed = g_string_new(NULL);
  g_string_printf(listed, "%u", problems->len);
  for (guint i = 0; i < count; i++) {
    const JwProblem *problem = &g_array_index(problems, JwProblem, i);
    g_autofree char *where = describe_place(self, &problem->place);
    g_string_append_printf(listed, "\n%s\n%s", where, problem->message);
  }
  if (g_strcmp0(self->listed, listed->str) == 0)
    return;
  jw_set_text(&self->listed, listed->str);

  if (self->button)
    show_count(self, problems);
  jw_empty_list_box(self->list);
  for (guint i = 0; i < count; i++)
    append_row(self, &g_array_index(problems, JwProblem, i));
  if (problems->len > count)
    gtk_list_box_append(self->list, jw_label_new(_("More show as these are mended."), "dim-label"));
}

GtkWidget *jw_problems_panel_new(JwWorkspace *workspace, GtkToggleButton *button) {
  JwProblemsPanel *self = g_object_new(JW_TYPE_PROBLEMS_PANEL, NULL);
  self->workspace = workspace;
  self->button = button;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_problems_panel_finalize(GObject *object) {
  g_free(JW_PROBLEMS_PANEL(object)->listed);
  G_OBJECT_CLASS(jw_problems_panel_parent_class)->finalize(object);
}

static void jw_problems_panel_class_init(JwProblemsPanelClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_problems_panel_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("window/problems-panel.ui"));
  gtk_widget_class_bind_template_child(widget, JwProblemsPanel, list);
}

static void jw_problems_panel_init(JwProblemsPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  JW_CONNECT(self->list, "row-activated", on_row_activated, self);
}
