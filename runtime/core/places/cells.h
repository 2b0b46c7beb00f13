/* The cells of each location, as logic has changed them.
 *
 * A square is a column and a row. It has a cell on each layer, and one set of solid faces. The
 * state holds only what differs from the room, and holds it until the game is reset. */
#pragma once

#include "runtime/core/game.h"

enum { JW_MAX_CELL_CHANGES = 250000 };

typedef struct {
  uint32_t tile; /* 0 for none, else 1 + an index into the pack's tiles. */
  JwColour tint; /* Opaque white changes nothing. */
} JwCellNow;

/* One that exists. */
typedef struct {
  int64_t location;
  uint32_t column, row;
} JwSquare;

/* One of a location's cells as it is now. The layer, column and row must exist. */
JwCellNow jw_cell_at(const JwGame *game, int64_t location, uint32_t layer, uint32_t column,
                     uint32_t row);

static inline JwCellNow jw_cell_in(const JwGame *game, JwSquare square, uint32_t layer) {
  return jw_cell_at(game, square.location, layer, square.column, square.row);
}

unsigned jw_cells_faces(const JwGame *game, JwSquare square);

/* The tile that gives the square its shape: the front one on a solid layer that has a solid face or
 * a slope. 0 for none. */
uint32_t jw_cells_solid_tile(const JwGame *game, JwSquare square);

/* That tile's slope, or NULL. */
const JwSlope *jw_cells_slope(const JwGame *game, JwSquare square);

/* A location's faces, as they lie for an object in `seen_from`. */
JwGround jw_cells_ground(const JwGame *game, int64_t location, int64_t seen_from);

/* These give false past the limit on changes. On a solid layer, a tile brings its own faces. */
bool jw_cells_set_tile(JwGame *game, JwSquare square, uint32_t layer, uint32_t tile);
bool jw_cells_set_tint(JwGame *game, JwSquare square, uint32_t layer, JwColour tint);
bool jw_cells_set_faces(JwGame *game, JwSquare square, unsigned faces);

/* Puts the brush's top left corner at a column and row, which may be outside the room. Its layers
 * go to `layer`, or `by_name` to the room's of the same name if it has one. */
bool jw_cells_paste(JwGame *game, int64_t location, uint32_t layer, bool by_name,
                    const JwPackRoom *brush, int64_t column, int64_t row);

/* The room's layer of that name, or JW_NOWHERE. */
int64_t jw_layer_named(const JwPackRoom *room, JwValue name);

static inline JwValue jw_layer_name(const JwGame *game, int64_t location, int64_t layer) {
  return jw_game_room_at(game, location)->layers[layer].settings->part.name;
}

/* False for scenery that is drawn with parallax, and so is not where it seems to be. */
static inline bool jw_layer_is_in_place(const JwPackLayer *layer) {
  return layer->is_solid ||
         (layer->settings->parallax_x == JW_ONE && layer->settings->parallax_y == JW_ONE);
}

/* These three take a cell's `tile`. An empty cell has no slope, no name and no tag. */
static inline const JwSlope *jw_tile_slope(const JwPack *pack, uint32_t tile) {
  return tile && pack->tiles[tile - 1].slope.kind ? &pack->tiles[tile - 1].slope : NULL;
}

static inline JwValue jw_tile_name(const JwPack *pack, uint32_t tile) {
  return tile ? pack->tiles[tile - 1].settings->part.name : 0;
}

static inline bool jw_tile_has_tag(const JwPack *pack, uint32_t tile, JwValue tag) {
  return tile &&
         jw_list_has(jw_store_list(&pack->store, pack->tiles[tile - 1].settings->tags), tag);
}

/* Whether they are one tile, however each is turned. Neither is 0. */
static inline bool jw_tiles_are_kin(const JwPack *pack, uint32_t tile, uint32_t other) {
  return pack->tiles[tile - 1].settings == pack->tiles[other - 1].settings;
}

/* A change as a saved game holds it: by names, which outlast an update of the game. */
typedef struct {
  JwValue location, layer, tile;
  int64_t column, row;
  bool is_faces; /* It holds the square's faces, and not one layer's tile and tint. */
  uint32_t faces;
  JwColour tint;
  uint32_t layer_namesakes, tile_namesakes; /* How many before it have the same name. */
  JwTurn turn;
} JwCellChange;

/* `at` starts as 0. False after the last. */
bool jw_cells_next_change(const JwGame *game, uint32_t *at, JwCellChange *change);

/* Takes any values, and skips a change that no longer fits the game. False past the limit. */
bool jw_cells_restore(JwGame *game, const JwCellChange *change);

/* Takes back what has changed while a saved game was being restored. */
void jw_cells_undo(JwGame *game);
