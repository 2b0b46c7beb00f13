/* The tool that stamps a brush's pattern. Its empty cells leave what is beneath them. */
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/room/tool.h"

/* The ghost is worked out as the pointer moves, which a larger brush would make slow. */
enum { MOST_CELLS_FOR_GHOST = 10000 };

/* NULL if the game has none, or if it is the very thing being painted. */
static const JwRoom *brush_of(const JwStroke *stroke) {
  int id = jw_workspace_current(stroke->workspace, JW_ASSET_BRUSH);
  return id == jw_workspace_painted(stroke->workspace)
             ? NULL
             : jw_project_room(jw_workspace_project(stroke->workspace), id);
}

static void stamp_layer(JwLayer *onto, const JwLayer *from, JwSpot spot) {
  for (int row = 0; row < (int)from->rows->len; row++)
    for (int column = 0; column < from->columns; column++)
      if (jw_layer_get(from, column, row))
        jw_layer_set(onto, spot.column + column, spot.row + row, jw_layer_get(from, column, row));
}

static bool begin(JwStroke *stroke) {
  if (!brush_of(stroke))
    jw_toast(stroke->viewport,
             _("There is no brush to stamp here. Add one, and paint its pattern."));
  return brush_of(stroke) && !stroke->erases;
}

/* A brush of several layers puts each on the layer of its name, if there is one. */
static void stamp(JwStroke *stroke) {
  JwLayer *chosen = jw_stroke_edit_layer(stroke);
  const JwRoom *brush = brush_of(stroke);
  JW_EACH (const JwLayer, from, brush->layers) {
    JwLayer *onto = chosen;
    JW_EACH (JwLayer, layer, jw_current_room(stroke->workspace)->layers)
      if (brush->layers->len > 1 && g_str_equal(layer->name, from->name))
        onto = layer;
    stamp_layer(onto, from, stroke->now);
  }
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  const JwRoom *brush = brush_of(stroke);
  if (!brush)
    return;
  if (brush->columns * brush->rows <= MOST_CELLS_FOR_GHOST) {
    JwLayer ghost = jw_layer_new("", painter->room->columns, painter->room->rows);
    JW_EACH (const JwLayer, from, brush->layers)
      stamp_layer(&ghost, from, stroke->now);
    jw_paint_layers(painter, &ghost, 1, 0.6);
    jw_layer_clear(&ghost);
  }
  JwRect corner = jw_cell_rect(painter->project, stroke->now.column, stroke->now.row);
  JwRect size = jw_room_rect(painter->project, brush);
  jw_paint_outline(painter->cr, painter->viewport,
                   (JwRect){corner.x, corner.y, size.width, size.height}, JW_MARK_COLOUR);
}

static bool is_offered(const JwStroke *stroke) {
  return jw_workspace_current(stroke->workspace, JW_ASSET_BRUSH) != JW_NO_ID;
}

const JwTool jw_stamp_tool = {
    .name = N_("Stamp"),
    .hint = N_("Click to paint the pattern of the chosen brush."),
    .icon = "jw-stamp-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_t,
    .step = N_("Stamp Brush"),
    .begin = begin,
    .end = stamp,
    .paint_ghost = paint_ghost,
    .is_offered = is_offered,
};
