/* The part of ports.h that keeps wires and typed values with their ports as those change. */
#include "nodes/compiler/reuse/ports.h"
#include "nodes/compiler/words.h"

typedef enum { FIELDS, OUTPUTS, SIDE_COUNT } Side;

/* How a node's ports have changed: the index that each has now, or -1. */
typedef struct {
  const JwNodeType *before, *after;
  int now_at[SIDE_COUNT][JW_MAX_ARGUMENTS];
  bool drops_wires; /* Of the ports that are no more. */
} Change;

static int count_of(const JwNodeType *type, Side side) {
  return side == FIELDS ? jw_type_field_count(type) : jw_type_output_count(type);
}

static int index_of(const JwNodeType *type, Side side, const char *name) {
  return side == FIELDS ? jw_type_find_field(type, name) : jw_type_find_output(type, name);
}

static const char *name_at(const JwNodeType *type, Side side, int index) {
  return side == FIELDS ? type->fields[index].name : type->outputs[index].name;
}

static const char *label_at(const JwNodeType *type, Side side, int index) {
  return side == FIELDS ? type->fields[index].label : type->outputs[index].label;
}

/* Whether both are flows, both values or both settings. */
static bool are_alike(const Change *change, Side side, int old, int now) {
  return side == FIELDS
             ? change->before->fields[old].kind == change->after->fields[now].kind
             : change->before->outputs[old].is_flow == change->after->outputs[now].is_flow;
}

static int node_at(const JwNodeType *type, Side side, int index) {
  return (side == FIELDS ? jw_made_type(type)->field_nodes
                         : jw_made_type(type)->output_nodes)[index];
}

typedef enum { SAME_LABEL_AND_NODE, SAME_LABEL, SAME_NODE, LIKENESS_COUNT } Likeness;

static void match_side(Change *change, Side side, bool by_node) {
  const JwNodeType *before = change->before, *after = change->after;
  bool is_taken[JW_MAX_ARGUMENTS] = {0};
  int *now_at = change->now_at[side];
  for (int old = 0; old < JW_MAX_ARGUMENTS; old++)
    now_at[old] = -1;
  for (Likeness likeness = 0; likeness < LIKENESS_COUNT; likeness++)
    for (int old = 0; old < count_of(before, side); old++)
      for (int now = 0; now < count_of(after, side) && now_at[old] < 0; now++) {
        bool same_label = g_str_equal(label_at(before, side, old), label_at(after, side, now));
        bool same_node = by_node && node_at(before, side, old) == node_at(after, side, now);
        if (!is_taken[now] && are_alike(change, side, old, now) &&
            (same_label || likeness == SAME_NODE) && (same_node || likeness == SAME_LABEL)) {
          now_at[old] = now;
          is_taken[now] = true;
        }
      }
}

static Change change_between(const JwNodeType *before, const JwNodeType *after, bool by_node) {
  Change change = {before, after};
  match_side(&change, FIELDS, by_node);
  match_side(&change, OUTPUTS, by_node);
  return change;
}

/* NULL for a port that is no more. A name that was no port's before stays as it is. */
static const char *name_now(const Change *change, Side side, const char *name) {
  int old = index_of(change->before, side, name);
  if (old < 0)
    return !change->drops_wires || index_of(change->after, side, name) >= 0 ? name : NULL;
  int now = change->now_at[side][old];
  return now < 0 ? NULL : jw_words_intern(name_at(change->after, side, now));
}

static void move_values(JwNode *node, const Change *change) {
  g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func(g_free);
  JW_EACH (const JwAttribute, attribute, node->attributes) {
    const char *name = name_now(change, FIELDS, attribute->name);
    if (name) {
      g_ptr_array_add(kept, g_strdup(name));
      g_ptr_array_add(kept, g_strdup(attribute->text));
    }
  }
  g_array_set_size(node->attributes, 0);
  node->type = change->after;
  for (guint i = 0; i < kept->len; i += 2)
    jw_node_set(node, kept->pdata[i], kept->pdata[i + 1]);
}

static bool move_pin(JwPin *pin, Side side, GHashTable *changes) {
  const Change *change = g_hash_table_lookup(changes, GINT_TO_POINTER(pin->node));
  if (!change)
    return true;
  const char *name = name_now(change, side, pin->port);
  if (name)
    pin->port = name;
  /* A wire that stays must not fall to another port that has taken the name. */
  return name || (!change->drops_wires && index_of(change->after, side, pin->port) < 0);
}

