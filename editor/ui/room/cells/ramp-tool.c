/* The tool that lays slopes from one corner of the grid to another. */
#include <math.h>

#include "editor/project/tiling/ramp.h"
#include "editor/ui/room/cells/kit.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/room/tool.h"
#include "editor/ui/widgets/look.h"

/* In pixels of the widget. */
enum { DOT_RADIUS = 4, TAG_GAP = 14, WIDEST_TAG = 240 };

/* It has no length until the pointer is half a cell from where it went down. */
static JwRamp ramp_of(const JwStroke *stroke) {
  double size = jw_workspace_project(stroke->workspace)->tile_size;
  JwPoint from = stroke->start.point, to = stroke->now.point;
  JwRamp start = {stroke->start.column + (from.x / size - stroke->start.column >= 0.5),
                  stroke->start.row + (from.y / size - stroke->start.row >= 0.5),
                  .is_ceiling = jw_stroke_kit(stroke)->lays_ceilings != stroke->erases};
  if (hypot(to.x - from.x, to.y - from.y) < size / 2)
    return start;
  return jw_ramp_towards(start, to.x / size - start.column, to.y / size - start.row,
                         stroke->control);
}

static const JwTile *tile_of(const JwProject *project, JwCell cell) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  return g_hash_table_lookup(tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
}

/* A slope stands for the tile that it is named after. */
static JwCell flat_cell(const JwProject *project, JwCell cell) {
  const JwTile *tile = tile_of(project, cell);
  if (!tile || !jw_tile_shape(tile).slope)
    return tile ? jw_cell_without_faces(cell) : 0;
  tile = jw_slope_owner(project, tile);
  return tile ? jw_cell(tile->number, 0) : 0;
}

/* A terrain or a stamp gives its top or bottom edge, and its middle. */
static JwRampStuff stuff_of(const JwStroke *stroke, bool is_ceiling) {
  JwCellKit *kit = jw_stroke_kit(stroke);
  const JwProject *project = jw_workspace_project(stroke->workspace);
  const JwTerrain *terrain = jw_kit_terrain(kit);
  JwRampStuff stuff = {.fills_on = stroke->shift};
  if (terrain) {
    int out = is_ceiling ? 1 : -1;
    unsigned edge = JW_JOINS_ALL & ~(jw_join(-1, out) | jw_join(0, out) | jw_join(1, out));
    stuff.surface = jw_terrain_cell(terrain, edge, 0, 0);
    stuff.inside = jw_terrain_cell(terrain, JW_JOINS_ALL, 0, 0);
    stuff.terrain = jw_kit_brush(kit);
  } else {
    const JwStamp *stamp = jw_kit_stamp(kit);
    const JwLayer *layer = jw_stamp_layer(stamp, 0);
    stuff.surface = jw_layer_get(layer, stamp->columns / 2, is_ceiling ? stamp->rows - 1 : 0);
    stuff.inside = jw_layer_get(layer, stamp->columns / 2, (stamp->rows - is_ceiling) / 2);
  }
  stuff.surface = flat_cell(project, stuff.surface);
  stuff.inside = flat_cell(project, stuff.inside);
  stuff.inside = stuff.inside ? stuff.inside : stuff.surface;
  if (is_ceiling && stuff.surface != stuff.inside)
    stuff.surface = jw_cell_turned(stuff.surface, JW_TURN_FLIP);
  return stuff;
}

static GdkPixbuf *pixels_new(const JwProject *project, JwCell cell) {
  if (!jw_look_of(project, &tile_of(project, cell)->asset).picture)
    return NULL;
  g_autoptr(JwStamp) stamp = jw_stamp_new(1, 1);
  jw_layer_set(jw_stamp_layer(stamp, 0), 0, 0, cell);
  JwRoom room = jw_stamp_as_room(stamp);
  g_autoptr(cairo_surface_t) picture = jw_room_picture_new(project, &room, project->tile_size);
  return gdk_pixbuf_get_from_surface(picture, 0, 0, project->tile_size, project->tile_size);
}

