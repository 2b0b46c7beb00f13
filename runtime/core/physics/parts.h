/* The settings of slopes and solid objects, and what the state knows of each object's body. */
#pragma once

#include "runtime/core/part.h"
#include "runtime/core/sweep.h"

enum { JW_SLOPE_NONE, JW_SLOPE_FLOOR, JW_SLOPE_CEILING, JW_SLOPE_COUNT };
enum { JW_SOLID_NOWHERE, JW_SOLID_ALL_ROUND, JW_SOLID_ON_TOP, JW_SOLID_COUNT };
enum { JW_MAX_SLOPE_HEIGHT = 4096 };

/* clang-format off */
#define JW_SOLID_CHOICES {"no", N_("no")}, {"yes", N_("all round")}, {"top-only", N_("only on top")}

#define JW_SLOPE_SETTINGS(S) \
  S(slope, "slope", JW_A_CHOICE(JW_SLOPE_COUNT), N_("Slope"), \
    N_("A floor is solid below a straight line, and a ceiling above one."), \
    .choices = JW_CHOICES({"none", N_("none")}, {"floor", N_("floor")}, {"ceiling", N_("ceiling")})) \
  S(left_height, "left-height", JW_A_NUMBER(-JW_MAX_SLOPE_HEIGHT, JW_MAX_SLOPE_HEIGHT, 0), \
    N_("Left height"), \
    N_("How thick it is at its left edge. Below 0 or past the tile's size, the line leaves the tile."), \
    .unit = N_("pixels"), .only_for = "slope=floor ceiling") \
  S(right_height, "right-height", JW_A_NUMBER(-JW_MAX_SLOPE_HEIGHT, JW_MAX_SLOPE_HEIGHT, 16), \
    N_("Right height"), N_("How thick it is at its right edge."), \
    .unit = N_("pixels"), .only_for = "slope=floor ceiling")

#define JW_SOLID_SETTINGS(S) \
  S(solid, "solid", JW_A_CHOICE(JW_SOLID_COUNT), N_("Solid"), \
    N_("A solid object stops, carries and pushes the objects that collide with tiles."), \
    .choices = JW_CHOICES(JW_SOLID_CHOICES))
/* clang-format on */

/* Words only. One in each object. Its times are counts of the frames that the object has run. */
typedef struct {
  JwBox as_drawn; /* Its hitbox before any mirroring. */
  JwNumber steepest;
  int64_t follows_slopes;
  JwValue dropping_from; /* The top-only object that it has dropped through, until it lands. */
  JwValue carrier;       /* The one that last carried it sideways, and until when it alone may. */
  int64_t carried_until;
  int64_t crushed_until; /* A crush that comes before this is the same one going on. */
  int64_t solid;         /* A JW_SOLID_. */
  JwValue stands_on;     /* The tag of tiles whose tops are floors for it, or 0. */
  JwBox hitbox;          /* From the object's position, as it faces now. */
} JwBodyState;
