#include "runtime/core/places/motion.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/physics/moves.h"
#include "runtime/core/places/proportion.h"

void jw_motion_stop(JwObject *object) {
  object->motion = (JwMotionState){.starts = object->motion.starts + 1};
}

static JwMotionState *start(const JwGame *game, JwObject *object, int64_t kind) {
  const JwPackLocation *here = &game->pack->locations[object->location];
  jw_motion_stop(object);
  object->motion.kind = kind;
  object->motion.started_at = object->frames_run;
  object->motion.x = here->x;
  object->motion.y = here->y;
  return &object->motion;
}

typedef struct {
  JwNumber x, y;
} Position;

/* Where in the object's room it is, that far from its motion's origin. */
static Position position_at(const JwGame *game, const JwObject *object, int64_t x, int64_t y) {
  const JwPackLocation *here = &game->pack->locations[object->location];
  return (Position){object->motion.x - here->x + x, object->motion.y - here->y + y};
}

void jw_motion_tween(const JwGame *game, JwObject *object, const JwNumber *x, const JwNumber *y,
                     int64_t frames, int64_t easing) {
  JwMotionState *motion = start(game, object, JW_MOTION_TWEEN);
  motion->x += object->slots[JW_SLOT_X];
  motion->y += object->slots[JW_SLOT_Y];
  motion->tween.moves_x = x != NULL;
  motion->tween.moves_y = y != NULL;
  motion->tween.across = x ? *x - object->slots[JW_SLOT_X] : 0;
  motion->tween.down = y ? *y - object->slots[JW_SLOT_Y] : 0;
  motion->tween.frames = frames;
  motion->tween.easing = easing;
}

static void step_tween(JwGame *game, JwObject *object) {
  JwMotionState *motion = &object->motion;
  int64_t starts = motion->starts, frames = motion->tween.frames, easing = motion->tween.easing;
  int64_t done = jw_least(object->frames_run - motion->started_at, frames);
  Position at =
      position_at(game, object, jw_proportion_eased(motion->tween.across, done, frames, easing),
                  jw_proportion_eased(motion->tween.down, done, frames, easing));
  bool is_there =
      jw_object_glide(game, object, motion->tween.moves_x ? at.x : object->slots[JW_SLOT_X],
                      motion->tween.moves_y ? at.y : object->slots[JW_SLOT_Y]);
  if (motion->starts != starts)
    return;
  if (!is_there)
    motion->started_at++;
  else if (done == frames)
    jw_motion_stop(object);
}

static const JwPath *path_of(const JwGame *game, const JwMotionState *motion) {
  return (const JwPath *)game->pack->rooms[motion->path.room].part->children[motion->path.child];
}

/* NULL past either end. */
static const JwPathPoint *point_of(const JwPath *path, int64_t index) {
  const JwPackPart *child =
      index >= 0 && index < path->part.child_count ? path->part.children[index] : NULL;
  return child && child->kind == JW_PART_POINT ? (const JwPathPoint *)child : NULL;
}

static void jump_to(JwGame *game, JwObject *object, const JwPathPoint *point) {
  Position at = position_at(game, object, point->x, point->y);
  jw_object_transport(game, object, object->location, at.x, at.y);
}

/* Gives its place among the room's children too. */
static const JwPath *find_path(const JwPack *pack, const JwPackRoom *room, JwValue name,
                               int64_t *place) {
  *place = jw_child_place(&pack->names, room->part, JW_PART_PATH, name);
  return *place < 0 ? NULL : (const JwPath *)room->part->children[*place];
}

void jw_motion_resume(const JwGame *game, JwObject *object, JwValue name,
                      const JwMotionState *saved) {
  int64_t child;
  const JwPath *path = find_path(game->pack, &game->pack->rooms[saved->path.room], name, &child);
  if (!path || !point_of(path, saved->path.from) || !point_of(path, saved->path.to))
    return;
  JwMotionState *motion = start(game, object, JW_MOTION_PATH);
  motion->x += saved->x;
  motion->y += saved->y;
  motion->path = saved->path;
  motion->path.child = child;
  motion->path.progress = jw_greatest(saved->path.progress, 0);
  jw_motion_set_speed(object, saved->path.speed);
}

