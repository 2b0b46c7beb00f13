#include "nodes/catalogue/node.h"
#include "runtime/core/game.h"

#define OWN_X JW_OPERAND(JW_BANK_SLOT, JW_SLOT_X)
#define OWN_Y JW_OPERAND(JW_BANK_SLOT, JW_SLOT_Y)

static void move(const JwCallContext *context) {
  jw_game_move(context->game, context->self, context->arguments[0], context->arguments[1]);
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
JW_NODE(move_object, JW_CALL("move-object", move, 2, 0),
  .name = "move-object", .label = N_("Move Object"),
  .help = N_("Moves the object to a position. If it collides with tiles, solid faces stop it."),
  .search_words = N_("go walk run fall place set position"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"x", N_("X"), N_("Where to go, in pixels from the room's left edge. Empty keeps it as it is."),
     JW_FIELD_INPUT, .when_unset = N_("stays")},
    {"y", N_("Y"), N_("Where to go, in pixels down from the room's top. Empty keeps it as it is."),
     JW_FIELD_INPUT, .when_unset = N_("stays")}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_move,
  .when_all_unset = N_("has nothing wired to X or Y, so it moves nothing. Wire in the position "
                       "to go to."));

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

JW_CATEGORY(object, &move_object, &object_position);
