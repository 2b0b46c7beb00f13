#include "runtime/core/physics/pushing.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/places/map.h"
#include "runtime/core/places/proportion.h"

/* On slopes a shorter push may jam again. After so many tries it stays where it is. */
enum { MOST_TRIES = 4 };

/* Each of these lists is a stack in a scratch pool. Those that are sorted go by their first word.
 */
typedef struct {
  int64_t gap;
  JwValue object;
} Ahead;

typedef struct {
  JwValue object;
  JwNumber x, y;
} Undo;

typedef struct {
  int64_t turn;
  JwValue rider, carrier;
  int64_t across, down;
} Ride;

typedef struct {
  JwValue object, crusher;
  int64_t side;
} Crush;

#define WORDS(Record) ((uint32_t)(sizeof(Record) / sizeof(int64_t)))
#define RECORD_AT(Record, pool, at) (*(Record *)&(pool)->words[at])
#define ADD_RECORD(Record, pool, ...)                                \
  do {                                                               \
    Record *added = (Record *)jw_pool_append((pool), WORDS(Record)); \
    if (added)                                                       \
      *added = (Record){__VA_ARGS__};                                \
  } while (0)

typedef struct {
  JwGame *game;
  JwPool *ahead, *undo, *rides, *crushed;
  int depth, count;
  JwValue jammed; /* The first that the mover could not push as far as it had to, or 0. */
} Push;

static Push push_in(JwGame *game) {
  JwPool *pools = game->scratch;
  return (Push){game, &pools[JW_SCRATCH_AHEAD], &pools[JW_SCRATCH_UNDO], &pools[JW_SCRATCH_RIDES],
                &pools[JW_SCRATCH_CRUSHED]};
}

static void sort_from(const JwPool *pool, uint32_t first, uint32_t record_words) {
  if (pool->count > first)
    jw_pool_sort(&(JwPool){pool->words + first, pool->count - first}, record_words);
}

typedef struct {
  uint32_t undo, rides, crushed;
} Mark;

static Mark mark_of(const Push *push) {
  return (Mark){push->undo->count, push->rides->count, push->crushed->count};
}

static void undo_to(const Push *push, Mark mark) {
  for (; push->undo->count > mark.undo; push->undo->count -= WORDS(Undo)) {
    Undo undo = RECORD_AT(Undo, push->undo, push->undo->count - WORDS(Undo));
    jw_object_put(push->game, jw_state_object(&push->game->state, undo.object), undo.x, undo.y);
  }
  push->rides->count = mark.rides;
}

/* A solid object's box, and the way that it is about to go. */
typedef struct {
  Push *push;
  JwObject *object;
  JwBox box;
  unsigned side;
  int64_t across, down;
} Solid;

static int64_t gap_to(const Solid *solid, const JwObject *other, JwBox box) {
  return jw_body_can_be_pushed(other) && other->body.dropping_from != solid->object->self
             ? jw_box_gap(solid->box, box, solid->side)
             : -1;
}

static void note_ahead(const JwObject *other, JwBox box, void *data) {
  const Solid *solid = data;
  if (gap_to(solid, other, box) >= 0)
    ADD_RECORD(Ahead, solid->push->ahead, gap_to(solid, other, box), other->self);
}

/* Those in front go first, so that riders in a row do not get in each other's way. */
static void note_rider(const JwObject *other, JwBox box, void *data) {
  const Solid *solid = data;
  if (!gap_to(solid, other, box))
    ADD_RECORD(Ride, solid->push->rides, solid->across > 0 ? -box.x - box.width : box.x,
               other->self, solid->object->self, solid->across, jw_greatest(solid->down, 0));
}

/* One that only has a toe on the carrier stays with what holds the rest of it. */
static bool is_held_elsewhere(const Solid *solid, const JwObject *rider) {
  JwGame *game = solid->push->game;
  JwBox box = jw_body_seen_by(game, solid->object, rider);
  return jw_magnitude(2 * (box.x - solid->box.x) + box.width - solid->box.width) >
             (uint64_t)solid->box.width &&
         jw_contact_at(&(JwMover){game, rider, .ignored = solid->object->self},
                       jw_object_hitbox(rider), JW_SIDE_DOWN)
             .side;
}

