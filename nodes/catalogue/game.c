#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"

/* So that an endless loop is stopped before it has written more lines than can be shown. */
enum { STEPS_IN_LOG = 2000 };

static void set_pause(const JwCallContext *context) {
  JwState *state = &context->game->state;
  /* In the order of the node's modes. */
  const bool modes[] = {true, false, !state->is_paused};
  state->is_paused = modes[jw_call_choice(context, 0, 3)];
}

static void read_pause(const JwCallContext *context) {
  context->results[0] = jw_number_from_truth(context->game->state.is_paused);
}

static void ask_for_reset(const JwCallContext *context) {
  JwState *state = &context->game->state;
  JwValue name = context->arguments[0];
  state->must_reset = true;
  if (!name)
    return;
  state->next_screen = 1 + jw_pack_find_screen(context->game->pack, name);
  if (!state->next_screen)
    jw_call_warn_about(
        context, "found no screen called “%s”, so the first one shows. Check the name.", name);
}

static void quit(const JwCallContext *context) {
  context->game->state.has_quit = true;
}

static void write_line(const JwCallContext *context) {
  context->game->steps += STEPS_IN_LOG;
  jw_call_log(context, context->arguments[0]);
}

/* clang-format off */
JW_NODE(pause_node, JW_CALL("pause", set_pause, 1, 0),
  .name = "pause", .label = N_("Pause"),
  .reading = N_("{mode:Pause|Resume|Pause or resume} the game"),
  .help = N_("Holds the room and its objects still. The game's and the screen's logic go on."),
  .search_words = N_("freeze stop resume continue unpause"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"mode", N_("Mode"), N_("What to do, from the next frame. A paused object cannot resume."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"pause", N_("pause")}, {"resume", N_("resume")},
                           {"toggle", N_("pause or resume")})}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(is_paused, JW_CALL("is-paused", read_pause, 0, 1),
  .name = "is-paused", .label = N_("Is Paused"),
  .reading = N_("?the game is paused"),
  .help = N_("Tells whether Pause is holding the game still."),
  .search_words = N_("frozen stopped"),
  .category = JW_CATEGORY_GAME,
  .outputs = JW_ANSWER(N_("Yes while it is paused.")));

JW_NODE(reset_game, JW_CALL("reset-game", ask_for_reset, 1, 0),
  .name = "reset-game", .label = N_("Reset Game"),
  .reading = N_("Start the game afresh[, on the screen {screen}]"),
  .help = N_("Starts the game afresh at the end of this frame. Stored variables are kept."),
  .search_words = N_("new restart again retry over"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"screen", N_("Screen"), N_("The screen to start on. Empty is the game's first."),
     JW_NAME_OF(SCREEN), .when_unset = N_("first")}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(quit_node, JW_CALL("quit", quit, 0, 0),
  .name = "quit", .label = N_("Quit"),
  .reading = N_("End the game"),
  .help = N_("Ends the game after this frame. On the desktop its window closes."),
  .search_words = N_("exit close leave end"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(log_node, JW_CALL("log", write_line, 1, 0),
  .name = "log", .label = N_("Log"),
  .reading = N_("Write {text} in the log"),
  .help = N_("Shows a text or a value to you while you test. Players never see it."),
  .search_words = N_("print debug trace console watch"),
  .category = JW_CATEGORY_GAME, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"text", N_("Text"), N_("What to show. Any value can be wired in."), JW_FIELD_INPUT,
     .type = JW_VALUE_TEXT}),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(game, &pause_node, &is_paused, &reset_game, &quit_node, &log_node);
