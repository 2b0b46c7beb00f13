#include "editor/project/layer.h"

#include <stdlib.h>

#include "editor/project/project.h"

JwCell jw_cell_turned(JwCell cell, JwTurn turn) {
  JwCell turned = jw_cell(jw_cell_tile(cell), jw_turn_then(jw_cell_turn(cell), turn));
  return jw_cell_has_own_faces(cell)
             ? jw_cell_with_faces(turned, jw_faces_turned(jw_cell_own_faces(cell), turn))
             : turned;
}

static JwRow *row_new(int columns) {
  JwRow *row = g_malloc0(sizeof *row + (gsize)columns * sizeof(JwCell));
  g_ref_count_init(&row->references);
  return row;
}

static gpointer row_ref(gconstpointer row, gpointer unused) {
  g_ref_count_inc(&((JwRow *)row)->references);
  return (gpointer)row;
}

static void row_unref(gpointer row) {
  if (g_ref_count_dec(&((JwRow *)row)->references))
    g_free(row);
}

JwLayer jw_layer_new(const char *name, int columns, int rows) {
  JwLayer layer = {g_strdup(name), true, columns, g_ptr_array_new_full((guint)rows, row_unref),
                   jw_part_new(JW_PART_LAYER, jw_new_id())};
  JwRow *empty = row_new(columns);
  g_ptr_array_add(layer.rows, empty);
  for (int i = 1; i < rows; i++)
    g_ptr_array_add(layer.rows, row_ref(empty, NULL));
  return layer;
}

JwLayer jw_layer_copy(const JwLayer *layer) {
  return (JwLayer){g_strdup(layer->name), layer->solid, layer->columns,
                   g_ptr_array_copy(layer->rows, row_ref, NULL), jw_part_ref(layer->part)};
}

void jw_layer_clear(JwLayer *layer) {
  g_free(layer->name);
  g_ptr_array_unref(layer->rows);
  jw_part_unref(layer->part);
}

double jw_layer_opacity(const JwLayer *layer) {
  return jw_part_word(layer->part, "visible")
             ? (double)jw_part_word(layer->part, "opacity") / (100 * JW_ONE)
             : 0;
}

JwCell *jw_layer_own_row(JwLayer *layer, int row) {
  JwRow *cells = layer->rows->pdata[row];
  if (!g_ref_count_compare(&cells->references, 1)) {
    JwRow *own = row_new(layer->columns);
    memcpy(own->cells, cells->cells, (gsize)layer->columns * sizeof(JwCell));
    row_unref(cells);
    layer->rows->pdata[row] = cells = own;
  }
  return cells->cells;
}

void jw_layer_set(JwLayer *layer, int column, int row, JwCell cell) {
  if (jw_layer_has(layer, column, row) && jw_layer_get(layer, column, row) != cell)
    jw_layer_own_row(layer, row)[column] = cell;
}

void jw_layer_paint_rectangle(JwLayer *layer, int column, int row, int to_column, int to_row,
                              JwCell cell) {
  int right = MIN(MAX(column, to_column), layer->columns - 1);
  int bottom = MIN(MAX(row, to_row), (int)layer->rows->len - 1);
  for (int y = MAX(MIN(row, to_row), 0); y <= bottom; y++)
    for (int x = MAX(MIN(column, to_column), 0); x <= right; x++)
      jw_layer_set(layer, x, y, cell);
}

void jw_layer_resize(JwLayer *layer, int columns, int rows, int column_shift, int row_shift) {
  JwLayer resized = jw_layer_new(layer->name, columns, rows);
  resized.solid = layer->solid;
  jw_part_unref(resized.part);
  resized.part = jw_part_ref(layer->part);
  for (int row = 0; row < (int)layer->rows->len; row++)
    for (int column = 0; column < layer->columns; column++)
      jw_layer_set(&resized, column + column_shift, row + row_shift,
                   jw_layer_get(layer, column, row));
  jw_layer_clear(layer);
  *layer = resized;
}

gint64 jw_layer_count_painted(const JwLayer *layer) {
  gint64 count = 0, in_row = 0;
  for (guint i = 0; i < layer->rows->len; i++) {
    const JwRow *row = layer->rows->pdata[i];
    /* The untouched rows of a large room are all one row, which is counted once. */
    if (i == 0 || row != layer->rows->pdata[i - 1]) {
      in_row = 0;
      for (int column = 0; column < layer->columns; column++)
        in_row += row->cells[column] != 0;
    }
    count += in_row;
  }
  return count;
}

bool jw_layer_same_cells(const JwLayer *layer, const JwLayer *other) {
  if (layer->columns != other->columns || layer->rows->len != other->rows->len)
    return false;
  for (guint i = 0; i < layer->rows->len; i++) {
    const JwRow *row = layer->rows->pdata[i], *other_row = other->rows->pdata[i];
    if (row != other_row &&
        memcmp(row->cells, other_row->cells, (gsize)layer->columns * sizeof(JwCell)) != 0)
      return false;
  }
  return true;
}
