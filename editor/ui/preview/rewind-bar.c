#include "editor/ui/preview/rewind-bar.h"

#include <math.h>

#include "editor/graphics/surface.h"
#include "editor/ui/preview/key-caps.h"
#include "editor/ui/preview/what-if/paths.h"
#include "editor/ui/widgets/self-drawn.h"

/* In the widget's pixels. Folded, it leaves a 192-line game its scale of 3 in a 720-line window. */
enum { FOLDED_HEIGHT = 16, MARKS_HEIGHT = 5, LANE_HEIGHT = 14, LEAST_LANES = 5, MOST_LANES = 8 };
enum { MARGIN = 8, NAMES_WIDTH = 64, MARK_REACH = 4, FLAG = 10 };
enum { LEAST_SECONDS = 10, MOST_MARKS_TOLD = 6 };

/* After the actions: any key or button that stands for none. */
enum { OTHER_LANE = JW_MOST_ACTIONS };

static const guint32 MARK_COLOURS[JW_MARK_KIND_COUNT] = {[JW_MARK_LOG] = 0x8E8E96,
                                                         [JW_MARK_GONE] = 0xE5A50A,
                                                         [JW_MARK_PLACE] = 0x26A269,
                                                         [JW_MARK_CHANGE] = 0xB061DB,
                                                         [JW_MARK_WARNING] = 0xED333B};

#define JW_TYPE_REWIND_BAR (jw_rewind_bar_get_type())
G_DECLARE_FINAL_TYPE(JwRewindBar, jw_rewind_bar, JW, REWIND_BAR, GtkWidget)

struct _JwRewindBar {
  GtkWidget parent;
  JwPlayback *playback;
  bool is_expanded, holds_flag;
};

G_DEFINE_FINAL_TYPE(JwRewindBar, jw_rewind_bar, GTK_TYPE_WIDGET)

/* How frames lie along the bar. */
typedef struct {
  const JwHistory *history;
  const JwGame *game;
  gint64 first, last, now;
  int left, width;
  double scale; /* Pixels for each frame. */
} Ruler;

static bool measure(JwRewindBar *self, Ruler *ruler) {
  const JwGame *game = jw_playback_game(self->playback);
  if (!game)
    return false;
  const JwHistory *history = jw_playback_history(self->playback);
  int left = MARGIN + (self->is_expanded ? NAMES_WIDTH : 0);
  *ruler = (Ruler){history,
                   game,
                   jw_history_first(history),
                   jw_history_last(history),
                   game->state.frame,
                   left,
                   MAX(gtk_widget_get_width(GTK_WIDGET(self)) - left - MARGIN, 1)};
  ruler->scale = (double)ruler->width /
                 (double)MAX(ruler->last - ruler->first, (gint64)LEAST_SECONDS * game->pack->fps);
  return true;
}

static int pixel_of(const Ruler *ruler, gint64 frame) {
  return (int)CLAMP(round((double)(frame - ruler->first) * ruler->scale), 0, ruler->width);
}

static gint64 frame_at(const Ruler *ruler, double x) {
  gint64 frame = ruler->first + (gint64)round((x - ruler->left) / ruler->scale);
  return CLAMP(frame, ruler->first, ruler->last);
}

static guint64 lanes_of(const JwInputRun *run) {
  bool has_other = !run->actions && jw_sample_next(&run->sample, 0) < JW_SWITCH_COUNT;
  return run->actions | (guint64)has_other << OTHER_LANE;
}

static const char *lane_name(const JwGame *game, int lane) {
  return lane < jw_action_count(game) ? jw_action_title(game, lane) : _("Other");
}

static void paint_name(JwRewindBar *self, cairo_t *cr, const char *name, double top) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), name);
  g_autoptr(PangoAttrList) small = pango_attr_list_new();
  pango_attr_list_insert(small, pango_attr_size_new_absolute((LANE_HEIGHT - 3) * PANGO_SCALE));
  pango_layout_set_attributes(layout, small);
  pango_layout_set_width(layout, (NAMES_WIDTH - MARGIN) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  cairo_move_to(cr, MARGIN, top);
  pango_cairo_show_layout(cr, layout);
}

