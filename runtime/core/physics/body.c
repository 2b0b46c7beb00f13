#include "runtime/core/physics/body.h"

#include "runtime/core/physics/moves.h"
#include "runtime/core/physics/pushing.h"
#include "runtime/core/picture/looks.h"

static JwBox within_limits(JwBox box) {
  const JwNumber most = JW_MAX_HITBOX * JW_ONE;
  return (JwBox){jw_between(box.x, -most, most), jw_between(box.y, -most, most),
                 jw_between(box.width, 1, most), jw_between(box.height, 1, most)};
}

/* It turns about the origin, or else within the picture, or else within the type's own hitbox. */
static JwBox as_it_faces(const JwGame *game, const JwObject *object, JwBox box) {
  bool is_mirrored = jw_look_is_mirrored(&object->look);
  bool is_flipped = jw_look_is_flipped(&object->look);
  if (!is_mirrored && !is_flipped)
    return box;
  JwPose pose = jw_looks_pose(game, object);
  JwBox frame = pose.look->pixels ? (JwBox){0, 0, pose.width * JW_ONE, pose.height * JW_ONE}
                                  : jw_object_type(game, object)->hitbox;
  if (jw_type_has_origin(jw_object_type(game, object)->settings))
    frame = (JwBox){0};
  if (is_mirrored)
    box.x = 2 * frame.x + frame.width - box.x - box.width;
  if (is_flipped)
    box.y = 2 * frame.y + frame.height - box.y - box.height;
  return box;
}

void jw_body_settle(JwGame *game, JwObject *object) {
  JwBodyState *body = &object->body;
  body->as_drawn = within_limits(body->as_drawn);
  body->hitbox = as_it_faces(game, object, body->as_drawn);
  body->solid = jw_between(body->solid, 0, JW_SOLID_COUNT - 1);
  if (body->solid)
    game->state.largest_solid = jw_greatest(game->state.largest_solid,
                                            jw_greatest(body->hitbox.width, body->hitbox.height));
}

void jw_body_begin(JwGame *game, JwObject *object) {
  const JwPackType *type = jw_object_type(game, object);
  object->body = (JwBodyState){.as_drawn = type->hitbox,
                               .solid = type->settings->solid,
                               .steepest = 90 * JW_ONE,
                               .follows_slopes = true};
  jw_body_settle(game, object);
}

/* Moves the object so far, as if it had been there all through the frame. */
static void shift(JwGame *game, JwObject *object, int64_t across, int64_t down) {
  object->was_x = jw_number_limit(object->was_x + across);
  object->was_y = jw_number_limit(object->was_y + down);
  jw_object_put(game, object, object->slots[JW_SLOT_X] + across, object->slots[JW_SLOT_Y] + down);
}

/* The hitbox stays where it is while the picture turns about it, and then both move back. */
void jw_body_turn(JwGame *game, JwObject *object) {
  JwBox before = object->body.hitbox;
  jw_body_settle(game, object);
  int64_t across = object->body.hitbox.x - before.x, down = object->body.hitbox.y - before.y;
  if (!across && !down)
    return;
  shift(game, object, -across, -down);
  jw_object_nudge(game, object, across, down);
}

/* Grows or moves `box` along one axis, as near to `wanted` as the room round it lets it. */
static bool fit_along(const JwMover *mover, JwBox *box, JwBox wanted, unsigned onward) {
  bool is_across = jw_side_is_across(onward);
  JwNumber *start = is_across ? &box->x : &box->y, *size = is_across ? &box->width : &box->height;
  JwNumber goal = is_across ? wanted.x : wanted.y,
           length = is_across ? wanted.width : wanted.height;
  JwBox least = *box, most = *box;
  int64_t reach = (int64_t)jw_magnitude(goal - *start) + length;
  jw_slide(mover, &least, jw_side_opposite(onward), reach);
  jw_slide(mover, &most, onward, reach);
  JwNumber first = is_across ? least.x : least.y;
  JwNumber last = (is_across ? most.x : most.y) + *size - length;
  *start = jw_between(goal, first, last);
  *size = length;
  return first <= last;
}

/* As much of `box` as is no larger than `wanted`, and as near to it as can be. */
static JwBox shrunk_toward(JwBox box, JwBox wanted) {
  JwNumber width = jw_least(box.width, wanted.width), height = jw_least(box.height, wanted.height);
  return (JwBox){jw_between(wanted.x, box.x, box.x + box.width - width),
                 jw_between(wanted.y, box.y, box.y + box.height - height), width, height};
}

bool jw_body_reshape(JwGame *game, JwObject *object, JwBox as_drawn) {
  JwBox wanted = as_it_faces(game, object, within_limits(as_drawn));
  wanted.x += object->slots[JW_SLOT_X];
  wanted.y += object->slots[JW_SLOT_Y];
  JwBox core = shrunk_toward(jw_object_hitbox(object), wanted), box = wanted;
  if (object->flags & JW_OBJECT_COLLIDES_WITH_TILES) {
    const JwMover mover = {game, object, .stays_level = true};
    box = core;
    if (!fit_along(&mover, &box, wanted, JW_SIDE_DOWN) ||
        !fit_along(&mover, &box, wanted, JW_SIDE_RIGHT))
      return false;
  }
  if (!jw_push_apart(game, object, core, box))
    return false;
  object->body.as_drawn = as_drawn;
  jw_body_settle(game, object);
  shift(game, object, box.x - wanted.x, box.y - wanted.y);
  return true;
}
