#include "runtime/core/places/places.h"

/* About how many cells a slide along one axis looks at, so that long ones count for more. */
static int64_t cells_swept(const JwGrid *grid, JwNumber width, JwNumber height) {
  int64_t cell = grid->tile_size * JW_ONE;
  return jw_least((int64_t)jw_magnitude(width) / cell + 1, grid->columns) *
         jw_least((int64_t)jw_magnitude(height) / cell + 1, grid->rows);
}

void jw_places_begin(JwGame *game, JwObject *object, const JwObjectPart *settings) {}

void jw_places_move(JwGame *game, JwObject *object) {}

void jw_places_step(JwGame *game) {}

void jw_places_settle(JwGame *game) {}

bool jw_places_hold_world(const JwGame *game) {
  return false;
}

unsigned jw_places_sweep(JwGame *game, const JwObject *object, JwBox *box, JwNumber x, JwNumber y) {
  const JwGrid *grid = &jw_game_room_at(game, object->location)->grid;
  JwBox from = *box;
  unsigned sides = jw_sweep(grid, box, x, y);
  game->steps += (uint64_t)(cells_swept(grid, box->x - from.x, box->height) +
                            cells_swept(grid, box->width, box->y - from.y));
  return sides;
}

JwCellNow jw_cell_at(const JwGame *game, int64_t location, uint32_t layer, uint32_t column,
                     uint32_t row) {
  const JwPackRoom *room = jw_game_room_at(game, location);
  return (JwCellNow){room->layers[layer].cells[(size_t)row * room->grid.columns + column],
                     UINT32_MAX};
}
