#include "editor/ui/widgets/viewport.h"

#include <math.h>

enum { MARGIN = 24, WHEEL_STEP = 60, EDGE = 4, FASTEST_EDGE_SCROLL = 24, MOST_LANDMARKS = 200 };
/* The least margin still has room for a caption. The slack is of the buttons' own margin. */
enum { LEAST_MARGIN = 17, BUTTON_SLACK = 7 };

typedef struct {
  JwView view, view_at_gesture;
  JwPoint pointer; /* In the widget. */
  bool has_pointer, space_held;
  int width, height; /* When it was last laid out. */
  double wheel_turned;
  bool wants_fit, wants_reveal;
  double least_fitted_zoom;
  JwRect to_reveal;
  guint edge_tick, idle;
  GPtrArray *landmarks; /* Widgets, which are reused. */
  GArray *landmark_rects;
} JwViewportPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(JwViewport, jw_viewport, GTK_TYPE_WIDGET)

static guint moved_signal;

static JwViewportPrivate *own(JwViewport *self) {
  return jw_viewport_get_instance_private(self);
}

static JwPoint size_of(JwViewport *self) {
  return (JwPoint){gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self))};
}

JwView jw_viewport_view(JwViewport *self) {
  return own(self)->view;
}

void jw_viewport_set_view(JwViewport *self, JwView view) {
  JwView was = own(self)->view;
  view.origin = (JwPoint){round(view.origin.x), round(view.origin.y)};
  own(self)->view = view;
  own(self)->wants_fit = false;
  /* A refresh leads to a layout, so a view that is set in each layout would never come to rest. */
  if (view.origin.x != was.origin.x || view.origin.y != was.origin.y || view.zoom != was.zoom)
    jw_viewport_refresh(self);
  g_signal_emit(self, moved_signal, 0);
}

JwPoint jw_viewport_to_plane(JwViewport *self, double x, double y) {
  JwView view = own(self)->view;
  return (JwPoint){(x - view.origin.x) / view.zoom, (y - view.origin.y) / view.zoom};
}

JwRect jw_viewport_to_widget(JwViewport *self, JwRect rect) {
  JwView view = own(self)->view;
  return (JwRect){view.origin.x + rect.x * view.zoom, view.origin.y + rect.y * view.zoom,
                  rect.width * view.zoom, rect.height * view.zoom};
}

JwRect jw_viewport_visible(JwViewport *self) {
  return jw_rect_between(jw_viewport_to_plane(self, 0, 0),
                         jw_viewport_to_plane(self, size_of(self).x, size_of(self).y));
}

bool jw_viewport_pointer(JwViewport *self, JwPoint *point) {
  *point = jw_viewport_to_plane(self, own(self)->pointer.x, own(self)->pointer.y);
  return own(self)->has_pointer;
}

static void pan(JwViewport *self, JwView from, double dx, double dy) {
  jw_viewport_set_view(self, (JwView){{from.origin.x + dx, from.origin.y + dy}, from.zoom});
}

static void put_point(JwViewport *self, JwPoint point, JwPoint in_widget, double zoom) {
  jw_viewport_set_view(
      self, (JwView){{in_widget.x - point.x * zoom, in_widget.y - point.y * zoom}, zoom});
}

