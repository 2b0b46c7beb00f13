/* The box that the Camera behaviour keeps the view in, whose corners are two markers of a room.
 *
 * A room's camera is its first object that has the behaviour, or else the first such player or map
 * object of any room. */
#pragma once

#include "editor/level/place.h"

#define JW_CAMERA_BEHAVIOUR "Camera"

/* False, with the whole room, if the room has neither marker. */
bool jw_camera_limits(const JwProject *project, const JwRoom *room, JwRect *limits);

/* Adds what is lacking: the markers, their names in the camera's fields, and the behaviour on the
 * player. Gives NULL, or changes nothing and gives the reason, for the maker. */
char *jw_camera_set_limits(JwProject *project, int room, JwRect limits);

/* Removes this room's markers. Other rooms keep their limits. */
void jw_camera_clear_limits(JwProject *project, int room);

/* What the game window shows of a room when the view is on a point. */
JwRect jw_camera_view(const JwProject *project, const JwRoom *room, JwPoint target);
