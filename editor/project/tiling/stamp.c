#include "editor/project/tiling/stamp.h"

#include <glib/gi18n.h>

#include "editor/project/assets.h"

JwRegion jw_region_within(JwRegion region, const JwRoom *room) {
  int left = MAX(region.column, 0), right = MIN(region.column + region.columns, room->columns);
  int top = MAX(region.row, 0), bottom = MIN(region.row + region.rows, room->rows);
  return right > left && bottom > top ? (JwRegion){left, top, right - left, bottom - top}
                                      : (JwRegion){0};
}

bool jw_layer_is_open(const JwLayer *layer) {
  return jw_part_word(layer->part, "visible") && !jw_part_word(layer->part, "locked");
}

static void clear_layer(gpointer layer) {
  jw_layer_clear(layer);
}

GArray *jw_layers_copy(const GArray *layers) {
  GArray *copies = jw_array_new(sizeof(JwLayer), clear_layer);
  JW_EACH (const JwLayer, layer, layers) {
    JwLayer copy = jw_layer_copy(layer);
    g_array_append_val(copies, copy);
  }
  return copies;
}

static JwStamp *stamp_of_no_layers(int columns, int rows) {
  JwStamp stamp = {columns, rows, jw_array_new(sizeof(JwLayer), clear_layer)};
  return g_memdup2(&stamp, sizeof stamp);
}

static JwLayer *add_layer(JwStamp *stamp, const char *name, bool solid) {
  JwLayer layer = jw_layer_new(name, stamp->columns, stamp->rows);
  layer.solid = solid;
  g_array_append_val(stamp->layers, layer);
  return jw_stamp_layer(stamp, stamp->layers->len - 1);
}

JwStamp *jw_stamp_new(int columns, int rows) {
  JwStamp *stamp = stamp_of_no_layers(columns, rows);
  add_layer(stamp, _("Ground"), true);
  return stamp;
}

static void add_copy(JwStamp *stamp, const JwLayer *from, int left, int top) {
  JwLayer *to = add_layer(stamp, from->name, from->solid);
  for (int row = 0; row < stamp->rows; row++)
    for (int column = 0; column < stamp->columns; column++)
      jw_layer_set(to, column, row, jw_layer_get(from, left + column, top + row));
}

JwStamp *jw_stamp_from(const JwRoom *room, int layers, JwRegion region) {
  JwStamp *stamp = stamp_of_no_layers(region.columns, region.rows);
  for (guint i = 0; i < room->layers->len; i++)
    if (jw_layer_is_among(room, i, layers))
      add_copy(stamp, jw_room_layer(room, i), region.column, region.row);
  return stamp;
}

JwStamp *jw_stamp_from_brush(const JwRoom *brush) {
  JwStamp *stamp = stamp_of_no_layers(brush->columns, brush->rows);
  JW_EACH (const JwLayer, layer, brush->layers)
    add_copy(stamp, layer, 0, 0);
  return stamp;
}

JwStamp *jw_stamp_turned(const JwStamp *stamp, JwTurn turn) {
  JwStamp *turned = turn & JW_TURN_DIAGONAL ? stamp_of_no_layers(stamp->rows, stamp->columns)
                                            : stamp_of_no_layers(stamp->columns, stamp->rows);
  JW_EACH (const JwLayer, from, stamp->layers) {
    JwLayer *to = add_layer(turned, from->name, from->solid);
    for (int row = 0; row < turned->rows; row++)
      for (int column = 0; column < turned->columns; column++) {
        int x = column, y = row;
        jw_turn_back(turn, turned->columns, turned->rows, &x, &y);
        jw_layer_set(to, column, row, jw_cell_turned(jw_layer_get(from, x, y), turn));
      }
  }
  return turned;
}

void jw_stamp_free(JwStamp *stamp) {
  g_array_unref(stamp->layers);
  g_free(stamp);
}

bool jw_stamp_is_blank(const JwStamp *stamp) {
  JW_EACH (const JwLayer, layer, stamp->layers)
    if (jw_layer_count_painted(layer))
      return false;
  return true;
}

JwLayer *jw_stamp_target(const JwStamp *stamp, guint index, const JwRoom *room, int chosen) {
  const char *name = jw_stamp_layer(stamp, index)->name;
  /* Layers may share a name, and then they pair off in order. */
  int namesakes = 0;
  for (guint i = 0; i < index; i++)
    namesakes += g_str_equal(jw_stamp_layer(stamp, i)->name, name);
  JwLayer *target = jw_room_layer(room, (guint)chosen);
  bool is_named = false;
  JW_EACH (JwLayer, layer, room->layers) {
    if (stamp->layers->len < 2 || namesakes < 0 || !g_str_equal(layer->name, name))
      continue;
    if (jw_layer_is_open(layer) || !is_named)
      target = layer;
    is_named = true;
    namesakes -= jw_layer_is_open(layer);
  }
  return jw_layer_is_open(target) ? target : NULL;
}

void jw_stamp_put(const JwStamp *stamp, JwRoom *room, int chosen, int column, int row) {
  for (guint i = 0; i < stamp->layers->len; i++) {
    JwLayer *target = jw_stamp_target(stamp, i, room, chosen);
    for (int y = 0; target && y < stamp->rows; y++)
      for (int x = 0; x < stamp->columns; x++) {
        JwCell cell = jw_layer_get(jw_stamp_layer(stamp, i), x, y);
        if (cell)
          jw_layer_set(target, column + x, row + y, cell);
      }
  }
}

int jw_stamp_add_as_brush(const JwStamp *stamp, JwProject *project) {
  JwRoom *brush = jw_project_edit_room(project, jw_project_add_asset(project, JW_ASSET_BRUSH));
  brush->columns = stamp->columns;
  brush->rows = stamp->rows;
  g_array_set_size(brush->layers, 0);
  JW_EACH (const JwLayer, layer, stamp->layers) {
    JwLayer copy = jw_layer_copy(layer);
    jw_part_renew(&copy.part, jw_new_id());
    g_array_append_val(brush->layers, copy);
  }
  return brush->asset.id;
}
