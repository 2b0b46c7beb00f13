/* A picture kept in a game. It never changes, so assets and undo steps share it.
 *
 * One that came as a PNG keeps those bytes. One that was drawn becomes a PNG only when it is saved.
 * A damaged picture keeps its text, so that saving the game loses nothing. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "editor/project/pixels/patches.h"

typedef struct {
  char *base64;      /* With no spaces. NULL for one that was drawn: see jw_picture_text. */
  int width, height; /* 0 when not even these can be read. */
  gboolean decoded;
  gboolean is_held_back; /* Its game has too many pixels, so it has none for now. */
  GdkPixbuf *pixels;
  JwPatches *patches; /* A PNG has none until they are asked for. */
} JwPicture;

JwPicture *jw_picture_from_base64(const char *text);

/* It takes a reference to the pixels, which are 8-bit RGBA and must not change again. */
JwPicture *jw_picture_from_pixels(GdkPixbuf *pixels);

/* The error's message is for the maker. */
JwPicture *jw_picture_from_file(const char *path, GError **error);

/* It shares what it can with `like`, which may be NULL. */
JwPicture *jw_picture_from_bitmap(const JwBitmap *bitmap, JwPicture *like);

/* A sound picture with a bitmap put in. If no pixel changes, it is the same picture. */
JwPicture *jw_picture_with(JwPicture *picture, const JwBitmap *bitmap, JwPixel at);

/* NULL for a damaged picture, and for no picture. */
const JwPatches *jw_picture_patches(JwPicture *picture);

/* Its PNG, in base64. Any thread may ask. */
char *jw_picture_text(const JwPicture *picture);

/* Whether they would be saved alike. Either may be NULL. */
bool jw_picture_equal(const JwPicture *picture, const JwPicture *other);

/* Frees what jw_picture_pixels gave, for a picture that only undo steps now hold. */
void jw_picture_rest(JwPicture *picture);

/* Whether its size can be read and is within the limit. False for no picture. */
gboolean jw_picture_has_fit_size(const JwPicture *picture);

/* 8-bit RGBA, decoded when first asked for. NULL for a damaged picture, and for no picture. */
GdkPixbuf *jw_picture_pixels(JwPicture *picture);

/* As its header says, or 0 if it does not start with one. */
gint64 jw_png_pixel_count(const guchar *png, gsize size);
/* As gdk_pixbuf_loader_write for a whole PNG, less its notes and colour profile. Those are never
 * used, and a small file's can inflate to gigabytes. */
gboolean jw_png_feed(GdkPixbufLoader *loader, const guchar *png, gsize size);

/* Both accept NULL. */
JwPicture *jw_picture_ref(JwPicture *picture);
void jw_picture_unref(JwPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwPicture, jw_picture_unref)
