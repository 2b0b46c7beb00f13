/* The part of library.h that fits a file's contents in beside a game's. Each is first renamed in
 * the file, so that its uses follow, and is then copied unless the game has its equal. */
#include "editor/project/assets.h"
#include "editor/project/library.h"
#include "editor/project/names.h"
#include "editor/project/rename.h"
#include "editor/project/variables.h"
#include "editor/project/writer.h"

typedef struct {
  JwProject *project, *file;
  const JwAsset *asset;
  const JwVariable *variable;
} Import;

/* How it would be written, less what changes nothing in play. */
static char *essence_of(const JwProject *project, const JwAsset *asset) {
  g_autoptr(JwProject) draft = jw_project_copy(project);
  JwAsset *plain = jw_project_edit_asset(draft, asset->id);
  jw_set_text(&plain->name, "");
  jw_set_text(&plain->help, NULL);
  if (plain->logic)
    JW_EACH (JwNode, node, plain->logic->nodes)
      node->placed = false;
  JwXml xml = {g_string_new(NULL)};
  jw_write_asset(&xml, draft, plain, true);
  return g_string_free(xml.text, FALSE);
}

static bool clashes_with_asset(const char *name, gconstpointer data) {
  const Import *import = data;
  const JwAsset *sibling = jw_project_find(import->file, import->asset->kind, name);
  const JwAsset *own = jw_project_find(import->project, import->asset->kind, name);
  if (sibling && sibling != import->asset)
    return true;
  g_autofree char *text = own ? essence_of(import->project, own) : NULL;
  g_autofree char *other_text = own ? essence_of(import->file, import->asset) : NULL;
  return g_strcmp0(text, other_text) != 0;
}

/* Actions are told apart in any letter case. */
static char *name_for(const Import *import) {
  const JwAsset *asset = import->asset;
  if (asset->kind != JW_ASSET_ACTION)
    return jw_name_unique(asset->name, " ", clashes_with_asset, import);
  JW_EACH_POINTER (const JwAsset, own, import->project->assets[JW_ASSET_ACTION])
    if (!g_ascii_strcasecmp(own->name, asset->name))
      return g_strdup(own->name);
  return g_strdup(asset->name);
}

/* Lines of the library's file mean nothing in the game's. */
static void add_copy(JwProject *project, const JwAsset *asset) {
  JwAsset *copy = jw_asset_copy(asset);
  copy->line = 0;
  if (copy->part)
    jw_part_own(&copy->part)->line = 0;
  if (copy->logic) {
    JW_EACH (JwVariable, variable, copy->logic->variables)
      variable->line = 0;
    JW_EACH (JwNode, node, copy->logic->nodes)
      node->line = 0;
    JW_EACH (JwWire, wire, copy->logic->wires)
      wire->line = 0;
  }
  g_ptr_array_add(project->assets[copy->kind], copy);
}

int jw_library_import_asset(JwProject *project, JwProject *file, int id) {
  const JwAsset *asset = jw_project_asset(file, id);
  g_autofree char *name = name_for(&(Import){project, file, asset});
  if (!g_str_equal(name, asset->name)) {
    g_free(jw_project_rename(file, id, name));
    jw_project_settle(file);
  }
  asset = jw_project_asset(file, id);
  if (!jw_project_find(project, asset->kind, name))
    add_copy(project, asset);
  return jw_project_find(project, asset->kind, name)->id;
}

static bool uses_any(const JwAsset *subgraph, const JwProject *file, GHashTable *ids) {
  JW_EACH (const JwNode, node, subgraph->logic->nodes) {
    const char *name = jw_node_get(node, "subgraph");
    const JwAsset *inner = name ? jw_project_find(file, JW_ASSET_SUBGRAPH, name) : NULL;
    if (inner && g_hash_table_contains(ids, GINT_TO_POINTER(inner->id)))
      return true;
  }
  return false;
}

/* The innermost go first, as two are alike only if all that they use is. */
static void import_subgraphs(JwProject *project, JwProject *file) {
  const GPtrArray *subgraphs = file->assets[JW_ASSET_SUBGRAPH];
  g_autoptr(GHashTable) waiting = g_hash_table_new(NULL, NULL);
  JW_EACH_POINTER (const JwAsset, subgraph, subgraphs)
    g_hash_table_add(waiting, GINT_TO_POINTER(subgraph->id));
  for (guint round = 0; round < subgraphs->len; round++)
    JW_EACH_POINTER (const JwAsset, subgraph, subgraphs)
      if (!uses_any(subgraph, file, waiting) &&
          g_hash_table_remove(waiting, GINT_TO_POINTER(subgraph->id)))
        jw_library_import_asset(project, file, subgraph->id);
}

static GArray *variables_of(const JwProject *project) {
  return jw_project_game(project)->logic->variables;
}

static bool clashes_with_variable(const char *name, gconstpointer data) {
  const Import *import = data;
  const JwVariable *own = jw_variables_find(variables_of(import->project), name);
  return (own && own->type != import->variable->type) ||
         (!g_str_equal(name, import->variable->name) &&
          jw_variables_find(variables_of(import->file), name));
}

void jw_library_import_variable(JwProject *project, JwProject *file, guint index) {
  const JwVariable *variable = &g_array_index(variables_of(file), JwVariable, index);
  g_autofree char *name = jw_name_unique(variable->name, " ", clashes_with_variable,
                                         &(Import){project, file, .variable = variable});
  g_free(jw_project_rename_variable(file, jw_project_game(file)->id, variable->name, name));
  if (jw_variables_find(variables_of(project), name))
    return;
  JwAsset *game = jw_project_edit_asset(project, jw_project_game(project)->id);
  jw_variables_add_copy(game->logic->variables,
                        &g_array_index(variables_of(file), JwVariable, index))
      ->line = 0;
}

static void import_all_but_behaviours(JwProject *project, JwProject *file) {
  for (guint i = 0; i < variables_of(file)->len; i++)
    jw_library_import_variable(project, file, i);
  JW_EACH_POINTER (const JwAsset, action, file->assets[JW_ASSET_ACTION])
    jw_library_import_asset(project, file, action->id);
  JW_EACH_POINTER (const JwAsset, sound, file->assets[JW_ASSET_SOUND])
    jw_library_import_asset(project, file, sound->id);
  import_subgraphs(project, file);
}

void jw_library_import_all(JwProject *project, JwProject *file) {
  import_all_but_behaviours(project, file);
  JW_EACH_POINTER (const JwAsset, behaviour, file->assets[JW_ASSET_BEHAVIOUR])
    jw_library_import_asset(project, file, behaviour->id);
  jw_project_settle(project);
}

void jw_library_import(JwProject *project, JwProject *file) {
  import_all_but_behaviours(project, file);
  const JwAsset *behaviour = jw_library_behaviour(file);
  add_copy(project, behaviour);
  /* Values that were waiting for it were read without knowing their types. */
  JW_EACH (const JwVariable, variable, behaviour->logic->variables)
    jw_project_reread_values(project, behaviour->id, variable->name, false);
  jw_project_settle(project);
}