static void note_riders(Solid solid) {
  JwPool *rides = solid.push->rides;
  uint32_t first = rides->count;
  solid.side = JW_SIDE_UP;
  jw_bodies_visit(solid.push->game, solid.object, jw_box_swept(solid.box, JW_SIDE_UP, 1),
                  note_rider, &solid);
  sort_from(rides, first, WORDS(Ride));
  for (uint32_t at = first; solid.across && at < rides->count; at += WORDS(Ride)) {
    Ride *ride = &RECORD_AT(Ride, rides, at);
    if (is_held_elsewhere(&solid, jw_state_object(&solid.push->game->state, ride->rider)))
      ride->across = 0;
  }
}

static int64_t shove(Push *push, JwMover mover, JwObject *object, unsigned side, int64_t distance,
                     JwContact *contact);

/* Gives how far short of the distance it fell. */
static int64_t push_one(const Solid *solid, JwObject *other, int64_t distance) {
  Push *push = solid->push;
  if (push->depth > JW_MAX_PUSH_DEPTH || ++push->count > JW_MAX_PUSHES)
    return distance;
  JwContact contact;
  int64_t gone = shove(push, (JwMover){push->game, other, .pushes_solids = true}, other,
                       solid->side, distance, &contact);
  if (contact.side)
    ADD_RECORD(Crush, push->crushed, other->self, solid->object->self, solid->side);
  return distance - gone;
}

/* Gives how much of the distance could not be cleared. A top-only object leaves such a thing be. */
static int64_t clear_way(Solid solid, int64_t distance) {
  Push *push = solid.push;
  JwGame *game = push->game;
  if (!distance || !(jw_body_faces(solid.object) & jw_side_opposite(solid.side)))
    return 0;
  uint32_t first = push->ahead->count;
  jw_bodies_visit(game, solid.object, jw_box_swept(solid.box, solid.side, distance), note_ahead,
                  &solid);
  sort_from(push->ahead, first, WORDS(Ahead));
  int64_t lacking = 0;
  JwValue jammed = 0;
  solid.object->flags |= JW_OBJECT_IS_PUSHING;
  push->depth++;
  for (uint32_t at = first; at < push->ahead->count; at += WORDS(Ahead)) {
    JwObject *other = jw_state_object(&game->state, RECORD_AT(Ahead, push->ahead, at).object);
    int64_t gap = gap_to(&solid, other, jw_body_seen_by(game, solid.object, other));
    Mark mark = mark_of(push);
    int64_t short_by = gap >= 0 && gap < distance ? push_one(&solid, other, distance - gap) : 0;
    if (short_by && solid.object->body.solid == JW_SOLID_ON_TOP) {
      undo_to(push, mark);
      push->crushed->count = mark.crushed;
    } else if (short_by > lacking) {
      lacking = short_by;
      jammed = other->self;
    }
  }
  push->depth--;
  solid.object->flags &= ~(int64_t)JW_OBJECT_IS_PUSHING;
  push->ahead->count = first;
  push->jammed = jammed ? jammed : push->jammed;
  return lacking;
}

/* Gives how far along `side` it could go without jamming anything. If that is less than it went,
 * the caller must undo it. With no `contact` it is not swept. */
static int64_t shove(Push *push, JwMover mover, JwObject *object, unsigned side, int64_t distance,
                     JwContact *contact) {
  JwBox from = jw_object_hitbox(object), to = from;
  mover.pushes_solids =
      (mover.pushes_solids || side == JW_SIDE_UP) && jw_body_faces(object) & jw_side_opposite(side);
  if (contact)
    *contact = jw_slide(&mover, &to, side, distance);
  else
    to = jw_box_moved(from, side, distance);
  Solid solid = {push, object, from, side, to.x - from.x, to.y - from.y};
  int64_t across = (int64_t)jw_magnitude(solid.across), down = (int64_t)jw_magnitude(solid.down);
  if (jw_body_faces(object) && (across || solid.down > 0))
    note_riders(solid);
  int64_t gone = across - clear_way(solid, across);
  solid.box.x = to.x;
  solid.side = jw_side_down(solid.down);
  int64_t lacking = clear_way(solid, down);
  if (!jw_side_is_across(side))
    gone = down - lacking;
  else if (lacking)
    gone = jw_least(gone, jw_proportion(across, down - lacking, down));

  JwNumber x = object->slots[JW_SLOT_X], y = object->slots[JW_SLOT_Y];
  ADD_RECORD(Undo, push->undo, object->self, x, y);
  jw_object_put(push->game, object, x + solid.across, y + solid.down);
  return gone;
}

