#include "editor/project/tiling/terrain.h"

#include <glib/gi18n.h>

#include "editor/project/names.h"
#include "editor/project/tiling/ramp.h"
#include "runtime/core/hash.h"

enum { NW = 1, N = 2, NE = 4, W = 8, E = 16, SW = 32, S = 64, SE = 128, SIDES = N | W | E | S };

/* clang-format off */
static const int SET[JW_SET_ROWS][JW_SET_47_COLUMNS] = {
    {S,   E|S,   E|S|W, S|W,   SIDES|NW, E|S|W|SE,       E|S|W|SW,       SIDES|NE, E|S|SE,      SIDES|SE|SW,  E|S|W|SE|SW,       S|W|SW},
    {N|S, N|E|S, SIDES, N|S|W, N|E|S|SE, SIDES|NE|SE|SW, SIDES|NW|SE|SW, N|S|W|SW, N|E|S|NE|SE, SIDES|NE|SW,  JW_JOINS_NO_PLACE, SIDES|NW|SW},
    {N,   N|E,   N|E|W, N|W,   N|E|S|NE, SIDES|NW|NE|SE, SIDES|NW|NE|SW, N|S|W|NW, SIDES|NE|SE, JW_JOINS_ALL, SIDES|NW|SE,       N|S|W|NW|SW},
    {0,   E,     E|W,   W,     SIDES|SW, N|E|W|NE,       N|E|W|NW,       SIDES|SE, N|E|NE,      N|E|W|NE|NW,  SIDES|NE|NW,       N|W|NW}};
/* clang-format on */

struct JwTerrain {
  GHashTable *tiles, *slopes;              /* Sets of their numbers. */
  GArray *cells[JW_JOINS_ALL + 1];         /* JwCell, by the joins that they stand for. */
  const GArray *nearest[JW_JOINS_ALL + 1]; /* One of those, for any joins. */
};

/* The corners whose two sides both join. */
static unsigned open_corners(unsigned joins) {
  static const unsigned corners[][2] = {{NW, N | W}, {NE, N | E}, {SW, S | W}, {SE, S | E}};
  unsigned open = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
    open |= (joins & corners[i][1]) == corners[i][1] ? corners[i][0] : 0;
  return open;
}

static bool is_joined_by(const JwTerrain *terrain, JwCell cell) {
  return jw_terrain_has(terrain, cell) ||
         g_hash_table_contains(terrain->slopes, GINT_TO_POINTER(jw_cell_tile(cell)));
}

/* With no terrain, any tile joins, and nothing outside the layer does. */
static unsigned joins_of(const JwTerrain *terrain, const JwLayer *layer, int column, int row) {
  unsigned joins = 0;
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++) {
      int x = column + across, y = row + down;
      /* Past an edge, the room goes on as it is at that edge. */
      bool is_joined =
          terrain ? is_joined_by(terrain, jw_layer_get(layer, CLAMP(x, 0, layer->columns - 1),
                                                       CLAMP(y, 0, (int)layer->rows->len - 1)))
                  : jw_cell_tile(jw_layer_get(layer, x, y)) != 0;
      joins |= is_joined ? jw_join(across, down) : 0;
    }
  return joins & (SIDES | open_corners(joins));
}

JwTerrainKind jw_terrain_kind(const JwRoom *room) {
  return room->asset.kind == JW_ASSET_BRUSH
             ? (JwTerrainKind)jw_part_word(room->asset.part, "terrain")
             : JW_TERRAIN_NO;
}

int jw_terrain_with_tile(const JwProject *project, int number) {
  JW_EACH_POINTER (const JwRoom, brush, project->assets[JW_ASSET_BRUSH]) {
    if (!jw_terrain_kind(brush) || !brush->layers->len)
      continue;
    for (int row = 0; row < brush->rows; row++)
      for (int column = 0; column < brush->columns; column++)
        if (jw_cell_tile(jw_layer_get(jw_room_layer(brush, 0), column, row)) == number)
          return brush->asset.id;
  }
  return JW_NO_ID;
}

static int set_columns(JwTerrainKind kind) {
  if (kind == JW_TERRAIN_16)
    return JW_SET_16_COLUMNS;
  return kind == JW_TERRAIN_47 ? JW_SET_47_COLUMNS : 0;
}

int jw_terrain_joins_at(const JwRoom *brush, int column, int row) {
  JwTerrainKind kind = jw_terrain_kind(brush);
  const JwLayer *layer = brush->layers->len ? jw_room_layer(brush, 0) : NULL;
  if (kind == JW_TERRAIN_EXAMPLE && layer && jw_cell_tile(jw_layer_get(layer, column, row)))
    return (int)joins_of(NULL, layer, column, row);
  if ((unsigned)column >= (unsigned)set_columns(kind) || (unsigned)row >= JW_SET_ROWS)
    return JW_JOINS_NO_PLACE;
  int joins = SET[row][column];
  return kind == JW_TERRAIN_16 ? joins | (int)open_corners((unsigned)joins) : joins;
}

void jw_project_fit_terrains(JwProject *project) {
  JW_EACH_POINTER (const JwRoom, brush, project->assets[JW_ASSET_BRUSH]) {
    int columns = set_columns(jw_terrain_kind(brush));
    if (columns && (brush->columns < columns || brush->rows < JW_SET_ROWS))
      g_free(jw_project_resize_room(project, brush->asset.id, MAX(brush->columns, columns),
                                    MAX(brush->rows, JW_SET_ROWS), 0, 0));
  }
}

