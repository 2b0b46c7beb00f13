/* Runs compiled flows. Programs come verified from the pack, so little is checked here. */
#pragma once

#include "runtime/core/game.h"

/* Runs the object's flows for one event, in order. Each gets `outputs` as its trigger's outputs. */
void jw_interpreter_fire(JwGame *game, JwObject *object, JwEvent event, const JwNumber *outputs,
                         size_t output_count);

/* Goes on with those of the object's flows whose wait is over, oldest first. */
void jw_interpreter_resume(JwGame *game, JwObject *object);

/* For a call that meets a fault. Its node is named once. */
void jw_call_warn(const JwCallContext *context, JwWarningKind kind);
