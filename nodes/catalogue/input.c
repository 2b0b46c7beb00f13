#include "nodes/catalogue/node.h"
#include "runtime/core/game.h"

static void read_controller(const JwCallContext *context) {
  JwButtons now = context->game->state.held, before = context->game->state.held_before;
  /* In the order of the node's modes. */
  const JwButtons modes[] = {now, ~now, now & ~before, before & ~now};
  JwButtons active = modes[(uint64_t)jw_number_whole(context->arguments[0]) % 4];
  for (int button = 0; button < JW_BUTTON_COUNT; button++)
    context->results[button] = active & 1U << button ? context->arguments[1 + button] : 0;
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
/* clang-format on */

JW_CATEGORY(input, &controller_input);
