#include "runtime/core/interpreter.h"

#include <string.h>

#include "runtime/core/logic/machine.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/places/motion.h"
#include "runtime/core/waits.h"

static inline void run_pass(JwGame *game, JwObject *object, JwNumber *frame, const JwStart *start) {
  if (!jw_game_observer(game))
    jw_run_ops(game, object, frame, start, NULL);
  else
    for (const JwStart *last = start->last; start <= last; start++)
      jw_run_instructions(game, object, frame, start);
}

/* It holds the routine's first free frame until it ends. */
static inline void begin_machine(JwMachine *machine, JwGame *game, JwObject *object,
                                 JwRoutine *routine, const JwStart *start) {
  JwMachine *outer = game->running;
  machine->call.game = game;
  machine->call.self = object;
  machine->frame = routine->frame->words;
  machine->start = start;
  machine->first_step = game->steps;
  machine->outermost_loop = machine->wait = 0;
  machine->depth = outer ? outer->depth + 1 : 1;
  machine->is_waiting = false;
  machine->outer = outer;
  machine->outermost = outer ? outer->outermost : machine;
  routine->frame = routine->frame->next;
  game->running = machine;
}

static inline void end_machine(const JwMachine *machine, JwRoutine *routine) {
  JwFrame *frame = (JwFrame *)((char *)machine->frame - offsetof(JwFrame, words));
  frame->next = routine->frame;
  routine->frame = frame;
  machine->call.game->running = machine->outer;
}

/* Gives whether the flow is waiting. */
static bool run_machine(JwGame *game, JwObject *object, JwRoutine *routine, const JwStart *start,
                        uint32_t wait) {
  int64_t marked = start->event == JW_EVENT_COLLIDED ? JW_OBJECT_IN_COLLIDED & ~object->flags : 0;
  object->flags |= marked;
  JwMachine machine;
  begin_machine(&machine, game, object, routine, start);
  machine.wait = wait;
  run_pass(game, object, machine.frame, start);
  end_machine(&machine, routine);
  object->flags &= ~marked;
  return machine.is_waiting;
}

static inline void mind_frame_limit(JwGame *game, const JwObject *object, const JwStart *last) {
  if (game->steps - game->steps_before_frame <= JW_MAX_FRAME_STEPS)
    return;
  uint32_t entry = last->flow.entry;
  jw_stop_flow(game, object, entry, &jw_object_type(game, object)->program.code[entry],
               "is in a flow that took one frame past its limit of work, so the flow is stopped "
               "until the game starts again. Run it less often, or in fewer objects.");
  game->steps_before_frame = game->steps;
  game->overruns++;
}

/* The rest of a frame goes on after one flow has overworked it, but not after a second has. */
static bool is_held_back(const JwGame *game, const JwObject *object, uint32_t entry) {
  return game->overruns > 1 || jw_flow_is_stopped(&game->state, object, entry);
}

static bool add_frame(JwRoutine *routine, const JwObject *object, const JwMachine *holder) {
  while (holder->call.self->type != object->type)
    holder = holder->outer;
  return jw_routine_add_frame(routine, holder->frame);
}

/* A loop gets twice its steps here, so that one that is endless is caught first, as a loop. */
static inline bool may_start_within(const JwMachine *outer, JwRoutine *routine,
                                    const JwObject *object) {
  JwGame *game = outer->call.game;
  if (outer->depth < JW_MAX_FLOW_DEPTH &&
      game->steps - outer->outermost->first_step <= 2 * (uint64_t)JW_MAX_STEPS &&
      (routine->frame || add_frame(routine, object, outer)))
    return true;
  jw_stop_flow(game, outer->call.self, outer->start->flow.entry, outer->call.instruction,
               "started flows that start each other without end, so its flow is stopped until the "
               "game starts again. Give them a way to finish, or put a Wait before it.");
  return false;
}

static inline bool is_due(const JwGame *game, const JwObject *object, const JwStart *start) {
  bool runs_every_frame = start->event == JW_EVENT_ALWAYS || start->event == JW_EVENT_LATE;
  return (start->flow.period == 1 || object->frames_run % start->flow.period == 0) &&
         !(runs_every_frame && object->first_wait &&
           jw_waits_hold_flow(&game->state, object, start->flow.entry)) &&
         !(jw_any_flow_is_stopped(game) && is_held_back(game, object, start->flow.entry));
}

void jw_fire_flows(JwGame *game, JwObject *object, const JwStart *start, const JwStart *end,
                   JwValue key, const JwValue *outputs, size_t output_count) {
  JwRoutine *routine = &game->routines[object->type];
  for (const JwStart *next; start < end; start = next) {
    next = start + 1;
    if (start->flow.filter && start->flow.filter != key) {
      enum { MOST_LOOKED_THROUGH = 16 };
      next = end - next > MOST_LOOKED_THROUGH ? jw_routine_next_for(routine, next, end, key) : next;
      continue;
    }
    if (object->flags & JW_OBJECT_IS_GONE)
      return;
    if (!is_due(game, object, start) ||
        (game->running && !may_start_within(game->running, routine, object)))
      continue;
    /* An observer shows the outputs that nothing reads too. */
    JwRegisters wanted =
        jw_game_observer(game) ? jw_every_register(routine->program) : start->registers;
    jw_fill_registers(routine->frame->words, routine->program, wanted, outputs, output_count);
    if (!start->is_plain) {
      run_machine(game, object, routine, start, 0);
    } else if (jw_any_flow_is_stopped(game) && start->last != start) {
      jw_run_instructions(game, object, routine->frame->words, start);
    } else {
      run_pass(game, object, routine->frame->words, start);
      next = start->last + 1;
    }
    if (!game->running)
      mind_frame_limit(game, object, next - 1);
  }
}

