#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/physics/body.h"
#include "runtime/core/physics/moves.h"

/* The last argument of Set Physics and Set Hitbox has a bit for each earlier one that is set. */
enum { OBJECT, SETTING_COUNT = 4, WHICH_ARE_SET };

static bool is_given(const JwCallContext *context, int argument) {
  return jw_number_whole(context->arguments[WHICH_ARE_SET]) >> argument & 1;
}

__attribute__((unused)) static inline JwOperand call_with_settings(JwEmitter *emitter,
                                                                   const char *const *fields) {
  JwOperand arguments[WHICH_ARE_SET + 1] = {jw_emit_field(emitter, "object")};
  int64_t set = 0;
  for (int i = 1; i <= SETTING_COUNT; i++) {
    arguments[i] = jw_emit_field(emitter, fields[i - 1]);
    set |= jw_emit_is_set(emitter, fields[i - 1]) << i;
  }
  arguments[WHICH_ARE_SET] = jw_emit_constant(emitter, jw_number_from_whole(set));
  return jw_emit_call(emitter, arguments);
}

static void change_physics(const JwCallContext *context) {
  enum { SOLID = 1, STEEPEST, FOLLOWS, STANDS_ON };
  JwObject *object = jw_call_object(context, OBJECT);
  if (!object)
    return;
  JwBodyState *body = &object->body;
  uint32_t solid = jw_call_choice(context, SOLID, 1 + JW_SOLID_COUNT);
  if (solid)
    body->solid = solid - 1;
  if (is_given(context, STEEPEST))
    body->steepest = context->arguments[STEEPEST];
  if (is_given(context, FOLLOWS))
    body->follows_slopes = context->arguments[FOLLOWS] != 0;
  if (is_given(context, STANDS_ON))
    body->stands_on = context->arguments[STANDS_ON];
  jw_body_settle(context->game, object);
}

JW_COMPILE(compile_physics) {
  call_with_settings(emitter, (const char *[]){"solid", "steepest", "follows-slopes", "stands-on"});
}

static void change_hitbox(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, OBJECT);
  if (!object)
    return;
  JwBox box = jw_object_type(context->game, object)->hitbox;
  JwNumber *const parts[SETTING_COUNT] = {&box.x, &box.y, &box.width, &box.height};
  for (int i = 1; i <= SETTING_COUNT; i++)
    if (is_given(context, i))
      *parts[i - 1] = context->arguments[i];
  context->results[0] = jw_number_from_truth(jw_body_reshape(context->game, object, box));
}

JW_COMPILE(compile_hitbox) {
  JwOperand fits = call_with_settings(emitter, (const char *[]){"x", "y", "width", "height"});
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, "no-room", fits, jw_emit_constant(emitter, 0));
}

static void move_through(const JwCallContext *context) {
  enum { X, Y, TAG, MOVED };
  JwObject *object = jw_call_object(context, MOVED);
  if (object)
    jw_object_move_through(
        context->game, object, jw_number_limit(object->slots[JW_SLOT_X] + context->arguments[X]),
        jw_number_limit(object->slots[JW_SLOT_Y] + context->arguments[Y]), context->arguments[TAG]);
}

static void drop(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, OBJECT);
  context->results[0] =
      jw_number_from_truth(object && jw_object_drop_through(context->game, object));
}

JW_COMPILE(compile_drop) {
  JwOperand has_dropped = jw_emit_call_on_fields(emitter);
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, "stayed", has_dropped,
               jw_emit_constant(emitter, 0));
}

