#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/entry.h"

/* A row is several widgets, so thousands would make selecting an object slow. */
enum { ROWS_AT_A_TIME = 50 };

typedef struct {
  const char *variable; /* Interned. */
  GtkWidget *entry, *reset;
} Row;

#define JW_TYPE_VALUE_LIST (jw_value_list_get_type())
G_DECLARE_FINAL_TYPE(JwValueList, jw_value_list, JW, VALUE_LIST, GtkBox)

struct _JwValueList {
  GtkBox parent;
  JwWorkspace *workspace;
  int object;
  GArray *rows; /* Row. */
  guint most_rows;
  GtkWidget *card, *more, *note;
};

G_DEFINE_FINAL_TYPE(JwValueList, jw_value_list, GTK_TYPE_BOX)

static const JwPlacedObject *object_of(JwValueList *self) {
  return jw_room_object(jw_current_room(self->workspace), self->object);
}

/* NULL once the widget's row, or the object, has gone. */
static const char *variable_of(JwValueList *self, const GtkWidget *widget) {
  JW_EACH (const Row, row, self->rows)
    if (row->entry == widget || row->reset == widget)
      return object_of(self) ? row->variable : NULL;
  return NULL;
}

static JwPlacedObject *edit_object(JwValueList *self) {
  return jw_room_object(jw_edit_current_room(self->workspace), self->object);
}

static void reset(JwValueList *self, GtkWidget *widget) {
  const char *variable = variable_of(self, widget);
  if (!variable || !jw_variables_find(object_of(self)->values, variable))
    return;
  jw_variables_remove(edit_object(self)->values, variable);
  jw_workspace_commit(self->workspace, _("Reset Value"));
}

static char *apply(gpointer owner, const char *text, GtkWidget *entry) {
  JwValueList *self = owner;
  const char *variable = variable_of(self, entry);
  if (!variable || !*text) {
    reset(self, entry);
    return NULL;
  }
  JwNumber value = 0;
  char *refusal = jw_entry_read_number(text, &value);
  jw_object_set_value(edit_object(self), variable, value);
  return jw_workspace_commit_unless(self->workspace, _("Change Value"), refusal);
}

static void add_row(JwValueList *self, const char *variable) {
  g_autofree char *reset_label = g_strdup_printf(_("Reset %s"), variable);
  Row row = {g_intern_string(variable), jw_entry_new(variable, apply, self),
             jw_icon_button_new("edit-undo-symbolic", reset_label)};
  JW_CONNECT(row.reset, "clicked", reset, self);
  g_array_append_val(self->rows, row);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *name = jw_label_new(variable, NULL);
  gtk_widget_set_hexpand(name, TRUE);
  gtk_widget_set_tooltip_text(name, variable);
  gtk_box_append(GTK_BOX(box), name);
  gtk_box_append(GTK_BOX(box), row.reset);
  gtk_box_append(GTK_BOX(box), row.entry);
  gtk_box_append(GTK_BOX(self->card), box);
}

/* The type's variables, and then any value that the object has for one that the type lacks, so
 * that it can be removed. */
static GPtrArray *names_to_list(const GArray *variables, const JwPlacedObject *object) {
  GPtrArray *names = g_ptr_array_new();
  g_autoptr(GHashTable) known = jw_variables_index(variables);
  JW_EACH (const JwVariable, variable, variables)
    g_ptr_array_add(names, variable->name);
  JW_EACH (const JwVariable, value, object->values)
    if (!g_hash_table_contains(known, value->name))
      g_ptr_array_add(names, value->name);
  return names;
}

/* Rows that are still right are kept, and with them the focus. */
static void match_rows(JwValueList *self, const GPtrArray *names) {
  guint count = MIN(names->len, self->most_rows), kept = 0;
  while (kept < MIN(count, self->rows->len) &&
         g_str_equal(g_array_index(self->rows, Row, kept).variable, names->pdata[kept]))
    kept++;
  while (self->rows->len > kept) {
    g_array_set_size(self->rows, self->rows->len - 1);
    gtk_box_remove(GTK_BOX(self->card), gtk_widget_get_last_child(self->card));
  }
  for (guint i = kept; i < count; i++)
    add_row(self, names->pdata[i]);
}

static void show_row(const Row *row, const JwVariable *shared, const JwVariable *own) {
  jw_entry_show_number(row->entry, own ? own->value : shared->value);
  (own ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row->entry, "own-value");
  gtk_widget_set_visible(row->reset, own != NULL);
  g_autofree char *tip = shared ? g_strdup_printf(_("Go Back to the Type’s Value, %s"),
                                                  jw_number_format(shared->value).text)
                                : g_strdup(_("Remove This Value: the Type Has No Such Variable"));
  gtk_widget_set_tooltip_text(row->reset, tip);
}

static void refresh(JwValueList *self) {
  const JwPlacedObject *object = object_of(self);
  if (!object)
    return;
  const GArray *variables =
      jw_project_type(jw_workspace_project(self->workspace), object->type)->logic->variables;
  g_autoptr(GPtrArray) names = names_to_list(variables, object);
  match_rows(self, names);
  JW_EACH (const Row, row, self->rows)
    show_row(row, jw_variables_find(variables, row->variable),
             jw_variables_find(object->values, row->variable));
  gtk_widget_set_visible(self->card, names->len > 0);
  gtk_widget_set_visible(self->more, names->len > self->rows->len);
  gtk_label_set_text(GTK_LABEL(self->note),
                     names->len ? _("A value typed here is for this object alone.")
                                : _("None yet. Add a variable in Logic, and each object can start "
                                    "with its own value."));
}

static void show_more(JwValueList *self) {
  self->most_rows += ROWS_AT_A_TIME;
  refresh(self);
}

GtkWidget *jw_value_list_new(JwWorkspace *workspace, int object) {
  JwValueList *self = g_object_new(JW_TYPE_VALUE_LIST, NULL);
  self->workspace = workspace;
  self->object = object;
  JW_CONNECT(workspace, "changed", refresh, self);
  show_more(self);
  return GTK_WIDGET(self);
}

static void jw_value_list_finalize(GObject *object) {
  g_array_unref(JW_VALUE_LIST(object)->rows);
  G_OBJECT_CLASS(jw_value_list_parent_class)->finalize(object);
}

static void jw_value_list_class_init(JwValueListClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_value_list_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/value-list.ui"));
  gtk_widget_class_bind_template_child(widget, JwValueList, card);
  gtk_widget_class_bind_template_child(widget, JwValueList, more);
  gtk_widget_class_bind_template_child(widget, JwValueList, note);
  gtk_widget_class_bind_template_callback(widget, show_more);
}

static void jw_value_list_init(JwValueList *self) {
  self->rows = jw_array_new(sizeof(Row), NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}
