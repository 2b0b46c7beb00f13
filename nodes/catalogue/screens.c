#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/screens/instruments.h"

static void switch_screen(const JwCallContext *context) {
  int64_t screen = jw_pack_find_screen(context->game->pack, context->arguments[0]);
  if (screen == JW_NOWHERE)
    jw_call_warn_about(context, "found no screen called “%s”, so it did nothing. Check the name.",
                       context->arguments[0]);
  else
    context->game->state.next_screen = 1 + screen;
}

static void current_screen(const JwCallContext *context) {
  const JwPackRoom *screen = jw_game_screen(context->game);
  context->results[0] = screen ? screen->part->name : 0;
}

enum { NAME, VALUE, TEXT, MAXIMUM, COLOUR, VISIBLE, GIVEN, SET_ARGUMENTS };

static bool is_given(const JwCallContext *context, int argument) {
  return context->arguments[GIVEN] >> argument & 1;
}

static void set_instrument(const JwCallContext *context) {
  const JwValue *arguments = context->arguments;
  const JwInstrument *instrument =
      jw_call_found(context, jw_instrument_find(context->game, arguments[NAME]), arguments[NAME],
                    "found no screen item called “%s”, so it did nothing. Check the name.");
  JwShownValue *changes = instrument ? jw_instrument_changes(context->game, arguments[NAME]) : NULL;
  if (!changes)
    return;
  if (is_given(context, VALUE) || is_given(context, TEXT)) {
    if (instrument->variable)
      jw_call_warn_about(context,
                         "set a screen item that follows the variable “%s”, so nothing changed. "
                         "Set that variable instead.",
                         instrument->variable);
    changes->sets |= JW_SETS_VALUE;
    changes->type = is_given(context, TEXT) ? JW_VALUE_TEXT : JW_VALUE_NUMBER;
    changes->value = arguments[is_given(context, TEXT) ? TEXT : VALUE];
  }
  if (is_given(context, MAXIMUM)) {
    changes->sets |= JW_SETS_MAXIMUM;
    changes->maximum = arguments[MAXIMUM];
  }
  if (is_given(context, COLOUR)) {
    changes->sets |= JW_SETS_COLOUR;
    changes->colour = jw_colour_of(arguments[COLOUR]);
  }
  if (is_given(context, VISIBLE)) {
    changes->sets |= JW_SETS_VISIBLE;
    changes->is_visible = arguments[VISIBLE] != 0;
  }
}

JW_COMPILE(compile_set_instrument) {
  const char *fields[] = {"instrument", "value", "text", "maximum", "colour", "visible"};
  JwOperand arguments[SET_ARGUMENTS];
  int64_t given = 0;
  for (int i = 0; i < GIVEN; i++) {
    arguments[i] = jw_emit_field(emitter, fields[i]);
    given |= (int64_t)jw_emit_is_set(emitter, fields[i]) << i;
  }
  arguments[GIVEN] = jw_emit_constant(emitter, given);
  jw_emit_call(emitter, arguments);
}

/* clang-format off */
JW_NODE(screen_shown, JW_NO_CALL,
  .name = "screen-shown", .label = N_("Screen Shown"),
  .reading = N_("When [the screen {screen}|a screen] comes up; name=the screen's name"),
  .help = N_("Starts a flow of a screen or of the game, each time that a screen comes up."),
  .search_words = N_("open enter appear title scene switch"),
  .category = JW_CATEGORY_SCREENS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_SCREEN_SHOWN,
  .fields = JW_FIELDS(
    {"screen", N_("Screen"), N_("In the game's logic, the one screen to run for."),
     JW_FILTER_OF(SCREEN)},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT, {"name", N_("Name"), N_("The screen that has come up."), .type = JW_VALUE_TEXT}));

JW_NODE(switch_screen_node, JW_CALL("switch-screen", switch_screen, 1, 0),
  .name = "switch-screen", .label = N_("Switch Screen"),
  .reading = N_("Show the screen {screen}"),
  .help = N_("Shows another screen, from the end of this frame."),
  .search_words = N_("go change scene title pause game over start show"),
  .category = JW_CATEGORY_SCREENS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"screen", N_("Screen"), N_("The screen to show."), JW_NAME_OF(SCREEN), .is_required = true}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(current_screen_node, JW_CALL("current-screen", current_screen, 0, 1),
  .name = "current-screen", .label = N_("Current Screen"),
  .reading = N_("the screen that shows"),
  .help = N_("Gives the name of the screen that shows."),
  .search_words = N_("which scene now name"),
  .category = JW_CATEGORY_SCREENS,
  .outputs = JW_OUTPUTS(
    {"name", N_("Name"), N_("It is empty in a game with no screens."), .type = JW_VALUE_TEXT}));

#define UNCHANGED JW_FIELD_INPUT, .when_unset = N_("unchanged")

JW_NODE(set_instrument_node, JW_CALL("set-instrument", set_instrument, SET_ARGUMENTS, 0),
  .name = "set-instrument", .label = N_("Set Screen Item"),
  .reading = N_("Update the screen item {instrument}[, with {*value text maximum colour visible}]"),
  .help = N_("Changes what a screen item shows, or hides it, on every screen that has it."),
  .search_words = N_("hud display label score bar text show hide visible ui instrument"),
  .category = JW_CATEGORY_SCREENS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"instrument", N_("Item"), N_("The screen item to change."), JW_NAME_OF(INSTRUMENT),
     .is_required = true},
    {"value", N_("Value"), N_("A number for it to show."), UNCHANGED},
    {"text", N_("Text"), N_("A text to show instead, or the name of a tile, animation or action."),
     UNCHANGED, .type = JW_VALUE_TEXT},
    {"maximum", N_("Maximum"), N_("The value that fills a bar or a row of icons."), UNCHANGED},
    {"colour", N_("Colour"), N_("Its new colour."), UNCHANGED, .is_colour = true},
    {"visible", N_("Visible"), N_("Whether it shows."), UNCHANGED, .type = JW_VALUE_TRUTH}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_set_instrument);
/* clang-format on */

JW_CATEGORY(screen, &screen_shown, &switch_screen_node, &current_screen_node, &set_instrument_node);
