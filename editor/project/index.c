/* The part of project.h that finds assets by name. */
#include "editor/project/project.h"

/* A table holds 1 + each place, and never changes, as other threads may be reading it. */
static const JwAsset *as_noted(const JwProject *project, JwAssetKind kind, const char *name) {
  GHashTable *places = project->places[kind];
  const GPtrArray *assets = project->assets[kind];
  guint place = places ? GPOINTER_TO_UINT(g_hash_table_lookup(places, name)) : 0;
  const JwAsset *asset = place && place <= assets->len ? assets->pdata[place - 1] : NULL;
  return asset && g_str_equal(asset->name, name) ? asset : NULL;
}

const JwAsset *jw_project_find(const JwProject *project, JwAssetKind kind, const char *name) {
  const JwAsset *noted = as_noted(project, kind, name);
  if (noted)
    return noted;
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    if (g_str_equal(asset->name, name))
      return asset;
  return NULL;
}

static bool are_all_noted(const JwProject *project, JwAssetKind kind) {
  JW_EACH_POINTER (const JwAsset, asset, project->assets[kind])
    if (!as_noted(project, kind, asset->name))
      return false;
  return true;
}

void jw_project_index(JwProject *project, JwAssetKind kind) {
  /* Tiles may share a name, so an outdated note could lead past the first. */
  if (kind == JW_ASSET_TILE || are_all_noted(project, kind))
    return;
  const GPtrArray *assets = project->assets[kind];
  g_clear_pointer(&project->places[kind], g_hash_table_unref);
  project->places[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint place = assets->len; place > 0; place--)
    g_hash_table_insert(project->places[kind],
                        g_strdup(((const JwAsset *)assets->pdata[place - 1])->name),
                        GUINT_TO_POINTER(place));
}
