#include "runtime/core/places/cells.h"

#include "runtime/core/picture/draw.h"
#include "runtime/core/places/map.h"
#include "runtime/core/table.h"

/* A key is a location, a plane and a square. The planes are the faces, and then each layer. */
enum { SQUARE_BITS = 24, PLANE_BITS = 7, FACES_PLANE = 1, FIRST_LAYER_PLANE = 2 };
enum { MOST_LAYERS = (1 << PLANE_BITS) - FIRST_LAYER_PLANE }; /* More than a game file may have. */

_Static_assert(JW_MAX_ROOM_CELLS <= 1 << SQUARE_BITS, "Every square has a key");

static int64_t key_of(int64_t location, uint32_t plane, size_t index) {
  return (location << PLANE_BITS | plane) << SQUARE_BITS | (int64_t)index;
}

static size_t index_of(const JwPackRoom *room, uint32_t column, uint32_t row) {
  return (size_t)row * room->grid.columns + column;
}

static int64_t word_of(JwCellNow cell) {
  return (int64_t)cell.tile << 32 | cell.tint;
}

JwCellNow jw_cell_at(const JwGame *game, int64_t location, uint32_t layer, uint32_t column,
                     uint32_t row) {
  const JwPackRoom *room = jw_game_room_at(game, location);
  const JwPool *changes = &game->state.pools[JW_POOL_CELLS];
  size_t index = index_of(room, column, row);
  JwCellNow painted = {room->layers[layer].cells[index], JW_NO_TINT};
  if (!changes->count || layer >= MOST_LAYERS)
    return painted;
  int64_t word =
      jw_table_get(changes, key_of(location, FIRST_LAYER_PLANE + layer, index), word_of(painted));
  return (JwCellNow){(uint32_t)(word >> 32), (JwColour)word};
}

typedef struct {
  int64_t key, value, usual;
} Change;

enum { CHANGE_WORDS = sizeof(Change) / sizeof(int64_t) };

static bool keep_change(JwGame *game, int64_t key, int64_t value, int64_t usual) {
  JwPool *changes = &game->state.pools[JW_POOL_CELLS];
  int64_t before = jw_table_get(changes, key, usual);
  if (value == before)
    return true;
  if (before == usual && jw_table_count(changes) >= JW_MAX_CELL_CHANGES)
    return false;
  if (game->state.saves.is_restoring) {
    Change *undoing =
        (Change *)jw_pool_append(&game->scratch[JW_SCRATCH_CELLS_BEFORE], CHANGE_WORDS);
    if (!undoing)
      return false;
    *undoing = (Change){key, before, usual};
  }
  return jw_table_set(changes, key, value, usual);
}

void jw_cells_undo(JwGame *game) {
  JwPool *before = &game->scratch[JW_SCRATCH_CELLS_BEFORE];
  while (before->count) {
    before->count -= CHANGE_WORDS;
    const Change *undoing = (const Change *)&before->words[before->count];
    jw_table_set(&game->state.pools[JW_POOL_CELLS], undoing->key, undoing->value, undoing->usual);
  }
}

static bool set_cell(JwGame *game, JwSquare square, uint32_t layer, JwCellNow cell) {
  const JwPackRoom *room = jw_game_room_at(game, square.location);
  size_t index = index_of(room, square.column, square.row);
  return layer < MOST_LAYERS &&
         keep_change(game, key_of(square.location, FIRST_LAYER_PLANE + layer, index), word_of(cell),
                     word_of((JwCellNow){room->layers[layer].cells[index], JW_NO_TINT}));
}

static unsigned changed_faces(const JwGround *ground, size_t index) {
  return (unsigned)jw_table_get(ground->data, ground->key | (int64_t)index,
                                ground->grid->faces[index]);
}

JwGround jw_cells_ground(const JwGame *game, int64_t location, int64_t seen_from) {
  const JwPool *changes = &game->state.pools[JW_POOL_CELLS];
  const JwPackLocation *places = game->pack->locations;
  return (JwGround){.grid = &jw_game_room_at(game, location)->grid,
                    .x = places[location].x - places[seen_from].x,
                    .y = places[location].y - places[seen_from].y,
                    .faces_at = changes->count ? changed_faces : NULL,
                    .data = changes,
                    .key = key_of(location, FACES_PLANE, 0)};
}

