#include "runtime/core/overlaps.h"
#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/nearby.h"

static void find_touching(const JwCallContext *context) {
  JwGame *game = context->game;
  const JwObject *object = jw_call_subject(context, 1);
  int64_t type = context->arguments[0] ? jw_call_type(context, 0) : 0;
  if (!object)
    return;
  JwBox box = jw_object_hitbox(object);
  JwList near = jw_nearby_find(game, object->location, box);
  for (uint32_t i = 0; i < near.count; i++) {
    const JwObject *other = jw_state_object(&game->state, near.items[i]);
    if (other != object && (!context->arguments[0] || other->type == type) &&
        jw_overlaps_notices(game, object, other) &&
        jw_boxes_overlap(box, jw_object_hitbox(other))) {
      context->results[0] = JW_ONE;
      context->results[1] = other->self;
      return;
    }
  }
}

static void write_layers(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, 2);
  if (object)
    *(context->arguments[0] ? &object->checks_layers : &object->on_layers) = context->arguments[1];
}

/* clang-format off */
#define WITH_HELP N_("The type of the other object. Empty takes every type.")
#define OTHER(help) {"other", N_("Other"), help, .type = JW_VALUE_OBJECT}

JW_NODE(object_hit, JW_NO_CALL,
  .name = "object-hit", .label = N_("Object Hit"),
  .reading = N_("When this object hits [{with}|another object]; other=the object that it hit"),
  .help = N_("Starts a flow when this object begins to overlap another, however fast they go."),
  .search_words = N_("touch collide collision meet pick up collect coin enemy damage"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_HIT,
  .fields = JW_FIELDS({"with", N_("With"), WITH_HELP, JW_FILTER_OF(TYPE)}, JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT, OTHER(N_("The object that it met."))));

JW_NODE(object_left, JW_NO_CALL,
  .name = "object-left", .label = N_("Object Left"),
  .reading = N_("When this object stops overlapping [{with}|another object]; other=the object "
                "that it left"),
  .help = N_("Starts a flow when this object stops overlapping another."),
  .search_words = N_("leave part separate end touch step off"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_LEFT,
  .fields = JW_FIELDS({"with", N_("With"), WITH_HELP, JW_FILTER_OF(TYPE)}, JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT, OTHER(N_("The object that it overlapped, which may have been destroyed."))));

JW_NODE(is_touching, JW_CALL("is-touching", find_touching, 2, 2),
  .name = "is-touching", .label = N_("Is Touching"),
  .reading = N_("?{object} is touching [{with}|another object]; other=the [{with}|object] that "
                "{object} is touching"),
  .help = N_("Tells whether an object overlaps another just now."),
  .search_words = N_("overlap near over hit collision"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(
    {"with", N_("With"), WITH_HELP, JW_NAME_OF(TYPE), .when_unset = N_("any")}, JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"result", N_("Result"), N_("Yes if it overlaps an active one on a layer that it checks."),
     .type = JW_VALUE_TRUTH},
    OTHER(N_("The oldest such object, or nothing."))));

JW_NODE(set_layers, JW_CALL("set-layers", write_layers, 3, 0),
  .name = "set-layers", .label = N_("Set Layers"),
  .reading = N_("{which:Put {object} on|Have {object} check} [the layers {layers}|no layers]"),
  .help = N_("Changes the layers that an object is on, or those that it checks for overlaps."),
  .search_words = N_("group team mask invincible side"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"which", N_("Which"), N_("Which of its two lists to replace."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"on", N_("is on")}, {"checks", N_("checks")})},
    {"layers", N_("Layers"), N_("Their names, with | between them."), JW_FIELD_INPUT,
     .type = JW_LIST_OF | JW_VALUE_TEXT},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(overlap, &object_hit, &object_left, &is_touching, &set_layers);
