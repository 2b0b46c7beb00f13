/* Runs compiled flows. Programs come verified from the pack, so little is checked here. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/logic/routine.h"

#define JW_WARNING_DIVIDED_BY_ZERO "divided by zero, which gives 0. Check what it divides by."
#define JW_WARNING_DESTROYED \
  "was given an object that has been destroyed, so it did nothing. Check with Exists first."

/* Runs the object's flows from `start` up to `end`, with `outputs` as their trigger's
 * outputs. Those that have a filter other than `key` are left out. */
void jw_fire_flows(JwGame *game, JwObject *object, const JwStart *start, const JwStart *end,
                   JwValue key, const JwValue *outputs, size_t output_count);

static inline const JwStarts *jw_object_flows(const JwGame *game, const JwObject *object,
                                              JwEvent event) {
  return &game->routines[object->type].events[event];
}

/* Likewise for all of them. */
static inline void jw_fire(JwGame *game, JwObject *object, JwEvent event, JwValue key,
                           const JwValue *outputs, size_t output_count) {
  const JwStarts *all = jw_object_flows(game, object, event);
  if (all->first != all->end)
    jw_fire_flows(game, object, all->first, all->end, key, outputs, output_count);
}

/* Whether any logic in the game has a flow for it. */
static inline bool jw_game_listens(const JwGame *game, JwEvent event) {
  return game->events_heard >> event & 1;
}

static inline bool jw_object_listens(const JwGame *game, const JwObject *object, JwEvent event) {
  return jw_object_flows(game, object, event)->first != jw_object_flows(game, object, event)->end;
}

/* Goes on with those of its flows whose wait is over, oldest first, and then runs its Button
 * Pressed, Timer and Always flows. */
void jw_take_turn(JwGame *game, JwObject *object);

/* Likewise for each object in the world, after it has followed its path and its animation. */
void jw_take_turns(JwGame *game);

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
