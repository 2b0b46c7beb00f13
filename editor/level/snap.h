/* Where something that is dragged comes to rest: on the grid, on a floor, or on a guide. */
#pragma once

#include "editor/level/things.h"

typedef enum { JW_SNAP_CELL, JW_SNAP_HALF, JW_SNAP_PIXEL, JW_SNAP_OFF, JW_SNAP_COUNT } JwSnap;

/* In pixels. With snapping off it is a hundredth, so that the file stays readable. */
double jw_snap_step(JwSnap snap, int tile_size);

static inline double jw_snapped(double position, double step) {
  return floor(position / step + 0.5) * step;
}

static inline JwPoint jw_point_snapped(JwPoint point, double step) {
  return (JwPoint){jw_snapped(point.x, step), jw_snapped(point.y, step)};
}

/* The nearest way to `way` that leaves the thing on the grid. On a grid coarser than pixels, an
 * object has its left side and its hitbox's bottom on the lines, so that it stands on a floor. */
JwPoint jw_snap_way(const JwThing *thing, JwPoint way, double step);

/* How far a box falls to rest on a solid top face, a slope or a solid object. A box that is sunk in
 * the ground rises out of it, by up to a cell. The objects in `moving`, which may be NULL, are no
 * floor. False if there is none beneath it. */
bool jw_floor_under(const JwProject *project, const JwRoom *room, JwRect box, const GArray *moving,
                    double *fall);

/* Shifts each object of the list that has a floor beneath it to that floor. */
void jw_things_drop(const JwProject *project, const JwRoom *room, GArray *things);

/* Upright lines and level ones, as doubles, that edges and middles cling to. */
typedef struct {
  GArray *xs, *ys;
} JwGuides;

JwGuides jw_guides_new(void);
void jw_guides_clear(JwGuides *guides);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwGuides, jw_guides_clear)

/* Its edges and its middle. */
void jw_guides_add(JwGuides *guides, JwRect rect);

/* In each direction: the line that a box clings to and how far it must move, or NAN for neither. */
typedef struct {
  JwPoint line, way;
} JwCling;

JwCling jw_guides_cling(const JwGuides *guides, JwRect box, double reach);

/* The JW_SIDE_ bits of the edges that are within `reach` of the point. 0 for none. */
unsigned jw_rect_sides_at(JwRect rect, JwPoint point, double reach);

/* With those edges at the point, or as near as leaves it `least` across. */
JwRect jw_rect_stretched(JwRect rect, unsigned sides, JwPoint to, double least);
