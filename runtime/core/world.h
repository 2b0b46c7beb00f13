/* Which objects there are: those of the current location, of the map, and those kept elsewhere.
 *
 * Filling, leaving, entering and sweeping are only for the end of a frame. */
#pragma once

#include "runtime/core/objects.h"

/* For an empty state: makes the map's objects, and enters the location. False means no memory. */
bool jw_world_fill(JwGame *game, int64_t location);

/* Runs the Room Exited flows. Then the objects that neither travel nor are kept are dropped. */
void jw_world_leave(JwGame *game);

/* Makes the location current, and makes those of its objects that are neither alive nor staying
 * gone. No flow runs. False means no memory. */
bool jw_world_enter(JwGame *game, int64_t location);

/* Runs the On Start flows of what is new, and then the Room Entered flows. */
void jw_world_arrive(JwGame *game);

/* Frees the objects that are gone. */
void jw_world_sweep(JwGame *game);

/* Makes one of a location's placed objects, which takes no turn until jw_world_enter. */
JwObject *jw_world_place(JwGame *game, int64_t location, uint32_t placement);

/* The object that holds a location's variables, made when first asked for. NULL means no memory. */
JwObject *jw_location_owner(JwGame *game, int64_t location);

/* The room or map object of that name, one in the current location first. NULL for none. */
JwObject *jw_world_find(const JwGame *game, JwValue name);
/* The same for a flow, by way of firsts.h. What it looks at counts as work. */
JwObject *jw_world_seek(JwGame *game, JwValue name);

/* An object variable may start as the name of a placed object, and holds that name whenever there
 * is no such object. This puts the objects in place of the names. */
void jw_world_find_named(JwGame *game, JwObject *owner);

/* What an object value stands for, which may have gone in this frame, or NULL. */
JwObject *jw_world_object(JwGame *game, JwValue value);

/* The first object that is flagged as a player, or NULL. */
JwObject *jw_world_player(const JwGame *game);

/* The same for logic: it counts its work, and the next search goes on from what it found. */
JwObject *jw_world_seek_player(JwGame *game);
