#include "editor/project/pixels/patches.h"

enum { SIDE = 64 };

struct JwPatches {
  int width, height, columns, count;
  JwBitmap *squares[]; /* Each is counted, and cut short at the picture's edges. */
};

static JwPatches *patches_new(int width, int height) {
  int columns = (width + SIDE - 1) / SIDE, count = columns * ((height + SIDE - 1) / SIDE);
  JwPatches *self = g_malloc0(sizeof *self + (gsize)count * sizeof(gpointer));
  *self = (JwPatches){width, height, columns, count};
  return self;
}

static JwPixelBox box_of(const JwPatches *self, int index) {
  int x = index % self->columns * SIDE, y = index / self->columns * SIDE;
  return (JwPixelBox){x, y, MIN(SIDE, self->width - x), MIN(SIDE, self->height - y)};
}

static gsize size_of(const JwBitmap *square) {
  return sizeof *square + (gsize)square->width * (gsize)square->height * sizeof(JwColour);
}

static bool are_alike(const JwBitmap *square, const JwBitmap *other) {
  return square == other ||
         (size_of(square) == size_of(other) && memcmp(square, other, size_of(square)) == 0);
}

/* `like` may be NULL. */
static JwBitmap *keep(const JwBitmap *square, JwBitmap *like) {
  return like && are_alike(square, like) ? g_atomic_rc_box_acquire(like)
                                         : g_atomic_rc_box_dup(size_of(square), (JwBitmap *)square);
}

JwPatches *jw_patches_new(const JwBitmap *bitmap, const JwPatches *like) {
  JwPatches *self = patches_new(bitmap->width, bitmap->height);
  for (int i = 0; i < self->count; i++) {
    JwPixelBox box = box_of(self, i);
    g_autofree JwBitmap *square = jw_bitmap_cut(bitmap, box);
    bool has_match = like && box.x < like->width && box.y < like->height;
    self->squares[i] =
        keep(square, has_match ? like->squares[box.y / SIDE * like->columns + box.x / SIDE] : NULL);
  }
  return self;
}

JwPatches *jw_patches_with(const JwPatches *self, const JwBitmap *bitmap, JwPixel at) {
  JwPatches *next = patches_new(self->width, self->height);
  JwPixelBox covered = {at.x, at.y, bitmap->width, bitmap->height};
  bool differs = false;
  for (int i = 0; i < self->count; i++) {
    JwPixelBox box = box_of(self, i);
    JwBitmap *old = self->squares[i];
    g_assert(old);
    g_autofree JwBitmap *square =
        jw_pixel_box_overlap(box, covered).width ? g_memdup2(old, size_of(old)) : NULL;
    if (square)
      jw_bitmap_put(square, (JwPixel){at.x - box.x, at.y - box.y}, bitmap, jw_bitmap_box(bitmap));
    next->squares[i] = keep(square ? square : old, old);
    differs |= next->squares[i] != old;
  }
  if (!differs)
    g_clear_pointer(&next, jw_patches_free);
  return next;
}

JwBitmap *jw_patches_cut(const JwPatches *self, JwPixelBox box) {
  JwBitmap *cut = jw_bitmap_new(box.width, box.height);
  box = (JwPixelBox){box.x, box.y, MIN(box.width, self->width - box.x),
                     MIN(box.height, self->height - box.y)};
  for (int row = box.y / SIDE; row * SIDE < box.y + box.height; row++)
    for (int column = box.x / SIDE; column * SIDE < box.x + box.width; column++) {
      const JwBitmap *square = self->squares[row * self->columns + column];
      jw_bitmap_put(cut, (JwPixel){column * SIDE - box.x, row * SIDE - box.y}, square,
                    jw_bitmap_box(square));
    }
  return cut;
}

void jw_patches_to_rgba(const JwPatches *self, guint8 *rgba) {
  for (int i = 0; i < self->count; i++) {
    JwPixelBox box = box_of(self, i);
    for (int y = 0; y < box.height; y++)
      jw_colours_to_rgba(rgba + 4 * ((gsize)(box.y + y) * (gsize)self->width + (gsize)box.x),
                         jw_bitmap_at(self->squares[i], 0, y), (gsize)box.width);
  }
}

bool jw_patches_equal(const JwPatches *self, const JwPatches *other) {
  bool equal = self->width == other->width && self->height == other->height;
  for (int i = 0; equal && i < self->count; i++)
    equal = are_alike(self->squares[i], other->squares[i]);
  return equal;
}

gsize jw_patches_cost(const JwPatches *self, const JwPatches *other) {
  gsize cost = sizeof *self + (gsize)self->count * sizeof(gpointer);
  for (int i = 0; i < self->count; i++)
    cost += self->squares[i] == other->squares[i] ? 0 : size_of(self->squares[i]);
  return cost;
}

void jw_patches_free(JwPatches *self) {
  for (int i = 0; i < self->count; i++)
    g_atomic_rc_box_release(self->squares[i]);
  g_free(self);
}
