#include "editor/project/behaviours.h"

#include <glib/gi18n.h>

#include "editor/project/holders.h"

const JwAttachment *jw_project_use(const JwProject *project, int id, const JwObjectType **type) {
  JW_EACH_POINTER (const JwObjectType, each, project->assets[JW_ASSET_TYPE])
    JW_EACH (const JwAttachment, use, each->uses)
      if (use->id == id) {
        if (type)
          *type = each;
        return use;
      }
  return NULL;
}

const JwAttachment *jw_type_use(const JwObjectType *type, const char *behaviour) {
  JW_EACH (const JwAttachment, use, type->uses)
    if (g_str_equal(use->behaviour, behaviour))
      return use;
  return NULL;
}

JwAttachment *jw_type_append_use(JwObjectType *type, const char *behaviour) {
  JwAttachment use = {jw_new_id(), g_strdup(behaviour), jw_variables_new()};
  g_array_append_val(type->uses, use);
  return &g_array_index(type->uses, JwAttachment, type->uses->len - 1);
}

char *jw_project_add_use(JwProject *project, int type, const char *behaviour) {
  const JwObjectType *user = jw_project_type(project, type);
  if (jw_type_use(user, behaviour))
    return g_strdup_printf(_("“%s” has the behaviour “%s” already. Choose another."),
                           user->asset.name, behaviour);
  jw_type_append_use(jw_project_edit_type(project, type), behaviour);
  return NULL;
}

static JwObjectType *edit_user(JwProject *project, int id, guint *index) {
  const JwObjectType *type = NULL;
  const JwAttachment *use = jw_project_use(project, id, &type);
  g_assert(use);
  *index = (guint)(use - &g_array_index(type->uses, JwAttachment, 0));
  return jw_project_edit_type(project, type->asset.id);
}

JwAttachment *jw_project_edit_use(JwProject *project, int id) {
  guint index = 0;
  JwObjectType *type = edit_user(project, id, &index);
  return &g_array_index(type->uses, JwAttachment, index);
}

void jw_project_remove_use(JwProject *project, int id) {
  guint index = 0;
  JwObjectType *type = edit_user(project, id, &index);
  g_autofree char *prefix =
      jw_behaviour_variable(g_array_index(type->uses, JwAttachment, index).behaviour, "");
  g_array_remove_index(type->uses, index);
  g_autoptr(GPtrArray) all = jw_project_edit_values_of(project, type->asset.id);
  JW_EACH_POINTER (GArray, values, all)
    for (guint i = values->len; i-- > 0;) {
      const char *name = g_array_index(values, JwVariable, i).name;
      if (g_str_has_prefix(name, prefix) && !jw_variables_find(type->logic->variables, name))
        g_array_remove_index(values, i);
    }
}

void jw_project_move_use(JwProject *project, int id, int steps) {
  guint index = 0;
  GArray *uses = edit_user(project, id, &index)->uses;
  guint goal = (guint)CLAMP((gint64)index + steps, 0, uses->len - 1);
  JwAttachment *all = &g_array_index(uses, JwAttachment, 0), moved = all[index];
  for (; index < goal; index++)
    all[index] = all[index + 1];
  for (; index > goal; index--)
    all[index] = all[index - 1];
  all[goal] = moved;
}
