/* The frames of an asset's picture, which count from 1. Only a sprite has more than one.
 *
 * An asset with no picture has one blank frame. A function that gives `char *` gives NULL when it
 * has done its work, and otherwise changes nothing and gives the reason, for the maker. */
#pragma once

#include "editor/project/project.h"
#include "runtime/core/picture/sprite.h"

static inline bool jw_asset_is_drawable(const JwAsset *asset) {
  return asset && asset->part && asset->part->form->has_picture;
}

/* Its sprite, or else itself: what holds the picture that shows. */
const JwAsset *jw_asset_pictured(const JwProject *project, const JwAsset *asset);

JwSheet jw_asset_sheet(const JwProject *project, const JwAsset *asset);

/* A blank tile has the tile's colour. A frame of a damaged picture is clear. */
JwBitmap *jw_asset_frame(const JwProject *project, const JwAsset *asset, int frame);

/* The first frame that differs from that of an earlier picture of the same size, or else 0. */
int jw_asset_changed_frame(const JwProject *project, const JwAsset *asset, JwPicture *earlier);

/* The box round all that is not clear. It is 0 wide if there is nothing. */
JwPixelBox jw_drawn_box(const JwBitmap *frame);

/* From here on the picture must not be damaged. Only `changed` is taken from the bitmap. */
void jw_project_put_frame(JwProject *project, int id, int frame, const JwBitmap *bitmap,
                          JwPixelBox changed);

/* Gives a tile or an object type a new sprite, with one animation, in place of its picture. Gives
 * the sprite's id. */
int jw_project_make_sprite(JwProject *project, int id);

/* Animations go on showing the same pictures, and events stay with them. A new frame comes after
 * `frame`, there and in the animation with the id `open`, which may be of none. */
char *jw_project_add_frame(JwProject *project, int sprite, int frame, bool copies, int open);
char *jw_project_remove_frame(JwProject *project, int sprite, int frame);
void jw_project_move_frame(JwProject *project, int sprite, int from, int to);

typedef struct {
  int width, height;
  JwPixel anchor; /* Which part stays: 0 for the left or top, 1 the middle, and 2 the far side. */
  bool stretches;
} JwResize;

/* Of every frame. Origins and hitboxes stay on the same pixels, and objects on their floors. */
char *jw_project_resize_frames(JwProject *project, int id, JwResize resize);
