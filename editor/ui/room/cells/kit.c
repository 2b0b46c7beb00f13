#include "editor/ui/room/cells/kit.h"

#include "editor/ui/room/tool.h"
#include "runtime/core/hash.h"

static void forget_stamp(JwCellKit *kit) {
  g_clear_pointer(&kit->stamp, jw_stamp_free);
  g_clear_pointer(&kit->terrain, jw_terrain_free);
}

static void put_down(JwCellKit *kit) {
  forget_stamp(kit);
  g_clear_pointer(&kit->picked, jw_stamp_free);
  kit->brush = JW_NO_ID;
  kit->turn = 0;
  kit->tile = jw_workspace_current(kit->workspace, JW_ASSET_TILE);
  kit->in_palette = (JwRegion){0};
}

JwCellKit *jw_kit_new(JwWorkspace *workspace, JwRoomOptions *options) {
  JwCellKit kit = {workspace, options, .brush = JW_NO_ID};
  return g_memdup2(&kit, sizeof kit);
}

void jw_kit_free(JwCellKit *kit) {
  forget_stamp(kit);
  g_clear_pointer(&kit->picked, jw_stamp_free);
  jw_selection_clear(&kit->selection);
  g_free(kit);
}

void jw_kit_empty(JwCellKit *kit) {
  const JwTile *tile = jw_current_tile(kit->workspace);
  put_down(kit);
  if (tile)
    kit->brush = jw_terrain_with_tile(jw_workspace_project(kit->workspace), tile->number);
  jw_selection_clear(&kit->selection);
}

static guint64 tiles_now(JwCellKit *kit) {
  guint64 hash = 0;
  JW_EACH_POINTER (const JwTile, tile, jw_workspace_project(kit->workspace)->assets[JW_ASSET_TILE])
    hash = jw_hash_mix(jw_hash_mix(hash, (guint64)tile->asset.id), (guint64)tile->number);
  return hash;
}

void jw_kit_accept_tiles(JwCellKit *kit) {
  kit->tiles_seen = tiles_now(kit);
}

static bool has_lost_a_tile(JwCellKit *kit) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(jw_workspace_project(kit->workspace));
  JW_EACH (const JwLayer, layer, kit->picked->layers)
    for (int row = 0; row < kit->picked->rows; row++)
      for (int column = 0; column < kit->picked->columns; column++) {
        int number = jw_cell_tile(jw_layer_get(layer, column, row));
        if (number && !g_hash_table_contains(tiles, GINT_TO_POINTER(number)))
          return true;
      }
  return false;
}

static void follow_selection(JwCellKit *kit, bool tiles_changed) {
  JwSelection *selection = &kit->selection;
  const JwRoom *room = jw_current_room(kit->workspace);
  int layer = jw_room_options_layer(kit->options);
  /* After an undo, its outline would be round where the cells no longer are. */
  if (room->asset.id != kit->room || jw_room_options_tool(kit->options) != &jw_marquee_tool ||
      (selection->floating && !jw_selection_floats(selection, room)))
    jw_selection_clear(selection);
  if (tiles_changed || layer != kit->layer)
    jw_selection_anchor(selection);
  if (!selection->floating)
    selection->region = jw_region_within(selection->region, room);
  kit->room = room->asset.id;
  kit->layer = layer;
}

void jw_kit_follow(JwCellKit *kit) {
  if (jw_document_is_editing(jw_workspace_document(kit->workspace)))
    return;
  bool tiles_changed = kit->tiles_seen != tiles_now(kit);
  int tile = jw_workspace_current(kit->workspace, JW_ASSET_TILE);
  forget_stamp(kit);
  if (tile != kit->tile || (tiles_changed && kit->picked && has_lost_a_tile(kit)))
    put_down(kit);
  jw_kit_accept_tiles(kit);
  follow_selection(kit, tiles_changed);
}

