/* Steps that add a node to the player's logic, wire it, or fill it in. */
#include "editor/guide/wiring.h"
#include "editor/level/place.h"
#include "nodes/compiler/edit.h"
#include "nodes/compiler/offers.h"

static bool lead_to_canvas(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  return jw_lead_to_logic(advice, where, progress->cast.assets[JW_CAST_PLAYER]);
}

static JwPin field_pin(const JwProgress *progress, JwPlanned node, const char *field) {
  return (JwPin){jw_planned(progress, node)->id,
                 jw_words_intern(jw_match_field(&progress->match, node, field))};
}

/* What a list calls a setting's text. NULL for one that is typed. */
static const char *row_for(const JwProgress *progress, JwPlanned node, JwPlanSetting setting) {
  const JwNodeType *type = jw_planned(progress, node)->type;
  const JwField *field = &type->fields[jw_type_find_field(type, setting.field)];
  for (const JwChoice *choice = field->choices; choice && choice->name; choice++)
    if (g_str_equal(choice->name, setting.text))
      return _(choice->label);
  return field->kind == JW_FIELD_VARIABLE ? jw_match_text(&progress->match, setting) : NULL;
}

static void advise_setting(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                           JwPlanned node, JwPlanSetting setting) {
  JwPin pin = field_pin(progress, node, setting.field);
  const char *label = jw_port_words(progress, (JwSidedPin){pin});
  const char *title = jw_node_words(progress, pin.node), *row = row_for(progress, node, setting);
  if (row || jw_node_get(jw_planned(progress, node), pin.port))
    jw_fault(advice, _("%s of %s should be “%s”."), label, title, row ? row : setting.text);
  bool is_open = jw_pin_equal(where->canvas.edited, pin);
  if (is_open && row && jw_control_is(where, row, JW_CONTROL_SHOWS))
    jw_ask_to_click(advice, where, jw_control(row), row);
  else if (is_open && !row && !where->has_popover)
    jw_ask_to_type(advice, jw_control(_("Value")), setting.text);
  else if (!lead_to_canvas(progress, where, advice))
    jw_ask(advice, jw_value_target(progress, pin),
           where->uses_keys ? _("Press <b>Enter</b> to change <b>%s</b> on %s.")
                            : _("Click the box for <b>%s</b> on %s."),
           label, jw_node_heading(progress, pin.node));
  advice->setting = jw_flow_setting(progress, node);
}

static void set(const JwProgress *progress, JwNode *node, JwPlanned planned,
                JwPlanSetting setting) {
  jw_node_set(node, jw_match_field(&progress->match, planned, setting.field),
              jw_match_text(&progress->match, setting));
}

static JwPlanSetting setting_of(const JwLessonStep *step) {
  return (JwPlanSetting){step->name, step->value};
}

static bool has_value(const JwProgress *progress, const JwLessonStep *step) {
  return jw_match_holds(&progress->match, step->node, setting_of(step), step->takes_any_value);
}

static void advise_value(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  advise_setting(progress, where, advice, progress->step->node, setting_of(progress->step));
}

static JwSight set_value(const JwProgress *progress, JwProject *draft) {
  const JwLessonStep *step = progress->step;
  int id = jw_planned(progress, step->node)->id;
  set(progress, jw_graph_node(jw_edit_logic(progress, draft), id), step->node, setting_of(step));
  return jw_sight_in_logic(progress, id);
}

const JwStepKind jw_step_value = {has_value, advise_value, set_value};

static bool has_wire(const JwProgress *progress, const JwLessonStep *step) {
  JwPlanWire wire = step->wire;
  if (jw_planned(progress, wire.via))
    wire = (JwPlanWire){wire.via, "next", wire.to, wire.input};
  return jw_match_has_wire(&progress->match, &wire);
}

static void advise_wire(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  JwSidedPin from = jw_wire_end(progress, true), to = jw_wire_end(progress, false);
  JwGuideTarget start = jw_port_target(progress, from), end = jw_port_target(progress, to);
  const JwWire *stray = jw_match_stray_wire(&progress->match);
  if (stray)
    jw_fault(advice, _("%s is wired to %s of %s, which is the wrong one. A new wire replaces it."),
             jw_port_words(progress, to), jw_port_words(progress, (JwSidedPin){stray->from, true}),
             jw_node_words(progress, stray->from.node));
  advice->setting = jw_flow_setting(progress, progress->step->wire.to);
  if (where->has_popover && jw_sided_pins_equal(where->canvas.cursor, from) &&
      jw_control_is(where, end.name, JW_CONTROL_SHOWS)) {
    jw_ask_to_click(advice, where, jw_control(end.name), end.name);
  } else if (lead_to_canvas(progress, where, advice)) {
    return;
  } else if (where->uses_keys) {
    jw_ask(advice, start, _("Press <b>W</b> to wire <b>%s</b> on %s."),
           jw_port_words(progress, from), jw_node_heading(progress, from.pin.node));
  } else {
    jw_ask(advice, start, _("Drag a wire from <b>%s</b> on %s to <b>%s</b> on %s."),
           jw_port_words(progress, from), jw_node_heading(progress, from.pin.node),
           jw_port_words(progress, to), jw_node_heading(progress, to.pin.node));
    advice->to = end;
  }
}

