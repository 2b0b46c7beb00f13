#include "editor/ui/logic/variable-row.h"

#include "editor/project/value-text.h"
#include "editor/project/variables.h"
#include "editor/ui/logic/palette.h"
#include "editor/ui/logic/variable-menu.h"
#include "editor/ui/widgets/double-click.h"
#include "editor/ui/widgets/entry.h"

struct _JwVariableRow {
  GtkBox parent;
  JwVariableRef ref;
  GArray *listed;
  guint place;
  GtkWidget *chip, *label, *kind, *name_entry, *menu_button;
  GtkWidget *value, *tick, *picker, *picked; /* One of the first three shows how it starts. */
};

G_DEFINE_FINAL_TYPE(JwVariableRow, jw_variable_row, GTK_TYPE_BOX)

static void stop_renaming(JwVariableRow *self) {
  gtk_widget_set_visible(self->chip, TRUE);
  gtk_widget_set_visible(self->name_entry, FALSE);
}

static void show_name(JwVariableRow *self, const char *name) {
  self->ref.name = g_intern_string(name);
  g_autofree char *value_label = g_strdup_printf(_("Starting value of %s"), name);
  g_autofree char *menu_label = g_strdup_printf(_("Menu for variable %s"), name);
  GtkWidget *const values[] = {self->value, self->tick, self->picker};
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
    jw_set_label(values[i], value_label);
    gtk_widget_set_tooltip_text(values[i], value_label);
  }
  jw_set_label(self->menu_button, menu_label);
  gtk_label_set_text(GTK_LABEL(self->label), name);
  jw_entry_show(self->name_entry, name);
}

static void show_kind(JwVariableRow *self, const JwVariable *variable, const JwAsset *owner) {
  const char *mark = variable->is_stored ? _(", stored") : variable->is_field ? _(", field") : "";
  const char *type = _(jw_keyword_of(JW_VARIABLE_TYPES, (int)variable->type)->label);
  g_autofree char *kind =
      owner->id == jw_workspace_logic(self->ref.workspace)
          ? g_strconcat(type, mark, NULL)
          : g_strdup_printf(_("%s’s %s%s"), owner->kind == JW_ASSET_GAME ? _("game") : owner->name,
                            type, mark);
  gtk_label_set_text(GTK_LABEL(self->kind), kind);
  const char *colour = jw_keyword_of(JW_VARIABLE_TYPES, (int)jw_item_type(variable->type))->name;
  if (!gtk_widget_has_css_class(self->chip, colour))
    gtk_widget_set_css_classes(self->chip, (const char *[]){"variable-chip", colour, NULL});
}

static void show_start(JwVariableRow *self, const JwVariable *variable) {
  bool is_list = variable->type & JW_LIST_OF, is_ticked = variable->type == JW_VALUE_TRUTH;
  bool is_picked = variable->choices || (!is_list && jw_variable_names(variable));
  int width = variable->type == JW_VALUE_NUMBER ? 4 : 8;
  g_autofree char *text = jw_variable_text(variable);
  g_object_set(self->value, "visible", !is_ticked && !is_picked, "width-chars", width,
               "max-width-chars", width, "placeholder-text", is_list ? "a|b|c" : NULL, NULL);
  jw_entry_show(self->value, text);
  g_object_set(self->tick, "visible", is_ticked, "active", variable->value != 0, NULL);
  gtk_widget_set_visible(self->picker, is_picked);
  gtk_label_set_text(GTK_LABEL(self->picked), *text ? text : _("(none)"));
}

static void refresh(JwVariableRow *self) {
  if (self->place >= self->listed->len)
    return;
  JwListedVariable listed = g_array_index(self->listed, JwListedVariable, self->place);
  const JwAsset *owner = jw_project_asset(jw_workspace_project(self->ref.workspace), listed.owner);
  if (!owner || listed.index >= owner->logic->variables->len)
    return;
  const JwVariable *variable = &g_array_index(owner->logic->variables, JwVariable, listed.index);
  self->ref.owner = owner->id;
  if (g_strcmp0(variable->name, self->ref.name) != 0)
    show_name(self, variable->name);
  show_kind(self, variable, owner);
  show_start(self, variable);
}

void jw_variable_row_show(JwVariableRow *self, guint place) {
  self->place = place;
  stop_renaming(self);
  refresh(self);
}

