#include "editor/import/sprite.h"

#include <glib/gi18n.h>

#include "editor/import/animations.h"
#include "editor/import/match.h"

/* A sprite's sheet has no margin and no spacing. */
static GdkPixbuf *without_gaps(GdkPixbuf *pixels, JwCut cut) {
  JwCutGrid grid = jw_cut_grid(cut, pixels);
  GdkPixbuf *sheet = jw_pixels_new(grid.columns * cut.width, grid.rows * cut.height);
  for (int row = 0; row < grid.rows; row++)
    for (int column = 0; column < grid.columns; column++)
      gdk_pixbuf_copy_area(pixels, jw_cut_start(cut, cut.width, column),
                           jw_cut_start(cut, cut.height, row), cut.width, cut.height, sheet,
                           column * cut.width, row * cut.height);
  return sheet;
}

/* Rows mean nothing where the frames came in a list. */
static GArray *pieces_of(const JwAsset *sprite, bool is_list) {
  GArray *pieces = jw_pieces_new();
  GdkPixbuf *sheet = jw_picture_pixels(sprite->picture);
  JwCut cut = {0};
  if (!sheet || !jw_sprite_frame_size(sprite, &cut.width, &cut.height))
    return pieces;
  JwCutGrid grid = jw_cut_grid(cut, sheet);
  for (int i = 0; i < MIN(grid.columns * grid.rows, JW_MAX_TILES); i++) {
    int column = i % grid.columns, row = i / grid.columns;
    g_autoptr(GdkPixbuf) piece = jw_cut_piece(cut, sheet, column, row);
    jw_pieces_add(pieces, is_list ? i : column, is_list ? 0 : row, piece);
  }
  return pieces;
}

static bool has_tag(const JwArt *art, const char *name) {
  JW_EACH (const JwTag, tag, art->tags)
    if (g_strcmp0(tag->name, name) == 0)
      return true;
  return false;
}

static void follow_frames(JwAsset *sprite, const JwArt *art, GArray *earlier,
                          JwImportReport *report) {
  g_autoptr(GArray) later = pieces_of(sprite, jw_art_has_frames(art));
  jw_pieces_match(earlier, later);
  JwPart *part = jw_part_own(&sprite->part);
  for (guint i = 0; i < part->children->len; i++)
    if (!has_tag(art, (*jw_part_child_slot(part, i))->name))
      jw_animation_rematch(jw_part_own(jw_part_child_slot(part, i)), earlier, report);
  for (int i = 0; !part->children->len && i < (int)earlier->len; i++)
    if (jw_piece_at(earlier, i)->digest && jw_piece_at(earlier, i)->match != i) {
      jw_import_note(report,
                     _("The frames of “%s” have new numbers. Check any logic that shows one by "
                       "its number."),
                     sprite->name);
      break;
    }
}

void jw_import_sprite(JwProject *draft, const JwArt *art, JwCut cut, int target,
                      JwImportReport *report) {
  JwAsset *sprite = target == JW_NO_ID ? jw_import_add(draft, JW_ASSET_SPRITE, art->name)
                                       : jw_project_edit_asset(draft, target);
  g_autoptr(GArray) earlier = pieces_of(sprite, jw_art_has_frames(art));
  g_autoptr(GdkPixbuf) sheet = without_gaps(art->pixels, cut);
  jw_import_set_pixels(draft, sprite, sheet);
  sprite->source = (JwImportSource){art->source, cut, .brought = sprite->source.brought};
  JwPart *part = jw_part_own(&sprite->part);
  jw_part_set_word(part, "width", cut.width);
  jw_part_set_word(part, "height", cut.height);
  if (earlier->len)
    follow_frames(sprite, art, earlier, report);
  jw_import_animations(sprite, art, report);

  JwCutGrid grid = jw_cut_grid(cut, art->pixels);
  int count = jw_art_has_frames(art) ? (int)art->delays->len : grid.columns * grid.rows;
  report->shown = sprite->id;
  jw_import_done(report,
                 target == JW_NO_ID
                     ? ngettext("Added the sprite “%s”, with %d frame.",
                                "Added the sprite “%s”, with %d frames.", count)
                     : ngettext("Updated the sprite “%s”, which has %d frame.",
                                "Updated the sprite “%s”, which has %d frames.", count),
                 sprite->name, count);
}
