#include "nodes/compiler/links.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reuse/ports.h"

enum { MOST_NAMED_IN_CIRCLE = 6 };

typedef struct {
  const JwGraph *graph;
  int asset;
  GArray *problems;
} Report;

/* Leads to the end of the wire that exists, and offers to remove the wire. */
static JwPlace wire_place(const Report *report, guint index) {
  const JwWire *wire = &g_array_index(report->graph->wires, JwWire, index);
  int node = jw_graph_node(report->graph, wire->to.node) ? wire->to.node : wire->from.node;
  JwPlace place = jw_place(wire->line, report->asset, node);
  place.fix = JW_FIX_REMOVE_WIRE;
  place.wire = index;
  return place;
}

static void report_no_port(const Report *report, guint wire, const JwNode *node, const char *port,
                           bool is_output) {
  g_autoptr(GString) names = g_string_new(NULL);
  int count = is_output ? jw_type_output_count(node->type) : jw_type_field_count(node->type);
  for (int i = 0; i < count; i++)
    if (is_output || jw_field_takes_wire(&node->type->fields[i]))
      g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                             is_output ? node->type->outputs[i].name : node->type->fields[i].name);
  g_autofree char *name = jw_node_describe(node);
  g_autofree char *advice = names->len ? g_strdup_printf(_("Use one of: %s."), names->str)
                                       : g_strdup(_("Remove the wire."));
  jw_problems_add(report->problems, JW_ERROR, wire_place(report, wire),
                  is_output ? _("A wire starts at “%s”, but %s has no such output. %s")
                            : _("A wire leads to “%s”, but %s has no such input. %s"),
                  port, name, advice);
}

/* Gives the port's index, or -1. An unknown node is reported on its own, not for each wire. */
static int resolve_end(const Report *report, guint wire, JwPin pin, bool is_output) {
  const JwNode *node = jw_graph_node(report->graph, pin.node);
  if (!node) {
    jw_problems_add(
        report->problems, JW_ERROR, wire_place(report, wire),
        is_output
            ? _("A wire starts at %d.%s, but there is no node %d. Remove the wire or add the node.")
            : _("A wire leads to %d.%s, but there is no node %d. Remove the wire or add the node."),
        pin.node, pin.port, pin.node);
    return -1;
  }
  if (!node->type || jw_node_is_unbound(node))
    return -1;
  int port = is_output ? jw_type_find_output(node->type, pin.port)
                       : jw_type_find_field(node->type, pin.port);
  if (port >= 0 && (is_output || jw_field_takes_wire(&node->type->fields[port])))
    return port;
  report_no_port(report, wire, node, pin.port, is_output);
  return -1;
}

/* `taken` has a bit for each flow output and value input of a node that has its one wire. */
static bool resolve(const Report *report, guint index, guint32 *taken, JwLink *link) {
  const JwGraph *graph = report->graph;
  const JwWire *wire = &g_array_index(graph->wires, JwWire, index);
  *link = (JwLink){.from = jw_graph_node_index(graph, wire->from.node),
                   .wire = index,
                   .to = jw_graph_node_index(graph, wire->to.node)};
  link->output = resolve_end(report, index, wire->from, true);
  link->field = resolve_end(report, index, wire->to, false);
  if (link->output < 0 || link->field < 0)
    return false;

  const JwNode *from = jw_graph_node_at(graph, link->from), *to = jw_graph_node_at(graph, link->to);
  link->is_flow = from->type->outputs[link->output].is_flow;
  bool kinds_match = link->is_flow == (to->type->fields[link->field].kind == JW_FIELD_FLOW);
  G_STATIC_ASSERT(JW_MAX_ARGUMENTS <= 16);
  guint32 *ports = &taken[link->is_flow ? link->from : link->to];
  guint32 port = 1U << (link->is_flow ? link->output : JW_MAX_ARGUMENTS + link->field);
  if (kinds_match && !(*ports & port)) {
    *ports |= port;
    return true;
  }

  g_autofree char *from_name = jw_node_describe(from), *to_name = jw_node_describe(to);
  JwPlace place = wire_place(report, index);
  if (!kinds_match)
    jw_problems_add(report->problems, JW_ERROR, place,
                    _("A wire joins “%s” of %s to “%s” of %s, but one is a flow and the other a "
                      "value. Wire flows to “run”, and values to the other inputs."),
                    wire->from.port, from_name, wire->to.port, to_name);
  else if (link->is_flow)
    jw_problems_add(report->problems, JW_ERROR, place,
                    _("Two wires leave “%s” of %s, but a flow output takes only one. Chain the "
                      "actions one after another."),
                    wire->from.port, from_name);
  else
    jw_problems_add(report->problems, JW_ERROR, place,
                    _("Two wires lead to “%s” of %s, but a value input takes only one. Remove one, "
                      "or join them with Math."),
                    wire->to.port, to_name);
  return false;
}

