/* For actions that hold their flow, and look once a frame whether it can go on. */
#pragma once

#include "nodes/catalogue/node.h"

enum { LOOK, NOT_YET, READY };

JW_COMPILE(begin_looking) {
  jw_emit_label(emitter, LOOK);
}

/* Goes on at once, unless what came before jumped to NOT_YET. */
JW_COMPILE(look_again_next_frame) {
  jw_emit_to_label(emitter, JW_OP_JUMP, READY, 0, 0);
  jw_emit_label(emitter, NOT_YET);
  jw_emit_to_label(emitter, JW_OP_WAIT, LOOK, jw_emit_constant(emitter, JW_ONE), 0);
  jw_emit_label(emitter, READY);
}

/* For a trigger that is tried on every frame, and whose call says whether the flow is to run. */
JW_COMPILE(go_on_if_true) {
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, NULL, jw_emit_call_on_fields(emitter),
               jw_emit_constant(emitter, 0));
}
