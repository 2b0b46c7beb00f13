/* Runs compiled flows. Programs come verified from the pack, so nothing is checked here. */
#pragma once

#include "runtime/core/game.h"

/* Runs the object's flows for one event, in order. Each gets `outputs` as its trigger's outputs. */
void jw_interpreter_fire(JwGame *game, JwObject *object, JwEvent event, const JwNumber *outputs,
                         size_t output_count);
