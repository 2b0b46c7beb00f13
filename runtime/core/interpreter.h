/* Runs compiled flows. Programs come verified from the pack, so little is checked here. */
#pragma once

#include "runtime/core/game.h"

#define JW_WARNING_DIVIDED_BY_ZERO "divided by zero, which gives 0. Check what it divides by."
#define JW_WARNING_DESTROYED \
  "was given an object that has been destroyed, so it did nothing. Check with Exists first."

/* Runs one of the object's flows for an event, with `outputs` as its trigger's outputs. */
void jw_fire_flow(JwGame *game, JwObject *object, JwEvent event, const JwFlow *flow,
                  const JwValue *outputs, size_t output_count);

/* Likewise for all of them in order, but for those that have a filter other than `key`. */
static inline void jw_fire(JwGame *game, JwObject *object, JwEvent event, JwValue key,
                           const JwValue *outputs, size_t output_count) {
  const JwFlows *all = &jw_object_type(game, object)->program.events[event];
  for (uint32_t i = 0; i < all->count; i++)
    if (!all->flows[i].filter || all->flows[i].filter == key)
      jw_fire_flow(game, object, event, &all->flows[i], outputs, output_count);
}

static inline bool jw_object_listens(const JwGame *game, const JwObject *object, JwEvent event) {
  return jw_object_type(game, object)->program.events[event].count;
}

/* Goes on with those of the object's flows whose wait is over, oldest first. */
void jw_interpreter_resume(JwGame *game, JwObject *object);

/* Shows `visit` the values that the running flows still need. */
void jw_interpreter_visit(const JwGame *game, JwWordVisitor *visit, void *data);

/* For a call that meets a fault. Its node is named once. `cause` goes on from the node's name, says
 * what came of the fault, and then gives the next step. */
void jw_call_warn(const JwCallContext *context, const char *cause);

/* Likewise, with a text for a "%s" in the cause. */
void jw_call_warn_about(const JwCallContext *context, const char *cause, JwValue name);

/* Likewise for the first node in an object's first flow for an event, which it must have. */
void jw_warn_of_flow(JwGame *game, const JwObject *object, JwEvent event, const char *cause);

void jw_call_log(const JwCallContext *context, JwValue text);
