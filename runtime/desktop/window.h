/* The window of a game: resizable, and scaled by whole numbers so that pixels stay crisp. */
#pragma once

#include <SDL.h>

#include "runtime/core/render.h"

typedef struct {
  SDL_Window *window;
  SDL_Renderer *renderer;
  SDL_Texture *texture;
  JwSurface surface;
  bool full_screen;
  bool needs_pointer; /* Or else a full screen hides it. */
} JwGameWindow;

/* On failure SDL_GetError says why. The window must be closed either way. */
bool jw_game_window_open(JwGameWindow *window, const JwPack *pack);

/* The pixels are as in a bundle. */
void jw_game_window_set_icon(JwGameWindow *window, const uint8_t *icon);

void jw_game_window_draw(JwGameWindow *window, const JwGame *game);

/* From a place in a mouse event to the game's pixel there, which may be outside its picture. */
SDL_Point jw_game_window_pixel_at(const JwGameWindow *window, int x, int y);

void jw_game_window_set_full_screen(JwGameWindow *window, bool full_screen);
void jw_game_window_close(JwGameWindow *window);
