#include "editor/ui/guide/aim.h"

#include "editor/level/place.h"
#include "editor/ui/logic/canvas/doing.h"

/* The canvases' buttons lie along the bottom. */
enum { MARGIN = 16, ABOVE_BUTTONS = 56, SCROLL_MARGIN = 8 };
static const double LEAST_READABLE_ZOOM = 0.7;

static JwRect bounds_in(GtkWidget *widget, gpointer other) {
  graphene_rect_t box = {0};
  if (!gtk_widget_compute_bounds(widget, other, &box))
    return (JwRect){0};
  return (JwRect){box.origin.x, box.origin.y, box.size.width, box.size.height};
}

static JwPoint surface_corner(GtkNative *native) {
  JwPoint corner;
  gtk_native_get_surface_transform(native, &corner.x, &corner.y);
  return corner;
}

/* A popover is a surface of its own, which the desktop may have put anywhere. */
static JwRect bounds_in_window(const JwSurvey *survey, GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native(widget);
  JwRect rect = bounds_in(widget, native);
  if (!GTK_IS_POPOVER(native))
    return rect;
  GdkPopup *popup = GDK_POPUP(gtk_native_get_surface(native));
  JwPoint place = {gdk_popup_get_position_x(popup), gdk_popup_get_position_y(popup)};
  return jw_rect_moved(rect, jw_way_between(surface_corner(GTK_NATIVE(survey->window)),
                                            jw_point_plus(place, surface_corner(native))));
}

/* The next one outward that is on the same surface, or NULL. */
static GtkWidget *scroller_round(GtkWidget *widget) {
  GtkWidget *scroller =
      gtk_widget_get_ancestor(gtk_widget_get_parent(widget), GTK_TYPE_SCROLLED_WINDOW);
  return scroller && gtk_widget_get_native(scroller) == gtk_widget_get_native(widget) ? scroller
                                                                                      : NULL;
}

static bool is_scrolled_into_sight(GtkWidget *widget) {
  for (GtkWidget *scroller = widget; (scroller = scroller_round(scroller));)
    if (!jw_rect_holds(jw_rect_grown(bounds_in(scroller, scroller), 1),
                       bounds_in(widget, scroller)))
      return false;
  return gtk_widget_get_mapped(widget) && gtk_widget_get_height(widget) > 0;
}

static JwRect on_plane(const JwSurvey *survey, JwRect rect) {
  return jw_rect_moved(jw_viewport_to_widget(survey->canvas, rect),
                       jw_rect_corner(bounds_in(GTK_WIDGET(survey->canvas), survey->window)));
}

static bool is_in_sight_on_plane(const JwSurvey *survey, JwRect rect) {
  GtkWidget *canvas = GTK_WIDGET(survey->canvas);
  JwPoint middle = jw_rect_middle(on_plane(survey, rect));
  GtkWidget *top = gtk_widget_pick(survey->window, middle.x, middle.y, GTK_PICK_DEFAULT);
  return jw_rect_holds(jw_viewport_visible(survey->canvas), rect) && top &&
         (top == canvas || gtk_widget_is_ancestor(top, canvas));
}

bool jw_aim_at(const JwSurvey *survey, const JwGuideTarget *target, JwRect *rect) {
  GtkWidget *widget = jw_survey_find(survey, target);
  if (!widget)
    return false;
  bool is_drawn = target->kind == JW_TARGET_PLANE;
  *rect = is_drawn ? on_plane(survey, target->rect) : bounds_in_window(survey, widget);
  return is_drawn ? is_in_sight_on_plane(survey, target->rect) : is_scrolled_into_sight(widget);
}

bool jw_aim_pointer(const JwSurvey *survey, const JwAdvice *advice, JwPointing *pointing) {
  GtkWidget *widget = jw_survey_find(survey, &advice->at);
  bool is_named = advice->at.name && *advice->at.name != '#';
  *pointing =
      (JwPointing){.at_name = is_named ? advice->at.name : NULL, .to_name = advice->to.name};
  if ((advice->at.kind && !jw_aim_at(survey, &advice->at, &pointing->at)) ||
      (advice->to.kind && !jw_aim_at(survey, &advice->to, &pointing->to)))
    return false;
  if (survey->canvas && advice->ghost.width > 0)
    pointing->ghost = jw_rect_overlap(on_plane(survey, advice->ghost),
                                      on_plane(survey, jw_viewport_visible(survey->canvas)));
  if (widget && gtk_widget_get_native(widget) != GTK_NATIVE(survey->window))
    pointing->apart = widget;
  pointing->is_on_card = advice->at.kind == JW_TARGET_BUTTON;
  if (survey->where.has_dialog)
    pointing->at = (JwRect){0};
  return true;
}

/* A row that a list has put away has no place to scroll to, only a number. */
static void scroll_list_to(GtkWidget *widget) {
  GtkWidget *list = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_VIEW);
  guint position = 0;
  for (GtkWidget *row = list ? gtk_widget_get_first_child(list) : NULL; row;
       row = gtk_widget_get_next_sibling(row), position++)
    if (row == widget || gtk_widget_is_ancestor(widget, row))
      gtk_widget_activate_action(list, "list.scroll-to-item", "u", position);
}

