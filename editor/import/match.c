#include "editor/import/match.h"

enum { FARTHEST_NEIGHBOUR = 2 };

static void clear_piece(gpointer piece) {
  g_free(((JwPiece *)piece)->digest);
}

GArray *jw_pieces_new(void) {
  return jw_array_new(sizeof(JwPiece), clear_piece);
}

void jw_pieces_add(GArray *pieces, int column, int row, const GdkPixbuf *pixels) {
  bool is_drawn = pixels && !jw_pixels_are_clear(pixels);
  JwPiece piece = {column, row, is_drawn ? jw_pixels_digest(pixels) : NULL, JW_NO_MATCH};
  g_array_append_val(pieces, piece);
}

static guint hash_place(gconstpointer data) {
  const JwPiece *piece = data;
  return (guint)piece->row * 4099 + (guint)piece->column;
}

static gboolean same_place(gconstpointer data, gconstpointer other_data) {
  const JwPiece *piece = data, *other = other_data;
  return piece->column == other->column && piece->row == other->row;
}

static GHashTable *by_place(const GArray *pieces) {
  GHashTable *places = g_hash_table_new(hash_place, same_place);
  JW_EACH (JwPiece, piece, pieces)
    g_hash_table_add(places, piece);
  return places;
}

static JwPiece *piece_in(GHashTable *places, int column, int row) {
  return g_hash_table_lookup(places, &(JwPiece){column, row});
}

typedef struct {
  GArray *earlier, *later;
  GHashTable *earlier_places, *later_places;
} Matching;

/* Does nothing unless both are there and free. */
static void pair(const Matching *self, JwPiece *old, JwPiece *now) {
  if (!now || old->match != JW_NO_MATCH || now->match != JW_NO_MATCH)
    return;
  old->match = (int)(now - jw_piece_at(self->later, 0));
  now->match = (int)(old - jw_piece_at(self->earlier, 0));
}

static void pair_unmoved(const Matching *self) {
  JW_EACH (JwPiece, old, self->earlier) {
    JwPiece *now = piece_in(self->later_places, old->column, old->row);
    if (now && old->digest && g_strcmp0(old->digest, now->digest) == 0)
      pair(self, old, now);
  }
}

static void pair_moved(const Matching *self) {
  g_autoptr(GHashTable) alike =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);
  JW_EACH (JwPiece, now, self->later) {
    if (!now->digest || now->match != JW_NO_MATCH)
      continue;
    if (!g_hash_table_contains(alike, now->digest))
      g_hash_table_insert(alike, now->digest, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(alike, now->digest), now);
  }
  JW_EACH (JwPiece, old, self->earlier) {
    GQueue *queue = old->digest ? g_hash_table_lookup(alike, old->digest) : NULL;
    if (queue && old->match == JW_NO_MATCH)
      pair(self, old, g_queue_pop_head(queue));
  }
}

static void pair_beside(const Matching *self, JwPiece *old, int across, int down) {
  const JwPiece *neighbour = piece_in(self->earlier_places, old->column + across, old->row + down);
  if (!neighbour || neighbour->match == JW_NO_MATCH)
    return;
  const JwPiece *gone_to = jw_piece_at(self->later, neighbour->match);
  pair(self, old, piece_in(self->later_places, gone_to->column - across, gone_to->row - down));
}

static void pair_redrawn(const Matching *self) {
  for (int far = 1; far <= FARTHEST_NEIGHBOUR; far++)
    JW_EACH (JwPiece, old, self->earlier) {
      pair_beside(self, old, 0, -far);
      pair_beside(self, old, 0, far);
      pair_beside(self, old, -far, 0);
      pair_beside(self, old, far, 0);
    }
  JW_EACH (JwPiece, old, self->earlier)
    pair(self, old, piece_in(self->later_places, old->column, old->row));
}

void jw_pieces_match(GArray *earlier, GArray *later) {
  g_autoptr(GHashTable) earlier_places = by_place(earlier), later_places = by_place(later);
  Matching self = {earlier, later, earlier_places, later_places};
  pair_unmoved(&self);
  pair_moved(&self);
  pair_redrawn(&self);
}
