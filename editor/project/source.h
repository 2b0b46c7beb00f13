/* Where an asset was imported from, so that importing again can update it. */
#pragma once

/* How a sheet is cut up, in pixels. The margin is at the left and the top. */
typedef struct {
  int width, height, margin, spacing;
} JwCut;

typedef struct {
  /* A name that is only ever compared, never opened. It is from g_intern_string, so the struct can
   * be copied. NULL for an asset that was not imported. */
  const char *file;
  JwCut cut;       /* All 0 unless it was cut from a sheet. */
  int column, row; /* A tile's place in its sheet, from 0. */
  /* The importer's own record of what came last time, by which it tells the maker's changes from
   * the file's. It is from g_intern_string too, or NULL. */
  const char *brought;
} JwImportSource;