/* clang-format off */
JW_NODE(move_through_node, JW_CALL("move-through", move_through, 4, 0),
  .name = "move-through", .label = N_("Move Through"),
  .reading = N_("Move {object}[ across by {x}][[{!x} and] down by {y}], through floors by tiles "
                "tagged {tag}"),
  .help = N_("Moves like Move By, but passes each floor that a column of tagged tiles crosses."),
  .search_words = N_("climb ladder rope vine pass floor"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"x", N_("X"), N_("Pixels to the right. A number below 0 goes left."), JW_FIELD_INPUT},
    {"y", N_("Y"), N_("Pixels down. A number below 0 goes up."), JW_FIELD_INPUT},
    {"tag", N_("Tag"), N_("It passes a row of cells if the one at its middle has this tag."),
     JW_NAME_OF(TAG), .is_required = true},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(drop_through, JW_CALL("drop-through", drop, 1, 1),
  .name = "drop-through", .label = N_("Drop Through"),
  .reading = N_("Let {object} drop through its floor; dropped=If it drops; stayed=If it cannot"),
  .help = N_("Lets an object fall through what it stands on, if all of that is solid only on top."),
  .search_words = N_("down one way platform ledge fall"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION, .compile = compile_drop,
  .fields = JW_FIELDS(JW_RUN, JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"dropped", N_("Dropped"), N_("It is now a pixel lower, and free to fall."), .is_flow = true},
    {"stayed", N_("Stayed"), N_("It is in the air, or on something solid."), .is_flow = true}));

JW_NODE(set_hitbox, JW_CALL("set-hitbox", change_hitbox, WHICH_ARE_SET + 1, 1),
  .name = "set-hitbox", .label = N_("Set Hitbox"),
  .reading = N_("Give {object} [a hitbox with {*x y width height}|its usual hitbox]; no-room=If "
                "there is no room for it"),
  .help = N_("Gives an object another hitbox. With nothing typed, it gets its type's back."),
  .search_words = N_("crouch duck stand shrink grow size collision box"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION, .compile = compile_hitbox,
  .fields = JW_FIELDS(
    JW_RUN,
    {"x", N_("X"), N_("Pixels right of the object's position, before any mirroring."), JW_FIELD_INPUT,
     .when_unset = N_("usual")},
    {"y", N_("Y"), N_("Pixels down from the object's position."), JW_FIELD_INPUT,
     .when_unset = N_("usual")},
    {"width", N_("Width"), N_("In pixels."), JW_FIELD_INPUT, .when_unset = N_("usual")},
    {"height", N_("Height"), N_("In pixels."), JW_FIELD_INPUT, .when_unset = N_("usual")},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"no-room", N_("No room"), N_("It would not fit here, so the hitbox is as it was."),
     .is_flow = true}));

JW_NODE(set_physics, JW_CALL("set-physics", change_physics, WHICH_ARE_SET + 1, 0),
  .name = "set-physics", .label = N_("Set Physics"),
  .reading = N_("Change the physics of {object}[: {*solid steepest follows-slopes stands-on}]"),
  .help = N_("Changes whether an object is solid, and how it takes to slopes and ladders."),
  .search_words = N_("solid platform one way slope steep ramp ladder"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION, .compile = compile_physics,
  .fields = JW_FIELDS(
    JW_RUN,
    {"solid", N_("Solid"), N_("Whether it stops, carries and pushes the objects that collide."),
     JW_FIELD_CHOICE, .choices = JW_CHOICES({"stays", N_("stays")}, JW_SOLID_CHOICES)},
    {"steepest", N_("Steepest"), N_("In degrees. A steeper slope is a wall to it. It starts as 90."),
     JW_FIELD_INPUT, 90 * JW_ONE, N_("stays")},
    {"follows-slopes", N_("Follows slopes"),
     N_("Whether it keeps to the floor as it walks downhill. It starts as yes."), JW_FIELD_INPUT,
     JW_ONE, N_("stays"), .type = JW_VALUE_TRUTH},
    {"stands-on", N_("Stands on"), N_("The top of a column of tiles with this tag is a floor to it."),
     JW_NAME_OF(TAG), .when_unset = N_("stays")},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(crushed, JW_NO_CALL,
  .name = "crushed", .label = N_("Crushed"),
  .reading = N_("When this object is crushed; other=the object that crushes it; sides=the sides "
                "that are pressed"),
  .help = N_("Starts a flow when a solid object begins to press this one against something."),
  .search_words = N_("squash squeeze trapped pinned solid"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_CRUSHED,
  .fields = JW_FIELDS(JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"other", N_("By"), N_("The object that pushed it."), .type = JW_VALUE_OBJECT},
    {"sides", N_("Toward"), N_("The way that it was pushed: up 1, down 2, left 4 or right 8."),
     .is_sides = true}));
/* clang-format on */

JW_CATEGORY(physics, &move_through_node, &drop_through, &set_hitbox, &set_physics, &crushed);
