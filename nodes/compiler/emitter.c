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

JwOperand jw_emit_constant(JwEmitter *emitter, JwNumber number) {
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

JwValue jw_emitter_typed_value(const JwEmitter *emitter, int node, int index) {
  const JwNode *found = jw_graph_node_at(emitter->links->graph, node);
  JwField field = jw_types_field(emitter->types, node, index);
  if (field.kind != JW_FIELD_INPUT && field.kind != JW_FIELD_NUMBER)
    return jw_node_number(found, field.name);
  const char *text = jw_node_get(found, field.name);
  const char *name = text ? jw_scope_find_name(emitter->scope, field.names, text) : field.text;
  JwValue value = field.fallback;
  if (name || text)
    g_free(jw_literal_read(&field, name ? name : text, &emitter->out->store, &value));
  return value;
}

static JwOperand wired_value(JwEmitter *emitter, const JwLink *link) {
  JwOperand value = emitter->nodes[link->from].outputs[link->output];
  JwValueType type = jw_types_output(emitter->types, link->from, link->output);
  if (jw_value_fit(type, jw_types_field(emitter->types, link->to, link->field).type) == JW_FITS)
    return value;
  return jw_emit_extra_call(emitter, "to-text",
                            (JwOperand[]){value, jw_emit_constant(emitter, type)});
}

static JwOperand slot_of(JwBank bank, const JwVariable *variable, const GArray *variables) {
  return JW_OPERAND(bank,
                    JW_SLOT_FIRST_VARIABLE + (variable - &g_array_index(variables, JwVariable, 0)));
}

static JwOperand unwired_value(JwEmitter *emitter, int index) {
  const JwNode *node = current(emitter);
  if (node->type->fields[index].kind != JW_FIELD_VARIABLE)
    return jw_emit_constant(emitter, jw_emitter_typed_value(emitter, emitter->node, index));
  const char *name = jw_node_get(node, node->type->fields[index].name);
  if (node->type->fields[index].owner_field)
    return jw_emit_constant(emitter, jw_store_add_text(&emitter->out->store, name, strlen(name)));
  const JwVariable *variable = jw_types_find_variable(emitter->types, name);
  const GArray *own = emitter->out->variables;
  bool is_own = (guintptr)variable - (guintptr)own->data < own->len * sizeof *variable;
  return is_own ? slot_of(JW_BANK_SLOT, variable, own)
                : slot_of(JW_BANK_GAME, variable, emitter->scope->game_variables);
}

JwOperand jw_emit_field(JwEmitter *emitter, const char *field) {
  int index = field_index(emitter, field);
  const JwLink *link = jw_links_input(emitter->links, emitter->node, index);
  return link ? wired_value(emitter, link)
              : jw_cue_field(emitter, index, unwired_value(emitter, index));
}

JwValueType jw_emit_shared_type(const JwEmitter *emitter) {
  JwValueType type = jw_types_shared(emitter->types, emitter->node);
  return type == JW_VALUE_SHARED ? JW_VALUE_NUMBER : type;
}

bool jw_emit_is_set(const JwEmitter *emitter, const char *field) {
  return jw_links_input(emitter->links, emitter->node, field_index(emitter, field)) ||
         jw_node_get(current(emitter), field);
}

const JwChoice *jw_emit_choice(const JwEmitter *emitter, const char *field) {
  return jw_node_choice(current(emitter), field);
}

/* Gives 1 + the site. That of the Subgraph node that it came through is made first. */
static guint site_for(JwEmitter *emitter, const JwOrigin *origin) {
  guint known = GPOINTER_TO_UINT(g_hash_table_lookup(emitter->site_index, origin));
  if (known || !origin)
    return known;
  JwCompiled *out = emitter->out;
  JwSite site = {(uint32_t)origin->node, origin->label, origin->graph,
                 origin->kind == JW_NAMES_BEHAVIOUR, site_for(emitter, origin->use)};
  g_array_append_val(out->sites, site);
  g_hash_table_insert(emitter->site_index, (gpointer)origin, GUINT_TO_POINTER(out->sites->len));
  return out->sites->len;
}

void jw_emit(JwEmitter *emitter, JwOpcode opcode, JwOperand a, JwOperand b, JwOperand c) {
  JwCompiled *out = emitter->out;
  uint32_t site = site_for(emitter, current(emitter)->origin) - 1;
  g_array_append_vals(out->code, &(JwInstruction){opcode, a, b, c}, 1);
  g_array_append_val(out->site_of, site);
  emitter->runs_on = opcode != JW_OP_JUMP && opcode != JW_OP_RETURN && opcode != JW_OP_WAIT;
}

JwOperand jw_emit_value(JwEmitter *emitter, JwOpcode opcode, JwOperand b, JwOperand c) {
  JwOperand result = JW_OPERAND(JW_BANK_REGISTER, take_registers(emitter, 1));
  jw_emit(emitter, opcode, result, b, c);
  return result;
}

void jw_emit_jump(JwEmitter *emitter, JwOpcode opcode, const char *output, JwOperand b,
                  JwOperand c) {
  int index = output ? output_index(emitter, output) : -1;
  const JwLink *link = output ? jw_links_output(emitter->links, emitter->node, index) : NULL;
  JwJump jump = {emitter->out->code->len, link ? link->to : -1, index};
  g_array_append_val(emitter->jumps, jump);
  jw_emit(emitter, opcode, 0, b, c);
}

void jw_emitter_end(JwEmitter *emitter) {
  if (emitter->nests)
    jw_emit(emitter, JW_OP_RETURN, JW_AT_END, 0, 0);
  else
    jw_emit(emitter, JW_OP_END, 0, 0, 0);
}

void jw_emit_label(JwEmitter *emitter, int label) {
  emitter->labels[label] = emitter->out->code->len;
  emitter->label_cues[label] = jw_cue(emitter, JW_CUE_PLACE);
  emitter->runs_on = true;
}

void jw_emit_to_label(JwEmitter *emitter, JwOpcode opcode, int label, JwOperand b, JwOperand c) {
  g_array_append_val(emitter->label_uses, emitter->out->code->len);
  jw_emit(emitter, opcode, (JwOperand)label, b, c);
}

void jw_emitter_resolve_labels(JwEmitter *emitter) {
  JW_EACH (const guint, use, emitter->label_uses) {
    JwInstruction *instruction = &g_array_index(emitter->out->code, JwInstruction, *use);
    jw_cue_label_use(emitter, *use, (int)instruction->a);
    instruction->a = emitter->labels[instruction->a];
  }
  g_array_set_size(emitter->label_uses, 0);
}

JwOperand jw_emit_own_output(const JwEmitter *emitter, const char *output) {
  return emitter->nodes[emitter->node].outputs[output_index(emitter, output)];
}

JwOperand jw_emit_own_register(const JwEmitter *emitter, int index) {
  g_assert(index < current(emitter)->type->own_registers);
  return JW_OPERAND(JW_BANK_REGISTER, emitter->nodes[emitter->node].first_own_register + index);
}

JwOperand jw_emit_memory(const JwEmitter *emitter) {
  g_assert(current(emitter)->type->has_memory);
  return JW_OPERAND(JW_BANK_SLOT, emitter->nodes[emitter->node].memory_slot);
}

void jw_emit_output(JwEmitter *emitter, const char *output, JwOperand value) {
  if (current(emitter)->type->role == JW_ROLE_ACTION)
    jw_emit(emitter, JW_OP_COPY, jw_emit_own_output(emitter, output), value, 0);
  else
    emitter->nodes[emitter->node].outputs[output_index(emitter, output)] = value;
}

static void take_outputs_from_registers(JwEmitter *emitter, guint first) {
  for (const JwOutput *output = current(emitter)->type->outputs; output && output->name; output++)
    if (!output->is_flow)
      jw_emit_output(emitter, output->name, JW_OPERAND(JW_BANK_REGISTER, first++));
}

static guint emit_call(JwEmitter *emitter, const JwCall *call, const JwOperand *arguments) {
  JwCompiled *out = emitter->out;
  guint index = 0;
  while (index < out->calls->len && g_array_index(out->calls, JwCall, index).name != call->name)
    index++;
  if (index == out->calls->len)
    g_array_append_vals(out->calls, call, 1);
  guint first_result = take_registers(emitter, call->result_count);
  jw_emit(emitter, JW_OP_CALL, index, out->arguments->len, first_result);
  g_array_append_vals(out->arguments, arguments, call->argument_count);
  return first_result;
}

JwOperand jw_emit_extra_call(JwEmitter *emitter, const char *name, const JwOperand *arguments) {
  return JW_OPERAND(JW_BANK_REGISTER, emit_call(emitter, jw_catalogue_find_call(name), arguments));
}

JwOperand jw_emit_call(JwEmitter *emitter, const JwOperand *arguments) {
  guint first_result = emit_call(emitter, &current(emitter)->type->call, arguments);
  take_outputs_from_registers(emitter, first_result);
  return JW_OPERAND(JW_BANK_REGISTER, first_result);
}

JwOperand jw_emit_call_on_fields(JwEmitter *emitter) {
  const JwNodeType *type = current(emitter)->type;
  JwOperand arguments[JW_MAX_ARGUMENTS] = {0};
  guint count = 0;
  for (const JwField *field = type->fields; field && field->name; field++)
    if (field->kind != JW_FIELD_FLOW)
      arguments[count++] = jw_emit_field(emitter, field->name);
  g_assert(count == type->call.argument_count);
  return jw_emit_call(emitter, arguments);
}

void jw_emitter_compile_node(JwEmitter *emitter) {
  const JwNodeType *type = current(emitter)->type;
  jw_cue_node_begins(emitter);
  if (type->compile)
    type->compile(emitter);
  else if (type->role == JW_ROLE_TRIGGER)
    take_outputs_from_registers(emitter, 0);
  else
    jw_emit_call_on_fields(emitter);
  jw_cue_node_ends(emitter);
}

void jw_emitter_reserve(JwEmitter *emitter, const GArray *nodes) {
  const JwGraph *graph = emitter->links->graph;
  JwCompiled *out = emitter->out;
  JW_EACH (const int, node, nodes)
    emitter->nests |= jw_graph_node_at(graph, *node)->type->nests;
  guint kept = emitter->nests ? JW_OPERAND_INDEX(JW_AT_BREAK) + 1 : JW_TRIGGER_REGISTERS;
  /* Actions that never run have outputs too, which stay 0. */
  for (int node = 0; node < (int)graph->nodes->len; node++) {
    const JwNodeType *type = jw_graph_node_at(graph, node)->type;
    for (int i = 0; type->role == JW_ROLE_ACTION && i < jw_type_output_count(type); i++)
      if (!type->outputs[i].is_flow)
        emitter->nodes[node].outputs[i] = JW_OPERAND(JW_BANK_REGISTER, kept++);
  }
  JW_EACH (const int, node, nodes) {
    const JwNodeType *type = jw_graph_node_at(graph, *node)->type;
    emitter->nodes[*node].first_own_register = kept;
    kept += (guint)type->own_registers;
    emitter->nodes[*node].memory_slot =
        JW_SLOT_FIRST_VARIABLE + out->variables->len + out->memory_count;
    out->memory_count += type->has_memory;
  }
  out->register_count = out->kept_register_count = kept;
}
