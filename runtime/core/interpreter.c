#include "runtime/core/interpreter.h"

#include <string.h>

#include "runtime/core/bounds.h"
#include "runtime/core/waits.h"

/* One run of one flow, from its trigger or a wait to its end or the next wait. */
typedef struct {
  JwGame *game;
  JwObject *self;
  const JwPackType *type;
  JwNumber *banks[JW_BANK_COUNT];
  JwEvent event;
  uint32_t entry;
  uint32_t wait; /* The one that it came back from, or 0. */
  bool is_waiting;
  uint64_t first_step;
  uint32_t outermost_loop; /* Of those that went round late in the run, or 0. */
} Machine;

static inline JwNumber *number_at(const Machine *machine, JwOperand operand) {
  return &machine->banks[JW_OPERAND_BANK(operand)][JW_OPERAND_INDEX(operand)];
}

static void warn(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                 JwWarningKind kind) {
  const JwPackType *type = &game->pack->types[self->type];
  uint32_t site = type->program.site_of[instruction - type->program.code];
  bool *warned = &game->warned[type->first_site + site];
  if (!*warned && game->listener.warn) {
    JwWarning warning = {kind, game->state.frame, type, &type->program.sites[site]};
    game->listener.warn(&warning, game->listener.data);
  }
  *warned = true;
}

void jw_call_warn(const JwCallContext *context, JwWarningKind kind) {
  warn(context->game, context->self, context->instruction, kind);
}

static void make_call(const Machine *machine, const JwInstruction *instruction) {
  const JwProgram *program = &machine->type->program;
  const JwCall *call = &program->calls[instruction->a];
  JwNumber arguments[JW_MAX_ARGUMENTS];
  for (uint32_t i = 0; i < call->argument_count; i++)
    arguments[i] = *number_at(machine, program->arguments[instruction->b + i]);
  machine->game->steps += JW_STEPS_IN_CALL;
  call->run(&(JwCallContext){machine->game, machine->self, arguments,
                             &machine->banks[JW_BANK_REGISTER][instruction->c], instruction});
}

static int64_t flow_key(const JwObject *owner, uint32_t entry) {
  return (int64_t)owner->type * JW_MAX_INSTRUCTIONS + entry;
}

static bool is_stopped(const JwState *state, const JwObject *owner, uint32_t entry) {
  for (uint32_t i = 0; i < state->stopped_flows.count; i++)
    if (state->stopped_flows.words[i] == flow_key(owner, entry))
      return true;
  return false;
}

/* It is stopped in every object and for good, or each frame would take as long as this one. */
static void stop_endless_flow(const Machine *machine) {
  JwGame *game = machine->game;
  warn(game, machine->self, &machine->type->program.code[machine->outermost_loop],
       JW_WARNING_ENDLESS_LOOP);
  int64_t *key = jw_pool_append(&game->state.stopped_flows, 1);
  if (key)
    *key = flow_key(machine->self, machine->entry);
  game->steps = machine->first_step; /* A flow that started this one is not to blame. */
}

/* The only way back in the code. Gives NULL to end the flow. Of nested loops, the one to name is
 * the outermost that is still going round, and that comes first in the code. */
static const JwInstruction *return_to(Machine *machine, JwNumber place) {
  const JwProgram *program = &machine->type->program;
  if (place <= 0 || place >= program->code_count)
    return NULL;
  uint64_t steps = machine->game->steps - machine->first_step;
  if (steps > JW_MAX_STEPS / 2 && (!machine->outermost_loop || place < machine->outermost_loop))
    machine->outermost_loop = (uint32_t)place;
  if (steps <= JW_MAX_STEPS)
    return &program->code[place];
  stop_endless_flow(machine);
  return NULL;
}

/* A flow that waits again keeps its place among its owner's. */
static void begin_wait(Machine *machine, const JwInstruction *instruction, JwNumber frames) {
  JwGame *game = machine->game;
  uint32_t number = machine->wait;
  if (!number)
    number = jw_waits_add(&game->state, machine->self, game->pack->most_kept_registers);
  if (!number) {
    warn(game, machine->self, instruction, JW_WARNING_TOO_MANY_WAITS);
    return;
  }
  JwWait *wait = jw_waits_at(&game->state, number);
  wait->event = machine->event;
  wait->entry = machine->entry;
  wait->wake_frame = game->state.frame + jw_greatest(jw_number_whole(frames), 1);
  wait->resume_at = instruction->a;
  memcpy(wait->registers, machine->banks[JW_BANK_REGISTER],
         machine->type->program.kept_register_count * sizeof(JwNumber));
  machine->is_waiting = true;
}

