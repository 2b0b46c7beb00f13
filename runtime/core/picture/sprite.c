#include "runtime/core/picture/sprite.h"

/* Over 30,000 years at the fastest, and the most that cannot overflow below. */
#define LONGEST INT64_C(1000000000000000)

static int64_t side(int64_t frame, uint32_t picture) {
  return frame > 0 && frame < picture ? frame : picture;
}

JwSheet jw_sheet_of(uint32_t picture_width, uint32_t picture_height, int64_t frame_width,
                    int64_t frame_height) {
  if (!picture_width || !picture_height)
    return (JwSheet){.columns = 1, .count = 1};
  int64_t width = side(frame_width, picture_width), height = side(frame_height, picture_height);
  int64_t columns = picture_width / width;
  return (JwSheet){width, height, columns, columns * (picture_height / height)};
}

JwArea jw_sheet_frame(JwSheet sheet, int64_t frame) {
  int64_t index = jw_between(frame, 1, sheet.count) - 1;
  return (JwArea){index % sheet.columns * sheet.width, index / sheet.columns * sheet.height,
                  sheet.width, sheet.height};
}

int64_t jw_reel_length(const JwReel *reel) {
  return reel->frames.count ? reel->frames.count : reel->sheet.count;
}

int64_t jw_reel_step_at(const JwReel *reel, int64_t time, uint32_t per_second) {
  int64_t rate = jw_between(reel->rate, 0, JW_MAX_ANIMATION_RATE * JW_ONE);
  int64_t unit = per_second * JW_ONE, length = jw_reel_length(reel);
  time = jw_between(time, 0, LONGEST);
  int64_t steps = time / unit * rate + time % unit * rate / unit;
  return reel->loops ? steps % length : jw_least(steps, length - 1);
}

JwArea jw_reel_area(const JwReel *reel, int64_t step) {
  step = jw_between(step, 0, jw_reel_length(reel) - 1);
  return jw_sheet_frame(reel->sheet,
                        reel->frames.count ? jw_number_whole(reel->frames.items[step]) : step + 1);
}
