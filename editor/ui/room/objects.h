/* Finding and placing the objects of the current room.
 *
 * On the grid, an object has its left side and its hitbox's bottom on the lines, so that it stands
 * on a floor and is not sunk in it. */
#pragma once

#include "editor/level/things.h"
#include "editor/ui/room/options.h"

/* The smallest object at the point, so that a backdrop hides none; or one within `reach`, or NULL.
 */
const JwPlacedObject *jw_object_at(JwWorkspace *workspace, JwPoint point, double reach);

/* NULL if none is selected. */
const JwPlacedObject *jw_selected_object(JwWorkspace *workspace);

/* A type and a position only: an object that stands in the room's nearest cell to the point. */
JwPlacedObject jw_object_standing_at(JwWorkspace *workspace, int type, JwPoint point);

/* Likewise, but in the nearest cell where it is clear of solid tiles and other objects. */
JwPlacedObject jw_object_standing_near(JwWorkspace *workspace, int type, JwPoint point);

/* Adds a new object of that type and position, and selects it. */
void jw_place_object(JwWorkspace *workspace, JwPlacedObject where);
