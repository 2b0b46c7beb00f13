#include "editor/level/screen-shot.h"

#include "editor/export/packer.h"
#include "editor/level/samples.h"
#include "editor/level/still.h"
#include "runtime/core/render.h"
#include "runtime/core/screens/instruments.h"

/* Logic could be faulty or leave the screen, and sounds only cost time. */
static JwProject *still_game_new(const JwProject *project, const JwAsset *screen) {
  JwProject *still = jw_project_copy(project);
  JW_EACH_ASSET (asset, project)
    jw_project_still_asset(still, asset);
  g_free(jw_part_set(jw_project_edit_part(still, jw_project_game(still)->id), "start-screen",
                     screen->name));
  return still;
}

/* The pack has a screen's instruments in the project's order. */
static void measure_instruments(JwScreenShot *shot, const JwGame *game, const JwAsset *screen) {
  for (guint i = 0; i < game->pack->screen_count; i++) {
    const JwPackPart *packed = game->pack->screens[i].part;
    if (!g_str_equal(game->pack->screens[i].name, screen->name))
      continue;
    for (guint at = 0; at < MIN(packed->child_count, screen->part->children->len); at++) {
      const JwPart *instrument = screen->part->children->pdata[at];
      JwArea area = jw_instrument_area(game, (const void *)packed->children[at]);
      JwRect rect = {(double)area.x, (double)area.y, (double)area.width, (double)area.height};
      /* The core makes a thin bar thicker, to be picked. Its edges are dragged as they are. */
      if (jw_part_word(instrument, "kind") == JW_SHOWS_BAR)
        rect.height = (double)jw_part_word(instrument, "height");
      g_hash_table_insert(shot->rects, GINT_TO_POINTER(instrument->id),
                          g_memdup2(&rect, sizeof rect));
    }
  }
}

JwScreenShot *jw_screen_shot_new(const JwProject *project, const JwAsset *screen,
                                 bool with_samples) {
  g_autoptr(JwProject) still = still_game_new(project, screen);
  if (with_samples)
    jw_project_fill_samples(still);
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwPack) pack = jw_pack_from_project(still, problems);
  JwGame *game = pack ? jw_game_new(pack, (JwListener){0}) : NULL;
  if (!game)
    return NULL;
  JwScreenShot *shot = g_new(JwScreenShot, 1);
  shot->display = cairo_image_surface_create(CAIRO_FORMAT_RGB24, project->width, project->height);
  shot->rects = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  jw_render_game(game, &(JwSurface){(guint32)project->width, (guint32)project->height,
                                    (void *)cairo_image_surface_get_data(shot->display)});
  cairo_surface_mark_dirty(shot->display);
  measure_instruments(shot, game, screen);
  jw_game_free(game);
  return shot;
}

void jw_screen_shot_free(JwScreenShot *shot) {
  cairo_surface_destroy(shot->display);
  g_hash_table_unref(shot->rects);
  g_free(shot);
}

JwRect jw_screen_shot_rect(const JwScreenShot *shot, int instrument) {
  const JwRect *rect = g_hash_table_lookup(shot->rects, GINT_TO_POINTER(instrument));
  return rect ? *rect : (JwRect){0};
}
