/* Painting a room with a stamp or a terrain, or erasing it: along a line, in a block or a flood. */
#pragma once

#include "editor/project/tiling/stamp.h"
#include "editor/project/tiling/terrain.h"

typedef struct {
  /* It repeats as a pattern, whose empty cells leave what is beneath them. */
  const JwStamp *stamp;
  int column, row; /* Where one of its top left corners is. */
  /* In place of a stamp. The cells next to what is painted or erased are mended. */
  const JwTerrain *terrain;
  bool erases;
  int layer; /* The chosen one, which exists. */
} JwTileInk;

/* The repeat of the stamp that a cell is in. With no stamp to lay, it is just that cell. */
JwRegion jw_tile_ink_repeat_at(const JwTileInk *ink, int column, int row);

/* A whole stamp is laid wherever the line touches its place in the pattern. */
void jw_tile_ink_line(const JwTileInk *ink, JwRoom *room, int column, int row, int to_column,
                      int to_row);

void jw_tile_ink_block(const JwTileInk *ink, JwRoom *room, JwRegion region);

/* Over the like cells that join this one by their edges. A terrain's cells are all alike to it. */
void jw_tile_ink_flood(const JwTileInk *ink, JwRoom *room, int column, int row);
