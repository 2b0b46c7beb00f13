#include <math.h>

#include "editor/graphics/surface.h"
#include "editor/inspect/frame-trace.h"
#include "editor/replay/live-value.h"
#include "editor/ui/preview/what-if/views.h"

enum { SECONDS = 5, HEIGHT = 64, TITLE = 20, MARGIN = 8, SCALE_WIDTH = 38, LETTERS = 11 };

#define JW_TYPE_PLOT (jw_plot_get_type())
G_DECLARE_FINAL_TYPE(JwPlot, jw_plot, JW, PLOT, GtkWidget)

struct _JwPlot {
  GtkWidget parent;
  JwPlayback *playback;
  JwCourse *course;
  char *title;
  gint64 first, span; /* The frames that lie across it. */
};

G_DEFINE_FINAL_TYPE(JwPlot, jw_plot, GTK_TYPE_WIDGET)

/* It moves only as far as keeps the playhead in sight, so a click leaves it where it is. */
static bool catch_up(JwPlot *self) {
  const JwGame *game = jw_playback_game(self->playback);
  if (!game)
    return false;
  const JwHistory *history = jw_playback_history(self->playback);
  gint64 now = game->state.frame, last = jw_history_last(history);
  self->span = (gint64)SECONDS * game->pack->fps;
  self->first = MIN(CLAMP(self->first, now - self->span, now), last - self->span);
  self->first = MAX(self->first, jw_history_first(history));
  jw_course_cover(self->course, history, (uint32_t)self->first,
                  (uint32_t)MIN(self->first + self->span, last));
  return true;
}

static JwRect chart_of(JwPlot *self) {
  return (JwRect){MARGIN + SCALE_WIDTH, TITLE + 4,
                  MAX(gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN - SCALE_WIDTH, 1),
                  HEIGHT - TITLE - 4 - MARGIN};
}

static const JwWhereabouts *spot_now(JwPlot *self) {
  return &g_array_index(self->course->spots, JwWhereabouts,
                        jw_playback_game(self->playback)->state.frame - self->first);
}

static void paint_words(JwPlot *self, cairo_t *cr, const char *text, double top, double width) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  g_autoptr(PangoAttrList) small = pango_attr_list_new();
  pango_attr_list_insert(small, pango_attr_size_new_absolute(LETTERS * PANGO_SCALE));
  pango_layout_set_attributes(layout, small);
  pango_layout_set_width(layout, (int)width * PANGO_SCALE);
  pango_layout_set_ellipsize(layout,
                             width > SCALE_WIDTH ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
  cairo_move_to(cr, MARGIN, top);
  pango_cairo_show_layout(cr, layout);
}

/* With only as many decimals as there is room for beside the chart. */
static JwNumberText short_form(JwNumber number) {
  JwNumber size = ABS(number);
  JwNumber unit = size >= 1000 * JW_ONE ? JW_ONE
                  : size >= 10 * JW_ONE ? JW_ONE / 10
                                        : JW_ONE / 1000;
  return jw_number_format((number + (number < 0 ? -unit : unit) / 2) / unit * unit);
}

