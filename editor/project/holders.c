#include "editor/project/holders.h"

#include <glib/gi18n.h>

#include "editor/project/behaviours.h"
#include "editor/project/tree.h"

GArray *jw_project_variables_of(const JwProject *project, const JwAsset *owner) {
  if (!owner)
    return jw_variables_new();
  GArray *variables = jw_variables_copy(owner->logic->variables);
  if (owner->kind == JW_ASSET_TYPE)
    JW_EACH (const JwAttachment, use, ((const JwObjectType *)owner)->uses) {
      const JwAsset *behaviour = jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour);
      g_autofree char *prefix = jw_behaviour_variable(use->behaviour, "");
      if (behaviour)
        jw_variables_add_prefixed(variables, prefix, behaviour->logic->variables, use->values);
    }
  return variables;
}

GArray *jw_holder_variables(const JwProject *project, int holder) {
  const JwAttachment *use = jw_project_use(project, holder, NULL);
  if (use)
    return jw_project_variables_of(project,
                                   jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour));
  JwPartSite site = jw_project_locate(project, holder);
  g_assert(site.object || site.location);
  int owner = site.object ? site.object->type : site.location->room;
  return jw_project_variables_of(project, jw_project_asset(project, owner));
}

const GArray *jw_holder_values(const JwProject *project, int holder) {
  const JwAttachment *use = jw_project_use(project, holder, NULL);
  if (use)
    return use->values;
  JwPartSite site = jw_project_locate(project, holder);
  g_assert(site.object || site.location);
  return site.object ? site.object->values : site.location->values;
}

GArray *jw_holder_edit_values(JwProject *project, int holder) {
  if (jw_project_use(project, holder, NULL))
    return jw_project_edit_use(project, holder)->values;
  jw_project_edit_part(project, holder);
  return (GArray *)jw_holder_values(project, holder);
}

char *jw_holder_set_value(JwProject *project, int holder, const char *name, const char *text) {
  if (!text) {
    jw_variables_remove(jw_holder_edit_values(project, holder), name);
    return NULL;
  }
  g_autoptr(GArray) variables = jw_holder_variables(project, holder);
  JwVariable *variable = jw_variables_find(variables, name);
  if (!variable)
    return g_strdup_printf(_("There is no variable called “%s”. Add it first."), name);
  char *refusal = jw_variable_set_text(variable, text);
  if (refusal)
    return refusal;
  GArray *values = jw_holder_edit_values(project, holder);
  JwVariable *own = jw_variables_find(values, name);
  own = own ? own : jw_variables_add(values, name, 0);
  own->type = variable->type;
  own->value = variable->value;
  jw_set_text(&own->text, variable->text);
  return NULL;
}

static bool room_sets_any(const JwRoom *room, int type) {
  JW_EACH (const JwPlacedObject, object, room->objects)
    if (object->type == type && object->values->len)
      return true;
  return false;
}

GPtrArray *jw_project_edit_values_of(JwProject *project, int owner) {
  GPtrArray *all = g_ptr_array_new();
  JW_EACH_POINTER (const JwRoom, room, project->assets[JW_ASSET_ROOM])
    if (room_sets_any(room, owner))
      JW_EACH (JwPlacedObject, object, jw_project_edit_room(project, room->asset.id)->objects)
        if (object->type == owner)
          g_ptr_array_add(all, object->values);
  JW_EACH (JwLocation, location, project->locations)
    if (location->room == owner)
      g_ptr_array_add(all, location->values);
  const JwAsset *asset = jw_project_asset(project, owner);
  if (asset->kind == JW_ASSET_BEHAVIOUR)
    JW_EACH_POINTER (const JwObjectType, type, project->assets[JW_ASSET_TYPE]) {
      const JwAttachment *use = jw_type_use(type, asset->name);
      if (use && use->values->len)
        g_ptr_array_add(all, jw_project_edit_use(project, use->id)->values);
    }
  return all;
}

static void reread(JwProject *project, int owner, const char *name, const JwVariable *variable,
                   bool drops_misfits) {
  g_autoptr(GPtrArray) all = jw_project_edit_values_of(project, owner);
  JW_EACH_POINTER (GArray, values, all) {
    JwVariable *value = jw_variables_find(values, name), read = {.type = variable->type};
    g_autofree char *text = value ? jw_variable_text(value) : NULL;
    g_autofree char *fault = value ? jw_value_read(&read, variable, text) : NULL;
    if (value && !fault) {
      value->type = read.type;
      value->value = read.value;
      g_free(value->text);
      value->text = read.text;
    } else if (fault && drops_misfits) {
      jw_variables_remove(values, name);
    }
  }
}

void jw_project_reread_values(JwProject *project, int owner, const char *name, bool drops_misfits) {
  const JwAsset *asset = jw_project_asset(project, owner);
  const JwVariable *variable = jw_variables_find(asset->logic->variables, name);
  reread(project, owner, name, variable, drops_misfits);
  g_autofree char *full_name = jw_behaviour_variable(asset->name, name);
  g_autoptr(GArray) users = jw_behaviour_users(project, asset, false);
  JW_EACH (const int, user, users)
    reread(project, *user, full_name, variable, drops_misfits);
}

struct JwDeclarations {
  const JwProject *project;
  GHashTable *variables; /* By owner. */
  GHashTable *indexes;   /* By the array that each is of. */
};

JwDeclarations *jw_declarations_new(const JwProject *project) {
  JwDeclarations *declarations = g_new(JwDeclarations, 1);
  *declarations = (JwDeclarations){
      project, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref)};
  return declarations;
}

void jw_declarations_free(JwDeclarations *declarations) {
  g_hash_table_unref(declarations->indexes);
  g_hash_table_unref(declarations->variables);
  g_free(declarations);
}

const GArray *jw_declarations_of(JwDeclarations *declarations, const JwAsset *owner) {
  GArray *variables = g_hash_table_lookup(declarations->variables, owner);
  if (!variables) {
    variables = jw_project_variables_of(declarations->project, owner);
    g_hash_table_insert(declarations->variables, (gpointer)owner, variables);
  }
  return variables;
}

const JwVariable *jw_declarations_among(JwDeclarations *declarations, const GArray *variables,
                                        const char *name) {
  GHashTable *index = g_hash_table_lookup(declarations->indexes, variables);
  if (!index) {
    index = jw_variables_index(variables);
    g_hash_table_insert(declarations->indexes, (gpointer)variables, index);
  }
  return g_hash_table_lookup(index, name);
}

static const JwVariable *find_own(JwDeclarations *declarations, const JwAsset *owner,
                                  const char *name) {
  return owner ? jw_declarations_among(declarations, owner->logic->variables, name) : NULL;
}

const JwVariable *jw_declarations_find(JwDeclarations *declarations, const JwAsset *owner,
                                       const char *name) {
  const JwVariable *found = find_own(declarations, owner, name);
  if (found || !owner || owner->kind != JW_ASSET_TYPE)
    return found;
  JW_EACH (const JwAttachment, use, ((const JwObjectType *)owner)->uses) {
    size_t length = strlen(use->behaviour);
    if (!found && !strncmp(name, use->behaviour, length) && name[length] == '.')
      found = find_own(declarations,
                       jw_project_find(declarations->project, JW_ASSET_BEHAVIOUR, use->behaviour),
                       name + length + 1);
  }
  return found;
}
