#include "editor/project/pixels/sketch.h"

JwSketch *jw_sketch_new(JwBitmap *bitmap) {
  JwSketch *self = g_new(JwSketch, 1);
  *self = (JwSketch){bitmap, jw_bitmap_cut(bitmap, jw_bitmap_box(bitmap))};
  return self;
}

void jw_sketch_free(JwSketch *self) {
  g_free(self->now);
  g_free(self->before);
  g_free(self->lifted);
  g_free(self->beneath);
  g_free(self);
}

void jw_sketch_touch(JwSketch *self, JwPixelBox box) {
  box = jw_pixel_box_overlap(box, jw_bitmap_box(self->now));
  JwPixelBox was = self->touched.width ? self->touched : box;
  int left = MIN(box.x, was.x), top = MIN(box.y, was.y);
  if (box.width)
    self->touched = (JwPixelBox){left, top, MAX(box.x + box.width, was.x + was.width) - left,
                                 MAX(box.y + box.height, was.y + was.height) - top};
}

void jw_sketch_revert(JwSketch *self) {
  JwPixelBox box = self->touched;
  jw_bitmap_put(self->now, (JwPixel){box.x, box.y}, self->before, box);
  self->touched = (JwPixelBox){0};
}

JwPixelBox jw_sketch_keep(JwSketch *self) {
  JwPixelBox box = self->touched;
  bool differs = false;
  for (int y = box.y; y < box.y + box.height && !differs; y++)
    differs = memcmp(jw_bitmap_at(self->now, box.x, y), jw_bitmap_at(self->before, box.x, y),
                     (gsize)box.width * sizeof(JwColour)) != 0;
  jw_bitmap_put(self->before, (JwPixel){box.x, box.y}, self->now, box);
  self->touched = (JwPixelBox){0};
  return differs ? box : (JwPixelBox){0};
}

static JwPixelBox open_part(const JwSketch *self) {
  JwPixelBox whole = jw_bitmap_box(self->now);
  return self->selection.width ? jw_pixel_box_overlap(self->selection, whole) : whole;
}

JwPixel jw_sketch_wrap(const JwSketch *self, JwPixel at) {
  int width = self->now->width, height = self->now->height;
  return (JwPixel){(at.x % width + width) % width, (at.y % height + height) % height};
}

/* `image` has a bit for each way of mirroring. It is 0 wide if the pen makes no such image. */
static JwPixelBox image_of(const JwSketch *self, const JwPen *pen, JwPixelBox box, int image) {
  if ((image & 1 && !pen->mirrors_across) || (image & 2 && !pen->mirrors_down))
    return (JwPixelBox){0};
  if (image & 1)
    box.x = self->now->width - box.x - box.width;
  if (image & 2)
    box.y = self->now->height - box.y - box.height;
  return jw_pixel_box_overlap(box, open_part(self));
}

static void paint(JwSketch *self, JwPixelBox box, JwColour colour) {
  jw_bitmap_paint(self->now, box, colour >> 24 ? colour : 0);
  jw_sketch_touch(self, box);
  /* What was lifted is now part of the frame. */
  g_clear_pointer(&self->lifted, g_free);
  g_clear_pointer(&self->beneath, g_free);
}

static void paint_row(JwSketch *self, const JwPen *pen, JwPixel start, int length) {
  if (pen->wraps) {
    start = jw_sketch_wrap(self, start);
    length = MIN(length, self->now->width);
  }
  for (int lap = 0; lap <= pen->wraps; lap++, start.x -= self->now->width)
    for (int image = 0; image < 4; image++) {
      JwPixelBox box = image_of(self, pen, (JwPixelBox){start.x, start.y, length, 1}, image);
      if (box.width)
        paint(self, box, pen->colour);
    }
}