/* Presses are gathered by the pixel first, so that ten minutes cost no more to draw than one. */
static void paint_lanes(JwRewindBar *self, cairo_t *cr, const Ruler *ruler, int top, int height) {
  const GArray *runs = jw_history_inputs(ruler->history);
  g_autofree guint64 *held = g_new0(guint64, ruler->width + 2);
  guint64 used = 0;
  for (guint i = 0; i < runs->len; i++) {
    const JwInputRun *run = &g_array_index(runs, JwInputRun, i);
    int x = pixel_of(ruler, run->first - 1);
    int end = pixel_of(ruler, i + 1 < runs->len ? run[1].first - 1 : ruler->last);
    used |= lanes_of(run);
    for (end = MAX(end, x + 1); x < end; x++)
      held[x] |= lanes_of(run);
  }
  for (int lane = 0; __builtin_popcountll(used) < LEAST_LANES; lane++)
    used |= G_GUINT64_CONSTANT(1) << lane;
  double each = (double)height / __builtin_popcountll(used);
  for (int row = 0; used; used &= used - 1, row++) {
    double y = top + row * each;
    int lane = __builtin_ctzll(used);
    if (self->is_expanded && each * MOST_LANES >= height) {
      jw_set_theme_ink(self, cr, "window_fg_color", 0.8);
      paint_name(self, cr, lane_name(ruler->game, lane), y + (each - LANE_HEIGHT) / 2);
    }
    for (int x = 0, start = 0; x <= ruler->width + 1; x++) {
      if (held[x] >> lane & 1)
        continue;
      if (x > start)
        cairo_rectangle(cr, ruler->left + start, round(y) + 2 * self->is_expanded, x - start,
                        MAX(round(each) - 4 * self->is_expanded, 1));
      start = x + 1;
    }
    jw_set_theme_ink(self, cr, "accent_color", 1);
    cairo_fill(cr);
  }
}

static void paint_marks(cairo_t *cr, const Ruler *ruler) {
  g_autofree guint8 *kinds = g_new0(guint8, ruler->width + 1);
  JW_EACH (const JwPlayMark, mark, jw_history_marks(ruler->history))
    kinds[pixel_of(ruler, mark->frame)] |= 1 << mark->kind;
  for (int kind = 0; kind < JW_MARK_KIND_COUNT; kind++) {
    for (int x = 0; x <= ruler->width; x++)
      if (kinds[x] >> kind & 1)
        cairo_rectangle(cr, ruler->left + x - 2, 0, 5, MARKS_HEIGHT - 1);
    jw_set_colour(cr, MARK_COLOURS[kind], 1);
    cairo_fill(cr);
  }
}

static const JwTrial *trial_of(JwRewindBar *self) {
  return jw_what_if_trial(jw_what_if_of(self->playback));
}

/* The stretch that What if? plays again, with a flag at its start. */
static void paint_trial(cairo_t *cr, const Ruler *ruler, const JwTrial *trial, int height) {
  int start = ruler->left + pixel_of(ruler, trial->first);
  jw_set_colour(cr, JW_NEW_PATH_COLOUR, 0.3);
  cairo_rectangle(cr, start, 0, ruler->left + pixel_of(ruler, trial->last) - start, height);
  cairo_fill(cr);
  jw_set_colour(cr, JW_NEW_PATH_COLOUR, 1);
  cairo_rectangle(cr, start - 1, 0, 2, height);
  cairo_move_to(cr, start, 0);
  cairo_line_to(cr, start + FLAG, FLAG / 2.0);
  cairo_line_to(cr, start, FLAG);
  cairo_fill(cr);
}

