#include "editor/ui/room/cells/marks.h"

#include <math.h>

#include "editor/graphics/surface.h"
#include "editor/ui/room/cells/actions.h"

/* In pixels of the widget. */
enum { LEAST_GUIDED_CELL = 18 };

/* A block that reaches each side and corner that joins. */
static void paint_guide(cairo_t *cr, JwRect box, unsigned joins, double alpha) {
  double margin = round(box.width / 4);
  const double xs[] = {round(box.x), round(box.x) + margin, round(box.x + box.width) - margin,
                       round(box.x + box.width)};
  const double ys[] = {round(box.y), round(box.y) + margin, round(box.y + box.height) - margin,
                       round(box.y + box.height)};
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      if ((x == 1 && y == 1) || joins & jw_join(x - 1, y - 1))
        cairo_rectangle(cr, xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
  jw_set_colour(cr, JW_SELECTION_COLOUR, alpha);
  cairo_fill(cr);
}

/* On a painted cell it is small, so that the tile can be checked against it. */
static void paint_guides(const JwRoomPainter *painter) {
  const JwRoom *brush = painter->room;
  double size = painter->project->tile_size;
  if (!jw_terrain_kind(brush) ||
      size * jw_viewport_view(painter->viewport).zoom < LEAST_GUIDED_CELL)
    return;
  JwRect seen = jw_rect_overlap(jw_room_rect(painter->project, brush),
                                jw_viewport_visible(painter->viewport));
  for (int row = (int)(seen.y / size); seen.width > 0 && row * size < seen.y + seen.height; row++)
    for (int column = (int)(seen.x / size); column * size < seen.x + seen.width; column++) {
      int joins = jw_terrain_joins_at(brush, column, row);
      if (joins == JW_JOINS_NO_PLACE)
        continue;
      JwRect box =
          jw_viewport_to_widget(painter->viewport, jw_cell_rect(painter->project, column, row));
      bool is_painted = brush->layers->len && jw_layer_get(jw_room_layer(brush, 0), column, row);
      if (is_painted) {
        box = jw_rect_grown(box, -round(box.width * 0.33));
        cairo_rectangle(painter->cr, box.x, box.y, box.width, box.height);
        jw_set_colour(painter->cr, 0, 0.55);
        cairo_fill(painter->cr);
      }
      paint_guide(painter->cr, box, (unsigned)joins, is_painted ? 0.9 : 0.35);
    }
}

void jw_paint_cell_marks(const JwStroke *stroke, const JwRoomPainter *painter) {
  paint_guides(painter);
  JwRegion region = jw_marquee_region(stroke);
  if (!region.columns)
    return;
  JwRect rect = jw_region_rect(painter->project, region);
  jw_paint_veil(painter->cr, painter->viewport, rect, JW_SELECTION_COLOUR, 0.15);
  jw_paint_outline(painter->cr, painter->viewport, rect, JW_SELECTION_COLOUR);
}

void jw_list_cell_landmarks(const JwStroke *stroke) {
  JwRegion region = jw_marquee_region(stroke);
  if (!region.columns)
    return;
  g_autofree char *words = g_strdup_printf(_("%d × %d cells from column %d, row %d"),
                                           region.columns, region.rows, region.column, region.row);
  jw_viewport_add_landmark(stroke->viewport,
                           jw_region_rect(jw_workspace_project(stroke->workspace), region),
                           _("Selected Tiles"), words);
}

const JwLayer *jw_lit_layer(const JwStroke *stroke) {
  return jw_stroke_kit(stroke)->dims_others ? jw_stroke_layer(stroke) : NULL;
}
