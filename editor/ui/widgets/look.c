#include "editor/ui/widgets/look.h"

#include <math.h>

cairo_surface_t *jw_picture_surface(JwPicture *picture) {
  GdkPixbuf *pixels = jw_picture_pixels(picture);
  if (!pixels)
    return NULL;
  cairo_surface_t *surface = g_object_get_data(G_OBJECT(pixels), "surface");
  if (!surface) {
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, picture->width, picture->height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    gdk_cairo_set_source_pixbuf(cr, pixels, 0, 0);
    cairo_paint(cr);
    g_object_set_data_full(G_OBJECT(pixels), "surface", surface,
                           (GDestroyNotify)cairo_surface_destroy);
  }
  return surface;
}

void jw_paint_look(cairo_t *cr, const JwAsset *asset, JwRect box, double alpha) {
  cairo_surface_t *surface = jw_picture_surface(asset->picture);
  cairo_save(cr);
  cairo_rectangle(cr, box.x, box.y, box.width, box.height);
  cairo_clip(cr);
  if (surface) {
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / asset->picture->width, box.height / asset->picture->height);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  } else {
    jw_set_colour(cr, asset->colour, 1);
  }
  cairo_paint_with_alpha(cr, alpha);
  cairo_restore(cr);
}

/* It keeps a copy of the look alone, as assets go stale. */
static void free_look(gpointer look) {
  jw_picture_unref(((JwAsset *)look)->picture);
  g_free(look);
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                           gpointer data) {
  const JwAsset *look = data;
  JwRect box = {2, 2, width - 4, height - 4};
  if (jw_picture_surface(look->picture)) {
    double scale = (double)width / MAX(look->picture->width, look->picture->height);
    scale = scale > 1 ? floor(scale) : scale;
    box.width = look->picture->width * scale;
    box.height = look->picture->height * scale;
    box.x = floor((width - box.width) / 2);
    box.y = floor((height - box.height) / 2);
  }
  jw_paint_look(cr, look, box, 1);
}

GtkWidget *jw_thumbnail_new(int size) {
  return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                      "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

void jw_thumbnail_show(GtkWidget *thumbnail, const JwAsset *asset) {
  JwAsset *look = g_new(JwAsset, 1);
  *look = (JwAsset){.colour = asset->colour, .picture = jw_picture_ref(asset->picture)};
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail, look, free_look);
}

GdkRGBA jw_colour_to_rgba(JwColour colour) {
  return (GdkRGBA){(float)(colour >> 16 & 255) / 255, (float)(colour >> 8 & 255) / 255,
                   (float)(colour & 255) / 255, 1};
}

JwColour jw_colour_from_rgba(const GdkRGBA *rgba) {
  return 0xFF000000 | (JwColour)lroundf(rgba->red * 255) << 16 |
         (JwColour)lroundf(rgba->green * 255) << 8 | (JwColour)lroundf(rgba->blue * 255);
}
