/* Making tiles of a sheet, and updating them from a later one. */
#pragma once

#include "editor/import/import.h"

typedef struct {
  const char *source; /* The tiles that have this source already are updated. */
  const char *name;   /* New tiles are called this, with a number. */
  JwCut cut;
  unsigned faces; /* Of new tiles. */
} JwTileSheet;

/* A tile keeps its number, name, faces and settings, and follows its picture if that has moved. One
 * that has gone from the sheet stays as it is. A piece that is all clear gets no tile. */
char *jw_import_tiles(JwProject *draft, GdkPixbuf *pixels, const JwTileSheet *sheet,
                      JwImportReport *report);

/* NULL unless the cut gives no pieces, or too many. */
char *jw_cut_refusal(JwCut cut, const GdkPixbuf *pixels);