unsigned jw_cells_faces(const JwGame *game, JwSquare square) {
  JwGround ground = jw_cells_ground(game, square.location, square.location);
  return jw_ground_faces(
      &ground, index_of(jw_game_room_at(game, square.location), square.column, square.row));
}

bool jw_cells_set_faces(JwGame *game, JwSquare square, unsigned faces) {
  const JwPackRoom *room = jw_game_room_at(game, square.location);
  size_t index = index_of(room, square.column, square.row);
  return keep_change(game, key_of(square.location, FACES_PLANE, index), faces,
                     room->grid.faces[index]);
}

static unsigned faces_of(const JwPack *pack, uint32_t tile) {
  return tile ? pack->tiles[tile - 1].faces : 0;
}

uint32_t jw_cells_solid_tile(const JwGame *game, JwSquare square) {
  const JwPackRoom *room = jw_game_room_at(game, square.location);
  for (uint32_t layer = room->layer_count; layer-- > 0;) {
    uint32_t tile = room->layers[layer].is_solid ? jw_cell_in(game, square, layer).tile : 0;
    if (faces_of(game->pack, tile) || jw_tile_slope(game->pack, tile))
      return tile;
  }
  return 0;
}

const JwSlope *jw_cells_slope(const JwGame *game, JwSquare square) {
  return game->pack->has_slopes ? jw_tile_slope(game->pack, jw_cells_solid_tile(game, square))
                                : NULL;
}

bool jw_cells_set_tile(JwGame *game, JwSquare square, uint32_t layer, uint32_t tile) {
  const JwPackRoom *room = jw_game_room_at(game, square.location);
  JwCellNow before = jw_cell_in(game, square, layer);
  if (!set_cell(game, square, layer, (JwCellNow){tile, before.tint}))
    return false;
  if (!room->layers[layer].is_solid)
    return true;
  unsigned of_others = 0;
  for (uint32_t other = 0; other < room->layer_count; other++)
    if (other != layer && room->layers[other].is_solid)
      of_others |= faces_of(game->pack, jw_cell_in(game, square, other).tile);
  game->steps += room->layer_count;
  unsigned faces = (jw_cells_faces(game, square) & of_others) | faces_of(game->pack, tile);
  if (jw_cells_set_faces(game, square, faces))
    return true;
  set_cell(game, square, layer, before); /* Or it would be a wall that stops nothing. */
  return false;
}

bool jw_cells_set_tint(JwGame *game, JwSquare square, uint32_t layer, JwColour tint) {
  return set_cell(game, square, layer, (JwCellNow){jw_cell_in(game, square, layer).tile, tint});
}

int64_t jw_layer_named(const JwPackRoom *room, JwValue name) {
  for (uint32_t i = 0; i < room->layer_count; i++)
    if (room->layers[i].settings->part.name == name)
      return i;
  return JW_NOWHERE;
}

static bool paste_square(JwGame *game, JwSquare square, uint32_t layer, bool by_name,
                         const JwPackRoom *brush, size_t index) {
  const JwPackRoom *room = jw_game_room_at(game, square.location);
  unsigned of_tiles = 0;
  for (uint32_t i = 0; i < brush->layer_count; i++) {
    uint32_t tile = brush->layers[i].cells[index];
    game->steps++;
    if (!tile)
      continue;
    int64_t named =
        by_name ? jw_layer_named(room, brush->layers[i].settings->part.name) : JW_NOWHERE;
    if (!jw_cells_set_tile(game, square, named == JW_NOWHERE ? layer : (uint32_t)named, tile))
      return false;
    of_tiles |= brush->layers[i].is_solid ? faces_of(game->pack, tile) : 0;
  }
  /* Faces that its tiles do not account for were given to that cell by hand. */
  unsigned faces = brush->grid.faces[index];
  return faces == of_tiles || jw_cells_set_faces(game, square, faces);
}

bool jw_cells_paste(JwGame *game, int64_t location, uint32_t layer, bool by_name,
                    const JwPackRoom *brush, int64_t column, int64_t row) {
  const JwGrid *grid = &jw_game_room_at(game, location)->grid;
  int64_t right = jw_least(column + brush->grid.columns, grid->columns);
  int64_t bottom = jw_least(row + brush->grid.rows, grid->rows);
  for (int64_t y = jw_greatest(row, 0); y < bottom; y++)
    for (int64_t x = jw_greatest(column, 0); x < right; x++)
      if (!paste_square(game, (JwSquare){location, (uint32_t)x, (uint32_t)y}, layer, by_name, brush,
                        index_of(brush, (uint32_t)(x - column), (uint32_t)(y - row))))
        return false;
  return true;
}

