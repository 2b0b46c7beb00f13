#include "nodes/compiler/edit.h"

#include "nodes/compiler/reuse/ports.h"

void jw_node_place(JwNode *node, gint64 x, gint64 y) {
  node->placed = true;
  node->x = (int)CLAMP(x, -JW_MAX_CANVAS, JW_MAX_CANVAS);
  node->y = (int)CLAMP(y, -JW_MAX_CANVAS, JW_MAX_CANVAS);
}

static JwWire *wire_at(const JwGraph *graph, guint index) {
  return &g_array_index(graph->wires, JwWire, index);
}

/* What stays moves to the front in one pass, so that a large selection costs no search. */
void jw_graph_remove_nodes(JwGraph *graph, GHashTable *ids) {
  guint wires = 0;
  JW_EACH (const JwWire, wire, graph->wires)
    if (!jw_ids_have(ids, wire->from.node) && !jw_ids_have(ids, wire->to.node))
      *wire_at(graph, wires++) = *wire;
  g_array_set_size(graph->wires, wires);

  int nodes = 0;
  JW_EACH (JwNode, node, graph->nodes)
    if (!jw_ids_have(ids, node->id)) {
      JwNode kept = *node, *front = jw_graph_node_at(graph, nodes++);
      *node = *front;
      *front = kept;
    }
  g_array_set_size(graph->nodes, (guint)nodes);
}

void jw_graph_connect(JwGraph *graph, JwPin from, JwPin to) {
  const JwNodeType *type = jw_graph_node(graph, from.node)->type;
  bool is_flow = type->outputs[jw_type_find_output(type, from.port)].is_flow;
  for (guint i = graph->wires->len; i-- > 0;)
    if (is_flow ? jw_pin_equal(wire_at(graph, i)->from, from)
                : jw_pin_equal(wire_at(graph, i)->to, to))
      g_array_remove_index(graph->wires, i);
  g_array_append_vals(graph->wires, &(JwWire){from, to}, 1);
}

void jw_graph_disconnect(JwGraph *graph, JwPin from, JwPin to) {
  for (guint i = graph->wires->len; i-- > 0;)
    if (jw_pin_equal(wire_at(graph, i)->from, from) && jw_pin_equal(wire_at(graph, i)->to, to))
      g_array_remove_index(graph->wires, i);
}

static const char *variable_field(const JwNode *node) {
  for (int i = 0; i < jw_type_field_count(node->type); i++)
    if (jw_field_is_own_variable(&node->type->fields[i]))
      return node->type->fields[i].name;
  return NULL;
}

const char *jw_node_variable(const JwNode *node) {
  const char *field = variable_field(node);
  return field ? jw_node_get(node, field) : NULL;
}

bool jw_node_uses_variable(const JwNode *node, const char *name) {
  return jw_node_is_named(node, "formula") ? jw_formula_field(node, name) >= 0
                                           : g_strcmp0(jw_node_variable(node), name) == 0;
}

bool jw_graph_uses_variable(const JwGraph *graph, const char *name) {
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_uses_variable(node, name))
      return true;
  return false;
}

static JwNode *add_copy(JwGraph *graph, int id, const JwNode *node) {
  JwNode *copy = jw_graph_add_typed(graph, id, node->type);
  copy->type_name = node->type_name;
  JW_EACH (const JwAttribute, attribute, node->attributes)
    g_array_append_vals(copy->attributes,
                        &(JwAttribute){attribute->name, g_strdup(attribute->text)}, 1);
  if (node->placed)
    jw_node_place(copy, node->x, node->y);
  return copy;
}

/* `left` has those that the piece does not have yet. */
static void adopt_variable(JwGraph *piece, GHashTable *left, const char *name) {
  gpointer variable = NULL;
  if (name && g_hash_table_steal_extended(left, name, NULL, &variable))
    jw_variables_add_copy(piece->variables, variable)->line = 0;
}

JwGraph *jw_graph_extract(const JwGraph *graph, GHashTable *ids) {
  JwGraph *piece = jw_graph_new();
  g_autoptr(GHashTable) left = jw_variables_index(graph->variables);
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_ids_have(ids, node->id)) {
      add_copy(piece, node->id, node);
      adopt_variable(piece, left, jw_node_variable(node));
      for (int i = 1; jw_node_is_named(node, "formula") && node->type->fields[i].name; i++)
        adopt_variable(piece, left, node->type->fields[i].label);
    }
  JW_EACH (const JwWire, wire, graph->wires)
    if (jw_ids_have(ids, wire->from.node) && jw_ids_have(ids, wire->to.node))
      g_array_append_vals(piece->wires, &(JwWire){wire->from, wire->to}, 1);
  return piece;
}

