/* One layer of a room's cells.
 *
 * Copies of a layer share their rows until one is painted, so an undo step costs the rows that it
 * changed and not the room. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "editor/project/part.h"
#include "editor/project/turn.h"

/* A tile's number, 0 for none, its turn, and perhaps faces of the cell's own in place of the
 * tile's. Those are as they lie in the room, whatever the turn. */
typedef guint32 JwCell;

enum { JW_MAX_TILE_NUMBER = 0xFFFFFF, JW_CELL_FACES_SHIFT = 24, JW_CELL_OWN_FACES = 1 << 28 };
enum { JW_CELL_TURN_SHIFT = 29 };

/* An empty cell has no turn. */
static inline JwCell jw_cell(int tile, JwTurn turn) {
  return tile ? (JwCell)tile | turn << JW_CELL_TURN_SHIFT : 0;
}

static inline int jw_cell_tile(JwCell cell) {
  return (int)(cell & JW_MAX_TILE_NUMBER);
}

static inline JwTurn jw_cell_turn(JwCell cell) {
  return cell >> JW_CELL_TURN_SHIFT;
}

static inline JwCell jw_cell_without_faces(JwCell cell) {
  return jw_cell(jw_cell_tile(cell), jw_cell_turn(cell));
}

static inline bool jw_cell_has_own_faces(JwCell cell) {
  return cell & JW_CELL_OWN_FACES;
}

static inline unsigned jw_cell_own_faces(JwCell cell) {
  return cell >> JW_CELL_FACES_SHIFT & JW_FACES_ALL;
}

static inline JwCell jw_cell_with_faces(JwCell cell, unsigned faces) {
  return jw_cell_without_faces(cell) | faces << JW_CELL_FACES_SHIFT | JW_CELL_OWN_FACES;
}

/* Turned further, own faces and all. */
JwCell jw_cell_turned(JwCell cell, JwTurn turn);

typedef struct {
  grefcount references;
  JwCell cells[];
} JwRow;

typedef struct {
  char *name;
  bool solid;
  int columns;
  GPtrArray *rows; /* JwRow. */
  const JwPart *part;
} JwLayer;

JwLayer jw_layer_new(const char *name, int columns, int rows);
JwLayer jw_layer_copy(const JwLayer *layer);
void jw_layer_clear(JwLayer *layer);

/* The cells of a row that exists, which it no longer shares. */
JwCell *jw_layer_own_row(JwLayer *layer, int row);

/* From 0 to 1. A hidden layer's is 0. */
double jw_layer_opacity(const JwLayer *layer);

static inline bool jw_layer_has(const JwLayer *layer, int column, int row) {
  return column >= 0 && row >= 0 && column < layer->columns && row < (int)layer->rows->len;
}

/* Outside the layer, cells are empty and painting does nothing. */
static inline JwCell jw_layer_get(const JwLayer *layer, int column, int row) {
  return jw_layer_has(layer, column, row) ? ((JwRow *)layer->rows->pdata[row])->cells[column] : 0;
}

void jw_layer_set(JwLayer *layer, int column, int row, JwCell cell);

/* It takes opposite corners, in either order. */
void jw_layer_paint_rectangle(JwLayer *layer, int column, int row, int to_column, int to_row,
                              JwCell cell);

/* The old cells move right and down by the shifts, which may be negative. */
void jw_layer_resize(JwLayer *layer, int columns, int rows, int column_shift, int row_shift);

/* How many cells are not empty. */
gint64 jw_layer_count_painted(const JwLayer *layer);

bool jw_layer_same_cells(const JwLayer *layer, const JwLayer *other);
