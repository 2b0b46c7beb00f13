/* Finding where each piece of an earlier sheet is in a new one.
 *
 * A piece that looks the same is the same, wherever it now lies. Any other has been redrawn, and
 * is looked for where its neighbours have gone. */
#pragma once

#include "editor/import/cut.h"

enum { JW_NO_MATCH = -1 };

typedef struct {
  int column, row;
  char *digest; /* NULL for one that is clear or damaged. */
  int match;    /* Its index in the other list, or JW_NO_MATCH. */
} JwPiece;

/* Of JwPiece. */
GArray *jw_pieces_new(void);

/* `pixels` may be NULL. */
void jw_pieces_add(GArray *pieces, int column, int row, const GdkPixbuf *pixels);

static inline JwPiece *jw_piece_at(const GArray *pieces, int index) {
  return &g_array_index(pieces, JwPiece, index);
}

/* Fills in `match` in both. */
void jw_pieces_match(GArray *earlier, GArray *later);
