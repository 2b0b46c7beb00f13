#include "nodes/catalogue/duration.h"

static void is_time_up(const JwCallContext *context) {
  int64_t age = context->self->frames_run, frames = jw_duration_frames(context);
  context->results[0] =
      jw_number_from_truth(context->arguments[2] ? age == frames : age % frames == 0);
}

static void has_button_changed(const JwCallContext *context) {
  const JwState *state = &context->game->state;
  /* In the order of the node's choices. */
  const JwButtons buttons[] = {1U << JW_BUTTON_JUMP, 1U << JW_BUTTON_LEFT, 1U << JW_BUTTON_RIGHT,
                               1U << JW_BUTTON_UP,   1U << JW_BUTTON_DOWN, UINT32_MAX};
  JwButtons changed = (state->held ^ state->held_before) &
                      (context->arguments[2] ? state->held_before : state->held);
  context->results[0] =
      jw_number_from_truth(changed & buttons[(uint64_t)jw_number_whole(context->arguments[1]) % 6]);
}

/* These triggers are tried on every frame, and their calls say whether the flow is to run. */
JW_COMPILE(go_on_if_true) {
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, NULL, jw_emit_call_on_fields(emitter),
               jw_emit_constant(emitter, 0));
}

/* clang-format off */
#define ORDER {"order", N_("Order"), \
               N_("Among triggers of the same kind, the one with the lower order runs first."), \
               JW_FIELD_NUMBER}

JW_NODE(initialise, JW_NO_CALL,
  .name = "initialise", .label = N_("Initialise"),
  .help = N_("Starts a flow once, when the object comes into being."),
  .search_words = N_("start begin once setup create initialize"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_INITIALISE,
  .fields = JW_FIELDS(ORDER),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(always, JW_NO_CALL,
  .name = "always", .label = N_("Always"),
  .help = N_("Starts a flow on every frame of the game."),
  .search_words = N_("every frame update tick loop forever step"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_ALWAYS,
  .fields = JW_FIELDS(
    ORDER,
    {"skip", N_("Skip"), N_("Frames to leave out between runs: 1 runs on every second frame."),
     JW_FIELD_COUNT}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(collided, JW_NO_CALL,
  .name = "collided", .label = N_("Collided"),
  .help = N_("Starts a flow when a solid face of a tile stops the object's move."),
  .search_words = N_("hit bump land touch wall floor ground ceiling collision"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_COLLIDED,
  .fields = JW_FIELDS(ORDER),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"sides", N_("Sides"),
     N_("Every direction in which it was stopped, added up: up 1, down 2, left 4, right 8."),
     .is_sides = true},
    {"up", N_("Up"), N_("1 if it was stopped going up, as by a ceiling. Otherwise 0.")},
    {"down", N_("Down"), N_("1 if it was stopped going down, as when it lands. Otherwise 0.")},
    {"left", N_("Left"), N_("1 if it was stopped going left. Otherwise 0.")},
    {"right", N_("Right"), N_("1 if it was stopped going right. Otherwise 0.")}));

JW_NODE(button_pressed, JW_CALL("button-pressed", has_button_changed, 3, 1),
  .name = "button-pressed", .label = N_("Button Pressed"),
  .help = N_("Starts a flow on the frame when a button goes down, or comes up."),
  .search_words = N_("key keyboard gamepad tap release fire"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_BUTTON,
  .fields = JW_FIELDS(
    ORDER,
    {"button", N_("Button"), N_("Which button to watch."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"jump", N_("Jump")}, {"left", N_("Left")}, {"right", N_("Right")},
                           {"up", N_("Up")}, {"down", N_("Down")}, {"any", N_("Any button")})},
    {"when", N_("When"), N_("What the button must do."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"pressed", N_("goes down")}, {"released", N_("comes up")})}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = go_on_if_true);

JW_NODE(timer, JW_CALL("timer", is_time_up, 4, 1),
  .name = "timer", .label = N_("Timer"),
  .help = N_("Starts a flow at a steady beat, or once after a time."),
  .search_words = N_("every seconds interval clock alarm countdown"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_TIMER,
  .fields = JW_FIELDS(
    JW_DURATION_FIELDS(JW_FIELD_NUMBER, N_("How long, from when the object came into being.")),
    {"mode", N_("Mode"), N_("Whether it starts over each time."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"repeat", N_("again and again")}, {"once", N_("just once")})},
    ORDER),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = go_on_if_true);

JW_NODE(late, JW_NO_CALL,
  .name = "late", .label = N_("Late"),
  .help = N_("Starts a flow on every frame, after every object's Always flows."),
  .search_words = N_("after end frame last follow display"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_LATE,
  .fields = JW_FIELDS(ORDER),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(trigger, &always, &initialise, &collided, &button_pressed, &timer, &late);
