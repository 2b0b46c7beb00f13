#include "editor/import/tiled/grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/project/check.h"
#include "editor/project/room.h"

/* Tiled measures an infinite map in blocks of BLOCK cells, whatever its file's chunks are. */
enum { BLOCK = 16, SMALLEST_CELL = 4, MOST_SHARES = 4000000 };

/* A stamp's share of one cell. */
typedef struct {
  JwTmxStamp stamp;
  int cell;
  gint64 order;
} Share;

typedef struct {
  const JwTmxMap *map;
  JwDesigns *designs;
  JwLaidMap *laid;
  gint64 shares_made;
  /* Of the layer in hand. */
  const JwTmxLayer *from;
  JwLayer *to;
  double tint[4];
  bool overlaps, is_tinted;
  GArray *shares;
} Laying;

typedef struct {
  gint64 left, top, right, bottom;
} Extent;

/* `chunk->cells[at]` is each painted cell of a JwTmxLayer in turn. */
#define EACH_GID(layer)                                                  \
  JW_EACH (const JwTmxChunk, chunk, (layer)->chunks)                     \
    for (gint64 at = 0; at < (gint64)chunk->columns * chunk->rows; at++) \
      if (chunk->cells[at] & JW_TMX_NUMBER_BITS)

static gint64 column_at(const JwTmxChunk *chunk, gint64 at) {
  return chunk->column + at % chunk->columns;
}

static gint64 row_at(const JwTmxChunk *chunk, gint64 at) {
  return chunk->row + at / chunk->columns;
}

int jw_tmx_cell_size(const JwTmxMap *map) {
  int shorter = MIN(map->tile_width, map->tile_height);
  for (int size = shorter; size >= SMALLEST_CELL; size--)
    if (map->tile_width % size == 0 && map->tile_height % size == 0)
      return size;
  return shorter;
}

/* In the map's own cells. */
static Extent painted_extent(const JwTmxMap *map) {
  if (!map->is_infinite)
    return (Extent){0, 0, map->columns, map->rows};
  Extent all = {G_MAXINT, G_MAXINT, G_MININT, G_MININT};
  JW_EACH (const JwTmxLayer, layer, map->layers)
    EACH_GID (layer) {
      gint64 left = jw_floor_divide(column_at(chunk, at), BLOCK) * BLOCK;
      gint64 top = jw_floor_divide(row_at(chunk, at), BLOCK) * BLOCK;
      all = (Extent){MIN(all.left, left), MIN(all.top, top), MAX(all.right, left + BLOCK),
                     MAX(all.bottom, top + BLOCK)};
    }
  return all.left < all.right ? all : (Extent){0, 0, 1, 1};
}

/* As Tiled's picture of a map does, the room grows to hold layers that are shifted. */
static char *measure(const JwTmxMap *map, int size, JwLaidMap *laid) {
  Extent shifts = {0}, cells = painted_extent(map);
  JW_EACH (const JwTmxLayer, layer, map->layers) {
    gint64 x = llround(layer->style.x), y = llround(layer->style.y);
    shifts = (Extent){MIN(shifts.left, x), MIN(shifts.top, y), MAX(shifts.right, x),
                      MAX(shifts.bottom, y)};
  }
  gint64 left = jw_floor_divide(cells.left * map->tile_width + shifts.left, size);
  gint64 top = jw_floor_divide(cells.top * map->tile_height + shifts.top, size);
  gint64 columns = jw_ceiling_divide(cells.right * map->tile_width + shifts.right, size) - left;
  gint64 rows = jw_ceiling_divide(cells.bottom * map->tile_height + shifts.bottom, size) - top;
  g_autofree char *too_large = jw_room_size_refusal(columns, rows);
  if (too_large)
    return g_strdup_printf(_("The map is too large. %s"), too_large);
  if (map->layers->len > JW_MAX_LAYERS)
    return g_strdup_printf(_("The map has %u tile layers, and a room has at most %d. Merge some."),
                           map->layers->len, JW_MAX_LAYERS);
  if (columns * rows * map->layers->len > JW_MAX_GAME_CELLS)
    return g_strdup_printf(
        _("The layers pass the limit of %d cells in all. Merge some, or split the map."),
        JW_MAX_GAME_CELLS);
  *laid = (JwLaidMap){(int)columns, (int)rows, (int)-left, (int)-top, laid->layers};
  return NULL;
}

