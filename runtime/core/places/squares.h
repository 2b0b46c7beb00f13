/* What the calls of the nodes about tiles share: finding the cell that their arguments name. */
#pragma once

#include "runtime/core/calls.h"
#include "runtime/core/places/cells.h"

/* In place of a layer: none was named. */
enum { JW_ANY_LAYER = -2 };

/* The square at the first two arguments, a column and a row, in the location that another names.
 * With no location named, a traveller's squares go on into its neighbours. False outside a room. */
bool jw_call_square(const JwCallContext *context, int location_argument, JwSquare *square);

/* The location's layer that an argument names, or JW_ANY_LAYER. With a warning, JW_NOWHERE. */
int64_t jw_call_layer(const JwCallContext *context, int argument, int64_t location);

/* Likewise, but with none named it is the front solid layer, or else the front one. */
int64_t jw_call_layer_to_change(const JwCallContext *context, int argument, int64_t location);

/* The tile that an argument names, as a cell holds it. With a warning, JW_NOWHERE. */
int64_t jw_call_tile(const JwCallContext *context, int argument);

/* What to look for among cells. */
typedef struct {
  int64_t layer; /* JW_ANY_LAYER is each that has no parallax. */
  int64_t tile;  /* 0 is any but none. */
  JwValue tag;   /* 0 is any. */
} JwCellFilter;

/* The front layer on which the square has such a cell, or JW_NOWHERE. */
int64_t jw_square_find(const JwGame *game, JwSquare square, JwCellFilter filter);

/* On any layer that has no parallax. No square has the tag 0. */
static inline bool jw_square_has_tag(const JwGame *game, JwSquare square, JwValue tag) {
  return tag &&
         jw_square_find(game, square, (JwCellFilter){JW_ANY_LAYER, .tag = tag}) != JW_NOWHERE;
}

/* The next such cell of the square's location, row by row and from the back layer. `at` starts as
 * 0, and may be any word. Gives its layer, or JW_NOWHERE after the last. */
int64_t jw_square_find_next(JwGame *game, JwCellFilter filter, int64_t *at, JwSquare *square);
