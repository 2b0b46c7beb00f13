/* The shape of a sloped tile: its cell, cut by a straight line.
 *
 * A height is a thickness: up from the cell's bottom for a floor, and down from its top for a
 * ceiling. It is rounded up, so a box that rests on a slope is never in it. Positions here are
 * measured from the cell's top left corner. */
#pragma once

#include "runtime/core/physics/parts.h"

typedef struct {
  int64_t kind;
  JwNumber size, left, right;
  JwNumber from, to; /* The stretch that has any thickness. It is empty if none has. */
  JwNumber angle;    /* To a thousandth of a degree, and above 0 if it climbs to the right. */
  JwNumber normal_x, normal_y;
} JwSlope;

/* The heights are within JW_MAX_SLOPE_HEIGHT. */
JwSlope jw_slope_new(int64_t kind, JwNumber left, JwNumber right, uint32_t tile_size);

/* The height of its line, which may be outside the cell. Past an edge, it is that edge's. */
JwNumber jw_slope_line(const JwSlope *slope, JwNumber x);

/* The greatest height within the cell, between two places. */
JwNumber jw_slope_height(const JwSlope *slope, JwNumber from, JwNumber to);

/* How many pixels of a column of the cell are drawn. */
static inline int64_t jw_slope_pixels(const JwSlope *slope, int64_t column) {
  JwNumber middle = column * JW_ONE + JW_ONE / 2;
  return (jw_slope_height(slope, middle, middle) + JW_ONE / 2) / JW_ONE;
}

/* Whether a box between those places would meet the line, and not a corner or a level top. */
bool jw_slope_is_met_aslant(const JwSlope *slope, JwNumber from, JwNumber to);

/* For a box that overlaps the cell: whether it overlaps or rests on the solid part. */
bool jw_slope_touches(const JwSlope *slope, JwBox box);
