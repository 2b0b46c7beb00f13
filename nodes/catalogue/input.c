#include "nodes/catalogue/waiting.h"
#include "runtime/core/game.h"

static void read_controller(const JwCallContext *context) {
  JwButtons now = context->game->state.input.held, before = context->game->state.input.held_before;
  /* In the order of the node's modes. */
  const JwButtons modes[] = {now, ~now, now & ~before, before & ~now};
  JwButtons active = modes[(uint64_t)jw_number_whole(context->arguments[0]) % 4];
  for (int button = 0; button < JW_BUTTON_COUNT; button++)
    context->results[button] = active & 1U << button ? context->arguments[1 + button] : 0;
}

static void has_button_changed(const JwCallContext *context) {
  const JwState *state = &context->game->state;
  /* In the order of the node's choices. */
  const JwButtons buttons[] = {1U << JW_BUTTON_JUMP, 1U << JW_BUTTON_LEFT, 1U << JW_BUTTON_RIGHT,
                               1U << JW_BUTTON_UP,   1U << JW_BUTTON_DOWN, UINT32_MAX};
  JwButtons changed = (state->input.held ^ state->input.held_before) &
                      (context->arguments[2] ? state->input.held_before : state->input.held);
  context->results[0] =
      jw_number_from_truth(changed & buttons[(uint64_t)jw_number_whole(context->arguments[1]) % 6]);
}

static void is_any_held(const JwCallContext *context) {
  context->results[0] = jw_number_from_truth(context->game->state.input.held);
}

JW_COMPILE(compile_wait_no_key) {
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_EQUAL, NOT_YET, jw_emit_call_on_fields(emitter),
                   jw_emit_constant(emitter, 0));
  look_again_next_frame(emitter);
}

/* clang-format off */
#define NUMBER_FOR(name, label) \
  {name, label, N_("The number that this button gives."), JW_FIELD_NUMBER, JW_ONE}

JW_NODE(controller_input,
  JW_CALL("controller-input", read_controller, 1 + JW_BUTTON_COUNT, JW_BUTTON_COUNT),
  .name = "controller-input", .label = N_("Controller Input"),
  .help = N_("Gives a number for each button of the keyboard or gamepad that is in use."),
  .search_words = N_("key keyboard button gamepad arrow press jump walk control"),
  .category = JW_CATEGORY_INPUT,
  .fields = JW_FIELDS(
    {"mode", N_("Mode"), N_("When a button gives its number. At other times it gives 0."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"pressed", N_("held")}, {"released", N_("not held")},
                           {"just-pressed", N_("just pressed")},
                           {"just-released", N_("just released")})},
    NUMBER_FOR("left", N_("Left")), NUMBER_FOR("right", N_("Right")), NUMBER_FOR("up", N_("Up")),
    NUMBER_FOR("down", N_("Down")), NUMBER_FOR("jump", N_("Jump"))),
  .outputs = JW_OUTPUTS(
    {"left", N_("Left"), N_("The Left button's number while the mode holds. Otherwise 0.")},
    {"right", N_("Right"), N_("The Right button's number while the mode holds. Otherwise 0.")},
    {"up", N_("Up"), N_("The Up button's number while the mode holds. Otherwise 0.")},
    {"down", N_("Down"), N_("The Down button's number while the mode holds. Otherwise 0.")},
    {"jump", N_("Jump"), N_("The Jump button's number while the mode holds. Otherwise 0.")}));

JW_NODE(button_pressed, JW_CALL("button-pressed", has_button_changed, 3, 1),
  .name = "button-pressed", .label = N_("Button Pressed"),
  .help = N_("Starts a flow on the frame when a button goes down, or comes up."),
  .search_words = N_("key keyboard gamepad tap release fire"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_BUTTON,
  .fields = JW_FIELDS(
    JW_ORDER_FIELD,
    {"button", N_("Button"), N_("Which button to watch."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"jump", N_("Jump")}, {"left", N_("Left")}, {"right", N_("Right")},
                           {"up", N_("Up")}, {"down", N_("Down")}, {"any", N_("Any button")})},
    {"when", N_("When"), N_("What the button must do."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"pressed", N_("goes down")}, {"released", N_("comes up")})}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = go_on_if_true);

JW_NODE(wait_no_key, JW_CALL("wait-no-key", is_any_held, 0, 1),
  .name = "wait-no-key", .label = N_("Wait No Key"),
  .help = N_("Holds this flow until every button has been let go."),
  .search_words = N_("release button keyboard pause"),
  .category = JW_CATEGORY_TIME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile_before_inputs = begin_looking, .compile = compile_wait_no_key);
/* clang-format on */

JW_CATEGORY(input, &controller_input, &button_pressed, &wait_no_key);