#define A (*number_at(machine, instruction->a))
#define B (*number_at(machine, instruction->b))
#define C (*number_at(machine, instruction->c))
#define PLACE (instruction->a)
#define JUMP_IF(condition) next = (condition) ? code + instruction->a : next
#define STOP() next = NULL
#define RETURN_TO(place) next = return_to(machine, place)
#define WAIT_FOR(frames) begin_wait(machine, instruction, frames)
#define WARN_IF(condition, kind) \
  ((condition) ? warn(machine->game, machine->self, instruction, JW_WARNING_##kind) : (void)0)
#define MAKE_CALL() make_call(machine, instruction)
#define DISPATCH(name, a, b, c, effect) \
  case JW_OP_##name:                    \
    effect;                             \
    break;

/* The registers are ready, at the game's first free one. */
static void run_flow(Machine *machine, uint32_t from) {
  JwGame *game = machine->game;
  uint32_t was_in_collided = machine->self->flags & JW_OBJECT_IN_COLLIDED;
  machine->self->flags |= machine->event == JW_EVENT_COLLIDED ? JW_OBJECT_IN_COLLIDED : 0;
  machine->first_step = game->steps;
  game->free_registers += machine->type->program.register_count;

  const JwInstruction *code = machine->type->program.code;
  for (const JwInstruction *next = code + from; next; game->steps++) {
    const JwInstruction *instruction = next++;
    switch (instruction->opcode) { JW_OPCODES(DISPATCH) }
  }

  game->free_registers = machine->banks[JW_BANK_REGISTER];
  machine->self->flags &= ~(uint32_t)JW_OBJECT_IN_COLLIDED | was_in_collided;
}

static Machine machine_for(JwGame *game, JwObject *object, JwEvent event, uint32_t entry) {
  const JwPackType *type = &game->pack->types[object->type];
  /* The verifier refuses any write to a constant. */
  return (Machine){game,
                   object,
                   type,
                   {[JW_BANK_REGISTER] = game->free_registers,
                    [JW_BANK_SLOT] = jw_state_slots(&game->state, object),
                    [JW_BANK_CONSTANT] = (JwNumber *)type->program.constants},
                   event,
                   entry};
}

void jw_interpreter_fire(JwGame *game, JwObject *object, JwEvent event, const JwNumber *outputs,
                         size_t output_count) {
  const JwProgram *program = &game->pack->types[object->type].program;
  bool runs_every_frame = event == JW_EVENT_ALWAYS || event == JW_EVENT_LATE;
  for (uint32_t i = 0; i < program->events[event].count; i++) {
    const JwFlow *flow = &program->events[event].flows[i];
    if ((flow->period > 1 && object->frames_run % flow->period) ||
        is_stopped(&game->state, object, flow->entry) ||
        (runs_every_frame && jw_waits_hold_flow(&game->state, object, flow->entry)))
      continue;
    for (size_t r = 0; r < program->kept_register_count; r++)
      game->free_registers[r] = r < output_count ? outputs[r] : 0;
    Machine machine = machine_for(game, object, event, flow->entry);
    run_flow(&machine, flow->entry);
  }
}

/* Gives whether it is waiting again. */
static bool resume(JwGame *game, JwObject *object, uint32_t number) {
  const JwWait *wait = jw_waits_at(&game->state, number);
  Machine machine = machine_for(game, object, (JwEvent)wait->event, (uint32_t)wait->entry);
  machine.wait = number;
  memcpy(game->free_registers, wait->registers,
         machine.type->program.kept_register_count * sizeof(JwNumber));
  if (!is_stopped(&game->state, object, machine.entry))
    run_flow(&machine, (uint32_t)wait->resume_at);
  return machine.is_waiting;
}

void jw_interpreter_resume(JwGame *game, JwObject *object) {
  JwState *state = &game->state;
  for (uint32_t previous = 0, wait = object->first_wait, next; wait; wait = next) {
    bool stays = jw_waits_at(state, wait)->wake_frame > state->frame || resume(game, object, wait);
    next = (uint32_t)jw_waits_at(state, wait)->next;
    if (stays)
      previous = wait;
    else
      jw_waits_remove(state, object, previous, wait);
  }
}
