#include "editor/guide/wiring.h"

#include "editor/drawing/hit.h"
#include "editor/level/place.h"

enum { PORT_REACH = 5, OFF_THE_LABEL = 3, GLIMPSE = 130, SPOT_REACH = 10, CLEARANCE = 10 };

JwSidedPin jw_wire_end(const JwProgress *progress, bool is_output) {
  const JwPlanWire *wire = &progress->step->wire;
  const JwNode *via = is_output ? jw_planned(progress, wire->via) : NULL;
  const JwNode *node = via ? via : jw_planned(progress, is_output ? wire->from : wire->to);
  const char *port = via         ? "next"
                     : is_output ? wire->output
                                 : jw_match_field(&progress->match, wire->to, wire->input);
  return (JwSidedPin){{node ? node->id : JW_NO_ID, jw_words_intern(port)}, is_output};
}

JwSidedPin jw_anchor(const JwProgress *progress) {
  const JwLessonStep *step = progress->step;
  return step->wire.to ? jw_wire_end(progress, step->wire.to == step->node) : (JwSidedPin){0};
}

static const JwNode *node_of(const JwProgress *progress, int id) {
  return jw_graph_node(progress->match.graph, id);
}

static int index_of(const JwNode *node, JwSidedPin port) {
  return (port.is_output ? jw_type_find_output : jw_type_find_field)(node->type, port.pin.port);
}

const char *jw_port_words(const JwProgress *progress, JwSidedPin port) {
  const JwNode *node = node_of(progress, port.pin.node);
  int index = index_of(node, port);
  return _(port.is_output ? node->type->outputs[index].label : node->type->fields[index].label);
}

const char *jw_node_words(const JwProgress *progress, int id) {
  return jw_node_title(node_of(progress, id));
}

const char *jw_node_heading(const JwProgress *progress, int id) {
  return _(node_of(progress, id)->type->label);
}

JwGuideTarget jw_port_target(const JwProgress *progress, JwSidedPin port) {
  const JwNode *node = node_of(progress, port.pin.node);
  JwPoint point = jw_port_point(node, port.is_output, index_of(node, port));
  point.x += port.is_output ? OFF_THE_LABEL : -OFF_THE_LABEL;
  g_autofree char *name = jw_node_name_port(node, port.is_output, index_of(node, port));
  return (JwGuideTarget){JW_TARGET_PLANE, g_intern_string(name), node->id,
                         jw_rect_grown((JwRect){point.x, point.y}, PORT_REACH), port};
}

JwGuideTarget jw_value_target(const JwProgress *progress, JwPin field) {
  const JwNode *node = node_of(progress, field.node);
  JwGuideTarget target = jw_port_target(progress, (JwSidedPin){field});
  target.rect = jw_value_rect(node, index_of(node, target.port));
  return target;
}

JwGuideTarget jw_spot_target(JwPoint point) {
  return (JwGuideTarget){JW_TARGET_PLANE, g_intern_string(_("An empty spot")), JW_NO_ID,
                         jw_rect_grown((JwRect){point.x, point.y}, SPOT_REACH)};
}

JwRect jw_clear_place(const JwProgress *progress, JwRect wanted) {
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    JW_EACH (const JwNode, node, progress->match.graph->nodes) {
      JwRect taken = jw_rect_grown(jw_node_rect(node), CLEARANCE);
      if (jw_node_is_frame(node) || !jw_rects_meet(taken, wanted))
        continue;
      wanted.y = ceil((taken.y + taken.height) / JW_CANVAS_GRID) * JW_CANVAS_GRID;
      has_moved = true;
    }
  }
  return wanted;
}

/* Where the plan has a node, if it has `beside` where that really is. */
static JwPoint planned_from(const JwProgress *progress, JwPlanned node, JwPlanned beside) {
  const JwNode *fixed = jw_planned(progress, beside);
  return fixed ? jw_point_plus((JwPoint){fixed->x, fixed->y},
                               jw_way_between(JW_PLAN[beside].place, JW_PLAN[node].place))
               : JW_PLAN[node].place;
}

JwRect jw_new_node_place(const JwProgress *progress) {
  JwPlanned node = progress->step->node, flow = jw_plan_flow(node);
  JwSidedPin anchor = jw_anchor(progress);
  JwPlanned beside = anchor.pin.port ? jw_match_part_of(&progress->match, anchor.pin.node)
                     : flow == node  ? JW_PLAN_MOVEMENT
                                     : flow;
  JwRect size = jw_node_rect(&(JwNode){.type = jw_catalogue_find(JW_PLAN[node].type)});
  return jw_clear_place(progress, jw_rect_moved(size, planned_from(progress, node, beside)));
}

JwRect jw_flow_setting(const JwProgress *progress, JwPlanned node) {
  JwPlanned flow = jw_plan_flow(node);
  JwRect above = {0, flow == JW_PLAN_MOVEMENT ? 0 : -GLIMPSE};
  return jw_rect_moved(
      jw_rect_union(above, jw_plan_flow_rect(flow)),
      planned_from(progress, flow, jw_planned(progress, flow) ? flow : JW_PLAN_MOVEMENT));
}