/* No tile before this one has the name. */
static uint32_t first_named(const JwPack *pack, JwValue name) {
  return (uint32_t)jw_greatest(jw_pack_find_tile(pack, name), 0) + 1;
}

bool jw_cells_next_change(const JwGame *game, uint32_t *at, JwCellChange *change) {
  int64_t key = jw_table_next(&game->state.pools[JW_POOL_CELLS], at);
  if (!key)
    return false;
  int64_t location = key >> (PLANE_BITS + SQUARE_BITS);
  uint32_t plane = (uint32_t)(key >> SQUARE_BITS) % (1U << PLANE_BITS);
  uint32_t index = (uint32_t)key % (1U << SQUARE_BITS);
  const JwPackRoom *room = jw_game_room_at(game, location);
  JwSquare square = {location, index % room->grid.columns, index / room->grid.columns};
  *change = (JwCellChange){jw_location_name(game, location), .column = square.column,
                           .row = square.row, .is_faces = plane == FACES_PLANE};
  if (change->is_faces) {
    change->faces = jw_cells_faces(game, square);
    return true;
  }
  JwCellNow cell = jw_cell_in(game, square, plane - FIRST_LAYER_PLANE);
  change->layer = jw_layer_name(game, location, plane - FIRST_LAYER_PLANE);
  change->tile = jw_tile_name(game->pack, cell.tile);
  change->tint = cell.tint;
  for (uint32_t layer = 0; layer < plane - FIRST_LAYER_PLANE; layer++)
    change->layer_namesakes += jw_layer_name(game, location, layer) == change->layer;
  for (uint32_t tile = first_named(game->pack, change->tile);
       cell.tile && tile < cell.tile && !jw_tiles_are_kin(game->pack, tile, cell.tile); tile++)
    change->tile_namesakes += jw_tile_name(game->pack, tile) == change->tile;
  change->turn = cell.tile ? game->pack->tiles[cell.tile - 1].turn : 0;
  return true;
}

/* If an update has left fewer of that name, these two give the last of them. */
static int64_t layer_of(const JwPackRoom *room, const JwCellChange *change) {
  int64_t found = JW_NOWHERE;
  for (uint32_t i = 0, passed = 0; i < room->layer_count && passed <= change->layer_namesakes; i++)
    if (room->layers[i].settings->part.name == change->layer) {
      found = i;
      passed++;
    }
  return found;
}

static uint32_t tile_of(const JwPack *pack, const JwCellChange *change) {
  uint32_t found = 0;
  for (uint32_t tile = first_named(pack, change->tile), passed = 0;
       tile <= pack->tile_count && passed <= change->tile_namesakes; tile++)
    if (jw_tile_name(pack, tile) == change->tile && !pack->tiles[tile - 1].turn) {
      found = tile;
      passed++;
    }
  /* If an update has it turned that way nowhere, it lies plain. */
  int64_t turned =
      found && change->turn ? jw_pack_turned_tile(pack, &pack->tiles[found - 1], change->turn) : -1;
  return turned < 0 ? found : (uint32_t)turned + 1;
}

bool jw_cells_restore(JwGame *game, const JwCellChange *change) {
  int64_t location = jw_pack_find_location(game->pack, change->location);
  if (location == JW_NOWHERE)
    return true;
  const JwPackRoom *room = jw_game_room_at(game, location);
  if ((uint64_t)change->column >= room->grid.columns || (uint64_t)change->row >= room->grid.rows)
    return true;
  JwSquare square = {location, (uint32_t)change->column, (uint32_t)change->row};
  if (change->is_faces)
    return jw_cells_set_faces(game, square, change->faces & JW_FACES_ALL);
  int64_t layer = layer_of(room, change);
  uint32_t tile = change->tile ? tile_of(game->pack, change) : 0;
  return layer == JW_NOWHERE || (change->tile && !tile) ||
         set_cell(game, square, (uint32_t)layer, (JwCellNow){tile, change->tint});
}