typedef enum { UNSEEN, OPEN, DONE } Progress;

typedef struct {
  int node;
  int next_link; /* Counts down, so that the first output ends up nearest to its node. */
} Visit;

static void report_circle(const Report *report, const Visit *path, guint depth,
                          const JwLink *link) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = depth, named = 0; i-- > 0; named++) {
    if (named == MOST_NAMED_IN_CIRCLE) {
      g_string_prepend(names, "… → ");
      break;
    }
    int node = path[i].node;
    g_autofree char *name = jw_node_describe(jw_graph_node_at(report->graph, node));
    g_string_prepend(g_string_prepend(names, " → "), name);
    if (node == link->to)
      break;
  }
  g_autofree char *first = jw_node_describe(jw_graph_node_at(report->graph, link->to));
  jw_problems_add(report->problems, JW_ERROR, wire_place(report, link->wire),
                  _("These wires form a circle: %s%s. Remove one of them."), names->str, first);
}

/* Depth first. With a report it follows every link; without, only flows, from triggers. */
static GArray *sort_nodes(const JwLinks *links, const Report *report, bool *has_circle) {
  int count = (int)links->graph->nodes->len;
  g_autofree Progress *progress = g_new0(Progress, count + 1);
  g_autofree Visit *path = g_new(Visit, count + 1);
  GArray *order = g_array_set_size(jw_array_new(sizeof(int), NULL), (guint)count);
  guint depth = 0, unfinished = (guint)count;
  for (int root = count - 1; root >= 0; root--) {
    if (progress[root] != UNSEEN ||
        (!report && !jw_node_is(jw_graph_node_at(links->graph, root), JW_ROLE_TRIGGER)))
      continue;
    progress[root] = OPEN;
    path[depth++] = (Visit){root, links->first_out[root + 1]};
    while (depth) {
      Visit *visit = &path[depth - 1];
      if (visit->next_link == links->first_out[visit->node]) {
        progress[visit->node] = DONE;
        g_array_index(order, int, --unfinished) = visit->node;
        depth--;
        continue;
      }
      const JwLink *link = jw_links_at(links, --visit->next_link);
      if (progress[link->to] == UNSEEN && (report || link->is_flow)) {
        progress[link->to] = OPEN;
        path[depth++] = (Visit){link->to, links->first_out[link->to + 1]};
      } else if (progress[link->to] == OPEN && report) {
        *has_circle = true;
        report_circle(report, path, depth, link);
      }
    }
  }
  return unfinished ? g_array_remove_range(order, 0, unfinished) : order;
}

static int by_source(gconstpointer a, gconstpointer b) {
  const JwLink *link = a, *other = b;
  if (link->from != other->from)
    return jw_compare(link->from, other->from);
  if (link->output != other->output)
    return jw_compare(link->output, other->output);
  return link->to != other->to ? jw_compare(link->to, other->to)
                               : jw_compare(link->field, other->field);
}

