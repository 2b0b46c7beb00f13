#include "nodes/compiler/emitter.h"

static const JwNode *current(const JwEmitter *emitter) {
  return jw_graph_node_at(emitter->links->graph, emitter->node);
}

static int field_index(const JwEmitter *emitter, const char *name) {
  int index = jw_type_find_field(current(emitter)->type, name);
  g_assert(index >= 0);
  return index;
}

static int output_index(const JwEmitter *emitter, const char *name) {
  int index = jw_type_find_output(current(emitter)->type, name);
  g_assert(index >= 0);
  return index;
}

static JwOperand constant(JwEmitter *emitter, JwNumber number) {
  gpointer index = NULL;
  if (!g_hash_table_lookup_extended(emitter->constant_index, &number, NULL, &index)) {
    index = GUINT_TO_POINTER(emitter->out->constants->len);
    g_array_append_val(emitter->out->constants, number);
    g_hash_table_insert(emitter->constant_index, g_memdup2(&number, sizeof number), index);
  }
  return JW_OPERAND(JW_BANK_CONSTANT, GPOINTER_TO_UINT(index));
}

static guint take_registers(JwEmitter *emitter, guint count) {
  emitter->next_register += count;
  emitter->out->register_count = MAX(emitter->out->register_count, emitter->next_register);
  return emitter->next_register - count;
}

JwOperand jw_emit_field(JwEmitter *emitter, const char *field) {
  const JwNode *node = current(emitter);
  int index = field_index(emitter, field);
  const JwLink *link = jw_links_input(emitter->links, emitter->node, index);
  if (link)
    return emitter->nodes[link->from].outputs[link->output];
  if (node->type->fields[index].kind != JW_FIELD_VARIABLE)
    return constant(emitter, jw_node_number(node, field));
  const JwVariable *variable =
      g_hash_table_lookup(emitter->variable_index, jw_node_get(node, field));
  const JwVariable *first = &g_array_index(emitter->variables, JwVariable, 0);
  return JW_OPERAND(JW_BANK_SLOT, JW_SLOT_FIRST_VARIABLE + (variable - first));
}

bool jw_emit_is_set(const JwEmitter *emitter, const char *field) {
  return jw_links_input(emitter->links, emitter->node, field_index(emitter, field)) ||
         jw_node_get(current(emitter), field);
}

const JwChoice *jw_emit_choice(const JwEmitter *emitter, const char *field) {
  return jw_node_choice(current(emitter), field);
}

void jw_emit(JwEmitter *emitter, JwOpcode opcode, JwOperand a, JwOperand b, JwOperand c) {
  JwCompiled *out = emitter->out;
  JwNodeCode *code = &emitter->nodes[emitter->node];
  if (!code->site) {
    const JwNode *node = current(emitter);
    g_array_append_vals(out->sites, &(JwSite){(uint32_t)node->id, node->type->label}, 1);
    code->site = out->sites->len;
  }
  g_array_append_vals(out->code, &(JwInstruction){opcode, a, b, c}, 1);
  g_array_append_vals(out->site_of, &(uint32_t){code->site - 1}, 1);
}

JwOperand jw_emit_value(JwEmitter *emitter, JwOpcode opcode, JwOperand b, JwOperand c) {
  JwOperand result = JW_OPERAND(JW_BANK_REGISTER, take_registers(emitter, 1));
  jw_emit(emitter, opcode, result, b, c);
  return result;
}

void jw_emit_jump(JwEmitter *emitter, JwOpcode opcode, const char *output, JwOperand b,
                  JwOperand c) {
  const JwLink *link =
      jw_links_output(emitter->links, emitter->node, output_index(emitter, output));
  g_array_append_vals(emitter->jumps, &(JwJump){emitter->out->code->len, link ? link->to : -1}, 1);
  jw_emit(emitter, opcode, 0, b, c);
}

void jw_emit_output(JwEmitter *emitter, const char *output, JwOperand value) {
  emitter->nodes[emitter->node].outputs[output_index(emitter, output)] = value;
}

static void put_outputs_in_registers(JwEmitter *emitter, guint first) {
  const JwNodeType *type = current(emitter)->type;
  for (int i = 0; i < jw_type_output_count(type); i++)
    if (!type->outputs[i].is_flow)
      emitter->nodes[emitter->node].outputs[i] = JW_OPERAND(JW_BANK_REGISTER, first++);
}

void jw_emit_call(JwEmitter *emitter, const JwOperand *arguments) {
  JwCompiled *out = emitter->out;
  const JwCall *call = &current(emitter)->type->call;
  guint index = 0;
  while (index < out->calls->len && g_array_index(out->calls, JwCall, index).name != call->name)
    index++;
  if (index == out->calls->len)
    g_array_append_vals(out->calls, call, 1);
  guint first_result = take_registers(emitter, call->result_count);
  jw_emit(emitter, JW_OP_CALL, index, out->arguments->len, first_result);
  g_array_append_vals(out->arguments, arguments, call->argument_count);
  put_outputs_in_registers(emitter, first_result);
}

void jw_emitter_compile_node(JwEmitter *emitter) {
  const JwNodeType *type = current(emitter)->type;
  if (type->compile) {
    type->compile(emitter);
  } else if (type->role == JW_ROLE_TRIGGER) {
    put_outputs_in_registers(emitter, 0);
  } else {
    JwOperand arguments[JW_MAX_ARGUMENTS] = {0};
    guint count = 0;
    for (const JwField *field = type->fields; field && field->name; field++)
      if (field->kind != JW_FIELD_FLOW)
        arguments[count++] = jw_emit_field(emitter, field->name);
    g_assert(count == type->call.argument_count);
    jw_emit_call(emitter, arguments);
  }
}
