/* Laying a map's layers onto a room's grid, so that they look as they do in Tiled. */
#pragma once

#include "editor/import/tiled/design.h"

typedef struct {
  int columns, rows;
  int origin_column, origin_row; /* The room's cell in which the map's 0,0 lies. */
  GArray *layers;                /* JwLayer, one for each of the map's. Cells hold designs. */
} JwLaidMap;

/* The side of the cells that suit the map best. */
int jw_tmx_cell_size(const JwTmxMap *map);

/* NULL, or a refusal. `laid` must be cleared either way. */
char *jw_tmx_lay(const JwTmxMap *map, JwDesigns *designs, JwLaidMap *laid);

/* Makes the cells hold the numbers of their designs' tiles. */
void jw_laid_map_number(JwLaidMap *laid, const JwDesigns *designs);

void jw_laid_map_clear(JwLaidMap *laid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwLaidMap, jw_laid_map_clear)
