#include "runtime/core/program.h"

#include "runtime/core/bounds.h"

typedef struct {
  const JwProgram *program;
  uint32_t bank_sizes[JW_BANK_COUNT];
} Verifier;

static bool can_read(const Verifier *verifier, JwOperand operand) {
  return JW_OPERAND_INDEX(operand) < verifier->bank_sizes[JW_OPERAND_BANK(operand)];
}

/* Fields are checked from a to c, so a call is known to exist before its sizes are used. */
static bool field_is_sound(const Verifier *verifier, uint32_t at, JwUse use, uint32_t field) {
  const JwProgram *program = verifier->program;
  uint32_t call = program->code[at].a;
  switch (use) {
  case JW_USE_NONE:
    return field == 0;
  case JW_USE_READ:
    return can_read(verifier, field);
  case JW_USE_WRITE:
    return can_read(verifier, field) && JW_OPERAND_BANK(field) != JW_BANK_CONSTANT;
  case JW_USE_TARGET:
    return field > at && field < program->code_count;
  case JW_USE_PLACE:
    return field < program->code_count;
  case JW_USE_CALL:
    return field < program->call_count;
  case JW_USE_ARGUMENTS:
    return (uint64_t)field + program->calls[call].argument_count <= program->argument_count;
  case JW_USE_RESULTS:
    return (uint64_t)field + program->calls[call].result_count <= program->register_count;
  }
  return false;
}

JwUse jw_opcode_use(uint32_t opcode, int field) {
#define USES(name, a, b, c, result) {JW_USE_##a, JW_USE_##b, JW_USE_##c},
  static const uint8_t uses[JW_OP_COUNT][3] = {JW_OPCODES(USES)};
#undef USES
  return uses[opcode][field];
}

static bool instruction_is_sound(const Verifier *verifier, uint32_t at) {
  const JwInstruction *instruction = &verifier->program->code[at];
  return instruction->opcode < JW_OP_COUNT &&
         verifier->program->site_of[at] < verifier->program->site_count &&
         field_is_sound(verifier, at, jw_opcode_use(instruction->opcode, 0), instruction->a) &&
         field_is_sound(verifier, at, jw_opcode_use(instruction->opcode, 1), instruction->b) &&
         field_is_sound(verifier, at, jw_opcode_use(instruction->opcode, 2), instruction->c);
}

bool jw_program_verify(const JwProgram *program, uint32_t slot_count, uint32_t game_slot_count) {
  if (program->kept_register_count < JW_TRIGGER_REGISTERS ||
      program->kept_register_count > program->register_count ||
      program->register_count > JW_MAX_INSTRUCTIONS || program->code_count > JW_MAX_INSTRUCTIONS ||
      program->memory_count > program->code_count)
    return false;
  uint32_t last = program->code_count ? program->code[program->code_count - 1].opcode : JW_OP_END;
  if (last != JW_OP_END && last != JW_OP_RETURN)
    return false;

  Verifier verifier = {program,
                       {[JW_BANK_REGISTER] = program->register_count,
                        [JW_BANK_SLOT] = slot_count + program->memory_count,
                        [JW_BANK_CONSTANT] = program->constant_count,
                        [JW_BANK_GAME] = game_slot_count}};
  for (uint32_t at = 0; at < program->code_count; at++)
    if (!instruction_is_sound(&verifier, at))
      return false;
  for (uint32_t i = 0; i < program->argument_count; i++)
    if (!can_read(&verifier, program->arguments[i]))
      return false;
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    for (uint32_t i = 0; i < program->events[event].count; i++) {
      const JwFlow *flow = &program->events[event].flows[i];
      if (flow->entry >= program->code_count || flow->period == 0)
        return false;
    }
  return true;
}
