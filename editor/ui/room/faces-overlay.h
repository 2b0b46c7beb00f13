/* Showing which faces of a cell are solid, alike in the Room tab and in Preview. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/graphics/surface.h"
#include "runtime/core/physics/slope.h"

/* As 0xRRGGBB: for faces that come from the tile, and for those that a cell has of its own. */
enum { JW_FACE_COLOUR = 0xFF2D55, JW_OWN_FACE_COLOUR = 0xFFD21F };

/* A bar inside each solid face of `cell`, which is in screen pixels. `own` is for a cell that
 * overrides its tile: that has another colour and a dot, which shows even with no face. `shape` may
 * be NULL for a square. */
void jw_paint_faces(cairo_t *cr, JwRect cell, const JwSlope *shape, unsigned faces, bool own);

/* Likewise for the hitbox of an object, whose `solid` is a JW_SOLID_. */
void jw_paint_solid_object(cairo_t *cr, JwRect hitbox, gint64 solid);

/* The face that a click at the point means. */
unsigned jw_nearest_face(JwRect cell, JwPoint point);
