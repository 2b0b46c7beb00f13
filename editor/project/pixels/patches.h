/* The pixels of a picture, in squares that never change. A picture that is drawn on shares those
 * that the stroke missed, so an undo step costs what was drawn and not the whole sheet. */
#pragma once

#include "editor/project/pixels/bitmap.h"

typedef struct JwPatches JwPatches;

/* It shares what it can with `like`, which may be NULL. */
JwPatches *jw_patches_new(const JwBitmap *bitmap, const JwPatches *like);

/* The same with a bitmap put in, or NULL if that changes no pixel. */
JwPatches *jw_patches_with(const JwPatches *self, const JwBitmap *bitmap, JwPixel at);

JwBitmap *jw_patches_cut(const JwPatches *self, JwPixelBox box);

/* Fills rows of red, green, blue and alpha that have no gaps between them. */
void jw_patches_to_rgba(const JwPatches *self, guint8 *rgba);

bool jw_patches_equal(const JwPatches *self, const JwPatches *other);

/* How many bytes it holds that `other`, which is of the same size, does not share. Sharing shows
 * in no other way, so tests hold it to this. */
gsize jw_patches_cost(const JwPatches *self, const JwPatches *other);

void jw_patches_free(JwPatches *self);
