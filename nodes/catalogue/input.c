#include "runtime/core/input/input.h"
#include "nodes/catalogue/waiting.h"
#include "runtime/core/calls.h"
#include "runtime/core/input/bindings.h"
#include "runtime/core/picture/view.h"

/* The players from `first` up to `end`. Player 0 is all of them. With a warning, it may be none. */
typedef struct {
  uint32_t first, end;
} Players;

static Players players_of(const JwCallContext *context, int argument) {
  int64_t player = jw_number_whole(context->arguments[argument]);
  if (player == 0)
    return (Players){0, jw_player_count(context->game)};
  if (player > 0 && player <= jw_player_count(context->game))
    return (Players){(uint32_t)player - 1, (uint32_t)player};
  jw_call_warn(context, "was given a player that the game does not have, so it did nothing. Raise "
                        "Players in the game's settings, or choose a lower player.");
  return (Players){0};
}

/* As bits. With a warning, none. */
static uint32_t actions_of(const JwCallContext *context, int argument) {
  JwValue name = context->arguments[argument];
  int action = jw_action_find(context->game, name);
  if (action != JW_NO_ACTION)
    return 1U << action;
  JwText text = jw_game_text(context->game, name);
  if (jw_is_spelt("any", text.bytes, text.size))
    return UINT32_MAX;
  jw_call_warn_about(context,
                     "asked for the action “%s”, which the game does not have, so it did nothing. "
                     "Check its spelling, or add it.",
                     name);
  return 0;
}

/* With a warning, 0 for a name that is given but not known. */
static uint32_t control_of(const JwCallContext *context, int argument, JwDevice device) {
  JwText name = jw_game_text(context->game, context->arguments[argument]);
  uint32_t control = name.size ? jw_control_named(device, name.bytes, name.size) : 0;
  if (!control && context->arguments[argument])
    jw_call_warn_about(context,
                       "asked for “%s”, which is no key or button, so it did nothing. Pick one "
                       "from the list.",
                       context->arguments[argument]);
  return control;
}

/* Of several players or actions, one is enough to be held, and all must be not held. */
static bool is_so(const JwCallContext *context, Players players, uint32_t actions,
                  JwInputMode mode) {
  uint32_t found = 0;
  for (uint32_t player = players.first; player < players.end; player++) {
    found |= jw_input_actions(context->game, player, mode == JW_NOT_HELD ? JW_HELD : mode);
    if (mode == JW_JUST_RELEASED)
      found |= jw_input_missed_actions(context->game, context->self, player);
  }
  return mode == JW_NOT_HELD ? !(found & actions) : found & actions;
}

static bool is_key_so(const JwCallContext *context, JwKey key, JwInputMode mode) {
  return jw_input_key(context->game, key, mode) ||
         (mode == JW_JUST_RELEASED && jw_input_missed_key(context->game, context->self, key));
}

static void read_controller(const JwCallContext *context) {
  JwInputMode mode = jw_call_choice(context, 0, JW_MODE_COUNT);
  Players players = players_of(context, 1 + JW_BUTTON_COUNT);
  for (int button = 0; button < JW_BUTTON_COUNT; button++)
    if (is_so(context, players, 1U << button, mode))
      context->results[button] = context->arguments[1 + button];
}

static void read_action(const JwCallContext *context) {
  uint32_t actions = actions_of(context, 0);
  context->results[0] = jw_number_from_truth(
      is_so(context, players_of(context, 2), actions, jw_call_choice(context, 1, JW_MODE_COUNT)));
}

static void has_button_changed(const JwCallContext *context) {
  uint32_t actions = actions_of(context, 1);
  JwInputMode mode = context->arguments[2] ? JW_JUST_RELEASED : JW_JUST_PRESSED;
  context->results[0] = jw_number_from_truth(is_so(context, players_of(context, 3), actions, mode));
}

static void read_key(const JwCallContext *context) {
  JwKey key = control_of(context, 0, JW_KEYBOARD);
  if (key != JW_NO_KEY || !context->arguments[0])
    context->results[0] =
        jw_number_from_truth(is_key_so(context, key, jw_call_choice(context, 1, JW_MODE_COUNT)));
}

