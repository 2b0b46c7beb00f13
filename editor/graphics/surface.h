/* The core's surfaces, in the editor. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "runtime/core/render.h"

enum { JW_MAX_PNG_SIDE = 1000000 };

/* Every pixel starts clear. */
JwSurface jw_surface_new(guint32 width, guint32 height);

void jw_surface_clear(JwSurface *surface);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JwSurface, jw_surface_clear)

/* Turns the surface's own pixels into the PNG's, so it is of no more use afterwards. */
bool jw_surface_write_png(JwSurface *surface, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Sets cairo's source from 0xRRGGBB, ignoring any bits above. */
static inline void jw_set_colour(cairo_t *cr, guint32 rgb, double alpha) {
  cairo_set_source_rgba(cr, (rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0,
                        (rgb & 255) / 255.0, alpha);
}

void jw_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                          double radius);
