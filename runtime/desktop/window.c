#include "runtime/desktop/window.h"

#include "runtime/shell/bundle.h"
#include "runtime/shell/language.h"

static int scale_to_fit(const JwSurface *surface, int width, int height) {
  return SDL_max(1, SDL_min(width / (int)surface->width, height / (int)surface->height));
}

/* With no display SDL settles for a driver that shows nothing, and the game would run unseen. */
static bool start_video(void) {
  /* Or else Windows would stretch, and so blur, the window on a dense screen. */
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
    return false;
  const char *driver = SDL_GetCurrentVideoDriver();
  bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
  if (unseen && !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
    SDL_SetError("%s", jw_translate("there is no display"));
    return false;
  }
  return true;
}

bool jw_game_window_open(JwGameWindow *window, const JwPack *pack) {
  int width = (int)pack->width, height = (int)pack->height;
  *window = (JwGameWindow){.surface = {pack->width, pack->height, NULL}};
  window->surface.pixels = SDL_calloc((size_t)width * (size_t)height, sizeof(JwColour));
  if (!window->surface.pixels || !start_video())
    return false;

  SDL_Rect desktop = {0};
  SDL_GetDisplayUsableBounds(0, &desktop);
  int scale = scale_to_fit(&window->surface, desktop.w * 7 / 8, desktop.h * 7 / 8);
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  window->window = SDL_CreateWindow(
      pack->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width * scale, height * scale,
      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
  if (!window->window)
    return false;
  SDL_SetWindowMinimumSize(window->window, width, height);
  SDL_StopTextInput(); /* An input method would swallow the letter keys. */
  window->renderer = SDL_CreateRenderer(window->window, -1, 0);
  if (!window->renderer)
    return false;
  window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STREAMING, width, height);
  /* Shown last, because making a renderer may replace the window with another. */
  SDL_ShowWindow(window->window);
  return window->texture != NULL;
}

void jw_game_window_set_icon(JwGameWindow *window, const uint8_t *icon) {
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
      (void *)icon, JW_ICON_SIDE, JW_ICON_SIDE, 32, JW_ICON_SIDE * 4, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window->window, surface);
  SDL_FreeSurface(surface);
}

static SDL_Rect place_of_picture(const JwGameWindow *window) {
  const JwSurface *surface = &window->surface;
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(window->renderer, &width, &height);
  int scale = scale_to_fit(surface, width, height);
  SDL_Rect place = {.w = (int)surface->width * scale, .h = (int)surface->height * scale};
  place.x = (width - place.w) / 2;
  place.y = (height - place.h) / 2;
  return place;
}

/* On a dense screen, a mouse event counts in larger units than the renderer does. */
SDL_Point jw_game_window_pixel_at(const JwGameWindow *window, int x, int y) {
  int units = 0, pixels = 0;
  SDL_GetWindowSize(window->window, &units, NULL);
  SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
  SDL_Rect place = place_of_picture(window);
  int scale = place.w / (int)window->surface.width;
  return (SDL_Point){(x * pixels / SDL_max(units, 1) - place.x) / scale,
                     (y * pixels / SDL_max(units, 1) - place.y) / scale};
}

void jw_game_window_draw(JwGameWindow *window, const JwGame *game) {
  const JwSurface *surface = &window->surface;
  jw_render_game(game, surface);
  SDL_UpdateTexture(window->texture, NULL, surface->pixels,
                    (int)(surface->width * sizeof(JwColour)));

  SDL_Rect place = place_of_picture(window);
  SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(window->renderer);
  SDL_RenderCopy(window->renderer, window->texture, NULL, &place);
  SDL_RenderPresent(window->renderer);
}

void jw_game_window_set_full_screen(JwGameWindow *window, bool full_screen) {
  if (SDL_SetWindowFullscreen(window->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
    return;
  window->full_screen = full_screen;
  SDL_ShowCursor(full_screen && !window->needs_pointer ? SDL_DISABLE : SDL_ENABLE);
}

void jw_game_window_close(JwGameWindow *window) {
  if (window->renderer)
    SDL_DestroyRenderer(window->renderer);
  if (window->window)
    SDL_DestroyWindow(window->window);
  SDL_free(window->surface.pixels);
  *window = (JwGameWindow){0};
}