/* Takes `all`. */
static JwLinks *index_links(const Report *report, GArray *all) {
  const JwGraph *graph = report->graph;
  int count = (int)graph->nodes->len;
  JwLinks *links = g_new0(JwLinks, 1);
  links->graph = graph;
  links->all = all;
  g_array_sort(links->all, by_source);

  links->first_out = g_new0(int, count + 1);
  links->first_field = g_new0(int, count + 1);
  JW_EACH (const JwLink, link, links->all)
    links->first_out[link->from + 1]++;
  for (int i = 0; i < count; i++) {
    links->first_out[i + 1] += links->first_out[i];
    links->first_field[i + 1] =
        links->first_field[i] + jw_type_field_count(jw_graph_node_at(graph, i)->type);
  }
  links->inputs = g_new0(const JwLink *, links->first_field[count] + 1);
  JW_EACH (const JwLink, link, links->all)
    links->inputs[links->first_field[link->to] + link->field] = link;
  links->order = sort_nodes(links, report, &links->has_circle);
  return links;
}

static GArray *link_array_new(const JwGraph *graph) {
  return g_array_sized_new(FALSE, FALSE, sizeof(JwLink), graph->wires->len + 1);
}

JwLinks *jw_links_new(const JwGraph *graph, int asset, GArray *problems) {
  Report report = {graph, asset, problems};
  GArray *all = link_array_new(graph);
  g_autofree guint32 *taken = g_new0(guint32, graph->nodes->len + 1);
  for (guint i = 0; i < graph->wires->len; i++) {
    JwLink link;
    if (resolve(&report, i, taken, &link))
      g_array_append_val(all, link);
  }
  return index_links(&report, all);
}

static bool is_point(const JwLinks *links, int node) {
  return jw_node_is_point(jw_graph_node_at(links->graph, node));
}

/* For each point, the link by which its value comes from a real node or its flow goes to one. It is
 * NULL where the points end in nothing, or go round in a circle. */
static const JwLink **links_beyond_points(const JwLinks *links) {
  guint count = links->order->len;
  const JwLink **beyond = g_new0(const JwLink *, count + 1);
  for (guint i = 0; i < count; i++) {
    int early = g_array_index(links->order, int, i);
    int late = g_array_index(links->order, int, count - 1 - i);
    const JwLink *in = is_point(links, early) ? jw_links_input(links, early, 0) : NULL;
    const JwLink *out = is_point(links, late) ? jw_links_output(links, late, 0) : NULL;
    if (in && !in->is_flow)
      beyond[early] = is_point(links, in->from) ? beyond[in->from] : in;
    if (out && out->is_flow)
      beyond[late] = is_point(links, out->to) ? beyond[out->to] : out;
  }
  return beyond;
}

JwLinks *jw_links_new_direct(const JwGraph *graph, int asset, GArray *problems) {
  g_autoptr(JwLinks) drawn = jw_links_new(graph, asset, problems);
  bool has_points = false;
  JW_EACH (const JwNode, node, graph->nodes)
    has_points |= jw_node_is_point(node);
  if (!has_points)
    return g_steal_pointer(&drawn);
  g_autofree const JwLink **beyond = links_beyond_points(drawn);
  GArray *all = link_array_new(graph);
  JW_EACH (const JwLink, link, drawn->all) {
    const JwLink *first = link->is_flow || !is_point(drawn, link->from) ? link : beyond[link->from];
    const JwLink *last = !link->is_flow || !is_point(drawn, link->to) ? link : beyond[link->to];
    if (first && last && !is_point(drawn, first->from) && !is_point(drawn, last->to))
      g_array_append_vals(
          all,
          &(JwLink){first->from, first->output, last->to, last->field, link->is_flow, link->wire},
          1);
  }
  return index_links(&(Report){graph, asset}, all);
}

void jw_links_free(JwLinks *links) {
  g_array_unref(links->all);
  g_array_unref(links->order);
  g_free(links->first_out);
  g_free(links->first_field);
  g_free((gpointer)links->inputs);
  g_free(links);
}

const JwLink *jw_links_output(const JwLinks *links, int node, int output) {
  JW_EACH_LINK_FROM (link, links, node)
    if (link->output == output)
      return link;
  return NULL;
}

GArray *jw_links_flow_order(const JwLinks *links) {
  return sort_nodes(links, NULL, NULL);
}
