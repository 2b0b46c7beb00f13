#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"

#define OWN_X JW_OPERAND(JW_BANK_SLOT, JW_SLOT_X)
#define OWN_Y JW_OPERAND(JW_BANK_SLOT, JW_SLOT_Y)

static void move(const JwCallContext *context) {
  jw_object_move(context->game, context->self, context->arguments[0], context->arguments[1]);
}

static void move_from_here(const JwCallContext *context) {
  const JwNumber *slots = context->self->slots;
  jw_object_move(context->game, context->self,
                 jw_number_limit(slots[JW_SLOT_X] + context->arguments[0]),
                 jw_number_limit(slots[JW_SLOT_Y] + context->arguments[1]));
}

static void put_at(const JwCallContext *context) {
  jw_object_transport(context->game, context->self, context->self->location, context->arguments[0],
                      context->arguments[1]);
}

JW_COMPILE(compile_move) {
  const JwOperand target[] = {jw_emit_is_set(emitter, "x") ? jw_emit_field(emitter, "x") : OWN_X,
                              jw_emit_is_set(emitter, "y") ? jw_emit_field(emitter, "y") : OWN_Y};
  jw_emit_call(emitter, target);
}

JW_COMPILE(compile_position) {
  jw_emit_output(emitter, "x", OWN_X);
  jw_emit_output(emitter, "y", OWN_Y);
}

/* clang-format off */
#define TO_A_POSITION \
  .fields = JW_FIELDS( \
    JW_RUN, \
    {"x", N_("X"), N_("Where to go, in pixels from the room's left edge. Empty keeps it as it is."), \
     JW_FIELD_INPUT, .when_unset = N_("stays")}, \
    {"y", N_("Y"), N_("Where to go, in pixels down from the room's top. Empty keeps it as it is."), \
     JW_FIELD_INPUT, .when_unset = N_("stays")}), \
  .outputs = JW_OUTPUTS(JW_NEXT), \
  .compile = compile_move, \
  .when_all_unset = N_("has nothing wired to X or Y, so it moves nothing. Wire in the position " \
                       "to go to.")

JW_NODE(move_object, JW_CALL("move-object", move, 2, 0),
  .name = "move-object", .label = N_("Move Object"),
  .help = N_("Moves the object to a position. If it collides with tiles, solid faces stop it."),
  .search_words = N_("go walk run fall place set position"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  TO_A_POSITION);

JW_NODE(move_by, JW_CALL("move-by", move_from_here, 2, 0),
  .name = "move-by", .label = N_("Move By"),
  .help = N_("Moves the object so far from where it is. Solid faces stop it, as for Move Object."),
  .search_words = N_("step walk push nudge speed velocity relative"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"x", N_("X"), N_("Pixels to the right. A number below 0 goes left."), JW_FIELD_INPUT},
    {"y", N_("Y"), N_("Pixels down. A number below 0 goes up."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .when_all_unset = N_("has nothing in X or Y, so it moves nothing. Type or wire in how far to "
                       "go."));

JW_NODE(transport, JW_CALL("transport", put_at, 2, 0),
  .name = "transport", .label = N_("Transport"),
  .help = N_("Puts the object at a position at once, through any wall."),
  .search_words = N_("teleport warp respawn place"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  TO_A_POSITION);

JW_NODE(object_position, JW_NO_CALL,
  .name = "object-position", .label = N_("Object Position"),
  .help = N_("Gives the place in the room where the object is now."),
  .search_words = N_("where location coordinates x y"),
  .category = JW_CATEGORY_OBJECTS,
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("Pixels from the room's left edge.")},
    {"y", N_("Y"), N_("Pixels down from the room's top edge.")}),
  .compile = compile_position);
/* clang-format on */

JW_CATEGORY(object, &move_object, &move_by, &transport, &object_position);
