/* Showing a tile or an object type as the game does: its picture with crisp pixels, or a box. */
#pragma once

#include "editor/drawing/shape.h"
#include "editor/drawing/surface.h"
#include "editor/project/project.h"
#include "editor/ui/widgets/common.h"

/* The picture for cairo, kept with the picture. NULL for none, or a damaged one. */
cairo_surface_t *jw_picture_surface(JwPicture *picture);

/* Stretched over the box. */
void jw_paint_look(cairo_t *cr, const JwAsset *asset, JwRect box, double alpha);

/* A square widget that shows whatever asset it was last given. */
GtkWidget *jw_thumbnail_new(int size);
void jw_thumbnail_show(GtkWidget *thumbnail, const JwAsset *asset);

GdkRGBA jw_colour_to_rgba(JwColour colour);
JwColour jw_colour_from_rgba(const GdkRGBA *rgba);
