#include "editor/import/tiles.h"

#include <glib/gi18n.h>

#include "editor/import/adder.h"
#include "editor/import/match.h"

static JwAsset *add_tile(JwTileAdder *adder, const JwTileSheet *sheet, int number) {
  g_autofree char *name = g_strdup_printf("%s %d", sheet->name, number);
  JwTile *tile = jw_tile_adder_add(adder, name);
  tile->faces = sheet->faces;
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
      if (!jw_pixels_are_clear(piece))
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
  tile->source = (JwImportSource){0};
}

char *jw_import_tiles(JwProject *draft, GdkPixbuf *pixels, const JwTileSheet *sheet,
                      JwImportReport *report) {
  char *refusal = jw_cut_refusal(sheet->cut, pixels);
  if (refusal)
    return refusal;
  const char *source = g_intern_string(sheet->source);
  g_autoptr(GArray) earlier = jw_pieces_new(), later = pieces_of(pixels, sheet);
  if (!later->len)
    return g_strdup(_("Nothing is drawn in the picture, so it has no tiles. Choose another."));
  g_autoptr(GArray) earlier_ids = g_array_new(FALSE, FALSE, sizeof(int));
  JW_EACH_POINTER (const JwAsset, tile, draft->assets[JW_ASSET_TILE]) {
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

  int count = (int)earlier->len;
  g_auto(JwTileAdder) adder = jw_tile_adder_new(draft);
  JW_EACH (const JwPiece, piece, later) {
    bool is_new = piece->match == JW_NO_MATCH;
    JwAsset *tile =
        is_new ? add_tile(&adder, sheet, ++count)
               : jw_project_edit_asset(draft, g_array_index(earlier_ids, int, piece->match));
    g_autoptr(GdkPixbuf) picture = jw_cut_piece(sheet->cut, pixels, piece->column, piece->row);
    redrawn += jw_import_set_pixels(draft, tile, picture) && !is_new;
    moved += !is_new && (tile->source.column != piece->column || tile->source.row != piece->row);
    tile->source =
        (JwImportSource){source, sheet->cut, piece->column, piece->row, tile->source.brought};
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