static void jw_rewind_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwRewindBar *self = JW_REWIND_BAR(widget);
  Ruler ruler;
  if (!measure(self, &ruler))
    return;
  int height = gtk_widget_get_height(widget), lanes = height - MARKS_HEIGHT - 1;
  int now = pixel_of(&ruler, ruler.now), last = pixel_of(&ruler, ruler.last);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  for (int layer = 0; layer < 2; layer++) {
    jw_set_theme_ink(self, cr, "window_fg_color", layer ? 0.13 : 0.06);
    cairo_rectangle(cr, ruler.left, MARKS_HEIGHT, layer ? last : ruler.width, lanes);
    cairo_fill(cr);
  }
  paint_lanes(self, cr, &ruler, MARKS_HEIGHT, lanes);
  paint_marks(cr, &ruler);
  if (trial_of(self))
    paint_trial(cr, &ruler, trial_of(self), height);
  jw_set_theme_ink(self, cr, "window_bg_color", 0.45);
  cairo_rectangle(cr, ruler.left + now, MARKS_HEIGHT, last - now, lanes);
  cairo_fill(cr);
  jw_set_theme_ink(self, cr, "window_fg_color", 1);
  cairo_rectangle(cr, ruler.left + now - 1, MARKS_HEIGHT, 2, lanes);
  jw_rounded_rectangle(cr, ruler.left + now - 3, height - MARKS_HEIGHT - 4, 6, MARKS_HEIGHT + 4, 2);
  cairo_fill(cr);
}

static void tell_input(GString *text, const Ruler *ruler, gint64 frame) {
  guint64 lanes = 0;
  JW_EACH (const JwInputRun, run, jw_history_inputs(ruler->history))
    if (run->first <= frame)
      lanes = lanes_of(run);
  for (const char *gap = " · "; lanes; lanes &= lanes - 1, gap = ", ")
    g_string_append_printf(text, "%s%s", gap, lane_name(ruler->game, __builtin_ctzll(lanes)));
}

/* The time and the input of a frame, and then the marks within so many frames of it. */
static char *words_for(const Ruler *ruler, gint64 frame, gint64 reach) {
  guint seconds = (guint)(frame / ruler->game->pack->fps), told = 0;
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Frame %u, at %u:%02u"), (guint)frame, seconds / 60, seconds % 60);
  tell_input(text, ruler, frame);
  for (int kind = JW_MARK_KIND_COUNT; kind-- > 0;)
    JW_EACH (const JwPlayMark, mark, jw_history_marks(ruler->history))
      if ((int)mark->kind == kind && ABS(mark->frame - frame) <= reach && told++ < MOST_MARKS_TOLD)
        g_string_append_printf(text, "\n%u: %s", mark->frame, mark->text);
  return g_string_free(text, FALSE);
}

static gboolean jw_rewind_bar_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                            GtkTooltip *tooltip) {
  Ruler ruler;
  if (!measure(JW_REWIND_BAR(widget), &ruler))
    return FALSE;
  g_autofree char *words = words_for(&ruler, by_keyboard ? ruler.now : frame_at(&ruler, x),
                                     (gint64)(MARK_REACH / ruler.scale));
  g_autofree char *text = g_strconcat(words, "\n", _("Drag to rewind."), NULL);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void on_changed(JwRewindBar *self) {
  Ruler ruler;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (!measure(self, &ruler))
    return;
  g_autofree char *words = words_for(&ruler, ruler.now, 0);
  jw_set_description(self, words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                 (double)ruler.first, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                 (double)ruler.last, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                 (double)ruler.now, -1);
}

static void on_dragged(JwRewindBar *self, double unused_x, double unused_y, GtkGesture *drag) {
  Ruler ruler;
  double x = 0;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (measure(self, &ruler) &&
      gtk_gesture_get_point(drag, gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)),
                            &x, NULL)) {
    if (self->holds_flag)
      jw_what_if_start_at(jw_what_if_of(self->playback), frame_at(&ruler, x));
    else
      jw_playback_seek(self->playback, frame_at(&ruler, x));
  }
}

static void on_pressed(JwRewindBar *self, double x, double y, GtkGesture *drag) {
  Ruler ruler;
  self->holds_flag = trial_of(self) && measure(self, &ruler) &&
                     fabs(ruler.left + pixel_of(&ruler, trial_of(self)->first) - x) <= FLAG;
  if (self->holds_flag)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  else
    on_dragged(self, x, y, drag);
}

