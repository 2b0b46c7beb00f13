#include "nodes/catalogue/comparison.h"
#include "nodes/catalogue/duration.h"
#include "nodes/catalogue/waiting.h"

static void count_frames(const JwCallContext *context) {
  context->results[0] = jw_number_from_whole(jw_duration_frames(context));
}

JW_COMPILE(compile_wait) {
  jw_emit_to_label(emitter, JW_OP_WAIT, READY, jw_emit_call_on_fields(emitter), 0);
  jw_emit_label(emitter, READY);
}

JW_COMPILE(compile_wait_until) {
  jw_emit_to_label(emitter, jw_emit_choice(emitter, "test")->jump_op, NOT_YET,
                   jw_emit_field(emitter, "a"), jw_emit_field(emitter, "b"));
  look_again_next_frame(emitter);
}

/* Takes the owner's frame from which it is ready. Gives the next such frame, or 0 if it is not
 * ready. */
static void cool_down(const JwCallContext *context) {
  int64_t now = context->self->frames_run;
  bool is_ready = now >= jw_number_whole(context->arguments[2]);
  context->results[0] = is_ready ? jw_number_from_whole(now + jw_duration_frames(context)) : 0;
}

JW_COMPILE(compile_cooldown) {
  JwOperand ready_from = jw_emit_memory(emitter);
  JwOperand next = jw_emit_call(emitter, (JwOperand[]){jw_emit_field(emitter, "time"),
                                                       jw_emit_field(emitter, "unit"), ready_from});
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, "early", next, jw_emit_constant(emitter, 0));
  jw_emit(emitter, JW_OP_COPY, ready_from, next, 0);
}

static void seconds_to_frames(const JwCallContext *context) {
  JwNumber rate = jw_number_from_whole(context->game->pack->fps);
  JwNumber frames = jw_greatest(jw_number_multiply(context->arguments[0], rate), 0);
  context->results[0] = jw_number_from_whole(jw_number_whole(frames + JW_ONE / 2));
}

/* clang-format off */
JW_NODE(wait_node, JW_CALL("wait", count_frames, 2, 1),
  .name = "wait", .label = N_("Wait"),
  .reading = N_("Wait {~}"),
  .help = N_("Holds this flow for a time, while the rest of the game goes on."),
  .search_words = N_("delay pause sleep later after seconds"),
  .category = JW_CATEGORY_TIME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_DURATION_FIELDS(JW_FIELD_INPUT, N_("How long to wait."))),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_wait);

JW_NODE(wait_until, JW_NO_CALL,
  .name = "wait-until", .label = N_("Wait Until"),
  .reading = N_("Wait until {?}"),
  .help = N_("Holds this flow until a test holds. It looks now, and then once a frame."),
  .search_words = N_("delay pause when condition"),
  .category = JW_CATEGORY_TIME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_TEST_FIELDS),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile_before_inputs = begin_looking, .compile = compile_wait_until, .compares_inputs = true);

JW_NODE(cooldown, JW_CALL("cooldown", cool_down, 3, 1),
  .name = "cooldown", .label = N_("Cooldown"),
  .reading = N_("; ready=At most once in {~}; early=[{>ready}If it is too soon|If this comes "
                "again within {~}]"),
  .help = N_("Lets the flow through, and then turns it away for a time."),
  .search_words = N_("rate often reload shoot fire recharge throttle"),
  .category = JW_CATEGORY_TIME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_DURATION_FIELDS(JW_FIELD_INPUT, N_("How long before it is ready again."))),
  .outputs = JW_OUTPUTS(
    {"ready", N_("Ready"), N_("The flow goes on from here at first, and once the time is up."),
     .is_flow = true},
    {"early", N_("Early"), N_("The flow goes on from here while the time is not up."),
     .is_flow = true}),
  .compile = compile_cooldown, .has_memory = true);

JW_NODE(to_frames, JW_CALL("to-frames", seconds_to_frames, 1, 1),
  .name = "to-frames", .label = N_("Seconds to Frames"),
  .reading = N_("the number of frames in {seconds} {#seconds:second|seconds}"),
  .help = N_("Tells how many of this game's frames a time lasts."),
  .search_words = N_("fps frame rate convert count down timer"), .category = JW_CATEGORY_TIME,
  .fields = JW_FIELDS(
    {"seconds", N_("Seconds"), N_("The time. For 1, it gives the frame rate."), JW_FIELD_INPUT,
     JW_ONE}),
  .outputs = JW_OUTPUTS(
    {"frames", N_("Frames"), N_("The nearest whole number of frames, and never below 0.")}));
/* clang-format on */

JW_CATEGORY(time, &wait_node, &wait_until, &cooldown, &to_frames);
