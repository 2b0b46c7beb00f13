/* For libFuzzer: whatever the bytes, a pack is refused with a message or else it plays. */
#include <stdlib.h>

#include "nodes/catalogue/catalogue.h"
#include "runtime/core/render.h"
#include "runtime/shell/bundle.h"
#include "runtime/shell/warning.h"

/* A larger screen is as sound, but drawing it would take all the fuzzer's time. */
enum { FRAMES = 4, MOST_PIXELS_DRAWN = 256 * 192 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void word_warning(const JwWarning *warning, void *unused) {
  jw_warning_text(warning);
}

static void play(JwGame *game) {
  for (uint32_t frame = 0; frame < FRAMES; frame++)
    jw_game_step(game, frame % 2 ? 1U << JW_BUTTON_JUMP : 1U << JW_BUTTON_RIGHT);
  size_t count = (size_t)game->pack->width * game->pack->height;
  if (count > MOST_PIXELS_DRAWN)
    return;
  JwSurface surface = {game->pack->width, game->pack->height, calloc(count, sizeof(JwColour))};
  jw_render_game(game, &surface);
  free(surface.pixels);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  /* A bundle's checksum would stop every change before the loader, so bare packs are tried too. */
  JwBundle bundle;
  if (jw_bundle_find(&bundle, bytes, size)) {
    bytes = bundle.parts[JW_PART_PACK];
    size = bundle.sizes[JW_PART_PACK];
  }
  const char *message = NULL;
  JwPack *pack = jw_pack_load(bytes, size, jw_catalogue_find_call, &message);
  if (!pack && !(message && *message))
    abort();
  JwGame *game = pack ? jw_game_new(pack, (JwListener){word_warning, NULL}) : NULL;
  if (game)
    play(game);
  jw_game_free(game);
  jw_pack_free(pack);
  return 0;
}
