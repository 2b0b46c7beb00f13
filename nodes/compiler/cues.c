#include "nodes/compiler/emitter.h"

static const JwNodeType *current_type(const JwEmitter *emitter) {
  return jw_graph_node_at(emitter->links->graph, emitter->node)->type;
}

static JwLead *lead_at(const JwEmitter *emitter, guint instruction) {
  GArray *leads = emitter->cues->leads;
  while (leads->len <= instruction)
    g_array_append_vals(leads, &(JwLead){-1, -1, -1, -1}, 1);
  return &g_array_index(leads, JwLead, instruction);
}

static JwOperand *port_at(const JwEmitter *emitter, int port) {
  return &g_array_index(emitter->cues->operands, JwOperand, emitter->first_port + (guint)port);
}

int jw_cue(JwEmitter *emitter, JwCueKind kind) {
  if (!emitter->cues)
    return -1;
  JwCodeCue cue = {kind, emitter->out->code->len, emitter->node, emitter->first_port};
  g_array_append_val(emitter->cues->cues, cue);
  return (int)emitter->cues->cues->len - 1;
}

void jw_cue_node_begins(JwEmitter *emitter) {
  if (!emitter->cues)
    return;
  const JwNodeType *type = current_type(emitter);
  int fields = jw_type_field_count(type);
  emitter->first_port = emitter->cues->operands->len;
  for (int i = 0; i < fields + jw_type_output_count(type); i++) {
    const JwLink *link = i < fields ? jw_links_input(emitter->links, emitter->node, i) : NULL;
    JwOperand operand =
        link && !link->is_flow ? emitter->nodes[link->from].outputs[link->output] : JW_NO_OPERAND;
    g_array_append_val(emitter->cues->operands, operand);
  }
  if (type->role != JW_ROLE_VALUE)
    jw_cue(emitter, JW_CUE_ACTS);
}

JwOperand jw_cue_field(JwEmitter *emitter, int field, JwOperand operand) {
  if (emitter->cues)
    *port_at(emitter, field) = operand;
  return operand;
}

void jw_cue_node_ends(JwEmitter *emitter) {
  if (!emitter->cues)
    return;
  const JwNodeType *type = current_type(emitter);
  for (int i = 0; i < jw_type_output_count(type); i++)
    if (!type->outputs[i].is_flow)
      *port_at(emitter, jw_type_field_count(type) + i) = emitter->nodes[emitter->node].outputs[i];
  if (type->role == JW_ROLE_VALUE)
    jw_cue(emitter, JW_CUE_WORKED);
}

void jw_cue_label_use(JwEmitter *emitter, guint instruction, int label) {
  if (!emitter->cues)
    return;
  JwOpcode opcode = g_array_index(emitter->out->code, JwInstruction, instruction).opcode;
  if (opcode != JW_OP_KEEP_PLACE && opcode != JW_OP_WAIT)
    lead_at(emitter, instruction)->leads_to = emitter->label_cues[label];
  else if (lead_at(emitter, emitter->labels[label])->returns < 0)
    lead_at(emitter, emitter->labels[label])->returns = emitter->label_cues[label];
}

void jw_cue_jumps_and_starts(JwEmitter *emitter, const GArray *order) {
  if (!emitter->cues || !emitter->out->code->len)
    return;
  lead_at(emitter, emitter->out->code->len - 1);
  JW_EACH (const JwJump, jump, emitter->jumps) {
    JwLead *lead = lead_at(emitter, jump->instruction);
    lead->exit = jump->output;
    lead->leads_to = jump->node < 0 ? -1 : emitter->nodes[jump->node].first_cue;
  }
  JW_EACH (const int, node, order)
    if (jw_node_is(jw_graph_node_at(emitter->links->graph, *node), JW_ROLE_TRIGGER))
      lead_at(emitter, emitter->nodes[*node].entry)->starts = emitter->nodes[*node].first_cue;
}

JwCues *jw_cues_new(const JwGraph *graph, const JwScope *scope, int asset) {
  g_autoptr(GArray) problems = jw_problems_new();
  JwChecked *checked = jw_checked_new(graph, scope, asset, problems);
  if (!checked)
    return NULL;
  g_autoptr(JwCues) cues = g_new(JwCues, 1);
  *cues = (JwCues){jw_array_new(sizeof(JwCodeCue), NULL), jw_array_new(sizeof(JwLead), NULL),
                   jw_array_new(sizeof(JwOperand), NULL), checked};
  g_autoptr(JwCompiled) compiled = jw_compile_checked(checked, scope, cues, problems);
  return compiled ? g_steal_pointer(&cues) : NULL;
}

void jw_cues_free(JwCues *cues) {
  g_array_unref(cues->cues);
  g_array_unref(cues->leads);
  g_array_unref(cues->operands);
  jw_checked_free(cues->checked);
  g_free(cues);
}
