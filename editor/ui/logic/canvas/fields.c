/* Changing a node's values by picking them. typing.c has those that are typed. */
#include "editor/project/names.h"
#include "editor/project/translate.h"
#include "editor/project/value-text.h"
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/logic/pick-list.h"
#include "editor/ui/widgets/entry.h"
#include "editor/ui/widgets/look.h"
#include "nodes/compiler/reuse/ports.h"

enum { SIDE_COUNT = 4 };

static const JwNode *edited_node(JwCanvas *self) {
  return jw_graph_node(jw_canvas_scene(self)->graph, self->edited_node);
}

int jw_canvas_edited_field(JwCanvas *self, JwField *field) {
  const JwScene *scene = jw_canvas_scene(self);
  int index = jw_graph_node_index(scene->graph, self->edited_node);
  *field = (JwField){0};
  if (index < 0 || self->edited_field >= jw_type_field_count(jw_canvas_node(self, index)->type))
    return -1;
  *field = jw_types_field(scene->types, index, self->edited_field);
  return index;
}

/* Changes with the same key, such as those of a drag through the colours, are one undo step. */
static void set_field(JwCanvas *self, const char *text, const char *run_key) {
  JwField field;
  if (jw_canvas_edited_field(self, &field) < 0)
    return;
  bool is_note = jw_node_is(edited_node(self), JW_ROLE_NOTE);
  const JwScope *scope = jw_canvas_scope(self);
  jw_graph_set_field(jw_canvas_edit(self), scope, self->edited_node, field.name,
                     text && *text ? text : NULL);
  jw_document_commit_run(jw_workspace_document(self->workspace),
                         is_note ? _("Write Note") : _("Change Value"), run_key);
}

void jw_canvas_set_field(JwCanvas *self, const char *text) {
  set_field(self, text, NULL);
}

char *jw_canvas_try_field(JwCanvas *self, const char *text) {
  JwField field;
  int index = jw_canvas_edited_field(self, &field);
  if (index < 0)
    return NULL;
  g_autofree char *trimmed = jw_name_clean(text);
  /* A port whose type nothing else settles takes whatever is typed. In a test, a word that has no
   * quotes is taken for a mistyped number. */
  JwValueType wanted = jw_types_wanted(jw_canvas_scene(self)->types, index, self->edited_field);
  if (wanted == JW_VALUE_SHARED || wanted == JW_VALUE_ANY_ITEM) {
    field.type = jw_literal_type(trimmed, false);
    if (field.type == JW_VALUE_TEXT && edited_node(self)->type->compares_inputs && *trimmed != '"')
      field.type = JW_VALUE_NUMBER;
  }
  JwNumber number = 0;
  g_autofree char *fault = *trimmed ? jw_field_read(&field, trimmed, &number) : NULL;
  if (fault)
    return g_strdup_printf("“%s” %s", trimmed, fault);
  jw_canvas_set_field(self, trimmed);
  return NULL;
}

/* What was typed into the list's own entry has yet to be checked. */
static void on_picked(gpointer canvas, int index, const char *value) {
  if (index == JW_PICKED_TYPED)
    jw_toast_refusal(canvas, jw_canvas_try_field(canvas, value));
  else
    jw_canvas_set_field(canvas, value);
}

static GtkWidget *choices_new(JwCanvas *self, const JwNode *node, const JwField *field) {
  GtkWidget *list = jw_pick_list_new(on_picked, self);
  for (const JwChoice *choice = field->choices; choice->name; choice++)
    jw_pick_list_add(list, _(choice->label), choice->name,
                     choice == jw_node_choice(node, field->name));
  return list;
}

/* A test may compare a yes/no with any number, so there one can be typed. */
static GtkWidget *truths_new(JwCanvas *self, const JwField *field, const char *text, bool truth) {
  GtkWidget *list = jw_pick_list_new(on_picked, self);
  bool is_unset = field->when_unset && !text;
  if (field->when_unset)
    jw_pick_list_add(list, _(field->when_unset), NULL, is_unset);
  else
    jw_pick_list_allow_typing(list, _("yes, no or a number"));
  jw_pick_list_add(list, _("yes"), "yes", !is_unset && truth);
  jw_pick_list_add(list, _("no"), "no", !is_unset && !truth);
  return list;
}