static void read_mouse(const JwCallContext *context) {
  enum { X, Y, SCREEN_X, SCREEN_Y, FIRST_BUTTON, BUTTON_COUNT = 3, WHEEL = 7 };
  const JwGame *game = context->game;
  const JwSample *now = &game->state.input.now;
  JwNumber *results = context->results;
  results[X] = results[SCREEN_X] = jw_number_from_whole(now->mouse_x);
  results[Y] = results[SCREEN_Y] = jw_number_from_whole(now->mouse_y);
  jw_view_screen_to_room(game, &results[X], &results[Y]);
  for (int button = 0; button < BUTTON_COUNT; button++)
    results[FIRST_BUTTON + button] = jw_number_from_truth(
        is_key_so(context, JW_KEY_MOUSE_LEFT + button, jw_call_choice(context, 0, JW_MODE_COUNT)));
  results[WHEEL] = jw_number_from_whole(jw_input_key(game, JW_KEY_WHEEL_DOWN, JW_JUST_PRESSED) -
                                        jw_input_key(game, JW_KEY_WHEEL_UP, JW_JUST_PRESSED));
}

static void is_any_held(const JwCallContext *context) {
  context->results[0] = jw_number_from_truth(jw_input_is_any_down(context->game));
}

JW_COMPILE(compile_wait_no_key) {
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_EQUAL, NOT_YET, jw_emit_call_on_fields(emitter),
                   jw_emit_constant(emitter, 0));
  look_again_next_frame(emitter);
}

/* Change Controls' modes, its call's arguments, and what that gives. */
enum { ASK, SET, RESET, WAY_COUNT };
enum { WAY, ACTION, PLAYER, KEY, PAD_BUTTON };
enum { WAITING, DONE, CANCELLED };

static int ask(JwGame *game, uint32_t player, int action) {
  JwSwitch pressed = jw_input_listen(game, player);
  if (!pressed)
    return WAITING;
  /* Someone with only a touch screen needs a way out too. */
  if (pressed == JW_KEY_ESCAPE || pressed >= JW_FIRST_ACTION_SWITCH)
    return CANCELLED;
  if (pressed < JW_FIRST_PAD_SWITCH)
    jw_bindings_swap(game, JW_KEYBOARD, player, action, pressed);
  else
    jw_bindings_swap(game, JW_GAMEPAD, player, action, pressed % JW_SWITCHES_EACH);
  return DONE;
}

static int configure(const JwCallContext *context) {
  JwGame *game = context->game;
  uint32_t way = jw_call_choice(context, WAY, WAY_COUNT), actions = actions_of(context, ACTION);
  Players players = players_of(context, PLAYER);
  if (!actions || !players.end)
    return CANCELLED;
  if (way == RESET) {
    for (uint32_t player = players.first; player < players.end; player++)
      jw_bindings_reset(game, player, actions);
    return DONE;
  }
  if (actions == UINT32_MAX || players.end - players.first > 1) {
    jw_call_warn(context, "can only reset several actions or players at once, so it did nothing. "
                          "Choose one action and one player.");
    return CANCELLED;
  }
  int action = __builtin_ctz(actions);
  if (way == ASK)
    return ask(game, players.first, action);
  const uint32_t controls[] = {control_of(context, KEY, JW_KEYBOARD),
                               control_of(context, PAD_BUTTON, JW_GAMEPAD)};
  if (!context->arguments[KEY] && !context->arguments[PAD_BUTTON])
    jw_call_warn(context, "was given no key or button, so it did nothing. Pick one.");
  for (JwDevice device = 0; device < JW_DEVICE_COUNT; device++)
    if (controls[device])
      jw_bindings_set(game, device, players.first, action, controls[device]);
  return controls[JW_KEYBOARD] || controls[JW_GAMEPAD] ? DONE : CANCELLED;
}

static void configure_controller(const JwCallContext *context) {
  context->results[0] = configure(context) * JW_ONE;
}

/* The action and the player are read once, however long it waits. */
JW_COMPILE(compile_configure) {
  enum { AGAIN, ANSWERED };
  JwOperand action = jw_emit_own_register(emitter, 0), player = jw_emit_own_register(emitter, 1);
  JwOperand key = jw_emit_constant(emitter, 0), button = key;
  jw_emit(emitter, JW_OP_COPY, action, jw_emit_field(emitter, "action"), 0);
  jw_emit(emitter, JW_OP_COPY, player, jw_emit_field(emitter, "player"), 0);
  if (jw_is_spelt(jw_emit_choice(emitter, "mode")->name, "set", 3)) {
    key = jw_emit_field(emitter, "key");
    button = jw_emit_field(emitter, "gamepad");
  }
  jw_emit_label(emitter, AGAIN);
  JwOperand outcome = jw_emit_call(
      emitter, (JwOperand[]){jw_emit_field(emitter, "mode"), action, player, key, button});
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_EQUAL, ANSWERED, outcome,
                   jw_emit_constant(emitter, WAITING * JW_ONE));
  jw_emit_to_label(emitter, JW_OP_WAIT, AGAIN, jw_emit_constant(emitter, JW_ONE), 0);
  jw_emit_label(emitter, ANSWERED);
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_EQUAL, "cancelled", outcome,
               jw_emit_constant(emitter, DONE * JW_ONE));
}

