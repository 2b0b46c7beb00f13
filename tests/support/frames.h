/* Ways to look at the frame that a game draws. */
#pragma once

#include "runtime/core/picture/draw.h"
#include "runtime/core/render.h"
#include "tests/support/play.h"

static inline JwColour *pixels_of(const Play *play) {
  JwSurface surface = {play->pack->width, play->pack->height};
  surface.pixels = g_new0(JwColour, surface.width * surface.height);
  jw_render_game(play->game, &surface);
  return surface.pixels;
}

/* For a game that is no Play. */
static inline GBytes *picture_of(const JwGame *game) {
  const JwPack *pack = game->pack;
  size_t size = sizeof(JwColour) * pack->width * pack->height;
  void *pixels = g_malloc(size);
  jw_render_game(game, &(JwSurface){pack->width, pack->height, pixels});
  return g_bytes_new_take(pixels, size);
}

static inline bool look_alike(const Play *a, const Play *b) {
  g_autofree JwColour *first = pixels_of(a), *second = pixels_of(b);
  return !memcmp(first, second, a->pack->width * a->pack->height * sizeof *first);
}

/* The smallest area round all the pixels of an opaque 0xRRGGBB. */
static inline JwArea area_of_colour(const Play *play, JwColour colour) {
  g_autofree JwColour *pixels = pixels_of(play);
  int64_t width = play->pack->width, left = width, right = 0, top = -1, bottom = -1;
  for (int64_t i = 0; i < width * play->pack->height; i++)
    if (pixels[i] == (colour | JW_OPAQUE)) {
      left = MIN(left, i % width);
      right = MAX(right, i % width);
      top = top < 0 ? i / width : top;
      bottom = i / width;
    }
  return top < 0 ? (JwArea){0} : (JwArea){left, top, right - left + 1, bottom - top + 1};
}

/* Such as "2,3 10x7", or "none". */
static inline const char *area_text(JwArea area) {
  g_autofree char *text =
      g_strdup_printf("%d,%d %dx%d", (int)area.x, (int)area.y, (int)area.width, (int)area.height);
  return jw_area_is_empty(area) ? "none" : lasting(text);
}

#define expect_colour(play, colour, area) \
  g_assert_cmpstr(area_text(area_of_colour(play, colour)), ==, area)
