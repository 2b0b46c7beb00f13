/* A game's icon, which is one of its own pictures. */
#pragma once

#include "editor/project/project.h"

/* The picture of the object type that its maker chose, or else the first picture of an object type
 * or a tile, or else a box of the first object type's colour on the game's background. */
GdkPixbuf *jw_icon_of(const JwProject *project);

/* Centred in a clear square. It grows only by whole numbers, so that pixels stay crisp. */
GdkPixbuf *jw_icon_at_size(GdkPixbuf *icon, int side);

GBytes *jw_icon_png(GdkPixbuf *icon, int side);
