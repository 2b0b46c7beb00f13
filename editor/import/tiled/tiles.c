#include "editor/import/tiled/tiles.h"

#include <glib/gi18n.h>

#include "editor/import/adder.h"
#include "editor/import/match.h"
#include "editor/project/faces.h"
#include "editor/project/room.h"
#include "runtime/core/physics/parts.h"

/* Of a set with more than LARGEST_SET tiles, only those that the map uses are brought. */
enum { LARGEST_SET = 16384, PIECE_COLUMNS = 16 };

typedef struct {
  JwProject *draft;
  JwImportReport *report;
  JwTileAdder *adder;
  GHashTable *sources; /* Those that this map's sets have taken. */
} Bringing;

/* The tiles of one source, as the game has them and as they are to be. */
typedef struct {
  const char *source, *name;
  JwCut cut;
  GPtrArray *designs;
  GArray *earlier, *later; /* JwPiece, for each of `ids` and of `designs`. */
  GArray *ids;
} Batch;

static void clear_batch(Batch *batch) {
  g_ptr_array_unref(batch->designs);
  g_clear_pointer(&batch->earlier, g_array_unref);
  g_clear_pointer(&batch->later, g_array_unref);
  g_clear_pointer(&batch->ids, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Batch, clear_batch)

static void match(const Bringing *self, Batch *batch, const char *source) {
  g_ptr_array_ref(batch->designs);
  clear_batch(batch);
  batch->source = g_intern_string(source);
  batch->earlier = jw_pieces_new();
  batch->later = jw_pieces_new();
  batch->ids = g_array_new(FALSE, FALSE, sizeof(int));
  JW_EACH_POINTER (const JwAsset, tile, self->draft->assets[JW_ASSET_TILE])
    if (tile->source.file == batch->source) {
      jw_pieces_add(batch->earlier, tile->source.column, tile->source.row,
                    jw_picture_pixels(tile->picture));
      g_array_append_val(batch->ids, tile->id);
    }
  JW_EACH_POINTER (const JwDesign, design, batch->designs) {
    int index = (int)batch->later->len;
    jw_pieces_add(batch->later, design->whole ? design->whole->column : index % PIECE_COLUMNS,
                  design->whole ? design->whole->row : index / PIECE_COLUMNS, design->picture);
  }
  jw_pieces_match(batch->earlier, batch->later);
}

static bool is_mostly_alike(const Batch *batch) {
  guint alike = 0;
  JW_EACH (const JwPiece, piece, batch->later)
    alike += piece->match != JW_NO_MATCH &&
             g_strcmp0(piece->digest, jw_piece_at(batch->earlier, piece->match)->digest) == 0;
  return 2 * alike >= MIN(batch->earlier->len, batch->later->len);
}

/* Many a folder has a tiles.png. One that is new to this map, and unlike the game's sheet of that
 * name, is another sheet, and is known as “tiles.png 2”. */
static void choose_source(const Bringing *self, Batch *batch, const char *file, JwLedger *ledger) {
  for (int number = 1;; number++) {
    g_autofree char *source = number > 1 ? g_strdup_printf("%s %d", file, number) : g_strdup(file);
    if (g_hash_table_contains(self->sources, source))
      continue;
    match(self, batch, source);
    g_strdelimit(source, "|", '-');
    if (jw_ledger_before(ledger, "set", source) || is_mostly_alike(batch)) {
      jw_ledger_put(ledger, "set", source, "");
      g_hash_table_add(self->sources, (gpointer)batch->source);
      return;
    }
  }
}

static void give_shape(JwTile *tile, JwTileShape shape, JwLedger *ledger) {
  g_autofree char *text = jw_faces_write(shape.faces);
  g_autofree char *slope = g_strdup_printf("%d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, shape.slope,
                                           (gint64)shape.left, (gint64)shape.right);
  bool has_changed = jw_ledger_put(ledger, "faces", NULL, shape.faces ? text : NULL);
  has_changed |= jw_ledger_put(ledger, "slope", NULL, shape.slope ? slope : NULL);
  if (!has_changed)
    return;
  tile->faces = shape.faces;
  JwPart *part = jw_part_own(&tile->asset.part);
  jw_part_set_word(part, "slope", shape.slope);
  if (shape.slope) {
    jw_part_set_word(part, "left-height", shape.left);
    jw_part_set_word(part, "right-height", shape.right);
  }
}

static void give_tag(JwAsset *tile, const char *tag, JwLedger *ledger) {
  if (!jw_ledger_put(ledger, "tag", NULL, tag))
    return;
  g_autofree char *text = jw_part_text(tile->part, "tags");
  g_auto(GStrv) tags = g_strsplit(text, ",", -1);
  g_autoptr(GString) kept = g_string_new(tag);
  for (char **own = tags; *own; own++)
    if (g_strcmp0(g_strstrip(*own), tag) != 0 &&
        g_strcmp0(*own, jw_ledger_before(ledger, "tag", NULL)) != 0)
      g_string_append_printf(kept, "%s%s", kept->len ? ", " : "", *own);
  g_free(jw_part_set(jw_part_own(&tile->part), "tags", kept->len ? kept->str : NULL));
}

/* Gives whether a tile that was there has been redrawn. */
static bool bring_tile(const Bringing *self, const Batch *batch, guint index) {
  JwDesign *design = batch->designs->pdata[index];
  const JwPiece *piece = jw_piece_at(batch->later, (int)index);
  g_autofree char *name = design->whole ? jw_tmx_tile_name(design->whole)
                                        : g_strdup_printf(_("%s piece %u"), batch->name, index + 1);
  JwTile *tile =
      piece->match == JW_NO_MATCH
          ? jw_tile_adder_add(self->adder, name)
          : jw_project_edit_tile(self->draft, g_array_index(batch->ids, int, piece->match));
  g_auto(JwLedger) ledger = jw_ledger_open(tile->asset.source.brought);
  tile->asset.source = (JwImportSource){batch->source, batch->cut, piece->column, piece->row};
  design->number = tile->number;
  give_shape(tile, design->shape, &ledger);
  give_tag(&tile->asset, design->tag, &ledger);
  jw_tiled_animate(self->draft, &tile->asset, design, &ledger, self->report);
  tile->asset.source.brought = jw_ledger_text(&ledger);
  return jw_import_set_pixels(self->draft, &tile->asset, design->picture) &&
         piece->match != JW_NO_MATCH;
}

static char *bring_batch(const Bringing *self, const Batch *batch) {
  int added = 0, redrawn = 0;
  JW_EACH (const JwPiece, piece, batch->later)
    added += piece->match == JW_NO_MATCH;
  if (self->draft->assets[JW_ASSET_TILE]->len + added > JW_MAX_TILES)
    return g_strdup_printf(_("A game has at most %d tiles. Delete some, or use smaller tile sets."),
                           JW_MAX_TILES);
  for (guint i = 0; i < batch->designs->len; i++)
    redrawn += bring_tile(self, batch, i);
  if (batch->earlier->len && (added || redrawn))
    jw_import_done(self->report, _("Updated the tiles of “%s”: %d new, %d redrawn."), batch->name,
                   added, redrawn);
  else if (added)
    jw_import_done(self->report,
                   ngettext("Added %d tile from “%s”.", "Added %d tiles from “%s”.", (gulong)added),
                   added, batch->name);
  return NULL;
}

/* Another may have such a tile's place in the set by now, so it no longer counts as the set's. */
static void let_go(const Bringing *self, const Batch *batch) {
  int count = 0;
  for (guint i = 0; i < batch->ids->len; i++)
    if (jw_piece_at(batch->earlier, (int)i)->match == JW_NO_MATCH) {
      jw_project_edit_asset(self->draft, g_array_index(batch->ids, int, i))->source =
          (JwImportSource){0};
      count++;
    }
  if (count)
    jw_import_note(self->report,
                   ngettext("%d tile is no longer in “%s”. It is kept as it was.",
                            "%d tiles are no longer in “%s”. They are kept as they were.",
                            (gulong)count),
                   count, batch->name);
}

static char *bring_set(const Bringing *self, const JwTmxSet *set, JwDesigns *designs,
                       JwLedger *ledger) {
  g_auto(Batch) batch = {.name = set->name, .cut = set->cut, .designs = g_ptr_array_new()};
  bool brings_all = set->tiles->len <= LARGEST_SET, has_misfits = false;
  JW_EACH_POINTER (const JwTmxTile, tile, set->tiles) {
    has_misfits |= !jw_designs_fit(designs, tile);
    JwDesign *design = brings_all && jw_designs_fit(designs, tile)
                           ? jw_designs_whole(designs, tile)
                           : g_hash_table_lookup(designs->wholes, tile);
    if (design)
      g_ptr_array_add(batch.designs, design);
  }
  if (has_misfits)
    jw_import_note(self->report,
                   _("“%s” has tiles that are not %d by %d. Those that are painted on no layer "
                     "are left out."),
                   set->name, designs->size, designs->size);
  else if (!brings_all)
    jw_import_note(self->report,
                   _("“%s” has over %d tiles, so those that are painted on no layer "
                     "are left out."),
                   set->name, LARGEST_SET);
  char *refusal = jw_designs_refusal(designs);
  if (refusal || !batch.designs->len)
    return refusal;
  choose_source(self, &batch, set->source, ledger);
  if (brings_all)
    let_go(self, &batch);
  return bring_batch(self, &batch);
}

char *jw_tiled_bring_tiles(JwProject *draft, const JwTmxMap *map, JwDesigns *designs,
                           JwLedger *ledger, const char *source) {
  g_auto(JwTileAdder) adder = jw_tile_adder_new(draft);
  g_autoptr(GHashTable) sources = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(sources, (gpointer)source);
  Bringing self = {draft, designs->report, &adder, sources};
  JW_EACH_POINTER (const JwTmxSet, set, map->sets) {
    char *refusal = bring_set(&self, set, designs, ledger);
    if (refusal)
      return refusal;
  }
  g_autofree char *name = jw_import_stem(source);
  g_auto(Batch) pieces = {.name = name, .designs = g_ptr_array_new()};
  JW_EACH_POINTER (JwDesign, design, designs->all)
    if (!design->whole)
      g_ptr_array_add(pieces.designs, design);
  match(&self, &pieces, source);
  return bring_batch(&self, &pieces);
}

static void add_painted(GHashTable *numbers, const JwRoom *room) {
  JW_EACH (const JwLayer, layer, room->layers)
    for (int row = 0; row < room->rows; row++)
      for (int column = 0; column < room->columns; column++)
        if (jw_layer_get(layer, column, row))
          g_hash_table_add(numbers,
                           GINT_TO_POINTER(jw_cell_tile(jw_layer_get(layer, column, row))));
}

void jw_tiled_drop_pieces(JwProject *draft, const char *source) {
  if (!jw_import_find(draft, JW_ASSET_TILE, source))
    return;
  g_autoptr(GHashTable) painted = g_hash_table_new(NULL, NULL);
  JW_EACH_ASSET (asset, draft)
    if (jw_asset_form(asset->kind)->has_cells)
      add_painted(painted, (const JwRoom *)asset);
  GPtrArray *tiles = draft->assets[JW_ASSET_TILE];
  for (guint i = tiles->len; i-- > 0;) {
    const JwTile *tile = tiles->pdata[i];
    if (tile->asset.source.file == source &&
        !g_hash_table_contains(painted, GINT_TO_POINTER(tile->number)))
      g_ptr_array_remove_index(tiles, i);
  }
}
