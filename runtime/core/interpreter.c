#include "runtime/core/interpreter.h"

#include <string.h>

#include "runtime/core/bounds.h"
#include "runtime/core/texts.h"
#include "runtime/core/waits.h"

/* One run of one flow, from its trigger or a wait to its end or the next wait. */
typedef struct JwMachine {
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
  struct JwMachine *outer; /* The flow whose call started this one. */
  uint32_t depth;
  const JwCallContext *call; /* The one that it is making. */
} Machine;

static inline JwNumber *number_at(const Machine *machine, JwOperand operand) {
  return &machine->banks[JW_OPERAND_BANK(operand)][JW_OPERAND_INDEX(operand)];
}

static JwWarning warning_at(const JwGame *game, const JwObject *self,
                            const JwInstruction *instruction, const char *cause, JwValue name) {
  const JwPackType *type = jw_object_type(game, self);
  const JwSite *site =
      &type->program.sites[type->program.site_of[instruction - type->program.code]];
  return (JwWarning){cause, game->state.frame, type, site, jw_game_text(game, name)};
}

/* A node of a subgraph or a behaviour has a site for each use. */
static void mark_other_uses(JwGame *game, const JwSite *site) {
  for (const JwPackType *type = game->pack->types;
       type < game->pack->types + game->pack->type_count; type++)
    for (uint32_t i = 0; i < type->program.site_count; i++) {
      const JwSite *other = &type->program.sites[i];
      if (other->node_id == site->node_id && other->is_behaviour == site->is_behaviour &&
          other->graph && strcmp(other->graph, site->graph) == 0)
        game->warned[type->first_site + i] = true;
    }
}

static void warn(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                 const char *cause, JwValue name) {
  JwWarning warning = warning_at(game, self, instruction, cause, name);
  bool *warned =
      &game->warned[warning.type->first_site + (warning.site - warning.type->program.sites)];
  if (*warned)
    return;
  *warned = true;
  if (warning.site->graph && *warning.site->graph)
    mark_other_uses(game, warning.site);
  if (game->listener.warn)
    game->listener.warn(&warning, game->listener.data);
}

void jw_call_warn(const JwCallContext *context, const char *cause) {
  warn(context->game, context->self, context->instruction, cause, 0);
}

void jw_call_warn_about(const JwCallContext *context, const char *cause, JwValue name) {
  warn(context->game, context->self, context->instruction, cause, name);
}

void jw_warn_of_flow(JwGame *game, const JwObject *object, JwEvent event, const char *cause) {
  const JwProgram *program = &jw_object_type(game, object)->program;
  warn(game, object, &program->code[program->events[event].flows->entry], cause, 0);
}

void jw_call_log(const JwCallContext *context, JwValue text) {
  const JwGame *game = context->game;
  JwWarning line = warning_at(game, context->self, context->instruction, "says: %s", text);
  if (game->listener.log)
    game->listener.log(&line, game->listener.data);
}

static inline void make_call(Machine *machine, const JwInstruction *instruction) {
  const JwProgram *program = &machine->type->program;
  const JwCall *call = &program->calls[instruction->a];
  JwNumber arguments[JW_MAX_ARGUMENTS];
  for (uint32_t i = 0; i < call->argument_count; i++)
    arguments[i] = *number_at(machine, program->arguments[instruction->b + i]);
  JwNumber *results = &machine->banks[JW_BANK_REGISTER][instruction->c];
  for (uint32_t i = 0; i < call->result_count; i++)
    results[i] = 0;
  machine->game->steps += JW_STEPS_IN_CALL;
  JwCallContext context = {machine->game, machine->self, arguments, results, instruction};
  machine->call = &context;
  call->run(&context);
  machine->call = NULL;
}

static int64_t flow_key(const JwObject *owner, uint32_t entry) {
  return owner->type * JW_MAX_INSTRUCTIONS + entry;
}

static bool is_stopped(const JwState *state, const JwObject *owner, uint32_t entry) {
  const JwPool *stopped = &state->pools[JW_POOL_STOPPED_FLOWS];
  return jw_list_has((JwList){stopped->words, stopped->count}, flow_key(owner, entry));
}

