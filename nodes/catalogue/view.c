#include "runtime/core/picture/view.h"

#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/picture/looks.h"

enum { CORNER_AT, CENTRE_ON, FOLLOW_PLAYER, MODE_COUNT };

static void place_view(const JwCallContext *context) {
  enum { MODE, X, Y, IS_INSIDE, HAS_X, HAS_Y };
  const JwNumber *given = context->arguments;
  uint32_t mode = jw_call_choice(context, MODE, MODE_COUNT);
  if (mode == FOLLOW_PLAYER) {
    jw_view_hand_back(context->game);
    return;
  }
  JwArea view = jw_view_for_call(context->game);
  /* Half the window is rounded first, so that an object that is centred on does not jitter. */
  JwNumber x = given[X] - (mode == CENTRE_ON ? view.width / 2 * JW_ONE : 0);
  JwNumber y = given[Y] - (mode == CENTRE_ON ? view.height / 2 * JW_ONE : 0);
  jw_view_set(context->game, given[HAS_X] ? jw_number_limit(x) : view.x * JW_ONE,
              given[HAS_Y] ? jw_number_limit(y) : view.y * JW_ONE, !given[IS_INSIDE]);
}

JW_COMPILE(compile_view) {
  static const char *const fields[] = {"mode", "x", "y", "inside"};
  JwOperand arguments[6];
  for (int i = 0; i < 4; i++)
    arguments[i] = jw_emit_field(emitter, fields[i]);
  arguments[4] = jw_emit_constant(emitter, jw_number_from_truth(jw_emit_is_set(emitter, "x")));
  arguments[5] = jw_emit_constant(emitter, jw_number_from_truth(jw_emit_is_set(emitter, "y")));
  jw_emit_call(emitter, arguments);
}

static void read_view(const JwCallContext *context) {
  JwArea view = jw_view_for_call(context->game);
  context->results[0] = view.x * JW_ONE;
  context->results[1] = view.y * JW_ONE;
  context->results[2] = view.width * JW_ONE;
  context->results[3] = view.height * JW_ONE;
}

static void test_on_screen(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  if (!object || object->location != context->game->state.location)
    return;
  JwArea view = jw_view_for_call(context->game);
  int64_t margin = jw_number_whole(context->arguments[1]);
  view =
      (JwArea){view.x - margin, view.y - margin, view.width + 2 * margin, view.height + 2 * margin};
  JwArea area = jw_looks_figure(context->game, object).area;
  /* One that is scaled to nothing, or has an empty hitbox, is still somewhere. */
  area.width = jw_greatest(area.width, 1);
  area.height = jw_greatest(area.height, 1);
  context->results[0] = jw_number_from_truth(!jw_area_is_empty(jw_area_overlap(view, area)));
}

/* clang-format off */
JW_NODE(set_view, JW_CALL("set-view", place_view, 6, 0),
  .name = "set-view", .label = N_("Set View"),
  .reading = N_("{mode:Put the view's corner[ at {+x}][[{!x} and| at] {+y}]|Centre the view[ on "
                "{+x}][[{!x} and| on] {+y}]|Let the view follow the player}{inside:, even "
                "outside the room||, inside the room if {?inside}}"),
  .help = N_("Chooses which part of the room shows, or lets the view follow the player again."),
  .search_words = N_("camera scroll pan look follow centre center shake"),
  .category = JW_CATEGORY_LOOKS, .role = JW_ROLE_ACTION, .compile = compile_view,
  .fields = JW_FIELDS(
    JW_RUN,
    {"mode", N_("Mode"), N_("Which point of the view goes to X and Y. Following needs neither."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"corner", N_("top left at")}, {"centre", N_("centre on")},
                           {"follow", N_("follow the player")})},
    {"x", N_("X"), N_("In pixels from the room's left edge."), JW_FIELD_INPUT,
     .when_unset = N_("stays")},
    {"y", N_("Y"), N_("In pixels down from the room's top edge."), JW_FIELD_INPUT,
     .when_unset = N_("stays")},
    {"inside", N_("Keep inside"), N_("Whether the view stops at the room's edges."),
     JW_FIELD_INPUT, JW_ONE, .type = JW_VALUE_TRUTH}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(view_position, JW_CALL("view-position", read_view, 0, 4),
  .name = "view-position", .label = N_("View Position"),
  .reading = N_("the view's {@}"),
  .help = N_("Gives the part of the room that shows in the game window."),
  .search_words = N_("camera scroll screen edge size get"), .category = JW_CATEGORY_LOOKS,
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("Where its left edge is in the room, in whole pixels.")},
    {"y", N_("Y"), N_("Where its top edge is in the room, in whole pixels.")},
    {"width", N_("Width"), N_("The game window's width.")},
    {"height", N_("Height"), N_("The game window's height.")}));

JW_NODE(is_on_screen, JW_CALL("is-on-screen", test_on_screen, 2, 1),
  .name = "is-on-screen", .label = N_("Is On Screen"),
  .reading = N_("?{object} is on the screen[, or within {margin} of it]"),
  .help = N_("Tells whether any of an object's picture is in the view, even if it is hidden."),
  .search_words = N_("off outside visible seen sight camera left"), .category = JW_CATEGORY_LOOKS,
  .fields = JW_FIELDS(
    JW_OBJECT_FIELD,
    {"margin", N_("Margin"), N_("How many pixels past the view's edges still count."),
     JW_FIELD_INPUT}),
  .outputs = JW_ANSWER(N_("Yes if it is in the view.")));
/* clang-format on */

JW_CATEGORY(view, &set_view, &view_position, &is_on_screen);
