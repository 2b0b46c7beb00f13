#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"

static void spawn(const JwCallContext *context) {
  int64_t type = jw_call_type(context, 0);
  if (type == JW_NOWHERE)
    return;
  JwObject *object = jw_object_add(context->game, (uint32_t)type, jw_call_here(context),
                                   context->arguments[1], context->arguments[2]);
  if (!object) {
    jw_call_warn(context, "made nothing, because the game has all the objects that it can hold. "
                          "Kill those that have left the screen.");
    return;
  }
  object->spawner = jw_object_is_in_world(context->game, context->self) ? context->self->self : 0;
  jw_object_initialise(context->game, object);
  context->results[0] = object->self;
}

static void find_spawner(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  context->results[0] = object ? object->spawner : 0;
}

JW_COMPILE(compile_spawn) {
  const JwOperand arguments[] = {
      jw_emit_field(emitter, "object-type"),
      jw_emit_is_set(emitter, "x") ? jw_emit_field(emitter, "x") : JW_OWN_X,
      jw_emit_is_set(emitter, "y") ? jw_emit_field(emitter, "y") : JW_OWN_Y};
  jw_emit_call(emitter, arguments);
}

/* A shot and its target often both see to the shot, so a second Kill in one frame is no fault. */
static void kill_object(const JwCallContext *context) {
  JwObject *object = jw_call_subject(context, 0);
  if (object)
    jw_object_destroy(context->game, object);
}

static void kill_for_ever(const JwCallContext *context) {
  JwObject *object = jw_call_subject(context, 0);
  if (!object || object->flags & JW_OBJECT_IS_GONE)
    return;
  object->flags |= JW_OBJECT_STAYS_GONE;
  jw_object_destroy(context->game, object);
}

static void is_alive(const JwCallContext *context) {
  const JwObject *object = jw_call_anything(context, 0);
  context->results[0] = jw_number_from_truth(object && !(object->flags & JW_OBJECT_IS_GONE));
}

static void is_of_type(const JwCallContext *context) {
  const JwObject *object = jw_call_anything(context, 0);
  int64_t type = jw_call_type(context, 1);
  context->results[0] = jw_number_from_truth(object && object->type == type);
}

/* In the order of Get Status's outputs and Set Status's choices. The last is only set. */
static const int64_t FLAGS[] = {JW_OBJECT_IS_VISIBLE, JW_OBJECT_IS_ACTIVE,
                                JW_OBJECT_COLLIDES_WITH_TILES, JW_OBJECT_IS_PLAYER,
                                JW_OBJECT_IS_GHOST};
enum { FLAG_COUNT = sizeof FLAGS / sizeof *FLAGS, READ_FLAG_COUNT = FLAG_COUNT - 1 };

static void read_flags(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  for (int i = 0; object && i < READ_FLAG_COUNT; i++)
    context->results[i] = jw_number_from_truth(object->flags & FLAGS[i]);
}

static void write_flag(const JwCallContext *context) {
  JwObject *object = jw_call_object(context, 2);
  int64_t flag = FLAGS[jw_call_choice(context, 0, FLAG_COUNT)];
  if (object)
    object->flags = context->arguments[1] ? object->flags | flag : object->flags & ~flag;
  if (flag == JW_OBJECT_IS_PLAYER)
    context->game->first_traveller = context->game->first_player = 0;
}

/* clang-format off */
#define FLAG(name, label, help) {name, label, help, .type = JW_VALUE_TRUTH}

JW_NODE(spawn_node, JW_CALL("spawn", spawn, 3, 1),
  .name = "spawn", .label = N_("Spawn"),
  .reading = N_("Make a new {object-type}[ at {+x}][[{!x} and| at] {+y}]; object=the new object"),
  .help = N_("Makes a new object. It lasts until it is killed or the player leaves the room."),
  .search_words = N_("create make new add shoot fire bullet enemy instance"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"object-type", N_("Type"), N_("What to make."), JW_NAME_OF(TYPE), .is_required = true},
    {"x", N_("X"), N_("Pixels from the room's left edge. Empty is where this object is."),
     JW_FIELD_INPUT, .when_unset = N_("here")},
    {"y", N_("Y"), N_("Pixels down from the room's top. Empty is where this object is."),
     JW_FIELD_INPUT, .when_unset = N_("here")}),
  .outputs = JW_OUTPUTS(
    JW_NEXT,
    {"object", N_("New"), N_("The new object. Its On Start flows have run."),
     .type = JW_VALUE_OBJECT}),
  .compile = compile_spawn);

