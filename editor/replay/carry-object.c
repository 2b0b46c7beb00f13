/* One object's variables, position, look, body and motion. */
#include "editor/replay/carrying.h"
#include "runtime/core/physics/body.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/places/motion.h"

static int64_t index_of(const JwPackType *type, JwValue name, uint32_t likely) {
  if (likely < type->variable_count && type->variables[likely].key == name)
    return likely;
  for (uint32_t i = 0; i < type->variable_count; i++)
    if (type->variables[i].key == name)
      return i;
  return JW_NOWHERE;
}

/* Variables have no ids. One was renamed if it has the place and the start of one that has gone. */
static int64_t old_variable(const JwPackType *old, const JwPackType *type, uint32_t index) {
  int64_t found = index_of(old, type->variables[index].key, index);
  uint32_t slot = JW_SLOT_FIRST_VARIABLE + index;
  if (found == JW_NOWHERE && index < old->variable_count && old->slots[slot] == type->slots[slot] &&
      index_of(type, old->variables[index].key, index) == JW_NOWHERE)
    found = index;
  return found != JW_NOWHERE && old->variables[found].type == type->variables[index].type
             ? found
             : JW_NOWHERE;
}

static void carry_variables(JwCarrying *carrying, const JwObject *old, JwObject *object,
                            const JwObject *was, const JwObject *is) {
  const JwPackType *type = jw_object_type(carrying->game, object);
  for (uint32_t i = 0, slot = JW_SLOT_FIRST_VARIABLE; i < type->variable_count; i++, slot++) {
    JwValueType kind = type->variables[i].type;
    int64_t index = old_variable(jw_object_type(carrying->old, old), type, i);
    if (index != JW_NOWHERE) {
      JwValue now = old->slots[JW_SLOT_FIRST_VARIABLE + index];
      JwValue start = was->slots[JW_SLOT_FIRST_VARIABLE + index];
      const JwObject *held =
          kind == JW_VALUE_OBJECT ? jw_state_object(&carrying->old->state, now) : NULL;
      bool has_moved = now != start && !(held && start && held->name == start);
      object->slots[slot] = jw_carry_value(carrying, now, kind);
      if (has_moved || jw_carry_value(carrying, start, kind) == is->slots[slot])
        continue;
    }
    object->slots[slot] = is->slots[slot];
    carrying->has_names_to_find |= kind == JW_VALUE_OBJECT;
  }
}

static void carry_look(const JwCarrying *carrying, JwObject *object, const JwLookState *was,
                       const JwLookState *is) {
  JwLookState *look = &object->look;
  const JwGame *game = carrying->game;
  look->draw_order = jw_carry_merge(look->draw_order, was->draw_order, is->draw_order);
  if (was->is_mirrored != is->is_mirrored)
    look->is_mirrored = is->is_mirrored;
  bool has_first_sprite = look->sprite == was->sprite;
  bool is_as_it_began = has_first_sprite && look->animation == was->animation;
  bool had_sprite = jw_pack_child(carrying->from->pack, &carrying->from->pack->settings->part,
                                  JW_PART_SPRITE, look->sprite);
  look->sprite = jw_carry_name(carrying, JW_PART_SPRITE, look->sprite);
  if (!jw_looks_can_play(game, object, look->animation))
    look->animation = jw_carry_name(carrying, JW_PART_ANIMATION, look->animation);
  bool has_sprite =
      jw_pack_child(game->pack, &game->pack->settings->part, JW_PART_SPRITE, look->sprite);
  if ((has_first_sprite && look->sprite != is->sprite) || (had_sprite && !has_sprite) ||
      (is_as_it_began && look->animation != is->animation)) {
    look->sprite = look->animation = 0;
    jw_looks_play(game, object, is->sprite, is->animation, 0, true);
  } else if (look->animation && !jw_looks_can_play(game, object, look->animation)) {
    jw_looks_play(game, object, 0, 0, 0, true);
  }
}

static void carry_body(const JwCarrying *carrying, JwObject *object, const JwBodyState *was,
                       const JwBodyState *is) {
  JwBodyState *body = &object->body, before = *body;
  if (memcmp(&body->as_drawn, &was->as_drawn, sizeof(JwBox)) == 0)
    body->as_drawn = is->as_drawn;
  body->solid = jw_carry_merge(body->solid, was->solid, is->solid);
  if (memcmp(body, &before, sizeof before) != 0)
    jw_body_settle(carrying->game, object);
  body->carrier = jw_carry_object(carrying, body->carrier);
  body->dropping_from = jw_carry_object(carrying, body->dropping_from);
}

