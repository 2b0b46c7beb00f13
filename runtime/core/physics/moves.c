#include "runtime/core/physics/moves.h"

#include <string.h>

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

/* Collided's outputs: the sides, each of the four, and then a JwTouched. */
enum { FIRST_OF_SURFACE = 5, OUTPUT_COUNT = 10 };

/* clang-format off */
#define HAS(sides, side) ((sides) & JW_SIDE_##side ? JW_ONE : 0)
#define OUTPUTS(s) {(s) * JW_ONE, HAS(s, UP), HAS(s, DOWN), HAS(s, LEFT), HAS(s, RIGHT)}
#define AND_UPRIGHT(s) OUTPUTS(s), OUTPUTS((s) + 1), OUTPUTS((s) + 2), OUTPUTS((s) + 3)
static const JwValue OF_SIDES[][FIRST_OF_SURFACE] = {
  AND_UPRIGHT(0), AND_UPRIGHT(JW_SIDE_LEFT), AND_UPRIGHT(JW_SIDE_RIGHT)};
/* clang-format on */

static void fire_collided(JwGame *game, JwObject *object, unsigned sides, JwTouched touched) {
  JwValue outputs[OUTPUT_COUNT] = {[FIRST_OF_SURFACE] = touched.angle,
                                   touched.normal_x,
                                   touched.normal_y,
                                   touched.tile,
                                   touched.object};
  memcpy(outputs, OF_SIDES[sides], sizeof *OF_SIDES);
  jw_fire(game, object, JW_EVENT_COLLIDED, 0, outputs, OUTPUT_COUNT);
}

static bool asks_of_surface(const JwGame *game, const JwObject *object) {
  JwRegisters used = jw_object_flows(game, object, JW_EVENT_COLLIDED)->registers;
  return jw_game_observer(game) || used & ((1 << OUTPUT_COUNT) - (1 << FIRST_OF_SURFACE));
}

/* `top` is where its hitbox's top was before the move. Finding the surface counts no steps, since
 * an observer has it done where it is not needed. */
__attribute__((noinline)) static void tell_of_surface(JwGame *game, JwObject *object,
                                                      unsigned sides, JwNumber top) {
  uint64_t steps = game->steps;
  unsigned upright = sides & (JW_SIDE_UP | JW_SIDE_DOWN);
  JwBox box = jw_object_hitbox(object);
  box.y = upright ? box.y : top;
  JwContact last = jw_contact_at(&(JwMover){game, object}, box, upright ? upright : sides);
  game->steps = steps;
  fire_collided(game, object, sides, jw_contact_describe(game, &last));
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
    fire_collided(game, object, sides, jw_contact_describe(game, second.side ? &second : &first));
  jw_push_tell(game, mark);
  return sides;
}

static inline void tell_of_sweep(JwGame *game, JwObject *object, unsigned sides, JwNumber top) {
  if (!hears_of(game, object, sides))
    return;
  if (asks_of_surface(game, object))
    tell_of_surface(game, object, sides, top);
  else
    jw_fire(game, object, JW_EVENT_COLLIDED, 0, OF_SIDES[sides], FIRST_OF_SURFACE);
}

/* The quick way, for a game that has nothing but flat faces. */
static void sweep(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  const JwBox *hitbox = &object->body.hitbox;
  JwBox box = jw_object_hitbox(object);
  JwNumber top = box.y;
  unsigned sides = jw_places_sweep(game, object, &box, x + hitbox->x, y + hitbox->y);
  jw_object_put(game, object, box.x - hitbox->x, box.y - hitbox->y);
  tell_of_sweep(game, object, sides, top);
}

__attribute__((noinline)) void jw_object_move_through(JwGame *game, JwObject *object, JwNumber x,
                                                      JwNumber y, JwValue tag) {
  if (!collides(object))
    jw_object_glide(game, object, x, y);
  else if (tag || game->pack->has_slopes || game->state.largest_solid || object->body.stands_on)
    go((JwMover){game, object, .through = tag}, object, x - object->slots[JW_SLOT_X],
       y - object->slots[JW_SLOT_Y], true, true);
  else
    sweep(game, object, x, y);
}

/* Gives the side that stopped it, or 0. */
__attribute__((always_inline)) static inline unsigned sweep_inside(JwGame *game,
                                                                   const JwInterior *interior,
                                                                   JwObject *object, int axis,
                                                                   JwNumber target) {
  JwNumber shortfall =
      jw_interior_shortfall(interior, object->slots, &object->body.hitbox, axis == JW_SLOT_X,
                            target - object->slots[axis], &game->steps);
  object->slots[axis] = target - shortfall;
  return !shortfall ? 0 : axis == JW_SLOT_X ? jw_side_across(shortfall) : jw_side_down(shortfall);
}

void jw_object_move(JwGame *game, JwObject *object, JwNumber x, JwNumber y) {
  const JwBox *hitbox = &object->body.hitbox;
  const JwInterior *interior = jw_interior_for(game, object);
  if (__builtin_expect(
          !interior || !collides(object) ||
              !jw_interior_holds(interior, jw_object_hitbox(object), x + hitbox->x, y + hitbox->y),
          false)) {
    jw_object_move_through(game, object, x, y, 0);
    return;
  }
  JwNumber y_before = object->slots[JW_SLOT_Y];
  unsigned sides = sweep_inside(game, interior, object, JW_SLOT_X, x);
  sides |= sweep_inside(game, interior, object, JW_SLOT_Y, y);
  if (game->indexed_sizes)
    jw_nearby_follow(game, object);
  if (sides)
    tell_of_sweep(game, object, sides, y_before + hitbox->y);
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