/* clang-format off */
#define NUMBER_FOR(name, label) \
  {name, label, N_("The number that this button gives."), JW_FIELD_NUMBER, JW_ONE}
#define MODE(help) \
  {"mode", N_("Mode"), help, JW_FIELD_CHOICE, \
   .choices = JW_CHOICES({"pressed", N_("held")}, {"released", N_("not held")}, \
                         {"just-pressed", N_("just pressed")}, \
                         {"just-released", N_("just released")})}
#define WHOSE(kind) \
  {"player", N_("Player"), N_("Whose controls to watch, from 1 to 4. 0 is anyone's."), kind, JW_ONE}
#define MOUSE_BUTTON(name, label) \
  {name, label, N_("Yes while the mode holds for this button."), .type = JW_VALUE_TRUTH}

JW_NODE(controller_input,
  JW_CALL("controller-input", read_controller, 2 + JW_BUTTON_COUNT, JW_BUTTON_COUNT),
  .name = "controller-input", .label = N_("Controller Input"),
  .reading = N_("[({=} if {@} is {mode}, or else 0)|?{@} is {mode}][ for player {player}]"),
  .help = N_("Gives a number for each button of the keyboard or gamepad that is in use."),
  .search_words = N_("key keyboard button gamepad arrow press jump walk control"),
  .category = JW_CATEGORY_INPUT,
  .fields = JW_FIELDS(
    MODE(N_("When a button gives its number. At other times it gives 0.")),
    NUMBER_FOR("left", N_("Left")), NUMBER_FOR("right", N_("Right")), NUMBER_FOR("up", N_("Up")),
    NUMBER_FOR("down", N_("Down")), NUMBER_FOR("jump", N_("Jump")), WHOSE(JW_FIELD_INPUT)),
  .outputs = JW_OUTPUTS(
    {"left", N_("Left"), N_("The Left button's number while the mode holds. Otherwise 0.")},
    {"right", N_("Right"), N_("The Right button's number while the mode holds. Otherwise 0.")},
    {"up", N_("Up"), N_("The Up button's number while the mode holds. Otherwise 0.")},
    {"down", N_("Down"), N_("The Down button's number while the mode holds. Otherwise 0.")},
    {"jump", N_("Jump"), N_("The Jump button's number while the mode holds. Otherwise 0.")}));

JW_NODE(action_input, JW_CALL("action-input", read_action, 3, 1),
  .name = "action-input", .label = N_("Action Input"),
  .reading = N_("?[player {player}'s ]{action} is {mode}"),
  .help = N_("Tells whether one of the game's actions, such as fire, is held."),
  .search_words = N_("fire shoot use hold down"),
  .category = JW_CATEGORY_INPUT,
  .fields = JW_FIELDS(
    {"action", N_("Action"), N_("Which action to watch, or “any”."), JW_NAME_OF(ACTION),
     .text = "jump"},
    MODE(N_("When it gives yes.")), WHOSE(JW_FIELD_INPUT)),
  .outputs = JW_ANSWER(N_("Yes while the mode holds.")));

JW_NODE(key_input, JW_CALL("key-input", read_key, 2, 1),
  .name = "key-input", .label = N_("Key Input"),
  .reading = N_("?[the key {key}|any key] is {mode}"),
  .help = N_("Tells whether one key is held. Unlike an action, it has no gamepad button."),
  .search_words = N_("keyboard letter digit escape enter any cheat"),
  .category = JW_CATEGORY_INPUT,
  .fields = JW_FIELDS(
    {"key", N_("Key"), N_("Which key, by its place on a US keyboard. With none, any key or click."),
     JW_NAME_OF(KEY), .when_unset = N_("any")},
    MODE(N_("When it gives yes."))),
  .outputs = JW_ANSWER(N_("Yes while the mode holds.")));

