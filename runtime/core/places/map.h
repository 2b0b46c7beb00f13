/* How locations lie on the map.
 *
 * A location's neighbours are those that it touches, and those that they touch in turn. Locations
 * that overlap are never neighbours, so rooms that only doors lead to may lie anywhere. */
#pragma once

#include "runtime/core/objects.h"

/* Where it is on the map. */
JwBox jw_map_box(const JwPack *pack, int64_t location);

/* Where `other` is, measured from the corner of `location`. */
JwBox jw_map_box_from(const JwPack *pack, int64_t location, int64_t other);

/* Whether they share some of an edge, or a corner, and nothing more. */
bool jw_map_touches(const JwPack *pack, int64_t location, int64_t other);

/* The first location that holds a point of the map, or JW_NOWHERE. */
int64_t jw_map_at(JwGame *game, JwNumber x, JwNumber y);

/* The location that shares the most of one edge, which is a JW_SIDE_, or JW_NOWHERE. */
int64_t jw_map_beside(JwGame *game, int64_t location, unsigned side);

/* The location and its neighbours under a box. It is empty if the box is within the room. */
JwList jw_map_around(JwGame *game, int64_t location, JwNumber x, JwNumber y, JwNumber width,
                     JwNumber height);

/* The locations whose cells an object meets within a box of its room: its own, and for a traveller
 * the neighbours that the box overlaps. Of any that overlap each other, it has just the first. The
 * list lasts until the next search of the map. */
static inline JwList jw_map_met_by(JwGame *game, const JwObject *object, JwBox box) {
  JwList met = jw_object_travels(object)
                   ? jw_map_around(game, object->location, box.x, box.y, box.width, box.height)
                   : (JwList){0};
  if (met.count)
    return met;
  return (JwList){object->location == JW_NOWHERE ? &game->state.location : &object->location, 1};
}

/* The neighbour that holds a point of the location's room, or else the location itself. */
int64_t jw_map_beyond(JwGame *game, int64_t location, JwNumber x, JwNumber y);

/* A column or row of a grid that starts at `origin`, as counted in a grid that starts at 0: the one
 * whose middle it covers, as the two need not line up. */
static inline int64_t jw_map_own_line(const JwPack *pack, JwNumber origin, int64_t line) {
  JwNumber cell = pack->tile_size * JW_ONE;
  return line + jw_ceiling_divide(origin - cell / 2, cell);
}
