/* The tools that lay what is in hand, and erase. */
#include "editor/ui/room/cells/kit.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/room/tool.h"

/* A ghost is worked out as the pointer moves, which more cells would make slow. */
enum { MOST_CELLS_FOR_GHOST = 100000, ERASE_COLOUR = 0xFF7B63 };

static const double GHOST_ALPHA = 0.6;

typedef void Lay(const JwStroke *stroke, JwRoom *room);

static bool erases(const JwStroke *stroke) {
  return stroke->erases || stroke->tool == &jw_erase_tool;
}

/* The pattern starts where the stroke did. */
static JwTileInk ink_of(const JwStroke *stroke) {
  JwCellKit *kit = jw_stroke_kit(stroke);
  return (JwTileInk){jw_kit_stamp(kit), stroke->start.column,
                     stroke->start.row, jw_kit_terrain(kit),
                     erases(stroke),    MAX(jw_room_options_layer(stroke->owner), 0)};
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

bool jw_stroke_has_ink(const JwStroke *stroke) {
  const JwStamp *stamp = jw_kit_stamp(jw_stroke_kit(stroke));
  if (!stamp)
    jw_toast(stroke->viewport, _("There is no tile to paint with yet. Press Add a Tile first."));
  else if (jw_stamp_is_blank(stamp))
    jw_toast(stroke->viewport,
             _("That brush is empty. Choose it on the left and paint its tiles first."));
  return stamp && !jw_stamp_is_blank(stamp);
}

static bool begin(JwStroke *stroke) {
  return jw_kit_may_edit(jw_stroke_kit(stroke), stroke->viewport) &&
         (erases(stroke) ? begin_erasing(stroke) : jw_stroke_has_ink(stroke));
}

static void lay_trail(const JwStroke *stroke, JwRoom *room) {
  JwTileInk ink = ink_of(stroke);
  jw_tile_ink_line(&ink, room, stroke->last.column, stroke->last.row, stroke->now.column,
                   stroke->now.row);
}

/* Shift keeps a line level, upright or at 45 degrees, and a rectangle square. */
static JwSpot end_of(const JwStroke *stroke) {
  JwSpot end = stroke->now;
  if (!stroke->shift)
    return end;
  int across = end.column - stroke->start.column, down = end.row - stroke->start.row;
  int length = MAX(ABS(across), ABS(down));
  int least = stroke->tool == &jw_line_tool ? (length + 1) / 2 : 0;
  end.column = stroke->start.column + (ABS(across) < least ? 0 : length) * (across < 0 ? -1 : 1);
  end.row = stroke->start.row + (ABS(down) < least ? 0 : length) * (down < 0 ? -1 : 1);
  return end;
}

static JwRegion dragged(const JwStroke *stroke) {
  return jw_region_between(stroke->start.column, stroke->start.row, end_of(stroke).column,
                           end_of(stroke).row);
}

static void lay_line(const JwStroke *stroke, JwRoom *room) {
  JwTileInk ink = ink_of(stroke);
  jw_tile_ink_line(&ink, room, stroke->start.column, stroke->start.row, end_of(stroke).column,
                   end_of(stroke).row);
}

static void lay_block(const JwStroke *stroke, JwRoom *room) {
  JwTileInk ink = ink_of(stroke);
  JwRegion block = dragged(stroke);
  ink.column = block.column;
  ink.row = block.row;
  jw_tile_ink_block(&ink, room, block);
}

static void lay_flood(const JwStroke *stroke, JwRoom *room) {
  JwTileInk ink = ink_of(stroke);
  ink.column = stroke->now.column;
  ink.row = stroke->now.row;
  jw_tile_ink_flood(&ink, room, stroke->now.column, stroke->now.row);
}

static bool draw_trail(JwStroke *stroke) {
  if (!jw_stroke_is_in_new_cell(stroke))
    return false;
  lay_trail(stroke, jw_kit_edit_room(jw_stroke_kit(stroke)));
  return true;
}

static void draw_line(JwStroke *stroke) {
  lay_line(stroke, jw_kit_edit_room(jw_stroke_kit(stroke)));
}

static void draw_block(JwStroke *stroke) {
  lay_block(stroke, jw_kit_edit_room(jw_stroke_kit(stroke)));
}

static void draw_flood(JwStroke *stroke) {
  lay_flood(stroke, jw_kit_edit_room(jw_stroke_kit(stroke)));
}

/* Shows what would change within `reach`, by doing it to a copy of the room. */
static void paint_changes(const JwStroke *stroke, const JwRoomPainter *painter, Lay *lay,
                          JwRegion reach) {
  const JwRoom *room = painter->room;
  reach = jw_region_within(reach, room);
  if (!room->layers->len || (!erases(stroke) && !jw_kit_stamp(jw_stroke_kit(stroke))) ||
      !jw_layer_is_open(jw_stroke_layer(stroke)) ||
      reach.columns * reach.rows > MOST_CELLS_FOR_GHOST)
    return;
  g_autoptr(GArray) layers = jw_layers_copy(room->layers);
  JwRoom copy = {.columns = room->columns, .rows = room->rows, .layers = layers};
  lay(stroke, &copy);
  for (guint i = 0; i < layers->len; i++)
    if (!jw_layer_same_cells(jw_room_layer(room, i), jw_room_layer(&copy, i)))
      jw_paint_layer_changes(painter, jw_room_layer(room, i), jw_room_layer(&copy, i),
                             jw_region_rect(painter->project, reach), GHOST_ALPHA);
}

static void paint_edge(const JwStroke *stroke, const JwRoomPainter *painter, JwRegion region) {
  region = jw_region_within(region, painter->room);
  if (region.columns)
    jw_paint_outline(painter->cr, painter->viewport, jw_region_rect(painter->project, region),
                     erases(stroke) ? ERASE_COLOUR : JW_MARK_COLOUR);
}

/* The cells that one dab covers. */
static JwRegion dab_at(const JwStroke *stroke, JwSpot spot) {
  JwTileInk ink = ink_of(stroke);
  return jw_tile_ink_repeat_at(&ink, spot.column, spot.row);
}

static JwRegion grown(JwRegion region, int across, int down) {
  return (JwRegion){region.column - across, region.row - down, region.columns + 2 * across,
                    region.rows + 2 * down};
}

static void paint_dab_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  JwRegion dab = dab_at(stroke, stroke->now);
  if (!stroke->held)
    paint_changes(stroke, painter, lay_trail, grown(dab, 1, 1));
  paint_edge(stroke, painter, dab);
}

