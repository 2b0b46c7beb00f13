/* What must be known of a program's instructions before they are turned into ops. */
#pragma once

#include "runtime/core/logic/routine.h"

#define JW_MANY_FLOWS UINT32_MAX

typedef struct {
  /* Of all that a flow can get to from here. */
  JwRegisters registers;
  bool needs_machine, waits;
  bool is_shared; /* Some of it is another flow's too. */

  uint32_t flow; /* 1 + the first instruction of the one flow that gets here, or JW_MANY_FLOWS. */
  /* At a flow's first instruction: the same for the next in its pass, or 0, and the opcode that
   * ends its own. These two are for the survey's caller to fill in. */
  uint32_t next_flow, ending;

  bool is_target;          /* A flow can come here from elsewhere than the instruction before. */
  bool has_place;          /* A flow that comes here may have kept a place to return to. */
  bool is_read_once;       /* Its result goes to a passing register, which one instruction reads. */
  uint32_t argument;       /* If that is a call: 1 + which of all the calls' arguments it is. */
  uint32_t first_argument; /* For a call, where its own start among those. */
} JwFinding;

/* Gives one for each instruction, to be freed, or NULL for no memory. */
JwFinding *jw_survey(const JwProgram *program, uint32_t *argument_count);

/* lower.c. Fills in the routine's ops and its first frame. False means no memory. */
bool jw_lower(JwRoutine *routine, const JwFinding *findings, uint32_t argument_count);

/* Whether a flow that comes from `from` ends there: at an END, or a RETURN with nowhere to go. */
static inline bool jw_ends_flow(const JwInstruction *instruction, const JwFinding *from) {
  return instruction->opcode == JW_OP_END ||
         (instruction->opcode == JW_OP_RETURN && !from->has_place);
}

static inline bool jw_operand_is_passing(const JwProgram *program, JwOperand operand) {
  return JW_OPERAND_BANK(operand) == JW_BANK_REGISTER &&
         JW_OPERAND_INDEX(operand) >= program->kept_register_count;
}
