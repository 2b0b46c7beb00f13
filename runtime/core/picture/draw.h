/* Boxes and pictures, drawn into plain memory with whole numbers alone.
 *
 * Any coordinates are safe, and the work follows the pixels that show. What is drawn is blended
 * over what is there, each channel rounded to the nearest. */
#pragma once

#include "runtime/core/picture/surface.h"

#define JW_OPAQUE UINT32_C(0xFF000000)
#define JW_NO_TINT UINT32_C(0xFFFFFFFF)

/* In whole pixels. One with no width or no height is empty. */
typedef struct {
  int64_t x, y, width, height;
} JwArea;

/* A window onto a surface. It owns nothing, so it is copied freely. */
typedef struct {
  JwSurface surface;
  JwArea clip;  /* The part of the surface that may change. */
  int64_t x, y; /* Where on the surface the easel's 0,0 is. */
} JwEasel;

/* Start from JW_PLAIN: all zeros draws nothing. */
typedef struct {
  JwColour tint;  /* Multiplies each channel, so its alpha is the opacity. */
  JwColour flash; /* Unless 0, every pixel takes this colour, untinted, and keeps its alpha. */
  bool is_mirrored, is_flipped; /* Left for right, and top for bottom. */
  bool is_diagonal;             /* Before those, its rows become columns. */
} JwStyle;

#define JW_PLAIN ((JwStyle){.tint = JW_NO_TINT})

/* What two areas share, which may be empty. */
JwArea jw_area_overlap(JwArea a, JwArea b);

static inline bool jw_area_is_empty(JwArea area) {
  return area.width <= 0 || area.height <= 0;
}

JwEasel jw_easel_of(const JwSurface *surface);

/* An easel that draws only inside `area`, and whose 0,0 is that area's corner. */
JwEasel jw_easel_within(const JwEasel *easel, JwArea area);

/* An easel with the same clip, whose 0,0 is at x,y of this one. */
JwEasel jw_easel_moved(const JwEasel *easel, int64_t x, int64_t y);

/* The clip, in the easel's own coordinates. */
JwArea jw_easel_sight(const JwEasel *easel);

/* An opaque colour fills the box, and any other is blended over it. */
void jw_draw_box(const JwEasel *easel, JwArea area, JwColour colour);

/* Stretches the part `from` of a picture over `to`: each pixel takes the one under its middle.
 * A part that is not wholly inside the picture draws nothing. A look with no picture is a box. */
void jw_draw_look(const JwEasel *easel, const JwPackLook *look, JwArea from, JwArea to,
                  JwStyle style);
