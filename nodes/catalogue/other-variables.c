/* The variables of another object, a location or a screen, and those that are named in play. */
#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/firsts.h"

enum { OWNER, VARIABLE, OBJECT, LOCATION, TYPE, VALUE };

static JwObject *first_of_type(const JwCallContext *context, int64_t type) {
  JwObject *elsewhere = NULL;
  uint32_t at = 0;
  for (JwObject *object; (object = jw_next_of_type(context->game, type, &at));) {
    if (object->location == jw_call_here(context))
      return object;
    elsewhere = elsewhere ? elsewhere : object;
  }
  return elsewhere;
}

/* With no location named: this one if it uses the room, or else the first that does. */
static JwObject *location_of_room(const JwCallContext *context, int64_t logic) {
  JwGame *game = context->game;
  int64_t location = jw_call_location(context, LOCATION);
  int64_t room = jw_pack_find_room(game->pack, context->arguments[OWNER]);
  int64_t first = room < 0 ? JW_NOWHERE : jw_pack_location_of(game->pack, &game->pack->rooms[room]);
  if (!context->arguments[LOCATION] && jw_game_room_at(game, location)->logic != logic &&
      first != JW_NOWHERE)
    location = first;
  return location == JW_NOWHERE ? NULL : jw_location_owner(game, location);
}

static JwObject *owner_of(const JwCallContext *context, bool changes) {
  const JwPack *pack = context->game->pack;
  if (context->arguments[OBJECT] != JW_SELF)
    return (changes ? jw_call_object : jw_call_subject)(context, OBJECT);
  JwValue name = context->arguments[OWNER];
  int64_t type = jw_pack_find_type(pack, name), screen = jw_pack_find_screen(pack, name);
  if (type >= pack->object_type_count)
    return screen != JW_NOWHERE && pack->screens[screen].logic == type
               ? jw_screen_owner(context->game, screen)
               : location_of_room(context, type);
  JwObject *object = first_of_type(context, type);
  if (!object)
    jw_call_warn_about(context,
                       "found no “%s” in the game just now, so it did nothing. Check with "
                       "Count first.",
                       name);
  return object;
}

/* Any owner will do that has a variable of that name and type. */
static JwValue *variable_of(const JwCallContext *context, bool changes) {
  JwObject *owner = owner_of(context, changes);
  if (!owner)
    return NULL;
  JwValueType type = JW_VALUE_NUMBER;
  JwValue *value = jw_object_variable(context->game, owner, context->arguments[VARIABLE], &type);
  if (value && type == context->arguments[TYPE])
    return value;
  jw_call_warn_about(context,
                     "was given something that has no such variable as “%s”, so it did "
                     "nothing. Check with Is Type first.",
                     context->arguments[VARIABLE]);
  return NULL;
}

static void get_value(const JwCallContext *context) {
  const JwValue *value = variable_of(context, false);
  context->results[0] = value ? *value : 0;
}

static void set_value(const JwCallContext *context) {
  JwValue *value = variable_of(context, true);
  if (value)
    *value = context->arguments[VALUE];
}

static void change_value(const JwCallContext *context) {
  JwValue *value = variable_of(context, true);
  if (value)
    *value = jw_number_limit(*value + context->arguments[VALUE]);
}

/* As an instrument finds it. A field that is left empty names nothing, and that is no fault. */
static JwValue *named_number(const JwCallContext *context) {
  JwGame *game = context->game;
  JwValue name = context->arguments[0];
  JwValueType type = JW_VALUE_NUMBER;
  JwValue *value = jw_game_variable(game, jw_screen_owner(game, game->state.screen), name, &type);
  if (value && type == JW_VALUE_NUMBER)
    return value;
  if (name)
    jw_call_warn_about(context,
                       "found no variable “%s” of the game or the screen that holds a number, so "
                       "it did nothing. Check the name.",
                       name);
  return NULL;
}

static void get_named(const JwCallContext *context) {
  const JwValue *value = named_number(context);
  context->results[0] = value ? *value : 0;
}

static void set_named(const JwCallContext *context) {
  JwValue *value = named_number(context);
  if (value)
    *value = context->arguments[1];
}

static void change_named(const JwCallContext *context) {
  JwValue *value = named_number(context);
  if (value)
    *value = jw_number_limit(*value + context->arguments[1]);
}

__attribute__((unused)) static inline void emit_on_variable(JwEmitter *emitter, JwOperand value) {
  const JwOperand arguments[] = {jw_emit_field(emitter, "owner"),
                                 jw_emit_field(emitter, "variable"),
                                 jw_emit_field(emitter, "object"),
                                 jw_emit_field(emitter, "location"),
                                 jw_emit_constant(emitter, jw_emit_shared_type(emitter)),
                                 value};
  jw_emit_call(emitter, arguments);
}

JW_COMPILE(compile_get) {
  emit_on_variable(emitter, 0);
}

JW_COMPILE(compile_set) {
  emit_on_variable(emitter, jw_emit_field(emitter, "value"));
}

