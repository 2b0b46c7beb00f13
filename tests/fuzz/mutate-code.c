/* Changes to a pack's code that the verifier mostly passes, but that no compiler would make. */
#include "tests/fuzz/fuzz.h"

static uint32_t any_operand(const JwProgram *program, uint32_t at, JwUse use, Stock *stock) {
  const uint32_t sizes[JW_BANK_COUNT] = {[JW_BANK_REGISTER] = program->register_count,
                                         [JW_BANK_SLOT] = JW_SLOT_FIRST_VARIABLE + 2,
                                         [JW_BANK_CONSTANT] = program->constant_count,
                                         [JW_BANK_GAME] = JW_SLOT_FIRST_VARIABLE + 1};
  uint32_t bank = (uint32_t)any_below(stock, JW_BANK_COUNT);
  switch (use) {
  case JW_USE_READ:
  case JW_USE_WRITE:
    /* What one instruction writes is then often what another reads. */
    if (any_below(stock, 2) || (use == JW_USE_WRITE && bank == JW_BANK_CONSTANT))
      return JW_OPERAND(JW_BANK_REGISTER, any_below(stock, 2) ? JW_TRIGGER_REGISTERS - 1
                                                              : program->register_count - 1);
    return JW_OPERAND(bank, (uint32_t)any_below(stock, sizes[bank]));
  case JW_USE_TARGET:
    return at + 1 + (uint32_t)any_below(stock, program->code_count - at - 1);
  case JW_USE_PLACE:
    return (uint32_t)any_below(stock, program->code_count);
  case JW_USE_CALL:
    return (uint32_t)any_below(stock, program->call_count);
  case JW_USE_ARGUMENTS:
    return (uint32_t)any_below(stock, program->argument_count);
  case JW_USE_RESULTS:
    return (uint32_t)any_below(stock, program->register_count);
  default:
    return 0;
  }
}

/* Instructions and flows lie in a pack as they do in memory, which is how they are found. */
static bool replace_any(GString *bytes, const void *old, const void *new, gsize size,
                        Stock *stock) {
  char *chosen = NULL;
  for (gsize at = 0, count = 0; at + size <= bytes->len; at++)
    if (bytes->str[at] == *(const char *)old && !memcmp(bytes->str + at, old, size) &&
        !any_below(stock, ++count))
      chosen = bytes->str + at;
  if (chosen)
    memcpy(chosen, new, size);
  return chosen != NULL;
}

static void replace_code(GString *bytes, const JwProgram *program, const JwInstruction *code,
                         Stock *stock) {
  typedef struct {
    JwInstruction instruction;
    uint32_t site;
  } Stored;
  g_autofree Stored *old = g_new(Stored, program->code_count);
  g_autofree Stored *new = g_new(Stored, program->code_count);
  for (uint32_t i = 0; i < program->code_count; i++) {
    old[i] = (Stored){program->code[i], program->site_of[i]};
    new[i] = (Stored){code[i], program->site_of[i]};
  }
  g_assert_true(replace_any(bytes, old, new, program->code_count * sizeof *old, stock));
}

/* Most of them steer the flow. The last must end it, and so cannot jump. */
static uint32_t any_opcode(const JwProgram *program, uint32_t at, Stock *stock) {
  static const uint32_t STEERING[] = {
      JW_OP_END,       JW_OP_RETURN, JW_OP_KEEP_PLACE,        JW_OP_WAIT,
      JW_OP_JUMP,      JW_OP_RETURN, JW_OP_JUMP_UNLESS_EQUAL, JW_OP_JUMP,
      JW_OP_KEEP_PLACE};
  if (at + 1 == program->code_count)
    return STEERING[any_below(stock, 2)];
  return any_below(stock, 3) ? ANY_OF(stock, STEERING) : (uint32_t)any_below(stock, JW_OP_COUNT);
}

static void change_instruction(const JwProgram *program, JwInstruction *code, uint32_t at,
                               bool wholly, Stock *stock) {
  JwInstruction *new = &code[at], old = *new;
  if (wholly || any_below(stock, 3))
    new->opcode = any_opcode(program, at, stock);
  uint32_t *fields[] = {&new->a, &new->b, &new->c};
  for (int i = 0; i < 3; i++) {
    JwUse use = jw_opcode_use(new->opcode, i);
    if (wholly || use != jw_opcode_use(old.opcode, i) || !any_below(stock, 3))
      *fields[i] = any_operand(program, at, use, stock);
  }
}

static void move_flow(GString *bytes, const JwProgram *program, const JwFlow *flow, Stock *stock) {
  JwFlow moved = {(uint32_t)any_below(stock, program->code_count), flow->period, flow->filter};
  replace_any(bytes, flow, &moved, sizeof *flow, stock);
}

static bool change(GString *bytes, bool wholly, Stock *stock) {
  const char *message;
  g_autoptr(JwPack) pack = jw_pack_load(bytes->str, bytes->len, jw_catalogue_find_call, &message);
  const JwProgram *program = NULL;
  for (uint32_t i = 0, count = 0; pack && i < pack->type_count; i++)
    if (pack->types[i].program.code_count && !any_below(stock, ++count))
      program = &pack->types[i].program;
  if (!program)
    return false;
  g_autofree JwInstruction *code = g_memdup2(program->code, program->code_count * sizeof *code);
  uint32_t chosen = (uint32_t)any_below(stock, program->code_count);
  for (uint32_t at = 0; at < program->code_count; at++)
    if (wholly || at == chosen)
      change_instruction(program, code, at, wholly, stock);
  replace_code(bytes, program, code, stock);
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    for (uint32_t i = 0; i < program->events[event].count; i++)
      if (!any_below(stock, wholly ? 2 : 32))
        move_flow(bytes, program, &program->events[event].flows[i], stock);
  return true;
}

bool mutate_code(GString *pack, Stock *stock) {
  return change(pack, false, stock);
}

void tangle_code(GString *pack, Stock *stock) {
  change(pack, true, stock);
}