static char *apply_value(gpointer row, const char *text, GtkWidget *entry) {
  return jw_variable_ref_set_start(&JW_VARIABLE_ROW(row)->ref, text);
}

/* A refresh toggles it too, but only to match the variable. */
static void on_ticked(JwVariableRow *self) {
  const JwVariable *variable = jw_variable_ref_get(&self->ref);
  bool active = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->tick));
  if (variable && active != (variable->value != 0))
    jw_toast_refusal(self, jw_variable_ref_set_start(&self->ref, active ? "yes" : "no"));
}

static void pick_value(JwVariableRow *self) {
  if (jw_variable_ref_get(&self->ref))
    jw_variable_show_starts(&self->ref, GTK_WIDGET(self));
}

static char *apply_name(gpointer row, const char *text, GtkWidget *entry) {
  const JwVariableRef *ref = &JW_VARIABLE_ROW(row)->ref;
  if (!jw_variable_ref_get(ref))
    return NULL;
  return jw_workspace_commit_unless(
      ref->workspace, _("Rename Variable"),
      jw_project_rename_variable(jw_workspace_edit(ref->workspace), ref->owner, ref->name, text));
}

static void rename_variable(JwVariableRow *self) {
  gtk_widget_set_visible(self->chip, FALSE);
  gtk_widget_set_visible(self->name_entry, TRUE);
  gtk_widget_grab_focus(self->name_entry);
}

static void activate_rename(GtkWidget *row, const char *action, GVariant *unused) {
  rename_variable(JW_VARIABLE_ROW(row));
}

static void show_menu(JwVariableRow *self) {
  if (jw_variable_ref_get(&self->ref))
    jw_variable_show_menu(&self->ref, GTK_WIDGET(self));
}

static void on_chip_clicked(JwVariableRow *self, int count, double x, double y, GtkGesture *click) {
  if (jw_click_is_second(click))
    rename_variable(self);
}

static gboolean leave_name_entry(JwVariableRow *self) {
  return gtk_widget_grab_focus(GTK_WIDGET(self->ref.canvas));
}

static gboolean on_name_key(JwVariableRow *self, guint key) {
  if (key == GDK_KEY_Escape)
    gtk_editable_set_text(GTK_EDITABLE(self->name_entry), self->ref.name);
  return (key == GDK_KEY_Escape || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
         leave_name_entry(self);
}

static GdkContentProvider *on_drag_prepare(JwVariableRow *self, double x, double y,
                                           GtkDragSource *source) {
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(self->chip);
  gtk_drag_source_set_icon(source, icon, 0, 0);
  return gdk_content_provider_new_typed(JW_TYPE_SUGGESTION,
                                        &(JwSuggestion){{.value = self->ref.name}});
}

GtkWidget *jw_variable_row_new(JwWorkspace *workspace, JwCanvas *canvas, GArray *listed) {
  JwVariableRow *self = g_object_new(JW_TYPE_VARIABLE_ROW, NULL);
  self->ref = (JwVariableRef){workspace, canvas, JW_NO_ID};
  self->listed = g_array_ref(listed);
  g_object_set_data_full(G_OBJECT(self), "listed", listed, (GDestroyNotify)g_array_unref);
  JW_CONNECT(workspace, "changed", refresh, self);
  return GTK_WIDGET(self);
}

static void jw_variable_row_class_init(JwVariableRowClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("logic/variable-row.ui"));
  gtk_widget_class_bind_template_child(widget, JwVariableRow, chip);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, label);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, name_entry);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, value);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, menu_button);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, kind);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, tick);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, picker);
  gtk_widget_class_bind_template_child(widget, JwVariableRow, picked);
  gtk_widget_class_install_action(widget, "variable.rename", NULL, activate_rename);
  gtk_widget_class_bind_template_callback(widget, on_ticked);
  gtk_widget_class_bind_template_callback(widget, pick_value);
  gtk_widget_class_bind_template_callback(widget, show_menu);
  gtk_widget_class_bind_template_callback(widget, jw_click_note_press);
  gtk_widget_class_bind_template_callback(widget, on_chip_clicked);
  gtk_widget_class_bind_template_callback(widget, on_drag_prepare);
  gtk_widget_class_bind_template_callback(widget, on_name_key);
  gtk_widget_class_bind_template_callback(widget, stop_renaming);
}

static void jw_variable_row_init(JwVariableRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  jw_entry_attach(self->value, apply_value, self);
  jw_entry_attach(self->name_entry, apply_name, self);
}
