/* The room that a map becomes, and what of it is kept when the map is imported again. */
#include "editor/import/tiled/tiled.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/import/tiled/grid.h"
#include "editor/import/tiled/tiles.h"
#include "editor/project/assets.h"
#include "editor/project/names.h"
#include "editor/project/rename.h"
#include "editor/project/room.h"

static const char *const LAYER_SETTINGS[] = {"opacity", "parallax-x", "parallax-y", "visible",
                                             "locked"};

/* Whether the size of its tiles can change and spoil nothing. */
static bool has_no_tile_work(const JwProject *project) {
  JW_EACH_ASSET (asset, project)
    if (asset->kind == JW_ASSET_TILE
            ? asset->picture != NULL
            : jw_asset_form(asset->kind)->has_cells && jw_room_count_painted((const JwRoom *)asset))
      return false;
  return true;
}

static void suit_game(JwProject *draft, const JwTmxMap *map, JwImportReport *report) {
  int size = jw_tmx_cell_size(map);
  JwColour background = map->background | 0xFF000000;
  if (has_no_tile_work(draft)) {
    jw_project_set_tile_size(draft, size);
    draft->background = map->background ? background : draft->background;
  }
  if (draft->tile_size != size)
    jw_import_note(report,
                   _("The map's tiles are %d by %d pixels, and this game's are %d. To keep them "
                     "whole, undo, set the game's tile size to %d, and import again."),
                   map->tile_width, map->tile_height, draft->tile_size, size);
  if (map->background && draft->background != background)
    jw_import_note(report, _("The map's background colour is left out, as the game has its own."));
}

/* The room of a new game, if nothing has been done in it. */
static const JwRoom *unused_room(const JwProject *project) {
  const GPtrArray *rooms = project->assets[JW_ASSET_ROOM];
  const JwRoom *room = rooms->pdata[0];
  bool is_used = rooms->len > 1 || room->asset.source.file || jw_room_count_painted(room) ||
                 room->objects->len || room->asset.part->children->len ||
                 room->asset.logic->nodes->len;
  return is_used ? NULL : room;
}

static JwRoom *new_room(JwProject *draft, const char *path) {
  g_autofree char *name = jw_import_stem(path);
  const JwRoom *unused = unused_room(draft);
  int id = unused ? unused->asset.id : jw_import_add(draft, JW_ASSET_ROOM, name)->id;
  if (unused)
    g_free(jw_project_rename(draft, id, name));
  guint start = draft->start;
  jw_project_start_in(draft, id); /* Which puts it on the map, clear of the others. */
  draft->start = start;
  JwRoom *room = jw_project_edit_room(draft, id);
  g_array_set_size(room->layers, 0);
  return room;
}

/* What the maker has put in the room stays with the cells round it when the map grows leftward. */
static void fit_room(JwProject *draft, JwRoom *room, const JwLaidMap *laid, JwLedger *ledger) {
  int shifts[] = {laid->origin_column, laid->origin_row};
  for (int i = 0; i < 2; i++) {
    const char *axis = i ? "row" : "column", *before = jw_ledger_before(ledger, "origin", axis);
    g_autofree char *now = g_strdup_printf("%d", shifts[i]);
    jw_ledger_put(ledger, "origin", axis, now);
    gint64 origin = 0;
    bool is_known =
        before && g_ascii_string_to_signed(before, 10, G_MININT, G_MAXINT, &origin, NULL);
    shifts[i] = is_known ? (int)CLAMP(shifts[i] - origin, -JW_MAX_ROOM_SIDE, JW_MAX_ROOM_SIDE) : 0;
  }
  g_free(jw_project_resize_room(draft, room->asset.id, laid->columns, laid->rows, shifts[0],
                                shifts[1]));
}

static JwLayer *layer_called(const GArray *layers, const char *name) {
  JW_EACH (JwLayer, layer, layers)
    if (g_str_equal(layer->name, name))
      return layer;
  return NULL;
}

/* `old` may be NULL. The layer takes its settings, but for those that have changed in Tiled. */
static void carry_on(JwLayer *layer, const JwLayer *old, JwLedger *ledger) {
  const JwPart *fresh = layer->part;
  layer->part = jw_part_ref(old ? old->part : fresh);
  jw_ledger_put(ledger, "layer", layer->name, "");
  if (!jw_ledger_put(ledger, "solid", layer->name, layer->solid ? NULL : "false") && old)
    layer->solid = old->solid;
  for (size_t i = 0; i < G_N_ELEMENTS(LAYER_SETTINGS); i++) {
    const char *text = jw_part_get(fresh, LAYER_SETTINGS[i]);
    if (jw_ledger_put(ledger, LAYER_SETTINGS[i], layer->name, text) && old)
      g_free(jw_part_set(jw_part_own(&layer->part), LAYER_SETTINGS[i], text));
  }
  jw_part_unref(fresh);
}

static bool is_layer_name(const char *name, gconstpointer both) {
  const GArray *const *lists = both;
  return layer_called(lists[0], name) || layer_called(lists[1], name);
}

static bool is_makers(const JwLayer *layer, const JwLedger *ledger) {
  return !jw_ledger_before(ledger, "layer", layer->name);
}

static gint64 count_makers_cells(const JwRoom *room, const JwLedger *ledger) {
  gint64 count = 0;
  JW_EACH (const JwLayer, layer, room->layers)
    count += is_makers(layer, ledger) ? jw_layer_count_painted(layer) : 0;
  return count;
}

