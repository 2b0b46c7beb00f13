/* The part of sketch.h that selects, moves, pastes and turns. */
#include "editor/project/pixels/sketch.h"

void jw_sketch_select(JwSketch *self, JwPixelBox box) {
  g_clear_pointer(&self->lifted, g_free);
  g_clear_pointer(&self->beneath, g_free);
  self->selection = jw_pixel_box_overlap(box, jw_bitmap_box(self->now));
}

static JwPixelBox selected_or_whole(const JwSketch *self) {
  return self->selection.width ? self->selection : jw_bitmap_box(self->now);
}

JwBitmap *jw_sketch_copy(const JwSketch *self) {
  return self->lifted ? jw_bitmap_cut(self->lifted, jw_bitmap_box(self->lifted))
                      : jw_bitmap_cut(self->now, selected_or_whole(self));
}

static void take_all_as_beneath(JwSketch *self) {
  g_free(self->beneath);
  self->beneath = jw_bitmap_cut(self->now, jw_bitmap_box(self->now));
}

static void lift(JwSketch *self) {
  if (self->lifted)
    return;
  self->selection = selected_or_whole(self);
  self->lifted = jw_sketch_copy(self);
  take_all_as_beneath(self);
  jw_bitmap_paint(self->beneath, self->selection, 0);
}

static void uncover(JwSketch *self) {
  JwPixelBox box = self->selection;
  jw_bitmap_put(self->now, (JwPixel){box.x, box.y}, self->beneath, box);
  jw_sketch_touch(self, box);
}

void jw_sketch_move_selection(JwSketch *self, JwPixel to) {
  lift(self);
  uncover(self);
  self->selection = (JwPixelBox){to.x, to.y, self->lifted->width, self->lifted->height};
  jw_bitmap_lay(self->now, to, self->lifted);
  jw_sketch_touch(self, self->selection);
}

void jw_sketch_stamp_selection(JwSketch *self) {
  lift(self);
  take_all_as_beneath(self);
}

void jw_sketch_erase(JwSketch *self) {
  lift(self);
  uncover(self);
  jw_sketch_select(self, (JwPixelBox){0});
}

void jw_sketch_paste(JwSketch *self, JwBitmap *bitmap, JwPixel at) {
  jw_sketch_select(self, (JwPixelBox){0});
  self->lifted = bitmap;
  take_all_as_beneath(self);
  jw_sketch_move_selection(self, at);
}

void jw_sketch_turn(JwSketch *self, JwBitmapTurn turn) {
  bool was_whole = !self->selection.width;
  lift(self);
  g_autofree JwBitmap *old = self->lifted;
  self->lifted = jw_bitmap_turned(old, turn);
  /* Rounded toward 0, so that a second turn brings the box back. */
  jw_sketch_move_selection(self,
                           (JwPixel){self->selection.x + (old->width - self->lifted->width) / 2,
                                     self->selection.y + (old->height - self->lifted->height) / 2});
  if (was_whole && old->width == self->lifted->width)
    jw_sketch_select(self, (JwPixelBox){0});
}
