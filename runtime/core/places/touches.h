/* Tells objects of the tiles that they touch.
 *
 * An object touches the cells that its hitbox overlaps or has passed over in the frame, and those
 * of solid layers whose faces it rests against. A traveller touches its neighbours' too. */
#pragma once

#include "runtime/core/objects.h"

/* Records are sorted by their words. In the state, `first` is the object. Among one object's
 * finds, it is how far along its way the cell lies. */
typedef struct {
  int64_t first, location, row, column;
  int64_t depth; /* The layer, negated so that the front comes first. */
  int64_t tile;
  int64_t is_past; /* It only passed over the cell. */
} JwTouch;

enum { JW_MAX_TOUCHES = 100000 };

/* What a Touch Tile flow starts with. */
enum {
  JW_TOUCH_COLUMN, /* Counted in the object's own room, even for a neighbour's cell. */
  JW_TOUCH_ROW,
  JW_TOUCH_TILE,
  JW_TOUCH_LAYER,
  JW_TOUCH_MODES, /* A whole number, with a bit for each mode that wants this touch. */
  JW_TOUCH_OUTPUT_COUNT
};

/* Each looks only at the tiles that have the flow's tag. */
enum {
  JW_TOUCH_BEGINS,      /* It did not touch this cell at the end of the frame before. */
  JW_TOUCH_ENTERS,      /* This is the frame's first, and it touched none before. */
  JW_TOUCH_EVERY_FRAME, /* This is the frame's first. */
};

void jw_touches_step(JwGame *game);
