/* Each port first becomes a point, wired on both sides as the port was. The points then dissolve.
 */
#include "nodes/compiler/reuse/unfold.h"

#include <glib/gi18n.h>

#include "nodes/compiler/disabled.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/ports.h"
#include "nodes/compiler/splice.h"
#include "nodes/compiler/types.h"

typedef struct {
  JwGraph *graph;
  const JwScope *scope;
  JwGraph *piece; /* A copy of the subgraph. */
  const JwNode *use;
  GHashTable *added, *points;
} Unfolding;

/* Whether any subgraph that the piece uses, however deep, has a node that passes the test. */
static bool any_within(const Unfolding *work, bool (*test)(const JwNode *, const char *),
                       const char *name) {
  g_autoptr(GPtrArray) names = jw_graph_subgraphs(work->piece, work->scope);
  JW_EACH_POINTER (const char, inner, names) {
    int asset = JW_NO_ID;
    const JwGraph *graph = work->scope->graph(work->scope, JW_NAMES_SUBGRAPH, inner, &asset);
    if (!jw_variables_find(graph->variables, name))
      JW_EACH (const JwNode, node, graph->nodes)
        if (test(node, name))
          return true;
  }
  return false;
}

static bool is_real_trigger(const JwNode *node, const char *unused) {
  return jw_node_is(node, JW_ROLE_TRIGGER) && !jw_type_is_port(node->type);
}

static bool has_triggers(const Unfolding *work) {
  JW_EACH (const JwNode, node, work->piece->nodes)
    if (is_real_trigger(node, NULL))
      return true;
  return any_within(work, is_real_trigger, NULL);
}

static bool is_taken(const Unfolding *work, const GArray *seen, const char *name) {
  const GArray *games = work->scope->game_variables;
  return jw_variables_find(seen, name) || (games && jw_variables_find(games, name)) ||
         jw_graph_uses_variable(work->graph, name);
}

static void rename_in_texts(JwGraph *piece, const char *name, const char *new_name) {
  g_autofree char *from = g_strdup_printf("{%s}", name), *to = g_strdup_printf("{%s}", new_name);
  JW_EACH (JwNode, node, piece->nodes)
    JW_EACH (JwAttribute, attribute, node->attributes) {
      GString *text = g_string_new(attribute->text);
      g_string_replace(text, from, to, 0);
      g_free(attribute->text);
      attribute->text = g_string_free(text, FALSE);
    }
}

/* False if one must be renamed and a deeper subgraph goes by its name. */
static bool free_names(const Unfolding *work) {
  g_autoptr(GArray) seen = jw_scope_variables(work->graph, work->scope);
  JW_EACH (const JwVariable, variable, work->piece->variables) {
    if (!is_taken(work, seen, variable->name))
      continue;
    if (any_within(work, jw_node_uses_variable, variable->name))
      return false;
    for (int count = 2;; count++) {
      g_autofree char *name = g_strdup_printf("%s_%d", variable->name, count);
      if (is_taken(work, seen, name) || jw_variables_find(work->piece->variables, name) ||
          jw_graph_uses_variable(work->piece, name))
        continue;
      rename_in_texts(work->piece, variable->name, name);
      jw_graph_rename_variable(work->piece, variable->name, name);
      break;
    }
  }
  return true;
}

static bool is_sound(const JwGraph *graph) {
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  return !links->has_circle && links->all->len == graph->wires->len;
}

static JwPin pin_of(int node, const char *port) {
  return (JwPin){node, jw_words_intern(port)};
}

static JwPin source_of(const JwGraph *graph, JwPin input) {
  JW_EACH (const JwWire, wire, graph->wires)
    if (jw_pin_equal(wire->to, input))
      return wire->from;
  return (JwPin){0};
}

/* A node that feeds a point, beside it. */
static JwNode *add_source(const Unfolding *work, int point, const char *type) {
  JwNode beside = *jw_graph_node(work->graph, point);
  JwNode *node = jw_graph_add_node(work->graph, JW_NO_ID, type);
  if (beside.placed)
    jw_node_place(node, beside.x, beside.y);
  jw_graph_connect(work->graph, pin_of(node->id, node->type->outputs[0].name),
                   pin_of(point, "value"));
  g_hash_table_add(work->added, GINT_TO_POINTER(node->id));
  return node;
}

/* Whether the value can be typed into all that the point leads to, and mean the same there. */
static bool can_be_typed(const Unfolding *work, int point, JwValueType type) {
  JW_EACH (const JwWire, wire, work->graph->wires) {
    if (wire->from.node != point)
      continue;
    const JwNode *node = jw_graph_node(work->graph, wire->to.node);
    const JwField *field = &node->type->fields[jw_type_find_field(node->type, wire->to.port)];
    if (jw_node_is_point(node) || field->type != type || field->is_colour)
      return false;
  }
  return true;
}

