#include "editor/ui/room/faces-overlay.h"

#include <math.h>

#include "editor/ui/widgets/look.h"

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

/* Where the line leaves the cell's far side, or else the thick end. */
static JwNumber shoulder_of(const JwSlope *slope) {
  if (slope->left == slope->right)
    return slope->from;
  double x = (double)slope->size * (double)(slope->size - slope->left) /
             (double)(slope->right - slope->left);
  return (JwNumber)CLAMP(x, (double)slope->from, (double)slope->to);
}

/* The sides of its solid part are stroked, and the half of the stroke that is outside cut off. */
static void stroke_slope(cairo_t *cr, JwRect cell, const JwSlope *slope, unsigned faces,
                         double thickness) {
  bool is_floor = slope->kind == JW_SLOPE_FLOOR;
  JwPoint left = jw_slope_point(slope, cell, slope->from),
          right = jw_slope_point(slope, cell, slope->to);
  double base = is_floor ? cell.y + cell.height : cell.y;
  unsigned surface = is_floor ? JW_FACE_TOP : JW_FACE_BOTTOM;
  const struct {
    JwPoint from;
    unsigned face;
  } sides[] = {{{left.x, base}, JW_FACE_LEFT},
               {left, surface},
               {jw_slope_point(slope, cell, shoulder_of(slope)), surface},
               {right, JW_FACE_RIGHT},
               {{right.x, base}, is_floor ? JW_FACE_BOTTOM : JW_FACE_TOP}};
  size_t count = G_N_ELEMENTS(sides);
  cairo_save(cr);
  for (size_t i = 0; i < count; i++)
    cairo_line_to(cr, sides[i].from.x, sides[i].from.y);
  cairo_clip(cr);
  for (size_t i = 0; i < count; i++)
    if (faces & sides[i].face) {
      cairo_move_to(cr, sides[i].from.x, sides[i].from.y);
      cairo_line_to(cr, sides[(i + 1) % count].from.x, sides[(i + 1) % count].from.y);
    }
  cairo_set_line_width(cr, 2 * thickness);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void fill_marks(cairo_t *cr, JwRect cell, const JwSlope *shape, unsigned faces, bool own,
                       double thickness) {
  if (shape && shape->kind)
    stroke_slope(cr, cell, shape, faces, thickness);
  else
    add_bars(cr, cell, faces, thickness);
  if (own)
    cairo_rectangle(cr, floor(cell.x + cell.width / 2) - thickness,
                    floor(cell.y + cell.height / 2) - thickness, 2 * thickness, 2 * thickness);
  cairo_fill(cr);
}

void jw_paint_faces(cairo_t *cr, JwRect cell, const JwSlope *shape, unsigned faces, bool own) {
  if (!faces && !own)
    return;
  double side = fmin(cell.width, cell.height), thickness = CLAMP(floor(side / 8), 1, THICKEST_BAR);
  /* A dark edge keeps the bars in sight on a tile of their own colour. */
  if (side >= LEAST_EDGED_CELL) {
    jw_set_colour(cr, 0, 0.5);
    fill_marks(cr, cell, shape, faces, own, thickness + 1);
  }
  jw_set_colour(cr, own ? JW_OWN_FACE_COLOUR : JW_FACE_COLOUR, 1);
  fill_marks(cr, cell, shape, faces, own, thickness);
}

void jw_paint_solid_object(cairo_t *cr, JwRect hitbox, gint64 solid) {
  if (solid)
    jw_paint_faces(cr, hitbox, NULL, solid == JW_SOLID_ON_TOP ? JW_FACE_TOP : JW_FACES_ALL, false);
}

unsigned jw_nearest_face(JwRect cell, JwPoint point) {
  double across = (point.x - cell.x) / cell.width - 0.5;
  double down = (point.y - cell.y) / cell.height - 0.5;
  if (fabs(across) > fabs(down))
    return across < 0 ? JW_FACE_LEFT : JW_FACE_RIGHT;
  return down > 0 ? JW_FACE_BOTTOM : JW_FACE_TOP;
}
