#include "editor/explore/targets.h"

#include "runtime/core/overlaps.h"
#include "runtime/core/places/map.h"

struct JwTargets {
  GArray *all;          /* JwTarget. */
  GArray *of_placement; /* Targets as guint, for each location's objects in turn. */
  guint *first_of;      /* For each location, where those start. */
};

static bool has_call(const JwProgram *program, const char *call) {
  for (guint32 i = 0; i < program->call_count; i++)
    if (g_str_equal(program->calls[i].name, call))
      return true;
  return false;
}

static bool asks_what_it_touches(const JwPackType *type) {
  return has_call(&type->program, "is-touching") || has_call(&type->program, "objects-touching");
}

static bool names_type(const JwPack *pack, guint32 type, guint32 other) {
  const JwProgram *program = &pack->types[type].program;
  return jw_list_has((JwList){program->constants, program->constant_count},
                     pack->types[other].settings->part.name);
}

static bool notices(const JwGame *game, const JwPackObject *one, const JwPackObject *other) {
  const JwPack *pack = game->pack;
  JwValue checked = one->settings->checks_layers, on = other->settings->on_layers;
  const JwObject checker = {.checks_layers =
                                checked ? checked : pack->types[one->type].settings->checks_layers};
  const JwObject seen = {.on_layers = on ? on : pack->types[other->type].settings->on_layers};
  return jw_overlaps_notices(game, &checker, &seen) &&
         (jw_type_is_told_of(&pack->types[one->type], &pack->types[other->type]) ||
          (asks_what_it_touches(&pack->types[one->type]) &&
           (checker.checks_layers || names_type(pack, one->type, other->type))));
}

static bool is_to_be_met(const JwGame *game, const JwPackObject *placed,
                         const JwPackObject *seeker) {
  const JwObjectPart *settings = placed->settings;
  return placed != seeker && !settings->is_player && !settings->is_on_map &&
         (notices(game, placed, seeker) || notices(game, seeker, placed) ||
          (asks_what_it_touches(&game->pack->types[placed->type]) && !settings->checks_layers &&
           !game->pack->types[placed->type].settings->checks_layers));
}

static bool is_constant(const JwProgram *program, JwOperand operand, JwValue value) {
  return JW_OPERAND_BANK(operand) == JW_BANK_CONSTANT &&
         program->constants[JW_OPERAND_INDEX(operand)] == value;
}

/* A message's name is its call's first argument, and its receiver the last. */
static bool does_harm(const JwProgram *program, const JwCall *call, const JwOperand *arguments) {
  static const char *const HARMS[] = {"damage", "hurt", "die"};
  const JwOperand what_it_hit = JW_OPERAND(JW_BANK_REGISTER, 0);
  if (g_str_equal(call->name, "kill"))
    return arguments[0] == what_it_hit;
  if (!g_str_equal(call->name, "send-to-object") ||
      is_constant(program, arguments[call->argument_count - 1], JW_SELF))
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS(HARMS); i++)
    if (is_constant(program, arguments[0], jw_value_of(HARMS[i])))
      return true;
  return false;
}

static bool is_danger(const JwProgram *program) {
  for (const JwInstruction *at = program->code; at < program->code + program->code_count; at++)
    if (at->opcode == JW_OP_CALL &&
        does_harm(program, &program->calls[at->a], &program->arguments[at->b]))
      return true;
  return false;
}

static void add_objects(JwTargets *targets, const JwGame *game, const JwSeeker *seeker,
                        int64_t location) {
  const JwPackRoom *room = jw_game_room_at(game, location);
  for (const JwPackObject *placed = room->objects; placed < room->objects + room->object_count;
       placed++) {
    guint number = 0;
    if (is_to_be_met(game, placed, seeker->placed)) {
      JwTarget target = {location, game->pack->types[placed->type].hitbox, placed->name, JW_NOWHERE,
                         is_danger(&game->pack->types[placed->type].program)};
      target.box.x += placed->slots[JW_SLOT_X];
      target.box.y += placed->slots[JW_SLOT_Y];
      number = g_array_append_val(targets->all, target)->len;
    }
    g_array_append_val(targets->of_placement, number);
  }
}