static bool may_overlap(const JwTmxMap *map, const JwTmxLayer *layer) {
  const JwTmxSet *first = NULL;
  EACH_GID (layer) {
    JwTmxStamp stamp = {jw_tmx_tile(map, chunk->cells[at]), .turn = jw_tmx_turn(chunk->cells[at])};
    if (!stamp.tile)
      continue;
    first = first ? first : stamp.tile->set;
    JwCorner size = jw_tmx_stamp_size(&stamp);
    if (size.x > map->tile_width || size.y > map->tile_height ||
        stamp.tile->set->offset_x != first->offset_x ||
        stamp.tile->set->offset_y != first->offset_y)
      return true;
  }
  return false;
}

static void put(const Laying *self, int cell, const JwDesign *design, JwTurn turn) {
  if (design)
    jw_layer_set(self->to, cell % self->laid->columns, cell / self->laid->columns,
                 jw_cell(design->index, turn));
}

static bool is_plain(const Laying *self, const JwTmxStamp *stamp) {
  return !self->is_tinted && !stamp->x && !stamp->y && jw_designs_fit(self->designs, stamp->tile);
}

/* A tile stands on the bottom left corner of its cell. */
static void place(Laying *self, JwTmxStamp stamp, gint64 column, gint64 row) {
  const JwTmxMap *map = self->map;
  const JwLaidMap *laid = self->laid;
  gint64 size = self->designs->size;
  gint64 width = (gint64)jw_tmx_stamp_size(&stamp).x, height = (gint64)jw_tmx_stamp_size(&stamp).y;
  gint64 x = laid->origin_column * size + column * map->tile_width + llround(self->from->style.x) +
             stamp.tile->set->offset_x;
  gint64 y = laid->origin_row * size + (row + 1) * map->tile_height - height +
             llround(self->from->style.y) + stamp.tile->set->offset_y;
  gint64 order =
      (map->draws_upward ? -row : row) * G_MAXINT + (map->draws_leftward ? -column : column);
  Extent cells = {MAX(0, jw_floor_divide(x, size)), MAX(0, jw_floor_divide(y, size)),
                  MIN(laid->columns, jw_ceiling_divide(x + width, size)),
                  MIN(laid->rows, jw_ceiling_divide(y + height, size))};
  for (gint64 down = cells.top; down < cells.bottom && self->shares_made <= MOST_SHARES; down++)
    for (gint64 across = cells.left; across < cells.right; across++) {
      Share share = {{stamp.tile, (int)(x - across * size), (int)(y - down * size), stamp.turn},
                     (int)(down * laid->columns + across),
                     order};
      if (!self->overlaps && is_plain(self, &share.stamp)) {
        put(self, share.cell, jw_designs_whole(self->designs, stamp.tile), stamp.turn);
      } else {
        g_array_append_val(self->shares, share);
        self->shares_made++;
      }
    }
}

static int by_cell(gconstpointer data, gconstpointer other_data) {
  const Share *share = data, *other = other_data;
  return share->cell != other->cell ? share->cell - other->cell
                                    : (share->order > other->order) - (share->order < other->order);
}

/* `known` has the piece for each pile of stamps so far, as most come again and again. */
static const JwDesign *piece_for(const Laying *self, const GArray *stamps, GHashTable *known) {
  g_autoptr(GString) key = g_string_new(NULL);
  JW_EACH (const JwTmxStamp, stamp, stamps)
    g_string_append_printf(key, "%p %d %d %u|", (void *)stamp->tile, stamp->x, stamp->y,
                           stamp->turn);
  gpointer piece = NULL;
  if (!g_hash_table_lookup_extended(known, key->str, NULL, &piece)) {
    piece = jw_designs_piece(self->designs, stamps, self->tint);
    g_hash_table_insert(known, g_strdup(key->str), piece);
  }
  return piece;
}

/* Gives whether any cell needed a piece. */
static bool put_shares(const Laying *self) {
  g_array_sort(self->shares, by_cell);
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) stamps = g_array_new(FALSE, FALSE, sizeof(JwTmxStamp));
  for (guint i = 0; i < self->shares->len; i++) {
    const Share *share = &g_array_index(self->shares, Share, i);
    g_array_append_val(stamps, share->stamp);
    if (i + 1 < self->shares->len && share[1].cell == share->cell)
      continue;
    if (stamps->len == 1 && is_plain(self, &share->stamp))
      put(self, share->cell, jw_designs_whole(self->designs, share->stamp.tile), share->stamp.turn);
    else
      put(self, share->cell, piece_for(self, stamps, known), 0);
    g_array_set_size(stamps, 0);
  }
  return g_hash_table_size(known);
}

