#include "editor/import/tiled/outline.h"

#include <math.h>

#include "editor/project/project.h"
#include "runtime/core/physics/parts.h"

/* Shares of a tile's side. Shapes are drawn by hand, so a corner near an edge is on it. A box
 * along an edge is just that face if it is thin, and a platform may be thicker than a wall. */
static const double NEAR = 0.05, THIN = 0.125, THIN_TOP = 0.25;
static const double TINY = 1e-6;

enum { TALLEST = 4096 };

typedef struct {
  double left, top, right, bottom;
} Bounds;

static const Bounds NOWHERE = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static void clear_outline(gpointer outline) {
  g_array_unref(((JwOutline *)outline)->corners);
}

GArray *jw_outlines_new(void) {
  return jw_array_new(sizeof(JwOutline), clear_outline);
}

static GArray *polygon_of(const void *corners, guint count) {
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(JwCorner)), corners, count);
}

static GArray *polygon_round(Bounds box) {
  return polygon_of((JwCorner[]){{box.left, box.top},
                                 {box.right, box.top},
                                 {box.right, box.bottom},
                                 {box.left, box.bottom}},
                    4);
}

static JwCorner corner_at(const GArray *polygon, guint index) {
  return g_array_index(polygon, JwCorner, index % polygon->len);
}

static Bounds reaching(Bounds box, const GArray *polygon) {
  JW_EACH (const JwCorner, corner, polygon)
    box = (Bounds){MIN(box.left, corner->x), MIN(box.top, corner->y), MAX(box.right, corner->x),
                   MAX(box.bottom, corner->y)};
  return box;
}

/* Above 0 if its corners go clockwise. */
static double signed_area(const GArray *polygon) {
  double twice = 0;
  for (guint i = 0; i < polygon->len; i++) {
    JwCorner from = corner_at(polygon, i), to = corner_at(polygon, i + 1);
    twice += from.x * to.y - to.x * from.y;
  }
  return twice / 2;
}

/* Takes the polygon, and gives the part where x * way.x + y * way.y is at most `limit`. */
static GArray *cut(GArray *polygon, JwCorner way, double limit) {
  GArray *kept = polygon_of(NULL, 0);
  for (guint i = 0; i < polygon->len; i++) {
    JwCorner from = corner_at(polygon, i), to = corner_at(polygon, i + 1);
    double past = from.x * way.x + from.y * way.y - limit;
    double next_past = to.x * way.x + to.y * way.y - limit;
    if (past <= 0)
      g_array_append_val(kept, from);
    if (past * next_past < 0) {
      double share = past / (past - next_past);
      JwCorner crossing = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
      g_array_append_val(kept, crossing);
    }
  }
  g_array_unref(polygon);
  return kept;
}

static GArray *cut_to(GArray *polygon, JwCorner size) {
  polygon = cut(cut(polygon, (JwCorner){-1, 0}, 0), (JwCorner){1, 0}, size.x);
  return cut(cut(polygon, (JwCorner){0, -1}, 0), (JwCorner){0, 1}, size.y);
}

/* Takes the polygon. */
static void add_inside(GArray *outlines, GArray *polygon, JwCorner size, unsigned faces) {
  JwOutline outline = {cut_to(polygon, size), faces};
  if (fabs(signed_area(outline.corners)) > TINY)
    g_array_append_val(outlines, outline);
  else
    g_array_unref(outline.corners);
}

static double snapped(double place, double side) {
  return fabs(place) < NEAR * side ? 0 : fabs(place - side) < NEAR * side ? side : place;
}

/* The face that a thin shape lies along, or 0. */
static unsigned face_along(Bounds box, JwCorner size) {
  double width = box.right - box.left, height = box.bottom - box.top;
  if (width > height && fabs(box.bottom) <= THIN_TOP * size.y)
    return JW_FACE_TOP;
  if (width > height && fabs(size.y - box.top) <= THIN * size.y)
    return JW_FACE_BOTTOM;
  if (height > width && fabs(box.right) <= THIN * size.x)
    return JW_FACE_LEFT;
  return height > width && fabs(size.x - box.left) <= THIN * size.x ? JW_FACE_RIGHT : 0;
}

static void add_face(GArray *outlines, unsigned face, Bounds along, JwCorner size) {
  if (face & (JW_FACE_TOP | JW_FACE_BOTTOM)) {
    along.top = face == JW_FACE_TOP ? 0 : size.y - 1;
    along.bottom = along.top + 1;
  } else {
    along.left = face == JW_FACE_LEFT ? 0 : size.x - 1;
    along.right = along.left + 1;
  }
  add_inside(outlines, polygon_round(along), size, face);
}

