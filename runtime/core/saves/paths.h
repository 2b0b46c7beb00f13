/* How far along its path a saved object is.
 *
 * The record is the path that it was placed with, and the one that it is on. If it is on one, there
 * follow that path's room, its origin in the object's location, the two points that it is between,
 * its progress and its speed. */
#pragma once

#include "runtime/core/saves/records.h"

void jw_saved_path_put(JwSaveWriter *out, const JwObject *object);

/* The object is in its saved location already. */
void jw_saved_path_read(JwGame *game, JwObject *object, JwReader *record);

/* If its copy's path has been started over or stopped, it is put back as far along as that. */
void jw_saved_path_copy(const JwGame *game, JwObject *object, const JwObject *copy);
