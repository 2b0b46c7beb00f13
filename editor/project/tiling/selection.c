#include "editor/project/tiling/selection.h"

void jw_selection_anchor(JwSelection *selection) {
  g_clear_pointer(&selection->floating, jw_stamp_free);
  g_clear_pointer(&selection->beneath, g_array_unref);
  g_clear_pointer(&selection->laid, g_array_unref);
}

void jw_selection_clear(JwSelection *selection) {
  jw_selection_anchor(selection);
  selection->region = (JwRegion){0};
}

bool jw_selection_floats(const JwSelection *selection, const JwRoom *room) {
  bool is_alike = selection->floating && selection->laid->len == room->layers->len;
  for (guint i = 0; is_alike && i < room->layers->len; i++) {
    const JwLayer *laid = &g_array_index(selection->laid, JwLayer, i),
                  *now = jw_room_layer(room, i);
    is_alike = laid->part == now->part && g_str_equal(laid->name, now->name) &&
               jw_layer_same_cells(laid, now);
  }
  return is_alike;
}

JwStamp *jw_selection_copy(const JwSelection *selection, const JwRoom *room, int layers) {
  return jw_selection_floats(selection, room) ? jw_stamp_turned(selection->floating, 0)
                                              : jw_stamp_from(room, layers, selection->region);
}

void jw_selection_float(JwSelection *selection, const JwRoom *room, JwStamp *stamp, int chosen,
                        int column, int row) {
  jw_selection_anchor(selection);
  *selection = (JwSelection){{column, row, stamp->columns, stamp->rows},
                             stamp,
                             chosen,
                             jw_layers_copy(room->layers),
                             jw_layers_copy(room->layers)};
}

void jw_selection_lift(JwSelection *selection, const JwRoom *room, int layers, int chosen) {
  if (jw_selection_floats(selection, room))
    return;
  JwRegion region = selection->region;
  for (guint i = 0; i < room->layers->len; i++)
    if (jw_layer_is_among(room, i, layers))
      chosen = (int)i; /* If only one is open, that is where it belongs. */
  jw_selection_float(selection, room, jw_stamp_from(room, layers, region), chosen, region.column,
                     region.row);
  for (guint i = 0; i < room->layers->len; i++)
    if (jw_layer_is_among(room, i, layers))
      jw_layer_paint_rectangle(&g_array_index(selection->beneath, JwLayer, i), region.column,
                               region.row, region.column + region.columns - 1,
                               region.row + region.rows - 1, 0);
}

static void uncover(const JwSelection *selection, JwRoom *room) {
  for (guint i = 0; i < room->layers->len; i++) {
    JwLayer *layer = jw_room_layer(room, i);
    bool solid = layer->solid;
    jw_layer_clear(layer);
    *layer = jw_layer_copy(&g_array_index(selection->beneath, JwLayer, i));
    layer->solid = solid;
  }
}

void jw_selection_try(const JwSelection *selection, JwRoom *room, int across, int down) {
  uncover(selection, room);
  jw_stamp_put(selection->floating, room, selection->layer, selection->region.column + across,
               selection->region.row + down);
}

void jw_selection_move(JwSelection *selection, JwRoom *room, int across, int down) {
  jw_selection_try(selection, room, across, down);
  selection->region.column += across;
  selection->region.row += down;
  g_array_unref(selection->laid);
  selection->laid = jw_layers_copy(room->layers);
}

void jw_selection_turn(JwSelection *selection, JwRoom *room, JwTurn turn) {
  JwStamp *turned = jw_stamp_turned(selection->floating, turn);
  jw_stamp_free(selection->floating);
  selection->floating = turned;
  JwRegion was = selection->region;
  selection->region.columns = turned->columns;
  selection->region.rows = turned->rows;
  /* Halving rounds towards 0, so two quarter turns leave it where it began. */
  jw_selection_move(selection, room, (was.columns - turned->columns) / 2,
                    (was.rows - turned->rows) / 2);
}

void jw_selection_delete(JwSelection *selection, JwRoom *room) {
  uncover(selection, room);
  jw_selection_anchor(selection);
}
