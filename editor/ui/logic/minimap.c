#include "editor/ui/logic/minimap.h"

#include <math.h>

#include "editor/drawing/paint.h"
#include "editor/ui/logic/canvas/private.h"

enum { WIDTH = 150, HEIGHT = 100, MARGIN = 8, ABOVE_BUTTONS = 58 };

#define JW_TYPE_MINIMAP (jw_minimap_get_type())
G_DECLARE_FINAL_TYPE(JwMinimap, jw_minimap, JW, MINIMAP, GtkDrawingArea)

struct _JwMinimap {
  GtkDrawingArea parent;
  JwCanvas *canvas;
  cairo_surface_t *nodes; /* Kept while the canvas only moves. NULL until it is drawn. */
};

G_DEFINE_FINAL_TYPE(JwMinimap, jw_minimap, GTK_TYPE_DRAWING_AREA)

/* It follows the graph alone, so that it holds still under a drag. */
static JwView view_of(JwMinimap *self) {
  JwRect all = jw_canvas_extent(self->canvas);
  double zoom = fmin(fmin((WIDTH - 2.0 * MARGIN) / fmax(all.width, 1),
                          (HEIGHT - 2.0 * MARGIN) / fmax(all.height, 1)),
                     0.2);
  return (JwView){{WIDTH / 2.0 - (all.x + all.width / 2) * zoom,
                   HEIGHT / 2.0 - (all.y + all.height / 2) * zoom},
                  zoom};
}

static void add_box(cairo_t *cr, JwView view, JwRect rect) {
  cairo_rectangle(cr, view.origin.x + rect.x * view.zoom, view.origin.y + rect.y * view.zoom,
                  fmax(rect.width * view.zoom, 1), fmax(rect.height * view.zoom, 1));
}

static cairo_surface_t *nodes_new(JwMinimap *self, const JwGraphColours *colours, JwView view) {
  int density = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * density, HEIGHT * density);
  cairo_surface_set_device_scale(surface, density, density);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  const JwScene *scene = jw_canvas_scene(self->canvas);
  for (int i = 0; i < (int)scene->graph->nodes->len; i++) {
    const JwNode *node = jw_graph_node_at(scene->graph, i);
    add_box(cr, view, scene->nodes[i].rect);
    jw_set_colour(
        cr, jw_canvas_is_selected(self->canvas, i) ? colours->text : jw_node_colour(colours, node),
        jw_node_is_frame(node) || scene->dormant[i] ? 0.25 : 1);
    cairo_fill(cr);
  }
  return surface;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused) {
  JwMinimap *self = JW_MINIMAP(area);
  const JwGraphColours *colours =
      jw_graph_colours(adw_style_manager_get_dark(adw_style_manager_get_default()));
  JwView view = view_of(self);
  if (!self->nodes)
    self->nodes = nodes_new(self, colours, view);
  cairo_set_source_surface(cr, self->nodes, 0, 0);
  cairo_paint(cr);
  add_box(cr, view, jw_viewport_visible(JW_VIEWPORT(self->canvas)));
  jw_set_colour(cr, colours->accent, 0.12);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, colours->accent, 1);
  cairo_set_line_width(cr, 1.5);
  cairo_stroke(cr);
}

/* The canvas moves while it is being laid out, when no widget may come or go. So this one fades. */
static void refresh(JwMinimap *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self->canvas)))
    return;
  bool is_needed = jw_canvas_scene(self->canvas)->graph->nodes->len &&
                   !jw_rect_holds(jw_viewport_visible(JW_VIEWPORT(self->canvas)),
                                  jw_canvas_extent(self->canvas));
  gtk_widget_set_opacity(GTK_WIDGET(self), is_needed);
  gtk_widget_set_can_target(GTK_WIDGET(self), is_needed);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void draw_afresh(JwMinimap *self) {
  g_clear_pointer(&self->nodes, cairo_surface_destroy);
  refresh(self);
}

static void on_drag(JwMinimap *self, double unused_x, double unused_y, GtkGesture *drag) {
  double x = 0, y = 0;
  if (!gtk_gesture_get_point(drag, NULL, &x, &y))
    return;
  JwView map = view_of(self), view = jw_viewport_view(JW_VIEWPORT(self->canvas));
  GtkWidget *canvas = GTK_WIDGET(self->canvas);
  view.origin.x = round(gtk_widget_get_width(canvas) / 2.0 -
                        (CLAMP(x, 0, WIDTH) - map.origin.x) / map.zoom * view.zoom);
  view.origin.y = round(gtk_widget_get_height(canvas) / 2.0 -
                        (CLAMP(y, 0, HEIGHT) - map.origin.y) / map.zoom * view.zoom);
  jw_viewport_set_view(JW_VIEWPORT(canvas), view);
}

GtkWidget *jw_minimap_new(JwCanvas *canvas) {
  JwMinimap *self = g_object_new(
      JW_TYPE_MINIMAP, "content-width", WIDTH, "content-height", HEIGHT, "halign", GTK_ALIGN_END,
      "valign", GTK_ALIGN_END, "margin-bottom", ABOVE_BUTTONS, "overflow", GTK_OVERFLOW_HIDDEN,
      "opacity", 0.0, "can-target", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  self->canvas = canvas;
  JW_CONNECT(canvas, "moved", refresh, self);
  JW_CONNECT(canvas, "settled", draw_afresh, self);
  JW_CONNECT(adw_style_manager_get_default(), "notify::dark", draw_afresh, self);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(draw_afresh), NULL);
  return GTK_WIDGET(self);
}

static void jw_minimap_finalize(GObject *object) {
  g_clear_pointer(&JW_MINIMAP(object)->nodes, cairo_surface_destroy);
  G_OBJECT_CLASS(jw_minimap_parent_class)->finalize(object);
}

static void jw_minimap_class_init(JwMinimapClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_minimap_finalize;
}

static void jw_minimap_init(JwMinimap *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  gtk_widget_add_css_class(widget, "minimap");
  gtk_widget_set_tooltip_text(widget, _("Click or drag to look there"));
  jw_set_label(self, _("Minimap"));
  GtkGesture *drag = gtk_gesture_drag_new();
  JW_CONNECT(drag, "drag-begin", on_drag, self);
  JW_CONNECT(drag, "drag-update", on_drag, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}
