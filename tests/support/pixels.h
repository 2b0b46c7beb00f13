/* Pictures written as letters, with "/" between rows: red, green, blue, white, yellow, "." for
 * black, and " " for clear. Any other colour reads as "?". */
#pragma once

#include "tests/support/frames.h"

static const char PIXEL_LETTERS[] = " .rgbwy";
static const JwColour PIXEL_COLOURS[] = {0,          0xFF000000, 0xFFFF0000, 0xFF00FF00,
                                         0xFF0000FF, 0xFFFFFFFF, 0xFFFFFF00};

static inline gboolean put_picture(const GMatchInfo *match, GString *xml, gpointer data) {
  g_autofree char *letters = g_match_info_fetch(match, 1);
  g_auto(GStrv) rows = g_strsplit(letters, "/", -1);
  g_autoptr(GdkPixbuf) picture =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, strlen(rows[0]), g_strv_length(rows));
  guchar *pixel = gdk_pixbuf_get_pixels(picture);
  for (const char *letter = letters; *letter; letter++)
    for (int i = 0; i < 4 && *letter != '/'; i++)
      *pixel++ =
          PIXEL_COLOURS[strchr(PIXEL_LETTERS, *letter) - PIXEL_LETTERS] >> (int[]){16, 8, 0, 24}[i];
  g_autofree char *png = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", NULL, NULL));
  g_autofree char *text = g_base64_encode((const guchar *)png, size);
  g_string_append_printf(xml, "<picture>%s</picture>", text);
  return FALSE;
}

/* A game of that size at 10 frames a second, on black, with tiles of 2. Letters in braces are a
 * <picture>. With no <map>, it starts in the room called R. */
G_GNUC_PRINTF(3, 4)
static inline Play *play_drawn(int width, int height, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *inside = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *text = g_strdup_printf(
      "<game width='%d' height='%d' fps='10' tile-size='2' background='#000'>%s%s</game>", width,
      height, inside,
      strstr(inside, "<map") ? "" : "<map start='L'><location name='L' room='R'/></map>");
  g_autoptr(GRegex) braces = g_regex_new("\\{([ .rgbwy/]+)\\}", 0, 0, NULL);
  g_autofree char *xml = g_regex_replace_eval(braces, text, -1, 0, 0, put_picture, NULL, NULL);
  return play_new(xml);
}

static inline const char *letters_of(const JwSurface *surface) {
  g_autoptr(GString) letters = g_string_new(NULL);
  for (uint32_t at = 0; at < surface->width * surface->height; at++) {
    char letter = '?';
    FOR_EACH_ROW (i, PIXEL_COLOURS)
      if (PIXEL_COLOURS[i] == surface->pixels[at])
        letter = PIXEL_LETTERS[i];
    g_string_append_printf(letters, "%s%c", at && at % surface->width == 0 ? "/" : "", letter);
  }
  return lasting(letters->str);
}

static inline const char *frame_letters(const Play *play) {
  g_autofree JwColour *pixels = pixels_of(play);
  return letters_of(&(JwSurface){play->pack->width, play->pack->height, pixels});
}

static inline JwColour first_pixel(const Play *play) {
  g_autofree JwColour *pixels = pixels_of(play);
  return pixels[0];
}

#define expect_frame(play, rows) g_assert_cmpstr(frame_letters(play), ==, rows)

/* This frame and those that follow it, with spaces between. */
static inline const char *film_of(Play *play, int frames) {
  g_autoptr(GString) film = g_string_new(frame_letters(play));
  while (--frames)
    g_string_append_printf(film, " %s", frame_letters(play_frames(play, 1, 0)));
  return lasting(film->str);
}

#define expect_film(play, frames, rows) g_assert_cmpstr(film_of(play, frames), ==, rows)
