/* Drawing where an object went, over the game or over a room that is being edited. */
#pragma once

#include "editor/ui/preview/what-if/what-if.h"
#include "editor/ui/widgets/viewport.h"

/* As 0xRRGGBB. They are seen against the game's colours, so they do not follow the theme. */
enum { JW_OLD_PATH_COLOUR = 0xFFFFFF, JW_NEW_PATH_COLOUR = 0xFF7800, JW_TRAIL_COLOUR = 0xFF4FD8 };

typedef struct {
  cairo_t *cr;
  JwView view;
  int place; /* The id of the location, or of the room, that shows. */
} JwPathCanvas;

/* JwWhereabouts. It fades toward its start. */
void jw_paint_trail(const JwPathCanvas *canvas, const GArray *spots);

/* The old path, the new one, and a ghost of the object where that ends. */
void jw_paint_trial(const JwPathCanvas *canvas, const JwTrial *trial);
