/* A PNG kept in a game. It never changes, so assets and undo steps share it.
 *
 * A damaged picture keeps its text, so that saving the game loses nothing. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
  char *base64;      /* With no spaces. */
  int width, height; /* 0 when not even these can be read. */
  gboolean decoded;
  GdkPixbuf *pixels;
} JwPicture;

JwPicture *jw_picture_from_base64(const char *text);

/* It takes a reference to the pixels, which are 8-bit RGBA and must not change again. */
JwPicture *jw_picture_from_pixels(GdkPixbuf *pixels);

/* The error's message is for the maker. */
JwPicture *jw_picture_from_file(const char *path, GError **error);

/* Whether its size can be read and is within the limit. False for no picture. */
gboolean jw_picture_has_fit_size(const JwPicture *picture);

/* 8-bit RGBA, decoded when first asked for. NULL for a damaged picture, and for no picture. */
GdkPixbuf *jw_picture_pixels(JwPicture *picture);

/* Both accept NULL. */
JwPicture *jw_picture_ref(JwPicture *picture);
void jw_picture_unref(JwPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwPicture, jw_picture_unref)
