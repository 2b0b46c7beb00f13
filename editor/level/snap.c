#include "editor/level/snap.h"

#include "editor/project/room.h"

double jw_snap_step(JwSnap snap, int tile_size) {
  const double steps[] = {tile_size, MAX(tile_size / 2, 1), 1, 0.01};
  return steps[snap];
}

JwPoint jw_snap_way(const JwThing *thing, JwPoint way, double step) {
  JwPoint anchor = thing->kind == JW_THING_OBJECT && step > 1
                       ? (JwPoint){thing->rect.x, thing->body.y + thing->body.height}
                       : thing->place;
  return jw_way_between(anchor, jw_point_snapped(jw_point_plus(anchor, way), step));
}

typedef struct {
  const JwRoom *room;
  GHashTable *tiles;
  int size;
  JwRect box;
} Fall;

/* How high a cell's ground is under the box, from the cell's bottom. NAN if it has none. */
static double ground_in(const Fall *fall, JwCell cell, int column) {
  if (!(jw_cell_faces(cell, fall->tiles) & JW_FACE_TOP))
    return NAN;
  const JwTile *tile = g_hash_table_lookup(fall->tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
  JwTileShape shape = tile ? jw_shape_turned(jw_tile_shape(tile), jw_cell_turn(cell), fall->size)
                           : (JwTileShape){0};
  if (shape.slope != JW_SLOPE_FLOOR)
    return fall->size;
  /* A hitbox rests on a slope with its uphill corner. */
  double corner = fall->box.x + (shape.right > shape.left ? fall->box.width : 0);
  double share = CLAMP(corner / fall->size - column, 0, 1);
  double height = ((double)shape.left + (double)(shape.right - shape.left) * share) / JW_ONE;
  return height < 0 ? NAN : fmin(height, fall->size);
}

/* The highest ground of a row under the box. NAN for none. */
static double ground_of_row(const Fall *fall, int row) {
  double right = fall->box.x + fmax(fall->box.width, 1.0 / JW_ONE), height = NAN;
  for (int column = (int)CLAMP(fall->box.x / fall->size, 0, fall->room->columns);
       column < fall->room->columns && (double)column * fall->size < right; column++)
    JW_EACH (const JwLayer, layer, fall->room->layers)
      if (layer->solid)
        height = fmax(height, ground_in(fall, jw_layer_get(layer, column, row), column));
  return (row + 1.0) * fall->size - height;
}

bool jw_floor_under(const JwProject *project, const JwRoom *room, JwRect box, const GArray *moving,
                    double *way) {
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  Fall fall = {room, tiles, project->tile_size, box};
  double feet = box.y + box.height, highest = feet - fall.size, ground = NAN;
  for (int row = (int)CLAMP(highest / fall.size, 0, room->rows);
       row < room->rows && !(ground >= highest); row++)
    ground = ground_of_row(&fall, row);
  ground = ground >= highest ? ground : NAN;
  JW_EACH (const JwPlacedObject, object, room->objects) {
    JwRect solid = jw_box_rect(jw_placed_hitbox(project, object));
    if (solid.y >= highest && solid.x < box.x + box.width && box.x < solid.x + solid.width &&
        jw_part_word(jw_project_asset(project, object->type)->part, "solid") &&
        !(moving && jw_things_find(moving, object->id)))
      ground = fmin(ground, solid.y);
  }
  *way = isnan(ground) ? 0 : ground - feet;
  return !isnan(ground);
}

void jw_things_drop(const JwProject *project, const JwRoom *room, GArray *things) {
  double fall = 0;
  JW_EACH (JwThing, thing, things)
    if (thing->kind == JW_THING_OBJECT && jw_floor_under(project, room, thing->body, things, &fall))
      jw_thing_shift(thing, (JwPoint){0, fall});
}

JwGuides jw_guides_new(void) {
  return (JwGuides){jw_array_new(sizeof(double), NULL), jw_array_new(sizeof(double), NULL)};
}

void jw_guides_clear(JwGuides *guides) {
  g_clear_pointer(&guides->xs, g_array_unref);
  g_clear_pointer(&guides->ys, g_array_unref);
}

/* Its start, its middle and its end. The middle is a whole number of pixels along. */
#define MARKS(start, length) ((double[]){start, (start) + floor((length) / 2), (start) + (length)})

void jw_guides_add(JwGuides *guides, JwRect rect) {
  g_array_append_vals(guides->xs, MARKS(rect.x, rect.width), 3);
  g_array_append_vals(guides->ys, MARKS(rect.y, rect.height), 3);
}

/* Edges cling to edges, and middles to middles. */
static void cling_along(const GArray *lines, const double *marks, double reach, double *line,
                        double *way) {
  for (guint i = 0; i < lines->len; i++)
    for (guint mark = 0; mark < 3; mark++) {
      double gap = g_array_index(lines, double, i) - marks[mark];
      if ((i % 3 == 1) == (mark == 1) && fabs(gap) <= reach && !(fabs(*way) <= fabs(gap))) {
        *line = g_array_index(lines, double, i);
        *way = gap;
      }
    }
}

JwCling jw_guides_cling(const JwGuides *guides, JwRect box, double reach) {
  JwCling cling = {{NAN, NAN}, {NAN, NAN}};
  cling_along(guides->xs, MARKS(box.x, box.width), reach, &cling.line.x, &cling.way.x);
  cling_along(guides->ys, MARKS(box.y, box.height), reach, &cling.line.y, &cling.way.y);
  return cling;
}

/* A small box must keep some of its inside to be dragged by. */
static unsigned end_at(double offset, double length, double reach, unsigned first, unsigned last) {
  double inside = fmin(reach, length / 5);
  return offset <= inside ? first : offset >= length - inside ? last : 0;
}

unsigned jw_rect_sides_at(JwRect rect, JwPoint point, double reach) {
  if (!jw_rect_has(jw_rect_grown(rect, reach), point))
    return 0;
  return end_at(point.x - rect.x, rect.width, reach, JW_SIDE_LEFT, JW_SIDE_RIGHT) |
         end_at(point.y - rect.y, rect.height, reach, JW_SIDE_UP, JW_SIDE_DOWN);
}

JwRect jw_rect_stretched(JwRect rect, unsigned sides, JwPoint to, double least) {
  double right = rect.x + rect.width, bottom = rect.y + rect.height;
  return jw_rect_between((JwPoint){sides & JW_SIDE_LEFT ? fmin(to.x, right - least) : rect.x,
                                   sides & JW_SIDE_UP ? fmin(to.y, bottom - least) : rect.y},
                         (JwPoint){sides & JW_SIDE_RIGHT ? fmax(to.x, rect.x + least) : right,
                                   sides & JW_SIDE_DOWN ? fmax(to.y, rect.y + least) : bottom});
}
