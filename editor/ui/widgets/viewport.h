/* The base of the canvases: a pannable, zoomable view of a plane.
 *
 * The wheel and two fingers pan, as do dragging with the middle button or with Space held.
 * Ctrl+wheel, a pinch, Ctrl++, Ctrl+- and Ctrl+0 zoom. A subclass draws in `snapshot` and adds its
 * own controllers. The "moved" signal follows every pan and zoom. */
#pragma once

#include "editor/graphics/geometry.h"
#include "editor/ui/widgets/common.h"

#define JW_TYPE_VIEWPORT (jw_viewport_get_type())
G_DECLARE_DERIVABLE_TYPE(JwViewport, jw_viewport, JW, VIEWPORT, GtkWidget)

struct _JwViewportClass {
  GtkWidgetClass parent;
  /* The zooms that the buttons and the wheel step through, rising, and ended by 0. */
  const double *zooms;
  double most_fitted_zoom;
  /* Fitting leaves no corner under the buttons that are laid over the view's bottom. */
  bool fits_clear_of_buttons;
  /* For a small view in a scrolling panel: the wheel alone scrolls the panel. */
  bool passes_wheel_on;
  /* All that there is to see. */
  JwRect (*extent)(JwViewport *self);
  /* Calls jw_viewport_add_landmark for each thing in sight that a screen reader should find. */
  void (*list_landmarks)(JwViewport *self);
};

typedef struct {
  JwPoint origin; /* Where the plane's (0, 0) is in the widget, in whole pixels. */
  double zoom;
} JwView;

JwView jw_viewport_view(JwViewport *self);
void jw_viewport_set_view(JwViewport *self, JwView view);

JwPoint jw_viewport_to_plane(JwViewport *self, double x, double y);
JwRect jw_viewport_to_widget(JwViewport *self, JwRect rect);
JwRect jw_viewport_visible(JwViewport *self);

/* Where the pointer last was, on the plane. Gives whether it is over the widget now. */
bool jw_viewport_pointer(JwViewport *self, JwPoint *point);

/* Shows the whole extent, or its top left if that would take less than `least_zoom`. This and
 * jw_viewport_reveal wait until the widget has a size. */
void jw_viewport_fit(JwViewport *self, double least_zoom);

/* Centres on a box, unless it is in sight already. */
void jw_viewport_reveal(JwViewport *self, JwRect rect);

/* While this is on, as during a drag, the view pans when the pointer is past an edge. */
void jw_viewport_scroll_at_edges(JwViewport *self, bool on);

/* Redraws, and lists the landmarks again soon. */
void jw_viewport_refresh(JwViewport *self);

void jw_viewport_add_landmark(JwViewport *self, JwRect rect, const char *label,
                              const char *description);

/* Zoom out, fit and zoom in, to lay over the view's bottom right corner. */
GtkWidget *jw_viewport_zoom_buttons_new(JwViewport *self);

static inline GdkRectangle jw_rect_to_gdk(JwRect rect) {
  return (GdkRectangle){(int)rect.x, (int)rect.y, (int)rect.width, (int)rect.height};
}
