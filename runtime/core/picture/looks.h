/* How each object looks, and the playing of its animation.
 *
 * A look goes by names, and its words may come from a saved game, so none of them is trusted. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/poses.h"

/* For each new object, of any kind. */
void jw_looks_begin(JwGame *game, JwObject *object);

/* In each object's turn, before its flows. It runs the flows of its animation's events. */
void jw_looks_step(JwGame *game, JwObject *object);

typedef enum { JW_PLAYS, JW_NO_SUCH_SPRITE, JW_NO_SUCH_ANIMATION } JwPlayResult;

/* Shows an animation from a step, unless it is the one that shows already and need not restart.
 * With no name of a sprite the object keeps its own, and with none of an animation it plays the
 * first. On a failure nothing changes. */
JwPlayResult jw_looks_play(const JwGame *game, JwObject *object, JwValue sprite, JwValue animation,
                           int64_t step, bool must_restart);

/* Whether its sprite has an animation of that name. */
bool jw_looks_can_play(const JwGame *game, const JwObject *object, JwValue animation);

/* A scale below 0 turns it round as well. */
static inline bool jw_look_is_mirrored(const JwLookState *look) {
  return (look->is_mirrored != 0) != (look->scale_x < 0);
}

static inline bool jw_look_is_flipped(const JwLookState *look) {
  return (look->is_flipped != 0) != (look->scale_y < 0);
}

/* Such a type's objects mirror and stretch about their positions, and others about their middles.
 */
static inline bool jw_type_has_origin(const JwTypePart *type) {
  return type->origin_x || type->origin_y;
}

/* The frame of its picture that shows. */
JwPose jw_looks_pose(const JwGame *game, const JwObject *object);

/* What an object shows, and where in its room. */
typedef struct {
  JwPose pose;
  JwArea area;
  JwStyle style;
} JwFigure;

JwFigure jw_looks_figure(const JwGame *game, const JwObject *object);

/* The opaque colour for a node's number, which is 0xRRGGBB. */
static inline JwColour jw_colour_of(JwNumber number) {
  return JW_OPAQUE | (JwColour)jw_number_whole(number);
}

/* The colour with another opacity, in percent. */
static inline JwColour jw_colour_with_opacity(JwColour colour, JwNumber percent) {
  const JwNumber full = 100 * JW_ONE;
  int64_t alpha = (jw_greatest(0, jw_least(percent, full)) * 255 + full / 2) / full;
  return (JwColour)alpha << 24 | (colour & ~JW_OPAQUE);
}
