/* The tools that lay, erase and pick tiles. */
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/room/tool.h"

/* A fill's ghost is worked out as the pointer moves, which a larger room would make slow. */
enum { MOST_CELLS_FOR_FILL_GHOST = 100000, ERASE_COLOUR = 0xFF7B63 };

static const double GHOST_ALPHA = 0.6;

/* NULL for a stroke that erases. */
static const JwTile *tile_to_lay(const JwStroke *stroke) {
  bool lays = !stroke->erases && stroke->tool->traits & JW_LAYS_TILES;
  return lays ? jw_current_tile(stroke->workspace) : NULL;
}

static JwCell cell_to_lay(const JwStroke *stroke) {
  const JwTile *tile = tile_to_lay(stroke);
  return tile ? (JwCell)tile->number : 0;
}

/* A tile that will not go away is a puzzle unless its layer is named. */
static bool begin_erasing(JwStroke *stroke) {
  const JwRoom *room = jw_current_room(stroke->workspace);
  const JwLayer *layer = jw_stroke_layer(stroke);
  int front = jw_front_layer_at(room, stroke->now);
  if (front >= 0 && !jw_layer_get(layer, stroke->now.column, stroke->now.row))
    jw_toast_refusal(stroke->viewport,
                     g_strdup_printf(_("That tile is on the layer “%s”. Choose that layer above "
                                       "the room to erase it."),
                                     jw_room_layer(room, (guint)front)->name));
  return layer != NULL;
}

static bool begin_laying(JwStroke *stroke) {
  if (stroke->erases)
    return begin_erasing(stroke);
  if (!tile_to_lay(stroke))
    jw_toast(stroke->viewport, _("There is no tile to paint with yet. Press Add a Tile first."));
  return tile_to_lay(stroke) != NULL;
}

static bool draw_line(JwStroke *stroke) {
  if (!jw_stroke_is_in_new_cell(stroke))
    return false;
  jw_layer_paint_line(jw_stroke_edit_layer(stroke), stroke->last.column, stroke->last.row,
                      stroke->now.column, stroke->now.row, cell_to_lay(stroke));
  return true;
}

static void draw_rectangle(JwStroke *stroke) {
  jw_layer_paint_rectangle(jw_stroke_edit_layer(stroke), stroke->start.column, stroke->start.row,
                           stroke->now.column, stroke->now.row, cell_to_lay(stroke));
}

static void fill(JwStroke *stroke) {
  jw_layer_flood(jw_stroke_edit_layer(stroke), stroke->now.column, stroke->now.row,
                 cell_to_lay(stroke));
}

static void pick(JwStroke *stroke) {
  const JwRoom *room = jw_current_room(stroke->workspace);
  int layer = jw_front_layer_at(room, stroke->now);
  if (layer < 0) {
    jw_toast(stroke->viewport, _("There is no tile in that cell. Click one that is painted."));
    return;
  }
  JwCell cell =
      jw_layer_get(jw_room_layer(room, (guint)layer), stroke->now.column, stroke->now.row);
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(jw_workspace_project(stroke->workspace));
  const JwTile *tile = g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
  jw_room_options_set_layer(stroke->owner, layer);
  jw_workspace_pick(stroke->workspace, tile->asset.id);
}

static JwRect rect_of(const JwRoomPainter *painter, JwSpot spot) {
  return jw_cell_rect(painter->project, spot.column, spot.row);
}

static void paint_block(const JwStroke *stroke, const JwRoomPainter *painter, JwRect block) {
  block = jw_rect_overlap(block, jw_room_rect(painter->project, painter->room));
  if (block.width <= 0 || block.height <= 0)
    return;
  const JwTile *tile = tile_to_lay(stroke);
  bool erases = stroke->erases || stroke->tool == &jw_erase_tool;
  if (tile)
    jw_paint_tile_block(painter, tile, block, GHOST_ALPHA);
  else if (erases)
    jw_paint_veil(painter->cr, painter->viewport, block, painter->project->background, GHOST_ALPHA);
  jw_paint_outline(painter->cr, painter->viewport, block, erases ? ERASE_COLOUR : JW_MARK_COLOUR);
}

static void paint_cell_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  paint_block(stroke, painter, rect_of(painter, stroke->now));
}

static void paint_rectangle_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  paint_block(stroke, painter,
              jw_rect_union(rect_of(painter, stroke->start), rect_of(painter, stroke->now)));
}

static void paint_fill_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  const JwRoom *room = painter->room;
  const JwLayer *layer = jw_stroke_layer(stroke);
  if (layer && tile_to_lay(stroke) && room->columns * room->rows <= MOST_CELLS_FOR_FILL_GHOST) {
    JwLayer changes = jw_layer_copy(layer);
    jw_layer_flood(&changes, stroke->now.column, stroke->now.row, cell_to_lay(stroke));
    for (int row = 0; row < room->rows; row++)
      for (int column = 0; column < room->columns; column++)
        if (jw_layer_get(&changes, column, row) == jw_layer_get(layer, column, row))
          jw_layer_set(&changes, column, row, 0);
    jw_paint_layers(painter, &changes, 1, GHOST_ALPHA);
    jw_layer_clear(&changes);
  }
  paint_cell_ghost(stroke, cr);
}

static char *describe_size(const JwStroke *stroke) {
  if (!stroke->held)
    return NULL;
  return g_strdup_printf(_("%d × %d cells"), ABS(stroke->now.column - stroke->start.column) + 1,
                         ABS(stroke->now.row - stroke->start.row) + 1);
}

const JwTool jw_paint_tool = {
    .name = N_("Paint"),
    .hint = N_("Drag to paint with the chosen tile. The right button erases."),
    .icon = "jw-paint-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_b,
    .starts_group = true,
    .step = N_("Paint"),
    .erasing_step = N_("Erase"),
    .traits = JW_LAYS_TILES,
    .begin = begin_laying,
    .move = draw_line,
    .paint_ghost = paint_cell_ghost,
};

const JwTool jw_erase_tool = {
    .name = N_("Erase"),
    .hint = N_("Drag to erase tiles from the chosen layer."),
    .icon = "jw-erase-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_e,
    .step = N_("Erase"),
    .erasing_step = N_("Erase"),
    .begin = begin_erasing,
    .move = draw_line,
    .paint_ghost = paint_cell_ghost,
};

const JwTool jw_rectangle_tool = {
    .name = N_("Rectangle"),
    .hint = N_("Drag from corner to corner to paint a block. The right button erases one."),
    .icon = "jw-rectangle-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_r,
    .step = N_("Paint Rectangle"),
    .erasing_step = N_("Erase Rectangle"),
    .traits = JW_LAYS_TILES,
    .begin = begin_laying,
    .end = draw_rectangle,
    .paint_ghost = paint_rectangle_ghost,
    .describe = describe_size,
};

const JwTool jw_fill_tool = {
    .name = N_("Fill"),
    .hint = N_("Click to paint all the like cells that touch. The right button erases them."),
    .icon = "jw-fill-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_f,
    .step = N_("Fill"),
    .erasing_step = N_("Erase Area"),
    .traits = JW_LAYS_TILES,
    .begin = begin_laying,
    .end = fill,
    .paint_ghost = paint_fill_ghost,
};

const JwTool jw_pick_tool = {
    .name = N_("Pick"),
    .hint = N_("Click a cell to go on painting with its tile, on its layer."),
    .icon = "jw-pick-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_i,
    .end = pick,
    .paint_ghost = paint_cell_ghost,
};
