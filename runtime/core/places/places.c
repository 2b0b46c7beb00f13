#include "runtime/core/places/places.h"

#include "runtime/core/places/map.h"

int64_t jw_places_home_of(const JwPack *pack, uint32_t room, const JwPackObject *placed) {
  int64_t named = jw_pack_find_location(pack, placed->settings->location);
  if (named != JW_NOWHERE && pack->locations[named].room == room)
    return named;
  if (pack->locations[pack->start_location].room == room)
    return pack->start_location;
  return jw_pack_location_of(pack, &pack->rooms[room]);
}

/* About how many cells a slide along one axis looks at, so that long ones count for more. */
static int64_t cells_swept(const JwGrid *grid, JwNumber width, JwNumber height) {
  int64_t cell = grid->tile_size * JW_ONE;
  return jw_least((int64_t)jw_magnitude(width) / cell + 1, grid->columns) *
         jw_least((int64_t)jw_magnitude(height) / cell + 1, grid->rows);
}

static unsigned slide(JwGame *game, const JwObject *object, JwBox *box, JwNumber target,
                      bool is_across) {
  JwNumber *place = is_across ? &box->x : &box->y;
  JwList met = jw_map_met_by(game, object,
                             is_across ? jw_box_stretched(*box, target - box->x, 0)
                                       : jw_box_stretched(*box, 0, target - box->y));
  unsigned side = 0;
  for (uint32_t i = 0; i < met.count; i++) {
    JwGround ground = jw_cells_ground(game, met.items[i], object->location);
    side |= (is_across ? jw_sweep_across : jw_sweep_down)(&ground, *box, &target);
    game->steps += (uint64_t)(is_across ? cells_swept(ground.grid, target - box->x, box->height)
                                        : cells_swept(ground.grid, box->width, target - box->y));
  }
  *place = target;
  return side;
}

unsigned jw_places_sweep(JwGame *game, const JwObject *object, JwBox *box, JwNumber x, JwNumber y) {
  unsigned sides = slide(game, object, box, x, true);
  return sides | slide(game, object, box, y, false);
}
