#include "runtime/core/places/travel.h"

#include "runtime/core/places/map.h"
#include "runtime/core/places/motion.h"
#include "runtime/core/world.h"

static bool is_same_way(const JwJourney *a, const JwJourney *b) {
  return a->arrival == b->arrival && a->location == b->location && a->player == b->player &&
         a->x == b->x && a->y == b->y;
}

void jw_travel_ask(JwGame *game, JwJourney journey) {
  JwState *state = &game->state;
  if (state->must_reset || state->saves.must_load) {
    journey.player = 0; /* Every object is about to be made anew. */
    state->saves.afterwards = journey;
  } else if (!is_same_way(&journey, &state->travel.begun)) {
    state->travel.asked = journey;
  }
}

void jw_travel_put(JwGame *game, JwObject *object, int64_t location, JwNumber x, JwNumber y) {
  jw_motion_stop(object);
  jw_object_transport(game, object, location, x, y);
}

/* It keeps its place on the map. */
static void cross(JwGame *game, JwObject *object, int64_t location) {
  JwBox beyond = jw_map_box_from(game->pack, object->location, location);
  jw_object_transport(game, object, location, object->slots[JW_SLOT_X] - beyond.x,
                      object->slots[JW_SLOT_Y] - beyond.y);
}

static void bring(JwGame *game, JwObject *player, const JwJourney *journey) {
  if (journey->arrival == JW_ARRIVE_BY_EDGE)
    cross(game, player, journey->location);
  else if (journey->arrival == JW_ARRIVE_AT_POINT)
    jw_travel_put(game, player, journey->location, journey->x, journey->y);
  else
    jw_travel_put(game, player, journey->location, player->slots[JW_SLOT_X],
                  player->slots[JW_SLOT_Y]);
}

static void change_location(JwGame *game) {
  JwJourney journey = game->state.travel.begun;
  game->state.travel.begun = (JwJourney){0};
  jw_world_leave(game);
  JW_EACH_OBJECT (object, game)
    if (journey.player ? object->self == journey.player && jw_object_travels(object)
                       : object->flags & JW_OBJECT_IS_PLAYER)
      bring(game, object, &journey);
  game->state.has_quit |= !jw_world_enter(game, journey.location);
}

/* Which way a stretch that starts at `start` lies from one that starts at 0. */
static int64_t direction(JwNumber start, JwNumber size, JwNumber own_size) {
  return (start >= own_size) - (start + size <= 0);
}

static void begin(JwGame *game, JwJourney journey) {
  const JwPack *pack = game->pack;
  JwState *state = &game->state;
  int64_t kind = journey.transition;
  int64_t length = jw_number_whole(pack->map->transition_time * pack->fps + JW_ONE / 2);
  if (kind == JW_TRANSITION_SLIDE && !jw_map_touches(pack, state->location, journey.location))
    kind = JW_TRANSITION_FADE;
  if (length < 2 || !state->has_arrived)
    kind = JW_TRANSITION_CUT;

  JwBox own = jw_map_box(pack, state->location);
  JwBox next = jw_map_box_from(pack, state->location, journey.location);
  state->travel = (JwTravelState){.begun = journey,
                                  .kind = kind,
                                  .length = kind == JW_TRANSITION_CUT ? 0 : length,
                                  .from = state->location,
                                  .across = direction(next.x, next.width, own.width),
                                  .down = direction(next.y, next.height, own.height)};
  if (kind != JW_TRANSITION_FADE)
    change_location(game);
}

/* The first player to leave the current location is asked for, and the rest cross at once. */
static void cross_edges(JwGame *game) {
  JwState *state = &game->state;
  JW_EACH_OBJECT_FROM (object, game, game->first_traveller) {
    if (!jw_object_travels(object))
      continue;
    JwBox box = jw_object_hitbox(object);
    int64_t beyond =
        jw_map_beyond(game, object->location, box.x + box.width / 2, box.y + box.height / 2);
    if (beyond == object->location)
      continue;
    bool is_followed = object->flags & JW_OBJECT_IS_PLAYER && object->location == state->location;
    if (is_followed && !state->travel.asked.arrival)
      state->travel.asked =
          (JwJourney){JW_ARRIVE_BY_EDGE, beyond, game->pack->map->transition, object->self};
    else if (!is_followed || state->travel.asked.arrival == JW_ARRIVE_BY_EDGE)
      cross(game, object, beyond);
  }
}

void jw_travel_settle(JwGame *game) {
  JwTravelState *travel = &game->state.travel;
  JwJourney *afterwards = &game->state.saves.afterwards;
  if (afterwards->arrival)
    travel->asked = *afterwards;
  *afterwards = (JwJourney){0};
  if (travel->length) {
    travel->done++;
    if (travel->begun.arrival && travel->done == travel->length / 2)
      change_location(game);
    if (travel->done < travel->length)
      return;
    travel->done = travel->length = 0;
  }
  if (game->state.has_arrived)
    cross_edges(game);
  if (travel->asked.arrival)
    begin(game, travel->asked);
}