static void take_up(JwCellKit *kit) {
  const JwTool *tool = jw_room_options_tool(kit->options);
  jw_room_options_set_tool(kit->options, tool->traits & JW_LAYS_TILES ? tool : &jw_paint_tool);
}

void jw_kit_hold_stamp(JwCellKit *kit, JwStamp *stamp, JwRegion in_palette) {
  put_down(kit);
  kit->picked = stamp;
  kit->in_palette = in_palette;
  take_up(kit);
}

void jw_kit_hold_brush(JwCellKit *kit, int brush) {
  put_down(kit);
  kit->brush = brush;
  take_up(kit);
}

void jw_kit_hold_tile(JwCellKit *kit, JwTurn turn) {
  put_down(kit);
  kit->turn = turn;
  take_up(kit);
}

void jw_kit_turn(JwCellKit *kit, JwTurn turn) {
  forget_stamp(kit);
  kit->turn = jw_turn_then(kit->turn, turn);
  jw_room_options_announce(kit->options);
}

/* A brush is not painted with itself. */
const JwRoom *jw_kit_brush(JwCellKit *kit) {
  return kit->brush == jw_workspace_painted(kit->workspace)
             ? NULL
             : jw_project_room(jw_workspace_project(kit->workspace), kit->brush);
}

static JwStamp *plain_stamp_new(JwCellKit *kit) {
  const JwTile *tile = jw_current_tile(kit->workspace);
  if (jw_kit_brush(kit))
    return jw_stamp_from_brush(jw_kit_brush(kit));
  if (!tile)
    return NULL;
  JwStamp *stamp = jw_stamp_new(1, 1);
  jw_layer_set(jw_stamp_layer(stamp, 0), 0, 0, jw_cell(tile->number, 0));
  return stamp;
}

const JwStamp *jw_kit_stamp(JwCellKit *kit) {
  if (kit->stamp)
    return kit->stamp;
  g_autoptr(JwStamp) plain = kit->picked ? NULL : plain_stamp_new(kit);
  if (kit->picked || plain)
    kit->stamp = jw_stamp_turned(kit->picked ? kit->picked : plain, kit->turn);
  if (jw_kit_brush(kit))
    kit->terrain = jw_terrain_new(jw_workspace_project(kit->workspace), jw_kit_brush(kit));
  return kit->stamp;
}

const JwTerrain *jw_kit_terrain(JwCellKit *kit) {
  jw_kit_stamp(kit);
  return kit->terrain;
}

char *jw_kit_describe(JwCellKit *kit) {
  const JwStamp *stamp = jw_kit_stamp(kit);
  if (!stamp)
    return NULL;
  if (kit->picked)
    return g_strdup_printf(_("%d × %d tiles"), stamp->columns, stamp->rows);
  return g_strdup(jw_kit_brush(kit) ? jw_kit_brush(kit)->asset.name
                                    : jw_current_tile(kit->workspace)->asset.name);
}

int jw_kit_selected_layers(JwCellKit *kit) {
  return kit->selects_all_layers ? JW_ALL_LAYERS : MAX(jw_room_options_layer(kit->options), 0);
}

bool jw_kit_may_edit(JwCellKit *kit, gpointer widget) {
  int index = jw_room_options_layer(kit->options);
  const JwLayer *layer =
      index < 0 ? NULL : jw_room_layer(jw_current_room(kit->workspace), (guint)index);
  if (!layer || jw_layer_is_open(layer))
    return true;
  jw_toast_refusal(widget, g_strdup_printf(jw_part_word(layer->part, "locked")
                                               ? _("The layer “%s” is locked. Press the padlock "
                                                   "above the room, or choose another layer.")
                                               : _("The layer “%s” is hidden. Press the eye above "
                                                   "the room, or choose another layer."),
                                           layer->name));
  return false;
}

JwRoom *jw_kit_edit_room(JwCellKit *kit) {
  JwRoom *room = jw_edit_current_room(kit->workspace);
  if (!room->layers->len)
    jw_room_add_layer(room);
  return room;
}
