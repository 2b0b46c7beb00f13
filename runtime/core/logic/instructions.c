/* The plain loop: one instruction at a time, as it was compiled. It is for a game that is being
 * inspected, and for running one flow without the rest of its pass. */
#include "runtime/core/logic/machine.h"

typedef struct {
  JwGame *game;
  JwObject *self;
  const JwProgram *program;
  JwNumber *banks[JW_BANK_COUNT];
  JwNumber arguments[JW_MAX_ARGUMENTS];
  uint32_t next;
} Run;

static JwNumber *number_at(const Run *run, JwOperand operand) {
  return &run->banks[JW_OPERAND_BANK(operand)][JW_OPERAND_INDEX(operand)];
}

static void make_call(Run *run, const JwInstruction *instruction) {
  const JwCall *call = &run->program->calls[instruction->a];
  for (uint32_t i = 0; i < call->argument_count; i++)
    run->arguments[i] = *number_at(run, run->program->arguments[instruction->b + i]);
  JwNumber *results = &run->banks[JW_BANK_REGISTER][instruction->c];
  for (uint32_t i = 0; i < call->result_count; i++)
    results[i] = 0;
  run->game->steps += JW_STEPS_IN_CALL;
  JwCallContext *context = &run->game->running->call;
  *context = (JwCallContext){run->game, run->self, run->arguments, results, instruction};
  call->run(context);
}

static JwWent carry_out(Run *run, const JwInstruction *instruction, bool is_plain) {
  JwMachine *machine = run->game->running;
  switch (instruction->opcode) {
  case JW_OP_END:
    return JW_WENT_NOWHERE;
  case JW_OP_RETURN:
    if (is_plain || !jw_machine_may_return(machine, *number_at(run, instruction->a)))
      return JW_WENT_NOWHERE;
    run->next = (uint32_t)*number_at(run, instruction->a);
    return JW_WENT_BACK;
  case JW_OP_KEEP_PLACE:
    *number_at(run, instruction->b) = instruction->a;
    return JW_WENT_ON;
  case JW_OP_WAIT:
    jw_machine_wait(machine, instruction, *number_at(run, instruction->b));
    return machine->is_waiting ? JW_WENT_TO_WAIT : JW_WENT_NOWHERE;
  case JW_OP_CALL:
    make_call(run, instruction);
    return JW_WENT_ON;
  default:
    break;
  }
  JwNumber result = jw_work_out(run->game, run->self, instruction, *number_at(run, instruction->b),
                                *number_at(run, instruction->c));
  bool is_jump = jw_opcode_use(instruction->opcode, 0) == JW_USE_TARGET;
  if (!is_jump)
    *number_at(run, instruction->a) = result;
  else if (result)
    run->next = instruction->a;
  return is_jump && result ? JW_WENT_AWAY : JW_WENT_ON;
}

void jw_run_instructions(JwGame *game, JwObject *self, JwNumber *frame, const JwStart *start) {
  const JwObserver *observer = jw_game_observer(game);
  const JwProgram *program = &jw_object_type(game, self)->program;
  /* The verifier refuses any write to a constant. */
  Run run = {game,
             self,
             program,
             {[JW_BANK_REGISTER] = frame,
              [JW_BANK_SLOT] = self->slots,
              [JW_BANK_CONSTANT] = (JwNumber *)program->constants,
              [JW_BANK_GAME] = jw_game_owner(game)->slots},
             .next = start->at};
  if (observer)
    observer->flow_begins(observer->data, self, run.banks, run.next,
                          !start->is_plain && game->running->wait);
  for (bool goes_on = true; goes_on;) {
    uint32_t at = run.next++;
    game->steps++;
    JwWent how = carry_out(&run, &program->code[at], start->is_plain);
    goes_on = how != JW_WENT_TO_WAIT && how != JW_WENT_NOWHERE;
    if (observer)
      observer->went(observer->data, at, how, goes_on ? run.next : 0);
  }
}
