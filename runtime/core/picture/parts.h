/* Sprites and their animations, and what the state knows of how things look. */
#pragma once

#include "runtime/core/bounds.h"
#include "runtime/core/part.h"

enum { JW_MAX_ANIMATION_RATE = 1000, JW_MAX_ANIMATION_SPEED = 100, JW_MAX_SCALE = 1000 };

/* clang-format off */
/* Its picture is a sheet, cut into frames that count from 1 along each row. */
#define JW_SPRITE_SETTINGS(S) \
  S(width, "width", JW_A_WHOLE(0, JW_MAX_PICTURE_SIDE, 0), N_("Frame width"), \
    N_("How wide each frame of the picture is. 0 is the whole width."), .unit = N_("pixels")) \
  S(height, "height", JW_A_WHOLE(0, JW_MAX_PICTURE_SIDE, 0), N_("Frame height"), \
    N_("How high each frame of the picture is. 0 is the whole height."), .unit = N_("pixels"))
JW_PART(JwSprite, JW_SPRITE_SETTINGS);

#define JW_ANIMATION_SETTINGS(S) \
  S(frames, "frames", JW_SOME_NUMBERS(1, 1000000), N_("Frames"), \
    N_("The frames to show in turn, such as 1 2 3 2. With none, it shows them all.")) \
  S(rate, "rate", JW_A_NUMBER(0, JW_MAX_ANIMATION_RATE, 8), N_("Rate"), \
    N_("How many of its frames it shows in a second."), .unit = N_("a second")) \
  S(loops, "loop", JW_A_TRUTH(true), N_("Loop"), \
    N_("Whether it starts over, or plays once and stays on its last frame."))
JW_PART(JwAnimation, JW_ANIMATION_SETTINGS);

/* An event of an animation. The part's name is the event's. */
#define JW_CUE_SETTINGS(S) \
  S(step, "step", JW_A_WHOLE(1, 1000000, 1), N_("At step"), \
    N_("Which of the animation's frames sets it off, counting from 1."))
JW_PART(JwCue, JW_CUE_SETTINGS);
/* clang-format on */

/* Words only. One in each object. Its times are counts of the frames that the object has run. */
typedef struct {
  int64_t sprite_at, animation_at; /* Where to look for each first, among its parent's parts. */
  int64_t step;                    /* From 0. */
  int64_t progress;                /* Toward the next step, in 1 / (fps * 10^12) of one. */
  int64_t started;
  int64_t is_new, is_finished; /* While it is new, its first step's events are yet to come. */
  JwNumber speed;
  int64_t tint, flash; /* Each a JwColour. */
  int64_t flash_until;
  int64_t is_mirrored, is_flipped;
  JwNumber scale_x, scale_y, draw_order;
  JwValue sprite, animation; /* Names, or 0. */
} JwLookState;

/* Words only. A location here is 1 + its index, or 0 for none. */
typedef struct {
  int64_t set_in; /* The location in which logic holds the view. */
  JwNumber set_x, set_y;
  int64_t may_leave_room;
  /* As the last frame ended: whom it followed, and where it was, in pixels. */
  JwValue player;
  int64_t shown_in, shown_x, shown_y;
  int64_t left_x, left_y; /* Where it last was in the location before. */
} JwViewState;
