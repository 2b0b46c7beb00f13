#include "runtime/core/physics/slope.h"

#include "runtime/core/maths.h"

/* Heights with six places cannot make exactly 30 degrees, so angles are rounded to this. */
enum { ANGLE_STEP = 1000 };

/* How much of the cell has no thickness, from the edge that is `near` high. */
static JwNumber bare_stretch(JwNumber near, JwNumber far, JwNumber size) {
  if (near >= 0)
    return 0;
  return far <= 0 ? size : size * -near / (far - near);
}

JwSlope jw_slope_new(int64_t kind, JwNumber left, JwNumber right, uint32_t tile_size) {
  JwSlope slope = {kind, tile_size * JW_ONE, left, right};
  if (kind == JW_SLOPE_NONE)
    return slope;
  if (left > 0 || right > 0) {
    slope.from = bare_stretch(left, right, slope.size);
    slope.to = slope.size - bare_stretch(right, left, slope.size);
  }
  JwNumber steepness = jw_maths_angle(slope.size, (int64_t)jw_magnitude(right - left));
  steepness = (steepness + ANGLE_STEP / 2) / ANGLE_STEP * ANGLE_STEP;
  int64_t outward = kind == JW_SLOPE_FLOOR ? -1 : 1;
  slope.angle = (right > left ? -outward : outward) * steepness;
  slope.normal_x = (right > left ? -1 : 1) * jw_maths_sine(steepness);
  slope.normal_y = outward * jw_maths_cosine(steepness);
  return slope;
}

JwNumber jw_slope_line(const JwSlope *slope, JwNumber x) {
  x = jw_between(x, 0, slope->size);
  return jw_ceiling_divide(slope->left * (slope->size - x) + slope->right * x, slope->size);
}

static JwNumber thicker_end(const JwSlope *slope, JwNumber from, JwNumber to) {
  return slope->right > slope->left ? to : from;
}

JwNumber jw_slope_height(const JwSlope *slope, JwNumber from, JwNumber to) {
  return jw_between(jw_slope_line(slope, thicker_end(slope, from, to)), 0, slope->size);
}

bool jw_slope_is_met_aslant(const JwSlope *slope, JwNumber from, JwNumber to) {
  JwNumber x = thicker_end(slope, from, to);
  return slope->angle && x >= 0 && x <= slope->size && jw_slope_line(slope, x) <= slope->size;
}

bool jw_slope_touches(const JwSlope *slope, JwBox box) {
  JwNumber height = jw_slope_height(slope, box.x, box.x + box.width);
  return height && (slope->kind == JW_SLOPE_FLOOR ? box.y + box.height >= slope->size - height
                                                  : box.y <= height);
}