static bool begin(JwStroke *stroke) {
  if (!jw_kit_may_edit(jw_stroke_kit(stroke), stroke->viewport) || !jw_stroke_has_ink(stroke))
    return false;
  bool has_surface = stuff_of(stroke, ramp_of(stroke).is_ceiling).surface;
  if (!has_surface)
    jw_toast(stroke->viewport,
             _("A ramp is cut from a flat tile. Choose the one that its ground is made of."));
  return has_surface;
}

static void lay(JwStroke *stroke) {
  JwRamp ramp = ramp_of(stroke);
  if (!ramp.across) {
    jw_toast(stroke->viewport, _("Drag from one end of the ramp to the other."));
    return;
  }
  JwRampStuff stuff = stuff_of(stroke, ramp.is_ceiling);
  int room = jw_kit_edit_room(jw_stroke_kit(stroke))->asset.id;
  JwProject *project = jw_workspace_edit(stroke->workspace);
  g_autoptr(GdkPixbuf) surface = pixels_new(project, stuff.surface);
  g_autoptr(GdkPixbuf) inside = pixels_new(project, stuff.inside);
  stuff.surface_pixels = surface;
  stuff.inside_pixels = inside;
  if (jw_toast_refusal(
          stroke->viewport,
          jw_ramp_lay(project, room, jw_room_options_layer(stroke->owner), ramp, &stuff)))
    jw_document_cancel(jw_workspace_document(stroke->workspace));
}

static char *describe(const JwStroke *stroke) {
  JwRamp ramp = ramp_of(stroke);
  if (!ramp.across)
    return NULL;
  JwNumber tenths = llround(atan2(ABS(ramp.down), ABS(ramp.across)) * 1800 / G_PI);
  return g_strdup_printf(_("%s°, %d × %d cells"), jw_number_format(tenths * JW_ONE / 10).text,
                         ABS(ramp.across), ABS(ramp.down));
}

static JwPoint corner_of(const JwStroke *stroke, int column, int row) {
  JwRect cell = jw_viewport_to_widget(
      stroke->viewport, jw_cell_rect(jw_workspace_project(stroke->workspace), column, row));
  return (JwPoint){cell.x, cell.y};
}

static void paint_dot(cairo_t *cr, JwPoint at) {
  cairo_arc(cr, at.x, at.y, DOT_RADIUS, 0, 2 * G_PI);
  jw_set_colour(cr, 0, 0.6);
  cairo_set_line_width(cr, 3);
  cairo_stroke_preserve(cr);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_fill(cr);
}

static void paint_wedge(cairo_t *cr, JwPoint from, JwPoint to, bool is_ceiling) {
  bool starts_thin = (from.y > to.y) != is_ceiling;
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
  cairo_line_to(cr, starts_thin ? to.x : from.x, starts_thin ? from.y : to.y);
  cairo_close_path(cr);
  jw_set_colour(cr, JW_SELECTION_COLOUR, 0.45);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  JwRamp ramp = ramp_of(stroke);
  JwPoint from = corner_of(stroke, ramp.column, ramp.row);
  JwPoint to = corner_of(stroke, ramp.column + ramp.across, ramp.row + ramp.down);
  g_autofree char *words = describe(stroke);
  if (words) {
    paint_wedge(cr, from, to, ramp.is_ceiling);
    paint_dot(cr, to);
    double room = gtk_widget_get_width(GTK_WIDGET(stroke->viewport)) - WIDEST_TAG / 2.0;
    jw_paint_tag(cr, stroke->viewport,
                 (JwPoint){CLAMP(to.x + TAG_GAP, 0, room), fmax(to.y - 2 * TAG_GAP, 0)}, WIDEST_TAG,
                 words);
  }
  paint_dot(cr, from);
}

static bool is_offered(const JwStroke *stroke) {
  return jw_current_room(stroke->workspace)->asset.kind != JW_ASSET_SCREEN;
}

const JwTool jw_ramp_tool = {
    .name = N_("Ramp"),
    .hint = N_("Drag from end to end of a ramp. Ctrl allows any angle, and Shift fills down to the "
               "ground."),
    .icon = "jw-ramp-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_a,
    .step = N_("Lay Ramp"),
    .erasing_step = N_("Lay Ramp"),
    .traits = JW_LAYS_TILES | JW_SHOWS_PALETTE,
    .begin = begin,
    .end = lay,
    .paint_ghost = paint_ghost,
    .describe = describe,
    .is_offered = is_offered,
};
