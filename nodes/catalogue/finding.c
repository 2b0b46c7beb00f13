#include "nodes/catalogue/loop.h"
#include "runtime/core/calls.h"
#include "runtime/core/firsts.h"
#include "runtime/core/maths.h"

static void give(const JwCallContext *context, const JwObject *object) {
  context->results[0] = object ? object->self : 0;
}

static void find_self(const JwCallContext *context) {
  context->results[0] = context->self->self;
}

static void find_named(const JwCallContext *context) {
  give(context, jw_world_seek(context->game, context->arguments[0]));
}

static void find_player(const JwCallContext *context) {
  give(context, jw_world_seek_player(context->game));
}

/* The objects here that are of the type in a call's first argument, or with none of any type. */
typedef struct {
  JwGame *game;
  int64_t location, type;
  bool takes_any;
  uint32_t at;
} Search;

static Search search_for(const JwCallContext *context) {
  bool takes_any = !context->arguments[0];
  context->game->steps += takes_any ? context->game->state.pools[JW_POOL_TURNS].count : 0;
  return (Search){context->game, jw_call_here(context), takes_any ? 0 : jw_call_type(context, 0),
                  takes_any};
}

static const JwObject *next_found(Search *search) {
  const JwObject *object;
  do
    object = search->takes_any ? jw_next_object(search->game, &search->at)
                               : jw_next_of_type(search->game, search->type, &search->at);
  while (object && (object->location != search->location || object->flags & JW_OBJECT_IS_DYING));
  return object;
}

static void count_objects(const JwCallContext *context) {
  for (Search search = search_for(context); next_found(&search);)
    context->results[0] += JW_ONE;
}

static void find_nearest(const JwCallContext *context) {
  const JwObject *from = jw_call_subject(context, 1);
  if (!from)
    return;
  JwBox own = jw_object_hitbox(from);
  Search search = search_for(context);
  search.location = from->location;
  for (const JwObject *other; (other = next_found(&search));) {
    if (other == from || !jw_object_is_active(other))
      continue;
    JwBox box = jw_object_hitbox(other);
    JwNumber across = jw_number_limit(box.x - own.x + (box.width - own.width) / 2);
    JwNumber down = jw_number_limit(box.y - own.y + (box.height - own.height) / 2);
    /* Most are ruled out with no root taken. */
    if (context->results[0] && (jw_magnitude(across) >= (uint64_t)context->results[1] ||
                                jw_magnitude(down) >= (uint64_t)context->results[1]))
      continue;
    JwNumber distance = jw_maths_length(across, down);
    context->game->steps += JW_STEPS_IN_CALL;
    if (!context->results[0] || distance < context->results[1]) {
      context->results[0] = other->self;
      context->results[1] = distance;
    }
  }
}

/* The loop goes by this list, so objects that it spawns are not visited. */
static void list_objects(const JwCallContext *context) {
  JwGame *game = context->game;
  JwValue *items = jw_texts_room(game, game->state.pools[JW_POOL_TURNS].count * sizeof *items);
  size_t count = 0;
  Search search = search_for(context);
  for (const JwObject *object; items && (object = next_found(&search));)
    items[count++] = object->self;
  context->results[0] = jw_game_make_list(game, items, count);
}

/* Takes the list and how many have been passed. Gives the next that is alive, and the new count. */
static void next_alive(const JwCallContext *context) {
  JwList list = jw_game_list(context->game, context->arguments[0]);
  for (uint64_t i = (uint64_t)context->arguments[1]; i < list.count; i++) {
    const JwObject *object = jw_state_object(&context->game->state, list.items[i]);
    if (object && !(object->flags & JW_OBJECT_IS_GONE)) {
      context->results[0] = object->self;
      context->results[1] = (JwNumber)i + 1;
      return;
    }
  }
}

enum { OBJECTS = TIMES, PASSED = LOOP_REGISTERS, OWN_REGISTERS };

JW_COMPILE(compile_for_each) {
  JwOperand objects = jw_emit_own_register(emitter, OBJECTS), zero = jw_emit_constant(emitter, 0);
  JwOperand passed = jw_emit_own_register(emitter, PASSED);
  JwOperand type = jw_emit_field(emitter, "object-type");
  jw_emit(emitter, JW_OP_COPY, objects, jw_emit_extra_call(emitter, "list-objects", &type), 0);
  jw_emit(emitter, JW_OP_COPY, passed, zero, 0);
  begin_loop(emitter);
  JwOperand next = jw_emit_extra_call(emitter, "next-alive", (JwOperand[]){objects, passed});
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, DONE, next, zero);
  jw_emit(emitter, JW_OP_COPY, passed, jw_emit_result(next, 1), 0);
  jw_emit_output(emitter, "object", next);
  end_loop(emitter);
}

