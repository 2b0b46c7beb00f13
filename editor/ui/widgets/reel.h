/* A sprite's frames and animations, as the core cuts and plays them. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/project/project.h"
#include "runtime/core/picture/sprite.h"

/* For a sprite that has a picture. With no animation it shows its first frame. An animation's
 * frames are appended to `frames`, an array of JwNumber that must outlast the reel. */
JwReel jw_reel_from(const JwAsset *sprite, const JwPart *animation, GArray *frames);

/* The step for a preview to show. One that plays once is shown again and again, after a rest. */
gint64 jw_reel_preview_step(const JwReel *reel, gint64 microseconds);

static inline JwRect jw_area_rect(JwArea area) {
  return (JwRect){(double)area.x, (double)area.y, (double)area.width, (double)area.height};
}
