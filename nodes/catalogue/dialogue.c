#include "runtime/core/screens/dialogue.h"
#include "nodes/catalogue/waiting.h"
#include "runtime/core/calls.h"
#include "runtime/core/screens/phrases.h"

enum { SAY_TEXT, SAY_SPEAKER, SAY_PLACE, SAY_ARGUMENTS };
enum { TITLE, CHOICES, START, X, Y, LOOK_OF_MENU, CAN_CANCEL, CANCEL_ACTION, MENU_ARGUMENTS };

/* Menu's call gives its outputs as they start, and then its ticket. */
enum { NUMBER, TEXT, MENU_TICKET, PROGRESS = MENU_TICKET, MENU_RESULTS };
enum { CLOSED, OPEN, WITHDRAWN };

/* What X or Y gives that is neither filled in nor wired. */
#define UNSET (-JW_NUMBER_MAX)

static JwValue filled_in(const JwCallContext *context, JwValue text, size_t most_bytes) {
  JwGame *game = context->game;
  JwPhraseRoom room;
  JwText typed = jw_game_text(game, text);
  JwText phrase = jw_phrase(
      (JwPhrasing){game, context->self, jw_screen_owner(game, game->state.screen)}, typed, &room);
  game->steps += typed.size + phrase.size;
  return jw_call_make_text(context, phrase.bytes, jw_text_fitting(phrase, most_bytes));
}

static int64_t add_box(const JwCallContext *context, JwDialogue box) {
  /* Finding the player and the view is a search of the objects. */
  context->game->steps += context->game->state.object_count;
  box.owner = context->self->self;
  int64_t ticket = jw_dialogue_add(context->game, &box);
  if (!ticket)
    jw_call_warn(context, "showed nothing, because 100 boxes are waiting already. Start it less "
                          "often, or put a Once before it.");
  return ticket;
}

static void say(const JwCallContext *context) {
  JwDialogue box = {.text = filled_in(context, context->arguments[SAY_TEXT], SIZE_MAX),
                    .heading =
                        filled_in(context, context->arguments[SAY_SPEAKER], JW_MOST_CHOICE_BYTES),
                    .place = jw_call_choice(context, SAY_PLACE, JW_IN_MIDDLE + 1)};
  context->results[0] = box.text ? add_box(context, box) : 0;
}

static JwValue labels_for(const JwCallContext *context, JwValue choices) {
  JwValue labels[JW_MOST_CHOICES];
  uint32_t count = jw_game_list(context->game, choices).count;
  if (!count)
    jw_call_warn(context, "has no choices, so it was cancelled at once. Give it at least one.");
  if (count > JW_MOST_CHOICES) {
    jw_call_warn(context, "has more than 100 choices, so the rest are left out. Give it fewer.");
    count = JW_MOST_CHOICES;
  }
  /* Making a text may move the list. */
  for (uint32_t i = 0; i < count; i++)
    labels[i] =
        filled_in(context, jw_game_list(context->game, choices).items[i], JW_MOST_CHOICE_BYTES);
  return jw_call_make_list(context, labels, count);
}

static int64_t place_of(JwNumber number) {
  return number == UNSET ? JW_CENTRED : jw_floor_divide(number, JW_ONE);
}

static void menu(const JwCallContext *context) {
  const JwValue *arguments = context->arguments;
  JwDialogue box = {.heading = filled_in(context, arguments[TITLE], SIZE_MAX),
                    .choices = arguments[CHOICES],
                    .labels = labels_for(context, arguments[CHOICES]),
                    .x = place_of(arguments[X]),
                    .y = place_of(arguments[Y]),
                    .is_bare = jw_call_choice(context, LOOK_OF_MENU, 2),
                    .can_cancel = arguments[CAN_CANCEL] != 0,
                    .cancel_action = arguments[CANCEL_ACTION]};
  int64_t count = jw_game_list(context->game, box.labels).count;
  box.chosen = jw_greatest(jw_least(jw_number_whole(arguments[START]), count) - 1, 0);
  context->results[MENU_TICKET] = count ? add_box(context, box) : 0;
}

/* Takes a ticket, which is 0 for a box that was never shown. */
static void ask_after_box(const JwCallContext *context) {
  const JwDialogue *box = jw_dialogue_find(context->game, context->arguments[0]);
  if (!box || !box->is_closed) {
    context->results[PROGRESS] = box ? OPEN : context->arguments[0] ? WITHDRAWN : CLOSED;
    return;
  }
  JwList choices = jw_game_list(context->game, box->choices);
  if (box->chosen >= 0 && box->chosen < choices.count) {
    context->results[NUMBER] = (box->chosen + 1) * JW_ONE;
    context->results[TEXT] = choices.items[box->chosen];
  }
  jw_dialogue_remove(context->game, box);
}

