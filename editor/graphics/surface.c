#include "editor/graphics/surface.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "editor/project/files.h"
#include "editor/project/pixels/bitmap.h"

JwSurface jw_surface_new(guint32 width, guint32 height) {
  return (JwSurface){width, height, g_new0(JwColour, (gsize)width * height)};
}

void jw_surface_clear(JwSurface *surface) {
  g_clear_pointer(&surface->pixels, g_free);
}

bool jw_surface_write_png(JwSurface *surface, const char *path, GError **error) {
  jw_colours_to_rgba((guint8 *)surface->pixels, surface->pixels,
                     (gsize)surface->width * surface->height);
  g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data(
      (const guchar *)surface->pixels, GDK_COLORSPACE_RGB, TRUE, 8, (int)surface->width,
      (int)surface->height, (int)(surface->width * sizeof(JwColour)), NULL, NULL);
  char *png = NULL;
  gsize size = 0;
  if (!gdk_pixbuf_save_to_buffer(pixbuf, &png, &size, "png", error, NULL))
    return false;
  g_autoptr(GBytes) bytes = g_bytes_new_take(png, size);
  return jw_file_write(path, bytes, error);
}

void jw_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                          double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}
