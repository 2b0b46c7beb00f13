#include "runtime/core/places/squares.h"

#include "runtime/core/places/map.h"

/* A cell is quicker to look at than a node is to run, and the largest room must not seem endless.
 */
enum { CELLS_IN_STEP = 16 };

bool jw_call_square(const JwCallContext *context, int location_argument, JwSquare *square) {
  JwGame *game = context->game;
  int64_t here = jw_call_location(context, location_argument);
  if (here == JW_NOWHERE)
    return false;
  JwNumber cell = game->pack->tile_size * JW_ONE,
           size = jw_number_from_whole(game->pack->tile_size);
  JwNumber middle[2];
  for (int i = 0; i < 2; i++) {
    JwNumber line = jw_number_from_whole(jw_floor_divide(context->arguments[i], JW_ONE));
    middle[i] = jw_number_multiply(line, size) + cell / 2;
  }
  int64_t location = !context->arguments[location_argument] && jw_object_travels(context->self)
                         ? jw_map_beyond(game, here, middle[0], middle[1])
                         : here;
  JwBox room = jw_map_box_from(game->pack, here, location);
  JwNumber x = middle[0] - room.x, y = middle[1] - room.y;
  *square = (JwSquare){location, (uint32_t)(x / cell), (uint32_t)(y / cell)};
  return x >= 0 && y >= 0 && x < room.width && y < room.height;
}

int64_t jw_call_layer(const JwCallContext *context, int argument, int64_t location) {
  JwValue name = context->arguments[argument];
  int64_t layer =
      name ? jw_layer_named(jw_game_room_at(context->game, location), name) : JW_ANY_LAYER;
  if (layer == JW_NOWHERE)
    jw_call_warn_about(context,
                       "found no layer called “%s” in the room, so it did nothing. Check the name.",
                       name);
  return layer;
}

int64_t jw_call_layer_to_change(const JwCallContext *context, int argument, int64_t location) {
  const JwPackRoom *room = jw_game_room_at(context->game, location);
  int64_t layer = jw_call_layer(context, argument, location);
  if (layer != JW_ANY_LAYER)
    return layer;
  for (layer = room->layer_count; layer-- > 0;)
    if (room->layers[layer].is_solid)
      return layer;
  if (!room->layer_count)
    jw_call_warn(context, "did nothing, because the room has no layers. Add one to the room.");
  return (int64_t)room->layer_count - 1;
}

int64_t jw_call_tile(const JwCallContext *context, int argument) {
  JwValue name = context->arguments[argument];
  int64_t tile = jw_pack_find_tile(context->game->pack, name) + 1;
  if (tile || !name)
    return tile;
  jw_call_warn_about(context, "found no tile called “%s”, so it did nothing. Check the name.",
                     name);
  return JW_NOWHERE;
}

static bool passes(const JwGame *game, JwSquare square, uint32_t layer, JwCellFilter filter) {
  if (filter.layer == JW_ANY_LAYER
          ? !jw_layer_is_in_place(&jw_game_room_at(game, square.location)->layers[layer])
          : layer != filter.layer)
    return false;
  uint32_t tile = jw_cell_in(game, square, layer).tile;
  return tile &&
         (!filter.tile || (filter.tile != JW_NOWHERE &&
                           jw_tiles_are_kin(game->pack, tile, (uint32_t)filter.tile))) &&
         (!filter.tag || jw_tile_has_tag(game->pack, tile, filter.tag));
}

int64_t jw_square_find(const JwGame *game, JwSquare square, JwCellFilter filter) {
  for (uint32_t layer = jw_game_room_at(game, square.location)->layer_count; layer-- > 0;)
    if (passes(game, square, layer, filter))
      return layer;
  return JW_NOWHERE;
}

int64_t jw_square_find_next(JwGame *game, JwCellFilter filter, int64_t *at, JwSquare *square) {
  const JwPackRoom *room = jw_game_room_at(game, square->location);
  int64_t layers = room->layer_count, columns = room->grid.columns;
  while (*at >= 0 && *at < layers * columns * room->grid.rows) {
    int64_t layer = *at % layers, index = *at / layers;
    game->steps += ++*at % CELLS_IN_STEP == 0;
    square->column = (uint32_t)(index % columns);
    square->row = (uint32_t)(index / columns);
    if (passes(game, *square, (uint32_t)layer, filter))
      return layer;
  }
  return JW_NOWHERE;
}
