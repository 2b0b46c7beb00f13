/* Where a part is, for any part whose form has an "x" and a "y". In the game's pixels. */
#pragma once

#include <math.h>

#include "editor/drawing/shape.h"
#include "editor/project/part.h"

static inline bool jw_part_has_place(const JwPart *part) {
  return jw_form_setting(part->form, "x") && jw_form_setting(part->form, "y");
}

/* How much the settings' words hold for one pixel. */
static inline double jw_part_pixel(const JwPart *part) {
  return jw_form_setting(part->form, "x")->shape.kind == JW_SETTING_NUMBER ? JW_ONE : 1;
}

static inline JwPoint jw_part_place(const JwPart *part) {
  return (JwPoint){(double)jw_part_word(part, "x") / jw_part_pixel(part),
                   (double)jw_part_word(part, "y") / jw_part_pixel(part)};
}

/* To the nearest whole pixel. */
static inline void jw_part_set_place(JwPart *part, JwPoint place) {
  jw_part_set_word(part, "x", llround(round(place.x) * jw_part_pixel(part)));
  jw_part_set_word(part, "y", llround(round(place.y) * jw_part_pixel(part)));
}