/* As on the canvas, a new action goes in between, so that the rest of the flow still runs. */
static void wire_up(const JwProgress *progress, JwGraph *graph, int new_node) {
  JwPin from = jw_wire_end(progress, true).pin, to = jw_wire_end(progress, false).pin;
  bool goes_between = to.node == JW_NO_ID && jw_plan_wire_is_flow(&progress->step->wire) &&
                      jw_type_find_output(jw_graph_node(graph, new_node)->type, "next") >= 0;
  from.node = from.node == JW_NO_ID ? new_node : from.node;
  to.node = to.node == JW_NO_ID ? new_node : to.node;
  jw_graph_connect(graph, from, to);
  JW_EACH (const JwWire, onward, progress->match.graph->wires)
    if (goes_between && jw_pin_equal(onward->from, from))
      jw_graph_connect(graph, (JwPin){new_node, jw_words_intern("next")}, onward->to);
}

static JwSight add_wire(const JwProgress *progress, JwProject *draft) {
  wire_up(progress, jw_edit_logic(progress, draft), JW_NO_ID);
  return jw_sight_in_logic(progress, jw_wire_end(progress, false).pin.node);
}

const JwStepKind jw_step_wire = {has_wire, advise_wire, add_wire};

/* NULL if all are right. */
static const JwPlanSetting *wrong_setting(const JwProgress *progress, JwPlanned node) {
  const JwPlanSetting *settings = JW_PLAN[node].settings;
  for (int i = 0; i < JW_PLAN_SETTINGS && settings[i].field; i++)
    if (!jw_match_holds(&progress->match, node, settings[i], false))
      return &settings[i];
  return NULL;
}

static bool has_node(const JwProgress *progress, const JwLessonStep *step) {
  return jw_planned(progress, step->node) && !wrong_setting(progress, step->node) &&
         (!step->wire.to || has_wire(progress, step));
}

/* The palette fills in a variable, or a choice other than the first. */
static JwOffer offer_for(const JwProgress *progress) {
  const JwPlanNode *planned = &JW_PLAN[progress->step->node];
  JwPlanSetting setting = planned->settings[0];
  JwOffer plain = {jw_catalogue_find(planned->type)};
  const JwField *field =
      setting.field ? &plain.type->fields[jw_type_find_field(plain.type, setting.field)] : NULL;
  bool is_filled_in =
      field && (field->kind == JW_FIELD_VARIABLE ||
                (field->choices && !g_str_equal(field->choices[0].name, setting.text)));
  return is_filled_in ? (JwOffer){plain.type, field->name,
                                  jw_words_intern(jw_match_text(&progress->match, setting))}
                      : plain;
}

static void advise_search(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  JwOffer offer = offer_for(progress);
  g_autofree char *title = jw_offer_title(&offer), *words = jw_words_for_offer(progress, &offer);
  bool is_found = jw_control_is(where, title, JW_CONTROL_IS_ON);
  jw_ask_to_type(advice, jw_control(is_found ? title : _("Node to Add")), words);
}

/* A node is put so that the port which takes the wire is where that was let go. */
static JwPoint drop_point(const JwProgress *progress, JwRect place, JwSidedPin anchor) {
  const JwPlanWire *wire = &progress->step->wire;
  JwNode node = {.type = offer_for(progress).type, .x = (int)place.x, .y = (int)place.y};
  return anchor.is_output
             ? jw_port_point(&node, false, jw_type_find_field(node.type, wire->input))
             : jw_port_point(&node, true, jw_type_find_output(node.type, wire->output));
}