JW_COMPILE(compile_change) {
  emit_on_variable(emitter, jw_emit_field(emitter, "by"));
}

/* clang-format off */
#define WHOSE(variable_type) \
  {"owner", N_("Owner"), N_("The object type, room or screen that has the variable."), \
   JW_FIELD_NUMBER, .type = JW_VALUE_TEXT, .names = JW_NAMES_OWNER, .is_required = true}, \
  {"variable", N_("Variable"), N_("Which of its variables to use."), JW_FIELD_VARIABLE, \
   .type = (variable_type), .owner_field = "owner"}
#define WHICH \
  {"object", N_("Object"), N_("For an object type: which one. With no wire, it is the first."), \
   JW_FIELD_INPUT, JW_SELF, N_("first"), .type = JW_VALUE_OBJECT}, \
  {"location", N_("Place"), N_("For a room: which location. Empty is this one, or else its first."), \
   JW_FIELD_INPUT, .when_unset = N_("here"), .type = JW_VALUE_LOCATION, .names = JW_NAMES_LOCATION}

JW_NODE(get_of, JW_CALL("get-variable-of", get_value, VALUE, 1),
  .name = "get-variable-of", .label = N_("Get Variable Of"),
  .reading = N_("the {variable} of [{object}|{owner}][ in {location}]"),
  .help = N_("Gives what a variable of another object, a location or a screen holds."),
  .search_words = N_("read other room screen health"),
  .category = JW_CATEGORY_VARIABLES,
  .fields = JW_FIELDS(WHOSE(JW_VALUE_SHARED), WHICH),
  .outputs = JW_OUTPUTS(
    {"value", N_("Value"), N_("What the variable holds now."), .type = JW_VALUE_SHARED}),
  .compile = compile_get);

JW_NODE(set_of, JW_CALL("set-variable-of", set_value, VALUE + 1, 0),
  .name = "set-variable-of", .label = N_("Set Variable Of"),
  .reading = N_("Set the {variable} of [{object}|{owner}][ in {location}] to {value}"),
  .help = N_("Puts a value in a variable of another object, a location or a screen."),
  .search_words = N_("write other room screen"),
  .category = JW_CATEGORY_VARIABLES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, WHOSE(JW_VALUE_SHARED),
    {"value", N_("Value"), N_("What to put in the variable."), JW_FIELD_INPUT,
     .type = JW_VALUE_SHARED},
    WHICH),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_set);

JW_NODE(change_of, JW_CALL("change-variable-of", change_value, VALUE + 1, 0),
  .name = "change-variable-of", .label = N_("Change Variable Of"),
  .reading = N_("Add {by} to the {variable} of [{object}|{owner}][ in {location}]"),
  .help = N_("Adds a number to a variable of another object, a location or a screen."),
  .search_words = N_("increase decrease other damage hurt"),
  .category = JW_CATEGORY_VARIABLES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, WHOSE(JW_VALUE_NUMBER),
    {"by", N_("By"), N_("How much to add. A number below 0 takes away."), JW_FIELD_INPUT}, WHICH),
  .outputs = JW_OUTPUTS(JW_NEXT),
  .compile = compile_change);

#define NAMED \
  {"name", N_("Name"), N_("A number variable of the game, or of the screen that shows. Empty is none."), \
   JW_NAME_OF(SHOWN_VARIABLE)}

JW_NODE(get_by_name, JW_CALL("get-named-variable", get_named, 1, 1),
  .name = "get-named-variable", .label = N_("Get Named Variable"),
  .reading = N_("the variable named by {name}"),
  .help = N_("Gives the number in a variable whose name is wired in, as from a behaviour's field."),
  .search_words = N_("read indirect dynamic chosen"),
  .category = JW_CATEGORY_VARIABLES,
  .fields = JW_FIELDS(NAMED),
  .outputs = JW_OUTPUTS({"value", N_("Value"), N_("What the variable holds now, or 0.")}));

JW_NODE(set_by_name, JW_CALL("set-named-variable", set_named, 2, 0),
  .name = "set-named-variable", .label = N_("Set Named Variable"),
  .reading = N_("Set the variable named by {name} to {value}"),
  .help = N_("Puts a number in a variable whose name is wired in, as from a behaviour's field."),
  .search_words = N_("write indirect dynamic chosen"),
  .category = JW_CATEGORY_VARIABLES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, NAMED, {"value", N_("Value"), N_("What to put in the variable."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(change_by_name, JW_CALL("change-named-variable", change_named, 2, 0),
  .name = "change-named-variable", .label = N_("Change Named Variable"),
  .reading = N_("Add {by} to the variable named by {name}"),
  .help = N_("Adds a number to a variable whose name is wired in, as from a behaviour's field."),
  .search_words = N_("indirect dynamic chosen"),
  .category = JW_CATEGORY_VARIABLES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, NAMED,
    {"by", N_("By"), N_("How much to add. A number below 0 takes away."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(other_variable, &get_of, &set_of, &change_of, &get_by_name, &set_by_name,
            &change_by_name);
