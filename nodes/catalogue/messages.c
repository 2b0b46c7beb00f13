#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/firsts.h"

/* The arguments of every call here. Those that need no receiver end before TO. */
enum { MESSAGE, NUMBER, SECOND, TEXT, OBJECT, TO };

static void deliver(const JwCallContext *context, JwObject *receiver) {
  const JwValue *given = context->arguments;
  const JwValue outputs[] = {given[NUMBER], given[SECOND],       given[TEXT],
                             given[OBJECT], context->self->self, given[MESSAGE]};
  if (receiver)
    jw_fire(context->game, receiver, JW_EVENT_MESSAGE, given[MESSAGE], outputs,
            sizeof outputs / sizeof *outputs);
}

/* The game, a screen or a location can be answered too, as the sender of a message. */
static void send_to_object(const JwCallContext *context) {
  JwObject *receiver = jw_call_anything(context, TO);
  bool is_owner = receiver && !jw_object_is_in_world(context->game, receiver);
  deliver(context, is_owner ? receiver : jw_call_object(context, TO));
}

/* Objects that the receivers spawn are too late to hear it, as for Send to All. */
static void send_to_type(const JwCallContext *context) {
  uint32_t count = context->game->state.pools[JW_POOL_TURNS].count, at = 0;
  int64_t type = jw_call_type(context, TO);
  for (JwObject *object; (object = jw_next_of_type(context->game, type, &at)) && at <= count;)
    deliver(context, object);
}

static void send_to_location(const JwCallContext *context) {
  int64_t location = jw_call_location(context, TO);
  if (location != JW_NOWHERE)
    deliver(context, jw_location_owner(context->game, location));
}

static void send_to_screen(const JwCallContext *context) {
  const JwGame *game = context->game;
  JwValue name = context->arguments[TO];
  JwObject *screen =
      jw_screen_owner(game, name ? jw_pack_find_screen(game->pack, name) : game->state.screen);
  if (screen)
    deliver(context, screen);
  else if (name)
    jw_call_warn_about(context, "found no screen called “%s”, so it sent nothing. Check the name.",
                       name);
  else
    jw_call_warn(context, "sent nothing, because the game has no screens. Add one.");
}

static void send_to_game(const JwCallContext *context) {
  deliver(context, jw_game_owner(context->game));
}

static void send_to_all(const JwCallContext *context) {
  JwGame *game = context->game;
  send_to_game(context);
  deliver(context, jw_screen_owner(game, game->state.screen));
  deliver(context, jw_location_owner(game, game->state.location));
  uint32_t count = game->state.pools[JW_POOL_TURNS].count;
  game->steps += count;
  JW_EACH_OBJECT (object, game)
    if (object_at <= count)
      deliver(context, object);
}

JW_COMPILE(compile_send) {
  JwOperand arguments[TO + 1];
  const char *const fields[] = {"message", "number", "second", "text", "object", "to"};
  for (int i = 0; i <= TO; i++)
    arguments[i] = jw_emit_field(emitter, fields[i]);
  jw_emit_call(emitter, arguments);
}

/* clang-format off */
#define NAME \
  {"message", N_("Name"), N_("What the message is called. Make one up."), JW_NAME_OF(MESSAGE), \
   .is_required = true}
#define VALUES \
  {"number", N_("Number"), N_("A number to send with it."), JW_FIELD_INPUT}, \
  {"second", N_("Second"), N_("Another number to send with it."), JW_FIELD_INPUT, \
   .is_rare = true}, \
  {"text", N_("Text"), N_("A text to send with it."), JW_FIELD_INPUT, .type = JW_VALUE_TEXT, \
   .is_rare = true}, \
  {"object", N_("Object"), N_("An object to send with it."), JW_FIELD_INPUT, \
   .when_unset = N_("none"), .type = JW_VALUE_OBJECT, .is_rare = true}
#define SENDS(...) \
  .search_words = N_("message tell signal broadcast notify event call"), \
  .category = JW_CATEGORY_MESSAGES, .role = JW_ROLE_ACTION, \
  .fields = JW_FIELDS(JW_RUN, __VA_ARGS__, VALUES), .outputs = JW_OUTPUTS(JW_NEXT)