JW_NODE(kill_node, JW_CALL("kill", kill_object, 1, 0),
  .name = "kill", .label = N_("Kill"),
  .reading = N_("Destroy {object}"),
  .help = N_("Destroys an object. If that is this one, its flow still goes on, up to any wait."),
  .search_words = N_("destroy remove delete collect die vanish"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(kill_for_good, JW_CALL("kill-for-good", kill_for_ever, 1, 0),
  .name = "kill-for-good", .label = N_("Kill for Good"),
  .reading = N_("Destroy {object} for good"),
  .help = N_("Destroys an object as Kill does, and it is not there when its room is entered again."),
  .search_words = N_("permanently stay gone never return forever"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(get_spawner, JW_CALL("get-spawner", find_spawner, 1, 1),
  .name = "get-spawner", .label = N_("Get Spawner"),
  .reading = N_("the object that made {object}"),
  .help = N_("Gives the object whose logic spawned this one, such as the shooter of a shot."),
  .search_words = N_("parent owner maker creator"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"object", N_("Spawner"),
     N_("Nothing if it was placed, or made by a room, a screen or the game. Check with Exists."),
     .type = JW_VALUE_OBJECT}));

JW_NODE(destroyed, JW_NO_CALL,
  .name = "destroyed", .label = N_("Destroyed"),
  .reading = N_("When this object is about to be destroyed"),
  .help = N_("Starts a flow just before Kill destroys the object. A wait ends the flow."),
  .search_words = N_("killed die death removed explode drop"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_DESTROYED,
  .fields = JW_FIELDS(JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(exists, JW_CALL("exists", is_alive, 1, 1),
  .name = "exists", .label = N_("Exists"),
  .reading = N_("?{object} exists"),
  .help = N_("Tells whether an object is there: it was found, and has not been destroyed."),
  .search_words = N_("alive valid nothing found still"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_ANSWER(N_("Yes if it is there.")));

JW_NODE(is_type, JW_CALL("is-type", is_of_type, 2, 1),
  .name = "is-type", .label = N_("Is Type"),
  .reading = N_("?{object} is of the type {object-type}"),
  .help = N_("Tells whether an object is of a type."),
  .search_words = N_("kind which what sort"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(
    JW_OBJECT_FIELD,
    {"object-type", N_("Type"), N_("The type to test for."), JW_NAME_OF(TYPE),
     .is_required = true}),
  .outputs = JW_ANSWER(N_("Yes if it is of that type.")));

JW_NODE(get_flags, JW_CALL("get-flags", read_flags, 1, READ_FLAG_COUNT),
  .name = "get-flags", .label = N_("Get Status"),
  .reading = N_("?{object} is {@}; collides=?{object} collides with tiles; player=?{object} is a"
                " player"),
  .help = N_("Tells whether an object is visible, is active, collides and is a player."),
  .search_words = N_("hidden shown enabled solid state flags"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    FLAG("visible", N_("Visible"), N_("Yes if it is drawn.")),
    FLAG("active", N_("Active"), N_("Yes if it takes its turns and can be touched.")),
    FLAG("collides", N_("Collides"), N_("Yes if solid faces of tiles stop it.")),
    FLAG("player", N_("Player"), N_("Yes if the game follows it from room to room."))));

JW_NODE(set_flag, JW_CALL("set-flag", write_flag, 3, 0),
  .name = "set-flag", .label = N_("Set Status"),
  .reading = N_("{on:Turn off|Turn on|Set} “{flag}” for {object}{on:|| to {on}}"),
  .help = N_("Sets whether an object is visible, is active, collides, or is a player or a ghost."),
  .search_words = N_("show hide blink enable disable freeze ghost flags"),
  .category = JW_CATEGORY_OBJECTS, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"flag", N_("Which"), N_("What to turn on or off."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"visible", N_("visible")}, {"active", N_("active")},
                           {"collides", N_("collides with tiles")}, {"player", N_("player")},
                           {"ghost", N_("ghost: touches nothing")})},
    {"on", N_("On"), N_("Yes turns it on, and no turns it off."), JW_FIELD_INPUT, JW_ONE,
     .type = JW_VALUE_TRUTH},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));
/* clang-format on */

JW_CATEGORY(object, &spawn_node, &kill_node, &kill_for_good, &get_spawner, &destroyed, &exists,
            &is_type, &get_flags, &set_flag);