static void advise_new_node(const JwProgress *progress, const JwSituation *where,
                            JwAdvice *advice) {
  JwSidedPin anchor = jw_anchor(progress);
  JwRect place = jw_new_node_place(progress);
  bool is_here = where->logic == progress->cast.assets[JW_CAST_PLAYER]->id;
  advice->setting = jw_flow_setting(progress, progress->step->node);
  /* With no wire it is still the right node, and the wire can come after. */
  if (is_here && where->canvas.is_adding &&
      (!where->canvas.loose.pin.port || jw_sided_pins_equal(where->canvas.loose, anchor))) {
    advise_search(progress, where, advice);
    return;
  }
  if (where->canvas.is_adding)
    jw_fault(advice, _("That wire starts from the wrong place."));
  if (lead_to_canvas(progress, where, advice))
    return;
  JwGuideTarget at =
      anchor.pin.port ? jw_port_target(progress, anchor) : jw_spot_target(jw_rect_corner(place));
  if (where->uses_keys) {
    jw_ask(advice, at, _("Press <b>A</b> to add a node here."));
    return;
  }
  advice->ghost = place;
  if (!anchor.pin.port) {
    jw_ask(advice, at, _("Right-click in the ring, to add a node."));
    return;
  }
  jw_ask(advice, at, _("Drag a wire from <b>%s</b> on %s to the empty ring."),
         jw_port_words(progress, anchor), jw_node_heading(progress, anchor.pin.node));
  advice->to = jw_spot_target(drop_point(progress, place, anchor));
}

static void advise_node(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  JwPlanned node = progress->step->node;
  if (!jw_planned(progress, node))
    advise_new_node(progress, where, advice);
  else if (wrong_setting(progress, node))
    advise_setting(progress, where, advice, node, *wrong_setting(progress, node));
  else
    advise_wire(progress, where, advice);
}

static JwSight add_node(const JwProgress *progress, JwProject *draft) {
  const JwLessonStep *step = progress->step;
  JwGraph *graph = jw_edit_logic(progress, draft);
  const JwNode *there = jw_planned(progress, step->node);
  JwOffer offer = offer_for(progress);
  JwNode *node = there ? jw_graph_node(graph, there->id) : jw_offer_add(&offer, graph);
  const JwPlanSetting *settings = JW_PLAN[step->node].settings;
  for (int i = 0; there && i < JW_PLAN_SETTINGS && settings[i].field; i++)
    set(progress, node, step->node, settings[i]);
  if (!there) {
    JwRect place = jw_new_node_place(progress);
    jw_node_place(node, (gint64)place.x, (gint64)place.y);
  }
  if (step->wire.to && !has_wire(progress, step))
    wire_up(progress, graph, node->id);
  return jw_sight_in_logic(progress, node->id);
}

const JwStepKind jw_step_node = {has_node, advise_node, add_node};

static const JwPlanned TURNS[] = {JW_PLAN_MOVEMENT, JW_PLAN_JUMP, JW_PLAN_FALLING};

/* A flow's node, and the place from 0 that it should have. */
typedef struct {
  const JwNode *node; /* NULL if all are in order. */
  guint place;
} Turn;

static Turn wrong_turn(const JwProgress *progress) {
  const JwNode *first = jw_planned(progress, TURNS[0]);
  g_autoptr(GArray) order = jw_graph_triggers(progress->match.graph, first->type->event);
  const JwPlanned *due = TURNS;
  for (guint i = 0; i < order->len && due < TURNS + G_N_ELEMENTS(TURNS); i++) {
    JwPlanned runs = jw_match_part_of(&progress->match, g_array_index(order, int, i));
    if (runs && runs != *due)
      return (Turn){jw_planned(progress, *due), i};
    due += runs != JW_PLAN_NONE;
  }
  return (Turn){0};
}

static bool takes_turns(const JwProgress *progress, const JwLessonStep *step) {
  return !wrong_turn(progress).node;
}

static void advise_turns(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  Turn turn = wrong_turn(progress);
  g_assert(turn.node);
  g_autofree char *row = turn.place ? g_strdup_printf(_("Run as number %d"), (int)turn.place + 1)
                                    : g_strdup(_("Run first"));
  jw_fault(advice, _("The flows run in the wrong order. Moving comes first, then jumping, and then "
                     "falling."));
  if (where->canvas.edited.node == turn.node->id && jw_control_is(where, row, JW_CONTROL_SHOWS))
    jw_ask_to_click(advice, where, jw_control(row), row);
  else if (!lead_to_canvas(progress, where, advice) && !jw_offer_to_drag(advice, where))
    jw_ask(advice,
           (JwGuideTarget){JW_TARGET_PLANE, jw_node_title(turn.node), turn.node->id,
                           jw_rank_rect(turn.node)},
           _("Click this flow’s turn, in the corner of <b>%s</b>."), jw_node_title(turn.node));
}

static JwSight set_turn(const JwProgress *progress, JwProject *draft) {
  Turn turn = wrong_turn(progress);
  g_assert(turn.node);
  jw_graph_reorder_trigger(jw_edit_logic(progress, draft), turn.node->id, turn.place);
  return jw_sight_in_logic(progress, turn.node->id);
}

const JwStepKind jw_step_turns = {takes_turns, advise_turns, set_turn};
