#include "editor/import/adder.h"

#include "editor/project/assets.h"
#include "editor/project/names.h"
#include "editor/project/room.h"

JwTileAdder jw_tile_adder_new(JwProject *draft) {
  JwTileAdder adder = {draft, jw_tiles_by_number(draft),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  JW_EACH_POINTER (const JwAsset, tile, draft->assets[JW_ASSET_TILE])
    g_hash_table_add(adder.names, g_strdup(tile->name));
  return adder;
}

void jw_tile_adder_clear(JwTileAdder *adder) {
  g_hash_table_unref(adder->numbers);
  g_hash_table_unref(adder->names);
}

static bool is_in_set(const char *name, gconstpointer names) {
  return g_hash_table_contains((GHashTable *)names, name);
}

JwTile *jw_tile_adder_add(JwTileAdder *adder, const char *wanted) {
  char *name = jw_name_unique(wanted, "-", is_in_set, adder->names);
  g_hash_table_add(adder->names, name);
  do
    adder->last_number++;
  while (g_hash_table_contains(adder->numbers, GINT_TO_POINTER(adder->last_number)));
  JwTile *tile = (JwTile *)jw_project_append(adder->draft, JW_ASSET_TILE, name);
  tile->number = adder->last_number;
  tile->asset.colour = jw_default_colour(&tile->asset);
  return tile;
}