static void set_number(JwPart *part, const char *attribute, double number) {
  jw_part_set_word(part, attribute, llround(CLAMP(number, -1000, 1000) * 1000) * (JW_ONE / 1000));
}

static void take_style(Laying *self) {
  JwTmxStyle style = self->from->style;
  double opacity = style.opacity * style.tint[3];
  /* Tiled fades each tile on its own, so tiles that overlap show through each other. */
  memcpy(self->tint, style.tint, sizeof self->tint);
  self->tint[3] = self->overlaps && opacity > 0 ? opacity : 1;
  self->is_tinted = self->tint[0] + self->tint[1] + self->tint[2] + self->tint[3] < 4;
  JwPart *part = jw_part_own(&self->to->part);
  set_number(part, "opacity", 100 * opacity / self->tint[3]);
  set_number(part, "parallax-x", style.parallax_x);
  set_number(part, "parallax-y", style.parallax_y);
  jw_part_set_word(part, "visible", style.is_visible);
  jw_part_set_word(part, "locked", style.is_locked);
  self->to->solid = style.parallax_x == 1 && style.parallax_y == 1;
  JwImportReport *report = self->designs->report;
  if (style.x != round(style.x) || style.y != round(style.y))
    jw_import_note(report, _("The offset of the layer “%s” is rounded to whole pixels."),
                   self->from->name);
  if (MIN(style.parallax_x, style.parallax_y) < 0)
    jw_import_note(report, _("The layer “%s” stands still, as a layer cannot scroll backwards."),
                   self->from->name);
}

static void lay_layer(Laying *self) {
  g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(Share));
  self->shares = shares;
  self->overlaps = may_overlap(self->map, self->from);
  take_style(self);
  int unknown = 0;
  EACH_GID (self->from) {
    JwTmxStamp stamp = {jw_tmx_tile(self->map, chunk->cells[at]),
                        .turn = jw_tmx_turn(chunk->cells[at])};
    if (stamp.tile)
      place(self, stamp, column_at(chunk, at), row_at(chunk, at));
    unknown += !stamp.tile;
  }
  JwImportReport *report = self->designs->report;
  if (unknown)
    jw_import_note(report,
                   ngettext("%d cell of the layer “%s” is left empty, as no tile set has its tile.",
                            "%d cells of the layer “%s” are left empty, as no tile set has their "
                            "tiles.",
                            (gulong)unknown),
                   unknown, self->from->name);
  if (self->shares_made <= MOST_SHARES && put_shares(self))
    jw_import_note(report,
                   _("The layer “%s” has tiles that are tinted, off the grid or of another size. "
                     "They look the same, but are cut into new tiles."),
                   self->from->name);
  self->shares = NULL;
}

char *jw_tmx_lay(const JwTmxMap *map, JwDesigns *designs, JwLaidMap *laid) {
  laid->layers = jw_array_new(sizeof(JwLayer), (GDestroyNotify)jw_layer_clear);
  char *refusal = measure(map, designs->size, laid);
  Laying self = {map, designs, laid};
  for (guint i = 0; !refusal && i < map->layers->len; i++) {
    self.from = &g_array_index(map->layers, JwTmxLayer, i);
    JwLayer layer = jw_layer_new(self.from->name, laid->columns, laid->rows);
    g_array_append_val(laid->layers, layer);
    self.to = &g_array_index(laid->layers, JwLayer, i);
    lay_layer(&self);
    refusal =
        self.shares_made <= MOST_SHARES
            ? jw_designs_refusal(designs)
            : g_strdup_printf(_("Too much of the layer “%s” is tinted, off the grid or of "
                                "another size. Put it on the grid in Tiled, or split the map."),
                              self.from->name);
  }
  return refusal;
}

void jw_laid_map_number(JwLaidMap *laid, const JwDesigns *designs) {
  JW_EACH (JwLayer, layer, laid->layers)
    for (int row = 0; row < laid->rows; row++)
      for (int column = 0; column < laid->columns; column++) {
        JwCell cell = jw_layer_get(layer, column, row);
        const JwDesign *design = cell ? designs->all->pdata[jw_cell_tile(cell) - 1] : NULL;
        if (design)
          jw_layer_set(layer, column, row, jw_cell(design->number, jw_cell_turn(cell)));
      }
}

void jw_laid_map_clear(JwLaidMap *laid) {
  g_clear_pointer(&laid->layers, g_array_unref);
}
