/* What the two loops that run flows share with the code that starts them. */
#pragma once

#include "runtime/core/interpreter.h"
#include "runtime/core/objects.h"

/* One run of a flow that is not plain, from its trigger or a wait to its end or the next wait. */
typedef struct JwMachine {
  JwCallContext call; /* Its game and owner, and the call that it made last. */
  JwNumber *frame;
  const JwStart *start;
  uint64_t first_step;
  uint32_t outermost_loop; /* Of those that went round late in the run, or 0. */
  uint32_t wait;           /* The one that it came back from, or 0. */
  uint32_t depth;
  bool is_waiting;
  struct JwMachine *outer; /* The flow whose call started this one. */
  const struct JwMachine *outermost;
} JwMachine;

/* One machine that runs whole turns, for as long as the objects are alike and nothing is amiss. */
typedef struct JwTurns {
  JwMachine machine;
  const JwStart *first;
  uint64_t last_step; /* It begins no pass from then on. A flow that is stopped makes it 0. */
  uint32_t next_turn;
  JwObject *const *queue; /* For plain turns: those that come next, and then NULL. */
} JwTurns;

extern const JwTurns jw_no_turns;

/* Runs the pass that begins at `start`, with the frame's kept registers ready, and gives the flow
 * after it. Unless it is plain, the game's running machine must be its own. With `turns` it goes
 * on from there, and gives the flow after the last that it ran. */
const JwStart *jw_run_ops(JwGame *game, JwObject *self, JwNumber *frame, const JwStart *start,
                          JwTurns *turns);

/* For each JW_OP_CODE. */
const void *const *jw_op_handlers(void);

/* Runs one flow by its instructions, and tells any observer of each. */
void jw_run_instructions(JwGame *game, JwObject *self, JwNumber *frame, const JwStart *start);

/* Sets those of the kept registers that are `wanted`: to the trigger's outputs, or else to 0. */
static inline void jw_fill_registers(JwNumber *frame, const JwProgram *program, JwRegisters wanted,
                                     const JwValue *outputs, size_t output_count) {
  if (__builtin_expect(wanted >> JW_LAST_REGISTER_BIT, false))
    for (size_t i = JW_LAST_REGISTER_BIT; i < program->kept_register_count; i++)
      frame[i] = 0;
  for (; wanted; wanted &= wanted - 1) {
    size_t i = (size_t)__builtin_ctzll(wanted);
    frame[i] = outputs && i < output_count ? outputs[i] : 0;
  }
}

/* Whether the object is of the other's type, and has a turn that is nothing but its flows. */
static inline bool jw_turn_is_like(const JwObject *object, const JwObject *other) {
  return jw_object_has_turn(object) && !((object->type ^ other->type) | object->motion.kind |
                                         object->look.animation | object->first_wait);
}

static inline bool jw_any_flow_is_stopped(const JwGame *game) {
  return game->state.pools[JW_POOL_STOPPED_FLOWS].count;
}

/* For a RETURN, which is the only way back in the code. False ends the flow. */
bool jw_machine_may_return(JwMachine *machine, JwNumber place);

void jw_machine_wait(JwMachine *machine, const JwInstruction *instruction, JwNumber frames);

/* Stops a flow in every object and for good, or each frame would take as long as this one. */
void jw_stop_flow(JwGame *game, const JwObject *owner, uint32_t entry, const JwInstruction *culprit,
                  const char *cause);

bool jw_flow_is_stopped(const JwState *state, const JwObject *owner, uint32_t entry);

/* The result of any instruction that gives a value. */
JwNumber jw_work_out(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                     JwNumber b, JwNumber c);

/* warnings.c. With `is_urgent` it is told even of a node that has had its one warning. */
void jw_warn_at(JwGame *game, const JwObject *self, const JwInstruction *instruction,
                const char *cause, bool is_urgent);

#define JW_RESULT_OF(name, a, b, c, result)                         \
  static inline JwNumber jw_result_##name(JwNumber B, JwNumber C) { \
    return result;                                                  \
  }
JW_OPCODES(JW_RESULT_OF)
#undef JW_RESULT_OF
