#include "nodes/compiler/graph.h"

static void clear_attribute(gpointer attribute) {
  g_free(((JwAttribute *)attribute)->text);
}

static void clear_node(gpointer node) {
  g_array_unref(((JwNode *)node)->attributes);
}

static void clear_variable(gpointer data) {
  JwVariable *variable = data;
  g_free(variable->name);
  g_free(variable->text);
  g_free(variable->help);
  g_free(variable->unit);
  g_free(variable->choices);
  g_free(variable->label);
  g_free(variable->group);
}

JwGraph *jw_graph_new(void) {
  JwGraph *graph = g_new(JwGraph, 1);
  *graph = (JwGraph){jw_variables_new(), jw_array_new(sizeof(JwNode), clear_node),
                     jw_array_new(sizeof(JwWire), NULL)};
  return graph;
}

JwGraph *jw_graph_copy(const JwGraph *graph) {
  JwGraph *copy = jw_graph_new();
  g_array_unref(copy->variables);
  copy->variables = jw_variables_copy(graph->variables);
  g_array_append_vals(copy->wires, graph->wires->data, graph->wires->len);
  g_array_append_vals(copy->nodes, graph->nodes->data, graph->nodes->len);
  JW_EACH (JwNode, node, copy->nodes) {
    const GArray *attributes = node->attributes;
    node->attributes = jw_array_new(sizeof(JwAttribute), clear_attribute);
    g_array_append_vals(node->attributes, attributes->data, attributes->len);
    JW_EACH (JwAttribute, attribute, node->attributes)
      attribute->text = g_strdup(attribute->text);
  }
  return copy;
}

void jw_graph_free(JwGraph *graph) {
  g_array_unref(graph->variables);
  g_array_unref(graph->nodes);
  g_array_unref(graph->wires);
  g_free(graph);
}

