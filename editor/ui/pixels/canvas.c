/* The frame that is being drawn on, with its neighbours and guides. */
#include <math.h>

#include "editor/ui/pixels/paint.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/reel.h"
#include "editor/ui/widgets/self-drawn.h"

enum { LEAST_GRID = 12, LEAST_CHECK = 8, MIRROR_COLOUR = 0xFF4FD8 };

#define JW_TYPE_PIXEL_CANVAS (jw_pixel_canvas_get_type())
G_DECLARE_FINAL_TYPE(JwPixelCanvas, jw_pixel_canvas, JW, PIXEL_CANVAS, JwViewport)

struct _JwPixelCanvas {
  JwViewport parent;
  JwDesk *desk;
  JwRect fitted;
};

G_DEFINE_FINAL_TYPE(JwPixelCanvas, jw_pixel_canvas, JW_TYPE_VIEWPORT)

static JwDesk *desk_of(JwViewport *viewport) {
  return JW_PIXEL_CANVAS(viewport)->desk;
}

static JwRect frame_of(JwViewport *viewport) {
  return jw_pixel_box_rect(jw_bitmap_box(desk_of(viewport)->sketch->now));
}

static JwRect jw_pixel_canvas_extent(JwViewport *viewport) {
  JwRect frame = frame_of(viewport);
  return desk_of(viewport)->pen.wraps
             ? (JwRect){-frame.width, -frame.height, 3 * frame.width, 3 * frame.height}
             : frame;
}

static void jw_pixel_canvas_list_landmarks(JwViewport *viewport) {
  JwRect frame = frame_of(viewport);
  JwPixelBox selection = desk_of(viewport)->sketch->selection;
  g_autofree char *size = g_strdup_printf(_("%d × %d"), (int)frame.width, (int)frame.height);
  jw_viewport_add_landmark(viewport, frame, _("Drawing Area"), size);
  if (selection.width)
    jw_viewport_add_landmark(viewport, jw_pixel_box_rect(selection), _("Selected Pixels"), "");
}

/* The frame before is reddened and the one after is blued. */
static void paint_onion_skin(JwViewport *viewport, cairo_t *cr) {
  static const guint32 tints[] = {0xFF3030, 0x3070FF};
  const JwDesk *desk = desk_of(viewport);
  for (int i = 1; i >= 0 && jw_picture_pixels(desk->picture); i--) {
    if (!desk->neighbours[i])
      continue;
    JwLook look = {desk->picture, jw_area_rect(jw_sheet_frame(desk->sheet, desk->neighbours[i]))};
    cairo_push_group(cr);
    jw_paint_look(cr, &look, jw_viewport_to_widget(viewport, frame_of(viewport)), 1);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    jw_set_colour(cr, tints[i], 0.5);
    cairo_paint(cr);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.4);
  }
}

static void add_line(JwViewport *viewport, cairo_t *cr, JwRect line, double thickness) {
  JwRect box = jw_rect_on_screen(viewport, line);
  double before = floor(thickness / 2);
  if (line.width > 0)
    cairo_rectangle(cr, box.x, box.y - before, box.width, thickness);
  else
    cairo_rectangle(cr, box.x - before, box.y, thickness, box.height);
}

/* Outside the picture, where they hide nothing. */
static void paint_seam_marks(JwViewport *viewport, cairo_t *cr) {
  enum { LENGTH = 10 };
  JwRect frame = frame_of(viewport);
  double length = LENGTH / jw_viewport_view(viewport).zoom;
  for (int seam = 0; seam < 2; seam++)
    for (int far = 0; far < 2; far++) {
      double x = far ? 2 * frame.width : -frame.width - length;
      double y = far ? 2 * frame.height : -frame.height - length;
      add_line(viewport, cr, (JwRect){seam * frame.width, y, 0, length}, 2);
      add_line(viewport, cr, (JwRect){x, seam * frame.height, length, 0}, 2);
    }
  jw_set_colour(cr, 0x808080, 1);
  cairo_fill(cr);
}

static void paint_guides(JwViewport *viewport, cairo_t *cr) {
  const JwPen *pen = &desk_of(viewport)->pen;
  JwRect frame = frame_of(viewport), seen = jw_rect_overlap(frame, jw_viewport_visible(viewport));
  /* Lines would hide the seams that tiling is there to show. */
  if (jw_viewport_view(viewport).zoom >= LEAST_GRID && !pen->wraps) {
    for (int x = (int)seen.x + 1; x < seen.x + seen.width; x++)
      add_line(viewport, cr, (JwRect){x, 0, 0, frame.height}, 1);
    for (int y = (int)seen.y + 1; y < seen.y + seen.height; y++)
      add_line(viewport, cr, (JwRect){0, y, frame.width, 0}, 1);
    jw_set_colour(cr, 0x606060, 0.18);
    cairo_fill(cr);
  }
  if (pen->wraps)
    paint_seam_marks(viewport, cr);
  if (pen->mirrors_across)
    add_line(viewport, cr, (JwRect){frame.width / 2, 0, 0, frame.height}, 2);
  if (pen->mirrors_down)
    add_line(viewport, cr, (JwRect){0, frame.height / 2, frame.width, 0}, 2);
  jw_set_colour(cr, MIRROR_COLOUR, 0.8);
  cairo_fill(cr);
}

