#include "nodes/compiler/wiring.h"

#include <glib/gi18n.h>

struct JwWiring {
  const JwGraph *graph;
  JwPort anchor;
  JwReach *reach;
  bool *closes_circle; /* For each node. */
  const JwTypes *types;
};

static bool is_flow(const JwNodeType *type, bool is_output, int index) {
  return is_output ? type->outputs[index].is_flow : type->fields[index].kind == JW_FIELD_FLOW;
}

bool jw_port_is_flow(const JwGraph *graph, JwPort port) {
  return is_flow(jw_graph_node_at(graph, port.node)->type, port.is_output, port.index);
}

JwPin jw_port_pin(const JwGraph *graph, JwPort port) {
  const JwNode *node = jw_graph_node_at(graph, port.node);
  return (JwPin){node->id, jw_words_intern(port.is_output ? node->type->outputs[port.index].name
                                                          : node->type->fields[port.index].name)};
}

JwWiring *jw_wiring_new(const JwLinks *links, JwPort anchor) {
  guint count = links->order->len;
  bool *marked = g_new0(bool, count + 1);
  marked[anchor.node] = true;
  /* From an output, the nodes that lead to it; from an input, the nodes that it leads to. */
  for (guint i = 0; i < count; i++) {
    int node = g_array_index(links->order, int, anchor.is_output ? count - 1 - i : i);
    JW_EACH_LINK_FROM (link, links, node) {
      if (anchor.is_output)
        marked[node] |= marked[link->to];
      else
        marked[link->to] |= marked[node];
    }
  }
  JwWiring *wiring = g_new(JwWiring, 1);
  *wiring = (JwWiring){links->graph, anchor, jw_reach_new(links), marked};
  return wiring;
}

void jw_wiring_free(JwWiring *wiring) {
  g_free(wiring->reach);
  g_free(wiring->closes_circle);
  g_free(wiring);
}

JwPort jw_wiring_anchor(const JwWiring *wiring) {
  return wiring->anchor;
}

void jw_wiring_respect(JwWiring *wiring, const JwTypes *types) {
  wiring->types = types;
}

bool jw_wiring_is_flow(const JwWiring *wiring) {
  return jw_port_is_flow(wiring->graph, wiring->anchor);
}

static JwValueType type_at(const JwWiring *wiring, JwPort port) {
  if (!wiring->types)
    return JW_VALUE_SHARED;
  return port.is_output ? jw_types_output(wiring->types, port.node, port.index)
                        : jw_types_wanted(wiring->types, port.node, port.index);
}

JwField jw_wiring_field(const JwWiring *wiring) {
  JwPort anchor = wiring->anchor;
  return anchor.is_output || !wiring->types
             ? (JwField){.type = type_at(wiring, anchor)}
             : jw_types_field(wiring->types, anchor.node, anchor.index);
}

static const char *type_refusal(const JwWiring *wiring, JwPort port) {
  JwValueType from = type_at(wiring, port.is_output ? port : wiring->anchor);
  JwPort input = port.is_output ? wiring->anchor : port;
  JwValueType to = type_at(wiring, input);
  bool leads = wiring->types && jw_types_would_lead(wiring->types, input.node, input.index);
  if (leads ? jw_value_fit(to, from) : jw_value_fit(from, to))
    return NULL;
  g_autofree char *refusal = g_strdup_printf(
      _("This wire would bring %s to a port that takes %s. %s"), jw_value_type_words(from),
      jw_value_type_words(to), jw_value_fit_advice(from, to));
  return jw_words_intern(refusal);
}

const char *jw_wiring_refusal(const JwWiring *wiring, JwPort port) {
  if (port.is_output == wiring->anchor.is_output)
    return port.is_output ? _("Both ends are outputs. Take the wire to a port on a node's left.")
                          : _("Both ends are inputs. Take the wire to a port on a node's right.");
  bool flow = jw_port_is_flow(wiring->graph, wiring->anchor);
  if (flow != jw_port_is_flow(wiring->graph, port))
    return flow ? _("This wire carries the flow, not a value. Take it to an arrow-shaped port.")
                : _("This wire carries a value, not the flow. Take it to a round port.");
  if (port.node == wiring->anchor.node)
    return _("A node cannot be wired to itself. Take the wire to another node.");
  if (wiring->closes_circle[port.node])
    return _("That would make a circle of wires. To use an earlier result, keep it in a variable.");
  const char *misfit = flow ? NULL : type_refusal(wiring, port);
  if (misfit)
    return misfit;

  int source = port.is_output ? port.node : wiring->anchor.node;
  const JwReach *from = &wiring->reach[source];
  const JwReach *to = &wiring->reach[port.is_output ? wiring->anchor.node : port.node];
  if (!flow && jw_node_is(jw_graph_node_at(wiring->graph, source), JW_ROLE_ACTION))
    return jw_reach_is_apart(from->source, to->reader)
               ? _("An action's value lasts only for its own flow. Keep it in a variable.")
               : NULL;
  if (flow ? jw_reach_allows(to->needed, from->source) : jw_reach_allows(from->source, to->reader))
    return NULL;
  return _("A trigger's values feed only the flow that it starts. Keep the value in a variable.");
}

/* A JwFit, or one more for the very same type. */
static int score_port(const JwWiring *wiring, const JwNodeType *type, JwValueType shared,
                      int index) {
  bool is_output = !wiring->anchor.is_output, flow = jw_wiring_is_flow(wiring);
  if ((!is_output && !jw_field_takes_wire(&type->fields[index])) ||
      is_flow(type, is_output, index) != flow)
    return JW_FITS_NOT;
  if (flow)
    return JW_FITS;
  JwValueType own = is_output ? type->outputs[index].type : type->fields[index].type;
  if (shared != JW_VALUE_SHARED)
    own = jw_value_settled(own, shared);
  else if (!is_output)
    own = jw_type_wanted(type, index);
  JwValueType other = type_at(wiring, wiring->anchor);
  JwFit fit = is_output ? jw_value_fit(own, other) : jw_value_fit(other, own);
  /* A number can be wired where a name is wanted, but that is seldom what is meant. */
  JwNames names = is_output ? jw_wiring_field(wiring).names : type->fields[index].names;
  if (fit == JW_FITS_AS_TEXT && names)
    return JW_FITS_NOT;
  return (int)fit + (own == other || own == JW_VALUE_SHARED || other == JW_VALUE_SHARED);
}

static int best_port(const JwWiring *wiring, const JwNodeType *type, JwValueType shared,
                     int *score) {
  bool want_output = !wiring->anchor.is_output;
  *score = JW_FITS_NOT;
  /* A new trigger starts no flow yet, so its values are foreign to any that runs. */
  const JwReach *reach = &wiring->reach[wiring->anchor.node];
  if (want_output && type->role == JW_ROLE_TRIGGER &&
      (jw_wiring_is_flow(wiring) ? reach->needed : reach->reader) != JW_NO_TRIGGER)
    return -1;
  int best = -1, count = want_output ? jw_type_output_count(type) : jw_type_field_count(type);
  for (int i = 0; i < count; i++) {
    int found = score_port(wiring, type, shared, i);
    if (found > *score) {
      *score = found;
      best = i;
    }
  }
  return best;
}

int jw_wiring_fit(const JwWiring *wiring, const JwNodeType *type) {
  int score = 0;
  return best_port(wiring, type, JW_VALUE_SHARED, &score);
}

JwFit jw_wiring_how_fits(const JwWiring *wiring, const JwNodeType *type, JwValueType shared) {
  int score = 0;
  best_port(wiring, type, shared, &score);
  return (JwFit)MIN(score, JW_FITS);
}