static void paint_line(JwPlot *self, cairo_t *cr, JwNumber top, JwNumber bottom) {
  JwRect chart = chart_of(self);
  jw_set_theme_ink(self, cr, "window_fg_color", 0.7);
  paint_words(self, cr, short_form(top).text,
              top == bottom ? chart.y + chart.height / 2 - 8 : chart.y - 5, SCALE_WIDTH);
  if (top != bottom)
    paint_words(self, cr, short_form(bottom).text, chart.y + chart.height - 10, SCALE_WIDTH);
  cairo_new_path(cr);
  for (guint i = 0; i < self->course->spots->len; i++) {
    const JwWhereabouts *spot = &g_array_index(self->course->spots, JwWhereabouts, i);
    double down = top == bottom ? 0.5 : (double)(spot->value - top) / (double)(bottom - top);
    if (spot->is_there)
      (i && spot[-1].is_there ? cairo_line_to : cairo_move_to)(
          cr, chart.x + chart.width * i / (double)self->span, chart.y + chart.height * down);
  }
  jw_set_theme_ink(self, cr, "accent_color", 1);
  cairo_set_line_width(cr, 1.5);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

static void jw_plot_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwPlot *self = JW_PLOT(widget);
  if (!catch_up(self))
    return;
  JwRect chart = chart_of(self);
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), HEIGHT));
  const JwWhereabouts *now = spot_now(self);
  const char *absence = now->lacks_slot ? _("no such variable") : _("not in play");
  g_autofree char *value = jw_number_words(now->value);
  g_autofree char *heading =
      g_strdup_printf("%s: %s", self->title, now->is_there ? value : absence);
  jw_set_theme_ink(self, cr, "window_fg_color", 1);
  paint_words(self, cr, heading, 3, chart.width + SCALE_WIDTH - TITLE);
  JwNumber least = 0, greatest = 0;
  /* Y counts downward, so that a jump looks like one. */
  bool is_y = g_str_equal(self->course->slot, JW_Y_KEY);
  if (jw_course_range(self->course, &least, &greatest))
    paint_line(self, cr, is_y ? least : greatest, is_y ? greatest : least);
  double along =
      (double)(now - (const JwWhereabouts *)self->course->spots->data) / (double)self->span;
  jw_set_theme_ink(self, cr, "window_fg_color", 0.8);
  cairo_rectangle(cr, round(chart.x + chart.width * along), chart.y - 2, 1, chart.height + 4);
  cairo_fill(cr);
}

static void on_changed(JwPlot *self) {
  JwNumber least = 0, greatest = 0;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (!catch_up(self))
    return;
  guint first = self->course->first, last = first + self->course->spots->len - 1;
  g_autofree char *words =
      jw_course_range(self->course, &least, &greatest)
          ? g_strdup_printf(_("From %s to %s, in frames %u to %u"), jw_number_format(least).text,
                            jw_number_format(greatest).text, first, last)
          : g_strdup_printf(_("No value in frames %u to %u"), first, last);
  jw_set_description(self, words);
}

static void on_dragged(JwPlot *self, double unused_x, double unused_y, GtkGesture *drag) {
  double x = 0;
  JwRect chart = chart_of(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (gtk_gesture_get_point(drag, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)),
                            &x, NULL))
    jw_playback_seek(
        self->playback,
        self->first + (gint64)round(CLAMP((x - chart.x) / chart.width, 0, 1) * (double)self->span));
}

static gboolean on_key_pressed(JwPlot *self, guint key) {
  const JwGame *game = jw_playback_game(self->playback);
  if (!game || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return FALSE;
  jw_playback_seek(self->playback, (gint64)game->state.frame + (key == GDK_KEY_Left ? -1 : 1));
  return TRUE;
}

const JwCourse *jw_plot_course(GtkWidget *plot) {
  return JW_PLOT(plot)->course;
}

GtkWidget *jw_plot_new(JwPlayback *playback, JwCourse *course, const char *title) {
  JwPlot *self = g_object_new(JW_TYPE_PLOT, "focusable", TRUE, "height-request", HEIGHT,
                              "tooltip-text", _("Click to go to that frame."), NULL);
  self->playback = playback;
  self->course = course;
  self->title = g_strdup(title);
  g_autofree char *label = g_strdup_printf(_("Plot of %s"), title);
  jw_set_label(self, label);
  jw_course_attach(&self->course, playback, self);
  JW_CONNECT(playback, "advanced", gtk_widget_queue_draw, self);
  JW_CONNECT(playback, "changed", on_changed, self);
  on_changed(self);
  return GTK_WIDGET(self);
}

static void jw_plot_finalize(GObject *object) {
  jw_course_free(JW_PLOT(object)->course);
  g_free(JW_PLOT(object)->title);
  G_OBJECT_CLASS(jw_plot_parent_class)->finalize(object);
}

static void jw_plot_class_init(JwPlotClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_plot_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_plot_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "plot");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void jw_plot_init(JwPlot *self) {
  GtkGesture *drag = gtk_gesture_drag_new();
  JW_CONNECT(drag, "drag-begin", on_dragged, self);
  JW_CONNECT(drag, "drag-update", on_dragged, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