int jw_ellipse_inset(int width, int height, int row) {
  /* In half pixels from the middle. Being a little small keeps the smallest ones round. */
  double across = width - 0.5, down = height - 0.5, y = ABS(2 * row + 1 - height);
  double reach_squared = across * across * (1 - y * y / (down * down));
  int least = 0, most = y <= 1 ? 0 : (width - 1) / 2;
  while (least < most) {
    int inset = (least + most) / 2;
    double x = width - 1 - 2 * inset;
    if (x * x <= reach_squared)
      most = inset;
    else
      least = inset + 1;
  }
  return least;
}

static void press_pen(JwSketch *self, const JwPen *pen, JwPixel at) {
  int size = pen->size;
  for (int row = 0; row < size; row++) {
    int inset = jw_ellipse_inset(size, size, row);
    paint_row(self, pen, (JwPixel){at.x - size / 2 + inset, at.y - size / 2 + row},
              size - 2 * inset);
  }
}

/* Notes what is under the end of the trail, or puts it back. */
static void swap_trail_end(JwSketch *self, const JwPen *pen, bool puts_back) {
  JwPixel at = pen->wraps ? jw_sketch_wrap(self, self->trail[0]) : self->trail[0];
  for (int image = 0; image < 4; image++) {
    JwPixelBox box = image_of(self, pen, (JwPixelBox){at.x, at.y, 1, 1}, image);
    if (box.width && puts_back)
      *jw_bitmap_at(self->now, box.x, box.y) = self->under_trail[image];
    else if (box.width)
      self->under_trail[image] = *jw_bitmap_at(self->now, box.x, box.y);
  }
}

static void extend_trail(JwSketch *self, const JwPen *pen, JwPixel at) {
  JwPixel end = self->trail[0], earlier = self->trail[1];
  bool is_corner = ABS(at.x - earlier.x) == 1 && ABS(at.y - earlier.y) == 1 &&
                   (end.x == earlier.x || end.y == earlier.y) && (end.x == at.x || end.y == at.y);
  if (is_corner && pen->is_perfect && pen->size == 1)
    swap_trail_end(self, pen, true);
  else
    self->trail[1] = end;
  self->trail[0] = at;
  swap_trail_end(self, pen, false);
  press_pen(self, pen, at);
}

void jw_sketch_dab(JwSketch *self, const JwPen *pen, JwPixel at) {
  self->trail[0] = self->trail[1] = at;
  extend_trail(self, pen, at);
}

/* Shares the steps out among the pixels, so that a slant of 2 to 1 has runs of 2 to its ends. */
static int part_way(int from, int to, int step, int steps) {
  int gone = (int)((2 * (gint64)step + 1) * (ABS(to - from) + 1) / (2 * ((gint64)steps + 1)));
  return to < from ? from - gone : from + gone;
}

void jw_sketch_trace(JwSketch *self, const JwPen *pen, JwPixel to) {
  JwPixel from = self->trail[0];
  int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
  for (int step = 1; step <= steps; step++)
    extend_trail(
        self, pen,
        (JwPixel){part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps)});
}

void jw_sketch_line(JwSketch *self, const JwPen *pen, JwPixel from, JwPixel to) {
  jw_sketch_dab(self, pen, from);
  jw_sketch_trace(self, pen, to);
}

/* A shape whose rows are each cut short alike at both ends. Its edge grows inward with the pen. */
static void paint_shape(JwSketch *self, const JwPen *pen, JwPixelBox box, bool is_round) {
  int edge = pen->size;
  JwPixelBox hole = {edge, edge, box.width - 2 * edge, box.height - 2 * edge};
  for (int row = 0; row < box.height; row++) {
    int outer = is_round ? jw_ellipse_inset(box.width, box.height, row) : 0, inner = box.width;
    if (!pen->fills && hole.width > 0 && row >= edge && row < edge + hole.height)
      inner = edge;
    if (is_round && inner == edge) {
      /* The edge must reach the rows above and below, or it would have gaps. */
      int beside = jw_ellipse_inset(box.width, box.height, MIN(row, box.height - 1 - row) - 1);
      int within = edge > 1 ? edge + jw_ellipse_inset(hole.width, hole.height, row - edge) : 0;
      inner = MAX(MAX(beside, outer + 1), within);
    }
    int length = MIN(inner, box.width - outer) - outer;
    paint_row(self, pen, (JwPixel){box.x + outer, box.y + row}, length);
    if (inner < box.width)
      paint_row(self, pen, (JwPixel){box.x + box.width - outer - length, box.y + row}, length);
  }
}

