#include "editor/project/subgraphs.h"

/* By name. meet_subgraphs takes out those that it meets. */
static GHashTable *index_subgraphs(const JwProject *project) {
  GHashTable *unmet = g_hash_table_new(g_str_hash, g_str_equal);
  JW_EACH_POINTER (JwAsset, subgraph, project->assets[JW_ASSET_SUBGRAPH])
    g_hash_table_insert(unmet, subgraph->name, subgraph);
  return unmet;
}

static GPtrArray *meet_subgraphs(GHashTable *unmet, const JwAsset *owner) {
  GPtrArray *met = g_ptr_array_new();
  for (guint next = 0; owner; owner = next < met->len ? met->pdata[next++] : NULL)
    JW_EACH (const JwNode, node, owner->logic->nodes) {
      const char *name = jw_node_get(node, "subgraph");
      gpointer subgraph = NULL;
      if (name && g_hash_table_steal_extended(unmet, name, NULL, &subgraph))
        g_ptr_array_add(met, subgraph);
    }
  return met;
}

GPtrArray *jw_subgraphs_within(const JwProject *project, const JwAsset *owner) {
  g_autoptr(GHashTable) unmet = index_subgraphs(project);
  return meet_subgraphs(unmet, owner);
}

GPtrArray *jw_subgraphs_owned_by(const JwProject *project, const JwAsset *behaviour) {
  if (behaviour->kind != JW_ASSET_BEHAVIOUR)
    return g_ptr_array_new();
  g_autoptr(GPtrArray) within = jw_subgraphs_within(project, behaviour);
  g_autoptr(GHashTable) unmet = index_subgraphs(project);
  JW_EACH_ASSET (asset, project)
    if (asset->logic && asset != behaviour && !g_ptr_array_find(within, asset, NULL))
      g_ptr_array_unref(meet_subgraphs(unmet, asset));
  return meet_subgraphs(unmet, behaviour);
}

static void add_user(GHashTable *users, gconstpointer used, const JwAsset *user) {
  if (!used)
    return;
  GPtrArray *all = g_hash_table_lookup(users, used);
  if (!all)
    g_hash_table_insert(users, (gpointer)used, all = g_ptr_array_new());
  if (!all->len || all->pdata[all->len - 1] != user)
    g_ptr_array_add(all, (gpointer)user);
}

GHashTable *jw_logic_users(const JwProject *project) {
  GHashTable *users = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) subgraphs = index_subgraphs(project);
  JW_EACH_ASSET (asset, project) {
    if (asset->logic)
      JW_EACH (const JwNode, node, asset->logic->nodes) {
        const char *name = jw_node_get(node, "subgraph");
        add_user(users, name ? g_hash_table_lookup(subgraphs, name) : NULL, asset);
      }
    if (asset->kind == JW_ASSET_TYPE)
      JW_EACH (const JwAttachment, use, ((const JwObjectType *)asset)->uses)
        add_user(users, jw_project_find(project, JW_ASSET_BEHAVIOUR, use->behaviour), asset);
  }
  return users;
}

GHashTable *jw_logic_that_has(const JwProject *project, JwGraphTest *test) {
  g_autoptr(GHashTable) users = jw_logic_users(project);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  JW_EACH_ASSET (asset, project)
    if (asset->logic && test(asset->logic))
      g_ptr_array_add(waiting, (gpointer)asset);
  GHashTable *found = g_hash_table_new(NULL, NULL);
  while (waiting->len) {
    gpointer asset = g_ptr_array_steal_index(waiting, waiting->len - 1);
    GPtrArray *direct = g_hash_table_lookup(users, asset);
    if (g_hash_table_add(found, asset) && direct)
      g_ptr_array_extend(waiting, direct, NULL, NULL);
  }
  return found;
}

GPtrArray *jw_subgraph_lenders(const JwProject *project, const JwAsset *subgraph,
                               bool *has_one_way) {
  g_autoptr(GHashTable) users = jw_logic_users(project);
  g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
  GPtrArray *lenders = g_ptr_array_new();
  *has_one_way = true;
  const JwAsset *inner = subgraph;
  for (guint next = 0; inner; inner = next < lenders->len ? lenders->pdata[next++] : NULL) {
    const GPtrArray *direct = g_hash_table_lookup(users, inner);
    if (!direct || inner->kind != JW_ASSET_SUBGRAPH)
      continue;
    *has_one_way &= direct->len == 1;
    JW_EACH_POINTER (JwAsset, user, direct)
      if (user->kind != JW_ASSET_GAME && user != subgraph && g_hash_table_add(met, user))
        g_ptr_array_add(lenders, user);
  }
  return lenders;
}

GHashTable *jw_subgraph_hosts(const JwProject *project) {
  GHashTable *hosts = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) unmet = index_subgraphs(project);
  JW_EACH_ASSET (asset, project)
    if (asset->logic && asset->kind != JW_ASSET_SUBGRAPH && asset->kind != JW_ASSET_BEHAVIOUR)
      g_ptr_array_unref(meet_subgraphs(unmet, asset));
  JW_EACH_POINTER (JwAsset, behaviour, project->assets[JW_ASSET_BEHAVIOUR]) {
    g_autoptr(GPtrArray) met = meet_subgraphs(unmet, behaviour);
    JW_EACH_POINTER (JwAsset, subgraph, met)
      g_hash_table_insert(hosts, subgraph, behaviour);
  }
  return hosts;
}
