#include "editor/drawing/hit.h"

#include <glib/gi18n.h>
#include <math.h>

#include "nodes/compiler/edit.h"
#include "nodes/compiler/rare.h"

enum { PORT_REACH = 11, MARK_REACH = 10, EDGE_REACH = 7 };

static const JwNode *node_at(const JwScene *scene, int index) {
  return jw_graph_node_at(scene->graph, index);
}

static bool next_port(const JwScene *scene, JwPort *port) {
  const JwNodeType *type = node_at(scene, port->node)->type;
  while (!port->is_output && ++port->index < jw_type_field_count(type))
    if (jw_field_takes_wire(&type->fields[port->index]))
      return true;
  *port = (JwPort){port->node, true, port->is_output ? port->index + 1 : 0};
  return port->index < jw_type_output_count(type);
}

bool jw_scene_next_port(const JwScene *scene, JwPort *port) {
  while (next_port(scene, port))
    if (jw_node_shows_port(node_at(scene, port->node), port->is_output, port->index))
      return true;
  return false;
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
  if (row == jw_fold_row(node))
    return (JwHit){JW_HIT_FOLD, {index}};
  int field = jw_row_port(node, false, row), output = jw_row_port(node, true, row);
  if (field >= 0 && jw_scene_shows_value(scene, index, field) &&
      jw_rect_has(jw_value_rect(node, field), point))
    return (JwHit){JW_HIT_VALUE, {index, false, field}};
  if (output >= 0 && point.x > node->x + scene->nodes[index].rect.width / 2)
    return (JwHit){JW_HIT_LABEL, {index, true, output}};
  return (JwHit){field >= 0 ? JW_HIT_LABEL : JW_HIT_NODE, {index, false, MAX(field, 0)}};
}

static int edge_at(double position, double start, double length) {
  return (position > start + length - EDGE_REACH) - (position < start + EDGE_REACH);
}

/* Only its title and its edges count, so that the canvas within it works as anywhere else. */
static JwHit hit_frame(const JwScene *scene, int index, JwPoint point) {
  JwRect rect = scene->nodes[index].rect;
  if (!jw_node_is_frame(node_at(scene, index)) || !jw_rect_has(jw_rect_grown(rect, 3), point))
    return (JwHit){JW_HIT_NOTHING};
  int across = edge_at(point.x, rect.x, rect.width), down = edge_at(point.y, rect.y, rect.height);
  if (across || down)
    return (JwHit){JW_HIT_EDGE, {index}, NULL, across, down};
  return (JwHit){point.y < rect.y + JW_FRAME_TITLE ? JW_HIT_NODE : JW_HIT_NOTHING, {index}};
}

static JwHit hit_node(const JwScene *scene, int index, JwPoint point) {
  const JwSceneNode *shown = &scene->nodes[index];
  if (!jw_rect_has(jw_rect_grown(shown->rect, PORT_REACH), point) ||
      jw_node_is_frame(node_at(scene, index)))
    return (JwHit){JW_HIT_NOTHING};
  if (jw_node_is_point(node_at(scene, index)) && jw_rect_has(jw_rect_grown(shown->rect, -2), point))
    return (JwHit){JW_HIT_NODE, {index}};
  for (JwPort port = {index, false, -1}; jw_scene_next_port(scene, &port);)
    if (jw_rect_has(square_round(jw_scene_port_point(scene, port), PORT_REACH), point))
      return (JwHit){JW_HIT_PORT, port};
  if (shown->problem &&
      jw_rect_has(square_round((JwPoint){shown->rect.x, shown->rect.y}, MARK_REACH), point))
    return (JwHit){JW_HIT_PROBLEM, {index}};
  if (!jw_rect_has(shown->rect, point))
    return (JwHit){JW_HIT_NOTHING};
  if (shown->rank_count > 1 && !scene->dormant[index] &&
      jw_rect_has(jw_rank_rect(node_at(scene, index)), point))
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
  for (int i = (int)scene->graph->nodes->len - 1; i >= 0 && !hit.kind; i--)
    hit = hit_frame(scene, i, point);
  return hit;
}

