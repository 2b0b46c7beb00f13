#include "editor/project/behaviours.h"

#include <glib/gi18n.h>

#include "editor/project/holders.h"
#include "editor/project/library.h"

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

char *jw_behaviour_needs_text(const JwAsset *behaviour) {
  return behaviour->needs ? g_strjoinv(", ", behaviour->needs) : g_strdup("");
}

char *jw_behaviour_set_needs(JwAsset *behaviour, const char *text) {
  g_auto(GStrv) names = jw_setting_items(&(JwSetting){.shape = JW_SOME_NAMES(BEHAVIOUR)}, text);
  if (g_strv_length(names) > JW_MOST_NEEDS)
    return g_strdup_printf(_("A behaviour can need at most %d others. Remove some."),
                           JW_MOST_NEEDS);
  g_strfreev(behaviour->needs);
  behaviour->needs = *names ? g_steal_pointer(&names) : NULL;
  return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than JW_MOST_NEEDS. */
static void add_needs(GPtrArray *found, GHashTable *seen, const JwProject *project,
                      const char *name) {
  const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, name);
  for (char **need = behaviour ? behaviour->needs : NULL; need && *need; need++)
    if (g_hash_table_size(seen) <= JW_MOST_NEEDS && g_hash_table_add(seen, *need)) {
      add_needs(found, seen, project, *need);
      g_ptr_array_add(found, *need);
    }
}

GPtrArray *jw_behaviour_all_needs(const JwProject *project, const char *behaviour) {
  GPtrArray *found = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(seen, (gpointer)behaviour);
  add_needs(found, seen, project, behaviour);
  return found;
}

static bool needs(const JwProject *project, const char *behaviour, const char *other) {
  g_autoptr(GPtrArray) all = jw_behaviour_all_needs(project, behaviour);
  return g_ptr_array_find_with_equal_func(all, other, g_str_equal, NULL);
}

const char *jw_type_needs(const JwProject *project, const JwObjectType *type,
                          const char *behaviour) {
  JW_EACH (const JwAttachment, use, type->uses)
    if (needs(project, use->behaviour, behaviour) && !needs(project, behaviour, use->behaviour))
      return use->behaviour;
  return NULL;
}

GArray *jw_behaviour_users(const JwProject *project, const JwAsset *asset, bool with_behaviours) {
  GArray *users = jw_array_new(sizeof(int), NULL);
  if (asset->kind != JW_ASSET_BEHAVIOUR)
    return users;
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE])
    if (jw_type_use(type, asset->name))
      g_array_append_val(users, type->asset.id);
  JW_EACH_POINTER (const JwAsset, other, project->assets[JW_ASSET_BEHAVIOUR])
    if (with_behaviours && other->needs && needs(project, other->name, asset->name))
      g_array_append_val(users, other->id);
  return users;
}

char *jw_project_add_use(JwProject *project, int type, const char *behaviour) {
  const JwObjectType *user = jw_project_type(project, type);
  if (jw_type_use(user, behaviour))
    return g_strdup_printf(_("“%s” has the behaviour “%s” already. Choose another."),
                           user->asset.name, behaviour);
  jw_project_complete_use(project,
                          jw_type_append_use(jw_project_edit_type(project, type), behaviour)->id);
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

void jw_project_complete_use(JwProject *project, int id) {
  g_autofree char *name = g_strdup(jw_project_use(project, id, NULL)->behaviour);
  jw_library_copy(project, name);
  g_autoptr(GPtrArray) all = jw_behaviour_all_needs(project, name);
  JW_EACH_POINTER (const char, need, all) {
    guint index = 0;
    JwObjectType *type = edit_user(project, id, &index);
    int steps = (int)index - (int)type->uses->len;
    if (!jw_type_use(type, need))
      jw_project_move_use(project, jw_type_append_use(type, need)->id, steps);
  }
}

void jw_project_fetch_behaviours(JwProject *project) {
  g_autoptr(GArray) lacking = jw_array_new(sizeof(int), NULL);
  JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE])
    JW_EACH (const JwAttachment, use, type->uses)
      if (!jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour))
        g_array_append_val(lacking, use->id);
  JW_EACH (const int, id, lacking)
    jw_project_complete_use(project, *id);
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
