/* Designs: the tiles that a map needs, before they are a game's.
 *
 * A tile of Tiled's that is just one cell is a design as it is. Whatever else is drawn in a cell,
 * such as a part of a tree or a tinted tile, is put together as a piece. */
#pragma once

#include "editor/import/tiled/tmx.h"

/* A tile of Tiled's, placed from a cell's corner. */
typedef struct {
  const JwTmxTile *tile;
  int x, y;
  JwTurn turn;
} JwTmxStamp;

typedef struct {
  const JwTmxTile *whole; /* NULL for a piece. */
  int index;              /* Among all the designs, from 1. Until they are tiles, cells hold it. */
  int number;             /* Its tile's, once it has one. */
  GdkPixbuf *picture;
  const GArray *timing; /* JwTmxFrame, or NULL if it is still. */
  GPtrArray *frames;    /* A GdkPixbuf for each of those. */
  JwTileShape shape;
  const char *tag;
} JwDesign;

typedef struct {
  int size; /* Of a cell. */
  JwImportReport *report;
  GPtrArray *all;              /* JwDesign. */
  GHashTable *wholes, *pieces; /* The same, by their JwTmxTile and by how they look. */
  gint64 pixels_drawn;
  int inexact_shapes;
  char *first_inexact;
} JwDesigns;

JwDesigns jw_designs_new(int size, JwImportReport *report);
void jw_designs_clear(JwDesigns *designs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwDesigns, jw_designs_clear)

/* NULL unless they have passed a limit. From then on no more are made. */
char *jw_designs_refusal(const JwDesigns *designs);

bool jw_designs_fit(const JwDesigns *designs, const JwTmxTile *tile);

/* These two give NULL for one that would neither show nor do anything. The tile must fit. */
JwDesign *jw_designs_whole(JwDesigns *designs, const JwTmxTile *tile);

/* `stamps` are JwTmxStamp, from the back. `tint` is as a JwTmxStyle's. */
JwDesign *jw_designs_piece(JwDesigns *designs, const GArray *stamps, const double *tint);

/* Lists the collision shapes that could not be kept exactly. */
void jw_designs_note_shapes(const JwDesigns *designs);

/* Its size once it is turned. */
JwCorner jw_tmx_stamp_size(const JwTmxStamp *stamp);

/* The name that its tile starts with. */
char *jw_tmx_tile_name(const JwTmxTile *tile);