static const JwPart *path_of(const JwEdition *edition, const JwMotionState *motion) {
  if (motion->kind != JW_MOTION_PATH)
    return NULL;
  const JwAsset *room = edition->project->assets[JW_ASSET_ROOM]->pdata[motion->path.room];
  return room->part->children->pdata[motion->path.child];
}

static int path_id(const JwEdition *edition, const JwMotionState *motion) {
  const JwPart *path = path_of(edition, motion);
  return path ? path->id : JW_NO_ID;
}

/* False if it has gone, or the points that the object is between have. */
static bool find_path(const JwEdition *edition, int id, JwMotionState *motion) {
  const GPtrArray *rooms = edition->project->assets[JW_ASSET_ROOM];
  for (guint room = 0; room < rooms->len; room++) {
    const JwPart *part = ((const JwAsset *)rooms->pdata[room])->part;
    const JwPackPart *packed = edition->pack->rooms[room].part;
    for (guint child = 0; child < packed->child_count; child++)
      if (((const JwPart *)part->children->pdata[child])->id == id) {
        motion->path.room = room;
        motion->path.child = child;
        return MAX(motion->path.from, motion->path.to) < packed->children[child]->child_count;
      }
  }
  return false;
}

static void go_to_start(JwObject *object, const JwObject *is) {
  object->location = is->location;
  object->was_x = object->slots[JW_SLOT_X] = is->slots[JW_SLOT_X];
  object->was_y = object->slots[JW_SLOT_Y] = is->slots[JW_SLOT_Y];
}

static void carry_motion(const JwCarrying *carrying, const JwObject *old, JwObject *object,
                         const JwObject *was, const JwObject *is) {
  JwMotionState *motion = &object->motion;
  int path = path_id(carrying->from, &old->motion), first = path_id(carrying->from, &was->motion);
  if (first != path_id(carrying->to, &is->motion) && path == first) {
    int64_t starts = motion->starts;
    *motion = is->motion;
    motion->starts = starts + 1;
    motion->started_at = object->frames_run;
    go_to_start(object, is);
  } else if (path != JW_NO_ID && !find_path(carrying->to, path, motion)) {
    jw_motion_stop(object);
  } else if (path != JW_NO_ID && path == first) {
    motion->x += is->motion.x - was->motion.x;
    motion->y += is->motion.y - was->motion.y;
  } else if (motion->kind != JW_MOTION_NONE) {
    const JwPackLocation *before = &carrying->from->pack->locations[old->location];
    motion->x += carrying->to->pack->locations[object->location].x - before->x;
    motion->y += carrying->to->pack->locations[object->location].y - before->y;
  }
}

static bool is_at(const JwObject *object, const JwObject *other) {
  return object->slots[JW_SLOT_X] == other->slots[JW_SLOT_X] &&
         object->slots[JW_SLOT_Y] == other->slots[JW_SLOT_Y];
}

void jw_carry_details(JwCarrying *carrying, const JwObject *old, JwObject *object,
                      const JwObject *was, const JwObject *is) {
  object->slots[JW_SLOT_X] = old->slots[JW_SLOT_X];
  object->slots[JW_SLOT_Y] = old->slots[JW_SLOT_Y];
  if (old->home != JW_NOWHERE && old->location == old->home && is_at(old, was) && !is_at(was, is))
    go_to_start(object, is);
  object->name = is->name;
  object->spawner = jw_carry_object(carrying, old->spawner);
  int64_t changed = was->flags ^ is->flags;
  object->flags = (old->flags & ~changed) | (is->flags & changed);
  object->on_layers = jw_carry_merge(old->on_layers, was->on_layers, is->on_layers);
  object->checks_layers = jw_carry_merge(old->checks_layers, was->checks_layers, is->checks_layers);
  carry_variables(carrying, old, object, was, is);
  carry_look(carrying, object, &was->look, &is->look);
  carry_body(carrying, object, &was->body, &is->body);
  carry_motion(carrying, old, object, was, is);
}
