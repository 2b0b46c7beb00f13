/* Where things are on the map, in the game's pixels. */
#pragma once

#include "editor/ui/room/painter.h"

static inline JwRect jw_location_rect(const JwProject *project, const JwLocation *location) {
  JwRect room = jw_room_rect(project, jw_project_room(project, location->room));
  return (JwRect){location->x, location->y, room.width, room.height};
}