static JwContact move(Push *push, const JwMover *mover, JwObject *object, unsigned side,
                      int64_t distance, bool is_swept);

static void carry(Push *push, Ride ride) {
  JwObject *rider = jw_state_object(&push->game->state, ride.rider);
  JwBodyState *body = &rider->body;
  const JwMover mover = {push->game, rider};
  if (ride.across && (body->carrier == ride.carrier || rider->frames_run >= body->carried_until)) {
    body->carrier = ride.carrier;
    body->carried_until = rider->frames_run + 1;
    move(push, &mover, rider, jw_side_across(ride.across), (int64_t)jw_magnitude(ride.across),
         true);
  }
  move(push, &mover, rider, JW_SIDE_DOWN, ride.down, true);
}

static JwContact move(Push *push, const JwMover *mover, JwObject *object, unsigned side,
                      int64_t distance, bool is_swept) {
  Mark mark = mark_of(push);
  JwContact contact = {0}, jam = {0};
  for (int tries = 0; distance && tries < MOST_TRIES; tries++) {
    JwBox before = jw_object_hitbox(object);
    int64_t clear = shove(push, *mover, object, side, distance, is_swept ? &contact : NULL);
    JwBox after = jw_object_hitbox(object);
    if (clear >=
        (int64_t)jw_magnitude(jw_side_is_across(side) ? after.x - before.x : after.y - before.y))
      break;
    undo_to(push, mark);
    jam = (JwContact){side, {.object = push->jammed}};
    distance = clear;
  }
  push->undo->count = mark.undo;
  if (++push->depth <= JW_MAX_PUSH_DEPTH)
    for (uint32_t at = mark.rides; at < push->rides->count && ++push->count <= JW_MAX_PUSHES;
         at += WORDS(Ride))
      carry(push, RECORD_AT(Ride, push->rides, at));
  push->depth--;
  push->rides->count = mark.rides;
  return jam.side ? jam : contact;
}

JwContact jw_push(const JwMover *mover, JwObject *object, unsigned side, int64_t distance,
                  bool is_swept) {
  Push push = push_in(mover->game);
  return move(&push, mover, object, side, distance, is_swept);
}

bool jw_push_apart(JwGame *game, JwObject *object, JwBox from, JwBox to) {
  Push push = push_in(game);
  Mark mark = mark_of(&push);
  JwBox widened = {to.x, from.y, to.width, from.height};
  const struct {
    JwBox box;
    unsigned side;
    int64_t distance;
  } edges[] = {{from, JW_SIDE_LEFT, from.x - to.x},
               {from, JW_SIDE_RIGHT, to.x + to.width - from.x - from.width},
               {widened, JW_SIDE_UP, from.y - to.y},
               {widened, JW_SIDE_DOWN, to.y + to.height - from.y - from.height}};
  bool is_clear = true;
  for (int i = 0; i < 4 && is_clear; i++)
    is_clear = !clear_way((Solid){&push, object, edges[i].box, edges[i].side},
                          jw_greatest(edges[i].distance, 0));
  if (!is_clear)
    undo_to(&push, mark);
  push.undo->count = mark.undo;
  push.rides->count = mark.rides;
  push.crushed->count = mark.crushed;
  return is_clear;
}

void jw_push_tell(JwGame *game, uint32_t mark) {
  JwPool *crushed = &game->scratch[JW_SCRATCH_CRUSHED];
  for (uint32_t at = mark; at < crushed->count; at += WORDS(Crush)) {
    Crush crush = RECORD_AT(Crush, crushed, at);
    JwObject *object = jw_state_object(&game->state, crush.object);
    bool is_new = object->frames_run >= object->body.crushed_until;
    object->body.crushed_until = object->frames_run + 2;
    const JwValue outputs[] = {crush.crusher, jw_number_from_whole(crush.side)};
    if (is_new)
      jw_fire(game, object, JW_EVENT_CRUSHED, 0, outputs, 2);
  }
  crushed->count = mark;
}
