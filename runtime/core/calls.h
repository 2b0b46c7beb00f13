/* What the nodes' calls share. An argument may be any word within the range of a number. */
#pragma once

#include "runtime/core/interpreter.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

/* Warns that a name is of nothing. `cause` has a "%s" for it. Gives `found`, which is NULL then. */
const void *jw_call_found(const JwCallContext *context, const void *found, JwValue name,
                          const char *cause);

/* The slow half of the next. */
JwObject *jw_call_other_object(const JwCallContext *context, int argument);

/* The object that an argument names, to act on. With a warning, NULL if it is nothing or destroyed,
 * or is the game, a screen or a location, which have no place or looks. */
static inline JwObject *jw_call_object(const JwCallContext *context, int argument) {
  JwObject *self = context->self;
  bool is_self = context->arguments[argument] == JW_SELF && !(self->flags & JW_OBJECT_IS_GONE) &&
                 jw_object_is_in_world(context->game, self);
  return is_self ? self : jw_call_other_object(context, argument);
}

/* Likewise, only to read from, so it may have been destroyed in this frame. */
JwObject *jw_call_subject(const JwCallContext *context, int argument);

/* Likewise with no warning, and of any kind. */
JwObject *jw_call_anything(const JwCallContext *context, int argument);

static inline int64_t jw_call_here(const JwCallContext *context) {
  return jw_object_whereabouts(context->game, context->self);
}

/* The location that an argument names, or with none jw_call_here. With a warning, JW_NOWHERE. */
int64_t jw_call_location(const JwCallContext *context, int argument);

/* The object type that an argument names. With a warning, JW_NOWHERE. */
int64_t jw_call_type(const JwCallContext *context, int argument);

/* A choice's place among `count`. */
static inline uint32_t jw_call_choice(const JwCallContext *context, int argument, uint32_t count) {
  return (uint32_t)((uint64_t)jw_number_whole(context->arguments[argument]) % count);
}

/* As jw_game_make_text and jw_game_make_list, but cut to the limit, and with warnings. */
JwValue jw_call_make_text(const JwCallContext *context, const char *bytes, size_t size);
JwValue jw_call_make_list(const JwCallContext *context, const JwValue *items, size_t count);