const JwLink *jw_scene_wire_under(const JwScene *scene, JwRect rect, JwPoint point) {
  enum { SAMPLES = 48 };
  const JwLink *nearest = NULL;
  double least = INFINITY;
  JW_EACH (const JwLink, link, scene->links->all) {
    JwCurve curve = jw_scene_curve(scene, link);
    if (!jw_rects_meet(jw_rect_grown(jw_curve_rect(&curve), 1), rect))
      continue;
    double distance = jw_curve_distance(&curve, point);
    bool is_under = distance < JW_POINT_SIZE / 2.0;
    for (int i = 1; i < SAMPLES; i++)
      is_under |= jw_rect_has(rect, jw_curve_at(&curve, (double)i / SAMPLES));
    if (is_under && distance < least) {
      least = distance;
      nearest = link;
    }
  }
  return nearest;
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
    return g_strdup(
        _("This wire says what runs next. Drag it to re-route it, or double-click to bend it."));
  if (hit.kind == JW_HIT_WIRE)
    return g_strdup_printf(
        _("This wire carries %s. Drag it to re-route it, or double-click to bend it."),
        jw_value_type_words(jw_scene_link_cargo(scene, hit.link).type));
  const JwNodeType *type = node_at(scene, hit.port.node)->type;
  const JwProblem *problem = scene->nodes[hit.port.node].problem;
  if (problem && (hit.kind == JW_HIT_PROBLEM || !type))
    return g_strdup(problem->message);
  if (!type)
    return NULL;
  if (hit.kind == JW_HIT_RANK)
    return g_strdup(_("When this runs, among the triggers of its kind. Click to change it."));
  if (hit.kind == JW_HIT_FOLD)
    return g_strdup(jw_node_is_unfolded(node_at(scene, hit.port.node))
                        ? _("Folds away the rarer ports that are not in use.")
                        : _("Shows the rarer ports. One that is wired or set always shows."));
  if (hit.kind == JW_HIT_EDGE)
    return g_strdup(_("Drag to change the frame's size."));
  if (hit.kind == JW_HIT_NODE && scene->dormant[hit.port.node])
    return g_strdup(_("This flow is disabled, so it does not run. Right-click it to enable it."));
  if (hit.kind == JW_HIT_NODE)
    return captioned(type->label, type->role == JW_ROLE_NOTE ? type->fields[0].help : type->help);
  return port_help(scene, hit.port);
}

static void describe_field(GString *words, const JwScene *scene, int index, int field) {
  const JwLink *link = jw_links_input(scene->links, index, field);
  const JwField *known = &node_at(scene, index)->type->fields[field];
  bool is_hint = false;
  g_autofree char *source = link ? jw_node_identify(node_at(scene, link->from)) : NULL;
  g_autofree char *value = link ? g_strdup_printf(_("from %s"), source)
                           : known->kind == JW_FIELD_FLOW
                               ? g_strdup(_("not wired"))
                               : jw_scene_value_text(scene, index, field, &is_hint);
  g_string_append_printf(words, _("%s: %s"), _(known->label), value);
}

char *jw_scene_describe_node(const JwScene *scene, int index) {
  const JwNode *node = node_at(scene, index);
  GString *words = g_string_new(NULL);
  for (int row = 0; node->type && row < jw_row_count(node); row++) {
    int field = jw_row_port(node, false, row), output = jw_row_port(node, true, row);
    g_string_append(words, row ? "\n" : "");
    if (field >= 0)
      describe_field(words, scene, index, field);
    if (output >= 0)
      g_string_append_printf(words, " → %s", _(node->type->outputs[output].label));
    if (row == jw_fold_row(node))
      g_string_append(words, jw_node_is_unfolded(node) ? _("Fewer ports") : _("More ports"));
  }
  return g_string_free(words, FALSE);
}

char *jw_scene_name_node(const JwScene *scene, int index) {
  g_autofree char *name = jw_node_identify(node_at(scene, index));
  return scene->dormant[index] ? g_strdup_printf(_("Disabled: %s"), name) : g_steal_pointer(&name);
}

char *jw_node_name_port(const JwNode *node, bool is_output, int index) {
  const char *variable = jw_node_variable(node);
  return g_strdup_printf(
      _("%s of %s%s%s (node %d)"),
      _(is_output ? node->type->outputs[index].label : node->type->fields[index].label),
      _(node->type->label), variable ? " " : "", variable ? variable : "", node->id);
}

char *jw_scene_describe_port(const JwScene *scene, JwPort port) {
  GString *words = g_string_new(NULL);
  const JwLink *link = jw_scene_port_link(scene, port);
  g_autofree char *reader = link ? jw_node_identify(node_at(scene, link->to)) : NULL;
  if (port.is_output)
    g_string_printf(words, link ? _("%s: to %s") : _("%s: %s"),
                    _(node_at(scene, port.node)->type->outputs[port.index].label),
                    link ? reader : _("not wired"));
  else
    describe_field(words, scene, port.node, port.index);
  return g_string_free(words, FALSE);
}
