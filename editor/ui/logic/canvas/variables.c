/* Giving a node its variable: one that it can see, or a new one. */
#include "editor/project/variables.h"
#include "editor/project/names.h"
#include "editor/ui/logic/canvas/private.h"
#include "editor/ui/logic/pick-list.h"

/* The asset whose variables the edited field looks among first, or NULL if none is named. */
static const JwAsset *home_of(JwCanvas *self, int index, const JwField *field) {
  const JwProject *project = jw_workspace_project(self->workspace);
  if (!field->owner_field)
    return jw_project_asset(project, self->asset);
  const char *owner = jw_node_get(jw_canvas_node(self, index), field->owner_field);
  return owner ? jw_project_find_owner(project, owner) : NULL;
}

/* What is wired to the node decides. Failing that, a list is of texts, as those take anything. */
static JwValueType type_for_new(JwCanvas *self, int index) {
  JwValueType type = jw_types_wanted(jw_canvas_scene(self)->types, index, self->edited_field);
  if (jw_item_type(type) < JW_VALUE_SHARED)
    return type;
  return type & JW_LIST_OF ? JW_LIST_OF | JW_VALUE_TEXT : JW_VALUE_NUMBER;
}

char *jw_canvas_name_variable(JwCanvas *self, const char *text) {
  JwField field;
  int index = jw_canvas_edited_field(self, &field);
  const JwAsset *owner =
      jw_project_asset(jw_workspace_project(self->workspace), self->variable_owner);
  if (index < 0 || !owner)
    return NULL;
  g_autofree char *name = jw_name_clean(text);
  g_autoptr(GArray) known = jw_project_variables_of(jw_workspace_project(self->workspace), owner);
  bool is_seen = !field.owner_field && jw_types_find_variable(jw_canvas_scene(self)->types, name);
  if (!is_seen && !jw_variables_find(known, name)) {
    JwValueType type = type_for_new(self, index);
    JwProject *project = jw_workspace_edit(self->workspace);
    char *refusal = jw_project_add_variable(project, self->variable_owner, name);
    if (refusal)
      return jw_workspace_commit_unless(self->workspace, NULL, refusal);
    jw_project_set_variable_type(project, self->variable_owner, name, type);
  }
  jw_canvas_set_field(self, name);
  return NULL;
}

/* The rows with no value ask for a new variable, and the game's is the last of them. */
static void on_picked(gpointer canvas, int index, const char *name) {
  JwCanvas *self = canvas;
  if (name) {
    jw_canvas_set_field(self, name);
    return;
  }
  if (index == self->game_variable_row)
    self->variable_owner = jw_project_game(jw_workspace_project(self->workspace))->id;
  jw_canvas_begin_typing(self);
}

/* Adds those that the field takes and `hiding` lacks. Gives how many that was. */
static int offer(JwCanvas *self, GtkWidget *list, const JwNode *node, int field,
                 const GArray *variables, const GArray *hiding) {
  const JwField *known = &node->type->fields[field];
  int count = 0;
  JW_EACH (const JwVariable, variable, variables) {
    if (jw_value_fit(variable->type, known->type) != JW_FITS ||
        (hiding && jw_variables_find(hiding, variable->name)))
      continue;
    bool is_games =
        hiding &&
        jw_variables_find(jw_project_game(jw_workspace_project(self->workspace))->logic->variables,
                          variable->name);
    g_autofree char *label =
        is_games ? g_strdup_printf(_("%s (game)"), variable->name) : g_strdup(variable->name);
    jw_pick_list_add(list, label, variable->name,
                     g_strcmp0(variable->name, jw_node_get(node, known->name)) == 0);
    count++;
  }
  return count;
}

void jw_canvas_pick_variable(JwCanvas *self) {
  JwField field;
  int index = jw_canvas_edited_field(self, &field);
  const JwAsset *home = home_of(self, index, &field);
  if (!home) {
    jw_toast(self, _("Choose the owner first. Then its variables are listed here."));
    return;
  }
  const JwNode *node = jw_canvas_node(self, index);
  const JwScope *scope = jw_canvas_scope(self);
  const GArray *of_game = field.owner_field ? NULL : scope->game_variables;
  g_autoptr(GArray) own = jw_project_variables_of(jw_workspace_project(self->workspace), home);
  g_autoptr(GtkWidget) list = g_object_ref_sink(jw_pick_list_new(on_picked, self));
  int count = offer(self, list, node, self->edited_field, own, NULL);
  count += of_game ? offer(self, list, node, self->edited_field, of_game, own) : 0;
  self->variable_owner = home->id;
  self->game_variable_row = count + 1;
  bool sees_users = scope->kind && !field.owner_field;
  if (!count && !sees_users) {
    jw_canvas_begin_typing(self);
    return;
  }
  if (sees_users)
    jw_pick_list_allow_typing(list, _("Or a variable of its user"));
  jw_pick_list_add(list, _("New Variable…"), NULL, false);
  if (of_game)
    jw_pick_list_add(list, _("New Variable of the Game…"), NULL, false);
  jw_canvas_popup(self, list, jw_value_rect(node, self->edited_field));
}
