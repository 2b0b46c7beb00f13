#include "editor/ui/room/tool.h"

#include "editor/ui/room/objects.h"

enum { GRAB_REACH = 3 };

bool jw_room_has_spot(const JwRoom *room, JwSpot spot) {
  return spot.column >= 0 && spot.row >= 0 && spot.column < room->columns && spot.row < room->rows;
}

static bool shows_tile(const JwLayer *layer, JwSpot spot) {
  return jw_cell_tile(jw_layer_get(layer, spot.column, spot.row)) &&
         jw_part_word(layer->part, "visible");
}

int jw_front_layer_at(const JwRoom *room, JwSpot spot) {
  int index = (int)room->layers->len - 1;
  while (index >= 0 && !shows_tile(jw_room_layer(room, (guint)index), spot))
    index--;
  return index;
}

JwRegion jw_stroke_region(const JwStroke *stroke) {
  return jw_region_within(jw_region_between(stroke->start.column, stroke->start.row,
                                            stroke->now.column, stroke->now.row),
                          jw_current_room(stroke->workspace));
}

char *jw_region_describe(JwRegion region) {
  return region.columns ? g_strdup_printf(_("%d × %d cells"), region.columns, region.rows) : NULL;
}

const JwLayer *jw_stroke_layer(const JwStroke *stroke) {
  int index = jw_room_options_layer(stroke->owner);
  return index < 0 ? NULL : jw_room_layer(jw_current_room(stroke->workspace), (guint)index);
}

JwLayer *jw_stroke_edit_layer(const JwStroke *stroke) {
  JwRoom *room = jw_edit_current_room(stroke->workspace);
  int index = jw_room_options_layer(stroke->owner);
  return index < 0 ? jw_room_add_layer(room) : jw_room_layer(room, (guint)index);
}

const JwPlacedObject *jw_stroke_object(const JwStroke *stroke) {
  return jw_object_at(stroke->workspace, stroke->now.point,
                      GRAB_REACH / jw_viewport_view(stroke->viewport).zoom);
}

static const char *name_under_pointer(const JwStroke *stroke) {
  const JwPlacedObject *object = stroke->tool == &jw_select_tool ? jw_stroke_object(stroke) : NULL;
  if (object)
    return object->name;
  const JwRoom *room = jw_current_room(stroke->workspace);
  int layer = jw_front_layer_at(room, stroke->now);
  if (layer < 0)
    return NULL;
  JwCell cell =
      jw_layer_get(jw_room_layer(room, (guint)layer), stroke->now.column, stroke->now.row);
  JW_EACH_POINTER (const JwTile, tile,
                   jw_workspace_project(stroke->workspace)->assets[JW_ASSET_TILE])
    if (tile->number == jw_cell_tile(cell))
      return tile->asset.name;
  return NULL;
}

static char *describe(const JwStroke *stroke) {
  JwSpot spot = stroke->now;
  if (!jw_room_has_spot(jw_current_room(stroke->workspace), spot))
    return NULL;
  const char *name = name_under_pointer(stroke);
  return name ? g_strdup_printf(_("Column %d, row %d: %s"), spot.column, spot.row, name)
              : g_strdup_printf(_("Column %d, row %d"), spot.column, spot.row);
}

static int cell_size(const JwStroke *stroke) {
  return jw_workspace_project(stroke->workspace)->tile_size;
}

/* clang-format off */
static const JwTool *const TOOLS[] = {
    &jw_select_tool,
    &jw_marquee_tool,

    &jw_paint_tool,
    &jw_erase_tool,
    &jw_line_tool,
    &jw_rectangle_tool,
    &jw_fill_tool,
    &jw_ramp_tool,
    &jw_pick_tool,
    &jw_faces_tool,

    &jw_marker_tool,
    &jw_path_tool,
    &jw_limits_tool,
    &jw_window_tool,
    &jw_explore_tool,
    NULL};
/* clang-format on */

const JwToolSet jw_room_tools = {TOOLS, cell_size, describe};
