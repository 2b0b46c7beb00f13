#include "runtime/core/screens/screens.h"

#include "runtime/core/picture/layers.h"
#include "runtime/core/picture/scene.h"
#include "runtime/core/screens/box-look.h"
#include "runtime/core/screens/instruments.h"

bool jw_screens_hold_world(const JwGame *game) {
  return jw_dialogue_open(game) != NULL;
}

static const JwScreenPart *settings_of(const JwPack *pack, int64_t screen) {
  return screen == JW_NOWHERE ? NULL : (const JwScreenPart *)pack->screens[screen].part;
}

/* The screen that it lies over, or else itself. */
static const JwScreenPart *lowest_of(const JwPack *pack, const JwScreenPart *screen) {
  const JwScreenPart *under =
      screen && screen->over ? settings_of(pack, jw_pack_find_screen(pack, screen->over)) : NULL;
  return under ? under : screen;
}

JwArea jw_screens_window(const JwGame *game) {
  const JwPack *pack = game->pack;
  const JwScreenPart *screen = lowest_of(pack, settings_of(pack, game->state.screen));
  if (!screen || screen->world == JW_WORLD_IS_HIDDEN)
    return (JwArea){0, 0, pack->width, pack->height};
  int64_t x = screen->window_x, y = screen->window_y;
  return (JwArea){x, y,
                  screen->window_width ? screen->window_width : jw_greatest(pack->width - x, 1),
                  screen->window_height ? screen->window_height : jw_greatest(pack->height - y, 1)};
}

bool jw_screens_show_world(const JwGame *game) {
  const JwScreenPart *screen = settings_of(game->pack, game->state.screen);
  return !screen || (screen->world != JW_WORLD_IS_HIDDEN &&
                     lowest_of(game->pack, screen)->world != JW_WORLD_IS_HIDDEN);
}

static void draw_ground(const JwGame *game, const JwScreenPart *screen, const JwEasel *easel) {
  JwArea sight = jw_easel_sight(easel), window = jw_screens_window(game);
  JwArea covered = jw_screens_show_world(game) ? jw_area_overlap(window, sight) : (JwArea){0};
  if (covered.width < sight.width || covered.height < sight.height) {
    jw_draw_box(easel, sight, game->pack->background | JW_OPAQUE);
    jw_draw_box(easel, sight, screen ? (JwColour)screen->background : 0);
  }
  if (!jw_area_is_empty(covered)) {
    JwEasel within = jw_easel_within(easel, window);
    jw_render_world(game, &within);
  }
}

static void draw_screen(const JwGame *game, int64_t screen, const JwEasel *easel) {
  const JwPack *pack = game->pack;
  const JwPackRoom *room = &pack->screens[screen];
  int64_t time = jw_screen_owner(game, screen)->frames_run, dim = settings_of(pack, screen)->dim;
  if (dim)
    jw_draw_box(easel, jw_easel_sight(easel), (JwColour)(dim * 255 / 100) << 24);
  jw_render_layers(pack, room, false, time, easel);
  JW_EACH_CHILD (JwInstrument, instrument, room->part, JW_PART_INSTRUMENT)
    jw_instrument_draw(game, screen, instrument, easel);
  jw_render_layers(pack, room, true, time, easel);
}

void jw_screens_draw(const JwGame *game, const JwEasel *easel) {
  const JwScreenPart *screen = settings_of(game->pack, game->state.screen);
  const JwScreenPart *lowest = lowest_of(game->pack, screen);
  draw_ground(game, lowest, easel);
  if (lowest != screen)
    draw_screen(game, jw_pack_find_screen(game->pack, screen->over), easel);
  if (screen)
    draw_screen(game, game->state.screen, easel);

  const JwDialogue *box = jw_dialogue_shown(game);
  if (box && box->choices)
    jw_menu_draw(game, box, easel);
  else if (box)
    jw_say_draw(game, box, easel);
}
