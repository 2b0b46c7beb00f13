#include "nodes/compiler/reuse/fold.h"

#include <glib/gi18n.h>

#include "nodes/compiler/disabled.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/reuse/ports.h"
#include "nodes/compiler/types.h"

enum { PORT_GAP_ACROSS = 320, PORT_GAP_DOWN = 200 };

/* A wire that is cut, or several that can share a port. */
typedef struct {
  const JwLink *link; /* The first. */
  bool comes_in;
  int node; /* The id of the port's node, once it has one. */
} Cut;

static bool is_inside(const JwLinks *links, GHashTable *ids, int node) {
  return jw_ids_have(ids, jw_graph_node_at(links->graph, node)->id);
}

/* Flows can join and values can spread. */
static Cut *find_cut(const GArray *cuts, const JwLink *link) {
  JW_EACH (Cut, cut, cuts)
    if (link->is_flow ? cut->link->to == link->to && cut->link->field == link->field
                      : cut->link->from == link->from && cut->link->output == link->output)
      return cut;
  return NULL;
}

/* NULL if there are too many. */
static GArray *list_cuts(const JwLinks *links, GHashTable *ids) {
  g_autoptr(GArray) cuts = jw_array_new(sizeof(Cut), NULL);
  int counts[2] = {0};
  JW_EACH (const JwLink, link, links->all) {
    bool comes_in = is_inside(links, ids, link->to);
    if (comes_in == is_inside(links, ids, link->from) || find_cut(cuts, link))
      continue;
    if (++counts[comes_in] > JW_MOST_PORTS)
      return NULL;
    g_array_append_vals(cuts, &(Cut){link, comes_in}, 1);
  }
  return g_steal_pointer(&cuts);
}

static bool leaves_and_comes_back(const JwLinks *links, GHashTable *ids) {
  g_autofree bool *is_after = g_new0(bool, links->order->len + 1);
  JW_EACH (const int, node, links->order)
    JW_EACH_LINK_FROM (link, links, *node) {
      if (!is_inside(links, ids, link->to))
        is_after[link->to] |= is_after[*node] || is_inside(links, ids, *node);
      else if (is_after[*node])
        return true;
    }
  return false;
}

const char *jw_graph_fold_refusal(const JwGraph *graph, GHashTable *ids) {
  guint count = 0;
  JW_EACH (const JwNode, node, graph->nodes) {
    if (!jw_ids_have(ids, node->id))
      continue;
    if (jw_type_is_port(node->type))
      return _("A subgraph's own ports must stay in it. Leave them out of the selection.");
    /* Its turn among the triggers of its kind would change. */
    if (jw_node_is(node, JW_ROLE_TRIGGER))
      return _("Triggers stay where they are. Leave them out of the selection.");
    if (jw_node_is_disabled(node))
      return _("A disabled flow must keep its start. Leave that out of the selection.");
    count++;
  }
  if (!count)
    return _("Select the nodes that are to make the subgraph.");
  g_autoptr(JwLinks) links = jw_links_new(graph, JW_NO_ID, NULL);
  if (links->has_circle || links->all->len < graph->wires->len)
    return _("Some wires here have problems. Mend those first.");
  if (leaves_and_comes_back(links, ids))
    return _("Wires leave these nodes and come back. Select the nodes in between too.");
  g_autoptr(GArray) cuts = list_cuts(links, ids);
  return cuts ? NULL : _("That would need too many ports. Select fewer nodes, or more.");
}

typedef struct {
  gint64 left, right, top;
  bool is_placed;
} Bounds;

static Bounds bounds_of(const JwGraph *graph) {
  Bounds bounds = {G_MAXINT, G_MININT, G_MAXINT};
  JW_EACH (const JwNode, node, graph->nodes)
    if (node->placed)
      bounds = (Bounds){MIN(bounds.left, node->x), MAX(bounds.right, node->x),
                        MIN(bounds.top, node->y), true};
  return bounds;
}

static JwNode *add_port(JwGraph *subgraph, const JwLinks *links, const JwTypes *types,
                        const Cut *cut) {
  const JwLink *link = cut->link;
  static const char *const nodes[2][2] = {{"output", "input"}, {"flow-out", "flow-in"}};
  JwNode *node = jw_graph_add_node(subgraph, JW_NO_ID, nodes[link->is_flow][cut->comes_in]);
  JwField field = jw_types_field(types, link->to, link->field);
  const JwOutput *output = &jw_graph_node_at(links->graph, link->from)->type->outputs[link->output];
  jw_graph_name_port(subgraph, node, _(cut->comes_in ? field.label : output->label));
  JwValueType given = jw_types_output(types, link->from, link->output);
  if (given != JW_VALUE_SHARED && given != field.type)
    field = (JwField){.type = given};
  if (!link->is_flow)
    jw_node_set(node, "kind", jw_port_kind(&field));
  return node;
}

static JwPin outer_pin(const JwNode *use, const Cut *cut) {
  const JwMadeType *type = jw_made_type(use->type);
  int index = 0;
  while ((cut->comes_in ? type->field_nodes : type->output_nodes)[index] != cut->node)
    index++;
  return (JwPin){use->id,
                 cut->comes_in ? use->type->fields[index].name : use->type->outputs[index].name};
}

static JwPin inner_pin(const Cut *cut) {
  const char *flow = cut->comes_in ? "next" : "run";
  return (JwPin){cut->node, jw_words_intern(cut->link->is_flow ? flow : "value")};
}

JwGraph *jw_graph_fold(JwGraph *graph, const JwScope *scope, GHashTable *ids, const char *name,
                       int *use) {
  g_autoptr(JwGraph) before = jw_graph_copy(graph);
  g_autoptr(JwLinks) links = jw_links_new(before, JW_NO_ID, NULL);
  g_autoptr(JwTypes) types = jw_types_new(links, scope);
  g_autoptr(GArray) cuts = list_cuts(links, ids);
  JwGraph *subgraph = jw_graph_extract(before, ids);
  g_array_set_size(subgraph->variables, 0);
  Bounds bounds = bounds_of(subgraph);
  int counts[2] = {0};
  JW_EACH (Cut, cut, cuts) {
    JwNode *port = add_port(subgraph, links, types, cut);
    cut->node = port->id;
    if (bounds.is_placed)
      jw_node_place(port,
                    cut->comes_in ? bounds.left - PORT_GAP_ACROSS : bounds.right + PORT_GAP_ACROSS,
                    bounds.top + PORT_GAP_DOWN * counts[cut->comes_in]++);
  }

  *use = jw_graph_add_typed(graph, JW_NO_ID, jw_subgraph_type(name, subgraph, JW_NO_ID))->id;
  jw_graph_remove_nodes(graph, ids);
  JwNode *node = jw_graph_node(graph, *use);
  jw_node_set(node, "subgraph", name);
  if (bounds.is_placed)
    jw_node_place(node, bounds.left, bounds.top);
  JW_EACH (const JwLink, link, links->all) {
    if (is_inside(links, ids, link->from) == is_inside(links, ids, link->to))
      continue;
    const Cut *cut = find_cut(cuts, link);
    const JwWire *wire = &g_array_index(before->wires, JwWire, link->wire);
    JwPin into = cut->comes_in ? outer_pin(node, cut) : inner_pin(cut);
    JwPin out_of = cut->comes_in ? inner_pin(cut) : outer_pin(node, cut);
    jw_graph_connect(cut->comes_in ? graph : subgraph, wire->from, into);
    jw_graph_connect(cut->comes_in ? subgraph : graph, out_of, wire->to);
  }
  return subgraph;
}
