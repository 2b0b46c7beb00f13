#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/physics/moves.h"

/* The arguments of the calls that go to a position. */
enum { X, Y, OBJECT, HAS_X, HAS_Y };

static JwNumber target(const JwCallContext *context, const JwObject *object, int axis) {
  return context->arguments[HAS_X + axis] ? context->arguments[axis] : object->slots[axis];
}

static void move(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, OBJECT);
  if (object)
    jw_object_move(context->game, object, target(context, object, X), target(context, object, Y));
}

static void move_from_here(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, OBJECT);
  if (object)
    jw_object_move(context->game, object,
                   jw_number_limit(object->slots[JW_SLOT_X] + context->arguments[X]),
                   jw_number_limit(object->slots[JW_SLOT_Y] + context->arguments[Y]));
}

static void put_at(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, OBJECT);
  if (object)
    jw_object_transport(context->game, object, object->location, target(context, object, X),
                        target(context, object, Y));
}

static void find_position(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  for (int axis = X; object && axis <= Y; axis++)
    context->results[axis] = object->slots[axis];
}

static void find_middle(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  if (!object)
    return;
  JwBox box = jw_object_hitbox(object);
  context->results[0] = jw_number_limit(box.x + box.width / 2);
  context->results[1] = jw_number_limit(box.y + box.height / 2);
  context->results[2] = box.width;
  context->results[3] = box.height;
}

JW_COMPILE(compile_move) {
  const JwOperand arguments[] = {
      jw_emit_field(emitter, "x"), jw_emit_field(emitter, "y"), jw_emit_field(emitter, "object"),
      jw_emit_constant(emitter, jw_number_from_truth(jw_emit_is_set(emitter, "x"))),
      jw_emit_constant(emitter, jw_number_from_truth(jw_emit_is_set(emitter, "y")))};
  jw_emit_call(emitter, arguments);
}

JW_COMPILE(compile_position) {
  if (jw_emit_is_set(emitter, "object")) {
    jw_emit_call_on_fields(emitter);
  } else {
    jw_emit_output(emitter, "x", JW_OWN_X);
    jw_emit_output(emitter, "y", JW_OWN_Y);
  }
}

/* clang-format off */
#define TO_A_POSITION \
  .fields = JW_FIELDS( \
    JW_RUN, \
    {"x", N_("X"), N_("Where to go, in pixels from the room's left edge. Empty keeps it as it is."), \
     JW_FIELD_INPUT, .when_unset = N_("stays")}, \
    {"y", N_("Y"), N_("Where to go, in pixels down from the room's top. Empty keeps it as it is."), \
     JW_FIELD_INPUT, .when_unset = N_("stays")}, \
    JW_OBJECT_FIELD), \
  .outputs = JW_OUTPUTS(JW_NEXT), \
  .compile = compile_move, \
  .when_all_unset = N_("has nothing wired to X or Y, so it moves nothing. Wire in the position " \
                       "to go to.")

JW_NODE(move_object, JW_CALL("move-object", move, 5, 0),
  .name = "move-object", .label = N_("Move Object"),
  .reading = N_("Move {object}[ to {+x}][[{!x}, and| to] {+y}]"),
  .help = N_("Moves the object to a position. If it collides with tiles, solid faces stop it."),
  .search_words = N_("go walk run fall place set position"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  TO_A_POSITION);

JW_NODE(move_by, JW_CALL("move-by", move_from_here, 3, 0),
  .name = "move-by", .label = N_("Move By"),
  .reading = N_("Move {object}[ across by {x}][[{!x} and] down by {y}]"),
  .help = N_("Moves the object so far from where it is. Solid faces stop it, as for Move Object."),
  .search_words = N_("step walk push nudge speed velocity relative"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"x", N_("X"), N_("Pixels to the right. A number below 0 goes left."), JW_FIELD_INPUT},
    {"y", N_("Y"), N_("Pixels down. A number below 0 goes up."), JW_FIELD_INPUT},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .when_all_unset = N_("has nothing in X or Y, so it moves nothing. Type or wire in how far to "
                       "go."));

JW_NODE(transport, JW_CALL("transport", put_at, 5, 0),
  .name = "transport", .label = N_("Transport"),
  .reading = N_("Put {object}[ at {+x}][[{!x} and| at] {+y}], through any wall"),
  .help = N_("Puts the object at a position at once, through any wall."),
  .search_words = N_("teleport warp respawn place"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  TO_A_POSITION);

JW_NODE(object_position, JW_CALL("object-position", find_position, 1, 2),
  .name = "object-position", .label = N_("Object Position"),
  .reading = N_("{object}'s {@}"),
  .help = N_("Gives the place in the room where the object is now."),
  .search_words = N_("where location coordinates x y"),
  .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("Pixels from the room's left edge.")},
    {"y", N_("Y"), N_("Pixels down from the room's top edge.")}),
  .compile = compile_position);

JW_NODE(object_middle, JW_CALL("object-middle", find_middle, 1, 4),
  .name = "object-middle", .label = N_("Object Middle"),
  .reading = N_("the {@} of {object}'s middle; width height={object}'s {@}"),
  .help = N_("Gives the middle of the object's hitbox, and its size."),
  .search_words = N_("centre center aim box width height size"),
  .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("Pixels from the room's left edge.")},
    {"y", N_("Y"), N_("Pixels down from the room's top edge.")},
    {"width", N_("Width"), N_("How wide the hitbox is, in pixels.")},
    {"height", N_("Height"), N_("How high the hitbox is, in pixels.")}));
/* clang-format on */

JW_CATEGORY(moving, &move_object, &move_by, &transport, &object_position, &object_middle);
