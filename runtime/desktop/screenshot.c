#include "runtime/desktop/screenshot.h"

#include <SDL.h>
#include <errno.h>

#include "runtime/core/render.h"
#include "runtime/system/system.h"

#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "runtime/shell/language.h"

typedef struct {
  const char *path;
  int fault; /* An errno, or 0. */
} Destination;

/* stb hands over the whole file at once. */
static void write_png(void *data, void *png, int size) {
  Destination *destination = data;
  destination->fault = jw_system_write(destination->path, png, (size_t)size) ? 0 : errno;
}

bool jw_screenshot_write(const JwGame *game, const char *path) {
  size_t count = (size_t)game->pack->width * game->pack->height;
  JwSurface surface = {game->pack->width, game->pack->height, SDL_calloc(count, sizeof(JwColour))};
  Destination destination = {path, ENOMEM};
  if (surface.pixels) {
    jw_render_game(game, &surface);
    for (size_t i = 0; i < count; i++)
      surface.pixels[i] = SDL_SwapBE32(surface.pixels[i] << 8 | surface.pixels[i] >> 24);
    stbi_write_png_to_func(write_png, &destination, (int)surface.width, (int)surface.height, 4,
                           surface.pixels, 0);
  }
  SDL_free(surface.pixels);
  if (destination.fault)
    fprintf(stderr, jw_translate("%s: The file could not be written (%s). %s\n"), path,
            strerror(destination.fault),
            destination.fault == ENOSPC ? jw_translate("Make room, or choose another disk.")
                                        : jw_translate("Choose another name or folder."));
  return !destination.fault;
}
