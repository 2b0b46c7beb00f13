/* Wrong nodes and wrong wires, which the maker is asked to take away before going on. */
#include "editor/guide/wiring.h"
#include "editor/level/place.h"
#include "nodes/compiler/edit.h"

/* The newest node, if it was added where the step's should be and the plan has no use for it. */
static const JwNode *wrong_node(const JwProgress *progress) {
  const JwGraph *graph = progress->match.graph;
  const JwLessonStep *step = progress->step;
  if (step->kind != &jw_step_node || jw_planned(progress, step->node) || !graph->nodes->len)
    return NULL;
  const JwNode *newest = jw_graph_node_at(graph, (int)graph->nodes->len - 1);
  if (jw_match_part_of(&progress->match, newest->id) || jw_node_is(newest, JW_ROLE_NOTE) ||
      jw_node_is_point(newest))
    return NULL;
  JwSidedPin anchor = jw_anchor(progress);
  if (!anchor.pin.port)
    return newest->wired_fields || newest->wired_outputs ? NULL : newest;
  JW_EACH (const JwWire, wire, graph->wires)
    if (jw_pin_equal(anchor.is_output ? wire->from : wire->to, anchor.pin) &&
        (anchor.is_output ? wire->to : wire->from).node == newest->id)
      return newest;
  return NULL;
}

/* One that the step's own wire will replace need not be taken away first. */
static const JwWire *wrong_wire(const JwProgress *progress) {
  const JwLessonStep *step = progress->step;
  bool is_about_logic = step->node || step->wire.to || step->kind == &jw_step_play;
  const JwWire *wire = is_about_logic ? jw_match_stray_wire(&progress->match) : NULL;
  if (!wire || !step->wire.to || jw_plan_wire_is_flow(&step->wire))
    return wire;
  bool is_replaced = jw_wire_end(progress, true).pin.node != JW_NO_ID &&
                     jw_pin_equal(wire->to, jw_wire_end(progress, false).pin);
  return is_replaced ? NULL : wire;
}

bool jw_has_mistake(const JwProgress *progress) {
  return wrong_node(progress) || wrong_wire(progress);
}

static void advise_on_node(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                           const JwNode *node) {
  const char *title = jw_node_title(node);
  jw_fault(advice, _("That node is %s, but this step needs %s."), title,
           _(jw_catalogue_find(JW_PLAN[progress->step->node].type)->label));
  if (jw_lead_to_logic(advice, where, progress->cast.assets[JW_CAST_PLAYER]))
    return;
  JwGuideTarget header = {JW_TARGET_PLANE, title, node->id, jw_node_rect(node)};
  header.rect.height = JW_NODE_HEADER;
  if (where->canvas.selected == node->id && !where->canvas.cursor.pin.port &&
      jw_control_is(where, _("Logic Canvas"), JW_CONTROL_HAS_FOCUS) && !where->canvas.edited.port)
    jw_ask(advice, header, _("Press <b>Delete</b> to take <b>%s</b> away."), title);
  else
    jw_ask(advice, header, _("Click the title of <b>%s</b>."), title);
}

static void advise_on_wire(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                           const JwWire *wire) {
  enum { PULL = 60 };
  JwSidedPin from = {wire->from, true}, to = {wire->to, false};
  jw_fault(advice, _("The wire from %s of %s does not belong in %s of %s."),
           jw_port_words(progress, from), jw_node_words(progress, from.pin.node),
           jw_port_words(progress, to), jw_node_words(progress, to.pin.node));
  if (jw_lead_to_logic(advice, where, progress->cast.assets[JW_CAST_PLAYER]))
    return;
  JwGuideTarget at = jw_port_target(progress, to);
  if (where->uses_keys) {
    jw_ask(advice, at, _("Press <b>Delete</b> to take the wire away."));
    return;
  }
  jw_ask(advice, at, _("Drag the wire off <b>%s</b> to the empty ring, to take it away."),
         jw_port_words(progress, to));
  JwRect spot = jw_clear_place(progress, jw_rect_moved(at.rect, (JwPoint){-PULL, PULL}));
  advice->to = jw_spot_target(jw_rect_middle(spot));
}

bool jw_advise_on_mistake(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  const JwNode *node = wrong_node(progress);
  const JwWire *wire = node ? NULL : wrong_wire(progress);
  if (node)
    advise_on_node(progress, where, advice, node);
  else if (wire)
    advise_on_wire(progress, where, advice, wire);
  return node || wire;
}

bool jw_remove_mistake(const JwProgress *progress, JwProject *draft) {
  const JwNode *node = wrong_node(progress);
  const JwWire *wire = node ? NULL : wrong_wire(progress);
  if (node) {
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    g_hash_table_add(ids, GINT_TO_POINTER(node->id));
    jw_graph_remove_nodes(jw_edit_logic(progress, draft), ids);
  } else if (wire) {
    /* It may come by way of points, so it is cut just where it ends. */
    JW_EACH (const JwWire, last, progress->match.graph->wires) {
      const JwNode *source = jw_graph_node(progress->match.graph, last->from.node);
      if (jw_pin_equal(last->to, wire->to) &&
          (jw_pin_equal(last->from, wire->from) || (source && jw_node_is_point(source))))
        jw_graph_disconnect(jw_edit_logic(progress, draft), last->from, last->to);
    }
  }
  return node || wire;
}
