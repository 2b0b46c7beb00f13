#include "runtime/core/places/map.h"

#include "runtime/core/box-tree.h"
#include "runtime/core/table.h"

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

int64_t jw_map_at(JwGame *game, JwNumber x, JwNumber y) {
  JwBox point = {x, y, 1, 1};
  int64_t first = JW_NOWHERE;
  JW_EACH_IN_BOX (found, &game->pack->atlas, point) {
    game->steps++;
    first = first == JW_NOWHERE ? found : jw_least(first, found);
  }
  return first;
}

/* How much of the edge of `a` on that side `b` lies against. */
static JwNumber shared_edge(JwBox a, JwBox b, unsigned side) {
  if (side == JW_SIDE_LEFT ? b.x + b.width == a.x : side == JW_SIDE_RIGHT && a.x + a.width == b.x)
    return jw_least(a.y + a.height, b.y + b.height) - jw_greatest(a.y, b.y);
  if (side == JW_SIDE_UP ? b.y + b.height == a.y : side == JW_SIDE_DOWN && a.y + a.height == b.y)
    return jw_least(a.x + a.width, b.x + b.width) - jw_greatest(a.x, b.x);
  return 0;
}

int64_t jw_map_beside(JwGame *game, int64_t location, unsigned side) {
  JwBox own = jw_map_box(game->pack, location);
  int64_t best = JW_NOWHERE;
  JwNumber longest = 0;
  JW_EACH_IN_BOX (other, &game->pack->atlas, jw_box_grown(own, 1, 1)) {
    game->steps++;
    JwNumber shared = shared_edge(own, jw_map_box(game->pack, other), side);
    if (shared > longest || (shared == longest && other < best)) {
      longest = shared;
      best = other;
    }
  }
  return best;
}

/* The locations that are known to be joined to the first of them, in order and as a table. */
typedef struct {
  JwPool *order, *joined;
  uint32_t searched;
} Flood;

static bool has_joined(const Flood *flood, int64_t location) {
  return jw_table_get(flood->joined, 1 + location, false);
}

static void join(Flood *flood, int64_t location) {
  if (jw_table_set(flood->joined, 1 + location, true, false))
    jw_pool_push(flood->order, location);
}

/* Spreads only as far as it must, and goes on from there when it is next asked. */
static bool is_joined(JwGame *game, Flood *flood, int64_t wanted) {
  const JwPack *pack = game->pack;
  while (!has_joined(flood, wanted)) {
    if (flood->searched == flood->order->count)
      return false;
    int64_t from = flood->order->words[flood->searched++];
    JwBox reach = jw_box_grown(jw_map_box(pack, from), 1, 1);
    JW_EACH_IN_BOX (other, &pack->atlas, reach) {
      game->steps++;
      if (jw_map_touches(pack, from, other) && !overlap(pack, flood->order->words[0], other) &&
          !has_joined(flood, other))
        join(flood, other);
    }
  }
  return true;
}

static bool overlaps_any(JwGame *game, JwList locations, int64_t other) {
  for (uint32_t i = 0; i < locations.count; i++, game->steps++)
    if (overlap(game->pack, locations.items[i], other))
      return true;
  return false;
}

JwList jw_map_around(JwGame *game, int64_t location, JwNumber x, JwNumber y, JwNumber width,
                     JwNumber height) {
  JwBox own = jw_map_box(game->pack, location);
  if (x >= 0 && y >= 0 && x + width <= own.width && y + height <= own.height)
    return (JwList){0};
  JwPool *under = &game->scratch[JW_SCRATCH_PLACES];
  Flood flood = {&game->scratch[JW_SCRATCH_FLOOD], &game->scratch[JW_SCRATCH_JOINED]};
  under->count = flood.order->count = flood.joined->count = 0;
  if (!jw_pool_push(under, JW_NOWHERE)) /* Keeps the first place through the sort. */
    return (JwList){0};
  JwBox box = {own.x + x, own.y + y, width, height};
  JW_EACH_IN_BOX (other, &game->pack->atlas, box)
    jw_pool_push(under, other);
  game->steps += under->count;
  jw_pool_sort(under, 1);

  under->words[0] = location;
  join(&flood, location);
  JwList met = {under->words, 1};
  for (uint32_t i = 1; i < under->count; i++)
    if (!overlaps_any(game, met, under->words[i]) && is_joined(game, &flood, under->words[i]))
      under->words[met.count++] = under->words[i];
  return met;
}

int64_t jw_map_beyond(JwGame *game, int64_t location, JwNumber x, JwNumber y) {
  JwList met = jw_map_around(game, location, x, y, 1, 1);
  return met.count > 1 ? met.items[1] : location;
}
