/* Boxes, and the four ways that they can go. y grows downward. */
#pragma once

#include "runtime/core/number.h"

enum { JW_SIDE_UP = 1, JW_SIDE_DOWN = 2, JW_SIDE_LEFT = 4, JW_SIDE_RIGHT = 8 };

typedef struct {
  JwNumber x, y, width, height;
} JwBox;

static inline unsigned jw_side_across(int64_t distance) {
  return distance < 0 ? JW_SIDE_LEFT : JW_SIDE_RIGHT;
}

static inline unsigned jw_side_down(int64_t distance) {
  return distance < 0 ? JW_SIDE_UP : JW_SIDE_DOWN;
}

static inline bool jw_side_is_across(unsigned side) {
  return side >= JW_SIDE_LEFT;
}

static inline unsigned jw_side_opposite(unsigned side) {
  return side & (JW_SIDE_UP | JW_SIDE_LEFT) ? side << 1 : side >> 1;
}

/* Whether one would meet the other by going along that side's axis. */
static inline bool jw_boxes_share_lane(JwBox a, JwBox b, unsigned side) {
  return jw_side_is_across(side) ? a.y < b.y + b.height && b.y < a.y + a.height
                                 : a.x < b.x + b.width && b.x < a.x + a.width;
}

/* Edges that only touch do not overlap. */
static inline bool jw_boxes_overlap(JwBox a, JwBox b) {
  return jw_boxes_share_lane(a, b, JW_SIDE_DOWN) && jw_boxes_share_lane(a, b, JW_SIDE_RIGHT);
}

/* How far `box` can go before it meets `other`. Below 0 if that is not ahead of it. */
static inline int64_t jw_box_gap(JwBox box, JwBox other, unsigned side) {
  if (!jw_boxes_share_lane(box, other, side))
    return -1;
  if (jw_side_is_across(side))
    return side == JW_SIDE_RIGHT ? other.x - box.x - box.width : box.x - other.x - other.width;
  return side == JW_SIDE_DOWN ? other.y - box.y - box.height : box.y - other.y - other.height;
}

static inline JwBox jw_box_moved(JwBox box, unsigned side, int64_t distance) {
  box.x += ((side == JW_SIDE_RIGHT) - (side == JW_SIDE_LEFT)) * distance;
  box.y += ((side == JW_SIDE_DOWN) - (side == JW_SIDE_UP)) * distance;
  return box;
}

/* The box round all that `box` passes over in going so far. */
static inline JwBox jw_box_stretched(JwBox box, int64_t across, int64_t down) {
  return (JwBox){box.x + jw_least(across, 0), box.y + jw_least(down, 0),
                 box.width + (int64_t)jw_magnitude(across),
                 box.height + (int64_t)jw_magnitude(down)};
}

static inline JwBox jw_box_swept(JwBox box, unsigned side, int64_t distance) {
  JwBox way = jw_box_moved((JwBox){0}, side, distance);
  return jw_box_stretched(box, way.x, way.y);
}

/* With so much more on each side, and above and below. */
static inline JwBox jw_box_grown(JwBox box, int64_t across, int64_t down) {
  return (JwBox){box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down};
}