/* Gives whether it is waiting again. */
static bool resume(JwGame *game, JwObject *object, uint32_t number) {
  const JwWait *wait = jw_waits_at(&game->state, number);
  if (is_held_back(game, object, (uint32_t)wait->entry))
    return !jw_flow_is_stopped(&game->state, object, (uint32_t)wait->entry);
  JwRoutine *routine = &game->routines[object->type];
  memcpy(routine->frame->words, wait->registers,
         routine->program->kept_register_count * sizeof(JwNumber));
  const JwStart alone = {.op = &routine->ops[routine->op_of[wait->resume_at]],
                         .ending = routine->endings,
                         .last = &alone,
                         .registers = jw_every_register(routine->program),
                         .flow.entry = (uint32_t)wait->entry,
                         .at = (uint32_t)wait->resume_at,
                         .event = (JwEvent)wait->event};
  bool is_waiting = run_machine(game, object, routine, &alone, number);
  mind_frame_limit(game, object, &alone);
  return is_waiting;
}

static void resume_those_due(JwGame *game, JwObject *object) {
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

void jw_take_turn(JwGame *game, JwObject *object) {
  resume_those_due(game, object);
  JwStarts turn = jw_routine_turn(&game->routines[object->type]);
  jw_fire_flows(game, object, turn.first, turn.end, 0, NULL, 0);
}

/* Runs the object's flows, and perhaps those of the objects after it. Gives the next turn. */
static uint32_t take_steady_turns(JwGame *game, JwObject *object, uint32_t next_turn) {
  JwRoutine *routine = &game->routines[object->type];
  JwStarts turn = jw_routine_turn(routine);
  JwTurns turns;
  turns.first = turn.first;
  turns.next_turn = next_turn;
  turns.queue = jw_no_turns.queue;
  turns.last_step = game->steps_before_frame + JW_MAX_FRAME_STEPS;
  game->turns = &turns;
  begin_machine(&turns.machine, game, object, routine, turn.first);
  jw_fill_registers(turns.machine.frame, routine->program, turn.first->registers, NULL, 0);
  const JwStart *next = jw_run_ops(game, object, turns.machine.frame, turn.first, &turns);
  end_machine(&turns.machine, routine);
  game->turns = NULL;
  mind_frame_limit(game, turns.machine.call.self, next - 1);
  if (next < turn.end)
    jw_fire_flows(game, turns.machine.call.self, next, turn.end, 0, NULL, 0);
  return turns.next_turn;
}

/* Plain turns change nothing that decides who has one, so the objects can be lined up beforehand.
 * None is whose steps could take the frame past its limit. */
static uint32_t take_plain_turns(JwGame *game, JwObject *object, uint32_t next_turn) {
  enum { MOST = 128 };
  const JwRoutine *routine = &game->routines[object->type];
  const JwPool all = game->state.pools[JW_POOL_TURNS];
  JwStarts turn = jw_routine_turn(routine);
  uint64_t most_steps = 2 * (uint64_t)routine->program->code_count * (MOST + 1);
  bool has_room = game->steps - game->steps_before_frame + most_steps <= JW_MAX_FRAME_STEPS;
  uint32_t end = has_room ? (uint32_t)jw_least(all.count, next_turn + MOST) : next_turn;
  JwObject *queue[MOST + 1], **tail = queue, *const *objects = game->state.objects;
  for (; next_turn < end && jw_turn_is_like(objects[all.words[next_turn]], object); next_turn++)
    *tail++ = objects[all.words[next_turn]];
  *tail = NULL;
  JwTurns turns;
  turns.queue = queue;
  jw_run_ops(game, object, routine->frame->words, turn.first, &turns);
  mind_frame_limit(game, object, turn.first->last);
  return next_turn;
}

void jw_take_turns(JwGame *game) {
  JW_EACH_OBJECT (object, game) {
    if (!jw_object_has_turn(object))
      continue;
    if (object->motion.kind)
      jw_motion_step(game, object);
    if (object->look.animation)
      jw_looks_step(game, object);
    const JwRoutine *routine = &game->routines[object->type];
    if (routine->has_steady_turn && !object->first_wait && !(object->flags & JW_OBJECT_IS_GONE) &&
        !jw_any_flow_is_stopped(game) && !jw_game_observer(game))
      object_at = routine->has_plain_turn ? take_plain_turns(game, object, object_at)
                                          : take_steady_turns(game, object, object_at);
    else if (object->first_wait || jw_routine_turn(routine).first != jw_routine_turn(routine).end)
      jw_take_turn(game, object);
  }
}