/* Gives NULL, and says why, if there is nothing to pick. */
static GtkWidget *names_new(JwCanvas *self, const JwField *field, const char *text) {
  const JwScope *scope = jw_canvas_scope(self);
  const GPtrArray *names = jw_project_scope_names(self->scope, field->names);
  bool is_made_up = field->names >= JW_NAMES_FIRST_MADE_UP;
  if (!names->len && !is_made_up && !text) {
    jw_toast_refusal(self,
                     g_strdup_printf(_("The game has no %s to choose yet. Add one first."),
                                     _(jw_keyword_of(JW_NAME_KINDS, (int)field->names)->label)));
    return NULL;
  }
  GtkWidget *list = jw_pick_list_new(on_picked, self);
  if (is_made_up)
    jw_pick_list_allow_typing(list,
                              names->len ? _("Search, or type a new name") : _("Type a name"));
  if (field->when_unset || (text && !field->text)) {
    g_autofree char *label =
        g_strdup_printf("(%s)", field->when_unset ? _(field->when_unset) : _("none"));
    jw_pick_list_add(list, label, NULL, !text);
  }
  const char *current = text ? text : field->text;
  JW_EACH_POINTER (const char, name, names) {
    bool is_itself = field->names == JW_NAMES_SUBGRAPH && scope->kind == JW_NAMES_SUBGRAPH &&
                     g_strcmp0(name, scope->name) == 0;
    if (!is_itself)
      jw_pick_list_add(list, jw_name_words(field->names, name), name,
                       g_strcmp0(name, current) == 0);
  }
  return list;
}

static void on_colour_changed(JwCanvas *self, GParamSpec *property, GtkColorChooser *chooser) {
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba(chooser, &rgba);
  g_autofree char *text = g_strdup_printf("#%06x", jw_colour_from_rgba(&rgba) & 0xFFFFFF);
  g_autofree char *key = g_strdup_printf("colour %d %d", self->edited_node, self->edited_field);
  set_field(self, text, g_intern_string(key));
  jw_entry_show(gtk_widget_get_prev_sibling(GTK_WIDGET(chooser)), text);
}

static char *apply_colour(gpointer canvas, const char *text, GtkWidget *entry) {
  return jw_canvas_try_field(canvas, text);
}

/* Emptying its entry unsets the colour. */
static GtkWidget *colours_new(JwCanvas *self, const JwField *field, const char *text,
                              JwNumber colour) {
  GtkWidget *entry = jw_entry_new(_("Colour Code"), apply_colour, self);
  gtk_entry_set_placeholder_text(GTK_ENTRY(entry),
                                 field->when_unset ? _(field->when_unset) : "#ff8800");
  jw_entry_show(entry, text ? text : "");
  GtkWidget *chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "use-alpha", FALSE, NULL);
  GdkRGBA rgba = jw_colour_to_rgba(0xFF000000 | (JwColour)jw_number_whole(colour));
  if (text || !field->when_unset)
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(chooser), &rgba);
  JW_CONNECT(chooser, "notify::rgba", on_colour_changed, self);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  gtk_box_append(GTK_BOX(box), entry);
  gtk_box_append(GTK_BOX(box), chooser);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
  JW_CONNECT(entry, "activate", gtk_popover_popdown, popover);
  return popover;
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
  const JwScene *scene = jw_canvas_scene(self);
  const JwNode *node = jw_canvas_node(self, index);
  JwField known = jw_types_field(scene->types, index, field);
  const char *text = jw_node_get(node, known.name);
  JwNumber number = jw_scene_value_number(scene, index, field);
  self->edited_node = node->id;
  self->edited_field = field;
  GtkWidget *popover = NULL;
  switch (jw_scene_value_style(scene, index, field)) {
  case JW_STYLE_WIRE_ONLY:
    jw_toast(self, _("An object cannot be typed. Wire one here, from a node such as Get Player."));
    break;
  case JW_STYLE_LINE:
  case JW_STYLE_LINES:
    jw_canvas_begin_typing(self);
    break;
  case JW_STYLE_TICK:
    jw_canvas_set_field(self, number ? "no" : "yes");
    break;
  case JW_STYLE_VARIABLE:
    jw_canvas_pick_variable(self);
    break;
  case JW_STYLE_COLOUR:
    popover = colours_new(self, &known, text, number);
    break;
  case JW_STYLE_CHOICE:
    popover = choices_new(self, node, &known);
    break;
  case JW_STYLE_TRUTH:
    popover = truths_new(self, &known, text, number != 0);
    break;
  case JW_STYLE_NAME:
    popover = names_new(self, &known, text);
    break;
  case JW_STYLE_SIDES:
    popover = sides_new(self, number);
    break;
  }
  if (popover)
    jw_canvas_popup(self, popover, jw_value_rect(node, field));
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
