#include "runtime/core/saves/paths.h"

#include "runtime/core/places/motion.h"

void jw_saved_path_put(JwSaveWriter *out, const JwObject *object) {
  const JwGame *game = out->game;
  JwValue placed = jw_object_placement(game, object)->settings->path;
  JwValue name = jw_motion_path(game, object);
  if (!placed && !name)
    return;
  jw_record_start(out, JW_RECORD_PATH);
  jw_record_put_text(out, placed);
  jw_record_put_text(out, name);
  if (!name)
    return;
  const JwMotionState *motion = &object->motion;
  const JwPackLocation *here = &game->pack->locations[object->location];
  jw_record_put_text(out, game->pack->rooms[motion->path.room].part->name);
  jw_record_put_number(out, jw_number_limit(motion->x - here->x));
  jw_record_put_number(out, jw_number_limit(motion->y - here->y));
  jw_record_put_whole(out, (uint32_t)motion->path.from);
  jw_record_put_whole(out, (uint32_t)motion->path.to);
  jw_record_put_number(out, motion->path.progress);
  jw_record_put_number(out, motion->path.speed);
}

void jw_saved_path_read(JwGame *game, JwObject *object, JwReader *record) {
  JwValue placed = jw_record_name(record), name = jw_record_name(record);
  /* An update has given it another path, and play had not. */
  bool is_replaced = placed != jw_object_placement(game, object)->settings->path;
  if (record->failed || (is_replaced && (!name || name == placed)))
    return;
  if (!name) {
    jw_motion_stop(object);
    return;
  }
  JwMotionState saved = {.path.room = jw_pack_find_room(game->pack, jw_record_name(record))};
  saved.x = jw_reader_number(record);
  saved.y = jw_reader_number(record);
  saved.path.from = jw_reader_u32(record);
  saved.path.to = jw_reader_u32(record);
  saved.path.progress = jw_reader_number(record);
  saved.path.speed = jw_reader_number(record);
  if (!record->failed && saved.path.room >= 0)
    jw_motion_resume(game, object, name, &saved);
}

void jw_saved_path_copy(const JwGame *game, JwObject *object, const JwObject *copy) {
  JwValue name = jw_motion_path(game, copy);
  if (!name || (object->motion.kind != JW_MOTION_NONE && jw_motion_path(game, object) != name))
    return;
  /* A flow that waits for the path to end knows it by this count. */
  int64_t starts = object->motion.starts;
  object->motion = copy->motion;
  object->motion.starts = starts;
}
