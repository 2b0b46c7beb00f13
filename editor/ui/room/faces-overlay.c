#include "editor/ui/room/faces-overlay.h"

#include <math.h>

enum { THICKEST_BAR = 4, LEAST_EDGED_CELL = 12 };

static void add_bars(cairo_t *cr, JwRect cell, unsigned faces, double thickness) {
  if (faces & JW_FACE_TOP)
    cairo_rectangle(cr, cell.x, cell.y, cell.width, thickness);
  if (faces & JW_FACE_BOTTOM)
    cairo_rectangle(cr, cell.x, cell.y + cell.height - thickness, cell.width, thickness);
  if (faces & JW_FACE_LEFT)
    cairo_rectangle(cr, cell.x, cell.y, thickness, cell.height);
  if (faces & JW_FACE_RIGHT)
    cairo_rectangle(cr, cell.x + cell.width - thickness, cell.y, thickness, cell.height);
}

static void fill_marks(cairo_t *cr, JwRect cell, unsigned faces, bool own, double thickness) {
  add_bars(cr, cell, faces, thickness);
  if (own)
    cairo_rectangle(cr, floor(cell.x + cell.width / 2) - thickness,
                    floor(cell.y + cell.height / 2) - thickness, 2 * thickness, 2 * thickness);
  cairo_fill(cr);
}

void jw_paint_faces(cairo_t *cr, JwRect cell, unsigned faces, bool own) {
  if (!faces && !own)
    return;
  double thickness = CLAMP(floor(cell.width / 8), 1, THICKEST_BAR);
  /* A dark edge keeps the bars in sight on a tile of their own colour. */
  if (cell.width >= LEAST_EDGED_CELL) {
    jw_set_colour(cr, 0, 0.5);
    fill_marks(cr, cell, faces, own, thickness + 1);
  }
  jw_set_colour(cr, own ? JW_OWN_FACE_COLOUR : JW_FACE_COLOUR, 1);
  fill_marks(cr, cell, faces, own, thickness);
}

unsigned jw_nearest_face(JwRect cell, JwPoint point) {
  double across = (point.x - cell.x) / cell.width - 0.5;
  double down = (point.y - cell.y) / cell.height - 0.5;
  if (fabs(across) > fabs(down))
    return across < 0 ? JW_FACE_LEFT : JW_FACE_RIGHT;
  return down > 0 ? JW_FACE_BOTTOM : JW_FACE_TOP;
}
