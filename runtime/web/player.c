#include "runtime/web/player.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/shell/pacer.h"
#include "runtime/shell/trace.h"
#include "runtime/shell/warning.h"

/* It lasts as long as the page. */
struct JwWebPlayer {
  JwPack *pack;
  JwGame *game;
  JwSurface surface;
  JwController controller;
  JwPacer pacer;
};

static void print_warning(const JwWarning *warning, void *data) {
  fprintf(stderr, "warning: %s\n", jw_warning_text(warning).text);
}

static bool restart(JwWebPlayer *player) {
  JwGame *game = jw_game_new(player->pack, (JwListener){print_warning, NULL});
  if (!game)
    return false;
  jw_game_free(player->game);
  player->game = game;
  return true;
}

JwWebPlayer *jw_web_open_with(const void *pack, size_t size, JwCallFinder *find_call) {
  const char *fault = JW_PACK_NO_MEMORY;
  JwWebPlayer *player = calloc(1, sizeof *player);
  if (player)
    player->pack = jw_pack_load(pack, size, find_call, &fault);
  if (player && player->pack) {
    uint32_t width = player->pack->width, height = player->pack->height;
    player->surface = (JwSurface){width, height, calloc((size_t)width * height, sizeof(JwColour))};
    if (player->surface.pixels && restart(player))
      return player;
  }
  fprintf(stderr, "%s\n", fault);
  return NULL;
}

uint32_t jw_web_width(const JwWebPlayer *player) {
  return player->surface.width;
}

uint32_t jw_web_height(const JwWebPlayer *player) {
  return player->surface.height;
}

uint32_t jw_web_frame(const JwWebPlayer *player) {
  return player->game->state.frame;
}

void jw_web_set_button(JwWebPlayer *player, JwButton button, JwSource source, bool down) {
  jw_controller_set(&player->controller, button, source, down);
}

void jw_web_release_all(JwWebPlayer *player) {
  jw_controller_release_all(&player->controller);
}

void jw_web_resume(JwWebPlayer *player, double milliseconds) {
  player->pacer = jw_pacer_start(player->pack->fps, (int64_t)(milliseconds * 1000));
}

uint32_t jw_web_advance(JwWebPlayer *player, double milliseconds) {
  uint32_t due = jw_pacer_frames_due(&player->pacer, (int64_t)(milliseconds * 1000));
  for (uint32_t i = 0; i < due; i++)
    jw_game_step(player->game, jw_controller_sample(&player->controller));
  return due;
}

const void *jw_web_draw(JwWebPlayer *player) {
  const JwSurface *surface = &player->surface;
  jw_render_game(player->game, surface);
  /* WebAssembly is little-endian, so red and blue change places. */
  for (size_t i = 0; i < (size_t)surface->width * surface->height; i++) {
    JwColour pixel = surface->pixels[i];
    surface->pixels[i] = (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
  }
  return surface->pixels;
}

bool jw_web_simulate(JwWebPlayer *player, uint32_t frames, const char *script, const char *watch,
                     uint32_t every, bool hash) {
  if (!restart(player)) {
    fputs(JW_PACK_NO_MEMORY "\n", stderr);
    return false;
  }
  JwScript spans = {0};
  JwTrace trace = {0};
  bool sound = jw_script_parse(&spans, script, strlen(script), "input", stderr) &&
               jw_trace_init(&trace, player->game, watch, hash, stderr);
  if (sound)
    jw_trace_run(&trace, player->game, &spans, frames, every, stdout);
  fflush(stdout);
  jw_trace_clear(&trace);
  jw_script_clear(&spans);
  return sound;
}