/* Holds the flow until the box closes, and gives the first result of the last asking. */
__attribute__((unused)) static inline JwOperand await_box(JwEmitter *emitter, JwOperand ticket) {
  enum { NOT_WITHDRAWN = READY + 1 };
  JwOperand kept = jw_emit_own_register(emitter, 0);
  jw_emit(emitter, JW_OP_COPY, kept, ticket, 0);
  begin_looking(emitter);
  JwOperand answer = jw_emit_extra_call(emitter, "ask-after-box", &kept);
  JwOperand progress = jw_emit_result(answer, PROGRESS);
  /* This ends the whole flow, or a loop round it would ask again. */
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_EQUAL, NOT_WITHDRAWN, progress,
                   jw_emit_constant(emitter, WITHDRAWN));
  jw_emit(emitter, JW_OP_END, 0, 0, 0);
  jw_emit_label(emitter, NOT_WITHDRAWN);
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_EQUAL, NOT_YET, progress,
                   jw_emit_constant(emitter, CLOSED));
  look_again_next_frame(emitter);
  return answer;
}

JW_COMPILE(compile_say) {
  await_box(emitter, jw_emit_call_on_fields(emitter));
}

JW_COMPILE(compile_menu) {
  JwOperand answer =
      await_box(emitter, jw_emit_result(jw_emit_call_on_fields(emitter), MENU_TICKET));
  jw_emit_output(emitter, "number", jw_emit_result(answer, NUMBER));
  jw_emit_output(emitter, "text", jw_emit_result(answer, TEXT));
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, "cancelled", jw_emit_result(answer, NUMBER),
               jw_emit_constant(emitter, 0));
}

JW_EXTRA_CALL(asking, "ask-after-box", ask_after_box, 1, MENU_RESULTS);

/* clang-format off */
JW_NODE(say_node, JW_CALL("say", say, SAY_ARGUMENTS, 1),
  .name = "say", .label = N_("Say"),
  .reading = N_("[Have {speaker} say|Say] {text}, and wait until it is dismissed"),
  .help = N_("Shows a text in a dialogue box. The flow and the room wait until it is dismissed."),
  .search_words = N_("dialogue dialog talk speak speech message text box sign story npc"),
  .category = JW_CATEGORY_SCREENS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"text", N_("Text"),
     N_("What is said. A variable's name in braces, like {coins}, shows its value."),
     JW_FIELD_INPUT, .type = JW_VALUE_TEXT, .is_required = true},
    {"speaker", N_("Speaker"), N_("A name to show above the box."), JW_FIELD_INPUT,
     .type = JW_VALUE_TEXT},
    {"place", N_("Place"), N_("Where on the screen the box is."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"clear", N_("clear of the player")}, {"bottom", N_("bottom")},
                           {"top", N_("top")}, {"middle", N_("middle")})}),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_say, .own_registers = 1);

JW_NODE(menu_node, JW_CALL("menu", menu, MENU_ARGUMENTS, MENU_RESULTS),
  .name = "menu", .label = N_("Menu"),
  .reading = N_("Offer the choices {choices}[ under the title {title}], and wait for one; "
                "cancelled=If the menu is cancelled; *=the {@} of the choice"),
  .help = N_("Shows a list of choices. The flow and the room wait until one is picked."),
  .search_words = N_("choose choice ask question options select pick list shop"),
  .category = JW_CATEGORY_SCREENS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"title", N_("Title"), N_("A heading or a question, shown above the choices."), JW_FIELD_INPUT,
     .type = JW_VALUE_TEXT},
    {"choices", N_("Choices"), N_("What there is to pick from, with | between them."),
     JW_FIELD_INPUT, .type = JW_LIST_OF | JW_VALUE_TEXT, .text = "Yes|No"},
    {"start", N_("Start on"), N_("The choice that it is on at first, counting from 1."),
     JW_FIELD_INPUT, JW_ONE, .is_rare = true},
    {"x", N_("X"), N_("Its left edge, in pixels from the screen's."), JW_FIELD_INPUT, UNSET,
     N_("centred"), .is_rare = true},
    {"y", N_("Y"), N_("Its top edge, in pixels from the screen's."), JW_FIELD_INPUT, UNSET,
     N_("centred"), .is_rare = true},
    {"look", N_("Look"), N_("Whether it is in a box, or only words, as suits a title screen."),
     JW_FIELD_CHOICE, .choices = JW_CHOICES({"box", N_("in a box")}, {"plain", N_("only words")}),
     .is_rare = true},
    {"can-cancel", N_("Can cancel"),
     N_("Whether Escape, a right click or a click outside closes it with nothing picked."),
     JW_FIELD_INPUT, .type = JW_VALUE_TRUTH},
    {"cancel-action", N_("Cancel with"), N_("An action that closes it with nothing picked."),
     JW_NAME_OF(ACTION), .is_rare = true}),
  .outputs = JW_OUTPUTS(
    {"next", N_("Chosen"), N_("The flow goes on from here once a choice is picked."),
     .is_flow = true},
    {"cancelled", N_("Cancelled"), N_("The flow goes on from here if nothing was picked."),
     .is_flow = true},
    {"number", N_("Number"), N_("Which choice was picked, counting from 1, or 0 for none.")},
    {"text", N_("Text"), N_("The choice that was picked, as it is in the list."),
     .type = JW_VALUE_TEXT}),
  .compile = compile_menu, .own_registers = 1);
/* clang-format on */

JW_CATEGORY(dialogue, &say_node, &menu_node, &asking);
