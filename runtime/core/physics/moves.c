#include "runtime/core/physics/moves.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/physics/pushing.h"
#include "runtime/core/physics/senses.h"
#include "runtime/core/places/places.h"

static bool collides(const JwObject *object) {
  return object->flags & JW_OBJECT_COLLIDES_WITH_TILES;
}

static bool hears_of(const JwGame *game, const JwObject *object, unsigned sides) {
  return sides && !(object->flags & JW_OBJECT_IN_COLLIDED) &&
         jw_object_listens(game, object, JW_EVENT_COLLIDED);
}

static void fire_collided(JwGame *game, JwObject *object, unsigned sides, const JwContact *last) {
  JwTouched touched = jw_contact_describe(game, last);
  const JwValue outputs[] = {jw_number_from_whole(sides),
                             jw_number_from_truth(sides & JW_SIDE_UP),
                             jw_number_from_truth(sides & JW_SIDE_DOWN),
                             jw_number_from_truth(sides & JW_SIDE_LEFT),
                             jw_number_from_truth(sides & JW_SIDE_RIGHT),
                             touched.angle,
                             touched.normal_x,
                             touched.normal_y,
                             touched.tile,
                             touched.object};
  jw_fire(game, object, JW_EVENT_COLLIDED, 0, outputs, sizeof outputs / sizeof *outputs);
}

/* Gives the sides that stopped it. */
static unsigned go(JwMover mover, JwObject *object, int64_t across, int64_t down, bool is_swept,
                   bool is_told) {
  JwGame *game = mover.game;
  uint32_t mark = jw_push_mark(game);
  JwContact first = jw_push(&(JwMover){game, object, .leaves_ground = down < 0}, object,
                            jw_side_across(across), (int64_t)jw_magnitude(across), is_swept);
  JwContact second =
      jw_push(&mover, object, jw_side_down(down), (int64_t)jw_magnitude(down), is_swept);
  if (down < 0 || second.side)
    object->body.dropping_from = 0;
  unsigned sides = first.side | second.side;
  if (is_told && hears_of(game, object, sides))
    fire_collided(game, object, sides, second.side ? &second : &first);
  jw_push_tell(game, mark);
  return sides;
}

/* The quick way, for a game that has nothing but flat faces. */
static void sweep(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  const JwBox *hitbox = &object->body.hitbox;
  JwBox box = jw_object_hitbox(object);
  JwNumber top = box.y;
  unsigned sides = jw_places_sweep(game, object, &box, x + hitbox->x, y + hitbox->y);
  jw_object_put(game, object, box.x - hitbox->x, box.y - hitbox->y);
  if (!hears_of(game, object, sides))
    return;
  unsigned upright = sides & (JW_SIDE_UP | JW_SIDE_DOWN);
  box.y = upright ? box.y : top;
  JwContact last = jw_contact_at(&(JwMover){game, object}, box, upright ? upright : sides);
  fire_collided(game, object, sides, &last);
}

void jw_object_move_through(JwGame *game, JwObject *object, JwNumber x, JwNumber y, JwValue tag) {
  if (!collides(object))
    jw_object_glide(game, object, x, y);
  else if (tag || game->pack->has_slopes || game->state.largest_solid || object->body.stands_on)
    go((JwMover){game, object, .through = tag}, object, x - object->slots[JW_SLOT_X],
       y - object->slots[JW_SLOT_Y], true, true);
  else
    sweep(game, object, x, y);
}

void jw_object_move(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  jw_object_move_through(game, object, x, y, 0);
}

bool jw_object_glide(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  if (object->body.solid)
    return !go((JwMover){game, object}, object, jw_number_limit(x) - object->slots[JW_SLOT_X],
               jw_number_limit(y) - object->slots[JW_SLOT_Y], false, true);
  jw_object_put(game, object, x, y);
  return true;
}

void jw_object_nudge(JwGame *game, JwObject *object, int64_t across, int64_t down) {
  go((JwMover){game, object}, object, across, down, collides(object), false);
}

bool jw_object_drop_through(JwGame *game, JwObject *object) {
  JwBox box = jw_object_hitbox(object);
  JwContact ground = jw_contact_at(&(JwMover){game, object}, box, JW_SIDE_DOWN);
  const JwMover dropping = {game, object, .drops = true};
  if (!ground.side || jw_contact_at(&dropping, box, JW_SIDE_DOWN).side)
    return false;
  go(dropping, object, 0, JW_ONE, true, false);
  object->body.dropping_from = ground.block.object;
  return true;
}