static gboolean on_scrolled(JwRewindBar *self, double across, double down) {
  Ruler ruler;
  if (measure(self, &ruler))
    jw_playback_seek(self->playback, ruler.now + (gint64)(across + down));
  return TRUE;
}

/* With no mark that way, it is the end of the history. */
static gint64 next_mark(const Ruler *ruler, bool goes_back) {
  gint64 found = goes_back ? ruler->first : ruler->last;
  JW_EACH (const JwPlayMark, mark, jw_history_marks(ruler->history))
    if (goes_back ? mark->frame < ruler->now : mark->frame > ruler->now && mark->frame < found)
      found = mark->frame;
  return found;
}

static gboolean on_key_pressed(JwRewindBar *self, guint key, guint code,
                               GdkModifierType modifiers) {
  Ruler ruler;
  if (!measure(self, &ruler) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  gint64 stride = modifiers & GDK_SHIFT_MASK ? ruler.game->pack->fps : 1;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    jw_playback_seek(self->playback, ruler.now + (key == GDK_KEY_Left ? -stride : stride));
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    jw_playback_seek(self->playback, key == GDK_KEY_Home ? ruler.first : ruler.last);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    jw_playback_seek(self->playback, next_mark(&ruler, key == GDK_KEY_Page_Up));
  else if (trial_of(self) && (key == GDK_KEY_Up || key == GDK_KEY_Down))
    jw_what_if_start_at(jw_what_if_of(self->playback),
                        trial_of(self)->first + (key == GDK_KEY_Up ? -stride : stride));
  else
    return FALSE;
  return TRUE;
}

GtkWidget *jw_rewind_bar_new(JwPlayback *playback) {
  JwRewindBar *self = g_object_new(JW_TYPE_REWIND_BAR, "focusable", TRUE, "hexpand", TRUE,
                                   "has-tooltip", TRUE, "height-request", FOLDED_HEIGHT, NULL);
  self->playback = g_object_ref(playback);
  JW_CONNECT(playback, "changed", on_changed, self);
  JW_CONNECT(jw_what_if_of(playback), "changed", gtk_widget_queue_draw, self);
  return GTK_WIDGET(self);
}

static void jw_rewind_bar_set_property(GObject *object, guint property, const GValue *value,
                                       GParamSpec *spec) {
  bool is_expanded = JW_REWIND_BAR(object)->is_expanded = g_value_get_boolean(value);
  gtk_widget_set_size_request(GTK_WIDGET(object), -1,
                              is_expanded ? MARKS_HEIGHT + (LEAST_LANES + 1) * LANE_HEIGHT + 1
                                          : FOLDED_HEIGHT);
}

static void jw_rewind_bar_finalize(GObject *object) {
  g_object_unref(JW_REWIND_BAR(object)->playback);
  G_OBJECT_CLASS(jw_rewind_bar_parent_class)->finalize(object);
}

static void jw_rewind_bar_class_init(JwRewindBarClass *klass) {
  GObjectClass *object = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  object->set_property = jw_rewind_bar_set_property;
  object->finalize = jw_rewind_bar_finalize;
  g_object_class_install_property(
      object, 1, g_param_spec_boolean("expanded", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  widget->snapshot = jw_rewind_bar_snapshot;
  widget->query_tooltip = jw_rewind_bar_query_tooltip;
  gtk_widget_class_set_css_name(widget, "rewind-bar");
  gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void jw_rewind_bar_init(JwRewindBar *self) {
  jw_set_label(self, _("Timeline"));
  GtkGesture *drag = gtk_gesture_drag_new();
  JW_CONNECT(drag, "drag-begin", on_pressed, self);
  JW_CONNECT(drag, "drag-update", on_dragged, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  GtkEventController *wheel = gtk_event_controller_scroll_new(
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  JW_CONNECT(wheel, "scroll", on_scrolled, self);
  gtk_widget_add_controller(GTK_WIDGET(self), wheel);
}