JW_NODE(mouse, JW_CALL("mouse", read_mouse, 1, 8),
  .name = "mouse", .label = N_("Mouse"),
  .reading = N_("the mouse's {@}; left middle right=?the {@} mouse button is {mode}; wheel=how "
                "far the mouse wheel turned"),
  .help = N_("Gives where the mouse points, in the room and on the screen, and its buttons."),
  .search_words = N_("pointer cursor click aim tap finger wheel scroll"),
  .category = JW_CATEGORY_INPUT,
  .fields = JW_FIELDS(MODE(N_("When a button gives yes."))),
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("In the room, from its left edge.")},
    {"y", N_("Y"), N_("In the room, from its top edge.")},
    {"screen-x", N_("Screen X"), N_("From the screen's left edge, wherever the camera is.")},
    {"screen-y", N_("Screen Y"), N_("From the screen's top edge, wherever the camera is.")},
    MOUSE_BUTTON("left", N_("Left")), MOUSE_BUTTON("middle", N_("Middle")),
    MOUSE_BUTTON("right", N_("Right")),
    {"wheel", N_("Wheel"), N_("1 as the wheel turns down, and -1 as it turns up. Otherwise 0.")}));

JW_NODE(configure_node, JW_CALL("configure-controller", configure_controller, 5, 1),
  .name = "configure-controller", .label = N_("Change Controls"),
  .reading = N_("{mode:Wait for a press, and give that to|Give [the key {key}[ and the button "
                "{gamepad}]|[the button {gamepad}|nothing new]] to|Restore the controls of} "
                "[player {player}'s ]{action}; cancelled=If that is cancelled"),
  .help = N_("Gives an action another key or gamepad button, such as the next one pressed."),
  .search_words = N_("rebind remap redefine options configure controller"),
  .category = JW_CATEGORY_INPUT, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"mode", N_("Mode"), N_("Where the new key comes from. Reset puts back the game's own."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"ask", N_("wait for a press")}, {"set", N_("use the one given")},
                           {"reset", N_("reset")})},
    {"action", N_("Action"), N_("Which action to change. Reset takes “any” for all of them."),
     JW_NAME_OF(ACTION), .text = "jump"},
    {"player", N_("Player"), N_("Whose it is, from 1 to 4. Reset takes 0 for everyone's."),
     JW_FIELD_INPUT, JW_ONE},
    {"key", N_("Key"), N_("The key to give it. With none, its keys stay."), JW_NAME_OF(KEY)},
    {"gamepad", N_("Gamepad"), N_("The button to give it. With none, its buttons stay."),
     JW_NAME_OF(PAD_BUTTON)}),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"cancelled", N_("Cancelled"),
     N_("The flow goes on from here if nothing was changed, as after Escape."), .is_flow = true}),
  .compile = compile_configure, .own_registers = 2);

JW_NODE(button_pressed, JW_CALL("button-pressed", has_button_changed, 4, 1),
  .name = "button-pressed", .label = N_("Button Pressed"),
  .reading = N_("When [player {player}'s|the] {button} button {when}"),
  .help = N_("Starts a flow on the frame when a button goes down, or comes up."),
  .search_words = N_("key keyboard gamepad tap release fire"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_BUTTON,
  .fields = JW_FIELDS(
    JW_ORDER_FIELD,
    {"button", N_("Button"), N_("Which action to watch, or “any”."), JW_FIELD_NUMBER,
     .type = JW_VALUE_TEXT, .names = JW_NAMES_ACTION, .text = "jump"},
    {"when", N_("When"), N_("What the button must do."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"pressed", N_("goes down")}, {"released", N_("comes up")})},
    WHOSE(JW_FIELD_NUMBER)),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = go_on_if_true);

JW_NODE(wait_no_key, JW_CALL("wait-no-key", is_any_held, 0, 1),
  .name = "wait-no-key", .label = N_("Wait Until Let Go"),
  .reading = N_("Wait until every button is let go"),
  .help = N_("Holds this flow until every button has been let go."),
  .search_words = N_("release no key button keyboard pause"),
  .category = JW_CATEGORY_TIME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile_before_inputs = begin_looking, .compile = compile_wait_no_key);
/* clang-format on */

JW_CATEGORY(input, &controller_input, &action_input, &key_input, &mouse, &configure_node,
            &button_pressed, &wait_no_key);
