/* Moves that go on by themselves over many frames: to a place, or along a path. */
#include "nodes/catalogue/duration.h"
#include "nodes/catalogue/waiting.h"
#include "runtime/core/calls.h"
#include "runtime/core/places/motion.h"

enum { TIME, UNIT, OBJECT, X, Y, HAS_X, HAS_Y, EASING, TWEEN_ARGUMENTS };

/* Gives the object, and which of its motions this is. */
static void start_tween(const JwCallContext *context) {
  const JwNumber *arguments = context->arguments;
  JwObject *object = jw_call_object(context, OBJECT);
  if (!object)
    return;
  jw_motion_tween(context->game, object, arguments[HAS_X] ? &arguments[X] : NULL,
                  arguments[HAS_Y] ? &arguments[Y] : NULL, jw_duration_frames(context),
                  jw_call_choice(context, EASING, JW_EASE_COUNT));
  context->results[0] = object->self;
  context->results[1] = object->motion.starts;
}

static void is_tween_over(const JwCallContext *context) {
  const JwObject *object = jw_call_anything(context, 0);
  context->results[0] = jw_number_from_truth(!object || object->flags & JW_OBJECT_IS_GONE ||
                                             object->motion.starts != context->arguments[1]);
}

JW_COMPILE(compile_tween) {
  const JwOperand arguments[TWEEN_ARGUMENTS] = {
      [TIME] = jw_emit_field(emitter, "time"),
      [UNIT] = jw_emit_field(emitter, "unit"),
      [OBJECT] = jw_emit_field(emitter, "object"),
      [X] = jw_emit_field(emitter, "x"),
      [Y] = jw_emit_field(emitter, "y"),
      [HAS_X] = jw_emit_constant(emitter, jw_emit_is_set(emitter, "x")),
      [HAS_Y] = jw_emit_constant(emitter, jw_emit_is_set(emitter, "y")),
      [EASING] = jw_emit_field(emitter, "easing")};
  JwOperand started = jw_emit_call(emitter, arguments), zero = jw_emit_constant(emitter, 0);
  const JwOperand which[] = {jw_emit_own_register(emitter, 0), jw_emit_own_register(emitter, 1)};
  for (uint32_t i = 0; i < 2; i++)
    jw_emit(emitter, JW_OP_COPY, which[i], jw_emit_result(started, i), 0);
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_EQUAL, READY, jw_emit_field(emitter, "then"), zero);
  begin_looking(emitter);
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, NOT_YET,
                   jw_emit_extra_call(emitter, "tween-is-over", which), zero);
  look_again_next_frame(emitter);
}

enum { PLAY, RESTART, STOP, MODE_COUNT };

static void animate_path(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, 0);
  if (!object)
    return;
  uint32_t mode = jw_call_choice(context, 1, MODE_COUNT);
  if (mode == STOP) {
    jw_motion_stop(object);
    return;
  }
  JwValue now = jw_motion_path(context->game, object);
  JwValue wanted = context->arguments[2] ? context->arguments[2] : now;
  if (wanted && (wanted != now || mode == RESTART) &&
      !jw_motion_follow(context->game, object, wanted))
    jw_call_warn_about(context,
                       "found no path called “%s” in the object's room, so it did nothing. Add "
                       "the path to the room, or check the name.",
                       wanted);
  else
    jw_motion_set_speed(object, context->arguments[3]);
}

/* clang-format off */
JW_NODE(tween, JW_CALL("tween", start_tween, TWEEN_ARGUMENTS, 2),
  .name = "tween", .label = N_("Glide"),
  .reading = N_("Glide {object}[ to {+x}][[{!x} and| to] {+y}] over {~}{easing:|, speeding up|, "
                "slowing down|, speeding up and then slowing}{then:|, without waiting for it}"),
  .help = N_("Glides an object to a position over a time, through any wall."),
  .search_words = N_("tween slide ease smooth animate move to interpolate"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"x", N_("X"), N_("Where to go, in pixels from the room's left edge. Empty leaves it free."),
     JW_FIELD_INPUT, .when_unset = N_("stays")},
    {"y", N_("Y"), N_("Where to go, in pixels down from the room's top. Empty leaves it free."),
     JW_FIELD_INPUT, .when_unset = N_("stays")},
    JW_DURATION_FIELDS(JW_FIELD_INPUT, N_("How long it takes to get there.")),
    {"easing", N_("Pace"), N_("How the speed changes on the way."), JW_FIELD_CHOICE,
     .choices = JW_EASING_CHOICES},
    {"then", N_("Then"), N_("Whether this flow waits until the glide is over."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"wait", N_("wait for it")}, {"go-on", N_("go on at once")})}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_tween, .own_registers = 2);

JW_EXTRA_CALL(tween_is_over, "tween-is-over", is_tween_over, 2, 1);

JW_NODE(path_animation, JW_CALL("path-animation", animate_path, 4, 0),
  .name = "path-animation", .label = N_("Path Animation"),
  .reading = N_("{mode:Send {object} along|Send {object} from the start of|Stop {object} on} "
                "[the path {path}|its path][ at speed {speed}]"),
  .help = N_("Sends an object along one of its room's paths, changes its speed there, or stops it."),
  .search_words = N_("follow route patrol waypoint keyframe track stop pause"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD,
    {"mode", N_("Mode"), N_("Play leaves it where it is if it is on that path. Stop ends a glide too."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"play", N_("play")}, {"restart", N_("play from the start")},
                           {"stop", N_("stop")})},
    {"path", N_("Path"), N_("Which path. Empty is the one that it is on."), JW_NAME_OF(PATH),
     .when_unset = N_("as now")},
    {"speed", N_("Speed"), N_("1 is as the path was made, 2 is twice as fast, and 0 pauses it."),
     JW_FIELD_INPUT, JW_ONE}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(path_event, JW_NO_CALL,
  .name = "path-event", .label = N_("Path Event"),
  .reading = N_("When this object gets to [the event {event}|an event] on its path; *=the {@}'s "
                "name"),
  .help = N_("Starts a flow when the object gets to a point of its path that has an event."),
  .search_words = N_("reach arrive waypoint keyframe route end finished"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_PATH,
  .fields = JW_FIELDS(
    {"event", N_("Event"), N_("Only for the event of this name. Empty is any."),
     JW_FILTER_OF(EVENT)},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT, {"event", N_("Event"), N_("The name of the point's event."), .type = JW_VALUE_TEXT},
    {"path", N_("Path"), N_("The name of the path."), .type = JW_VALUE_TEXT}));
/* clang-format on */

JW_CATEGORY(tween, &tween, &tween_is_over, &path_animation, &path_event);
