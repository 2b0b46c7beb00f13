#include "editor/import/art-import.h"

#include <glib/gi18n.h>

#include "editor/import/sprite.h"
#include "editor/import/tiles.h"
#include "editor/project/assets.h"
#include "editor/project/names.h"
#include "editor/project/room.h"

static bool is_from_sheet(const JwAsset *asset) {
  return asset->source.file && asset->source.cut.width && asset->source.cut.height;
}

GPtrArray *jw_art_targets(const JwProject *project, JwArtUse use) {
  GPtrArray *targets = g_ptr_array_new();
  g_autoptr(GHashTable) sheets = g_hash_table_new(NULL, NULL);
  if (use != JW_AS_TILES)
    g_ptr_array_extend(targets,
                       project->assets[use == JW_AS_SPRITE ? JW_ASSET_SPRITE : JW_ASSET_TYPE], NULL,
                       NULL);
  JW_EACH_POINTER (JwAsset, tile, project->assets[JW_ASSET_TILE])
    if (is_from_sheet(tile)
            ? use == JW_AS_TILES && g_hash_table_add(sheets, (gpointer)tile->source.file)
            : use == JW_AS_PICTURE)
      g_ptr_array_add(targets, tile);
  return targets;
}

void jw_art_choose_target(JwArtChoice *choice, const JwArt *art, const JwAsset *target) {
  choice->target = target ? target->id : JW_NO_ID;
  if (!target || jw_art_has_frames(art))
    return;
  if (is_from_sheet(target))
    choice->cut = target->source.cut;
  /* The maker may have corrected the size of the frames since. */
  if (target->kind == JW_ASSET_SPRITE && jw_picture_has_fit_size(target->picture) &&
      jw_part_word(target->part, "width"))
    jw_sprite_frame_size(target, &choice->cut.width, &choice->cut.height);
}

bool jw_art_offers_tile_size(const JwProject *project, const JwArtChoice *choice) {
  int size = choice->cut.width;
  return choice->use == JW_AS_TILES && size == choice->cut.height && size != project->tile_size &&
         size <= JW_MAX_TILE_SIZE;
}

static JwArtUse guess_use(const JwProject *project, const JwArt *art, JwCut *cut) {
  if (jw_art_has_frames(art))
    return JW_AS_SPRITE;
  JwCutGrid grid = jw_cut_grid(*cut, art->pixels);
  int size = project->tile_size;
  g_autofree char *name = g_utf8_strdown(art->name, -1);
  bool says_tiles = g_regex_match_simple("(?<!projec|rep|hos)tile", name, 0, 0);
  if (grid.columns * grid.rows > 1)
    return (says_tiles && cut->width == cut->height) || jw_cut_looks_like_tiles(*cut, art->pixels)
               ? JW_AS_TILES
               : JW_AS_SPRITE;
  if (says_tiles && cut->width % size == 0 && cut->height % size == 0)
    *cut = (JwCut){size, size};
  return cut->width == size && cut->height == size &&
                 (says_tiles || jw_cut_looks_like_tiles(*cut, art->pixels))
             ? JW_AS_TILES
             : JW_AS_PICTURE;
}

JwArtChoice jw_art_guess(const JwProject *project, const JwArt *art) {
  JwArtChoice choice = {.target = JW_NO_ID,
                        .cut = jw_art_has_frames(art)
                                   ? art->cut
                                   : jw_cut_guess(art->pixels, art->name, project->tile_size),
                        .is_solid = true,
                        .sets_tile_size = !project->assets[JW_ASSET_TILE]->len};
  for (choice.use = 0; choice.use < JW_AS_COUNT; choice.use++) {
    g_autoptr(GPtrArray) targets = jw_art_targets(project, choice.use);
    JW_EACH_POINTER (const JwAsset, target, targets)
      if (target->source.file == art->source) {
        jw_art_choose_target(&choice, art, target);
        return choice;
      }
  }
  choice.use = guess_use(project, art, &choice.cut);
  return choice;
}

static bool is_tile_source(const char *name, gconstpointer project) {
  return jw_import_find(project, JW_ASSET_TILE, name) != NULL;
}

/* Two sheets may have files of one name, and a sheet's file may get a new name. */
static const char *claim_source(JwProject *draft, const JwArt *art, const JwAsset *target) {
  const char *old = target ? target->source.file : NULL;
  if (old && is_tile_source(art->source, draft))
    return old;
  g_autofree char *unique = jw_name_unique(art->source, " ", is_tile_source, draft);
  const char *source = g_intern_string(unique);
  JW_EACH_POINTER (const JwAsset, tile, draft->assets[JW_ASSET_TILE])
    if (old && tile->source.file == old)
      jw_project_edit_asset(draft, tile->id)->source.file = source;
  return source;
}

