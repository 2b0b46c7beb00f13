#include "editor/inspect/chart.h"

#include "editor/project/scope.h"
#include "editor/replay/edition.h"
#include "nodes/compiler/sides.h"

struct JwChart {
  JwProject *project;
  JwProjectScope *scope;
  GPtrArray *sheets; /* By type. NULL until it is asked for. */
};

/* `place` counts the nodes before it that have the same origin. Its ports come first. */
static JwActor actor_for(const JwLogicSheet *sheet, const JwNode *node, int place) {
  JwActor actor = {node->origin, jw_venue_of(sheet->owner, node->origin), JW_DEED_NONE, -1,
                   !jw_node_is(node, JW_ROLE_VALUE)};
  if (!actor.origin->type || jw_node_is(node, JW_ROLE_NOTE) ||
      g_str_equal(node->type->name, "blank"))
    return actor;
  int fields = jw_type_field_count(actor.origin->type);
  if (jw_actor_is(&actor, "formula")) {
    actor.kind = place == fields ? JW_DEED_VALUE : JW_DEED_NONE;
  } else if (jw_actor_is(&actor, "subgraph")) {
    actor.kind = place < fields ? JW_DEED_INTO : JW_DEED_OUT_OF;
    actor.port = place < fields ? place : place - fields;
  } else {
    actor.kind = !actor.is_flow                      ? JW_DEED_VALUE
                 : jw_node_is(node, JW_ROLE_TRIGGER) ? JW_DEED_TRIGGER
                                                     : JW_DEED_ACTION;
  }
  return actor;
}

static JwOperand operand_at(const JwLogicSheet *sheet, const JwCodeCue *cue, int port) {
  return g_array_index(sheet->cues->operands, JwOperand, cue->ports + (guint)port);
}

static JwValueType settled(JwValueType type) {
  return jw_value_settled(type, JW_VALUE_NUMBER);
}

/* Taps a field of the cue's node, as the port that the maker sees. */
static void tap_field(JwLogicSheet *sheet, const JwCodeCue *cue, int index, bool is_output,
                      int port) {
  const JwChecked *checked = sheet->cues->checked;
  JwField field = jw_types_field(checked->types, cue->node, index);
  const JwLink *link = jw_links_input(checked->links, cue->node, index);
  JwTap tap = {is_output, port, settled(field.type), .is_colour = field.is_colour,
               .operand = operand_at(sheet, cue, index)};
  if (tap.operand == JW_NO_OPERAND ||
      (field.kind != JW_FIELD_INPUT && !jw_field_is_own_variable(&field)) ||
      (!link && field.when_unset &&
       !jw_node_get(jw_logic_sheet_node(sheet, cue->node), field.name)))
    return;
  if (link) {
    tap.type = settled(jw_types_output(checked->types, link->from, link->output));
    tap.is_sides = jw_logic_sheet_node(sheet, link->from)->type->outputs[link->output].is_sides;
    if (sheet->actors[link->from].kind != JW_DEED_NONE)
      tap.from = &sheet->actors[link->from];
  }
  g_array_append_val(sheet->taps, tap);
}

static void tap_outputs(JwLogicSheet *sheet, const JwCodeCue *cue) {
  const JwNodeType *shown = sheet->actors[cue->node].origin->type;
  int fields = jw_type_field_count(jw_logic_sheet_node(sheet, cue->node)->type);
  for (int i = 0; i < jw_type_output_count(shown); i++) {
    if (shown->outputs[i].is_flow)
      continue;
    JwTap tap = {true, i, settled(jw_types_output(sheet->cues->checked->types, cue->node, i)),
                 shown->outputs[i].is_sides, .operand = operand_at(sheet, cue, fields + i)};
    g_array_append_val(sheet->taps, tap);
  }
}

/* `latest` has each node's latest cue. A Formula's inputs are the nodes just before its result. */
static void add_taps(JwLogicSheet *sheet, const JwCodeCue *cue, const JwCodeCue *const *latest) {
  const JwActor *actor = &sheet->actors[cue->node];
  if (actor->kind == JW_DEED_INTO || actor->kind == JW_DEED_OUT_OF) {
    tap_field(sheet, cue, 0, actor->kind == JW_DEED_OUT_OF, actor->port);
    return;
  }
  g_assert(actor->origin);
  int fields = jw_type_field_count(actor->origin->type);
  for (int i = 0; i < fields; i++)
    if (!jw_actor_is(actor, "formula"))
      tap_field(sheet, cue, i, false, i);
    else if (latest[cue->node - fields + i])
      tap_field(sheet, latest[cue->node - fields + i], 0, false, i);
  tap_outputs(sheet, cue);
}

