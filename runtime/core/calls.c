#include "runtime/core/calls.h"

const void *jw_call_found(const JwCallContext *context, const void *found, JwValue name,
                          const char *cause) {
  if (!found)
    jw_call_warn_about(context, cause, name);
  return found;
}

JwObject *jw_call_anything(const JwCallContext *context, int argument) {
  JwValue value = context->arguments[argument];
  return value == JW_SELF ? context->self : jw_world_object(context->game, value);
}

JwObject *jw_call_subject(const JwCallContext *context, int argument) {
  JwObject *object = jw_call_anything(context, argument);
  if (object && jw_object_is_in_world(context->game, object))
    return object;
  if (object)
    jw_call_warn(context, "needs an object, and this logic belongs to none, so it did nothing. "
                          "Wire one to its Object, as from Get Object.");
  else if (jw_game_text(context->game, context->arguments[argument]).size)
    jw_call_warn_about(
        context, "found no object called “%s” here, so it did nothing. Check with Exists first.",
        context->arguments[argument]);
  else if (context->arguments[argument])
    jw_call_warn(context, JW_WARNING_DESTROYED);
  else
    jw_call_warn(context, "was given no object, so it did nothing. Check with Exists first.");
  return NULL;
}

JwObject *jw_call_other_object(const JwCallContext *context, int argument) {
  JwObject *object = jw_call_subject(context, argument);
  if (!object || !(object->flags & JW_OBJECT_IS_GONE))
    return object;
  jw_call_warn(context, JW_WARNING_DESTROYED);
  return NULL;
}

static int64_t found_index(const JwCallContext *context, int64_t index, JwValue name,
                           const char *cause) {
  if (index == JW_NOWHERE)
    jw_call_warn_about(context, cause, name);
  return index;
}

int64_t jw_call_location(const JwCallContext *context, int argument) {
  JwValue name = context->arguments[argument];
  if (!name)
    return jw_call_here(context);
  return found_index(context, jw_pack_find_location(context->game->pack, name), name,
                     "found no location called “%s”, so it did nothing. Check the name.");
}

int64_t jw_call_type(const JwCallContext *context, int argument) {
  JwValue name = context->arguments[argument];
  int64_t type = jw_pack_find_type(context->game->pack, name);
  return found_index(context, type < context->game->pack->object_type_count ? type : JW_NOWHERE,
                     name, "found no object type called “%s”, so it did nothing. Check the name.");
}

static JwValue warn_if_lost(const JwCallContext *context, JwValue value, size_t size) {
  if (size && !value)
    jw_call_warn(context, "gave an empty value, because the game's texts and lists fill their "
                          "limit of 32 MB. Keep fewer or shorter ones.");
  return value;
}

JwValue jw_call_make_text(const JwCallContext *context, const char *bytes, size_t size) {
  if (size > JW_MAX_TEXT_BYTES) {
    jw_call_warn(context, "made a text past the limit of 100,000 bytes, so its end was cut off. "
                          "Make a shorter one.");
    size = jw_text_fitting((JwText){bytes, (uint32_t)size}, JW_MAX_TEXT_BYTES);
  }
  return warn_if_lost(context, jw_game_make_text(context->game, bytes, size), size);
}

JwValue jw_call_make_list(const JwCallContext *context, const JwValue *items, size_t count) {
  if (count > JW_MAX_LIST_ITEMS) {
    jw_call_warn(context, "made a list past the limit of 10,000 items, so its end was cut off. "
                          "Remove items that are no longer needed.");
    count = JW_MAX_LIST_ITEMS;
  }
  return warn_if_lost(context, jw_game_make_list(context->game, items, count), count);
}