static char *import_tiles(JwProject *draft, const JwArt *art, const JwArtChoice *choice,
                          JwImportReport *report) {
  JwCut cut = choice->cut;
  JwTileSheet sheet = {claim_source(draft, art, jw_project_asset(draft, choice->target)), art->name,
                       cut, choice->is_solid ? JW_FACES_ALL : 0};
  char *refusal = jw_import_tiles(draft, art->pixels, &sheet, report);
  if (refusal)
    return refusal;
  if (choice->sets_tile_size && jw_art_offers_tile_size(draft, choice)) {
    jw_project_set_tile_size(draft, cut.width);
    jw_import_done(report, _("The game's tiles are now %d pixels a side."), cut.width);
  }
  if (cut.width != draft->tile_size || cut.height != draft->tile_size)
    jw_import_note(report,
                   _("The tiles of “%s” are %d × %d pixels, so they are stretched to the game's "
                     "%d. Game Settings has the size of a tile."),
                   art->source, cut.width, cut.height, draft->tile_size);
  if (art->tags->len)
    jw_import_note(report,
                   _("Each frame of “%s” is a still tile. To animate a tile, import it as a sprite "
                     "and give the tile that."),
                   art->source);
  return NULL;
}

static void import_picture(JwProject *draft, const JwArt *art, int target, JwImportReport *report) {
  JwAsset *asset = target == JW_NO_ID ? jw_import_add(draft, JW_ASSET_TYPE, art->name)
                                      : jw_project_edit_asset(draft, target);
  g_autoptr(GdkPixbuf) pixels =
      jw_art_has_frames(art) ? jw_art_frame(art, 0) : g_object_ref(art->pixels);
  jw_import_set_pixels(draft, asset, pixels);
  asset->source = (JwImportSource){art->source};
  report->shown = asset->id;
  jw_import_done(
      report, target == JW_NO_ID ? _("Added the object “%s”.") : _("Updated the picture of “%s”."),
      asset->name);
  if (art->delays->len > 1)
    jw_import_note(report, _("Only the first frame of “%s” is used."), art->source);
  if (jw_asset_sprite(draft, asset))
    jw_import_note(report, _("“%s” has a sprite, which shows in place of its picture."),
                   asset->name);
}

/* An object whose size comes from its picture goes on standing where it stood. */
static void keep_feet(JwProject *draft, const JwProject *before) {
  JW_EACH_POINTER (const JwObjectType, type, before->assets[JW_ASSET_TYPE]) {
    JwBox old = jw_type_hitbox(before, type);
    JwBox now = jw_type_hitbox(draft, jw_project_type(draft, type->asset.id));
    if (old.width != now.width || old.height != now.height)
      jw_project_keep_feet(draft, type->asset.id, old);
  }
}

char *jw_art_import(JwProject *draft, const JwArt *art, const JwArtChoice *choice,
                    JwImportReport *report) {
  if (choice->target != JW_NO_ID && !jw_project_asset(draft, choice->target))
    return g_strdup(_("What it was to update has been deleted. Import it again."));
  g_autoptr(JwProject) before = jw_project_copy(draft);
  char *refusal = choice->use == JW_AS_PICTURE ? NULL : jw_cut_refusal(choice->cut, art->pixels);
  if (refusal)
    return refusal;
  if (choice->use == JW_AS_TILES)
    refusal = import_tiles(draft, art, choice, report);
  else if (choice->use == JW_AS_SPRITE)
    jw_import_sprite(draft, art, choice->cut, choice->target, report);
  else
    import_picture(draft, art, choice->target, report);
  if (refusal)
    return refusal;
  if (choice->use != JW_AS_TILES)
    keep_feet(draft, before);
  if (choice->use != JW_AS_PICTURE && jw_cut_loses_pixels(choice->cut, art->pixels))
    jw_import_note(report,
                   _("Part of “%s” lies past the last whole column or row, and is left out."),
                   art->source);
  JW_EACH_POINTER (const char, note, art->notes)
    jw_import_note(report, "%s", note);
  return jw_import_pixels_refusal(draft);
}

char *jw_import_art(JwProject *draft, const char *path, JwImportReport *report) {
  char *refusal = NULL;
  g_autoptr(JwArt) art = jw_art_read(path, &refusal);
  if (!art)
    return refusal;
  JwArtChoice choice = jw_art_guess(draft, art);
  return jw_art_import(draft, art, &choice, report);
}