JW_NODE(on_message, JW_NO_CALL,
  .name = "on-message", .label = N_("On Message"),
  .reading = N_("When [the message {message}|any message] comes; second=the message's second "
                "number; *=the message's {@}"),
  .help = N_("Starts a flow as soon as a message is sent here. The sender goes on afterwards."),
  .search_words = N_("receive hear listen signal event"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_MESSAGE,
  .fields = JW_FIELDS(
    {"message", N_("Name"), N_("The message to listen for. Empty hears them all."),
     JW_FILTER_OF(MESSAGE)},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"number", N_("Number"), N_("The number that came with it.")},
    {"second", N_("Second"), N_("The second number that came with it."), .is_rare = true},
    {"text", N_("Text"), N_("The text that came with it."), .type = JW_VALUE_TEXT,
     .is_rare = true},
    {"object", N_("Object"), N_("The object that came with it."), .type = JW_VALUE_OBJECT,
     .is_rare = true},
    {"sender", N_("Sender"), N_("Who sent it."), .type = JW_VALUE_OBJECT},
    {"name", N_("Name"), N_("What the message is called."), .type = JW_VALUE_TEXT,
     .is_rare = true}));

JW_NODE(to_object, JW_CALL("send-to-object", send_to_object, TO + 1, 0),
  .name = "send-to-object", .label = N_("Send to Object"),
  .reading = N_("Send {message} to [{to}|this object][, with {*number second text object}]"),
  .help = N_("Sends a message to one object, whose On Message flows run at once."),
  SENDS(NAME, {"to", N_("To"), N_("Who gets it. With no wire, it is this object."), JW_FIELD_INPUT,
               JW_SELF, N_("this"), .type = JW_VALUE_OBJECT}),
  .compile = compile_send);

JW_NODE(to_type, JW_CALL("send-to-type", send_to_type, TO + 1, 0),
  .name = "send-to-type", .label = N_("Send to Type"),
  .reading = N_("Send {message} to every {to}[, with {*number second text object}]"),
  .help = N_("Sends a message to every object of a type, in this room and on the map."),
  SENDS(NAME, {"to", N_("To"), N_("The type whose objects get it."), JW_NAME_OF(TYPE),
               .is_required = true}),
  .compile = compile_send);

JW_NODE(to_location, JW_CALL("send-to-location", send_to_location, TO + 1, 0),
  .name = "send-to-location", .label = N_("Send to Location"),
  .reading = N_("Send {message} to [the location {to}|this location][, with {*number second text"
                " object}]"),
  .help = N_("Sends a message to a location, for its room's logic to hear."),
  SENDS(NAME, {"to", N_("To"), N_("Which location. Empty is the one that this is in."),
               JW_FIELD_INPUT, .when_unset = N_("here"), .type = JW_VALUE_LOCATION,
               .names = JW_NAMES_LOCATION}),
  .compile = compile_send);

JW_NODE(to_screen, JW_CALL("send-to-screen", send_to_screen, TO + 1, 0),
  .name = "send-to-screen", .label = N_("Send to Screen"),
  .reading = N_("Send {message} to the screen[ {to}][, with {*number second text object}]"),
  .help = N_("Sends a message to a screen's logic, whether or not it is showing."),
  SENDS(NAME, {"to", N_("To"), N_("Which screen. Empty is the one that is showing."),
               JW_NAME_OF(SCREEN), .when_unset = N_("showing")}),
  .compile = compile_send);

JW_NODE(to_game, JW_CALL("send-to-game", send_to_game, TO, 0),
  .name = "send-to-game", .label = N_("Send to Game"),
  .reading = N_("Send {message} to the game[, with {*number second text object}]"),
  .help = N_("Sends a message to the game's own logic."),
  SENDS(NAME));

JW_NODE(to_all, JW_CALL("send-to-all", send_to_all, TO, 0),
  .name = "send-to-all", .label = N_("Send to All"),
  .reading = N_("Send {message} to everything[, with {*number second text object}]"),
  .help = N_("Sends a message to the game, the screen, the current location and every object."),
  SENDS(NAME));
/* clang-format on */

JW_CATEGORY(message, &on_message, &to_object, &to_type, &to_location, &to_screen, &to_game,
            &to_all);