/* clang-format off */
#define ANY_TYPE \
  {"object-type", N_("Type"), N_("Which objects. Empty takes every type."), JW_NAME_OF(TYPE), \
   .when_unset = N_("any")}
#define FOUND(help) {"object", N_("Object"), help, .type = JW_VALUE_OBJECT}

JW_NODE(this_object, JW_CALL("this-object", find_self, 0, 1),
  .name = "this-object", .label = N_("This Object"),
  .reading = N_("this object"),
  .help = N_("Gives the object whose logic this is, to keep or to send."),
  .search_words = N_("self me own"),
  .category = JW_CATEGORY_OBJECTS,
  .outputs = JW_OUTPUTS(FOUND(N_("This object."))));

JW_NODE(get_object, JW_CALL("get-object", find_named, 1, 1),
  .name = "get-object", .label = N_("Get Object"),
  .reading = N_("the object called {name}"),
  .help = N_("Gives the object of a name: one in the current room, or else one on the map."),
  .search_words = N_("room map find named placed"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(
    {"name", N_("Name"), N_("The name that it was given in its room."), JW_NAME_OF(OBJECT),
     .is_required = true}),
  .outputs = JW_OUTPUTS(FOUND(N_("The object, or nothing if it is not there."))));

JW_NODE(get_player, JW_CALL("get-player", find_player, 0, 1),
  .name = "get-player", .label = N_("Get Player"),
  .reading = N_("the player"),
  .help = N_("Gives the first object that has Player turned on."),
  .search_words = N_("hero find chase target"),
  .category = JW_CATEGORY_OBJECTS,
  .outputs = JW_OUTPUTS(FOUND(N_("The player, or nothing if there is none."))));

JW_NODE(nearest, JW_CALL("nearest", find_nearest, 2, 2),
  .name = "nearest", .label = N_("Nearest"),
  .reading = N_("the nearest [{object-type}|object][ to {from}]; distance=the distance [from "
                "{from} ]to the nearest [{object-type}|object]"),
  .help = N_("Finds the active object that is closest to another, from middle to middle."),
  .search_words = N_("closest target chase aim homing"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(
    ANY_TYPE,
    {"from", N_("From"), N_("Where to measure from. With no wire, it is this object."),
     JW_FIELD_INPUT, JW_SELF, N_("this"), .type = JW_VALUE_OBJECT, .needs_object = true}),
  .outputs = JW_OUTPUTS(
    FOUND(N_("The nearest in the same room, or nothing if there is none.")),
    {"distance", N_("Away"), N_("How many pixels away it is. With none, 0.")}));

JW_NODE(count, JW_CALL("count", count_objects, 1, 1),
  .name = "count", .label = N_("Count"),
  .reading = N_("the number of [{object-type} ]objects in the room"),
  .help = N_("Tells how many objects there are in this room."),
  .search_words = N_("number many left remaining enemies"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(ANY_TYPE),
  .outputs = JW_RESULT(N_("How many, active or not. One that is being killed is not counted.")));

JW_EXTRA_CALL(list_call, "list-objects", list_objects, 1, 1);
JW_NODE(for_each_object, JW_CALL("next-alive", next_alive, 2, 2),
  .name = "for-each-object", .label = N_("For Each Object"),
  .reading = N_("; each=For each [{object-type}|object] in the room; object=that object; "
                "count=the number of this turn"),
  .help = N_("Runs some actions for each object that is in this room when the loop begins."),
  .search_words = N_("loop every all enemies"),
  .category = JW_CATEGORY_FLOW, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, ANY_TYPE),
  .outputs = JW_OUTPUTS(JW_EACH_OUTPUT, FOUND(N_("The object whose turn it is.")),
                        JW_COUNT_AND_DONE_OUTPUTS),
  .compile = compile_for_each, .own_registers = OWN_REGISTERS, .nests = true);
/* clang-format on */

JW_CATEGORY(finding, &this_object, &get_object, &get_player, &nearest, &count, &list_call,
            &for_each_object);
