/* The tool that takes up a cell's tile, or a block of cells as a stamp. */
#include "editor/ui/room/cells/kit.h"
#include "editor/ui/room/tool.h"

/* The chosen layer if it has anything there, else the front one that has, else -1. */
static int layer_to_pick(const JwStroke *stroke, const JwRoom *room, JwRegion region) {
  int found = -1;
  for (int i = 0; region.columns && i < (int)room->layers->len; i++) {
    g_autoptr(JwStamp) stamp = jw_stamp_from(room, i, region);
    if (jw_stamp_is_blank(stamp) || !jw_part_word(jw_room_layer(room, (guint)i)->part, "visible"))
      continue;
    found = i;
    if (i == jw_room_options_layer(stroke->owner))
      break;
  }
  return found;
}

static void pick_one(JwStroke *stroke, JwCell cell) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(jw_workspace_project(stroke->workspace));
  const JwTile *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
  jw_workspace_pick(stroke->workspace, tile->asset.id);
  jw_kit_hold_tile(jw_stroke_kit(stroke), jw_cell_turn(cell));
}

static void pick(JwStroke *stroke) {
  const JwRoom *room = jw_current_room(stroke->workspace);
  JwRegion region = jw_stroke_region(stroke);
  bool is_one = region.columns * region.rows == 1;
  JwSpot corner = {.column = region.column, .row = region.row};
  int layer = is_one ? jw_front_layer_at(room, corner) : layer_to_pick(stroke, room, region);
  if (layer < 0) {
    jw_toast(stroke->viewport, _("There is no tile in that cell. Click one that is painted."));
    return;
  }
  jw_room_options_set_layer(stroke->owner, layer);
  if (is_one)
    pick_one(stroke, jw_layer_get(jw_room_layer(room, (guint)layer), region.column, region.row));
  else
    jw_kit_hold_stamp(jw_stroke_kit(stroke), jw_stamp_from(room, layer, region), (JwRegion){0});
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  JwRegion region = jw_stroke_region(stroke);
  if (region.columns)
    jw_paint_outline(cr, stroke->viewport,
                     jw_region_rect(jw_workspace_project(stroke->workspace), region),
                     JW_MARK_COLOUR);
}

static char *describe(const JwStroke *stroke) {
  return stroke->held ? jw_region_describe(jw_stroke_region(stroke)) : NULL;
}

const JwTool jw_pick_tool = {
    .name = N_("Pick"),
    .hint = N_("Click a cell to go on painting with its tile, or drag over several to paint with "
               "them all."),
    .icon = "jw-pick-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_i,
    .traits = JW_SHOWS_PALETTE,
    .end = pick,
    .paint_ghost = paint_ghost,
    .describe = describe,
};
