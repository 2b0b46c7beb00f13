#include "runtime/core/logic/survey.h"

#include <stdlib.h>

/* The reads of a passing register that are still to come, seen from the end of the code. */
typedef struct {
  uint32_t count, argument;
} Reads;

typedef struct {
  const JwProgram *program;
  JwFinding *findings;
  Reads *reads;
  uint32_t argument_count;
} Survey;

static bool runs_on(uint32_t opcode) {
  return opcode != JW_OP_END && opcode != JW_OP_RETURN && opcode != JW_OP_WAIT &&
         opcode != JW_OP_JUMP;
}

/* A jump to the end of the flow leads nowhere, since it becomes an end of its own. */
static bool leads_elsewhere(const Survey *survey, uint32_t at) {
  const JwInstruction *code = survey->program->code;
  JwUse use = jw_opcode_use(code[at].opcode, 0);
  return use == JW_USE_PLACE ||
         (use == JW_USE_TARGET && !jw_ends_flow(&code[code[at].a], &survey->findings[at]));
}

static void arrive(JwFinding *finding, uint32_t flow, bool has_place) {
  finding->flow =
      finding->flow && flow && finding->flow != flow ? JW_MANY_FLOWS : finding->flow | flow;
  finding->has_place |= has_place;
}

static void follow_forward(const Survey *survey, uint32_t at) {
  const JwInstruction *instruction = &survey->program->code[at];
  JwFinding *finding = &survey->findings[at];
  bool has_place = finding->has_place || jw_opcode_use(instruction->opcode, 0) == JW_USE_PLACE;
  if (runs_on(instruction->opcode))
    arrive(finding + 1, finding->flow, has_place);
  if (leads_elsewhere(survey, at)) {
    survey->findings[instruction->a].is_target = true;
    /* What is known of an earlier one has been passed on already, so it must not change. */
    if (instruction->a > at)
      arrive(&survey->findings[instruction->a], finding->flow, has_place);
  }
}

static void mark_entries(const Survey *survey) {
  for (int event = 0; event < JW_EVENT_COUNT; event++)
    for (uint32_t i = 0; i < survey->program->events[event].count; i++) {
      uint32_t entry = survey->program->events[event].flows[i].entry;
      JwFinding *finding = &survey->findings[entry];
      finding->flow = finding->flow ? JW_MANY_FLOWS : entry + 1;
      finding->is_target = true;
    }
}

static void note_register(const Survey *survey, JwFinding *finding, JwOperand operand) {
  if (JW_OPERAND_BANK(operand) == JW_BANK_REGISTER &&
      !jw_operand_is_passing(survey->program, operand))
    finding->registers |= (JwRegisters)1
                          << jw_least(JW_OPERAND_INDEX(operand), JW_LAST_REGISTER_BIT);
}

static void note_write(const Survey *survey, JwFinding *finding, JwOperand operand) {
  note_register(survey, finding, operand);
  if (!jw_operand_is_passing(survey->program, operand))
    return;
  Reads *reads = &survey->reads[JW_OPERAND_INDEX(operand)];
  finding->is_read_once = reads->count == 1;
  finding->argument = finding->is_read_once ? reads->argument : 0;
  *reads = (Reads){0};
}

static void note_read(const Survey *survey, JwFinding *finding, JwOperand operand,
                      uint32_t argument) {
  note_register(survey, finding, operand);
  if (jw_operand_is_passing(survey->program, operand)) {
    Reads *reads = &survey->reads[JW_OPERAND_INDEX(operand)];
    *reads = (Reads){reads->count + 1, argument};
  }
}

static void note_call(Survey *survey, JwFinding *finding, const JwInstruction *instruction) {
  const JwCall *call = &survey->program->calls[instruction->a];
  for (uint32_t i = 0; i < call->result_count; i++)
    note_write(survey, finding, JW_OPERAND(JW_BANK_REGISTER, instruction->c + i));
  if (call->result_count > 1) {
    finding->is_read_once = false;
    finding->argument = 0;
  }
  finding->first_argument = survey->argument_count;
  for (uint32_t i = 0; i < call->argument_count; i++)
    note_read(survey, finding, survey->program->arguments[instruction->b + i],
              ++survey->argument_count);
}

static void take_in(JwFinding *finding, const JwFinding *later) {
  finding->registers |= later->registers;
  finding->needs_machine |= later->needs_machine;
  finding->waits |= later->waits;
  finding->is_shared |= later->is_shared;
}

/* A flow passes a KEEP_PLACE before it returns to that place, so that is where it is taken in. */
static void follow_backward(Survey *survey, uint32_t at) {
  const JwInstruction *instruction = &survey->program->code[at];
  JwFinding *finding = &survey->findings[at];
  uint32_t opcode = instruction->opcode;
  finding->is_shared = finding->flow == JW_MANY_FLOWS;
  if (jw_ends_flow(instruction, finding))
    return;
  finding->waits = opcode == JW_OP_WAIT;
  finding->needs_machine = finding->waits || opcode == JW_OP_RETURN || opcode == JW_OP_CALL;
  if (opcode == JW_OP_CALL)
    note_call(survey, finding, instruction);
  const uint32_t fields[] = {instruction->a, instruction->b, instruction->c};
  for (int i = 0; i < 3; i++)
    if (jw_opcode_use(opcode, i) == JW_USE_WRITE)
      note_write(survey, finding, fields[i]);
    else if (jw_opcode_use(opcode, i) == JW_USE_READ)
      note_read(survey, finding, fields[i], 0);
  if (runs_on(opcode))
    take_in(finding, finding + 1);
  if (leads_elsewhere(survey, at))
    take_in(finding, &survey->findings[instruction->a]);
}

JwFinding *jw_survey(const JwProgram *program, uint32_t *argument_count) {
  Survey survey = {program, calloc((size_t)program->code_count + 1, sizeof(JwFinding)),
                   calloc((size_t)program->register_count + 1, sizeof(Reads))};
  if (!survey.findings || !survey.reads) {
    free(survey.findings);
    free(survey.reads);
    return NULL;
  }
  mark_entries(&survey);
  for (uint32_t at = 0; at < program->code_count; at++)
    follow_forward(&survey, at);
  for (uint32_t at = program->code_count; at-- > 0;)
    follow_backward(&survey, at);
  free(survey.reads);
  *argument_count = survey.argument_count;
  return survey.findings;
}
