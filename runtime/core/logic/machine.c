#include "runtime/core/logic/machine.h"

#include <string.h>

#include "runtime/core/texts.h"
#include "runtime/core/waits.h"

static const JwProgram *program_of(const JwMachine *machine) {
  return &jw_object_type(machine->call.game, machine->call.self)->program;
}

static int64_t flow_key(const JwObject *owner, uint32_t entry) {
  return owner->type * JW_MAX_INSTRUCTIONS + entry;
}

bool jw_flow_is_stopped(const JwState *state, const JwObject *owner, uint32_t entry) {
  const JwPool *stopped = &state->pools[JW_POOL_STOPPED_FLOWS];
  return jw_list_has((JwList){stopped->words, stopped->count}, flow_key(owner, entry));
}

void jw_stop_flow(JwGame *game, const JwObject *owner, uint32_t entry, const JwInstruction *culprit,
                  const char *cause) {
  if (jw_flow_is_stopped(&game->state, owner, entry))
    return;
  jw_warn_at(game, owner, culprit, cause, true);
  if (game->turns)
    game->turns->last_step = 0;
  jw_pool_push(&game->state.pools[JW_POOL_STOPPED_FLOWS], flow_key(owner, entry));
}

/* Of nested loops, the one to name is the outermost that is still going round, and that comes first
 * in the code. */
bool jw_machine_may_return(JwMachine *machine, JwNumber place) {
  JwGame *game = machine->call.game;
  const JwProgram *program = program_of(machine);
  if (place <= 0 || place >= program->code_count)
    return false;
  uint64_t steps = game->steps - machine->first_step;
  if (steps > JW_MAX_STEPS / 2 && (!machine->outermost_loop || place < machine->outermost_loop))
    machine->outermost_loop = (uint32_t)place;
  if (steps <= JW_MAX_STEPS) {
    jw_texts_tidy(game);
    return true;
  }
  jw_stop_flow(
      game, machine->call.self, machine->start->flow.entry, &program->code[machine->outermost_loop],
      "went round and round without end, so its flow is stopped until the game starts again. "
      "Give the loop a way to finish, or put a Wait in it.");
  game->steps = machine->first_step; /* A flow that started this one is not to blame. */
  return false;
}

/* A flow that waits again keeps its place among its owner's. */
void jw_machine_wait(JwMachine *machine, const JwInstruction *instruction, JwNumber frames) {
  JwGame *game = machine->call.game;
  JwObject *self = machine->call.self;
  uint32_t number = machine->wait;
  if (!number)
    number = jw_waits_add(&game->state, self, game->pack->most_kept_registers);
  if (!number) {
    jw_warn_at(game, self, instruction,
               "ended its flow, because too many flows are waiting already. Start it less often, "
               "or put a Cooldown before it.",
               false);
    return;
  }
  JwWait *wait = jw_waits_at(&game->state, number);
  wait->event = machine->start->event;
  wait->entry = machine->start->flow.entry;
  wait->wake_frame = self->frames_run + jw_greatest(jw_number_whole(frames), 1);
  wait->resume_at = instruction->a;
  memcpy(wait->registers, machine->frame,
         program_of(machine)->kept_register_count * sizeof(JwNumber));
  machine->is_waiting = true;
}

JwNumber jw_work_out(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                     JwNumber b, JwNumber c) {
  if (instruction->opcode == JW_OP_DIVIDE && !c)
    jw_warn_at(game, self, instruction, JW_WARNING_DIVIDED_BY_ZERO, false);
#define WORK_OUT(name, ...) \
  case JW_OP_##name:        \
    return jw_result_##name(b, c);
  switch (instruction->opcode) { JW_OPCODES(WORK_OUT) }
#undef WORK_OUT
  return 0;
}

/* Only the registers that a flow uses count, as the rest hold whatever an earlier flow left. */
void jw_interpreter_visit(const JwGame *game, JwWordVisitor *visit, void *data) {
  for (const JwMachine *machine = game->running; machine; machine = machine->outer) {
    const JwProgram *program = program_of(machine);
    for (uint32_t i = 0; i < program->kept_register_count; i++)
      if (machine->start->registers >> jw_least(i, JW_LAST_REGISTER_BIT) & 1)
        visit(&machine->frame[i], 1, data);
    if (machine != game->running)
      visit(machine->call.arguments, program->calls[machine->call.instruction->a].argument_count,
            data);
  }
}