bool jw_motion_follow(JwGame *game, JwObject *object, JwValue name) {
  int64_t child;
  const JwPath *path = find_path(game->pack, jw_game_room_at(game, object->location), name, &child);
  const JwPathPoint *first = path ? point_of(path, 0) : NULL;
  if (!first)
    return path != NULL;

  JwMotionState *motion = start(game, object, JW_MOTION_PATH);
  motion->path.room = game->pack->locations[object->location].room;
  motion->path.child = child;
  motion->path.speed = JW_ONE;
  if (path->is_relative) {
    motion->x += object->slots[JW_SLOT_X] - first->x;
    motion->y += object->slots[JW_SLOT_Y] - first->y;
  } else {
    jump_to(game, object, first);
  }
  return true;
}

JwValue jw_motion_path(const JwGame *game, const JwObject *object) {
  return object->motion.kind == JW_MOTION_PATH ? path_of(game, &object->motion)->part.name : 0;
}

void jw_motion_set_speed(JwObject *object, JwNumber speed) {
  if (object->motion.kind == JW_MOTION_PATH)
    object->motion.path.speed = jw_between(speed, 0, JW_MAX_PATH_SPEED * JW_ONE);
}

/* From the point just reached, it heads for the next, or else stops. */
static void head_on(JwObject *object, const JwPath *path) {
  JwMotionState *motion = &object->motion;
  int64_t at = motion->path.to;
  int64_t way = path->mode == JW_PATH_GOES_BACK && at < motion->path.from ? -1 : 1;
  int64_t next = at + way;
  if (!point_of(path, next) && path->mode != JW_PATH_STOPS)
    next = path->mode == JW_PATH_LOOPS ? 0 : at - way;
  motion->path.from = at;
  motion->path.to = next;
  if (next == at || !point_of(path, next))
    jw_motion_stop(object);
}

/* Goes as far toward the next point as its progress takes it. Gives that point if it gets there. */
static const JwPathPoint *advance(JwGame *game, JwObject *object, const JwPath *path) {
  JwMotionState *motion = &object->motion;
  const JwPathPoint *from = point_of(path, motion->path.from),
                    *to = point_of(path, motion->path.to);
  /* The way back is the way there, played backward. */
  bool goes_back = path->mode == JW_PATH_GOES_BACK && motion->path.to < motion->path.from;
  const JwPathPoint *first = goes_back ? to : from, *last = goes_back ? from : to;
  int64_t length = from == to ? 0 : last->time * game->pack->fps;
  if (!length) {
    jump_to(game, object, to);
    return to;
  }
  int64_t done = jw_least(motion->path.progress, length), part = goes_back ? length - done : done;
  Position at = position_at(
      game, object, first->x + jw_proportion_eased(last->x - first->x, part, length, last->easing),
      first->y + jw_proportion_eased(last->y - first->y, part, length, last->easing));
  int64_t starts = motion->starts;
  bool is_there = jw_object_glide(game, object, at.x, at.y);
  if (motion->starts != starts)
    return NULL;
  if (!is_there)
    motion->path.progress = jw_greatest(motion->path.progress - motion->path.speed, 0);
  if (!is_there || done < length)
    return NULL;
  motion->path.progress -= length;
  return to;
}

static void step_path(JwGame *game, JwObject *object) {
  JwMotionState *motion = &object->motion;
  const JwPath *path = path_of(game, motion);
  int64_t starts = motion->starts;
  motion->path.progress += motion->path.speed;
  for (int points = 0; points < JW_MAX_POINTS_IN_FRAME; points++) {
    const JwPathPoint *reached = advance(game, object, path);
    if (!reached)
      return;
    head_on(object, path);
    const JwValue outputs[] = {reached->event, path->part.name};
    if (reached->event)
      jw_fire(game, object, JW_EVENT_PATH, reached->event, outputs, 2);
    if (motion->starts != starts || !jw_object_is_active(object))
      return;
  }
  motion->path.progress = 0;
}

void jw_motion_step(JwGame *game, JwObject *object) {
  if (object->frames_run <= object->motion.started_at)
    return;
  if (object->motion.kind == JW_MOTION_TWEEN)
    step_tween(game, object);
  else if (object->motion.kind == JW_MOTION_PATH)
    step_path(game, object);
}
