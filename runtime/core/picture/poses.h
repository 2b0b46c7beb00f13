/* Finds what a sprite or a tile shows at a moment. A time is in frames of the game. */
#pragma once

#include "runtime/core/pack.h"
#include "runtime/core/picture/sprite.h"

/* One frame of a picture. With a look that has no picture, it is a box of that size. */
typedef struct {
  const JwPackLook *look;
  JwArea from;
  int64_t width, height; /* As it is drawn. */
} JwPose;

static inline JwPose jw_pose_of(const JwPackLook *look, JwArea from) {
  return (JwPose){look, from, from.width, from.height};
}

/* Its place among the sprite's children, or -1. With no name, that is the first. */
int64_t jw_find_animation(const JwPack *pack, const JwSprite *sprite, JwValue name);

/* `animation` may be NULL, and then the whole sheet stands still. */
JwReel jw_reel_of(const JwPack *pack, const JwSprite *sprite, const JwAnimation *animation);

/* With no name of an animation it plays the first. The look is NULL if there is no such sprite, or
 * if it has no picture. */
JwPose jw_sprite_pose(const JwPack *pack, JwValue sprite, JwValue animation, int64_t time);

/* `tile` is an index into the pack's tiles. It is drawn the size of a cell. */
JwPose jw_tile_pose(const JwPack *pack, uint32_t tile, int64_t time);

/* With no look it draws nothing. */
static inline void jw_draw_pose(const JwEasel *easel, JwPose pose, int64_t x, int64_t y,
                                JwStyle style) {
  if (pose.look)
    jw_draw_look(easel, pose.look, pose.from, (JwArea){x, y, pose.width, pose.height}, style);
}