void jw_sketch_rectangle(JwSketch *self, const JwPen *pen, JwPixel from, JwPixel to) {
  paint_shape(self, pen, jw_pixel_box_between(from, to), false);
}

void jw_sketch_ellipse(JwSketch *self, const JwPen *pen, JwPixel from, JwPixel to) {
  paint_shape(self, pen, jw_pixel_box_between(from, to), true);
}

static bool holds(const JwSketch *self, JwPixelBox within, JwPixel at, JwColour colour) {
  return jw_pixel_box_has(within, at) && *jw_bitmap_at(self->now, at.x, at.y) == colour;
}

static void flood(JwSketch *self, JwPixel start, JwColour old, JwColour colour) {
  JwPixelBox within = open_part(self);
  g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(JwPixel));
  g_array_append_val(seeds, start);
  while (seeds->len) {
    JwPixel at = g_array_index(seeds, JwPixel, seeds->len - 1);
    g_array_set_size(seeds, seeds->len - 1);
    if (!holds(self, within, at, old))
      continue;
    int left = at.x, right = at.x;
    while (holds(self, within, (JwPixel){left - 1, at.y}, old))
      left--;
    while (holds(self, within, (JwPixel){right + 1, at.y}, old))
      right++;
    paint(self, (JwPixelBox){left, at.y, right - left + 1, 1}, colour);
    for (int y = at.y - 1; y <= at.y + 1; y += 2) {
      bool was_open = false;
      for (JwPixel next = {left, y}; next.x <= right; next.x++) {
        bool is_open = holds(self, within, next, old);
        if (is_open && !was_open)
          g_array_append_val(seeds, next);
        was_open = is_open;
      }
    }
  }
}

static void replace(JwSketch *self, JwColour old, JwColour colour) {
  JwPixelBox within = open_part(self);
  for (int y = within.y; y < within.y + within.height; y++)
    for (int x = within.x, start = x; x <= within.x + within.width; x++)
      if (!holds(self, within, (JwPixel){x, y}, old)) {
        if (x > start)
          paint(self, (JwPixelBox){start, y, x - start, 1}, colour);
        start = x + 1;
      }
}

void jw_sketch_fill(JwSketch *self, const JwPen *pen, JwPixel at, bool everywhere) {
  JwColour colour = pen->colour >> 24 ? pen->colour : 0;
  at = pen->wraps ? jw_sketch_wrap(self, at) : at;
  for (int image = 0; image < 4; image++) {
    JwPixelBox box = image_of(self, pen, (JwPixelBox){at.x, at.y, 1, 1}, image);
    JwColour old = box.width ? *jw_bitmap_at(self->now, box.x, box.y) : colour;
    if (old != colour && everywhere)
      replace(self, old, colour);
    else if (old != colour)
      flood(self, (JwPixel){box.x, box.y}, old, colour);
  }
}

static JwPixel toward(JwPixel from, JwPixel to, int across, int down) {
  return (JwPixel){from.x + (to.x < from.x ? -across : across),
                   from.y + (to.y < from.y ? -down : down)};
}

JwPixel jw_even_line_end(JwPixel from, JwPixel to) {
  int across = ABS(to.x - from.x), down = ABS(to.y - from.y);
  int longer = MAX(across, down), shorter = MIN(across, down);
  if (4 * shorter < longer) {
    shorter = 0;
  } else if (4 * shorter < 3 * longer) {
    longer |= 1;
    shorter = longer / 2;
  } else {
    shorter = longer;
  }
  return across >= down ? toward(from, to, longer, shorter) : toward(from, to, shorter, longer);
}

JwPixel jw_square_corner(JwPixel from, JwPixel to) {
  int side = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
  return toward(from, to, side, side);
}