static void paint_line_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  JwRegion dab = dab_at(stroke, end_of(stroke));
  paint_changes(stroke, painter, lay_line, grown(dragged(stroke), dab.columns, dab.rows));
  paint_edge(stroke, painter, dab_at(stroke, stroke->start));
  paint_edge(stroke, painter, dab);
}

static void paint_block_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  paint_changes(stroke, painter, lay_block, grown(dragged(stroke), 1, 1));
  paint_edge(stroke, painter, dragged(stroke));
}

static void paint_flood_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  paint_changes(stroke, painter, lay_flood,
                (JwRegion){0, 0, painter->room->columns, painter->room->rows});
  paint_edge(stroke, painter, (JwRegion){stroke->now.column, stroke->now.row, 1, 1});
}

static char *describe_size(const JwStroke *stroke) {
  return stroke->held ? jw_region_describe(dragged(stroke)) : NULL;
}

const JwTool jw_paint_tool = {
    .name = N_("Paint"),
    .hint = N_("Drag to paint with the chosen tile. The right button erases."),
    .icon = "jw-paint-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_b,
    .step = N_("Paint"),
    .erasing_step = N_("Erase"),
    .starts_group = true,
    .traits = JW_LAYS_TILES | JW_SHOWS_PALETTE,
    .begin = begin,
    .move = draw_trail,
    .paint_ghost = paint_dab_ghost,
};

const JwTool jw_erase_tool = {
    .name = N_("Erase"),
    .hint = N_("Drag to erase tiles from the chosen layer."),
    .icon = "jw-erase-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_e,
    .step = N_("Erase"),
    .erasing_step = N_("Erase"),
    .traits = JW_SHOWS_PALETTE,
    .begin = begin,
    .move = draw_trail,
    .paint_ghost = paint_dab_ghost,
};

const JwTool jw_line_tool = {
    .name = N_("Line"),
    .hint = N_("Drag to paint a straight line. Shift keeps it level, upright or diagonal. The "
               "right button erases."),
    .icon = "jw-line-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_l,
    .step = N_("Paint Line"),
    .erasing_step = N_("Erase Line"),
    .traits = JW_LAYS_TILES | JW_SHOWS_PALETTE,
    .begin = begin,
    .end = draw_line,
    .paint_ghost = paint_line_ghost,
    .describe = describe_size,
};

const JwTool jw_rectangle_tool = {
    .name = N_("Rectangle"),
    .hint = N_("Drag from corner to corner to paint a block. The right button erases one."),
    .icon = "jw-rectangle-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_r,
    .step = N_("Paint Rectangle"),
    .erasing_step = N_("Erase Rectangle"),
    .traits = JW_LAYS_TILES | JW_SHOWS_PALETTE,
    .begin = begin,
    .end = draw_block,
    .paint_ghost = paint_block_ghost,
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
    .traits = JW_LAYS_TILES | JW_SHOWS_PALETTE,
    .begin = begin,
    .end = draw_flood,
    .paint_ghost = paint_flood_ghost,
};