/* `changes` maps ids to their Change. */
static void move_wires(JwGraph *graph, GHashTable *changes) {
  guint kept = 0;
  JW_EACH (JwWire, wire, graph->wires)
    if (move_pin(&wire->from, OUTPUTS, changes) && move_pin(&wire->to, FIELDS, changes))
      g_array_index(graph->wires, JwWire, kept++) = *wire;
  g_array_set_size(graph->wires, kept);
}

static void apply(JwGraph *graph, JwNode *node, Change *change) {
  g_autoptr(GHashTable) changes = g_hash_table_new(NULL, NULL);
  g_hash_table_insert(changes, GINT_TO_POINTER(node->id), change);
  move_values(node, change);
  move_wires(graph, changes);
}

/* `known` maps subgraphs to their types, as one is often used many times. It may be NULL. */
static const JwNodeType *type_due(const JwNode *node, const JwScope *scope, GHashTable *known) {
  if (!jw_node_is_named(node, "subgraph"))
    return node->type;
  int asset = JW_NO_ID;
  const JwGraph *subgraph = jw_node_subgraph(node, scope, &asset);
  if (!subgraph)
    return jw_type_named("subgraph");
  const JwNodeType *type = known ? g_hash_table_lookup(known, subgraph) : NULL;
  if (!type)
    type = jw_subgraph_type(jw_node_get(node, "subgraph"), subgraph, asset);
  if (known)
    g_hash_table_insert(known, (gpointer)subgraph, (gpointer)type);
  return type;
}

bool jw_graph_is_bound(const JwGraph *graph, const JwScope *scope) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    if (node->type != type_due(node, scope, known))
      return false;
  return true;
}

void jw_graph_bind(JwGraph *graph, const JwScope *scope) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) changes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  JW_EACH (JwNode, node, graph->nodes) {
    const JwNodeType *type = type_due(node, scope, known);
    if (type == node->type)
      continue;
    /* Without its subgraph a node keeps all that it has, for when that is back. */
    if (type == jw_type_named("subgraph")) {
      node->type = type;
      continue;
    }
    bool is_same_asset =
        !jw_node_is_unbound(node) && jw_made_type(node->type)->asset == jw_made_type(type)->asset;
    Change change = change_between(node->type, type, is_same_asset);
    move_values(node, &change);
    g_hash_table_insert(changes, GINT_TO_POINTER(node->id), g_memdup2(&change, sizeof change));
  }
  move_wires(graph, changes);
}

static bool has_faulty_formula(const JwNode *node) {
  if (!jw_node_is_named(node, "formula"))
    return false;
  g_autoptr(JwFormula) formula = jw_formula_read(jw_node_get(node, "formula"));
  return formula->fault && jw_node_get(node, "formula");
}

void jw_graph_set_field(JwGraph *graph, const JwScope *scope, int id, const char *field,
                        const char *text) {
  JwNode *node = jw_graph_node(graph, id);
  const JwNodeType *before = node->type;
  jw_node_set(node, field, text);
  node->type = type_due(node, scope, NULL);
  bool may_differ = node->type != before || g_str_equal(field, "formula");
  if (!may_differ || (jw_node_is_unbound(node) && text))
    return;
  if (jw_type_is_port(before)) {
    /* What was typed for one kind of value means nothing for another. */
    jw_node_set(node, jw_node_is_named(node, "input") ? "default" : "value", NULL);
  } else if (!has_faulty_formula(node)) {
    Change change = change_between(before, node->type, false);
    change.drops_wires = true;
    apply(graph, node, &change);
  }
}

/* The names keep their order, and so the ports keep their places. */
static void rename_in_place(JwGraph *graph, JwNode *node, const char *name, const char *new_name) {
  const JwNodeType *before = node->type;
  g_autofree char *text = jw_formula_rename(jw_node_get(node, "formula"), name, new_name);
  jw_node_set(node, "formula", text);
  Change change = change_between(before, node->type, false);
  for (int i = 0; i < MIN(jw_type_field_count(before), jw_type_field_count(node->type)); i++)
    change.now_at[FIELDS][i] = i;
  apply(graph, node, &change);
}

void jw_graph_rename_in_formula(JwGraph *graph, JwNode *node, const char *name,
                                const char *new_name) {
  if (jw_formula_field(node, name) < 0 || g_str_equal(name, new_name))
    return;
  /* A port that already has the new name stands for something else, so it makes way. */
  g_autofree char *spare = g_strdup(new_name);
  for (int count = 2; jw_formula_field(node, spare) >= 0; count++) {
    g_free(spare);
    spare = g_strdup_printf("%s%d", new_name, count);
  }
  if (!g_str_equal(spare, new_name))
    rename_in_place(graph, node, new_name, spare);
  rename_in_place(graph, node, name, new_name);
}
