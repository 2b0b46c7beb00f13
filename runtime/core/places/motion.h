/* Tweens and paths. An object has one at most, which moves it through any tile at the start of each
 * of its turns, from the frame after it was started. One that a crush holds up waits. */
#pragma once

#include "runtime/core/objects.h"

enum { JW_MAX_PATH_SPEED = 1000, JW_MAX_POINTS_IN_FRAME = 1000 };

/* A NULL `x` or `y` is left free for other logic to change. `frames` is above 0. */
void jw_motion_tween(const JwGame *game, JwObject *object, const JwNumber *x, const JwNumber *y,
                     int64_t frames, int64_t easing);

/* Starts a path of the object's room, at the usual speed. False if there is none of that name. */
bool jw_motion_follow(JwGame *game, JwObject *object, JwValue name);

/* Puts it part of the way along a path, if the room still has that path and its points. `saved`
 * may hold any numbers but for its room, and its origin is in the object's location. */
void jw_motion_resume(const JwGame *game, JwObject *object, JwValue name,
                      const JwMotionState *saved);

/* The name of the path that it is on, or 0. */
JwValue jw_motion_path(const JwGame *game, const JwObject *object);

/* 1 is as the path was made. It does nothing to an object that is on none. */
void jw_motion_set_speed(JwObject *object, JwNumber speed);

void jw_motion_stop(JwObject *object);

void jw_motion_step(JwGame *game, JwObject *object);
