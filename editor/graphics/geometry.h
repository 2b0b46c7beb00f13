/* Points and boxes on a plane whose y goes down. A way is a point that stands for a move. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
  double x, y;
} JwPoint;

typedef struct {
  double x, y, width, height;
} JwRect;

static inline JwPoint jw_point_plus(JwPoint point, JwPoint way) {
  return (JwPoint){point.x + way.x, point.y + way.y};
}

static inline JwPoint jw_way_between(JwPoint from, JwPoint to) {
  return (JwPoint){to.x - from.x, to.y - from.y};
}

static inline double jw_distance(JwPoint from, JwPoint to) {
  return hypot(to.x - from.x, to.y - from.y);
}

static inline JwRect jw_rect_moved(JwRect rect, JwPoint way) {
  return (JwRect){rect.x + way.x, rect.y + way.y, rect.width, rect.height};
}

static inline JwPoint jw_rect_corner(JwRect rect) {
  return (JwPoint){rect.x, rect.y};
}

static inline JwPoint jw_rect_middle(JwRect rect) {
  return (JwPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The middle of its bottom edge. */
static inline JwPoint jw_rect_foot(JwRect rect) {
  return (JwPoint){rect.x + rect.width / 2, rect.y + rect.height};
}

/* Its width or height is 0 if they do not meet. */
static inline JwRect jw_rect_overlap(JwRect a, JwRect b) {
  double left = fmax(a.x, b.x), top = fmax(a.y, b.y);
  return (JwRect){left, top, fmax(fmin(a.x + a.width, b.x + b.width) - left, 0),
                  fmax(fmin(a.y + a.height, b.y + b.height) - top, 0)};
}

static inline bool jw_rects_equal(JwRect a, JwRect b) {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool jw_rect_has(JwRect rect, JwPoint point) {
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}

static inline bool jw_rects_meet(JwRect a, JwRect b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline bool jw_rect_holds(JwRect outer, JwRect inner) {
  return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
         inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static inline JwRect jw_rect_grown(JwRect rect, double margin) {
  return (JwRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

JwRect jw_rect_union(JwRect a, JwRect b);
JwRect jw_rect_between(JwPoint a, JwPoint b);

/* To the nearest point of the line between `from` and `to`. */
double jw_distance_to_line(JwPoint point, JwPoint from, JwPoint to);

/* The ways to put boxes in order. */
typedef enum {
  JW_LINE_UP_LEFT,
  JW_LINE_UP_CENTRE,
  JW_LINE_UP_RIGHT,
  JW_LINE_UP_TOP,
  JW_LINE_UP_MIDDLE,
  JW_LINE_UP_BOTTOM,
  JW_SPREAD_ACROSS, /* These two make the gaps equal. */
  JW_SPREAD_DOWN,
  JW_LINE_UP_COUNT
} JwLineUp;
