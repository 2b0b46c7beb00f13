/* Where rooms, objects and parts are, in the game's pixels. */
#pragma once

#include <math.h>

#include "editor/graphics/geometry.h"
#include "editor/project/project.h"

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

/* An instrument goes to the nearest whole pixel. */
static inline void jw_part_set_place(JwPart *part, JwPoint place) {
  jw_part_set_word(part, "x", llround(place.x * jw_part_pixel(part)));
  jw_part_set_word(part, "y", llround(place.y * jw_part_pixel(part)));
}

static inline JwPoint jw_object_place(const JwPlacedObject *object) {
  return (JwPoint){(double)object->x / JW_ONE, (double)object->y / JW_ONE};
}

static inline JwNumber jw_pixels_number(double pixels) {
  return llround(CLAMP(pixels, -(double)JW_WHOLE_MAX, (double)JW_WHOLE_MAX) * JW_ONE);
}

static inline void jw_object_set_place(JwPlacedObject *object, JwPoint place) {
  object->x = jw_pixels_number(place.x);
  object->y = jw_pixels_number(place.y);
}

static inline JwRect jw_room_rect(const JwProject *project, const JwRoom *room) {
  double size = project->tile_size;
  return (JwRect){0, 0, room->columns * size, room->rows * size};
}

static inline JwRect jw_box_rect(JwBox box) {
  return (JwRect){(double)box.x / JW_ONE, (double)box.y / JW_ONE, (double)box.width / JW_ONE,
                  (double)box.height / JW_ONE};
}