/* For a port that no wire feeds. `text` is NULL for an empty text or list. */
static void give_value(const Unfolding *work, int point, JwValueType type, const char *text) {
  bool has_node = type == JW_VALUE_NUMBER || type == JW_VALUE_TEXT || type == JW_VALUE_LOCATION;
  if (has_node && !(text && can_be_typed(work, point, type))) {
    JwNode *node = add_source(work, point, type == JW_VALUE_NUMBER ? "number" : "text");
    jw_node_set(node, node->type->fields[0].name, text);
    return;
  }
  g_autoptr(GArray) waiting = jw_array_new(sizeof(int), NULL);
  g_array_append_val(waiting, point);
  for (guint i = 0; i < waiting->len; i++)
    JW_EACH (const JwWire, wire, work->graph->wires) {
      JwNode *node = jw_graph_node(work->graph, wire->to.node);
      if (wire->from.node != g_array_index(waiting, int, i))
        continue;
      if (jw_node_is_point(node))
        g_array_append_val(waiting, node->id);
      else
        jw_node_set(node, wire->to.port, text);
    }
}

static void give_typed(const Unfolding *work, int point, const JwNode *node, const JwField *field) {
  const char *text = jw_node_get(node, field->name);
  JwNumber number = jw_node_number(node, field->name);
  JwNumberText digits = jw_number_format(number);
  give_value(work, point, field->type,
             field->type == JW_VALUE_NUMBER  ? digits.text
             : field->type == JW_VALUE_TRUTH ? (number ? "yes" : "no")
                                             : text);
}

static const JwField *field_named(const JwNode *node, const char *name) {
  return &node->type->fields[jw_type_find_field(node->type, name)];
}

static void become_point(const Unfolding *work, int id, bool is_flow) {
  JwNode *node = jw_graph_node(work->graph, id);
  node->type = jw_catalogue_find(is_flow ? "reroute-flow" : "reroute");
  node->type_name = jw_words_intern(node->type->name);
  g_array_set_size(node->attributes, 0);
  JW_EACH (JwWire, wire, work->graph->wires)
    if (!is_flow && wire->to.node == id)
      wire->to = pin_of(id, "value");
  g_hash_table_add(work->points, GINT_TO_POINTER(id));
}

/* The index of the use's port that a node of the subgraph makes, or -1. */
static int port_for(const Unfolding *work, const JwNode *inner, bool is_output) {
  const JwNodeType *type = work->use->type;
  const JwMadeType *made = jw_made_type(type);
  for (int i = 0; i < (is_output ? jw_type_output_count : jw_type_field_count)(type); i++)
    if (jw_node_is_named(inner, "flow-out")
            ? type->outputs[i].is_flow && g_str_equal(type->outputs[i].label, jw_port_label(inner))
            : (is_output ? made->output_nodes : made->field_nodes)[i] == inner->id)
      return i;
  return -1;
}

static void take_wires(const Unfolding *work, const JwNode *inner, int point) {
  bool is_output = !jw_type_output_count(inner->type);
  int port = port_for(work, inner, is_output);
  bool is_flow = !jw_node_is(inner, JW_ROLE_VALUE);
  become_point(work, point, is_flow);
  if (port < 0)
    return;
  const JwNodeType *type = work->use->type;
  JwPin outer =
      pin_of(work->use->id, is_output ? type->outputs[port].name : type->fields[port].name);
  g_autoptr(GArray) wires = g_array_copy(work->graph->wires);
  JW_EACH (const JwWire, wire, wires)
    if (is_output && jw_pin_equal(wire->from, outer))
      jw_graph_connect(work->graph, pin_of(point, is_flow ? "next" : "value"), wire->to);
    else if (!is_output && jw_pin_equal(wire->to, outer))
      jw_graph_connect(work->graph, wire->from, pin_of(point, is_flow ? "run" : "value"));
}

/* A text's port writes out whatever else it is wired to. */
static void keep_as_text(const Unfolding *work, int point) {
  g_autoptr(JwLinks) links = jw_links_new(work->graph, JW_NO_ID, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, work->scope);
  JwValueType given = jw_types_shared(types, jw_graph_node_index(work->graph, point));
  JwPin source = source_of(work->graph, pin_of(point, "value"));
  if (jw_value_fit(given, JW_VALUE_TEXT) == JW_FITS_AS_TEXT)
    jw_graph_connect(work->graph, source, pin_of(add_source(work, point, "text")->id, "text"));
}

static void feed(const Unfolding *work, const JwNode *inner, int point) {
  bool is_input = jw_node_is_named(inner, "input");
  const JwField *own = field_named(inner, is_input ? "default" : "value");
  int port = is_input ? port_for(work, inner, false) : -1;
  const JwField *outer = port < 0 ? NULL : &work->use->type->fields[port];
  JwPin input = pin_of(point, "value"), source = source_of(work->graph, input);
  if (outer && jw_node_get(work->use, outer->name) &&
      !source_of(work->graph, pin_of(work->use->id, outer->name)).port) {
    jw_graph_disconnect(work->graph, source, input);
    give_typed(work, point, work->use, outer);
  } else if (source.port) {
    if (own->type == JW_VALUE_TEXT)
      keep_as_text(work, point);
  } else if (is_input && own->type == JW_VALUE_OBJECT) {
    add_source(work, point, "this-object");
  } else {
    give_typed(work, point, inner, own);
  }
}