/* It is stopped in every object and for good, or each frame would take as long as this one. */
static void stop_flow(const Machine *machine, const JwInstruction *culprit, const char *cause) {
  JwGame *game = machine->game;
  if (is_stopped(&game->state, machine->self, machine->entry))
    return;
  const JwProgram *program = &machine->type->program;
  /* This is told even of a node that has had its one warning. */
  game->warned[machine->type->first_site + program->site_of[culprit - program->code]] = false;
  warn(game, machine->self, culprit, cause, 0);
  jw_pool_push(&game->state.pools[JW_POOL_STOPPED_FLOWS], flow_key(machine->self, machine->entry));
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
  if (steps <= JW_MAX_STEPS) {
    jw_texts_tidy(machine->game);
    return &program->code[place];
  }
  stop_flow(machine, &program->code[machine->outermost_loop],
            "went round and round without end, so its flow is stopped until the game starts again. "
            "Give the loop a way to finish, or put a Wait in it.");
  machine->game->steps = machine->first_step; /* A flow that started this one is not to blame. */
  return NULL;
}

/* A flow that waits again keeps its place among its owner's. */
static void begin_wait(Machine *machine, const JwInstruction *instruction, JwNumber frames) {
  JwGame *game = machine->game;
  uint32_t number = machine->wait;
  if (!number)
    number = jw_waits_add(&game->state, machine->self, game->pack->most_kept_registers);
  if (!number) {
    warn(game, machine->self, instruction,
         "ended its flow, because too many flows are waiting already. Start it less often, or put "
         "a Cooldown before it.",
         0);
    return;
  }
  JwWait *wait = jw_waits_at(&game->state, number);
  wait->event = machine->event;
  wait->entry = machine->entry;
  wait->wake_frame = machine->self->frames_run + jw_greatest(jw_number_whole(frames), 1);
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
  ((condition) ? warn(machine->game, machine->self, instruction, JW_WARNING_##kind, 0) : (void)0)
#define MAKE_CALL() make_call(machine, instruction)
#define DISPATCH(name, a, b, c, effect) \
  case JW_OP_##name:                    \
    effect;                             \
    break;

/* The registers are ready, at the game's first free one. */
static void run_flow(Machine *machine, uint32_t from) {
  JwGame *game = machine->game;
  int64_t was_in_collided = machine->self->flags & JW_OBJECT_IN_COLLIDED;
  machine->self->flags |= machine->event == JW_EVENT_COLLIDED ? JW_OBJECT_IN_COLLIDED : 0;
  machine->first_step = game->steps;
  game->running = machine;
  game->free_registers += machine->type->program.register_count;

  const JwInstruction *code = machine->type->program.code;
  const JwInstruction *next = code + from;
#ifndef JW_PLAY_ONLY
  if (game->listener.observer) {
    jw_run_observed(machine, from);
    next = NULL;
  }
#endif
  for (; next; game->steps++) {
    const JwInstruction *instruction = next++;
    switch (instruction->opcode) { JW_OPCODES(DISPATCH) }
  }

  game->free_registers = machine->banks[JW_BANK_REGISTER];
  game->running = machine->outer;
  if (!machine->outer && game->steps - game->steps_before_frame > JW_MAX_FRAME_STEPS) {
    stop_flow(
        machine, code + machine->entry,
        "is in a flow that took one frame past its limit of work, so the flow is stopped until "
        "the game starts again. Run it less often, or in fewer objects.");
    game->steps_before_frame = game->steps;
  }
  machine->self->flags &= ~(int64_t)JW_OBJECT_IN_COLLIDED | was_in_collided;
}

#ifndef JW_PLAY_ONLY
#undef JUMP_IF
#undef RETURN_TO
#undef STOP
#define JUMP_IF(condition) \
  ((condition) ? (void)(next = code + instruction->a, how = JW_WENT_AWAY) : (void)0)
#define RETURN_TO(place) \
  (next = return_to(machine, place), how = next ? JW_WENT_BACK : JW_WENT_NOWHERE)
#define STOP() (next = NULL, how = machine->is_waiting ? JW_WENT_TO_WAIT : JW_WENT_NOWHERE)

__attribute__((noinline)) void jw_run_observed(Machine *machine, uint32_t from) {
  const JwObserver *observer = machine->game->listener.observer;
  const JwInstruction *code = machine->type->program.code;
  observer->flow_begins(observer->data, machine->self, machine->banks, from, machine->wait);
  for (const JwInstruction *next = code + from; next; machine->game->steps++) {
    const JwInstruction *instruction = next++;
    JwWent how = JW_WENT_ON;
    switch (instruction->opcode) { JW_OPCODES(DISPATCH) }
    observer->went(observer->data, (uint32_t)(instruction - code), how,
                   next ? (uint32_t)(next - code) : 0);
  }
}
#endif

static Machine machine_for(JwGame *game, JwObject *object, JwEvent event, uint32_t entry) {
  const JwPackType *type = jw_object_type(game, object);
  /* The verifier refuses any write to a constant. */
  return (Machine){game,
                   object,
                   type,
                   {[JW_BANK_REGISTER] = game->free_registers,
                    [JW_BANK_SLOT] = object->slots,
                    [JW_BANK_CONSTANT] = (JwNumber *)type->program.constants,
                    [JW_BANK_GAME] = jw_game_owner(game)->slots},
                   event,
                   entry,
                   .outer = game->running,
                   .depth = game->running ? game->running->depth + 1 : 1};
}

/* A loop gets twice its steps here, so that one that is endless is caught first, as a loop. */
static bool is_endless_chain(const Machine *machine) {
  const JwGame *game = machine->game;
  const Machine *outermost = machine->outer;
  while (outermost->outer)
    outermost = outermost->outer;
  return machine->depth > JW_MAX_FLOW_DEPTH ||
         game->registers_end - game->free_registers <
             (int64_t)machine->type->program.register_count ||
         game->steps - outermost->first_step > 2 * (uint64_t)JW_MAX_STEPS;
}

void jw_fire_flow(JwGame *game, JwObject *object, JwEvent event, const JwFlow *flow,
                  const JwValue *outputs, size_t output_count) {
  bool runs_every_frame = event == JW_EVENT_ALWAYS || event == JW_EVENT_LATE;
  if (object->flags & JW_OBJECT_IS_GONE ||
      (flow->period > 1 && object->frames_run % flow->period) ||
      is_stopped(&game->state, object, flow->entry) ||
      (runs_every_frame && jw_waits_hold_flow(&game->state, object, flow->entry)))
    return;
  Machine machine = machine_for(game, object, event, flow->entry);
  if (machine.outer && is_endless_chain(&machine)) {
    stop_flow(machine.outer, machine.outer->call->instruction,
              "started flows that start each other without end, so its flow is stopped until the "
              "game starts again. Give them a way to finish, or put a Wait before it.");
    return;
  }
  for (size_t r = 0; r < machine.type->program.kept_register_count; r++)
    game->free_registers[r] = r < output_count ? outputs[r] : 0;
  run_flow(&machine, flow->entry);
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
  for (uint32_t previous = 0, wait = (uint32_t)object->first_wait, next;
       wait && !(object->flags & JW_OBJECT_IS_GONE); wait = next) {
    bool stays =
        jw_waits_at(state, wait)->wake_frame > object->frames_run || resume(game, object, wait);
    next = (uint32_t)jw_waits_at(state, wait)->next;
    if (stays)
      previous = wait;
    else
      jw_waits_remove(state, object, previous, wait);
  }
}

void jw_interpreter_visit(const JwGame *game, JwWordVisitor *visit, void *data) {
  for (const Machine *machine = game->running; machine; machine = machine->outer) {
    const JwProgram *program = &machine->type->program;
    visit(machine->banks[JW_BANK_REGISTER], program->kept_register_count, data);
    if (machine->call)
      visit(machine->call->arguments, program->calls[machine->call->instruction->a].argument_count,
            data);
  }
}
