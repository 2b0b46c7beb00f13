/* Tiles that are chosen to fit their neighbours.
 *
 * A terrain is a brush. Each cell of its first layer stands for one set of *joins*: the neighbours
 * that are of the terrain too. In an example those are its own neighbours in the brush. In a set of
 * 16 or 47 they are fixed by its place. Joins that no cell stands for take the nearest. */
#pragma once

#include "editor/project/tiling/stamp.h"

/* The brush's `terrain` setting. */
typedef enum { JW_TERRAIN_NO, JW_TERRAIN_EXAMPLE, JW_TERRAIN_16, JW_TERRAIN_47 } JwTerrainKind;

enum { JW_SET_ROWS = 4, JW_SET_16_COLUMNS = 4, JW_SET_47_COLUMNS = 12 };

/* The bit for a neighbour, where `across` and `down` are each -1, 0 or 1. A corner joins only if
 * the sides next to it do. */
static inline unsigned jw_join(int across, int down) {
  int place = 3 * (down + 1) + across + 1;
  return place == 4 ? 0 : 1U << (place - (place > 4));
}

enum { JW_JOINS_ALL = 0xFF, JW_JOINS_NO_PLACE = -1 };

JwTerrainKind jw_terrain_kind(const JwRoom *room);

/* What a cell of the brush stands for, painted or not. It may be JW_JOINS_NO_PLACE. */
int jw_terrain_joins_at(const JwRoom *brush, int column, int row);

/* Makes each terrain's brush large enough for its set. */
void jw_project_fit_terrains(JwProject *project);

/* Adds a brush with the stamp's front layer that is not empty. Gives its id. */
int jw_terrain_add(JwProject *project, const JwStamp *stamp, JwTerrainKind kind);

/* The id of the first terrain that has the tile of that number, or JW_NO_ID. */
int jw_terrain_with_tile(const JwProject *project, int number);

typedef struct JwTerrain JwTerrain;

/* NULL if it is no terrain, or has no tiles yet. It keeps nothing of the brush. */
JwTerrain *jw_terrain_new(const JwProject *project, const JwRoom *brush);
void jw_terrain_free(JwTerrain *terrain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwTerrain, jw_terrain_free)

bool jw_terrain_has(const JwTerrain *terrain, JwCell cell);

/* Where several would do, the place chooses, so the same place always has the same. */
JwCell jw_terrain_cell(const JwTerrain *terrain, unsigned joins, int column, int row);

/* Changes a cell of the terrain if it does not fit its neighbours. It joins the room's edges,
 * and the slopes that are named after its tiles. */
void jw_terrain_mend(const JwTerrain *terrain, JwLayer *layer, int column, int row);
