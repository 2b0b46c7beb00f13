#include "editor/ui/inspector/value-row.h"

#include "editor/project/behaviours.h"
#include "editor/project/holders.h"
#include "editor/project/value-text.h"
#include "editor/ui/inspector/control.h"
#include "editor/ui/widgets/tooltip.h"

bool jw_panel_has_holder(const JwPanel *panel) {
  const JwProject *project = jw_panel_project(panel);
  return jw_project_part(project, panel->id) || jw_project_use(project, panel->id, NULL);
}

/* NULL takes the holder's own value away. */
static char *set_value(JwPanel *panel, const char *variable, const char *text) {
  if (!jw_panel_has_holder(panel))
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
    return (JwShape){variable->choices ? JW_SETTING_CHOICE : JW_SETTING_TEXT};
  return (JwShape){variable->type & JW_LIST_OF ? JW_SETTING_NAMES : JW_SETTING_NAME,
                   .names = names};
}

static JwChoice *choices_of(const JwVariable *variable) {
  g_auto(GStrv) words = g_strsplit(variable->choices ? variable->choices : "", "|", -1);
  JwChoice *choices = g_new0(JwChoice, g_strv_length(words) + 1);
  for (int i = 0; words[i]; i++)
    choices[i] = (JwChoice){g_intern_string(words[i]), g_intern_string(words[i])};
  return choices;
}

GtkWidget *jw_value_row_new(JwPanel *panel, const JwVariable *variable, const char *behaviour) {
  const char *name = g_intern_string(variable->name), *label = variable->label;
  /* A screen reader does not see the heading that a row is under. */
  g_autofree char *spoken = label && behaviour ? g_strdup_printf(_("%s of %s"), label, behaviour)
                                               : g_strdup(label ? label : name);
  g_autofree char *reset_label = g_strdup_printf(_("Reset %s"), spoken);
  JwChoice *choices = choices_of(variable);
  JwControlForm form = {shape_of(variable), choices, "|",
                        variable->type == JW_VALUE_NUMBER ? apply_number : apply_text, name};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *reset = jw_append(box, jw_icon_button_new("edit-undo-symbolic", reset_label));
  GtkWidget *control = jw_append(box, jw_control_new(panel, &form, spoken, variable->help));
  bool is_wide = jw_control_is_wide(&form.shape);
  g_object_set(control, "hexpand", is_wide, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data_full(G_OBJECT(control), "choices", choices, g_free);
  g_object_set_data(G_OBJECT(reset), "variable", (gpointer)name);
  g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_reset_clicked), panel);

  const char *unit = variable->type & JW_LIST_OF ? _("with | between items") : variable->unit;
  GtkWidget *row = jw_row_new(label ? label : name + (behaviour ? strlen(behaviour) + 1 : 0), unit,
                              box, is_wide);
  if (variable->help)
    jw_row_explain(row, panel->workspace, variable->help);
  g_object_set_data(G_OBJECT(row), "reset", reset);
  return row;
}

char *jw_value_row_key(const JwVariable *variable) {
  GString *key = g_string_new(NULL);
  const char *words[] = {variable->name, variable->label, variable->unit, variable->choices,
                         variable->help};
  g_string_printf(key, "%d %d", variable->type, variable->names);
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    g_string_append_printf(key, "\n%s", words[i] ? words[i] : "");
  return g_string_free(key, FALSE);
}

void jw_value_row_show(GtkWidget *row, const JwVariable *usual, const JwVariable *own) {
  GtkWidget *reset = g_object_get_data(G_OBJECT(row), "reset");
  GtkWidget *control = gtk_widget_get_next_sibling(reset);
  g_autofree char *text = jw_variable_text(own ? own : usual);
  g_autofree char *usual_text = usual ? jw_variable_text(usual) : NULL;
  jw_control_show(control, text);
  (own ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(control, "own-value");
  gtk_widget_set_visible(reset, own != NULL);
  g_autofree char *tip = usual ? g_strdup_printf(_("Go Back to the Usual Value, “%s”"), usual_text)
                               : g_strdup(_("Remove This Value: There Is No Such Variable"));
  jw_set_tooltip(reset, tip);
}
