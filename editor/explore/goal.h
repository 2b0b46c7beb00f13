/* Who is to get where, and how near that is. Boxes are in the pixels of a location's room. */
#pragma once

#include <glib.h>

#include "runtime/core/game.h"

/* The object that a search follows. */
typedef struct {
  JwValue name;
  const JwPackObject *placed;
  int64_t home;     /* The location that it starts in, or JW_NOWHERE if its room is in none. */
  bool is_only_one; /* Of its type, so once it has gone, one that is spawned takes its place. */
} JwSeeker;

/* False if no room has an object of that name. */
bool jw_seeker_find(const JwPack *pack, const char *name, JwSeeker *seeker);

/* NULL while there is none. */
const JwObject *jw_seeker_in(const JwSeeker *seeker, const JwGame *game);

/* The seeker at the end of a frame. */
typedef struct {
  int64_t location; /* JW_NOWHERE while there is no such object. */
  JwBox box;
  bool is_on_ground;
  /* It was on the ground a frame ago too, or its fall was cut short: it is not passing a ledge. */
  bool stands;
} JwSighting;

typedef struct {
  int64_t location;
  JwBox box;
  bool is_standing;
  JwBox
      ledge; /* The line that it must stand on, or with no width none. Nearness is from its feet. */
  guint target; /* Unless 0, it is this that must be met, and the box is only where that starts. */
} JwGoal;

/* To stand on the ledge, if the point is on one or in the ground beneath one, and else to overlap
 * the point's cell. */
JwGoal jw_goal_at(const JwPack *pack, int64_t location, JwNumber x, JwNumber y);

/* For a standing goal: sets the ledge, if there is just one on which the seeker would overlap it.
 */
void jw_goal_find_ledge(JwGoal *goal, const JwPack *pack, const JwSeeker *seeker);

bool jw_goal_is_met(const JwGoal *goal, const JwSighting *sighting);

/* The way from the goal to a sighting, which is 0 along an axis on which they meet. */
typedef struct {
  int64_t across, down;
} JwGap;

/* From another location it is measured on the map. There must be a location. */
JwGap jw_goal_gap(const JwGoal *goal, const JwPack *pack, const JwSighting *sighting);

/* Only for comparing: any place in the goal's location is nearer than one outside it. */
guint64 jw_goal_distance(const JwGoal *goal, const JwPack *pack, const JwSighting *sighting);
