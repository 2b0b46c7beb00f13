/* For actions that run a chain of actions again and again. */
#pragma once

#include "nodes/catalogue/node.h"

/* The registers and the labels of the nodes that nest. A Sequence needs only the first register. */
enum { OUTER_END, OUTER_BREAK, NEXT_COUNT, TIMES, LOOP_REGISTERS };
enum { AGAIN, DONE };

/* What follows runs before each round, and jumps to DONE if there is to be none. */
JW_COMPILE(begin_loop) {
  jw_emit(emitter, JW_OP_COPY, jw_emit_own_register(emitter, OUTER_END), JW_AT_END, 0);
  jw_emit(emitter, JW_OP_COPY, jw_emit_own_register(emitter, OUTER_BREAK), JW_AT_BREAK, 0);
  jw_emit_to_label(emitter, JW_OP_KEEP_PLACE, AGAIN, JW_AT_END, 0);
  jw_emit_to_label(emitter, JW_OP_KEEP_PLACE, DONE, JW_AT_BREAK, 0);
  jw_emit_output(emitter, "count", jw_emit_constant(emitter, 0));
  jw_emit_label(emitter, AGAIN);
  jw_emit(emitter, JW_OP_ADD, jw_emit_own_register(emitter, NEXT_COUNT),
          jw_emit_own_output(emitter, "count"), jw_emit_constant(emitter, JW_ONE));
}

JW_COMPILE(end_loop) {
  jw_emit_output(emitter, "count", jw_emit_own_register(emitter, NEXT_COUNT));
  jw_emit_jump(emitter, JW_OP_JUMP, "each", 0, 0);
  jw_emit_label(emitter, DONE);
  jw_emit(emitter, JW_OP_COPY, JW_AT_END, jw_emit_own_register(emitter, OUTER_END), 0);
  jw_emit(emitter, JW_OP_COPY, JW_AT_BREAK, jw_emit_own_register(emitter, OUTER_BREAK), 0);
  jw_emit_jump(emitter, JW_OP_JUMP, "done", 0, 0);
}

/* clang-format off */
#define JW_EACH_OUTPUT \
  {"each", N_("Each"), N_("The actions to run each time. They need no wire back."), .is_flow = true}
#define JW_COUNT_AND_DONE_OUTPUTS \
  {"count", N_("Count"), N_("Which time this is, from 1. After Done, how many there were.")}, \
  {"done", N_("Done"), N_("The flow goes on from here when the loop is over."), .is_flow = true}
/* clang-format on */
