/* Showing a tile or an object type as the game does: its picture with crisp pixels, or a box. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/graphics/surface.h"
#include "editor/project/project.h"
#include "editor/ui/widgets/common.h"

/* The picture for cairo, kept with the picture. NULL for none, or a damaged one. */
cairo_surface_t *jw_picture_surface(JwPicture *picture);

/* Part of a picture, or else a box of a colour. It is stale when its asset is. */
typedef struct {
  JwPicture *picture; /* NULL for none, or a damaged one. */
  JwRect area;
  JwColour colour;
  JwSlope shape; /* A tile's. Only its colour is cut to it. */
  bool is_mirrored;
} JwLook;

/* What a tile, an object type or a sprite shows first: a frame of its sprite, or its picture. */
JwLook jw_look_of(const JwProject *project, const JwAsset *asset);

/* Where a slope's surface is, `x` pixels into the tile, when that is drawn in `cell`. */
JwPoint jw_slope_point(const JwSlope *slope, JwRect cell, JwNumber x);

/* Stretched over the box. */
void jw_paint_look(cairo_t *cr, const JwLook *look, JwRect box, double alpha);

/* As large as whole pixels allow, in the middle of the box. */
void jw_paint_look_within(cairo_t *cr, const JwLook *look, JwRect box);

/* A square widget that shows whatever it was last given. */
GtkWidget *jw_thumbnail_new(int size);
void jw_thumbnail_show_look(GtkWidget *thumbnail, JwLook look);

#define JW_MAP_ICON "jw-map-symbolic"

/* For the kinds that have no look, and for the headings of those that have. */
const char *jw_asset_icon(JwAssetKind kind);

static inline bool jw_asset_has_look(JwAssetKind kind) {
  return kind == JW_ASSET_TILE || kind == JW_ASSET_TYPE || kind == JW_ASSET_SPRITE;
}

GdkRGBA jw_colour_to_rgba(JwColour colour);
JwColour jw_colour_from_rgba(const GdkRGBA *rgba);
