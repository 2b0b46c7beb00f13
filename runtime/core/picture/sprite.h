/* How a sheet is cut into frames, and which of them an animation shows when.
 *
 * A *frame* is a picture on the sheet, and counts from 1. A *step* is a place in an animation's
 * list of frames, and counts from 0 here. Nothing here needs a pack, so the editor uses it too. */
#pragma once

#include "runtime/core/picture/draw.h"
#include "runtime/core/picture/parts.h"

typedef struct {
  int64_t width, height;  /* Of each frame. 0 with no picture. */
  int64_t columns, count; /* At least 1. What is left over at the edges is no frame. */
} JwSheet;

/* A frame's side that is 0, or more than the picture's, is the picture's. */
JwSheet jw_sheet_of(uint32_t picture_width, uint32_t picture_height, int64_t frame_width,
                    int64_t frame_height);

/* A frame that the sheet lacks is the nearest that it has. */
JwArea jw_sheet_frame(JwSheet sheet, int64_t frame);

/* An animation's settings, beside its sheet. With only a sheet, it shows frame 1 for ever. */
typedef struct {
  JwSheet sheet;
  JwList frames; /* Of JwNumber. None means the whole sheet in order. */
  JwNumber rate; /* Steps a second. */
  bool loops;
} JwReel;

/* How many steps it has: at least 1. */
int64_t jw_reel_length(const JwReel *reel);

/* The step that it is on after `time` ticks, where `per_second` of them, 1 to 1,000, make a second.
 * No error builds up, however long it plays. */
int64_t jw_reel_step_at(const JwReel *reel, int64_t time, uint32_t per_second);

/* The part of the sheet that a step shows. */
JwArea jw_reel_area(const JwReel *reel, int64_t step);
