#include "runtime/core/picture/poses.h"

int64_t jw_find_animation(const JwPack *pack, const JwSprite *sprite, JwValue name) {
  if (name)
    return jw_child_place(&pack->names, &sprite->part, JW_PART_ANIMATION, name);
  uint32_t after = 0;
  return jw_pack_next_child(&sprite->part, JW_PART_ANIMATION, &after) ? (int64_t)after - 1 : -1;
}

JwReel jw_reel_of(const JwPack *pack, const JwSprite *sprite, const JwAnimation *animation) {
  const JwPackLook *look = &sprite->part.look;
  JwSheet sheet = jw_sheet_of(look->width, look->height, sprite->width, sprite->height);
  if (!animation)
    return (JwReel){sheet};
  return (JwReel){sheet, jw_store_list(&pack->store, animation->frames), animation->rate,
                  animation->loops};
}

JwPose jw_sprite_pose(const JwPack *pack, JwValue sprite, JwValue animation, int64_t time) {
  const JwSprite *found =
      sprite ? jw_pack_child(pack, &pack->settings->part, JW_PART_SPRITE, sprite) : NULL;
  if (!found || !found->part.look.pixels)
    return (JwPose){0};
  int64_t at = jw_find_animation(pack, found, animation);
  JwReel reel = jw_reel_of(pack, found, at < 0 ? NULL : (const void *)found->part.children[at]);
  return jw_pose_of(&found->part.look,
                    jw_reel_area(&reel, jw_reel_step_at(&reel, time, pack->fps)));
}

JwPose jw_tile_pose(const JwPack *pack, uint32_t tile, int64_t time) {
  const JwTilePart *settings = pack->tiles[tile].settings;
  JwPose pose = jw_sprite_pose(pack, settings->sprite, settings->animation, time);
  const JwPackLook *own = &settings->part.look;
  if (!pose.look)
    pose = jw_pose_of(own, (JwArea){0, 0, own->width, own->height});
  pose.width = pose.height = pack->tile_size;
  return pose;
}