int jw_terrain_add(JwProject *project, const JwStamp *stamp, JwTerrainKind kind) {
  g_autofree char *name = jw_name_for_asset(project, JW_ASSET_BRUSH, _("Terrain"));
  JwRoom *brush = jw_project_edit_room(project, jw_stamp_add_as_brush(stamp, project));
  while (brush->layers->len > 1) {
    guint front = brush->layers->len - 1;
    g_array_remove_index(brush->layers,
                         jw_layer_count_painted(jw_room_layer(brush, front)) ? 0 : front);
  }
  jw_set_text(&brush->asset.name, name);
  jw_part_set_word(jw_part_own(&brush->asset.part), "terrain", kind);
  return brush->asset.id;
}

/* A wrong top shows most, and a wrong corner least. An edge where none belongs is worse than one
 * that is missing, and a missing left edge is as bad as a missing right one. */
static int misfit(unsigned wanted, unsigned offered) {
  static const int costs[][2] = {{N, 160}, {W, 40}, {E, 40}, {S, 80},
                                 {NW, 2},  {NE, 2}, {SW, 1}, {SE, 1}};
  /* A corner that the offer lacks for want of a side has been paid for with the side. */
  unsigned wrong = (wanted ^ offered) & (SIDES | open_corners(offered));
  int cost = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(costs); i++)
    if (wrong & (unsigned)costs[i][0])
      cost += costs[i][1] * (wanted & (unsigned)costs[i][0] ? 3 : 1);
  return cost;
}

static void find_nearest(JwTerrain *terrain, unsigned wanted) {
  int least = G_MAXINT;
  for (unsigned offered = 0; offered <= JW_JOINS_ALL; offered++)
    if (terrain->cells[offered] && misfit(wanted, offered) < least) {
      least = misfit(wanted, offered);
      terrain->nearest[wanted] = terrain->cells[offered];
    }
}

static void find_slopes(JwTerrain *terrain, const JwProject *project) {
  JW_EACH_POINTER (const JwTile, tile, project->assets[JW_ASSET_TILE]) {
    const JwTile *owner = jw_tile_shape(tile).slope ? jw_slope_owner(project, tile) : NULL;
    if (owner && jw_terrain_has(terrain, jw_cell(owner->number, 0)))
      g_hash_table_add(terrain->slopes, GINT_TO_POINTER(tile->number));
  }
}

JwTerrain *jw_terrain_new(const JwProject *project, const JwRoom *brush) {
  if (!jw_terrain_kind(brush) || !brush->layers->len)
    return NULL;
  g_autoptr(JwTerrain) terrain = g_new0(JwTerrain, 1);
  terrain->tiles = g_hash_table_new(NULL, NULL);
  terrain->slopes = g_hash_table_new(NULL, NULL);
  for (int row = 0; row < brush->rows; row++)
    for (int column = 0; column < brush->columns; column++) {
      JwCell cell = jw_layer_get(jw_room_layer(brush, 0), column, row);
      int joins = jw_cell_tile(cell) ? jw_terrain_joins_at(brush, column, row) : JW_JOINS_NO_PLACE;
      if (joins == JW_JOINS_NO_PLACE)
        continue;
      if (!terrain->cells[joins])
        terrain->cells[joins] = jw_array_new(sizeof(JwCell), NULL);
      g_array_append_val(terrain->cells[joins], cell);
      g_hash_table_add(terrain->tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
    }
  for (unsigned joins = 0; joins <= JW_JOINS_ALL; joins++)
    find_nearest(terrain, joins);
  find_slopes(terrain, project);
  return terrain->nearest[0] ? g_steal_pointer(&terrain) : NULL;
}

void jw_terrain_free(JwTerrain *terrain) {
  for (unsigned joins = 0; joins <= JW_JOINS_ALL; joins++)
    g_clear_pointer(&terrain->cells[joins], g_array_unref);
  g_hash_table_unref(terrain->tiles);
  g_hash_table_unref(terrain->slopes);
  g_free(terrain);
}

bool jw_terrain_has(const JwTerrain *terrain, JwCell cell) {
  return g_hash_table_contains(terrain->tiles, GINT_TO_POINTER(jw_cell_tile(cell)));
}

JwCell jw_terrain_cell(const JwTerrain *terrain, unsigned joins, int column, int row) {
  const GArray *cells = terrain->nearest[joins];
  guint64 chance = jw_hash_mix(jw_hash_mix(jw_hash_mix(0, (guint64)column), (guint64)row), 0);
  return g_array_index(cells, JwCell, chance % cells->len);
}

void jw_terrain_mend(const JwTerrain *terrain, JwLayer *layer, int column, int row) {
  JwCell cell = jw_layer_get(layer, column, row);
  if (!jw_terrain_has(terrain, cell))
    return;
  unsigned joins = joins_of(terrain, layer, column, row);
  JW_EACH (const JwCell, fitting, terrain->nearest[joins])
    if (jw_cell_without_faces(*fitting) == jw_cell_without_faces(cell))
      return;
  jw_layer_set(layer, column, row, jw_terrain_cell(terrain, joins, column, row));
}