static int first_index_from(const JwGraph *graph, int id) {
  int low = 0, high = (int)graph->nodes->len;
  if (!high || id > jw_graph_node_at(graph, high - 1)->id)
    return high;
  /* Ids mostly rise by one. */
  gint64 guess = (gint64)id - jw_graph_node_at(graph, 0)->id;
  if (guess >= 0 && guess < high && jw_graph_node_at(graph, (int)guess)->id == id)
    return (int)guess;
  while (low < high) {
    int middle = low + (high - low) / 2;
    if (jw_graph_node_at(graph, middle)->id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int jw_graph_node_index(const JwGraph *graph, int id) {
  int index = first_index_from(graph, id);
  return index < (int)graph->nodes->len && jw_graph_node_at(graph, index)->id == id ? index : -1;
}

JwNode *jw_graph_node(const JwGraph *graph, int id) {
  int index = jw_graph_node_index(graph, id);
  return index < 0 ? NULL : jw_graph_node_at(graph, index);
}

static bool id_is_taken(const JwGraph *graph, int id) {
  JW_EACH (const JwWire, wire, graph->wires)
    if (wire->from.node == id || wire->to.node == id)
      return true;
  return jw_graph_node(graph, id) != NULL;
}

/* A new trigger runs after its equals, so ids rise for as long as they can. */
static int free_id(const JwGraph *graph) {
  int id = graph->nodes->len ? jw_graph_node_at(graph, (int)graph->nodes->len - 1)->id : 0;
  do
    id = id % JW_MAX_NODE_ID + 1;
  while (id_is_taken(graph, id));
  return id;
}

JwNode *jw_graph_add_typed(JwGraph *graph, int id, const JwNodeType *type) {
  JwNode node = {.id = id == JW_NO_ID ? free_id(graph) : id,
                 .type_name = type ? jw_words_intern(type->name) : NULL,
                 .type = type,
                 .attributes = jw_array_new(sizeof(JwAttribute), clear_attribute)};
  int index = first_index_from(graph, node.id);
  g_array_insert_val(graph->nodes, index, node);
  return jw_graph_node_at(graph, index);
}

const JwNodeType *jw_type_named(const char *name) {
  static GMutex mutex;
  static GHashTable *found;
  g_mutex_lock(&mutex);
  if (!found)
    found = g_hash_table_new(g_str_hash, g_str_equal);
  const JwNodeType *type = g_hash_table_lookup(found, name);
  if (!type && (type = jw_catalogue_find(name)))
    g_hash_table_insert(found, (gpointer)type->name, (gpointer)type);
  g_mutex_unlock(&mutex);
  return type;
}

JwNode *jw_graph_add_node(JwGraph *graph, int id, const char *type_name) {
  JwNode *node = jw_graph_add_typed(graph, id, jw_type_named(type_name));
  if (!node->type)
    node->type_name = jw_words_intern(type_name);
  return node;
}

typedef struct {
  guint graph;
  JwNumber order;
  int id;
} Turn;

static int by_order(gconstpointer a, gconstpointer b) {
  const Turn *turn = a, *other = b;
  return turn->graph != other->graph ? jw_compare(turn->graph, other->graph)
                                     : jw_compare(turn->order, other->order);
}

GArray *jw_graph_triggers(const JwGraph *graph, JwEvent event) {
  g_autoptr(GArray) turns = jw_array_new(sizeof(Turn), NULL);
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_node_is(node, JW_ROLE_TRIGGER) && node->type->event == event)
      g_array_append_vals(
          turns,
          &(Turn){node->origin ? node->origin->turn : 0, jw_node_number(node, "order"), node->id},
          1);
  g_array_sort(turns, by_order); /* The sort is stable, so equal orders stay by id. */
  GArray *ids = jw_array_new(sizeof(int), NULL);
  JW_EACH (const Turn, turn, turns)
    g_array_append_val(ids, turn->id);
  return ids;
}

GArray *jw_variables_new(void) {
  return jw_array_new(sizeof(JwVariable), clear_variable);
}

GArray *jw_variables_copy(const GArray *variables) {
  GArray *copy = jw_variables_new();
  JW_EACH (const JwVariable, variable, variables)
    jw_variables_add_copy(copy, variable);
  return copy;
}

JwVariable *jw_variables_find(const GArray *variables, const char *name) {
  JW_EACH (JwVariable, variable, variables)
    if (g_strcmp0(variable->name, name) == 0)
      return variable;
  return NULL;
}

JwVariable *jw_variables_add(GArray *variables, const char *name, JwNumber value) {
  g_array_append_vals(variables, &(JwVariable){g_strdup(name), value}, 1);
  return &g_array_index(variables, JwVariable, variables->len - 1);
}

JwVariable *jw_variables_add_copy(GArray *variables, const JwVariable *variable) {
  JwVariable copy = *variable;
  copy.name = g_strdup(copy.name);
  copy.text = g_strdup(copy.text);
  copy.help = g_strdup(copy.help);
  copy.unit = g_strdup(copy.unit);
  copy.choices = g_strdup(copy.choices);
  copy.label = g_strdup(copy.label);
  copy.group = g_strdup(copy.group);
  g_array_append_val(variables, copy);
  return &g_array_index(variables, JwVariable, variables->len - 1);
}

void jw_variables_remove(GArray *variables, const char *name) {
  const JwVariable *variable = jw_variables_find(variables, name);
  if (variable)
    g_array_remove_index(variables, (guint)(variable - &g_array_index(variables, JwVariable, 0)));
}

void jw_variables_add_prefixed(GArray *variables, const char *prefix, const GArray *added,
                               const GArray *values) {
  g_autoptr(GHashTable) starts = values && values->len ? jw_variables_index(values) : NULL;
  JW_EACH (const JwVariable, variable, added) {
    g_autofree char *name = g_strconcat(prefix, variable->name, NULL);
    const JwVariable *start = starts ? g_hash_table_lookup(starts, variable->name) : NULL;
    JwVariable copy = *variable;
    copy.name = name;
    copy.value = start ? start->value : copy.value;
    copy.text = start ? start->text : copy.text;
    jw_variables_add_copy(variables, &copy);
  }
}

void jw_variables_offer(JwNearest *search, const GArray *variables) {
  for (guint i = 0; variables && i < MIN(variables->len, JW_MOST_NAMES_SEARCHED); i++)
    jw_nearest_offer(search, g_array_index(variables, JwVariable, i).name);
}

GHashTable *jw_variables_index(const GArray *variables) {
  GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
  JW_EACH (JwVariable, variable, variables)
    g_hash_table_insert(index, variable->name, variable);
  return index;
}
