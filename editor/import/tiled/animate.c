/* A tile's animation, as a sprite. A sprite has one rate, so a longer frame is repeated. */
#include <glib/gi18n.h>

#include "editor/import/cut.h"
#include "editor/import/tiled/tiles.h"

enum { MOST_STEPS = 2000, MOST_SPRITES = 4096 };

/* The longest time, in milliseconds, that every frame lasts a whole number of. */
static gint64 common_beat(const GArray *timing, gint64 *total) {
  gint64 beat = 0;
  JW_EACH (const JwTmxFrame, frame, timing) {
    *total += frame->milliseconds;
    for (gint64 other = frame->milliseconds; other;) {
      gint64 rest = beat % other;
      beat = other;
      other = rest;
    }
  }
  return MAX(beat, 1);
}

static void set_timing(JwAsset *sprite, const GArray *timing, JwImportReport *report) {
  gint64 total = 0, beat = common_beat(timing, &total);
  if (total / beat > MOST_STEPS) {
    beat = jw_ceiling_divide(total, MOST_STEPS);
    jw_import_note(report, _("The frames of “%s” are timed to the nearest %d ms."), sprite->name,
                   (int)beat);
  }
  g_autoptr(GString) steps = g_string_new(NULL);
  int number = 0;
  bool loops = true;
  JW_EACH (const JwTmxFrame, frame, timing) {
    number++;
    for (gint64 i = MAX(1, (frame->milliseconds + beat / 2) / beat); i > 0; i--)
      g_string_append_printf(steps, "%s%d", steps->len ? " " : "", number);
    loops = frame->milliseconds > 0;
  }
  JwPart *own = jw_part_own(&sprite->part);
  JwPart *animation = own->children->len ? jw_part_own(jw_part_child_slot(own, 0))
                                         : jw_part_append(own, JW_PART_ANIMATION, "play");
  g_free(jw_part_set(animation, "frames", steps->str));
  /* Rounded up, so that a frame that is due just then is not late. */
  jw_part_set_word(animation, "rate", jw_ceiling_divide(1000 * JW_ONE, beat));
  jw_part_set_word(animation, "loop", loops);
}

static void set_sheet(JwProject *draft, JwAsset *sprite, const GPtrArray *frames, int size) {
  int count = (int)frames->len, columns = MIN(count, JW_MAX_PICTURE_SIDE / size);
  g_autoptr(GdkPixbuf) sheet =
      jw_pixels_new(columns * size, (count + columns - 1) / columns * size);
  for (int i = 0; i < count; i++)
    gdk_pixbuf_copy_area(frames->pdata[i], 0, 0, size, size, sheet, i % columns * size,
                         i / columns * size);
  jw_import_set_pixels(draft, sprite, sheet);
  jw_part_set_word(jw_part_own(&sprite->part), "width", size);
  jw_part_set_word(jw_part_own(&sprite->part), "height", size);
}

/* NULL for a design that is still, or has to be. */
static char *timing_text(const JwDesign *design, int size, JwImportReport *report) {
  if (!design->timing)
    return NULL;
  int across = JW_MAX_PICTURE_SIDE / size;
  if (design->timing->len > (guint)MIN(across * across, MOST_STEPS)) {
    jw_import_note(report, _("Animations with more frames than a sprite can hold are left out."));
    return NULL;
  }
  GString *text = g_string_new(NULL);
  JW_EACH (const JwTmxFrame, frame, design->timing)
    g_string_append_printf(text, "%s%d", text->len ? " " : "", frame->milliseconds);
  return g_string_free(text, FALSE);
}

void jw_tiled_animate(JwProject *draft, JwAsset *tile, const JwDesign *design, JwLedger *ledger,
                      JwImportReport *report) {
  int size = gdk_pixbuf_get_width(design->picture);
  g_autofree char *timing = timing_text(design, size, report);
  bool has_changed = jw_ledger_put(ledger, "timing", NULL, timing);
  if (!timing && !has_changed)
    return;
  /* Not the sheet's own name, or importing that sheet as a sprite would replace this one. */
  g_autofree char *source = g_strdup_printf("%s animation", tile->source.file);
  const JwAsset *shown = jw_asset_sprite(draft, tile);
  bool is_ours = shown && g_strcmp0(shown->source.file, source) == 0;
  if (!timing && is_ours)
    g_free(jw_part_set(jw_part_own(&tile->part), "sprite", NULL));
  if (!timing || (!is_ours && (shown || !has_changed)))
    return;
  if (!is_ours && draft->assets[JW_ASSET_SPRITE]->len >= MOST_SPRITES) {
    jw_import_note(report, _("Animations past the game's first %d sprites are left out."),
                   MOST_SPRITES);
    return;
  }
  JwAsset *sprite = is_ours ? jw_project_edit_asset(draft, shown->id)
                            : jw_import_add(draft, JW_ASSET_SPRITE, tile->name);
  sprite->source = (JwImportSource){g_intern_string(source)};
  set_sheet(draft, sprite, design->frames, size);
  if (has_changed)
    set_timing(sprite, design->timing, report);
  g_free(jw_part_set(jw_part_own(&tile->part), "sprite", sprite->name));
}
