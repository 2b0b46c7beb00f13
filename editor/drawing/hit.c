#include "editor/drawing/hit.h"

#include <glib/gi18n.h>
#include <math.h>

enum { PORT_REACH = 11, MARK_REACH = 10 };

static const JwNode *node_at(const JwScene *scene, int index) {
  return jw_graph_node_at(scene->graph, index);
}

bool jw_scene_next_port(const JwScene *scene, JwPort *port) {
  const JwNodeType *type = node_at(scene, port->node)->type;
  while (!port->is_output && ++port->index < jw_type_field_count(type))
    if (jw_field_takes_wire(&type->fields[port->index]))
      return true;
  *port = (JwPort){port->node, true, port->is_output ? port->index + 1 : 0};
  return port->index < jw_type_output_count(type);
}

JwPoint jw_scene_port_point(const JwScene *scene, JwPort port) {
  return jw_port_point(node_at(scene, port.node), port.is_output, port.index);
}

const JwLink *jw_scene_port_link(const JwScene *scene, JwPort port) {
  return (port.is_output ? jw_links_output : jw_links_input)(scene->links, port.node, port.index);
}

static JwRect square_round(JwPoint point, double reach) {
  return jw_rect_grown((JwRect){point.x, point.y}, reach);
}

static JwHit hit_row(const JwScene *scene, int index, JwPoint point) {
  const JwNode *node = node_at(scene, index);
  int row = (int)floor((point.y - jw_row_rect(node, 0).y) / JW_NODE_ROW);
  if (row < 0)
    return (JwHit){JW_HIT_NODE, {index}};
  bool has_field = row < jw_type_field_count(node->type);
  if (has_field && jw_scene_shows_value(scene, index, row) &&
      jw_rect_has(jw_value_rect(node, row), point))
    return (JwHit){JW_HIT_VALUE, {index, false, row}};
  int output = jw_row_output(node->type, row);
  if (output >= 0 && point.x > node->x + scene->nodes[index].rect.width / 2)
    return (JwHit){JW_HIT_LABEL, {index, true, output}};
  return (JwHit){has_field ? JW_HIT_LABEL : JW_HIT_NODE, {index, false, row}};
}

static JwHit hit_node(const JwScene *scene, int index, JwPoint point) {
  const JwSceneNode *shown = &scene->nodes[index];
  if (!jw_rect_has(jw_rect_grown(shown->rect, PORT_REACH), point))
    return (JwHit){JW_HIT_NOTHING};
  for (JwPort port = {index, false, -1}; jw_scene_next_port(scene, &port);)
    if (jw_rect_has(square_round(jw_scene_port_point(scene, port), PORT_REACH), point))
      return (JwHit){JW_HIT_PORT, port};
  if (shown->problem &&
      jw_rect_has(square_round((JwPoint){shown->rect.x, shown->rect.y}, MARK_REACH), point))
    return (JwHit){JW_HIT_PROBLEM, {index}};
  if (!jw_rect_has(shown->rect, point))
    return (JwHit){JW_HIT_NOTHING};
  if (shown->rank_count > 1 && jw_rect_has(jw_rank_rect(node_at(scene, index)), point))
    return (JwHit){JW_HIT_RANK, {index}};
  if (jw_node_is(node_at(scene, index), JW_ROLE_NOTE))
    return (JwHit){JW_HIT_NODE, {index}};
  return hit_row(scene, index, point);
}

JwHit jw_scene_hit(const JwScene *scene, JwPoint point, double slack) {
  JwHit hit = {JW_HIT_NOTHING};
  for (int i = (int)scene->graph->nodes->len - 1; i >= 0 && !hit.kind; i--)
    hit = hit_node(scene, i, point);
  if (hit.kind)
    return hit;
  JW_EACH (const JwLink, link, scene->links->all) {
    JwCurve curve = jw_scene_curve(scene, link);
    if (!jw_rect_has(jw_rect_grown(jw_curve_rect(&curve), slack), point))
      continue;
    double distance = jw_curve_distance(&curve, point);
    if (distance < slack) {
      slack = distance;
      hit = (JwHit){JW_HIT_WIRE, .link = link};
    }
  }
  return hit;
}

/* A port that takes the wire beats one that refuses it. Of those that refuse, the one on the far
 * side from the anchor has the most telling reason. */
