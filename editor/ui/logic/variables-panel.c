#include "editor/ui/logic/variables-panel.h"

#include "editor/project/variables.h"
#include "editor/ui/logic/variable-row.h"
#include "editor/ui/widgets/entry.h"

#define JW_TYPE_VARIABLES_PANEL (jw_variables_panel_get_type())
G_DECLARE_FINAL_TYPE(JwVariablesPanel, jw_variables_panel, JW, VARIABLES_PANEL, GtkBox)

struct _JwVariablesPanel {
  GtkBox parent;
  JwWorkspace *workspace;
  JwCanvas *canvas;
  GtkStringList *places;
  GArray *listed; /* JwListedVariable, shared with the rows. */
  GtkWidget *list, *new_name, *for_game, *advice;
  guint newest; /* The place of the variable that was added last. */
};

G_DEFINE_FINAL_TYPE(JwVariablesPanel, jw_variables_panel, GTK_TYPE_BOX)

/* The model holds only a blank for each variable, and each row looks up the one at its place. So a
 * rename, which may come as the focus is leaving its row, destroys nothing. */
static void refresh(JwVariablesPanel *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwAsset *game = jw_project_game(project);
  const JwAsset *asset = jw_project_asset(project, jw_workspace_logic(self->workspace));
  g_autoptr(GArray) listed = jw_project_list_variables(project, asset);
  guint count = listed->len;
  g_array_append_vals(g_array_set_size(self->listed, 0), listed->data, count);
  gtk_widget_set_visible(self->for_game, asset != game);
  guint shown = g_list_model_get_n_items(G_LIST_MODEL(self->places)), kept = MIN(count, shown);
  g_autofree const char **blanks = g_new0(const char *, count - kept + 1);
  for (guint i = 0; i < count - kept; i++)
    blanks[i] = "";
  gtk_string_list_splice(self->places, kept, shown - kept, blanks);
  gtk_widget_set_visible(self->advice, count == 0);
}

static void on_setup(JwVariablesPanel *self, GtkListItem *item) {
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, jw_variable_row_new(self->workspace, self->canvas, self->listed));
}

static void on_bind(JwVariablesPanel *self, GtkListItem *item) {
  jw_variable_row_show(JW_VARIABLE_ROW(gtk_list_item_get_child(item)),
                       gtk_list_item_get_position(item));
}

static gboolean show_newest(GtkWidget *list, GdkFrameClock *clock, gpointer panel) {
  JwVariablesPanel *self = panel;
  if (self->newest < g_list_model_get_n_items(G_LIST_MODEL(self->places)))
    gtk_widget_activate_action(list, "list.scroll-to-item", "u", self->newest);
  return G_SOURCE_REMOVE;
}

static char *apply_new_name(gpointer panel, const char *text, GtkWidget *entry) {
  JwVariablesPanel *self = panel;
  const JwProject *project = jw_workspace_project(self->workspace);
  bool for_game = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->for_game));
  const JwAsset *owner = for_game ? jw_project_game(project)
                                  : jw_project_asset(project, jw_workspace_logic(self->workspace));
  if (!owner)
    return NULL;
  self->newest = for_game ? g_list_model_get_n_items(G_LIST_MODEL(self->places))
                          : owner->logic->variables->len;
  gtk_widget_add_tick_callback(self->list, show_newest, self, NULL);
  return jw_workspace_commit_unless(
      self->workspace, _("Add Variable"),
      jw_project_add_variable(jw_workspace_edit(self->workspace), owner->id, text));
}

static void on_add_clicked(JwVariablesPanel *self) {
  g_signal_emit_by_name(self->new_name, "activate");
  gtk_widget_grab_focus(self->new_name);
}

GtkWidget *jw_variables_panel_new(JwWorkspace *workspace, JwCanvas *canvas) {
  JwVariablesPanel *self = g_object_new(JW_TYPE_VARIABLES_PANEL, NULL);
  self->workspace = workspace;
  self->canvas = canvas;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_variables_panel_class_init(JwVariablesPanelClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("logic/variables-panel.ui"));
  gtk_widget_class_bind_template_child(widget, JwVariablesPanel, places);
  gtk_widget_class_bind_template_child(widget, JwVariablesPanel, list);
  gtk_widget_class_bind_template_child(widget, JwVariablesPanel, new_name);
  gtk_widget_class_bind_template_child(widget, JwVariablesPanel, advice);
  gtk_widget_class_bind_template_child(widget, JwVariablesPanel, for_game);
  gtk_widget_class_bind_template_callback(widget, on_setup);
  gtk_widget_class_bind_template_callback(widget, on_bind);
  gtk_widget_class_bind_template_callback(widget, on_add_clicked);
}

static void jw_variables_panel_init(JwVariablesPanel *self) {
  self->listed = jw_array_new(sizeof(JwListedVariable), NULL);
  g_object_set_data_full(G_OBJECT(self), "listed", self->listed, (GDestroyNotify)g_array_unref);
  gtk_widget_init_template(GTK_WIDGET(self));
  jw_entry_attach(self->new_name, apply_new_name, self);
}
