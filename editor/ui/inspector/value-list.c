#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/map.h"
#include "editor/ui/inspector/control.h"
#include "editor/ui/inspector/part-panel.h"

typedef struct {
  JwPanel panel;
  GtkWidget *card, *more, *note;
  const char *note_text, *note_if_empty;
  guint most_rows;
  GPtrArray *listed; /* JwVariable. Only during a refresh. */
} ValueList;

static bool is_there(const JwPanel *panel) {
  const JwProject *project = jw_panel_project(panel);
  return jw_project_part(project, panel->id) || jw_project_use(project, panel->id, NULL);
}

/* NULL takes the holder's own value away. */
static char *set_value(JwPanel *panel, const char *variable, const char *text) {
  if (!is_there(panel))
    return NULL;
  return jw_workspace_commit_unless(
      panel->workspace, text ? _("Change Value") : _("Reset Value"),
      jw_holder_set_value(jw_panel_edit(panel), panel->id, variable, text));
}

static char *apply_text(JwPanel *panel, gconstpointer variable, const char *text) {
  return set_value(panel, variable, text);
}

static char *apply_number(JwPanel *panel, gconstpointer variable, const char *text) {
  return set_value(panel, variable, *text ? text : NULL);
}

static void on_reset_clicked(JwPanel *panel, GObject *button) {
  g_free(set_value(panel, g_object_get_data(button, "variable"), NULL));
}

static JwShape shape_of(const JwVariable *variable) {
  JwNames names = jw_variable_names(variable);
  if (variable->type == JW_VALUE_NUMBER || variable->type == JW_VALUE_TRUTH)
    return (JwShape){variable->type == JW_VALUE_NUMBER ? JW_SETTING_NUMBER : JW_SETTING_TRUTH};
  if (!names)
    return (JwShape){JW_SETTING_TEXT};
  return (JwShape){variable->type & JW_LIST_OF ? JW_SETTING_NAMES : JW_SETTING_NAME,
                   .names = names};
}

/* A behaviour's field shows as its own name, with the behaviour's in small print. */
static GtkWidget *row_new(gpointer data, guint index) {
  ValueList *self = data;
  const JwVariable *variable = self->listed->pdata[index];
  const char *name = g_intern_string(variable->name);
  JwControlForm form = {shape_of(variable), NULL, "|",
                        variable->type == JW_VALUE_NUMBER ? apply_number : apply_text, name};
  g_autofree char *reset_label = g_strdup_printf(_("Reset %s"), name);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *reset = jw_append(box, jw_icon_button_new("edit-undo-symbolic", reset_label));
  GtkWidget *control = jw_append(box, jw_control_new(&self->panel, &form, name, variable->help));
  bool is_wide = jw_control_is_wide(&form.shape);
  g_object_set(control, "hexpand", is_wide, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data(G_OBJECT(reset), "variable", (gpointer)name);
  g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_reset_clicked), self);

  const char *dot = variable->is_field ? strrchr(name, '.') : NULL;
  g_autoptr(GString) small = g_string_new_len(name, dot ? dot - name : 0);
  const char *unit = variable->type & JW_LIST_OF ? _("with | between items") : variable->unit;
  if (unit)
    g_string_append_printf(small, "%s%s", dot ? " · " : "", unit);
  GtkWidget *row = jw_row_new(dot ? dot + 1 : name, small->len ? small->str : NULL, box, is_wide);
  if (variable->help)
    jw_row_explain(row, self->panel.workspace, variable->help);
  g_object_set_data(G_OBJECT(row), "reset", reset);
  return row;
}

static void show_row(GtkWidget *row, const JwVariable *shared, const JwVariable *own) {
  GtkWidget *reset = g_object_get_data(G_OBJECT(row), "reset");
  GtkWidget *control = gtk_widget_get_next_sibling(reset);
  g_autofree char *text = jw_variable_text(own ? own : shared);
  g_autofree char *usual = shared ? jw_variable_text(shared) : NULL;
  jw_control_show(control, text);
  (own ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(control, "own-value");
  gtk_widget_set_visible(reset, own != NULL);
  g_autofree char *tip = shared ? g_strdup_printf(_("Go Back to the Usual Value, “%s”"), usual)
                                : g_strdup(_("Remove This Value: There Is No Such Variable"));
  gtk_widget_set_tooltip_text(reset, tip);
}

/* A behaviour keeps those of its variables that are not fields to itself. */
static bool is_on_offer(const ValueList *self, const JwPlacedObject *object,
                        const JwVariable *variable) {
  const JwProject *project = jw_panel_project(self);
  if (variable->is_field || jw_project_location(project, self->panel.id))
    return true;
  return object && (!strchr(variable->name, '.') ||
                    jw_variables_find(jw_project_asset(project, object->type)->logic->variables,
                                      variable->name));
}

static void refresh(gpointer panel) {
  ValueList *self = panel;
  if (!is_there(panel))
    return;
  const JwProject *project = jw_panel_project(self);
  const JwPlacedObject *object = jw_project_locate(project, self->panel.id).object;
  g_autoptr(GArray) variables = jw_holder_variables(project, self->panel.id);
  const GArray *values = jw_holder_values(project, self->panel.id);
  g_autoptr(GHashTable) shared = jw_variables_index(variables);
  g_autoptr(GHashTable) own = jw_variables_index(values);
  g_autoptr(GPtrArray) listed = self->listed = g_ptr_array_new();
  JW_EACH (JwVariable, variable, variables)
    if (is_on_offer(self, object, variable) || g_hash_table_contains(own, variable->name))
      g_ptr_array_add(listed, variable);
  /* A value for a variable that is not there shows too, so that it can be removed. */
  JW_EACH (JwVariable, value, values)
    if (!g_hash_table_contains(shared, value->name))
      g_ptr_array_add(listed, value);
  gtk_widget_set_visible(self->more, listed->len > self->most_rows);
  g_ptr_array_set_size(listed, (int)MIN(listed->len, self->most_rows));

  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
  JW_EACH_POINTER (const JwVariable, variable, listed)
    g_ptr_array_add(keys, g_strdup_printf("%d %d %s\n%s\n%s", variable->type, variable->names,
                                          variable->name, variable->unit ? variable->unit : "",
                                          variable->help ? variable->help : ""));
  jw_card_match(self->card, keys, row_new, self);
  GtkWidget *row = gtk_widget_get_first_child(self->card);
  JW_EACH_POINTER (const JwVariable, variable, listed) {
    show_row(row, g_hash_table_lookup(shared, variable->name),
             g_hash_table_lookup(own, variable->name));
    row = gtk_widget_get_next_sibling(row);
  }
  jw_note_show(self->note, listed->len ? self->note_text : self->note_if_empty);
  self->listed = NULL;
}

static void show_more(ValueList *self) {
  self->most_rows += JW_ROWS_AT_A_TIME;
  refresh(self);
}

GtkWidget *jw_value_list_new(JwWorkspace *workspace, int holder, const char *note,
                             const char *note_if_empty) {
  ValueList *self = jw_panel_new(workspace, holder, sizeof *self);
  self->card = jw_append(self->panel.box, jw_card_new());
  self->more =
      jw_append(self->panel.box, jw_button_new(_("Show More"), G_CALLBACK(show_more), self));
  self->note = jw_append(self->panel.box, jw_note_new(""));
  self->note_text = note;
  self->note_if_empty = note_if_empty;
  self->most_rows = JW_ROWS_AT_A_TIME;
  return jw_panel_follow(self, refresh);
}
