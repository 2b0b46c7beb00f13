#include "editor/ui/room/tool.h"

#include <math.h>

#include "editor/ui/room/objects.h"

enum { FURTHEST_CELL = 2 * JW_MAX_ROOM_SIDE, GRAB_REACH = 3 };

static int cell_of(double position, int tile_size) {
  return (int)CLAMP(floor(position / tile_size), -FURTHEST_CELL, FURTHEST_CELL);
}

JwSpot jw_spot(const JwProject *project, JwPoint point) {
  return (JwSpot){point, cell_of(point.x, project->tile_size),
                  cell_of(point.y, project->tile_size)};
}

bool jw_room_has_spot(const JwRoom *room, JwSpot spot) {
  return spot.column >= 0 && spot.row >= 0 && spot.column < room->columns && spot.row < room->rows;
}

int jw_front_layer_at(const JwRoom *room, JwSpot spot) {
  int index = (int)room->layers->len - 1;
  while (index >= 0 &&
         !jw_cell_tile(jw_layer_get(jw_room_layer(room, (guint)index), spot.column, spot.row)))
    index--;
  return index;
}

bool jw_stroke_is_in_new_cell(const JwStroke *stroke) {
  return stroke->now.column != stroke->last.column || stroke->now.row != stroke->last.row ||
         !jw_document_is_editing(jw_workspace_document(stroke->workspace));
}

const JwLayer *jw_stroke_layer(const JwStroke *stroke) {
  int index = jw_room_options_layer(stroke->options);
  return index < 0 ? NULL : jw_room_layer(jw_current_room(stroke->workspace), (guint)index);
}

JwLayer *jw_stroke_edit_layer(const JwStroke *stroke) {
  JwRoom *room = jw_edit_current_room(stroke->workspace);
  int index = jw_room_options_layer(stroke->options);
  return index < 0 ? jw_room_add_layer(room) : jw_room_layer(room, (guint)index);
}

const JwPlacedObject *jw_stroke_object(const JwStroke *stroke) {
  return jw_object_at(stroke->workspace, stroke->now.point,
                      GRAB_REACH / jw_viewport_view(stroke->viewport).zoom);
}

static const char *name_under_pointer(const JwStroke *stroke) {
  const JwPlacedObject *object =
      jw_room_options_tool(stroke->options) == &jw_select_tool ? jw_stroke_object(stroke) : NULL;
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

char *jw_stroke_describe(const JwStroke *stroke) {
  JwSpot spot = stroke->now;
  if (!jw_room_has_spot(jw_current_room(stroke->workspace), spot))
    return NULL;
  if (stroke->held && jw_room_options_tool(stroke->options) == &jw_rectangle_tool)
    return g_strdup_printf(_("%d × %d cells"), ABS(spot.column - stroke->start.column) + 1,
                           ABS(spot.row - stroke->start.row) + 1);
  const char *name = name_under_pointer(stroke);
  return name ? g_strdup_printf(_("Column %d, row %d: %s"), spot.column, spot.row, name)
              : g_strdup_printf(_("Column %d, row %d"), spot.column, spot.row);
}
