/* All that can stop an object, in one form: flat cells, slopes and solid objects. */
#pragma once

#include "runtime/core/objects.h"
#include "runtime/core/physics/interior.h"
#include "runtime/core/places/cells.h"

/* Who moves, and what it passes through. Positions are in that object's room. */
typedef struct {
  JwGame *game;
  const JwObject *object;
  JwValue ignored;    /* An object, or 0. */
  JwValue through;    /* It passes each row in which the square at its middle has this tag. */
  bool drops;         /* It passes whatever is solid only on top. */
  bool pushes_solids; /* It passes the solid objects that can be pushed. */
  bool leaves_ground; /* It does not follow a slope down. */
  bool stays_level;   /* It does not go up one either. */
} JwMover;

typedef struct {
  JwBox box; /* For a slope, as high as its cell and as wide as its solid part. */
  unsigned faces;
  const JwSlope *slope; /* NULL for a box. */
  JwValue object;       /* 0 for a square. */
  JwSquare square;
} JwBlock;

/* Shows `visit` the blocks in an area, in no order that may be relied on. */
typedef void JwBlockVisitor(const JwBlock *block, void *data);
void jw_blocks_visit(const JwMover *mover, const JwBox *area, JwBlockVisitor *visit, void *data);

/* Likewise for the other active objects whose hitboxes overlap it, solid or not. */
typedef void JwBodyVisitor(const JwObject *other, JwBox box, void *data);
void jw_bodies_visit(JwGame *game, const JwObject *object, JwBox area, JwBodyVisitor *visit,
                     void *data);

/* The hitbox of `other`, in the room that `object` is in. */
JwBox jw_body_seen_by(const JwGame *game, const JwObject *object, const JwObject *other);

/* The highest and the lowest point of a block between a box's sides. For a box that is off to one
 * side, they are those of the nearer edge. */
JwNumber jw_block_top(const JwBlock *block, JwBox box);
JwNumber jw_block_bottom(const JwBlock *block, JwBox box);

/* Whether a box that goes up or down onto the block meets a slope, and not something level. */
bool jw_block_is_met_aslant(const JwBlock *block, JwBox box, unsigned side);

/* NULL unless the squares of its room, as they were painted, are all that can stop it there. */
static inline const JwInterior *jw_interior_for(const JwGame *game, const JwObject *object) {
  bool is_plain = !(game->state.largest_solid | object->body.stands_on |
                    game->state.pools[JW_POOL_CELLS].count);
  return is_plain && object->location != JW_NOWHERE ? &game->interiors[object->location] : NULL;
}

static inline unsigned jw_body_faces(const JwObject *object) {
  if (!object->body.solid || !jw_object_is_active(object))
    return 0;
  return object->body.solid == JW_SOLID_ON_TOP ? JW_FACE_TOP : JW_FACES_ALL;
}

static inline bool jw_body_can_be_pushed(const JwObject *object) {
  return (object->flags & (JW_OBJECT_COLLIDES_WITH_TILES | JW_OBJECT_IS_PUSHING)) ==
         JW_OBJECT_COLLIDES_WITH_TILES;
}