static JwPoint middle_of(JwRect rect) {
  return (JwPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* The largest step that is no more than `zoom`, or else the smallest. */
static const double *step_at_most(JwViewport *self, double zoom) {
  const double *step = JW_VIEWPORT_GET_CLASS(self)->zooms;
  while (step[1] > 0 && step[1] <= zoom)
    step++;
  return step;
}

static void zoom_about(JwViewport *self, JwPoint in_widget, double zoom) {
  put_point(self, jw_viewport_to_plane(self, in_widget.x, in_widget.y), in_widget, zoom);
}

static void step_zoom(JwViewport *self, JwPoint in_widget, bool inward) {
  const double *step = step_at_most(self, own(self)->view.zoom * (inward ? 1.001 : 0.999));
  zoom_about(self, in_widget, inward && step[1] > 0 ? step[1] : step[0]);
}

/* The size of the box at the bottom right that holds the buttons to keep clear of. */
static JwPoint under_buttons(JwViewport *self) {
  JwPoint size = {0};
  if (!JW_VIEWPORT_GET_CLASS(self)->fits_clear_of_buttons)
    return size;
  for (GtkWidget *bar = GTK_WIDGET(self); (bar = gtk_widget_get_next_sibling(bar));) {
    if (!gtk_widget_get_visible(bar) || gtk_widget_get_valign(bar) != GTK_ALIGN_END)
      continue;
    GtkRequisition wanted;
    gtk_widget_get_preferred_size(bar, NULL, &wanted);
    bool is_at_right = gtk_widget_get_halign(bar) == GTK_ALIGN_END;
    size.x = fmax(size.x, is_at_right ? wanted.width - BUTTON_SLACK : size_of(self).x);
    size.y = fmax(size.y, wanted.height - BUTTON_SLACK);
  }
  return size;
}

static double zoom_into(JwRect extent, double width, double height) {
  return fmin(width / fmax(extent.width, 1), height / fmax(extent.height, 1));
}

static void fit_now(JwViewport *self) {
  JwViewportClass *klass = JW_VIEWPORT_GET_CLASS(self);
  JwRect extent = klass->extent(self);
  JwPoint size = size_of(self), covered = under_buttons(self);
  JwPoint buttons = {size.x - covered.x, size.y - covered.y};
  double above = zoom_into(extent, size.x, buttons.y - LEAST_MARGIN);
  double beside = zoom_into(extent, buttons.x - LEAST_MARGIN, size.y);
  double zoom =
      fmin(zoom_into(extent, size.x - 2 * MARGIN, size.y - 2 * MARGIN), fmax(above, beside));
  zoom = *step_at_most(self, CLAMP(zoom, own(self)->least_fitted_zoom, klass->most_fitted_zoom));
  JwPoint corner = {fmax((size.x - extent.width * zoom) / 2, MARGIN),
                    fmax((size.y - extent.height * zoom) / 2, MARGIN)};
  JwPoint clear = {buttons.x - extent.width * zoom, buttons.y - extent.height * zoom};
  if (corner.x > clear.x && corner.y > clear.y && zoom <= above)
    corner.y = clear.y;
  else if (corner.x > clear.x && corner.y > clear.y && zoom <= beside)
    corner.x = clear.x;
  put_point(self, (JwPoint){extent.x, extent.y}, corner, zoom);
}

static void reveal_now(JwViewport *self) {
  JwRect rect = own(self)->to_reveal, visible = jw_viewport_visible(self);
  own(self)->wants_reveal = false;
  if (!jw_rect_has(visible, (JwPoint){rect.x, rect.y}) ||
      !jw_rect_has(visible, (JwPoint){rect.x + rect.width, rect.y + rect.height}))
    put_point(self, middle_of(rect), (JwPoint){size_of(self).x / 2, size_of(self).y / 2},
              own(self)->view.zoom);
}

void jw_viewport_fit(JwViewport *self, double least_zoom) {
  own(self)->wants_fit = true;
  own(self)->least_fitted_zoom = least_zoom;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void jw_viewport_reveal(JwViewport *self, JwRect rect) {
  own(self)->wants_reveal = true;
  own(self)->to_reveal = rect;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static double edge_speed(double position, double size) {
  double past = position < EDGE ? EDGE - position : MIN(size - EDGE - position, 0);
  return CLAMP(past / 2, -FASTEST_EDGE_SCROLL, FASTEST_EDGE_SCROLL);
}

static gboolean on_edge_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  JwViewport *self = JW_VIEWPORT(widget);
  double dx = edge_speed(own(self)->pointer.x, size_of(self).x);
  double dy = edge_speed(own(self)->pointer.y, size_of(self).y);
  if (dx != 0 || dy != 0)
    pan(self, own(self)->view, dx, dy);
  return G_SOURCE_CONTINUE;
}

void jw_viewport_scroll_at_edges(JwViewport *self, bool on) {
  if (own(self)->edge_tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), own(self)->edge_tick);
  own(self)->edge_tick =
      on ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_edge_tick, NULL, NULL) : 0;
}

void jw_viewport_add_landmark(JwViewport *self, JwRect rect, const char *label,
                              const char *description) {
  GPtrArray *landmarks = own(self)->landmarks;
  guint index = own(self)->landmark_rects->len;
  if (index == MOST_LANDMARKS)
    return;
  if (index == landmarks->len) {
    GtkWidget *empty = g_object_new(ADW_TYPE_BIN, "can-target", FALSE, NULL);
    gtk_widget_set_parent(empty, GTK_WIDGET(self));
    g_ptr_array_add(landmarks, empty);
  }
  g_array_append_val(own(self)->landmark_rects, rect);
  jw_set_label(landmarks->pdata[index], label);
  jw_set_description(landmarks->pdata[index], description);
}

static gboolean list_landmarks(gpointer self) {
  own(self)->idle = 0;
  g_array_set_size(own(self)->landmark_rects, 0);
  JW_VIEWPORT_GET_CLASS(self)->list_landmarks(self);
  GPtrArray *landmarks = own(self)->landmarks;
  while (landmarks->len > own(self)->landmark_rects->len)
    gtk_widget_unparent(g_ptr_array_steal_index(landmarks, landmarks->len - 1));
  gtk_widget_queue_allocate(self);
  return G_SOURCE_REMOVE;
}

void jw_viewport_refresh(JwViewport *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self));
  /* Only once things have settled, so that a drag or a pan does not pay for it. */
  g_clear_handle_id(&own(self)->idle, g_source_remove);
  own(self)->idle = g_timeout_add(40, list_landmarks, self);
}

