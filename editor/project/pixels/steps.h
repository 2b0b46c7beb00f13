/* The steps of an animation, which count from 1. Events stay with their steps through each edit.
 *
 * `frames` is how many the sprite has. */
#pragma once

#include "editor/project/part.h"

/* The ints from 1 to `count`. */
GArray *jw_counting_to(int count);

/* The frame that each step shows, as an int. */
GArray *jw_animation_steps(const JwPart *animation, int frames);

void jw_animation_add_step(JwPart *animation, int frames, int after, int frame);

/* The last step stays: it gives false. An event of a step that goes passes to the next. */
bool jw_animation_remove_step(JwPart *animation, int frames, int step);

void jw_animation_move_step(JwPart *animation, int frames, int from, int to);

/* After the frames have been laid out anew. `order` has the old frame for each new one, or 0, and
 * `frames_now` counts any blank ones that fill the last row. */
void jw_animation_follow(JwPart *animation, int frames, const GArray *order, int frames_now);
