/* One frame as it is being drawn on. The game hears of it only when a stroke ends, so a stroke
 * costs what it touches, however large the sheet. */
#pragma once

#include "editor/project/pixels/bitmap.h"

enum { JW_MAX_PEN = 64 };

typedef struct {
  JwColour colour; /* It takes a pixel's place, and is not mixed with it. */
  int size;
  bool is_perfect; /* A thin freehand line has no doubled corners. */
  bool fills;      /* Rectangles and ellipses. */
  bool mirrors_across, mirrors_down;
  bool wraps; /* What goes off one edge comes on at the other. */
} JwPen;

typedef struct {
  JwBitmap *now, *before;
  JwPixelBox touched;   /* They differ nowhere else. */
  JwPixelBox selection; /* 0 wide for none. Drawing stays within it. */
  /* Once the selection has been moved or pasted: what it holds, and the frame without that. */
  JwBitmap *lifted, *beneath;
  JwPixel trail[2]; /* The last pixel of a freehand line, and the one before. */
  JwColour under_trail[4];
} JwSketch;

/* Takes the bitmap. */
JwSketch *jw_sketch_new(JwBitmap *bitmap);
void jw_sketch_free(JwSketch *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwSketch, jw_sketch_free)

/* Takes back all that has not been kept. */
void jw_sketch_revert(JwSketch *self);

/* Gives a box round what has changed since the last time, which is 0 wide if nothing has. */
JwPixelBox jw_sketch_keep(JwSketch *self);

void jw_sketch_touch(JwSketch *self, JwPixelBox box);

/* A freehand line starts with a dab, and goes on with a trace to each place in turn. */
void jw_sketch_dab(JwSketch *self, const JwPen *pen, JwPixel at);
void jw_sketch_trace(JwSketch *self, const JwPen *pen, JwPixel to);

typedef void JwSketchShape(JwSketch *self, const JwPen *pen, JwPixel from, JwPixel to);
JwSketchShape jw_sketch_line, jw_sketch_rectangle, jw_sketch_ellipse;

/* Recolours the pixels of one colour that join `at` by their sides, or all of them. */
void jw_sketch_fill(JwSketch *self, const JwPen *pen, JwPixel at, bool everywhere);

/* The pixel of the frame that a place beside it shows when the frame is tiled. */
JwPixel jw_sketch_wrap(const JwSketch *self, JwPixel at);

/* How many pixels a row of an ellipse leaves out at each end. A pen is round in the same way. */
int jw_ellipse_inset(int width, int height, int row);

/* The end for a line that is level, upright or at an even slant, or for a square. */
JwPixel jw_even_line_end(JwPixel from, JwPixel to);
JwPixel jw_square_corner(JwPixel from, JwPixel to);

/* From here on is selection.c. With no selection, copying, erasing and turning take the frame. */

/* Puts down whatever was lifted. */
void jw_sketch_select(JwSketch *self, JwPixelBox box);

/* What passes an edge, or is covered, is not lost until the selection is put down. */
void jw_sketch_move_selection(JwSketch *self, JwPixel to);

/* A move then leaves a copy behind. */
void jw_sketch_stamp_selection(JwSketch *self);

JwBitmap *jw_sketch_copy(const JwSketch *self);
void jw_sketch_erase(JwSketch *self);

/* Takes the bitmap, which becomes the selection. */
void jw_sketch_paste(JwSketch *self, JwBitmap *bitmap, JwPixel at);

void jw_sketch_turn(JwSketch *self, JwBitmapTurn turn);
