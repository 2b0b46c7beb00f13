#include "editor/project/tiling/ink.h"

#include "runtime/core/maths.h"

static void lay_stamp(const JwTileInk *ink, JwRoom *room, guint index, const GArray *blocks) {
  const JwStamp *stamp = ink->stamp;
  JwLayer *target = jw_stamp_target(stamp, index, room, ink->layer);
  JW_EACH (const JwRegion, block, blocks)
    for (int row = block->row; target && row < block->row + block->rows; row++)
      for (int column = block->column; column < block->column + block->columns; column++) {
        JwCell cell = jw_layer_get(jw_stamp_layer(stamp, index),
                                   (int)jw_maths_modulo(column - ink->column, stamp->columns),
                                   (int)jw_maths_modulo(row - ink->row, stamp->rows));
        if (cell)
          jw_layer_set(target, column, row, cell);
      }
}

static void lay_terrain(const JwTerrain *terrain, JwLayer *layer, JwRegion block) {
  for (int row = block.row; row < block.row + block.rows; row++)
    for (int column = block.column; column < block.column + block.columns; column++)
      if (!jw_terrain_has(terrain, jw_layer_get(layer, column, row)))
        jw_layer_set(layer, column, row, jw_terrain_cell(terrain, JW_JOINS_ALL, column, row));
}

static void mend_about(const JwTerrain *terrain, JwLayer *layer, JwRegion block) {
  for (int row = block.row - 1; row <= block.row + block.rows; row++)
    for (int column = block.column - 1; column <= block.column + block.columns; column++)
      jw_terrain_mend(terrain, layer, column, row);
}

static void lay(const JwTileInk *ink, JwRoom *room, const GArray *blocks) {
  if (!ink->erases && !ink->terrain) {
    for (guint i = 0; i < ink->stamp->layers->len; i++)
      lay_stamp(ink, room, i, blocks);
    return;
  }
  JwLayer *layer = jw_room_layer(room, (guint)ink->layer);
  JW_EACH (const JwRegion, block, blocks)
    if (ink->erases)
      jw_layer_paint_rectangle(layer, block->column, block->row, block->column + block->columns - 1,
                               block->row + block->rows - 1, 0);
    else
      lay_terrain(ink->terrain, layer, *block);
  JW_EACH (const JwRegion, block, blocks)
    if (ink->terrain)
      mend_about(ink->terrain, layer, *block);
}

static void add_block(GArray *blocks, const JwRoom *room, JwRegion block) {
  block = jw_region_within(block, room);
  if (block.columns && (!blocks->len || memcmp(&g_array_index(blocks, JwRegion, blocks->len - 1),
                                               &block, sizeof block) != 0))
    g_array_append_val(blocks, block);
}

JwRegion jw_tile_ink_repeat_at(const JwTileInk *ink, int column, int row) {
  if (ink->erases || ink->terrain || !ink->stamp)
    return (JwRegion){column, row, 1, 1};
  int columns = ink->stamp->columns, rows = ink->stamp->rows;
  return (JwRegion){column - (int)jw_maths_modulo(column - ink->column, columns),
                    row - (int)jw_maths_modulo(row - ink->row, rows), columns, rows};
}

void jw_tile_ink_line(const JwTileInk *ink, JwRoom *room, int column, int row, int to_column,
                      int to_row) {
  g_autoptr(GArray) blocks = jw_array_new(sizeof(JwRegion), NULL);
  gint64 across = to_column - column, down = to_row - row;
  gint64 steps = MAX(MAX(ABS(across), ABS(down)), 1);
  for (gint64 i = 0; i <= steps; i++) {
    gint64 x = column + jw_floor_divide(2 * across * i + steps, 2 * steps);
    gint64 y = row + jw_floor_divide(2 * down * i + steps, 2 * steps);
    add_block(blocks, room, jw_tile_ink_repeat_at(ink, (int)x, (int)y));
  }
  lay(ink, room, blocks);
}

void jw_tile_ink_block(const JwTileInk *ink, JwRoom *room, JwRegion region) {
  g_autoptr(GArray) blocks = jw_array_new(sizeof(JwRegion), NULL);
  add_block(blocks, room, region);
  lay(ink, room, blocks);
}

typedef struct {
  const JwLayer *layer;
  JwCell like;
  const JwTerrain *terrain; /* If the first cell is of it. */
  guint8 *is_reached;
  GArray *runs; /* JwRegion, each one row high. */
} Flood;

static guint8 *reached(const Flood *flood, int column, int row) {
  return &flood->is_reached[(gsize)row * (gsize)flood->layer->columns + (gsize)column];
}

static bool lets_in(const Flood *flood, int column, int row) {
  if (!jw_layer_has(flood->layer, column, row) || *reached(flood, column, row))
    return false;
  JwCell cell = jw_layer_get(flood->layer, column, row);
  return flood->terrain ? jw_terrain_has(flood->terrain, cell)
                        : jw_cell_without_faces(cell) == flood->like;
}

static void spread(const Flood *flood, int column, int row) {
  if (!lets_in(flood, column, row))
    return;
  JwRegion run = {column, row, 0, 1};
  while (lets_in(flood, run.column - 1, row))
    run.column--;
  while (lets_in(flood, run.column + run.columns, row))
    *reached(flood, run.column + run.columns++, row) = true;
  g_array_append_val(flood->runs, run);
}

void jw_tile_ink_flood(const JwTileInk *ink, JwRoom *room, int column, int row) {
  const JwLayer *layer = jw_room_layer(room, (guint)ink->layer);
  JwCell first = jw_cell_without_faces(jw_layer_get(layer, column, row));
  if (ink->erases && !first)
    return;
  g_autofree guint8 *is_reached = g_malloc0((gsize)room->columns * (gsize)room->rows);
  g_autoptr(GArray) runs = jw_array_new(sizeof(JwRegion), NULL);
  Flood flood = {layer, first,
                 ink->terrain && jw_terrain_has(ink->terrain, first) ? ink->terrain : NULL,
                 is_reached, runs};
  spread(&flood, column, row);
  for (guint i = 0; i < runs->len; i++) {
    JwRegion run = g_array_index(runs, JwRegion, i);
    for (int x = run.column; x < run.column + run.columns; x++) {
      spread(&flood, x, run.row - 1);
      spread(&flood, x, run.row + 1);
    }
  }
  lay(ink, room, runs);
}
