#include "editor/ui/guide/pointer.h"

#include "editor/graphics/surface.h"
#include "editor/level/place.h"

enum { RING = 5, ARROW_LENGTH = 30, ARROW_HEAD = 10, LARGEST_ARROWED = 120 };

struct _JwPointer {
  GtkWidget parent;
  GtkWidget *start, *end, *ghost;
  JwPointing shown; /* `apart` is weak. */
};

G_DEFINE_FINAL_TYPE(JwPointer, jw_pointer, GTK_TYPE_WIDGET)

static bool same_place(JwRect one, JwRect other) {
  return jw_rect_holds(one, other) && jw_rect_holds(other, one);
}

/* A change of class starts the ring's pulse again. */
static void show_ring(GtkWidget *ring, JwRect rect, const char *name, const char *old_name) {
  gtk_widget_set_visible(ring, rect.width > 0);
  if (name == old_name)
    return;
  jw_set_description(ring, name ? name : "");
  (gtk_widget_has_css_class(ring, "again") ? gtk_widget_remove_css_class
                                           : gtk_widget_add_css_class)(ring, "again");
}

void jw_pointer_show(JwPointer *self, const JwPointing *pointing) {
  JwPointing *shown = &self->shown;
  if (same_place(shown->at, pointing->at) && same_place(shown->to, pointing->to) &&
      same_place(shown->ghost, pointing->ghost) && shown->apart == pointing->apart &&
      shown->at_name == pointing->at_name && shown->to_name == pointing->to_name)
    return;
  show_ring(self->start, pointing->at, pointing->at_name, shown->at_name);
  show_ring(self->end, pointing->to, pointing->to_name, shown->to_name);
  gtk_widget_set_visible(self->ghost, pointing->ghost.width > 0);
  gtk_widget_set_opacity(self->start, !pointing->apart);
  if (shown->apart)
    gtk_widget_remove_css_class(shown->apart, "guide-target");
  g_clear_weak_pointer(&shown->apart);
  *shown = *pointing;
  if (shown->apart) {
    gtk_widget_add_css_class(shown->apart, "guide-target");
    g_object_add_weak_pointer(G_OBJECT(shown->apart), (gpointer *)&shown->apart);
  }
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void place(GtkWidget *child, JwRect rect) {
  int width = 0, height = 0;
  if (!gtk_widget_get_visible(child))
    return;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  gtk_widget_size_allocate(child,
                           &(GtkAllocation){(int)lround(rect.x), (int)lround(rect.y),
                                            MAX((int)lround(rect.width), width),
                                            MAX((int)lround(rect.height), height)},
                           -1);
}

static void jw_pointer_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  JwPointer *self = JW_POINTER(widget);
  place(self->start, jw_rect_grown(self->shown.at, RING));
  place(self->end, jw_rect_grown(self->shown.to, RING));
  place(self->ghost, self->shown.ghost);
}

/* Where a line from the middle of a ring toward a point is clear of it. */
static JwPoint edge_toward(JwRect rect, JwPoint point) {
  rect = jw_rect_grown(rect, RING);
  JwPoint middle = jw_rect_middle(rect), way = jw_way_between(middle, point);
  double part = fmin(rect.width / 2 / fmax(fabs(way.x), 1), rect.height / 2 / fmax(fabs(way.y), 1));
  return (JwPoint){middle.x + way.x * part, middle.y + way.y * part};
}

static void draw_arrow(JwPointer *self, GtkSnapshot *snapshot, JwPoint from, JwPoint to,
                       bool is_dashed) {
  JwRect box = jw_rect_grown(jw_rect_between(from, to), 2 * ARROW_HEAD);
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT((float)box.x, (float)box.y,
                                                              (float)box.width, (float)box.height));
  double head = fmin(ARROW_HEAD, jw_distance(from, to) / 2.5);
  cairo_translate(cr, to.x, to.y);
  cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  /* A white edge first, so that it shows on any colour. */
  for (int is_edge = 1; is_edge >= 0; is_edge--) {
    jw_set_theme_ink(self, cr, is_edge ? "light_1" : "guide_color", 1);
    cairo_set_line_width(cr, is_edge ? 5 : 3);
    cairo_set_dash(cr, (const double[]){4, 10}, is_dashed ? 2 : 0, 0);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, -jw_distance(from, to), 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_move_to(cr, -head, -0.7 * head);
    cairo_line_to(cr, 0, 0);
    cairo_line_to(cr, -head, 0.7 * head);
    cairo_stroke(cr);
  }
}

