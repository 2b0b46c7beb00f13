#include "editor/project/turn.h"

#include <glib/gi18n.h>

static unsigned swapped(unsigned bits, unsigned one, unsigned other) {
  return (bits & ~(one | other)) | (bits & one ? other : 0) | (bits & other ? one : 0);
}

JwTurn jw_turn_then(JwTurn first, JwTurn second) {
  return second ^
         (second & JW_TURN_DIAGONAL ? swapped(first, JW_TURN_MIRROR, JW_TURN_FLIP) : first);
}

const char *jw_turn_letters(JwTurn turn) {
  static const char *const letters[JW_TURN_COUNT] = {"", "h", "v", "hv", "rh", "r", "l", "rv"};
  return letters[turn];
}

bool jw_turn_read(const char *letters, size_t length, JwTurn *turn) {
  static const char known[] = {'h', 'v', 'r', 'l'};
  static const JwTurn turns[] = {JW_TURN_MIRROR, JW_TURN_FLIP, JW_TURN_RIGHT, JW_TURN_LEFT};
  *turn = 0;
  for (size_t i = 0; i < length; i++) {
    const char *found = memchr(known, g_ascii_tolower(letters[i]), sizeof known);
    if (!found)
      return false;
    *turn = jw_turn_then(*turn, turns[found - known]);
  }
  return true;
}

const char *jw_turn_describe(JwTurn turn) {
  static const char *const words[JW_TURN_COUNT] = {NULL,
                                                   N_("flipped across"),
                                                   N_("flipped upside down"),
                                                   N_("turned half round"),
                                                   N_("turned right and flipped across"),
                                                   N_("turned right"),
                                                   N_("turned left"),
                                                   N_("turned left and flipped across")};
  return turn ? _(words[turn]) : NULL;
}

unsigned jw_faces_turned(unsigned faces, JwTurn turn) {
  if (turn & JW_TURN_DIAGONAL)
    faces = swapped(swapped(faces, JW_FACE_TOP, JW_FACE_LEFT), JW_FACE_BOTTOM, JW_FACE_RIGHT);
  if (turn & JW_TURN_MIRROR)
    faces = swapped(faces, JW_FACE_LEFT, JW_FACE_RIGHT);
  return turn & JW_TURN_FLIP ? swapped(faces, JW_FACE_TOP, JW_FACE_BOTTOM) : faces;
}

unsigned jw_shape_faces_turned(JwTileShape shape, JwTurn turn) {
  unsigned faces = shape.faces;
  /* The sloping side looks both up or down and sideways, and always counts as the first. */
  if (shape.slope && shape.left != shape.right && turn & JW_TURN_DIAGONAL)
    faces = swapped(faces, shape.slope == JW_SLOPE_FLOOR ? JW_FACE_TOP : JW_FACE_BOTTOM,
                    shape.right > shape.left ? JW_FACE_LEFT : JW_FACE_RIGHT);
  return jw_faces_turned(faces, turn);
}

static JwTileShape mirrored(JwTileShape shape) {
  return (JwTileShape){shape.faces, shape.slope, shape.right, shape.left};
}

static JwTileShape flipped(JwTileShape shape) {
  shape.slope = shape.slope == JW_SLOPE_FLOOR ? JW_SLOPE_CEILING : JW_SLOPE_FLOOR;
  return shape;
}

/* A floor's rows and columns change places, which lays its base along the cell's right edge. */
static JwTileShape floor_on_its_side(JwTileShape floor, int tile_size) {
  JwNumber size = tile_size * JW_ONE;
  JwNumber thick = MAX(floor.left, floor.right), thin = MIN(floor.left, floor.right);
  if (thick <= 0 || thin >= size) {
    floor.left = floor.right = thick <= 0 ? 0 : size;
    return floor;
  }
  JwNumber least = size * tile_size / (JW_MAX_SLOPE_HEIGHT - tile_size);
  JwNumber rise = MAX(thick - thin, least + 1);
  g_assert(rise > 0);
  return (JwTileShape){floor.faces, floor.right >= floor.left ? JW_SLOPE_FLOOR : JW_SLOPE_CEILING,
                       size * (thick - size) / rise, size * thick / rise};
}

JwTileShape jw_shape_turned(JwTileShape shape, JwTurn turn, int tile_size) {
  shape.faces = jw_shape_faces_turned(shape, turn);
  if (!shape.slope)
    return shape;
  if (turn & JW_TURN_DIAGONAL)
    shape = shape.slope == JW_SLOPE_FLOOR ? floor_on_its_side(shape, tile_size)
                                          : mirrored(floor_on_its_side(flipped(shape), tile_size));
  if (turn & JW_TURN_MIRROR)
    shape = mirrored(shape);
  return turn & JW_TURN_FLIP ? flipped(shape) : shape;
}