static void scroll_along(GtkAdjustment *adjustment, double start, double length) {
  double from = gtk_adjustment_get_value(adjustment) + start;
  gtk_adjustment_clamp_page(adjustment, from - SCROLL_MARGIN, from + length + SCROLL_MARGIN);
}

static void scroll_to(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget)) {
    scroll_list_to(widget);
    return;
  }
  for (GtkWidget *scroller = widget; (scroller = scroller_round(scroller));) {
    GtkScrolledWindow *window = GTK_SCROLLED_WINDOW(scroller);
    JwRect rect = bounds_in(widget, scroller);
    scroll_along(gtk_scrolled_window_get_vadjustment(window), rect.y, rect.height);
    scroll_along(gtk_scrolled_window_get_hadjustment(window), rect.x, rect.width);
  }
}

/* The largest of the canvas's zooms at which the box fits, or else its smallest. */
static double zoom_to_fit(JwViewport *canvas, JwRect rect, JwPoint room) {
  const double *zoom = JW_VIEWPORT_GET_CLASS(canvas)->zooms;
  while (zoom[1] > 0 && zoom[1] <= JW_VIEWPORT_GET_CLASS(canvas)->most_fitted_zoom &&
         rect.width * zoom[1] <= room.x && rect.height * zoom[1] <= room.y)
    zoom++;
  return *zoom;
}

/* The whole setting if it can be read, so that the view need not move again at the next step. It
 * goes to the top, where the minimap is least in the way. */
static void frame(JwViewport *canvas, JwRect needed, JwRect setting) {
  JwPoint room = {gtk_widget_get_width(GTK_WIDGET(canvas)) - 2.0 * MARGIN,
                  gtk_widget_get_height(GTK_WIDGET(canvas)) - (double)(MARGIN + ABOVE_BUTTONS)};
  JwRect shown = setting.width > 0 ? jw_rect_union(needed, setting) : needed;
  double zoom = zoom_to_fit(canvas, shown, room);
  if (setting.width <= 0 || zoom < LEAST_READABLE_ZOOM) {
    shown = needed;
    zoom = MIN(zoom_to_fit(canvas, shown, room),
               MAX(jw_viewport_view(canvas).zoom, LEAST_READABLE_ZOOM));
  }
  JwPoint corner = {MARGIN + (room.x - shown.width * zoom) / 2,
                    MARGIN + (room.y - shown.height * zoom) / 6};
  jw_viewport_set_view(canvas,
                       (JwView){{corner.x - shown.x * zoom, corner.y - shown.y * zoom}, zoom});
}

static bool is_clear_of_buttons(JwViewport *canvas, JwRect rect) {
  rect.height += ABOVE_BUTTONS / jw_viewport_view(canvas).zoom;
  return jw_rect_holds(jw_viewport_visible(canvas), rect);
}

void jw_aim_bring_into_sight(const JwSurvey *survey, const JwAdvice *advice) {
  const JwGuideTarget *const targets[] = {&advice->at, &advice->to};
  JwRect needed = advice->ghost, unused;
  bool must_frame = false;
  for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
    GtkWidget *widget = jw_survey_find(survey, targets[i]);
    bool is_hidden = widget && !jw_aim_at(survey, targets[i], &unused);
    if (widget && targets[i]->kind == JW_TARGET_PLANE) {
      needed = needed.width > 0 ? jw_rect_union(needed, targets[i]->rect) : targets[i]->rect;
      must_frame |= is_hidden;
    } else if (is_hidden) {
      scroll_to(widget);
    }
  }
  /* A node on no wire may start a flow, which should have room to grow. */
  if (survey->canvas && advice->ghost.width > 0)
    must_frame |= !is_in_sight_on_plane(survey, advice->ghost) ||
                  (!advice->to.kind && !is_clear_of_buttons(survey->canvas, advice->setting));
  if (must_frame)
    frame(survey->canvas, needed, advice->setting);
}

/* Tabs and the card's button have keys of their own, and nodes are chosen from the search. */
static GtkWidget *widget_for_keys(const JwSurvey *survey, const JwGuideTarget *target) {
  bool needs_none = target->kind == JW_TARGET_TAB || target->kind == JW_TARGET_BUTTON ||
                    survey->where.canvas.is_adding;
  return needs_none ? NULL : jw_survey_find(survey, target);
}

bool jw_aim_has_keys(const JwSurvey *survey, const JwGuideTarget *target) {
  GtkWidget *widget = widget_for_keys(survey, target);
  const JwCanvasDoing *canvas = &survey->where.canvas;
  if (widget && target->kind == JW_TARGET_PLANE && JW_IS_CANVAS(widget) &&
      (canvas->selected != target->id || !jw_sided_pins_equal(canvas->cursor, target->port)))
    return false;
  return !widget || gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN;
}

GtkWidget *jw_aim_keys_at(const JwSurvey *survey, const JwGuideTarget *target) {
  GtkWidget *widget = widget_for_keys(survey, target);
  if (!widget)
    return NULL;
  if (target->kind == JW_TARGET_PLANE && JW_IS_CANVAS(widget))
    jw_canvas_put_keys(JW_CANVAS(widget), target->id, target->port);
  if (target->kind == JW_TARGET_ASSET || target->kind == JW_TARGET_PLANE)
    gtk_root_set_focus(gtk_widget_get_root(widget), widget);
  else if (!(gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus(widget);
  return widget;
}
