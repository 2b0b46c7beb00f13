/* A grid of colours. A click takes one up as the first colour, and a right click as the second. */
#pragma once

#include "editor/ui/pixels/desk.h"

/* `hint` follows a swatch's colour in its tooltip, and must last. */
GtkWidget *jw_swatches_new(JwDesk *desk, const char *label, const char *hint);

/* JwColour. */
void jw_swatches_show(GtkWidget *swatches, const GArray *colours);

/* Fills a drawing area, over checks if the colour is not opaque. */
void jw_paint_swatch(cairo_t *cr, JwColour colour, int width, int height);
