/* Changing a node's values by picking them. canvas-typing.c has those that are typed. */
#include "editor/ui/logic/canvas-private.h"
#include "editor/ui/logic/pick-list.h"

enum { SIDE_COUNT = 4 };

static const JwNode *edited_node(JwCanvas *self) {
  return jw_graph_node(jw_canvas_scene(self)->graph, self->edited_node);
}

const JwField *jw_canvas_edited_field(JwCanvas *self) {
  return edited_node(self) ? &edited_node(self)->type->fields[self->edited_field] : NULL;
}

void jw_canvas_set_field(JwCanvas *self, const char *text) {
  const JwField *field = jw_canvas_edited_field(self);
  if (!field)
    return;
  jw_node_set(jw_graph_node(jw_canvas_edit(self), self->edited_node), field->name, text);
  jw_workspace_commit(self->workspace,
                      field->kind == JW_FIELD_TEXT ? _("Write Note") : _("Change Value"));
}

/* The one row with no value asks for a new variable. */
static void on_picked(gpointer canvas, int index, const char *value) {
  if (value)
    jw_canvas_set_field(canvas, value);
  else
    jw_canvas_begin_typing(canvas);
}

static GtkWidget *choices_new(JwCanvas *self, const JwNode *node, const JwField *field) {
  GtkWidget *list = jw_pick_list_new(on_picked, self);
  for (const JwChoice *choice = field->choices; choice->name; choice++)
    jw_pick_list_add(list, _(choice->label), choice->name,
                     choice == jw_node_choice(node, field->name));
  return list;
}

static GtkWidget *variables_new(JwCanvas *self, const JwNode *node) {
  GtkWidget *list = jw_pick_list_new(on_picked, self);
  JW_EACH (const JwVariable, variable, jw_canvas_scene(self)->graph->variables)
    jw_pick_list_add(list, variable->name, variable->name,
                     g_strcmp0(variable->name, jw_node_variable(node)) == 0);
  jw_pick_list_add(list, _("New Variable…"), NULL, false);
  return list;
}

static void on_side_toggled(JwCanvas *self, GtkWidget *button) {
  int sides = 0, bit = 0;
  for (GtkWidget *side = gtk_widget_get_first_child(gtk_widget_get_parent(button)); side;
       side = gtk_widget_get_next_sibling(side))
    sides |= gtk_check_button_get_active(GTK_CHECK_BUTTON(side)) << bit++;
  jw_canvas_set_field(self, jw_number_format(jw_number_from_whole(sides)).text);
}

static GtkWidget *sides_new(JwCanvas *self, JwNumber sides) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  for (int bit = 0; bit < SIDE_COUNT; bit++) {
    GtkWidget *side = gtk_check_button_new_with_label(jw_sides_name(bit));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(side), jw_number_whole(sides) >> bit & 1);
    JW_CONNECT(side, "toggled", on_side_toggled, self);
    gtk_box_append(GTK_BOX(box), side);
  }
  return g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
}

void jw_canvas_edit_field(JwCanvas *self, int index, int field) {
  const JwNode *node = jw_canvas_node(self, index);
  const JwField *known = &node->type->fields[field];
  self->edited_node = node->id;
  self->edited_field = field;
  GtkWidget *popover = NULL;
  if (known->kind == JW_FIELD_CHOICE)
    popover = choices_new(self, node, known);
  else if (known->kind == JW_FIELD_VARIABLE && jw_canvas_scene(self)->graph->variables->len)
    popover = variables_new(self, node);
  else if (jw_scene_shows_sides(jw_canvas_scene(self), index, field))
    popover = sides_new(self, jw_node_number(node, known->name));
  if (popover)
    jw_canvas_popup(self, popover, jw_value_rect(node, field));
  else
    jw_canvas_begin_typing(self);
}

static void on_rank_picked(gpointer canvas, int place, const char *unused) {
  JwCanvas *self = canvas;
  if (!edited_node(self))
    return;
  jw_graph_reorder_trigger(jw_canvas_edit(self), self->edited_node, (guint)place);
  jw_workspace_commit(self->workspace, _("Change Order"));
}

void jw_canvas_edit_rank(JwCanvas *self, int index) {
  const JwSceneNode *shown = &jw_canvas_scene(self)->nodes[index];
  self->edited_node = jw_canvas_node(self, index)->id;
  GtkWidget *list = jw_pick_list_new(on_rank_picked, self);
  for (int rank = 1; rank <= shown->rank_count; rank++) {
    g_autofree char *label = rank == 1 ? g_strdup(_("Run first"))
                             : rank == shown->rank_count
                                 ? g_strdup(_("Run last"))
                                 : g_strdup_printf(_("Run as number %d"), rank);
    jw_pick_list_add(list, label, NULL, rank == shown->rank);
  }
  jw_canvas_popup(self, list, jw_rank_rect(jw_canvas_node(self, index)));
}
