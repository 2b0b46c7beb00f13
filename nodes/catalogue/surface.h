/* What the nodes that meet a surface say of it, in the order of a JwTouched. */
#pragma once

#include "nodes/catalogue/node.h"

/* clang-format off */
#define JW_SURFACE_OUTPUTS \
  {"angle", N_("Angle"), \
   N_("The surface's slant in degrees: 0 is level, 90 a wall, and below 0 falls to the right."), \
   .is_rare = true}, \
  {"normal-x", N_("Faces X"), N_("From -1 to 1: how far the surface faces left or right."), \
   .is_rare = true}, \
  {"normal-y", N_("Faces Y"), N_("From -1 for a level floor to 1 for a level ceiling."), \
   .is_rare = true}, \
  {"tile", N_("Tile"), N_("The tile's name, or empty if it is an object."), .type = JW_VALUE_TEXT, \
   .is_rare = true}, \
  {"other", N_("Other"), N_("The object, or nothing if it is a tile."), .type = JW_VALUE_OBJECT, \
   .is_rare = true}
/* clang-format on */
