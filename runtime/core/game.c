#include "runtime/core/game.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/core/interpreter.h"

/* A flow can start its owner's Collided flows, and those start nothing. */
enum { DEEPEST_FLOWS = 2 };

static bool enter_location(JwGame *game, uint32_t location) {
  JwState *state = &game->state;
  state->location = location;
  const JwPackRoom *room = jw_game_room(game);
  for (uint32_t i = 0; i < room->object_count; i++) {
    const JwPackObject *placed = &room->objects[i];
    const JwPackType *type = &game->pack->types[placed->type];
    JwObject *object =
        jw_state_add_object(state, jw_pack_slot_count(type) + type->program.memory_count);
    if (!object)
      return false;
    memcpy(jw_state_slots(state, object), placed->slots,
           jw_pack_slot_count(type) * sizeof(JwNumber));
    object->type = placed->type;
    object->placement = i;
    object->flags = placed->collides_with_tiles ? JW_OBJECT_COLLIDES_WITH_TILES : 0;
  }
  for (uint32_t i = 0; i < state->object_count; i++)
    jw_interpreter_fire(game, &state->objects[i], JW_EVENT_INITIALISE, NULL, 0);
  return true;
}

JwGame *jw_game_new(const JwPack *pack, JwListener listener) {
  JwGame *game = calloc(1, sizeof *game);
  if (!game)
    return NULL;
  game->pack = pack;
  game->listener = listener;
  game->warned = calloc((size_t)pack->site_count + 1, sizeof *game->warned);
  game->registers = calloc((size_t)pack->most_registers * DEEPEST_FLOWS + 1, sizeof(JwNumber));
  game->free_registers = game->registers;
  if (!game->warned || !game->registers || !enter_location(game, pack->start_location)) {
    jw_game_free(game);
    return NULL;
  }
  return game;
}

void jw_game_free(JwGame *game) {
  if (!game)
    return;
  jw_state_clear(&game->state);
  free(game->warned);
  free(game->registers);
  free(game);
}

void jw_game_step(JwGame *game, JwButtons held) {
  JwState *state = &game->state;
  state->frame++;
  state->held_before = state->held;
  state->held = held;
  for (uint32_t i = 0; i < state->object_count; i++) {
    JwObject *object = &state->objects[i];
    object->frames_run++;
    jw_interpreter_resume(game, object);
    for (JwEvent event = JW_EVENT_BUTTON; event <= JW_EVENT_ALWAYS; event++)
      jw_interpreter_fire(game, object, event, NULL, 0);
  }
  for (uint32_t i = 0; i < state->object_count; i++)
    jw_interpreter_fire(game, &state->objects[i], JW_EVENT_LATE, NULL, 0);
}

static void fire_collided(JwGame *game, JwObject *object, unsigned sides) {
  const JwNumber outputs[] = {jw_number_from_whole(sides), jw_number_from_truth(sides & JW_SIDE_UP),
                              jw_number_from_truth(sides & JW_SIDE_DOWN),
                              jw_number_from_truth(sides & JW_SIDE_LEFT),
                              jw_number_from_truth(sides & JW_SIDE_RIGHT)};
  jw_interpreter_fire(game, object, JW_EVENT_COLLIDED, outputs, sizeof outputs / sizeof *outputs);
}

/* About how many cells a slide along one axis looks at, so that long ones count for more. */
static int64_t cells_swept(const JwGrid *grid, JwNumber width, JwNumber height) {
  int64_t cell = grid->tile_size * JW_ONE;
  return jw_least((int64_t)jw_magnitude(width) / cell + 1, grid->columns) *
         jw_least((int64_t)jw_magnitude(height) / cell + 1, grid->rows);
}

void jw_game_move(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  unsigned sides = 0;
  if (object->flags & JW_OBJECT_COLLIDES_WITH_TILES) {
    const JwBox *hitbox = &game->pack->types[object->type].hitbox;
    JwBox box = jw_game_hitbox(game, object);
    const JwGrid *grid = &jw_game_room(game)->grid;
    JwBox from = box;
    sides = jw_sweep(grid, &box, x + hitbox->x, y + hitbox->y);
    game->steps += (uint64_t)(cells_swept(grid, box.x - from.x, box.height) +
                              cells_swept(grid, box.width, box.y - from.y));
    x = box.x - hitbox->x;
    y = box.y - hitbox->y;
  }
  JwNumber *slots = jw_state_slots(&game->state, object);
  slots[JW_SLOT_X] = x;
  slots[JW_SLOT_Y] = y;
  if (sides && !(object->flags & JW_OBJECT_IN_COLLIDED))
    fire_collided(game, object, sides);
}

const JwPackRoom *jw_game_room(const JwGame *game) {
  return &game->pack->rooms[game->pack->locations[game->state.location].room];
}

JwBox jw_game_hitbox(const JwGame *game, const JwObject *object) {
  const JwNumber *slots = jw_state_slots(&game->state, object);
  JwBox box = game->pack->types[object->type].hitbox;
  box.x += slots[JW_SLOT_X];
  box.y += slots[JW_SLOT_Y];
  return box;
}

JwObjectRef jw_game_find_object(const JwGame *game, const char *name) {
  const JwPackRoom *room = jw_game_room(game);
  for (uint32_t i = 0; i < game->state.object_count; i++) {
    const JwObject *object = &game->state.objects[i];
    if (strcmp(room->objects[object->placement].name, name) == 0)
      return (JwObjectRef){i, object->generation};
  }
  return (JwObjectRef){0};
}
