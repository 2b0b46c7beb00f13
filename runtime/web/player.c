#include "runtime/web/player.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/core/input/bindings.h"
#include "runtime/core/input/input.h"
#include "runtime/core/saves/saves.h"
#include "runtime/shell/language.h"
#include "runtime/shell/pacer.h"
#include "runtime/shell/trace.h"
#include "runtime/shell/warning.h"
#include "runtime/web/storage.h"

/* It lasts as long as the page. */
struct JwWebPlayer {
  JwPack *pack;
  JwGame *game;
  JwSurface surface;
  JwController controller;
  JwPacer pacer;
};

static void print_warning(const JwWarning *warning, void *data) {
  fprintf(stderr, jw_translate("warning: %s\n"), jw_warning_text(warning).text);
}

static bool restart(JwWebPlayer *player, const JwStorage *storage) {
  if (player->game)
    jw_saves_flush(player->game);
  JwGame *game = jw_game_new(player->pack, (JwListener){print_warning, .storage = storage});
  if (!game) {
    fprintf(stderr, "%s\n", jw_translate(JW_PACK_NO_MEMORY));
    return false;
  }
  jw_game_free(player->game);
  player->game = game;
  if (storage)
    jw_controller_lend_labels(&player->controller, game);
  return true;
}

void jw_web_use_language(const char *table, size_t size) {
  jw_language_use_table(table, size);
}

JwWebPlayer *jw_web_open_with(const void *pack, size_t size, JwCallFinder *find_call) {
  const char *fault = JW_PACK_NO_MEMORY;
  JwWebPlayer *player = calloc(1, sizeof *player);
  if (player)
    player->pack = jw_pack_load(pack, size, find_call, &fault);
  if (player && player->pack) {
    uint32_t width = player->pack->width, height = player->pack->height;
    player->surface = (JwSurface){width, height, calloc((size_t)width * height, sizeof(JwColour))};
    if (player->surface.pixels)
      return jw_web_restart(player) ? player : NULL;
  }
  fprintf(stderr, "%s\n", jw_translate(fault));
  return NULL;
}

JwGame *jw_web_game(JwWebPlayer *player) {
  return player->game;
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

bool jw_web_has_quit(const JwWebPlayer *player) {
  return player->game->state.has_quit;
}

bool jw_web_restart(JwWebPlayer *player) {
  return restart(player, jw_web_storage());
}

const char *jw_web_key_code(JwKey key) {
#define CODE(id, name, label, code, ...) code,
  static const char *const CODES[JW_KEY_COUNT] = {"", JW_KEYS(CODE)};
  return CODES[key];
}

const char *jw_web_action_name(const JwWebPlayer *player, int action) {
  return action < jw_action_count(player->game) ? jw_action_name(player->game, action).bytes : "";
}

const char *jw_web_bound_key(const JwWebPlayer *player, uint32_t who, int action, int place) {
  return jw_key_label(player->game, jw_bound(player->game, JW_KEYBOARD, who, action, place));
}

uint32_t jw_web_player_count(const JwWebPlayer *player) {
  return jw_player_count(player->game);
}

bool jw_web_is_on_touch_screens(const JwWebPlayer *player, int action) {
  const JwAction *part = jw_action_part(player->game, action);
  return !part || part->on_touch_screens;
}

JwJumpUse jw_web_jump_use(const JwWebPlayer *player) {
  return player->pack->jump_use;
}

bool jw_web_uses_mouse(const JwWebPlayer *player) {
  return jw_input_uses_mouse(player->game);
}

JwKeyOwner jw_web_key_owner(const JwWebPlayer *player, JwKey key, bool with_ctrl, bool with_alt) {
  return jw_key_owner(player->game, key, with_ctrl, with_alt);
}

void jw_web_label_key(JwWebPlayer *player, JwKey key, const char *label) {
  jw_controller_label(&player->controller, key, label);
}

void jw_web_set_key(JwWebPlayer *player, JwKey key, bool down) {
  jw_controller_set(&player->controller, key, down);
}

void jw_web_set_action(JwWebPlayer *player, uint32_t action, bool down) {
  jw_controller_set(&player->controller, jw_action_switch(0, action), down);
}

void jw_web_set_pad(JwWebPlayer *player, uint32_t pad, uint32_t buttons) {
  jw_controller_set_pad(&player->controller, pad, buttons);
}

void jw_web_set_mouse_button(JwWebPlayer *player, uint32_t button, bool down) {
  jw_controller_set(&player->controller, JW_KEY_MOUSE_LEFT + button, down);
}

void jw_web_point(JwWebPlayer *player, int32_t x, int32_t y) {
  jw_controller_point(&player->controller, x, y);
}

void jw_web_turn_wheel(JwWebPlayer *player, bool up) {
  jw_controller_turn_wheel(&player->controller, up);
}

void jw_web_release_all(JwWebPlayer *player) {
  jw_controller_release_all(&player->controller);
}

void jw_web_resume(JwWebPlayer *player, double milliseconds) {
  player->pacer = jw_pacer_start(player->pack->fps, (int64_t)(milliseconds * 1000));
}

uint32_t jw_web_advance(JwWebPlayer *player, double milliseconds) {
  uint32_t due = jw_pacer_frames_due(&player->pacer, (int64_t)(milliseconds * 1000));
  for (uint32_t i = 0; i < due && !player->game->state.has_quit; i++)
    jw_controller_step(&player->controller, player->game);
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
  if (!restart(player, NULL))
    return false;
  JwScript spans = {0};
  JwTrace trace = {0};
  bool sound = jw_script_parse(&spans, player->game, script, strlen(script), "input", stderr) &&
               jw_trace_init(&trace, player->game, watch, hash, stderr);
  if (sound)
    jw_trace_run(&trace, player->game, &spans, frames, every, stdout);
  fflush(stdout);
  jw_trace_clear(&trace);
  jw_script_clear(&spans);
  return sound;
}