static void paint_selection(JwViewport *viewport, cairo_t *cr) {
  static const double dashes[] = {4};
  JwPixelBox selection = desk_of(viewport)->sketch->selection;
  if (!selection.width)
    return;
  JwRect box = jw_rect_on_screen(viewport, jw_pixel_box_rect(selection));
  cairo_save(cr);
  cairo_rectangle(cr, box.x, box.y, box.width, box.height);
  cairo_set_line_width(cr, 2);
  jw_set_colour(cr, 0, 1);
  cairo_stroke_preserve(cr);
  cairo_set_dash(cr, dashes, 1, 0);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void jw_pixel_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwViewport *viewport = JW_VIEWPORT(widget);
  const JwDesk *desk = desk_of(viewport);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  JwRect box = jw_viewport_to_widget(viewport, frame_of(viewport));
  /* Several to a pixel where there is room, so that they are not taken for grey pixels. */
  double check = jw_viewport_view(viewport).zoom / 2;
  while (check < LEAST_CHECK)
    check *= 2;
  jw_paint_checks(cr, jw_viewport_to_widget(viewport, jw_pixel_canvas_extent(viewport)), check);
  if (desk->shows_onion_skin)
    paint_onion_skin(viewport, cr);
  int around = desk->pen.wraps;
  for (int down = -around; down <= around; down++)
    for (int across = -around; across <= around; across++)
      jw_paint_bitmap(
          cr, desk->sketch->now,
          (JwRect){box.x + across * box.width, box.y + down * box.height, box.width, box.height});
  paint_guides(viewport, cr);
  paint_selection(viewport, cr);
  jw_toolbox_paint_ghost(desk->toolbox, cr);
}

static void refresh(JwViewport *viewport) {
  JwPixelCanvas *self = JW_PIXEL_CANVAS(viewport);
  JwRect extent = jw_pixel_canvas_extent(viewport);
  if (extent.width != self->fitted.width || extent.height != self->fitted.height)
    jw_viewport_fit(viewport, 0);
  self->fitted = extent;
  jw_viewport_refresh(viewport);
}

GtkWidget *jw_pixel_canvas_new(JwDesk *desk) {
  JwPixelCanvas *self = g_object_new(JW_TYPE_PIXEL_CANVAS, NULL);
  self->desk = g_object_ref(desk);
  jw_toolbox_attach(desk->toolbox, JW_VIEWPORT(self));
  JW_CONNECT(desk, "changed", refresh, self);
  JW_CONNECT(desk, "drawn", jw_viewport_refresh, self);
  return GTK_WIDGET(self);
}

static void jw_pixel_canvas_finalize(GObject *object) {
  g_object_unref(JW_PIXEL_CANVAS(object)->desk);
  G_OBJECT_CLASS(jw_pixel_canvas_parent_class)->finalize(object);
}

static void bind_keys(GtkWidgetClass *widget) {
  static const guint arrows[] = {GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down};
  for (int i = 0; i < 4; i++) {
    int way = i % 2 ? 1 : -1;
    gtk_widget_class_add_binding_action(widget, arrows[i], 0, "pixels.nudge", "(ii)",
                                        i < 2 ? way : 0, i < 2 ? 0 : way);
  }
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Delete, 0, "pixels.erase", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_BackSpace, 0, "pixels.erase", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "pixels.select-none", NULL);
}

static void jw_pixel_canvas_class_init(JwPixelCanvasClass *klass) {
  static const double zooms[] = {0.0625, 0.125, 0.25, 0.5, 1,  2,  3,  4,  5,  6, 8,
                                 10,     12,    16,   20,  24, 28, 32, 48, 64, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_pixel_canvas_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_pixel_canvas_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 48;
  viewport->fits_clear_of_buttons = true;
  viewport->extent = jw_pixel_canvas_extent;
  viewport->list_landmarks = jw_pixel_canvas_list_landmarks;
  bind_keys(GTK_WIDGET_CLASS(klass));
}

static void jw_pixel_canvas_init(JwPixelCanvas *self) {
  jw_set_label(self, _("Pixel Canvas"));
  gtk_widget_add_css_class(GTK_WIDGET(self), "room-canvas");
}