/* A layer that the maker added keeps its place, and gives up its name if the map now has that. */
static char *take_layers(JwProject *draft, JwRoom *room, JwLaidMap *laid, JwLedger *ledger) {
  GArray *layers = laid->layers;
  JW_EACH (JwLayer, layer, layers)
    carry_on(layer, is_makers(layer, ledger) ? NULL : layer_called(room->layers, layer->name),
             ledger);
  for (guint i = 0; i < room->layers->len; i++) {
    const JwLayer *own = jw_room_layer(room, i);
    if (!is_makers(own, ledger))
      continue;
    if (layer_called(layers, own->name)) {
      g_autofree char *name =
          jw_name_unique(own->name, " ", is_layer_name, (const GArray *[]){layers, room->layers});
      g_free(jw_project_rename(draft, own->part->id, name));
    }
    JwLayer copy = jw_layer_copy(own);
    g_array_insert_val(layers, MIN(i, layers->len), copy);
  }
  laid->layers = room->layers;
  room->layers = layers;
  if (!layers->len)
    jw_ledger_put(ledger, "layer", jw_room_add_layer(room)->name, "");
  if (layers->len <= JW_MAX_LAYERS)
    return NULL;
  return g_strdup_printf(
      _("With the layers that were added here, the room would have more than %d. "
        "Delete some."),
      JW_MAX_LAYERS);
}

static JwNumber number_of(double pixels) {
  return llround(pixels * 1000) * (JW_ONE / 1000);
}

static void place_marker(JwPart *marker, const JwTmxObject *object, const JwLaidMap *laid,
                         gint64 size) {
  jw_part_set_word(marker, "x", number_of(object->x) + laid->origin_column * size * JW_ONE);
  jw_part_set_word(marker, "y", number_of(object->y) + laid->origin_row * size * JW_ONE);
}

static bool record_object(JwLedger *ledger, const JwTmxObject *object) {
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *place = g_strjoin(" ", g_ascii_formatd(x, sizeof x, "%.10g", object->x),
                                     g_ascii_formatd(y, sizeof y, "%.10g", object->y), NULL);
  return jw_ledger_put(ledger, "marker", object->name, place);
}

static void take_markers(JwRoom *room, const JwTmxMap *map, const JwLaidMap *laid, int size,
                         JwLedger *ledger) {
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) markers = g_hash_table_new(g_str_hash, g_str_equal);
  JW_EACH (const JwTmxObject, object, map->objects)
    g_hash_table_add(wanted, object->name);
  JwPart *holder = jw_part_own(&room->asset.part);
  for (guint i = holder->children->len; i-- > 0;) {
    JwPart *child = jw_part_own(jw_part_child_slot(holder, i));
    if (child->form->kind != JW_PART_MARKER)
      continue;
    if (g_hash_table_contains(wanted, child->name))
      g_hash_table_insert(markers, child->name, child);
    else if (jw_ledger_before(ledger, "marker", child->name))
      g_ptr_array_remove_index(holder->children, i);
  }
  JW_EACH (const JwTmxObject, object, map->objects) {
    JwPart *marker = g_hash_table_lookup(markers, object->name);
    if (record_object(ledger, object) || !marker)
      place_marker(marker ? marker : jw_part_append(holder, JW_PART_MARKER, object->name), object,
                   laid, size);
  }
}

static void tell_of_room(JwImportReport *report, const JwRoom *room, const JwTmxMap *map,
                         bool is_new) {
  guint layer_count = map->layers->len, marker_count = map->objects->len;
  g_autofree char *layers =
      g_strdup_printf(ngettext("%u layer", "%u layers", layer_count), layer_count);
  g_autofree char *markers =
      g_strdup_printf(ngettext("%u marker", "%u markers", marker_count), marker_count);
  jw_import_done(report,
                 is_new ? _("Added the room “%s”: %d by %d cells, %s and %s.")
                        : _("Updated the room “%s”: %d by %d cells, %s and %s."),
                 room->asset.name, room->columns, room->rows, layers, markers);
  report->shown = room->asset.id;
}

char *jw_import_tiled(JwProject *draft, const char *path, JwImportReport *report) {
  char *refusal = NULL;
  g_autoptr(JwTmxMap) map = jw_tmx_read(path, report, &refusal);
  if (!map)
    return refusal;
  suit_game(draft, map, report);
  const char *source = jw_import_source_name(path);
  const JwAsset *earlier = jw_import_find(draft, JW_ASSET_ROOM, source);
  g_auto(JwLedger) ledger = jw_ledger_open(earlier ? earlier->source.brought : NULL);
  g_auto(JwDesigns) designs = jw_designs_new(draft->tile_size, report);
  g_auto(JwLaidMap) laid = {0};
  refusal = jw_tmx_lay(map, &designs, &laid);
  if (!refusal)
    refusal = jw_tiled_bring_tiles(draft, map, &designs, &ledger, source);
  if (refusal)
    return refusal;
  jw_designs_note_shapes(&designs);
  jw_laid_map_number(&laid, &designs);

  JwRoom *room = earlier ? jw_project_edit_room(draft, earlier->id) : new_room(draft, path);
  gint64 makers_cells = count_makers_cells(room, &ledger);
  fit_room(draft, room, &laid, &ledger);
  if (count_makers_cells(room, &ledger) < makers_cells)
    jw_import_note(report, _("The map has shrunk, so the layers that were added here have lost "
                             "the cells outside it. Undo brings them back."));
  refusal = take_layers(draft, room, &laid, &ledger);
  if (refusal)
    return refusal;
  take_markers(room, map, &laid, draft->tile_size, &ledger);
  room->asset.source = (JwImportSource){source, .brought = jw_ledger_text(&ledger)};
  jw_tiled_drop_pieces(draft, source);
  tell_of_room(report, room, map, !earlier);
  return jw_import_pixels_refusal(draft);
}
