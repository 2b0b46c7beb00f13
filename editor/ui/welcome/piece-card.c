#include "editor/ui/welcome/piece-card.h"

#include "editor/start/starter.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/widgets/look.h"

enum { SIDE = 52, BRUSH_HEIGHT = 170, MOST_BRUSH_SIDE = 320 };

static void draw_brush(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer cells) {
  int across = cairo_image_surface_get_width(cells), down = cairo_image_surface_get_height(cells);
  int scale = MAX(MIN(width / across, height / down), 1);
  cairo_translate(cr, (width - across * scale) >> 1,
                  across > width && down < height ? height - down : (height - down * scale) >> 1);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, cells, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

static GtkWidget *picture_new(const JwProject *set, const JwAsset *piece) {
  GtkWidget *picture = jw_thumbnail_new(SIDE);
  gtk_widget_add_css_class(picture, "piece-picture");
  if (piece->kind != JW_ASSET_BRUSH) {
    jw_thumbnail_show_look(picture, jw_look_of(set, piece));
    return picture;
  }
  g_object_set(picture, "content-height", BRUSH_HEIGHT, "halign", GTK_ALIGN_FILL, "overflow",
               GTK_OVERFLOW_HIDDEN, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_brush,
                                 jw_room_picture_new(set, (const JwRoom *)piece, MOST_BRUSH_SIDE),
                                 (GDestroyNotify)cairo_surface_destroy);
  return picture;
}

GtkWidget *jw_piece_card_new(const JwProject *set, const JwAsset *piece) {
  g_autofree char *line = jw_starter_describe(piece);
  GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  if (piece->kind != JW_ASSET_SOUND)
    jw_append(piece->kind == JW_ASSET_BRUSH ? whole : row, picture_new(set, piece));
  jw_append(whole, row);
  GtkWidget *words =
      jw_append(row, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  jw_append(words, jw_label_new(piece->name, "heading"));
  jw_append(words, jw_paragraph_new(line, "caption"));
  GtkWidget *mark = jw_append(row, gtk_image_new_from_icon_name("list-add-symbolic"));
  gtk_widget_add_css_class(mark, "dim-label");

  GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "child", whole, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class(card, "piece");
  gtk_widget_add_css_class(card, "card");
  jw_set_label(card, piece->name);
  jw_set_description(card, line);
  g_object_set_data(G_OBJECT(card), "piece", (gpointer)piece);
  g_object_set_data(G_OBJECT(card), "mark", mark);
  return card;
}

const JwAsset *jw_piece_card_piece(GtkWidget *card) {
  return g_object_get_data(G_OBJECT(card), "piece");
}

void jw_piece_card_tick(GtkWidget *card) {
  g_object_set(g_object_get_data(G_OBJECT(card), "mark"), "icon-name", "object-select-symbolic",
               "css-classes", (const char *[]){"success", NULL}, NULL);
}