/* A line along an edge is that face. Any other is ground that can be jumped through. */
static void add_line(GArray *outlines, JwCorner from, JwCorner to, JwCorner size) {
  Bounds box = {MIN(from.x, to.x), MIN(from.y, to.y), MAX(from.x, to.x), MAX(from.y, to.y)};
  unsigned face = from.x == to.x || from.y == to.y ? face_along(box, size) : 0;
  if (face)
    add_face(outlines, face, box, size);
  else if (from.x == to.x)
    add_inside(outlines, polygon_round((Bounds){box.left, box.top, box.left + 1, box.bottom}), size,
               JW_FACES_ALL);
  else
    add_inside(outlines, polygon_of((JwCorner[]){from, to, {to.x, size.y}, {from.x, size.y}}, 4),
               size, JW_FACE_TOP);
}

static double area_of(Bounds box) {
  return (box.right - box.left) * (box.bottom - box.top);
}

bool jw_outlines_add(GArray *outlines, const GArray *corners, JwCorner size, bool is_line,
                     bool is_one_way) {
  if (corners->len < 2)
    return false;
  guint before = outlines->len;
  g_autoptr(GArray) polygon = polygon_of(corners->data, corners->len);
  JW_EACH (JwCorner, corner, polygon)
    *corner = (JwCorner){snapped(corner->x, size.x), snapped(corner->y, size.y)};
  Bounds box = reaching(NOWHERE, polygon);
  JwCorner first = corner_at(polygon, 0), last = corner_at(polygon, polygon->len - 1);
  bool is_closed = hypot(first.x - last.x, first.y - last.y) < TINY;
  double area = fabs(signed_area(polygon));
  unsigned face = area > area_of(box) * (1 - NEAR) ? face_along(box, size) : 0;
  if ((is_line && !is_closed) || area < TINY)
    for (guint i = 1; i < polygon->len; i++)
      add_line(outlines, corner_at(polygon, i - 1), corner_at(polygon, i), size);
  else if (face)
    add_face(outlines, face, box, size);
  else
    add_inside(outlines, g_steal_pointer(&polygon), size, is_one_way ? JW_FACE_TOP : JW_FACES_ALL);
  return outlines->len > before;
}

void jw_outlines_place(GArray *in_cell, int cell_size, const GArray *outlines, JwCorner size,
                       JwTurn turn, JwCorner at) {
  JW_EACH (const JwOutline, outline, outlines) {
    GArray *polygon = polygon_of(outline->corners->data, outline->corners->len);
    JW_EACH (JwCorner, corner, polygon) {
      JwCorner swapped = turn & JW_TURN_DIAGONAL ? (JwCorner){corner->y, corner->x} : *corner;
      *corner = (JwCorner){at.x + (turn & JW_TURN_MIRROR ? size.x - swapped.x : swapped.x),
                           at.y + (turn & JW_TURN_FLIP ? size.y - swapped.y : swapped.y)};
    }
    add_inside(in_cell, polygon, (JwCorner){cell_size, cell_size},
               jw_faces_turned(outline->faces, turn));
  }
}

static bool both_at(double one, double other, double place) {
  return fabs(one - place) < TINY && fabs(other - place) < TINY;
}

static JwNumber in_hundredths(double pixels) {
  return llround(pixels * 100) * (JW_ONE / 100);
}

/* The shape that is solid on the right of someone who walks from one corner to the other. */
static JwTileShape beside_line(JwCorner from, JwCorner to, int size, unsigned faces) {
  double across = to.x - from.x, down = to.y - from.y;
  if (fabs(down) * size >= fabs(across) * (TALLEST - size)) {
    JwNumber width = in_hundredths(down > 0 ? from.x : size - from.x);
    JwTileShape slab = {JW_FACES_ALL, down > 0 ? JW_SLOPE_CEILING : JW_SLOPE_FLOOR, width, width};
    return jw_shape_turned(slab, JW_TURN_DIAGONAL, size);
  }
  double left = from.y - from.x * down / across, right = left + size * down / across;
  return across > 0
             ? (JwTileShape){faces, JW_SLOPE_FLOOR, in_hundredths(size - left),
                             in_hundredths(size - right)}
             : (JwTileShape){faces, JW_SLOPE_CEILING, in_hundredths(left), in_hundredths(right)};
}

