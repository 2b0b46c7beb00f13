#include "editor/explore/footprints.h"

#include "runtime/core/hash.h"
#include "runtime/core/places/map.h"

enum { WAY_COUNT = 4, MARGIN_TILES = 8 };

typedef struct {
  guint64 key;
  JwFootprint furthest[WAY_COUNT];
} Cell;

struct JwFootprints {
  const JwPack *pack;
  gsize most_bytes;
  GPtrArray *cells;
  GHashTable *by_key;
};

static void free_cell(gpointer data) {
  Cell *cell = data;
  for (int way = 0; way < WAY_COUNT; way++)
    jw_leg_unref(cell->furthest[way].moment.leg);
  g_free(cell);
}

JwFootprints *jw_footprints_new(const JwPack *pack, gsize most_bytes) {
  JwFootprints *footprints = g_new(JwFootprints, 1);
  *footprints = (JwFootprints){pack, most_bytes, g_ptr_array_new_with_free_func(free_cell),
                               g_hash_table_new(g_int64_hash, g_int64_equal)};
  return footprints;
}

void jw_footprints_free(JwFootprints *footprints) {
  g_hash_table_unref(footprints->by_key);
  g_ptr_array_unref(footprints->cells);
  g_free(footprints);
}

gsize jw_footprints_bytes(const JwFootprints *footprints) {
  return footprints->cells->len * sizeof(Cell);
}

static guint64 key_of(const JwFootprints *footprints, const JwSighting *sighting) {
  JwNumber cell = footprints->pack->tile_size * JW_ONE;
  JwBox box = sighting->box;
  guint64 key = jw_hash_mix(JW_HASH_START, (guint64)sighting->location << 1 | sighting->stands);
  key = jw_hash_mix(key, (guint64)jw_floor_divide(box.x + box.width / 2, cell));
  return jw_hash_mix(key, (guint64)jw_floor_divide(box.y + box.height / 2, cell));
}

static bool is_further(JwBox box, JwBox old, int way) {
  const bool ways[WAY_COUNT] = {old.x > box.x, old.y > box.y, box.x + box.width > old.x + old.width,
                                box.y + box.height > old.y + old.height};
  return ways[way];
}

/* What falls for ever would leave them without end. */
static bool is_by_its_room(const JwPack *pack, const JwSighting *sighting) {
  JwBox room = jw_map_box_from(pack, sighting->location, sighting->location);
  JwNumber margin = MARGIN_TILES * JW_ONE * pack->tile_size;
  return jw_boxes_overlap(jw_box_grown(room, margin, margin), sighting->box);
}

bool jw_footprints_want(const JwFootprints *footprints, const JwSighting *sighting) {
  if (sighting->location == JW_NOWHERE || !is_by_its_room(footprints->pack, sighting))
    return false;
  guint64 key = key_of(footprints, sighting);
  const Cell *cell = g_hash_table_lookup(footprints->by_key, &key);
  for (int way = 0; cell && way < WAY_COUNT; way++)
    if (is_further(sighting->box, cell->furthest[way].sighting.box, way))
      return true;
  return !cell && jw_footprints_bytes(footprints) < footprints->most_bytes;
}

void jw_footprints_offer(JwFootprints *footprints, const JwFootprint *footprint) {
  if (!jw_footprints_want(footprints, &footprint->sighting))
    return;
  guint64 key = key_of(footprints, &footprint->sighting);
  Cell *cell = g_hash_table_lookup(footprints->by_key, &key);
  bool is_new = !cell;
  if (is_new) {
    cell = g_new0(Cell, 1);
    cell->key = key;
    g_ptr_array_add(footprints->cells, cell);
    g_hash_table_add(footprints->by_key, cell);
  }
  for (int way = 0; way < WAY_COUNT; way++)
    if (is_new || is_further(footprint->sighting.box, cell->furthest[way].sighting.box, way)) {
      cell->furthest[way].sighting = footprint->sighting;
      jw_moment_set(&cell->furthest[way].moment, footprint->moment);
    }
}

const JwFootprint *jw_footprints_nearest(const JwFootprints *footprints, const JwGoal *goal) {
  const JwFootprint *nearest = NULL;
  guint64 least = G_MAXUINT64;
  JW_EACH_POINTER (const Cell, cell, footprints->cells)
    for (const JwFootprint *one = cell->furthest; one < cell->furthest + WAY_COUNT; one++) {
      guint64 distance = jw_goal_is_met(goal, &one->sighting)
                             ? 0
                             : 1 + jw_goal_distance(goal, footprints->pack, &one->sighting);
      if (!nearest || distance < least ||
          (distance == least && one->moment.frame < nearest->moment.frame)) {
        nearest = one;
        least = distance;
      }
    }
  return nearest;
}

GArray *jw_footprints_shade(const JwFootprints *footprints) {
  GArray *shade = g_array_sized_new(FALSE, FALSE, sizeof(JwSighting), footprints->cells->len);
  JW_EACH_POINTER (const Cell, cell, footprints->cells) {
    JwSighting all = cell->furthest[0].sighting;
    JwBox right = cell->furthest[2].sighting.box, bottom = cell->furthest[3].sighting.box;
    all.box.y = cell->furthest[1].sighting.box.y;
    all.box.width = right.x + right.width - all.box.x;
    all.box.height = bottom.y + bottom.height - all.box.y;
    g_array_append_val(shade, all);
  }
  return shade;
}
