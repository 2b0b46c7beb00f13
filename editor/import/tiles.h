/* Making tiles of a sheet, and updating them from a later one. */
#pragma once

#include "editor/import/import.h"

typedef struct {
  const char *source; /* The tiles that have this source already are updated. */
  const char *name;   /* New tiles are called this, with a number. */
  JwCut cut;
  unsigned faces;   /* Of new tiles. */
  bool keeps_empty; /* Whether a piece that is all clear becomes a tile. */
} JwTileSheet;

/* A tile keeps its number, name, faces and settings, and follows its picture if that has moved. One
 * that has gone from the sheet stays as it is. `ids`, unless NULL, gets an int for each piece, row
 * by row: its tile's asset id, or JW_NO_ID. */
char *jw_import_tiles(JwProject *draft, GdkPixbuf *pixels, const JwTileSheet *sheet, GArray *ids,
                      JwImportReport *report);

/* NULL unless the cut gives no pieces, or too many. */
char *jw_cut_refusal(JwCut cut, const GdkPixbuf *pixels);