static int suitability(const JwScene *scene, JwHit hit, const JwWiring *wiring, JwPort port) {
  JwPort anchor = jw_wiring_anchor(wiring);
  if (jw_wiring_refusal(wiring, port))
    return port.is_output == anchor.is_output
               ? 1
               : 2 + (jw_port_is_flow(scene->graph, port) == jw_port_is_flow(scene->graph, anchor));
  if (hit.kind >= JW_HIT_LABEL && hit.port.is_output == port.is_output &&
      hit.port.index == port.index)
    return 8;
  /* Anything can be written out as a text, but a port of the wire's own type is likelier meant. */
  JwCargo held = jw_scene_cargo(scene, anchor), offered = jw_scene_cargo(scene, port);
  JwFit fit = port.is_output ? jw_value_fit(offered.type, held.type)
                             : jw_value_fit(held.type, offered.type);
  return 4 + 2 * !jw_scene_port_link(scene, port) + (fit == JW_FITS);
}

bool jw_hit_wire_target(const JwScene *scene, JwHit hit, const JwWiring *wiring, JwPort *target) {
  *target = hit.port;
  if (hit.kind == JW_HIT_PORT)
    return true;
  int best = 0;
  for (JwPort port = {hit.port.node, false, -1};
       hit.kind >= JW_HIT_NODE && jw_scene_next_port(scene, &port);) {
    int score = suitability(scene, hit, wiring, port);
    if (score > best) {
      best = score;
      *target = port;
    }
  }
  return best > 0;
}

/* A subgraph and its ports may have no help. */
static char *captioned(const char *label, const char *help) {
  return help && *help ? g_strdup_printf(_("%s: %s"), _(label), _(help))
                       : g_strdup_printf(_("%s."), _(label));
}

static char *port_help(const JwScene *scene, JwPort port) {
  const JwNodeType *type = node_at(scene, port.node)->type;
  int index = port.index;
  char *caption = port.is_output ? captioned(type->outputs[index].label, type->outputs[index].help)
                                 : captioned(type->fields[index].label, type->fields[index].help);
  if (port.is_output ? type->outputs[index].is_flow : type->fields[index].kind != JW_FIELD_INPUT)
    return caption;
  const char *words = !port.is_output && type->fields[index].is_colour
                          ? _("a colour")
                          : jw_value_type_words(jw_scene_cargo(scene, port).type);
  char *help =
      g_strdup_printf(port.is_output ? _("%s It gives %s.") : _("%s It takes %s."), caption, words);
  g_free(caption);
  return help;
}

char *jw_hit_help(const JwScene *scene, JwHit hit) {
  if (hit.kind == JW_HIT_NOTHING)
    return NULL;
  if (hit.kind == JW_HIT_WIRE && hit.link->is_flow)
    return g_strdup(_("This wire says what runs next. Drag it to re-route it."));
  if (hit.kind == JW_HIT_WIRE)
    return g_strdup_printf(_("This wire carries %s. Drag it to re-route it."),
                           jw_value_type_words(jw_scene_link_cargo(scene, hit.link).type));
  const JwNodeType *type = node_at(scene, hit.port.node)->type;
  const JwProblem *problem = scene->nodes[hit.port.node].problem;
  if (problem && (hit.kind == JW_HIT_PROBLEM || !type))
    return g_strdup(problem->message);
  if (!type)
    return NULL;
  if (hit.kind == JW_HIT_RANK)
    return g_strdup(_("When this runs, among the triggers of its kind. Click to change it."));
  if (hit.kind == JW_HIT_NODE)
    return captioned(type->label, type->role == JW_ROLE_NOTE ? type->fields[0].help : type->help);
  return port_help(scene, hit.port);
}

static void describe_field(GString *words, const JwScene *scene, int index, int field) {
  const JwLink *link = jw_links_input(scene->links, index, field);
  const JwField *known = &node_at(scene, index)->type->fields[field];
  bool is_hint = false;
  g_autofree char *source = link ? jw_node_describe(node_at(scene, link->from)) : NULL;
  g_autofree char *value = link ? g_strdup_printf(_("from %s"), source)
                           : known->kind == JW_FIELD_FLOW
                               ? g_strdup(_("not wired"))
                               : jw_scene_value_text(scene, index, field, &is_hint);
  g_string_append_printf(words, _("%s: %s"), _(known->label), value);
}

char *jw_scene_describe_node(const JwScene *scene, int index) {
  const JwNodeType *type = node_at(scene, index)->type;
  GString *words = g_string_new(NULL);
  for (int row = 0; row < jw_type_field_count(type) || jw_row_output(type, row) >= 0; row++) {
    g_string_append(words, row ? "\n" : "");
    if (row < jw_type_field_count(type))
      describe_field(words, scene, index, row);
    if (jw_row_output(type, row) >= 0)
      g_string_append_printf(words, " → %s", _(type->outputs[jw_row_output(type, row)].label));
  }
  return g_string_free(words, FALSE);
}