static void jw_viewport_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  JwViewport *self = JW_VIEWPORT(widget);
  if (own(self)->wants_fit)
    fit_now(self);
  if (own(self)->wants_reveal)
    reveal_now(self);
  if (width != own(self)->width || height != own(self)->height)
    jw_viewport_refresh(self);
  own(self)->width = width;
  own(self)->height = height;
  for (guint i = 0; i < own(self)->landmarks->len; i++) {
    JwRect rect = g_array_index(own(self)->landmark_rects, JwRect, i);
    GdkRectangle place = jw_rect_to_gdk(jw_viewport_to_widget(self, rect));
    gtk_widget_measure(own(self)->landmarks->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                       NULL, NULL);
    gtk_widget_size_allocate(own(self)->landmarks->pdata[i], &place, -1);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (GTK_IS_POPOVER(child))
      gtk_popover_present(GTK_POPOVER(child));
}

static void on_motion(JwViewport *self, double x, double y) {
  own(self)->pointer = (JwPoint){x, y};
  own(self)->has_pointer = true;
}

static void on_leave(JwViewport *self) {
  own(self)->has_pointer = false;
}

static gboolean on_scroll(JwViewport *self, double dx, double dy,
                          GtkEventControllerScroll *scroll) {
  GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
  double pixels =
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
  if (keys & GDK_CONTROL_MASK) {
    own(self)->wheel_turned += dy * pixels / WHEEL_STEP;
    if (fabs(own(self)->wheel_turned) >= 1) {
      step_zoom(self, own(self)->pointer, own(self)->wheel_turned < 0);
      own(self)->wheel_turned = 0;
    }
  } else if (JW_VIEWPORT_GET_CLASS(self)->passes_wheel_on) {
    return FALSE;
  } else if (keys & GDK_SHIFT_MASK) {
    pan(self, own(self)->view, -dy * pixels, -dx * pixels);
  } else {
    pan(self, own(self)->view, -dx * pixels, -dy * pixels);
  }
  return TRUE;
}