void jw_piece_fit(JwGraph *piece, const JwGraph *graph, const JwScope *scope) {
  g_autoptr(GArray) seen = jw_scope_variables(graph, scope);
  const GArray *games = scope->game_variables;
  g_autoptr(GHashTable) own = jw_variables_index(seen);
  g_autoptr(GHashTable) of_game = games ? jw_variables_index(games) : NULL;
  for (guint i = piece->variables->len; i-- > 0;) {
    JwVariable *variable = &g_array_index(piece->variables, JwVariable, i);
    variable->is_stored &= !games;
    variable->is_field &= scope->kind == JW_NAMES_BEHAVIOUR;
    if (g_hash_table_contains(own, variable->name) ||
        (games && g_hash_table_contains(of_game, variable->name)))
      g_array_remove_index(piece->variables, i);
  }
  jw_graph_bind(piece, scope);
}

static int highest_id(const JwGraph *graph) {
  int id = graph->nodes->len ? jw_graph_node_at(graph, (int)graph->nodes->len - 1)->id : 0;
  JW_EACH (const JwWire, wire, graph->wires)
    id = MAX(id, MAX(wire->from.node, wire->to.node));
  return id;
}

void jw_graph_paste(JwGraph *graph, const JwGraph *piece, int dx, int dy, GHashTable *added) {
  g_hash_table_remove_all(added);
  g_autoptr(GHashTable) had = jw_variables_index(graph->variables);
  JW_EACH (const JwVariable, variable, piece->variables)
    if (g_hash_table_add(had, variable->name))
      jw_variables_add_copy(graph->variables, variable)->line = 0;

  g_autofree int *new_ids = g_new(int, piece->nodes->len + 1);
  /* Asking for a free id costs a pass over the wires, so ids are counted on while they last. */
  int id = highest_id(graph);
  for (int i = 0; i < (int)piece->nodes->len; i++) {
    JwNode *node =
        add_copy(graph, id < JW_MAX_NODE_ID ? ++id : JW_NO_ID, jw_graph_node_at(piece, i));
    if (node->placed)
      jw_node_place(node, (gint64)node->x + dx, (gint64)node->y + dy);
    new_ids[i] = node->id;
    g_hash_table_add(added, GINT_TO_POINTER(node->id));
  }
  JW_EACH (const JwWire, wire, piece->wires) {
    int from = jw_graph_node_index(piece, wire->from.node);
    int to = jw_graph_node_index(piece, wire->to.node);
    if (from >= 0 && to >= 0)
      g_array_append_vals(graph->wires,
                          &(JwWire){{new_ids[from], wire->from.port}, {new_ids[to], wire->to.port}},
                          1);
  }
}

void jw_graph_rename_variable(JwGraph *graph, const char *name, const char *new_name) {
  g_autofree char *old_name = g_strdup(name); /* It may be the very text that is replaced. */
  JwVariable *variable = jw_variables_find(graph->variables, old_name);
  if (variable) {
    g_free(variable->name);
    variable->name = g_strdup(new_name);
  }
  JW_EACH (JwNode, node, graph->nodes) {
    if (jw_node_is_named(node, "formula"))
      jw_graph_rename_in_formula(graph, node, old_name, new_name);
    else if (jw_node_uses_variable(node, old_name))
      jw_node_set(node, variable_field(node), new_name);
  }
}

GPtrArray *jw_graph_subgraphs(const JwGraph *graph, const JwScope *scope) {
  GPtrArray *names = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) graphs = g_ptr_array_new();
  g_ptr_array_add(graphs, (gpointer)graph);
  for (guint i = 0; i < graphs->len; i++) {
    const JwGraph *user = graphs->pdata[i];
    JW_EACH (const JwNode, node, user->nodes) {
      int asset = JW_NO_ID;
      const JwGraph *used = jw_node_subgraph(node, scope, &asset);
      if (used && g_hash_table_add(seen, (gpointer)used)) {
        g_ptr_array_add(graphs, (gpointer)used);
        g_ptr_array_add(names, (gpointer)jw_words_intern(jw_node_get(node, "subgraph")));
      }
    }
  }
  return names;
}

void jw_graph_reorder_trigger(JwGraph *graph, int id, guint place) {
  g_autoptr(GArray) ids = jw_graph_triggers(graph, jw_graph_node(graph, id)->type->event);
  guint now = 0;
  while (g_array_index(ids, int, now) != id)
    now++;
  g_array_remove_index(ids, now);
  g_array_insert_val(ids, MIN(place, ids->len), id);
  for (guint i = 0; i < ids->len; i++)
    jw_node_set(jw_graph_node(graph, g_array_index(ids, int, i)), "order",
                jw_number_format(jw_number_from_whole(i + 1)).text);
}
