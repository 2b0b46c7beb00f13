#include "tests/support/disassemble.h"

static void append_operand(GString *text, const JwCompiled *compiled, JwOperand operand) {
  static const char *const banks[] = {
      [JW_BANK_REGISTER] = "r", [JW_BANK_SLOT] = "slot", [JW_BANK_GAME] = "game"};
  guint index = JW_OPERAND_INDEX(operand);
  if (JW_OPERAND_BANK(operand) == JW_BANK_CONSTANT)
    g_string_append_printf(
        text, " %s", jw_number_format(g_array_index(compiled->constants, JwNumber, index)).text);
  else
    g_string_append_printf(text, " %s%u", banks[JW_OPERAND_BANK(operand)], index);
}

static void append_field(GString *text, const JwCompiled *compiled,
                         const JwInstruction *instruction, JwUse use, uint32_t field) {
  if (use == JW_USE_READ || use == JW_USE_WRITE) {
    append_operand(text, compiled, field);
  } else if (use == JW_USE_TARGET || use == JW_USE_PLACE) {
    g_string_append_printf(text, " @%u", field);
  } else if (use != JW_USE_NONE) {
    const JwCall *call = &g_array_index(compiled->calls, JwCall, instruction->a);
    if (use == JW_USE_CALL)
      g_string_append_printf(text, " %s", call->name);
    for (guint i = 0; use == JW_USE_ARGUMENTS && i < call->argument_count; i++)
      append_operand(text, compiled, g_array_index(compiled->arguments, JwOperand, field + i));
    if (use == JW_USE_RESULTS && call->result_count)
      g_string_append_printf(text, " -> r%u", field);
  }
}

char *disassemble(const JwCompiled *compiled) {
#define DESCRIBE(name, a, b, c, effect) {#name, JW_USE_##a, JW_USE_##b, JW_USE_##c},
  static const struct {
    const char *name;
    JwUse a, b, c;
  } opcodes[JW_OP_COUNT] = {JW_OPCODES(DESCRIBE)};
#undef DESCRIBE
  GString *text = g_string_new(NULL);
  for (guint at = 0; at < compiled->code->len; at++) {
    const JwInstruction *instruction = &g_array_index(compiled->code, JwInstruction, at);
    g_string_append_printf(text, "%u: %s", at, opcodes[instruction->opcode].name);
    append_field(text, compiled, instruction, opcodes[instruction->opcode].a, instruction->a);
    append_field(text, compiled, instruction, opcodes[instruction->opcode].b, instruction->b);
    append_field(text, compiled, instruction, opcodes[instruction->opcode].c, instruction->c);
    guint site = g_array_index(compiled->site_of, uint32_t, at);
    g_string_append_printf(text, " ; node %u\n",
                           g_array_index(compiled->sites, JwSite, site).node_id);
  }
  return g_string_free(text, FALSE);
}