/* Triggers of equal order run by id, so the new nodes take their user's place among the ids. */
static void renumber(const Unfolding *work, int use, int first_new) {
  JwGraph *graph = work->graph;
  g_autoptr(GHashTable) new_ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) before = g_array_sized_new(FALSE, FALSE, sizeof(JwNode), graph->nodes->len);
  g_array_append_vals(before, graph->nodes->data, graph->nodes->len);
  g_hash_table_remove_all(work->added);
  int index = 0, id = use;
  for (int turn = 0; turn < 3; turn++)
    JW_EACH (const JwNode, node, before) {
      if (turn != (node->id < use ? 0 : node->id >= first_new ? 1 : 2))
        continue;
      JwNode *moved = jw_graph_node_at(graph, index++);
      *moved = *node;
      moved->id = turn ? id++ : node->id;
      g_hash_table_insert(new_ids, GINT_TO_POINTER(node->id), moved);
      if (turn == 1)
        g_hash_table_add(work->added, GINT_TO_POINTER(moved->id));
    }
  JW_EACH (JwWire, wire, graph->wires) {
    wire->from.node =
        ((JwNode *)g_hash_table_lookup(new_ids, GINT_TO_POINTER(wire->from.node)))->id;
    wire->to.node = ((JwNode *)g_hash_table_lookup(new_ids, GINT_TO_POINTER(wire->to.node)))->id;
  }
}

/* Gives the id of the first. The rest follow it in order. */
static int paste_piece(const Unfolding *work) {
  int left = G_MAXINT, top = G_MAXINT, first = G_MAXINT;
  JW_EACH (JwNode, node, work->piece->nodes) {
    if (jw_node_is_disabled(work->use))
      jw_node_set_disabled(node, true);
    if (node->placed && !jw_type_is_port(node->type)) {
      left = MIN(left, node->x);
      top = MIN(top, node->y);
    }
  }
  bool is_placed = left != G_MAXINT && work->use->placed;
  jw_graph_paste(work->graph, work->piece, is_placed ? work->use->x - left : 0,
                 is_placed ? work->use->y - top : 0, work->added);
  JW_EACH (const JwNode, node, work->graph->nodes)
    if (jw_ids_have(work->added, node->id))
      first = MIN(first, node->id);
  return first;
}

const char *jw_graph_unfold(JwGraph *graph, const JwScope *scope, int id, GHashTable *added) {
  g_autoptr(JwGraph) before = jw_graph_copy(graph);
  const JwNode *use = jw_graph_node(before, id);
  int asset = JW_NO_ID;
  const JwGraph *subgraph = use ? jw_node_subgraph(use, scope, &asset) : NULL;
  if (!subgraph || jw_node_is_unbound(use))
    return _("Only a Subgraph node can be expanded. Select one first.");
  if (!is_sound(graph) || !is_sound(subgraph))
    return _("Some wires here or in the subgraph have problems. Mend those first.");
  if (jw_graph_node_at(graph, (int)graph->nodes->len - 1)->id > JW_MAX_NODE_ID / 2)
    return _("This logic has run out of numbers for its nodes. Cut and paste them all first.");
  g_autoptr(JwGraph) piece = jw_graph_copy(subgraph);
  g_autoptr(GHashTable) points = g_hash_table_new(NULL, NULL);
  const Unfolding work = {graph, scope, piece, use, added, points};
  if (!free_names(&work))
    return _("The subgraph shares a variable with those inside it, and this logic has that name "
             "too. Rename one of them first.");

  int first = paste_piece(&work);
  JW_EACH (const JwNode, inner, piece->nodes)
    if (jw_type_is_port(inner->type))
      take_wires(&work, inner, first + jw_graph_node_index(piece, inner->id));
  JW_EACH (const JwNode, inner, piece->nodes)
    if (jw_type_is_port(inner->type) && jw_node_is(inner, JW_ROLE_VALUE))
      feed(&work, inner, first + jw_graph_node_index(piece, inner->id));
  JW_EACH (const JwNode, node, graph->nodes)
    if (jw_ids_have(points, node->id))
      g_hash_table_remove(added, GINT_TO_POINTER(node->id));
  g_autoptr(GHashTable) old = g_hash_table_new(NULL, NULL);
  g_hash_table_add(old, GINT_TO_POINTER(id));
  jw_graph_remove_nodes(graph, old);
  jw_graph_dissolve_points(graph, points);
  if (has_triggers(&work))
    renumber(&work, id, first);
  return NULL;
}
