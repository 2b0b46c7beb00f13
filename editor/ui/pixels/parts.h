/* The parts of the pixel editor. Each keeps the desk that it is given. */
#pragma once

#include "editor/ui/pixels/desk.h"

GtkWidget *jw_pixel_canvas_new(JwDesk *desk);

/* Gives `editor` the "pixels." actions: the clipboard, the selection, flips and turns. */
void jw_pixel_actions_install(GtkWidget *editor, JwDesk *desk);

/* The bar over the canvas. `sheet` is a toggle to put on it. */
GtkWidget *jw_pixel_options_new(JwDesk *desk, GtkWidget *sheet);

/* It says the size of a frame, and changes it. */
GtkWidget *jw_resize_button_new(JwDesk *desk);

GtkWidget *jw_colour_panel_new(JwDesk *desk);

/* The open animation as it plays, with each stroke as it is made. */
GtkWidget *jw_pixel_preview_new(JwDesk *desk);

/* A box of `size` bytes, zeroed but for this start, that is freed with its widget. */
typedef struct {
  GtkWidget *widget;
  JwDesk *desk;
  void (*refresh)(gpointer part);
} JwDeskPart;

gpointer jw_desk_part_new(JwDesk *desk, GtkWidget *widget, gsize size,
                          void (*refresh)(gpointer part));
gpointer jw_desk_part_of(gpointer widget);
