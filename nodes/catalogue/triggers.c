#include "nodes/catalogue/duration.h"
#include "nodes/catalogue/surface.h"
#include "nodes/catalogue/waiting.h"

static void is_time_up(const JwCallContext *context) {
  int64_t age = context->self->frames_run, frames = jw_duration_frames(context);
  context->results[0] =
      jw_number_from_truth(context->arguments[2] ? age == frames : age % frames == 0);
}

/* clang-format off */
JW_NODE(initialise, JW_NO_CALL,
  .name = "initialise", .label = N_("On Start"),
  .reading = N_("At the start"),
  .help = N_("Starts a flow once, when the object, the location or the game begins."),
  .search_words = N_("start begin once setup create initialise initialize"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_INITIALISE,
  .fields = JW_FIELDS(JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(always, JW_NO_CALL,
  .name = "always", .label = N_("Always"),
  .reading = N_("{#skip:On every second frame|[On one frame, skipping {skip} between|On every "
                "frame]}"),
  .help = N_("Starts a flow on every frame of the game."),
  .search_words = N_("every frame update tick loop forever step"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_ALWAYS,
  .fields = JW_FIELDS(
    JW_ORDER_FIELD,
    {"skip", N_("Skip"), N_("Frames to leave out between runs: 1 runs on every second frame."),
     JW_FIELD_COUNT}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(collided, JW_NO_CALL,
  .name = "collided", .label = N_("Collided"),
  .reading = N_("When something solid stops this object; sides=the sides that were stopped; "
                "up=?it was stopped going up; down=?it was stopped going down; left=?it was "
                "stopped going left; right=?it was stopped going right; other=the object that "
                "stopped it; *=the surface's {@}"),
  .help = N_("Starts a flow when a solid face of a tile, or a solid object, stops the object's move."),
  .search_words = N_("hit bump land touch wall floor ground ceiling collision"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_COLLIDED,
  .fields = JW_FIELDS(JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"sides", N_("Sides"),
     N_("Every direction in which it was stopped, added up: up 1, down 2, left 4, right 8."),
     .is_sides = true},
    {"up", N_("Up"), N_("1 if it was stopped going up, as by a ceiling. Otherwise 0.")},
    {"down", N_("Down"), N_("1 if it was stopped going down, as when it lands. Otherwise 0.")},
    {"left", N_("Left"), N_("1 if it was stopped going left. Otherwise 0.")},
    {"right", N_("Right"), N_("1 if it was stopped going right. Otherwise 0.")},
    JW_SURFACE_OUTPUTS));

JW_NODE(timer, JW_CALL("timer", is_time_up, 4, 1),
  .name = "timer", .label = N_("Timer"),
  .reading = N_("{mode:Every|Once, after} {~}"),
  .help = N_("Starts a flow at a steady beat, or once after a time."),
  .search_words = N_("every seconds interval clock alarm countdown"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_TIMER,
  .fields = JW_FIELDS(
    JW_DURATION_FIELDS(JW_FIELD_NUMBER, N_("How long, from when the object came into being.")),
    {"mode", N_("Mode"), N_("Whether it starts over each time."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"repeat", N_("again and again")}, {"once", N_("just once")})},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = go_on_if_true);

JW_NODE(late, JW_NO_CALL,
  .name = "late", .label = N_("End of Frame"),
  .reading = N_("At the end of every frame"),
  .help = N_("Starts a flow on every frame, after every object's Always flows."),
  .search_words = N_("late after end frame last follow display"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_LATE,
  .fields = JW_FIELDS(JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(trigger, &always, &initialise, &collided, &timer, &late);