/* It comes aslant from the window's middle, where there is always room. */
static void draw_click_arrow(JwPointer *self, GtkSnapshot *snapshot) {
  JwRect ring = jw_rect_grown(self->shown.at, RING + 2);
  JwPoint middle = jw_rect_middle(ring);
  JwPoint way = {2 * middle.x < gtk_widget_get_width(GTK_WIDGET(self)) ? 1 : -1,
                 2 * middle.y < gtk_widget_get_height(GTK_WIDGET(self)) ? 1 : -1};
  JwPoint tip = {middle.x + way.x * ring.width / 2, middle.y + way.y * ring.height / 2};
  draw_arrow(self, snapshot,
             jw_point_plus(tip, (JwPoint){way.x * ARROW_LENGTH, way.y * ARROW_LENGTH * 0.7}), tip,
             false);
}

/* With no room between the rings, it reaches into the second if that is empty. */
static void draw_drag_arrow(JwPointer *self, GtkSnapshot *snapshot) {
  JwRect at = self->shown.at, to = self->shown.to;
  JwPoint start = edge_toward(at, jw_rect_middle(to)), end = edge_toward(to, jw_rect_middle(at));
  if (self->shown.ghost.width > 0 && jw_rects_meet(jw_rect_grown(at, 2 * RING + ARROW_HEAD), to))
    end = jw_rect_middle(to);
  if (!jw_rects_meet(at, to))
    draw_arrow(self, snapshot, start, end, jw_distance(start, end) > ARROW_LENGTH);
}

static void jw_pointer_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwPointer *self = JW_POINTER(widget);
  JwRect at = self->shown.at, to = self->shown.to;
  GTK_WIDGET_CLASS(jw_pointer_parent_class)->snapshot(widget, snapshot);
  if (at.width <= 0 || self->shown.apart || self->shown.is_on_card)
    return;
  if (to.width <= 0 && at.height <= LARGEST_ARROWED)
    draw_click_arrow(self, snapshot);
  else if (to.width > 0)
    draw_drag_arrow(self, snapshot);
}

GtkWidget *jw_pointer_new(void) {
  return g_object_new(JW_TYPE_POINTER, "can-target", FALSE, "can-focus", FALSE, NULL);
}

static void jw_pointer_dispose(GObject *object) {
  g_clear_weak_pointer(&JW_POINTER(object)->shown.apart);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(jw_pointer_parent_class)->dispose(object);
}

static void jw_pointer_class_init(JwPointerClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = jw_pointer_dispose;
  GTK_WIDGET_CLASS(klass)->size_allocate = jw_pointer_size_allocate;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_pointer_snapshot;
}

static GtkWidget *add_mark(JwPointer *self, const char *css_classes, const char *label) {
  g_auto(GStrv) classes = g_strsplit(css_classes, " ", -1);
  GtkWidget *mark = g_object_new(ADW_TYPE_BIN, "visible", FALSE, "css-classes", classes, NULL);
  jw_set_label(mark, label);
  gtk_widget_set_parent(mark, GTK_WIDGET(self));
  return mark;
}

static void jw_pointer_init(JwPointer *self) {
  jw_set_label(self, _("Tutorial Rings"));
  self->ghost = add_mark(self, "guide-ghost", _("Place for the New Node"));
  self->end = add_mark(self, "guide-ring end", _("End of the Drag"));
  self->start = add_mark(self, "guide-ring", _("Tutorial Pointer"));
}
