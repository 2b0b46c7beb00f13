#include "editor/project/jump-use.h"

#include "editor/project/mentions.h"
#include "editor/project/scope.h"
#include "editor/project/subgraphs.h"
#include "nodes/compiler/reuse/ports.h"

#define JUMP "jump"

/* The field that names the action which a node reads, or NULL. Change Controls reads none. */
static const JwField *action_field(const JwNode *node) {
  for (int i = 0; i < jw_type_field_count(node->type); i++)
    if (node->type->fields[i].names == JW_NAMES_ACTION)
      return jw_node_is_named(node, "configure-controller") ? NULL : &node->type->fields[i];
  return NULL;
}

/* A variable such as a Door's Button, whose values are looked at by note_value. */
static bool gives_a_chosen_action(const JwNode *node, GHashTable *variables) {
  const char *name = jw_node_is_named(node, "get-variable") ? jw_node_get(node, "variable") : NULL;
  const JwVariable *variable = name ? g_hash_table_lookup(variables, name) : NULL;
  return variable && variable->is_field && variable->names == JW_NAMES_ACTION;
}

static bool has_node_for(const JwGraph *graph, const char *action, GHashTable *wired) {
  JW_EACH (const JwNode, node, graph->nodes) {
    const JwField *field = action_field(node);
    if (!field || (wired && g_hash_table_contains(wired, node)))
      continue;
    const char *typed = jw_node_get(node, field->name), *name = typed ? typed : field->text;
    if (name && !g_ascii_strcasecmp(name, action))
      return true;
  }
  return false;
}

static bool reads_jump(const JwGraph *graph) {
  g_autoptr(GHashTable) variables = jw_variables_index(graph->variables);
  g_autoptr(GHashTable) wired = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwWire, wire, graph->wires) {
    JwNode *from = jw_graph_node(graph, wire->from.node), *to = jw_graph_node(graph, wire->to.node);
    if (!from || !to)
      continue;
    if (jw_node_is_named(from, "controller-input") && g_str_equal(wire->from.port, JUMP))
      return true;
    const JwField *field = action_field(to);
    if (!field || !g_str_equal(wire->to.port, field->name))
      continue;
    if (!gives_a_chosen_action(from, variables))
      return true;
    g_hash_table_add(wired, to);
  }
  return has_node_for(graph, JUMP, wired);
}

static bool waits_for_a_press(const JwGraph *graph) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_is_named(node, "say") || jw_node_is_named(node, "menu"))
      return true;
  return has_node_for(graph, JW_ANY_ACTION_NAME, NULL);
}

static bool runs_any(const JwProject *project, JwGraphTest *test) {
  g_autoptr(GHashTable) found = jw_logic_that_has(project, test);
  JW_EACH_ASSET (asset, project)
    if (asset->kind != JW_ASSET_SUBGRAPH && asset->kind != JW_ASSET_BEHAVIOUR &&
        g_hash_table_contains(found, asset))
      return true;
  return false;
}

static void note_value(const JwMention *mention, gpointer is_chosen) {
  *(bool *)is_chosen |= mention->kind == JW_NAMES_ACTION && mention->variable &&
                        !g_ascii_strcasecmp(mention->name, JUMP);
}

JwJumpUse jw_project_jump_use(const JwProject *project) {
  bool is_read = runs_any(project, reads_jump);
  if (!is_read)
    jw_project_each_mention(project, false, note_value, &is_read);
  if (is_read)
    return JW_JUMP_IS_READ;
  return runs_any(project, waits_for_a_press) ? JW_JUMP_CONFIRMS : JW_JUMP_DOES_NOTHING;
}
