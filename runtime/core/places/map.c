#include "runtime/core/places/map.h"

JwBox jw_map_box(const JwPack *pack, int64_t location) {
  const JwPackLocation *known = &pack->locations[location];
  const JwGrid *grid = &pack->rooms[known->room].grid;
  JwNumber cell = pack->tile_size * JW_ONE;
  return (JwBox){known->x, known->y, grid->columns * cell, grid->rows * cell};
}

JwBox jw_map_box_from(const JwPack *pack, int64_t location, int64_t other) {
  JwBox box = jw_map_box(pack, other);
  box.x -= pack->locations[location].x;
  box.y -= pack->locations[location].y;
  return box;
}

static bool overlap(const JwPack *pack, int64_t location, int64_t other) {
  return jw_boxes_overlap(jw_map_box(pack, location), jw_map_box(pack, other));
}

bool jw_map_touches(const JwPack *pack, int64_t location, int64_t other) {
  JwBox box = jw_map_box(pack, location), beside = jw_map_box(pack, other);
  return jw_boxes_overlap(jw_box_grown(box, 1, 1), beside) && !jw_boxes_overlap(box, beside);
}

int64_t jw_map_at(const JwPack *pack, JwNumber x, JwNumber y) {
  for (uint32_t i = 0; i < pack->location_count; i++)
    if (jw_boxes_overlap(jw_map_box(pack, i), (JwBox){x, y, 1, 1}))
      return i;
  return JW_NOWHERE;
}

/* How much of the edge of `a` on that side `b` lies against. */
static JwNumber shared_edge(JwBox a, JwBox b, unsigned side) {
  if (side == JW_SIDE_LEFT ? b.x + b.width == a.x : side == JW_SIDE_RIGHT && a.x + a.width == b.x)
    return jw_least(a.y + a.height, b.y + b.height) - jw_greatest(a.y, b.y);
  if (side == JW_SIDE_UP ? b.y + b.height == a.y : side == JW_SIDE_DOWN && a.y + a.height == b.y)
    return jw_least(a.x + a.width, b.x + b.width) - jw_greatest(a.x, b.x);
  return 0;
}

int64_t jw_map_beside(const JwPack *pack, int64_t location, unsigned side) {
  int64_t best = JW_NOWHERE;
  JwNumber longest = 0;
  for (uint32_t i = 0; i < pack->location_count; i++) {
    JwNumber shared = shared_edge(jw_map_box(pack, location), jw_map_box(pack, i), side);
    if (shared > longest) {
      longest = shared;
      best = i;
    }
  }
  return best;
}

/* `all` holds each location once: first those that are known to be joined to the very first. */
typedef struct {
  int64_t *all;
  uint32_t joined, searched;
} Flood;

/* Spreads only as far as it must, and goes on from there when it is next asked. */
static bool is_joined(JwGame *game, Flood *flood, int64_t wanted) {
  const JwPack *pack = game->pack;
  while (!jw_list_has((JwList){flood->all, flood->joined}, wanted)) {
    if (flood->searched == flood->joined)
      return false;
    int64_t from = flood->all[flood->searched++];
    game->steps += pack->location_count;
    for (uint32_t i = flood->joined; i < pack->location_count; i++) {
      int64_t other = flood->all[i];
      if (!jw_map_touches(pack, from, other) || overlap(pack, flood->all[0], other))
        continue;
      flood->all[i] = flood->all[flood->joined];
      flood->all[flood->joined++] = other;
    }
  }
  return true;
}

static bool overlaps_any(const JwPack *pack, JwList locations, int64_t other) {
  for (uint32_t i = 0; i < locations.count; i++)
    if (overlap(pack, locations.items[i], other))
      return true;
  return false;
}

JwList jw_map_around(JwGame *game, int64_t location, JwNumber x, JwNumber y, JwNumber width,
                     JwNumber height) {
  const JwPack *pack = game->pack;
  JwBox own = jw_map_box(pack, location), box = {x, y, width, height};
  JwPool *room = &game->scratch[JW_SCRATCH_PLACES];
  if ((box.x >= 0 && box.y >= 0 && box.x + box.width <= own.width &&
       box.y + box.height <= own.height) ||
      !jw_pool_reserve(room, 2 * (uint64_t)pack->location_count))
    return (JwList){0};

  Flood flood = {room->words + pack->location_count, 1, 0};
  for (uint32_t i = 0; i < pack->location_count; i++)
    flood.all[i] = (location + i) % pack->location_count;
  game->steps += pack->location_count;
  JwList met = {room->words, 1};
  room->words[0] = location;
  for (uint32_t i = 0; i < pack->location_count; i++)
    if (jw_boxes_overlap(jw_map_box_from(pack, location, i), box) && !overlaps_any(pack, met, i) &&
        is_joined(game, &flood, i))
      room->words[met.count++] = i;
  return met;
}

int64_t jw_map_beyond(JwGame *game, int64_t location, JwNumber x, JwNumber y) {
  JwList met = jw_map_around(game, location, x, y, 1, 1);
  return met.count > 1 ? met.items[1] : location;
}
