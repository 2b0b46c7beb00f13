#include "editor/graphics/geometry.h"

#include <glib.h>

JwRect jw_rect_union(JwRect a, JwRect b) {
  return jw_rect_between(
      (JwPoint){MIN(a.x, b.x), MIN(a.y, b.y)},
      (JwPoint){MAX(a.x + a.width, b.x + b.width), MAX(a.y + a.height, b.y + b.height)});
}

JwRect jw_rect_between(JwPoint a, JwPoint b) {
  return (JwRect){MIN(a.x, b.x), MIN(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

double jw_distance_to_line(JwPoint point, JwPoint from, JwPoint to) {
  JwPoint line = jw_way_between(from, to), offset = jw_way_between(from, point);
  double squared = line.x * line.x + line.y * line.y;
  double share = squared > 0 ? CLAMP((offset.x * line.x + offset.y * line.y) / squared, 0, 1) : 0;
  return jw_distance(offset, (JwPoint){line.x * share, line.y * share});
}