/* Where the canvas offers "down" for a node's typed input, all its inputs are worded so. */
static void mark_sides(JwLogicSheet *sheet) {
  g_autoptr(JwSides) sides = jw_sides_new(jw_logic_sheet_links(sheet));
  for (guint i = 0; i < sheet->cues->cues->len; i++) {
    int node = g_array_index(sheet->cues->cues, JwCodeCue, i).node;
    const JwOrigin *origin = sheet->actors[node].origin;
    /* The last node of a Formula has the Formula's taps, not its own. */
    if (!origin || origin->type != jw_logic_sheet_node(sheet, node)->type ||
        !jw_sides_in_node(sides, node))
      continue;
    for (guint j = sheet->first_taps[i]; j < sheet->first_taps[i + 1]; j++) {
      JwTap *tap = &g_array_index(sheet->taps, JwTap, j);
      tap->is_sides |= !tap->is_output && tap->type == JW_VALUE_NUMBER;
    }
  }
}

static JwLogicSheet *sheet_new(JwChart *chart, const JwAsset *owner) {
  JwLogicSheet *sheet = g_new0(JwLogicSheet, 1);
  sheet->owner = owner->id;
  if (!chart->scope)
    chart->scope = jw_project_scope_new(chart->project);
  sheet->cues = jw_cues_new(owner->logic, jw_project_scope_for(chart->scope, owner->id), owner->id);
  if (!sheet->cues)
    return sheet;
  int count = (int)sheet->cues->checked->links->graph->nodes->len;
  sheet->assets = g_hash_table_new(NULL, NULL);
  sheet->actors = g_new0(JwActor, count + 1);
  sheet->acts = g_new0(int, count + 1);
  for (int i = 0, place = 0; i < count; i++) {
    place = i && jw_logic_sheet_node(sheet, i - 1)->origin == jw_logic_sheet_node(sheet, i)->origin
                ? place + 1
                : 0;
    sheet->actors[i] = actor_for(sheet, jw_logic_sheet_node(sheet, i), place);
    g_hash_table_add(sheet->assets, GINT_TO_POINTER(jw_logic_sheet_node(sheet, i)->origin->asset));
  }
  const GArray *cues = sheet->cues->cues;
  g_autofree const JwCodeCue **latest = g_new0(const JwCodeCue *, count + 1);
  sheet->taps = jw_array_new(sizeof(JwTap), NULL);
  sheet->first_taps = g_new0(guint, cues->len + 1);
  for (guint i = 0; i < cues->len; i++) {
    const JwCodeCue *cue = &g_array_index(cues, JwCodeCue, i);
    if (cue->kind == JW_CUE_ACTS)
      sheet->acts[cue->node] = (int)i;
    if (cue->kind == JW_CUE_ACTS || cue->kind == JW_CUE_WORKED) {
      latest[cue->node] = cue;
      if (sheet->actors[cue->node].kind != JW_DEED_NONE)
        add_taps(sheet, cue, latest);
    }
    sheet->first_taps[i + 1] = sheet->taps->len;
  }
  mark_sides(sheet);
  return sheet;
}

static void free_sheet(gpointer data) {
  JwLogicSheet *sheet = data;
  if (!sheet)
    return;
  g_clear_pointer(&sheet->cues, jw_cues_free);
  g_clear_pointer(&sheet->taps, g_array_unref);
  g_clear_pointer(&sheet->assets, g_hash_table_unref);
  g_free(sheet->actors);
  g_free(sheet->acts);
  g_free(sheet->first_taps);
  g_free(sheet);
}

const JwLogicSheet *jw_chart_sheet(JwChart *chart, gint64 type) {
  if (type >= chart->sheets->len)
    g_ptr_array_set_size(chart->sheets, (int)type + 1);
  JwLogicSheet *sheet = chart->sheets->pdata[type];
  const JwAsset *owner = sheet ? NULL : jw_project_owner_at(chart->project, type);
  if (owner)
    chart->sheets->pdata[type] = sheet = sheet_new(chart, owner);
  return sheet && sheet->cues ? sheet : NULL;
}

JwChart *jw_chart_new(const JwProject *project) {
  JwChart *chart = g_rc_box_new0(JwChart);
  chart->project = jw_project_ref(project);
  chart->sheets = g_ptr_array_new_with_free_func(free_sheet);
  return chart;
}

JwChart *jw_chart_ref(JwChart *chart) {
  return g_rc_box_acquire(chart);
}

static void clear_chart(gpointer data) {
  JwChart *chart = data;
  g_ptr_array_unref(chart->sheets);
  g_clear_pointer(&chart->scope, jw_project_scope_free);
  jw_project_unref(chart->project);
}

void jw_chart_unref(JwChart *chart) {
  g_rc_box_release_full(chart, clear_chart);
}

JwChart *jw_chart_for(const JwProject *project, JwChart **chart) {
  if (*chart && (*chart)->project != project)
    g_clear_pointer(chart, jw_chart_unref);
  if (!*chart)
    *chart = jw_chart_new(project);
  return *chart;
}

const JwProject *jw_chart_project(const JwChart *chart) {
  return chart->project;
}
