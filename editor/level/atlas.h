/* Laying out the map: where locations come to rest, and which location a map object starts in. */
#pragma once

#include "editor/level/place.h"
#include "editor/project/map.h"

static inline JwRect jw_location_rect(const JwProject *project, const JwLocation *location) {
  return jw_rect_moved(jw_room_rect(project, jw_project_room(project, location->room)),
                       (JwPoint){location->x, location->y});
}

/* The front one at a point of the map, or NULL. */
const JwLocation *jw_location_at(const JwProject *project, JwPoint point);

/* Where a location that is dragged to `wanted` goes: against an edge that is within `reach`, and
 * along it level with either end or else by whole cells. Far from any, it keeps to the start's
 * cells. `moving` is its id, or JW_NO_ID for a new one. */
JwPoint jw_map_snap(const JwProject *project, int moving, JwRect wanted, double reach);

/* The same for a new location, but one that would overlap another goes to the nearest free side of
 * any, level with its top or its left. */
JwPoint jw_map_snap_clear(const JwProject *project, JwRect wanted, double reach);

/* The length of edge that two locations share, as a box with no width or no height. False if they
 * are apart, overlap or meet only at a corner. */
bool jw_map_join(JwRect one, JwRect other, JwRect *edge);

static inline bool jw_object_is_on_map(const JwPlacedObject *object) {
  return jw_part_word(object->part, "player") || jw_part_word(object->part, "on-map");
}

/* Each gives NULL if there is none. */
const JwPlacedObject *jw_project_first_player(const JwProject *project);
const JwPlacedObject *jw_project_only_player(const JwProject *project);

/* A player or a map object, and the location that it starts in. Stale after any edit. */
typedef struct {
  const JwPlacedObject *object;
  const JwLocation *home;
} JwTraveller;

/* JwTraveller, for each whose room is on the map. */
GArray *jw_map_travellers(const JwProject *project);

/* Moves one to a place in a location, and so into that location's room. It keeps its id. */
void jw_map_move_object(JwProject *project, int id, int location_id, JwPoint place);

/* Starts the game in a location, and brings the players: the first to `place`, and the others as
 * far from it as they were. */
void jw_map_start_with_players(JwProject *project, int location, JwPoint place);
