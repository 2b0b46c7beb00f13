#include "editor/import/tiles.h"

#include <glib/gi18n.h>

#include "editor/import/match.h"
#include "editor/project/assets.h"
#include "editor/project/names.h"
#include "editor/project/room.h"

/* Adds tiles in a time that does not grow with the tiles that there are. */
typedef struct {
  GHashTable *numbers, *names;
  int last_number;
} Adder;

static bool is_in_set(const char *name, gconstpointer names) {
  return g_hash_table_contains((GHashTable *)names, name);
}

static JwAsset *add_tile(JwProject *draft, Adder *adder, const JwTileSheet *sheet, int index) {
  g_autofree char *wanted = g_strdup_printf("%s %d", sheet->name, index + 1);
  char *name = jw_name_unique(wanted, "-", is_in_set, adder->names);
  g_hash_table_add(adder->names, name);
  do
    adder->last_number++;
  while (g_hash_table_contains(adder->numbers, GINT_TO_POINTER(adder->last_number)));
  JwTile *tile = (JwTile *)jw_project_append(draft, JW_ASSET_TILE, name);
  tile->number = adder->last_number;
  tile->faces = sheet->faces;
  tile->asset.colour = jw_default_colour(&tile->asset);
  return &tile->asset;
}

char *jw_cut_refusal(JwCut cut, const GdkPixbuf *pixels) {
  JwCutGrid grid = jw_cut_grid(cut, pixels);
  if (!grid.columns)
    return g_strdup_printf(_("Nothing that large fits in a picture of %d × %d. Choose a smaller "
                             "size or margin."),
                           gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels));
  if ((gint64)grid.columns * grid.rows > JW_MAX_TILES)
    return g_strdup_printf(_("That makes more than the limit of %d pieces. Choose a larger size."),
                           JW_MAX_TILES);
  return NULL;
}

static GArray *pieces_of(GdkPixbuf *pixels, const JwTileSheet *sheet) {
  GArray *pieces = jw_pieces_new();
  JwCutGrid grid = jw_cut_grid(sheet->cut, pixels);
  for (int row = 0; row < grid.rows; row++)
    for (int column = 0; column < grid.columns; column++) {
      g_autoptr(GdkPixbuf) piece = jw_cut_piece(sheet->cut, pixels, column, row);
      if (sheet->keeps_empty || !jw_pixels_are_clear(piece))
        jw_pieces_add(pieces, column, row, piece);
    }
  return pieces;
}

static void tell_of_update(JwImportReport *report, const char *source, int added, int redrawn,
                           int moved) {
  if (added || redrawn || moved)
    jw_import_done(report, _("Updated the tiles of “%s”: %d new, %d redrawn, %d moved."), source,
                   added, redrawn, moved);
  else
    jw_import_done(report, _("The tiles of “%s” are up to date."), source);
}

/* Another may have its place in the sheet by now, so it no longer counts as the sheet's. */
static void let_go(JwProject *draft, int id, JwImportReport *report) {
  JwAsset *tile = jw_project_edit_asset(draft, id);
  jw_import_note(report, _("The tile “%s” is no longer in the sheet. It is kept as it was."),
                 tile->name);
  tile->source = (JwSource){0};
}

char *jw_import_tiles(JwProject *draft, GdkPixbuf *pixels, const JwTileSheet *sheet, GArray *ids,
                      JwImportReport *report) {
  char *refusal = jw_cut_refusal(sheet->cut, pixels);
  if (refusal)
    return refusal;
  const char *source = g_intern_string(sheet->source);
  g_autoptr(GArray) earlier = jw_pieces_new(), later = pieces_of(pixels, sheet);
  if (!later->len)
    return g_strdup(_("Nothing is drawn in the picture, so it has no tiles. Choose another."));
  g_autoptr(GArray) earlier_ids = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GHashTable) numbers = jw_tiles_by_number(draft);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  JW_EACH_POINTER (const JwAsset, tile, draft->assets[JW_ASSET_TILE]) {
    g_hash_table_add(names, g_strdup(tile->name));
    if (tile->source.file != source)
      continue;
    jw_pieces_add(earlier, tile->source.column, tile->source.row, jw_picture_pixels(tile->picture));
    g_array_append_val(earlier_ids, tile->id);
  }
  jw_pieces_match(earlier, later);
  int added = 0, redrawn = 0, moved = 0;
  JW_EACH (const JwPiece, piece, later)
    added += piece->match == JW_NO_MATCH;
  if (draft->assets[JW_ASSET_TILE]->len + added > JW_MAX_TILES)
    return g_strdup_printf(_("A game has at most %d tiles. Delete some, or use a smaller sheet."),
                           JW_MAX_TILES);

  JwCutGrid grid = jw_cut_grid(sheet->cut, pixels);
  for (int i = 0; ids && i < grid.columns * grid.rows; i++)
    g_array_append_vals(ids, &(int){JW_NO_ID}, 1);
  Adder adder = {numbers, names};
  JW_EACH (const JwPiece, piece, later) {
    int index = piece->row * grid.columns + piece->column;
    bool is_new = piece->match == JW_NO_MATCH;
    JwAsset *tile =
        is_new ? add_tile(draft, &adder, sheet, index)
               : jw_project_edit_asset(draft, g_array_index(earlier_ids, int, piece->match));
    g_autoptr(GdkPixbuf) picture = jw_cut_piece(sheet->cut, pixels, piece->column, piece->row);
    redrawn += jw_import_set_pixels(draft, tile, picture) && !is_new;
    moved += !is_new && (tile->source.column != piece->column || tile->source.row != piece->row);
    tile->source = (JwSource){source, sheet->cut, piece->column, piece->row, tile->source.brought};
    if (ids)
      g_array_index(ids, int, ids->len - grid.columns * grid.rows + index) = tile->id;
    if (piece == jw_piece_at(later, 0))
      report->shown = tile->id;
  }
  for (guint i = 0; i < earlier->len; i++)
    if (jw_piece_at(earlier, (int)i)->match == JW_NO_MATCH)
      let_go(draft, g_array_index(earlier_ids, int, i), report);
  if (earlier->len)
    tell_of_update(report, source, added, redrawn, moved);
  else
    jw_import_done(report, ngettext("Added %d tile from “%s”.", "Added %d tiles from “%s”.", added),
                   added, source);
  return NULL;
}
