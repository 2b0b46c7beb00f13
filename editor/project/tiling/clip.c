#include "editor/project/tiling/clip.h"

#include "editor/project/assets.h"
#include "editor/project/names.h"

/* The numbers of the tiles that it holds, as a set. */
static GHashTable *tiles_in(const JwStamp *stamp) {
  GHashTable *numbers = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwLayer, layer, stamp->layers)
    for (int row = 0; row < stamp->rows; row++)
      for (int column = 0; column < stamp->columns; column++)
        g_hash_table_add(numbers, GINT_TO_POINTER(jw_cell_tile(jw_layer_get(layer, column, row))));
  return numbers;
}

/* The copies keep their ids, by which a paste into the same game knows them. */
JwProject *jw_clip_new(const JwProject *from, const JwStamp *stamp) {
  JwProject *clip = jw_project_new_game();
  clip->width = clip->height = clip->tile_size = from->tile_size;
  g_autoptr(GHashTable) numbers = tiles_in(stamp);
  JW_EACH_POINTER (const JwTile, tile, from->assets[JW_ASSET_TILE]) {
    if (!g_hash_table_contains(numbers, GINT_TO_POINTER(tile->number)))
      continue;
    g_ptr_array_add(clip->assets[JW_ASSET_TILE], jw_asset_copy(&tile->asset));
    const JwAsset *sprite = jw_asset_sprite(from, &tile->asset);
    if (sprite && !jw_project_asset(clip, sprite->id))
      g_ptr_array_add(clip->assets[JW_ASSET_SPRITE], jw_asset_copy(sprite));
  }
  jw_stamp_add_as_brush(stamp, clip);
  return clip;
}

/* NOLINTNEXTLINE(misc-no-recursion): parts nest no deeper than their forms do. */
static bool parts_alike(const JwPart *part, const JwPart *other) {
  bool alike = part->form == other->form && part->children->len == other->children->len;
  for (guint i = 0; alike && i < part->form->setting_count; i++)
    alike = g_strcmp0(part->texts[i], other->texts[i]) == 0;
  for (guint i = 0; alike && i < part->children->len; i++) {
    const JwPart *child = part->children->pdata[i], *other_child = other->children->pdata[i];
    alike = g_strcmp0(child->name, other_child->name) == 0 && parts_alike(child, other_child);
  }
  return alike;
}

/* Whatever their names. */
static bool assets_alike(const JwAsset *asset, const JwAsset *other) {
  if (asset->kind == JW_ASSET_TILE &&
      ((const JwTile *)asset)->faces != ((const JwTile *)other)->faces)
    return false;
  bool looks_alike = asset->picture && other->picture
                         ? jw_picture_equal(asset->picture, other->picture)
                         : asset->picture == other->picture && asset->colour == other->colour;
  return looks_alike && parts_alike(asset->part, other->part);
}

/* The asset itself, or else its like: one of the same name, if there is a choice. */
static const JwAsset *counterpart(const JwProject *project, const JwAsset *asset) {
  const JwAsset *found = jw_project_asset(project, asset->id);
  if (found)
    return found;
  JW_EACH_POINTER (const JwAsset, other, project->assets[asset->kind])
    if ((!found || g_str_equal(other->name, asset->name)) && assets_alike(asset, other))
      found = other;
  return found;
}

/* NULL if there is no room for it. */
static const JwAsset *bring(JwProject *project, const JwAsset *asset) {
  const JwAsset *found = counterpart(project, asset);
  if (found)
    return found;
  g_autofree char *name = jw_name_for_asset(project, asset->kind, asset->name);
  int id = jw_project_add_asset(project, asset->kind);
  if (id == JW_NO_ID)
    return NULL;
  JwAsset *added = jw_project_edit_asset(project, id);
  jw_set_text(&added->name, name);
  added->colour = asset->colour;
  added->picture = jw_picture_ref(asset->picture);
  jw_part_unref(added->part);
  added->part = jw_part_ref(asset->part);
  jw_part_renew(&added->part, id);
  if (asset->kind == JW_ASSET_TILE)
    ((JwTile *)added)->faces = ((const JwTile *)asset)->faces;
  return added;
}

static const JwTile *bring_tile(const JwProject *clip, JwProject *project, const JwTile *tile) {
  const JwAsset *sprite = jw_asset_sprite(clip, &tile->asset);
  if (!sprite || jw_project_asset(project, tile->asset.id))
    return (const JwTile *)bring(project, &tile->asset);
  JwTile renamed = *tile;
  jw_part_ref(renamed.asset.part);
  g_free(jw_part_set(jw_part_own(&renamed.asset.part), "sprite", bring(project, sprite)->name));
  const JwAsset *brought = bring(project, &renamed.asset);
  jw_part_unref(renamed.asset.part);
  return (const JwTile *)brought;
}

static void renumber(JwLayer *layer, GHashTable *numbers) {
  for (int row = 0; row < (int)layer->rows->len; row++)
    for (int column = 0; column < layer->columns; column++) {
      JwCell cell = jw_layer_get(layer, column, row);
      int number =
          GPOINTER_TO_INT(g_hash_table_lookup(numbers, GINT_TO_POINTER(jw_cell_tile(cell))));
      JwCell brought = jw_cell(number, jw_cell_turn(cell));
      jw_layer_set(layer, column, row,
                   jw_cell_has_own_faces(cell)
                       ? jw_cell_with_faces(brought, jw_cell_own_faces(cell))
                       : brought);
    }
}

JwStamp *jw_clip_bring(const JwProject *clip, JwProject *project) {
  if (!clip->assets[JW_ASSET_BRUSH]->len)
    return NULL;
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  JW_EACH_POINTER (const JwTile, tile, clip->assets[JW_ASSET_TILE]) {
    const JwTile *brought = bring_tile(clip, project, tile);
    if (!brought)
      return NULL;
    g_hash_table_insert(numbers, GINT_TO_POINTER(tile->number), GINT_TO_POINTER(brought->number));
  }
  JwStamp *stamp = jw_stamp_from_brush(clip->assets[JW_ASSET_BRUSH]->pdata[0]);
  JW_EACH (JwLayer, layer, stamp->layers)
    renumber(layer, numbers);
  return stamp;
}
