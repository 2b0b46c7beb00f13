#include "editor/ui/logic/variable-row.h"

#include "editor/project/variables.h"
#include "editor/ui/logic/palette.h"
#include "editor/ui/logic/pick-list.h"
#include "editor/ui/widgets/entry.h"
#include "nodes/compiler/edit.h"

struct _JwVariableRow {
  GtkBox parent;
  JwWorkspace *workspace;
  JwCanvas *canvas;
  guint place;      /* Among the current type's variables. */
  const char *name; /* Interned. */
  GtkWidget *chip, *label, *name_entry, *value, *menu_button;
};

G_DEFINE_FINAL_TYPE(JwVariableRow, jw_variable_row, GTK_TYPE_BOX)

static int type_id(JwVariableRow *self) {
  return jw_workspace_current(self->workspace, JW_ASSET_TYPE);
}

static const JwGraph *logic_of(JwVariableRow *self) {
  const JwObjectType *type = jw_project_type(jw_workspace_project(self->workspace), type_id(self));
  return type ? type->logic : NULL;
}

static const JwVariable *variable_of(JwVariableRow *self) {
  return logic_of(self) ? jw_variables_find(logic_of(self)->variables, self->name) : NULL;
}

static void stop_renaming(JwVariableRow *self) {
  gtk_widget_set_visible(self->chip, TRUE);
  gtk_widget_set_visible(self->name_entry, FALSE);
}

static void show_name(JwVariableRow *self, const char *name) {
  self->name = g_intern_string(name);
  g_autofree char *value_label = g_strdup_printf(_("Starting value of %s"), name);
  g_autofree char *menu_label = g_strdup_printf(_("Menu for variable %s"), name);
  jw_set_label(self->value, value_label);
  gtk_widget_set_tooltip_text(self->value, value_label);
  jw_set_label(self->menu_button, menu_label);
  gtk_label_set_text(GTK_LABEL(self->label), name);
  jw_entry_show(self->name_entry, name);
}

static void refresh(JwVariableRow *self) {
  if (!logic_of(self) || self->place >= logic_of(self)->variables->len)
    return;
  const JwVariable *variable = &g_array_index(logic_of(self)->variables, JwVariable, self->place);
  if (g_strcmp0(variable->name, self->name) != 0)
    show_name(self, variable->name);
  jw_entry_show_number(self->value, variable->value);
}

void jw_variable_row_show(JwVariableRow *self, guint place) {
  self->place = place;
  stop_renaming(self);
  refresh(self);
}

static char *apply_value(gpointer row, const char *text, GtkWidget *entry) {
  JwVariableRow *self = row;
  JwNumber number = 0;
  char *refusal = jw_entry_read_number(text, &number);
  if (refusal || !variable_of(self))
    return refusal;
  JwObjectType *type = jw_project_edit_type(jw_workspace_edit(self->workspace), type_id(self));
  jw_variables_find(type->logic->variables, self->name)->value = number;
  jw_workspace_commit(self->workspace, _("Change Starting Value"));
  return NULL;
}

static char *apply_name(gpointer row, const char *text, GtkWidget *entry) {
  JwVariableRow *self = row;
  JwWorkspace *workspace = self->workspace;
  if (!variable_of(self))
    return NULL;
  return jw_workspace_commit_unless(
      workspace, _("Rename Variable"),
      jw_project_rename_variable(jw_workspace_edit(workspace), type_id(self), self->name, text));
}

static void rename_variable(JwVariableRow *self) {
  gtk_widget_set_visible(self->chip, FALSE);
  gtk_widget_set_visible(self->name_entry, TRUE);
  gtk_widget_grab_focus(self->name_entry);
}

static void delete_variable(JwVariableRow *self) {
  guint uses = 0;
  JW_EACH (const JwNode, node, logic_of(self)->nodes)
    uses += g_strcmp0(jw_node_variable(node), self->name) == 0;
  if (uses)
    jw_toast_refusal(
        self,
        g_strdup_printf(ngettext("%u node still uses “%s”, and shows in Problems. Undo brings "
                                 "the variable back.",
                                 "%u nodes still use “%s”, and show in Problems. Undo brings "
                                 "the variable back.",
                                 uses),
                        uses, self->name));
  JwWorkspace *workspace = self->workspace;
  jw_project_remove_variable(jw_workspace_edit(workspace), type_id(self), self->name);
  jw_workspace_commit(workspace, _("Delete Variable"));
}

static void on_picked(gpointer row, int index, const char *value) {
  JwVariableRow *self = row;
  if (!variable_of(self))
    return;
  g_autoptr(GArray) offers = jw_offers_for_variable(self->name);
  if (index < (int)offers->len)
    jw_canvas_add(self->canvas, &g_array_index(offers, JwOffer, index));
  else if (index == (int)offers->len)
    rename_variable(self);
  else
    delete_variable(self);
}

static void show_menu(JwVariableRow *self) {
  g_autoptr(GArray) offers = jw_offers_for_variable(self->name);
  GtkWidget *list = jw_pick_list_new(on_picked, self);
  g_object_set_data_full(G_OBJECT(list), "row", g_object_ref(self), g_object_unref);
  JW_EACH (const JwOffer, offer, offers) {
    g_autofree char *label = g_strdup_printf(_("Add a %s Node"), _(offer->type->label));
    jw_pick_list_add(list, label, NULL, false);
  }
  jw_pick_list_add(list, _("Rename"), NULL, false);
  jw_pick_list_add(list, _("Delete"), NULL, false);

  /* The menu outlives the row if it deletes the variable, so it hangs from the canvas. */
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(GTK_WIDGET(self), GTK_WIDGET(self->canvas), &bounds))
    jw_popup(list, self->canvas,
             &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                             (int)bounds.size.height});
}

static void on_chip_clicked(JwVariableRow *self, int count) {
  if (count == 2)
    rename_variable(self);
}

static gboolean leave_name_entry(JwVariableRow *self) {
  return gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static gboolean on_name_key(JwVariableRow *self, guint key) {
  if (key == GDK_KEY_Escape)
    gtk_editable_set_text(GTK_EDITABLE(self->name_entry), self->name);
  return (key == GDK_KEY_Escape || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
         leave_name_entry(self);
}

static GdkContentProvider *on_drag_prepare(JwVariableRow *self, double x, double y,
                                           GtkDragSource *source) {
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(self->chip);
  gtk_drag_source_set_icon(source, icon, 0, 0);
  return gdk_content_provider_new_typed(JW_TYPE_OFFER, &(JwOffer){.value = self->name});
}

GtkWidget *jw_variable_row_new(JwWorkspace *workspace, JwCanvas *canvas) {
  JwVariableRow *self = g_object_new(JW_TYPE_VARIABLE_ROW, NULL);
  self->workspace = workspace;
  self->canvas = canvas;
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
  gtk_widget_class_bind_template_callback(widget, show_menu);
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
