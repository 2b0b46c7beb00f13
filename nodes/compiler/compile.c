#include "nodes/compiler/compile.h"

#include <glib/gi18n.h>

#include "nodes/compiler/check.h"
#include "nodes/compiler/emitter.h"
#include "runtime/core/bounds.h"

static JwCompiled *compiled_new(const JwExpansion *expansion) {
  JwCompiled *compiled = g_new(JwCompiled, 1);
  *compiled = (JwCompiled){.code = jw_array_new(sizeof(JwInstruction), NULL),
                           .site_of = jw_array_new(sizeof(uint32_t), NULL),
                           .sites = jw_array_new(sizeof(JwSite), NULL),
                           .constants = jw_array_new(sizeof(JwNumber), NULL),
                           .calls = jw_array_new(sizeof(JwCall), NULL),
                           .arguments = jw_array_new(sizeof(JwOperand), NULL),
                           .variables = g_array_ref(expansion->graph->variables)};
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    compiled->flows[event] = jw_array_new(sizeof(JwFlow), NULL);
  return compiled;
}

void jw_compiled_free(JwCompiled *compiled) {
  GArray *arrays[] = {compiled->code,      compiled->site_of, compiled->sites,
                      compiled->constants, compiled->calls,   compiled->arguments};
  for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    g_array_unref(compiled->flows[event]);
  g_array_unref(compiled->variables);
  jw_store_clear(&compiled->store);
  g_free(compiled);
}

/* A value node that `node` reads and that has not been worked out for this action, or -1. */
static int unevaluated_input(const JwEmitter *emitter, int node, int action) {
  const JwLinks *links = emitter->links;
  for (int i = 0; i < links->first_field[node + 1] - links->first_field[node]; i++) {
    const JwLink *link = jw_links_input(links, node, i);
    if (link && jw_node_is(jw_graph_node_at(links->graph, link->from), JW_ROLE_VALUE) &&
        emitter->nodes[link->from].evaluated_for != action + 1)
      return link->from;
  }
  return -1;
}

/* Gives how many nodes it took. */
static guint compile_with_inputs(JwEmitter *emitter, int action) {
  g_autoptr(GArray) waiting = jw_array_new(sizeof(int), NULL);
  g_array_append_val(waiting, action);
  emitter->next_register = emitter->out->kept_register_count;
  emitter->runs_on = true;
  emitter->node = action;
  emitter->nodes[action].first_cue = jw_cue(emitter, JW_CUE_PLACE);
  const JwNodeType *type = jw_graph_node_at(emitter->links->graph, action)->type;
  if (type->compile_before_inputs)
    type->compile_before_inputs(emitter);
  guint compiled = 0;
  while (waiting->len) {
    int node = g_array_index(waiting, int, waiting->len - 1);
    int input = unevaluated_input(emitter, node, action);
    if (input >= 0) {
      g_array_append_val(waiting, input);
      continue;
    }
    emitter->node = node;
    jw_emitter_compile_node(emitter);
    emitter->nodes[node].evaluated_for = action + 1;
    g_array_set_size(waiting, waiting->len - 1);
    compiled++;
  }
  jw_emitter_resolve_labels(emitter);
  return compiled;
}

static void leave_by_first_output(JwEmitter *emitter, int following) {
  const JwLink *link = jw_links_output(emitter->links, emitter->node, 0);
  const JwNode *node = jw_graph_node_at(emitter->links->graph, emitter->node);
  if (emitter->runs_on && jw_type_output_count(node->type) && node->type->outputs[0].is_flow)
    jw_cue(emitter, JW_CUE_LEAVES);
  if (!link)
    jw_emitter_end(emitter);
  else if (link->to != following)
    jw_emit_jump(emitter, JW_OP_JUMP, node->type->outputs[0].name, 0, 0);
}

static bool compile_flows(JwEmitter *emitter, GArray *problems) {
  GArray *code = emitter->out->code;
  g_autoptr(GArray) order = jw_links_flow_order(emitter->links);
  jw_emitter_reserve(emitter, order);
  guint steps = 0;
  for (guint i = 0; i < order->len; i++) {
    int node = g_array_index(order, int, i);
    emitter->nodes[node].entry = code->len;
    steps += compile_with_inputs(emitter, node);
    bool is_last = i + 1 == order->len;
    if (emitter->runs_on || is_last)
      leave_by_first_output(emitter, is_last ? -1 : g_array_index(order, int, i + 1));
    if (MAX(steps, MAX(code->len, emitter->out->register_count)) > JW_MAX_INSTRUCTIONS) {
      const JwOrigin *last = jw_graph_node_at(emitter->links->graph, node)->origin;
      jw_problems_add(problems, JW_ERROR, jw_place(last->line, last->asset, last->node),
                      _("This logic takes more than the limit of %d steps. Keep values that many "
                        "actions read in variables."),
                      JW_MAX_INSTRUCTIONS);
      return false;
    }
  }
  /* The last node leads nowhere, so the last instruction ends a flow. */
  JW_EACH (const JwJump, jump, emitter->jumps)
    g_array_index(code, JwInstruction, jump->instruction).a =
        jump->node < 0 ? code->len - 1 : emitter->nodes[jump->node].entry;
  jw_cue_jumps_and_starts(emitter, order);
  return true;
}

static void list_flows(const JwEmitter *emitter, JwEvent event) {
  const JwGraph *graph = emitter->links->graph;
  g_autoptr(GArray) triggers = jw_graph_triggers(graph, event);
  JW_EACH (const int, id, triggers) {
    int node = jw_graph_node_index(graph, *id);
    JwNumber skip = jw_node_number(jw_graph_node_at(graph, node), "skip");
    JwFlow flow = {emitter->nodes[node].entry, (uint32_t)jw_number_whole(skip) + 1};
    const JwNodeType *type = jw_graph_node_at(graph, node)->type;
    for (int i = 0; i < jw_type_field_count(type); i++)
      if (type->fields[i].is_filter)
        flow.filter = jw_emitter_typed_value(emitter, node, i);
    g_array_append_val(emitter->out->flows[event], flow);
  }
}

JwCompiled *jw_compile(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems) {
  g_autoptr(JwChecked) checked = jw_checked_new(graph, scope, asset, problems);
  return checked ? jw_compile_checked(checked, scope, NULL, problems) : NULL;
}

JwCompiled *jw_compile_checked(const JwChecked *checked, const JwScope *scope, JwCues *cues,
                               GArray *problems) {
  g_autoptr(JwCompiled) compiled = compiled_new(checked->expansion);
  g_autoptr(GHashTable) site_index = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) constant_index =
      g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autofree JwNodeCode *nodes = g_new0(JwNodeCode, checked->links->graph->nodes->len + 1);
  g_autoptr(GArray) jumps = jw_array_new(sizeof(JwJump), NULL);
  g_autoptr(GArray) label_uses = jw_array_new(sizeof(guint), NULL);
  JwEmitter emitter = {checked->links,           checked->types, scope, site_index,
                       constant_index,           compiled,       nodes, jumps,
                       .label_uses = label_uses, .cues = cues};
  if (!compile_flows(&emitter, problems))
    return NULL;
  bool has_trigger[JW_EVENT_COUNT + 1] = {0}; /* The last is for Flow In. */
  JW_EACH (const JwNode, node, checked->links->graph->nodes)
    if (jw_node_is(node, JW_ROLE_TRIGGER))
      has_trigger[node->type->event] = true;
  for (JwEvent event = 0; event < JW_EVENT_COUNT; event++)
    if (has_trigger[event])
      list_flows(&emitter, event);
  return g_steal_pointer(&compiled);
}
