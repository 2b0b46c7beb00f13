#include "editor/inspect/breakpoints.h"

static void clear_breakpoint(gpointer data) {
  JwBreakpoint *breakpoint = data;
  g_free(breakpoint->text);
  g_clear_pointer(&breakpoint->condition, jw_condition_free);
}

GArray *jw_breakpoints_new(void) {
  return jw_array_new(sizeof(JwBreakpoint), clear_breakpoint);
}

bool jw_node_takes_breakpoint(const JwNode *node) {
  return node->type && !jw_node_is(node, JW_ROLE_NOTE) && node->type->shape == JW_NODE_CARD;
}

static JwBreakpoint *find(const GArray *breakpoints, int asset, int node, const char *type_name) {
  JW_EACH (JwBreakpoint, breakpoint, breakpoints)
    if (breakpoint->asset == asset && breakpoint->node == node &&
        (!type_name || g_str_equal(breakpoint->type_name, type_name)))
      return breakpoint;
  return NULL;
}

void jw_breakpoints_remove(GArray *breakpoints, int asset, int node) {
  const JwBreakpoint *found = find(breakpoints, asset, node, NULL);
  if (found)
    g_array_remove_index(breakpoints,
                         (guint)(found - &g_array_index(breakpoints, JwBreakpoint, 0)));
}

void jw_breakpoints_set(GArray *breakpoints, int asset, const JwNode *node, const char *text) {
  JwBreakpoint breakpoint = {asset, node->id, node->type_name, g_strdup(text),
                             text ? jw_condition_new(text) : NULL};
  jw_breakpoints_remove(breakpoints, asset, node->id);
  g_array_append_val(breakpoints, breakpoint);
}

const JwBreakpoint *jw_breakpoints_find(const GArray *breakpoints, int asset, const JwNode *node) {
  return find(breakpoints, asset, node->id, node->type_name);
}

const JwNode *jw_breakpoint_node(const JwBreakpoint *breakpoint, const JwProject *project) {
  const JwAsset *asset = jw_project_asset(project, breakpoint->asset);
  const JwNode *node = asset ? jw_graph_node(asset->logic, breakpoint->node) : NULL;
  return node && g_str_equal(node->type_name, breakpoint->type_name) ? node : NULL;
}

bool jw_breakpoints_touch(const GArray *breakpoints, const JwLogicSheet *sheet) {
  JW_EACH (const JwBreakpoint, breakpoint, breakpoints)
    if (g_hash_table_contains(sheet->assets, GINT_TO_POINTER(breakpoint->asset)))
      return true;
  return false;
}

/* A Subgraph node runs as the flow goes in, or with no way in, as something comes out. */
static bool is_its_start(const JwDeed *deed) {
  const JwActor *actor = deed->actor;
  if (actor->kind == JW_DEED_INTO)
    return actor->is_flow;
  const JwNodeType *type = actor->origin->type;
  for (int i = 0; actor->kind == JW_DEED_OUT_OF && i < jw_type_field_count(type); i++)
    if (type->fields[i].kind == JW_FIELD_FLOW)
      return false;
  if (actor->kind == JW_DEED_OUT_OF)
    return actor->is_flow || type->role == JW_ROLE_VALUE;
  return !deed->goes_on;
}

bool jw_breakpoints_hit(const GArray *breakpoints, const JwFrameTrace *trace, const JwGame *game,
                        const char **unknown) {
  const JwDeed *deed = jw_deed_at(trace, (int)trace->deeds->len - 1);
  const JwOrigin *origin = deed->actor->origin;
  const JwBreakpoint *found = find(breakpoints, origin->asset, origin->node, origin->type->name);
  return found && is_its_start(deed) &&
         (!found->condition || jw_condition_holds(found->condition, trace, game, unknown));
}