static unsigned faces_at(const JwGrid *grid, JwNumber x, JwNumber y) {
  JwNumber cell = grid->tile_size * JW_ONE;
  return grid->faces[y / cell * grid->columns + x / cell];
}

/* The box round the cells along one side from which nothing bars the way to `beyond`. */
static JwBox opening(const JwGame *game, int64_t location, int64_t beyond, unsigned side) {
  const JwGrid *own = &jw_game_room_at(game, location)->grid;
  JwNumber cell = own->tile_size * JW_ONE;
  JwBox other = jw_map_box_from(game->pack, location, beyond), open = {0};
  JwBox square = {side == JW_SIDE_RIGHT ? (own->columns - 1) * cell : 0,
                  side == JW_SIDE_DOWN ? (own->rows - 1) * cell : 0, cell, cell};
  bool is_across = jw_side_is_across(side);
  for (guint32 i = 0; i < (is_across ? own->rows : own->columns); i++) {
    JwBox past =
        jw_box_moved((JwBox){square.x + cell / 2, square.y + cell / 2, 1, 1}, side, cell / 2 + 1);
    if (jw_boxes_overlap(past, other) && !(faces_at(own, square.x, square.y) & side) &&
        !(faces_at(&jw_game_room_at(game, beyond)->grid, past.x - other.x, past.y - other.y) &
          side)) {
      open = open.width ? open : square;
      open.width = square.x + cell - open.x;
      open.height = square.y + cell - open.y;
    }
    square = jw_box_moved(square, is_across ? JW_SIDE_DOWN : JW_SIDE_RIGHT, cell);
  }
  return open;
}

static void add_edges(JwTargets *targets, const JwGame *game, int64_t location) {
  for (guint32 beyond = 0; beyond < game->pack->location_count; beyond++) {
    if (!jw_map_touches(game->pack, location, beyond))
      continue;
    for (unsigned side = JW_SIDE_UP; side <= JW_SIDE_RIGHT; side <<= 1) {
      JwTarget target = {location, opening(game, location, beyond, side),
                         game->pack->locations[beyond].name, beyond};
      if (target.box.width)
        g_array_append_val(targets->all, target);
    }
  }
}

JwTargets *jw_targets_new(const JwGame *game, const JwSeeker *seeker) {
  JwTargets *targets = g_new(JwTargets, 1);
  *targets = (JwTargets){g_array_new(FALSE, FALSE, sizeof(JwTarget)),
                         g_array_new(FALSE, FALSE, sizeof(guint)),
                         g_new(guint, game->pack->location_count)};
  for (guint32 location = 0; location < game->pack->location_count; location++) {
    targets->first_of[location] = targets->of_placement->len;
    add_objects(targets, game, seeker, location);
    if (seeker->placed->settings->is_player || seeker->placed->settings->is_on_map)
      add_edges(targets, game, location);
  }
  return targets;
}

void jw_targets_free(JwTargets *targets) {
  g_array_unref(targets->all);
  g_array_unref(targets->of_placement);
  g_free(targets->first_of);
  g_free(targets);
}

guint jw_targets_count(const JwTargets *targets) {
  return targets ? targets->all->len : 0;
}

const JwTarget *jw_targets_get(const JwTargets *targets, guint target) {
  return &g_array_index(targets->all, JwTarget, target - 1);
}

guint jw_targets_of_object(const JwTargets *targets, const JwObject *object) {
  if (object->home == JW_NOWHERE)
    return 0;
  return g_array_index(targets->of_placement, guint,
                       targets->first_of[object->home] + object->placement);
}

guint jw_targets_of_edge(const JwTargets *targets, int64_t from, int64_t to) {
  for (guint target = 1; target <= targets->all->len; target++)
    if (jw_targets_get(targets, target)->location == from &&
        jw_targets_get(targets, target)->beyond == to)
      return target;
  return 0;
}

JwGoal jw_targets_goal(const JwTargets *targets, guint target) {
  return (JwGoal){jw_targets_get(targets, target)->location, jw_targets_get(targets, target)->box,
                  .target = target};
}
