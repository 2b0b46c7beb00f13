/* Drawing a path, and its timeline. Times are in seconds.
 *
 * A path's keys are its points in order. A loop has one more, which is the first point again. */
#pragma once

#include "editor/level/place.h"

/* The path that a part is, or is a point of, or that an object of that id follows. Or NULL. */
const JwPart *jw_path_of(const JwRoom *room, int id);

bool jw_object_follows(const JwPlacedObject *object, const JwPart *path);

guint jw_path_key_count(const JwPart *path);

static inline const JwPart *jw_path_key(const JwPart *path, guint key) {
  return path->children->pdata[key % path->children->len];
}

double jw_path_key_time(const JwPart *path, guint key);

/* The time of the last key. */
double jw_path_duration(const JwPart *path);

/* For a follower that has gone on for that long: how far along the keys it is, as it loops, goes
 * back or stops. */
double jw_path_time_along(const JwPart *path, double elapsed);

/* Where the game has a follower at a time along the keys. The path must have a point. */
JwPoint jw_path_place_at(const JwPart *path, double time);

/* The key that ends the nearest line within `reach`, or 0. */
guint jw_path_line_at(const JwPart *path, JwPoint point, double reach);

/* These three give the new point's id. A new path's follower may be JW_NO_ID. */
int jw_path_begin(JwProject *project, int room, JwPoint place, int follower);
int jw_path_append(JwProject *project, int path, JwPoint place);

/* Here and below, `id` is a path's. */

/* On the way to a key. It takes its share of that way's time, so no other key moves. */
int jw_path_insert(JwProject *project, int id, guint key, JwPoint place);

/* Times the way to the last point, and a loop's way home, at the speed of the way before. */
void jw_path_pace_end(JwProject *project, int id);

/* Gives an event to the point at that time, which is added if need be. Gives the point's id. */
int jw_path_add_event(JwProject *project, int id, double time);

/* Later keys keep their times. With its last point the path goes, and nothing follows it. */
void jw_path_remove_point(JwProject *project, int point);

/* Moves a key other than the first in time: between its neighbours, or with all that follow it. */
void jw_path_retime(JwProject *project, int id, guint key, double time, bool with_later);
