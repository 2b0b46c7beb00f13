/* The eight ways that a tile can lie in a cell, and what each does to its faces and its slope. */
#pragma once

#include <glib.h>

#include "runtime/core/pack.h"

enum {
  JW_TURN_RIGHT = JW_TURN_DIAGONAL | JW_TURN_MIRROR, /* A quarter turn clockwise. */
  JW_TURN_LEFT = JW_TURN_DIAGONAL | JW_TURN_FLIP,
};

/* One and then the other. */
JwTurn jw_turn_then(JwTurn first, JwTurn second);

/* Takes a place in a turned grid of that size to where it was before the turn. */
static inline void jw_turn_back(JwTurn turn, int width, int height, int *x, int *y) {
  int across = turn & JW_TURN_MIRROR ? width - 1 - *x : *x;
  int down = turn & JW_TURN_FLIP ? height - 1 - *y : *y;
  *x = turn & JW_TURN_DIAGONAL ? down : across;
  *y = turn & JW_TURN_DIAGONAL ? across : down;
}

/* What follows a tile's id in a file. It is empty for no turn. */
const char *jw_turn_letters(JwTurn turn);

/* Takes h, v, r and l, in any order and either case. */
bool jw_turn_read(const char *letters, size_t length, JwTurn *turn);

/* Such as "flipped across", translated. NULL for no turn. */
const char *jw_turn_describe(JwTurn turn);

unsigned jw_faces_turned(unsigned faces, JwTurn turn);

/* What is solid of a tile. */
typedef struct {
  unsigned faces;
  int slope; /* A JW_SLOPE_. */
  JwNumber left, right;
} JwTileShape;

/* A slope on its side is the same cut of the cell, told as a floor or a ceiling again. Its sloping
 * side stays as solid as it was. A level one becomes as steep as heights allow. */
JwTileShape jw_shape_turned(JwTileShape shape, JwTurn turn, int tile_size);

/* The faces of that shape. */
unsigned jw_shape_faces_turned(JwTileShape shape, JwTurn turn);