/* True if the polygon is the whole cell, or the cell with one straight cut. */
static bool is_one_cut(const GArray *polygon, int size, unsigned faces, JwTileShape *shape) {
  JwCorner start = {0}, end = {0};
  double longest = 0;
  for (guint i = 0; i < polygon->len; i++) {
    JwCorner from = corner_at(polygon, i), to = corner_at(polygon, i + 1);
    double length = hypot(to.x - from.x, to.y - from.y);
    bool is_on_edge = both_at(from.x, to.x, 0) || both_at(from.x, to.x, size) ||
                      both_at(from.y, to.y, 0) || both_at(from.y, to.y, size);
    if (!is_on_edge && length > longest) {
      longest = length;
      start = signed_area(polygon) > 0 ? from : to;
      end = signed_area(polygon) > 0 ? to : from;
    }
  }
  JwCorner outward = {end.y - start.y, start.x - end.x};
  g_autoptr(GArray) side = cut(polygon_round((Bounds){0, 0, size, size}), outward,
                               start.x * outward.x + start.y * outward.y);
  *shape = longest ? beside_line(start, end, size, faces) : (JwTileShape){faces};
  return fabs(signed_area(side) - fabs(signed_area(polygon))) < NEAR * size;
}

/* A box is stretched across the cell, and then to the floor unless it hangs from the ceiling. */
static JwTileShape round_box(Bounds box, int size, unsigned faces) {
  bool hangs = box.top < TINY && faces != JW_FACE_TOP;
  JwNumber height = in_hundredths(hangs ? box.bottom : size - box.top);
  if (height == size * JW_ONE)
    return (JwTileShape){faces};
  return (JwTileShape){faces, hangs ? JW_SLOPE_CEILING : JW_SLOPE_FLOOR, height, height};
}

static JwTileShape of_solids(const GArray *in_cell, int size, bool *is_exact) {
  Bounds box = NOWHERE;
  double area = 0;
  int count = 0;
  bool is_cut = false;
  JwTileShape shape = {0};
  JW_EACH (const JwOutline, outline, in_cell)
    if (outline->faces == JW_FACES_ALL) {
      box = reaching(box, outline->corners);
      area += fabs(signed_area(outline->corners));
      is_cut = is_one_cut(outline->corners, size, JW_FACES_ALL, &shape);
      count++;
    }
  if (!count || (count == 1 && is_cut))
    return shape;
  g_autoptr(GArray) together = polygon_round(box);
  if (area > area_of(box) - TINY && is_one_cut(together, size, JW_FACES_ALL, &shape))
    return shape;
  *is_exact = false;
  return round_box(box, size, JW_FACES_ALL);
}

/* Whether a one-way edge lies along the cell's own edge, and not across the cell. */
static bool is_face(const JwOutline *edge, Bounds box, int size) {
  double gap = edge->faces == JW_FACE_TOP      ? box.top
               : edge->faces == JW_FACE_BOTTOM ? size - box.bottom
               : edge->faces == JW_FACE_LEFT   ? box.left
                                               : size - box.right;
  return gap < TINY && fabs(signed_area(edge->corners)) > area_of(box) - TINY;
}

JwTileShape jw_outlines_shape(const GArray *in_cell, int cell_size, bool *is_exact) {
  JwTileShape shape = of_solids(in_cell, cell_size, is_exact);
  bool is_solid = shape.faces;
  JW_EACH (const JwOutline, edge, in_cell) {
    Bounds box = reaching(NOWHERE, edge->corners);
    if (edge->faces == JW_FACES_ALL)
      continue;
    if (is_solid) {
      *is_exact &= !shape.slope;
    } else if (is_face(edge, box, cell_size)) {
      shape.faces |= edge->faces;
      *is_exact &= MAX(box.right - box.left, box.bottom - box.top) > cell_size - TINY;
    } else if (shape.faces) {
      shape.faces |= edge->faces;
      *is_exact = false;
    } else if (!is_one_cut(edge->corners, cell_size, edge->faces, &shape)) {
      /* All that matters of a platform is where its top is. */
      bool is_platform = edge->faces == JW_FACE_TOP;
      shape = is_platform ? round_box(box, cell_size, JW_FACE_TOP) : (JwTileShape){edge->faces};
      *is_exact &= is_platform && box.right - box.left > cell_size - TINY &&
                   fabs(signed_area(edge->corners)) > area_of(box) - TINY;
    }
  }
  return shape;
}
