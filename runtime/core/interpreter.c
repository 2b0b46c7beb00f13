#include "runtime/core/interpreter.h"

typedef struct {
  JwGame *game;
  JwObject *self;
  const JwPackType *type;
  JwNumber *banks[JW_BANK_COUNT];
} Machine;

static inline JwNumber *number_at(const Machine *machine, JwOperand operand) {
  return &machine->banks[JW_OPERAND_BANK(operand)][JW_OPERAND_INDEX(operand)];
}

static void warn(const Machine *machine, const JwInstruction *instruction, JwWarningKind kind) {
  JwGame *game = machine->game;
  const JwProgram *program = &machine->type->program;
  uint32_t site = program->site_of[instruction - program->code];
  bool *warned = &game->warned[machine->type->first_site + site];
  if (!*warned && game->listener.warn) {
    JwWarning warning = {kind, game->state.frame, machine->type, &program->sites[site]};
    game->listener.warn(&warning, game->listener.data);
  }
  *warned = true;
}

static void make_call(const Machine *machine, const JwInstruction *instruction) {
  const JwProgram *program = &machine->type->program;
  const JwCall *call = &program->calls[instruction->a];
  JwNumber arguments[JW_MAX_ARGUMENTS];
  for (uint32_t i = 0; i < call->argument_count; i++)
    arguments[i] = *number_at(machine, program->arguments[instruction->b + i]);
  call->run(&(JwCallContext){machine->game, machine->self, arguments,
                             &machine->banks[JW_BANK_REGISTER][instruction->c]});
}

#define A (*number_at(machine, instruction->a))
#define B (*number_at(machine, instruction->b))
#define C (*number_at(machine, instruction->c))
#define JUMP_IF(condition) next = (condition) ? code + instruction->a : next
#define WARN_IF(condition, kind) \
  ((condition) ? warn(machine, instruction, JW_WARNING_##kind) : (void)0)
#define MAKE_CALL() make_call(machine, instruction)
#define DISPATCH(name, a, b, c, effect) \
  case JW_OP_##name:                    \
    effect;                             \
    break;

static void run_flow(const Machine *machine, uint32_t entry) {
  const JwInstruction *code = machine->type->program.code, *next = code + entry;
  for (;;) {
    const JwInstruction *instruction = next++;
    switch (instruction->opcode) { JW_OPCODES(DISPATCH) }
  }
}

void jw_interpreter_fire(JwGame *game, JwObject *object, JwEvent event, const JwNumber *outputs,
                         size_t output_count) {
  const JwPackType *type = &game->pack->types[object->type];
  const JwProgram *program = &type->program;
  JwNumber *registers = game->free_registers;
  /* The verifier refuses any write to a constant. */
  Machine machine = {game,
                     object,
                     type,
                     {[JW_BANK_REGISTER] = registers,
                      [JW_BANK_SLOT] = jw_state_slots(&game->state, object),
                      [JW_BANK_CONSTANT] = (JwNumber *)program->constants}};
  for (size_t i = 0; i < output_count; i++)
    registers[i] = outputs[i];

  game->free_registers += program->register_count;
  for (uint32_t i = 0; i < program->events[event].count; i++) {
    const JwFlow *flow = &program->events[event].flows[i];
    if (flow->period == 1 || object->frames_run % flow->period == 0)
      run_flow(&machine, flow->entry);
  }
  game->free_registers = registers;
}