static void on_pan_begin(JwViewport *self, double x, double y, GtkGestureSingle *drag) {
  guint button = gtk_gesture_single_get_current_button(drag);
  bool pans =
      button == GDK_BUTTON_MIDDLE || (button == GDK_BUTTON_PRIMARY && own(self)->space_held);
  own(self)->view_at_gesture = own(self)->view;
  gtk_gesture_set_state(GTK_GESTURE(drag),
                        pans ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void on_pan_update(JwViewport *self, double dx, double dy) {
  pan(self, own(self)->view_at_gesture, dx, dy);
}

static void on_pinch_begin(JwViewport *self) {
  own(self)->view_at_gesture = own(self)->view;
}

static void on_pinch(JwViewport *self, double scale, GtkGesture *pinch) {
  JwPoint centre = own(self)->pointer;
  gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
  zoom_about(self, centre, *step_at_most(self, own(self)->view_at_gesture.zoom * scale * 1.1));
}

static gboolean on_key_pressed(JwViewport *self, guint key) {
  bool is_space = key == GDK_KEY_space && gtk_widget_is_focus(GTK_WIDGET(self));
  own(self)->space_held |= is_space;
  return is_space;
}

static void on_key_released(JwViewport *self, guint key) {
  own(self)->space_held &= key != GDK_KEY_space;
}

static void on_focus_lost(JwViewport *self) {
  own(self)->space_held = false;
}

static void activate_zoom(GtkWidget *widget, const char *action, GVariant *direction) {
  JwViewport *self = JW_VIEWPORT(widget);
  if (g_variant_get_int32(direction))
    step_zoom(self, (JwPoint){size_of(self).x / 2, size_of(self).y / 2},
              g_variant_get_int32(direction) > 0);
  else
    jw_viewport_fit(self, 0);
}

static void on_zoom_button(JwViewport *self, GObject *button) {
  gtk_widget_activate_action(GTK_WIDGET(self), "view.zoom", "i",
                             GPOINTER_TO_INT(g_object_get_data(button, "direction")));
}

GtkWidget *jw_viewport_zoom_buttons_new(JwViewport *self) {
  const char *const icons[] = {"zoom-out-symbolic", "zoom-fit-best-symbolic", "zoom-in-symbolic"};
  const char *const labels[] = {_("Zoom Out"), _("Show All"), _("Zoom In")};
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class(box, "floating-buttons");
  for (int i = 0; i < 3; i++) {
    GtkWidget *button = jw_icon_button_new(icons[i], labels[i]);
    gtk_widget_set_focus_on_click(button, FALSE);
    g_object_set_data(G_OBJECT(button), "direction", GINT_TO_POINTER(i - 1));
    JW_CONNECT(button, "clicked", on_zoom_button, self);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static void jw_viewport_dispose(GObject *object) {
  JwViewport *self = JW_VIEWPORT(object);
  g_clear_handle_id(&own(self)->idle, g_source_remove);
  g_ptr_array_set_size(own(self)->landmarks, 0);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(jw_viewport_parent_class)->dispose(object);
}

static void jw_viewport_finalize(GObject *object) {
  JwViewport *self = JW_VIEWPORT(object);
  g_clear_handle_id(&own(self)->idle, g_source_remove);
  g_ptr_array_unref(own(self)->landmarks);
  g_array_unref(own(self)->landmark_rects);
  G_OBJECT_CLASS(jw_viewport_parent_class)->finalize(object);
}

static void jw_viewport_class_init(JwViewportClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = jw_viewport_dispose;
  G_OBJECT_CLASS(klass)->finalize = jw_viewport_finalize;
  widget->size_allocate = jw_viewport_size_allocate;
  moved_signal = g_signal_new("moved", JW_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_install_action(widget, "view.zoom", "i", activate_zoom);
  static const struct {
    guint key;
    int direction;
  } keys[] = {{GDK_KEY_plus, 1},   {GDK_KEY_equal, 1},        {GDK_KEY_KP_Add, 1},
              {GDK_KEY_minus, -1}, {GDK_KEY_KP_Subtract, -1}, {GDK_KEY_0, 0}};
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_widget_class_add_binding_action(widget, keys[i].key, GDK_CONTROL_MASK, "view.zoom", "i",
                                        keys[i].direction);
}

/* In the capture phase, so that a subclass's controllers see the pointer's new place, and no pan.
 */
static gpointer add_controller(JwViewport *self, gpointer controller) {
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), controller);
  return controller;
}

static void jw_viewport_init(JwViewport *self) {
  own(self)->view.zoom = 1;
  own(self)->landmarks = g_ptr_array_new();
  own(self)->landmark_rects = g_array_new(FALSE, FALSE, sizeof(JwRect));
  g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
               GTK_OVERFLOW_HIDDEN, NULL);

  gpointer drag = add_controller(self, gtk_gesture_drag_new());
  gtk_gesture_single_set_button(drag, 0);
  JW_CONNECT(drag, "drag-begin", on_pan_begin, self);
  JW_CONNECT(drag, "drag-update", on_pan_update, self);
  gpointer motion = add_controller(self, gtk_event_controller_motion_new());
  JW_CONNECT(motion, "enter", on_motion, self);
  JW_CONNECT(motion, "motion", on_motion, self);
  JW_CONNECT(motion, "leave", on_leave, self);
  JW_CONNECT(
      add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
      "scroll", on_scroll, self);
  gpointer pinch = add_controller(self, gtk_gesture_zoom_new());
  JW_CONNECT(pinch, "begin", on_pinch_begin, self);
  JW_CONNECT(pinch, "scale-changed", on_pinch, self);
  gpointer keys = add_controller(self, gtk_event_controller_key_new());
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  JW_CONNECT(keys, "key-released", on_key_released, self);
  JW_CONNECT(add_controller(self, gtk_event_controller_focus_new()), "leave", on_focus_lost, self);
}
