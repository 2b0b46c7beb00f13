/* A game's icon, which is one of its own pictures. */
#pragma once

#include "editor/project/project.h"

/* Its sprite's first frame, or else its own picture, or else NULL. */
GdkPixbuf *jw_icon_of_asset(const JwProject *project, const JwAsset *asset);

/* The picture of the object type that its maker chose, or else the game's own, or else the first of
 * an object type or a tile, or else a box of the first object type's colour on the background. */
GdkPixbuf *jw_icon_of(const JwProject *project);

/* Centred in a clear square. It grows only by whole numbers, so that pixels stay crisp. */
GdkPixbuf *jw_icon_at_size(GdkPixbuf *icon, int side);

GBytes *jw_icon_png(GdkPixbuf *icon, int side);
