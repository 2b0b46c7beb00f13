#include "editor/project/variables.h"

#include "editor/project/names.h"
#include "nodes/compiler/edit.h"

static bool variable_name_taken(const char *name, gconstpointer variables) {
  return jw_variables_find(variables, name) != NULL;
}

char *jw_project_add_variable(JwProject *project, int type, const char *text) {
  GArray *variables = jw_project_edit_type(project, type)->logic->variables;
  g_autofree char *name = jw_name_clean(text);
  char *refusal = jw_name_refusal(name, NULL, variable_name_taken, variables);
  if (!refusal)
    jw_variables_add(variables, name, 0);
  return refusal;
}

static bool room_sets(const JwRoom *room, int type, const char *name) {
  JW_EACH (const JwPlacedObject, object, room->objects)
    if (object->type == type && jw_variables_find(object->values, name))
      return true;
  return false;
}

/* With NULL for a new name, the values are removed. */
static void rename_own_values(JwProject *project, int type, const char *name,
                              const char *new_name) {
  JW_EACH_POINTER (const JwRoom, shared, project->assets[JW_ASSET_ROOM]) {
    if (!room_sets(shared, type, name))
      continue;
    JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, shared->asset.id)->objects) {
      if (object->type != type || !jw_variables_find(object->values, name))
        continue;
      jw_variables_remove(object->values, new_name ? new_name : name);
      if (new_name)
        jw_set_text(&jw_variables_find(object->values, name)->name, new_name);
    }
  }
}

char *jw_project_rename_variable(JwProject *project, int type, const char *name, const char *text) {
  g_autofree char *old_name = g_strdup(name), *new_name = jw_name_clean(text);
  JwGraph *logic = jw_project_edit_type(project, type)->logic;
  char *refusal = jw_name_refusal(new_name, old_name, variable_name_taken, logic->variables);
  if (!refusal && !g_str_equal(old_name, new_name)) {
    jw_graph_rename_variable(logic, old_name, new_name);
    rename_own_values(project, type, old_name, new_name);
  }
  return refusal;
}

void jw_project_remove_variable(JwProject *project, int type, const char *name) {
  g_autofree char *old_name = g_strdup(name);
  jw_variables_remove(jw_project_edit_type(project, type)->logic->variables, old_name);
  rename_own_values(project, type, old_name, NULL);
}
