/* The plane's x is time. Its y is of no account: all is drawn at fixed heights in the widget. */
#include "editor/ui/room/layout/track.h"

#include "editor/level/paths.h"
#include "editor/ui/room/layout/marks.h"

enum { UNITS_A_SECOND = 100, ZOOM_COUNT = 80 };
/* In pixels of the widget. */
enum { HEIGHT = 62, RULER = 18, KEY_Y = 32, KEY_SIDE = 7, LEAST_TICK_GAP = 56, WIDEST_TAG = 120 };

#define JW_TYPE_PATH_TRACK (jw_path_track_get_type())
G_DECLARE_FINAL_TYPE(JwPathTrack, jw_path_track, JW, PATH_TRACK, JwViewport)

struct _JwPathTrack {
  JwViewport parent;
  JwLayout *layout;
  JwToolbox *toolbox;
  int path;
  double fitted; /* The path's duration when the view was last fitted to it. */
};

G_DEFINE_FINAL_TYPE(JwPathTrack, jw_path_track, JW_TYPE_VIEWPORT)

static guint scrubbed_signal;

static const JwPart *path_of(JwPathTrack *self) {
  const JwPart *path = jw_layout_path(self->layout);
  return path && path->children->len ? path : NULL;
}

static double x_of(JwPathTrack *self, double time) {
  return round(jw_point_on_screen(JW_VIEWPORT(self), (JwPoint){time * UNITS_A_SECOND, 0}).x);
}

void jw_path_track_set_playhead(GtkWidget *track, double time) {
  JwPathTrack *self = JW_PATH_TRACK(track);
  self->layout->playhead = path_of(self) ? fmin(time, jw_path_duration(path_of(self))) : -1;
  gtk_widget_queue_draw(track);
  if (jw_layout_stroke(self->layout)->viewport)
    jw_viewport_refresh(jw_layout_stroke(self->layout)->viewport);
}

static void scrub_to(JwPathTrack *self, double time) {
  jw_path_track_set_playhead(GTK_WIDGET(self), fmax(time, 0));
  g_signal_emit(self, scrubbed_signal, 0);
}

/* Of keys at one time, the last, which is the one that can be dragged clear. -1 for none. */
static int key_at(const JwStroke *stroke) {
  JwPathTrack *self = stroke->owner;
  const JwPart *path = path_of(self);
  JwPoint at = jw_point_on_screen(stroke->viewport, stroke->now.point);
  double nearest = KEY_SIDE + 2;
  int found = -1;
  for (guint key = 0; path && at.y > RULER && key < jw_path_key_count(path); key++) {
    double gap = fabs(x_of(self, jw_path_key_time(path, key)) - at.x);
    found = gap <= nearest ? (int)key : found;
    nearest = fmin(gap, nearest);
  }
  return found;
}

typedef struct {
  int key;
  double time;
  bool is_drag;
} Hold;

static bool begin(JwStroke *stroke) {
  JwPathTrack *self = stroke->owner;
  Hold *hold = stroke->kept;
  hold->key = key_at(stroke);
  if (hold->key >= 0) {
    int point = jw_path_key(path_of(self), (guint)hold->key)->id;
    hold->time = jw_path_key_time(path_of(self), (guint)hold->key);
    jw_layout_select(self->layout, &point, 1);
    scrub_to(self, hold->time);
  }
  return path_of(self) && !stroke->erases;
}

static bool move(JwStroke *stroke) {
  JwPathTrack *self = stroke->owner;
  Hold *hold = stroke->kept;
  double step = stroke->control ? 0.01 : 0.05;
  if (hold->key < 0)
    scrub_to(self, jw_snapped(stroke->now.point.x / UNITS_A_SECOND, step));
  if (hold->key <= 0 || !path_of(self) || !jw_stroke_note_drag(stroke, &hold->is_drag))
    return false;
  int path = path_of(self)->id;
  double time = hold->time + (stroke->now.point.x - stroke->start.point.x) / UNITS_A_SECOND;
  jw_path_retime(jw_document_edit_afresh(jw_workspace_document(stroke->workspace)), path,
                 (guint)hold->key, jw_snapped(time, step), stroke->shift);
  scrub_to(self, jw_path_key_time(path_of(self), (guint)hold->key));
  return true;
}

static const char *hint_now(const JwStroke *stroke) {
  int key = stroke->held ? ((const Hold *)stroke->kept)->key : key_at(stroke);
  return key > 0 ? N_("Drag to change when this point is reached. Hold Shift to move the later "
                      "ones too.")
                 : NULL;
}

static const JwTool KEY_TOOL = {
    .name = N_("Timeline"),
    .hint = N_("Drag along the timeline to see where the follower is then. Drag a key to retime "
               "it."),
    .step = N_("Retime Point"),
    .kept_size = sizeof(Hold),
    .begin = begin,
    .move = move,
    .hint_now = hint_now,
};

static void paint_words(JwPathTrack *self, cairo_t *cr, double x, double y, const char *text) {
  g_autoptr(PangoLayout) words = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  pango_layout_set_ellipsize(words, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(words, WIDEST_TAG * PANGO_SCALE);
  cairo_move_to(cr, x, y);
  pango_cairo_show_layout(cr, words);
  cairo_new_path(cr);
}

static void paint_ruler(JwPathTrack *self, cairo_t *cr) {
  JwViewport *viewport = JW_VIEWPORT(self);
  JwRect seen = jw_viewport_visible(viewport);
  double least = LEAST_TICK_GAP / (jw_viewport_view(viewport).zoom * UNITS_A_SECOND);
  double step = pow(10, floor(log10(least)));
  step *= least > 5 * step ? 10 : least > 2 * step ? 5 : 2;
  for (gint64 tick = (gint64)fmax(seen.x / UNITS_A_SECOND / step, 0);
       (double)tick * step * UNITS_A_SECOND < seen.x + seen.width; tick++) {
    double x = x_of(self, (double)tick * step);
    g_autofree char *text = g_strdup_printf(_("%g s"), (double)tick * step);
    cairo_rectangle(cr, x, 3, 1, RULER - 3);
    cairo_fill(cr);
    paint_words(self, cr, x + 4, 1, text);
  }
}

/* A loop's last key is hollow, as it is the first again. */
static void paint_key(JwPathTrack *self, cairo_t *cr, const JwPart *path, guint key, GdkRGBA ink) {
  const JwPart *point = jw_path_key(path, key);
  double x = x_of(self, jw_path_key_time(path, key));
  const char *event = jw_part_get(point, "event");
  cairo_move_to(cr, x - KEY_SIDE, KEY_Y);
  cairo_line_to(cr, x, KEY_Y - KEY_SIDE);
  cairo_line_to(cr, x + KEY_SIDE, KEY_Y);
  cairo_line_to(cr, x, KEY_Y + KEY_SIDE);
  cairo_close_path(cr);
  jw_set_colour(cr,
                jw_layout_is_selected(self->layout, point->id) ? JW_SELECTION_COLOUR
                : event                                        ? JW_MARKER_COLOUR
                                                               : JW_PATH_COLOUR,
                key < path->children->len ? 1 : 0.35);
  cairo_fill_preserve(cr);
  gdk_cairo_set_source_rgba(cr, &ink);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  g_autofree char *number = g_strdup_printf("%u", key % path->children->len + 1);
  g_autofree char *text = g_strjoin(" ⚑ ", number, event, NULL);
  paint_words(self, cr, x - 3, KEY_Y + KEY_SIDE + 3, text);
}

static void jw_path_track_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwPathTrack *self = JW_PATH_TRACK(widget);
  const JwPart *path = path_of(self);
  if (!path)
    return;
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), HEIGHT));
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
  gdk_cairo_set_source_rgba(cr, &ink);
  paint_ruler(self, cr);
  double start = x_of(self, 0);
  cairo_rectangle(cr, start, KEY_Y - 2, x_of(self, jw_path_duration(path)) - start, 4);
  jw_set_colour(cr, JW_PATH_COLOUR, 0.6);
  cairo_fill(cr);
  if (self->layout->playhead >= 0) {
    cairo_rectangle(cr, x_of(self, self->layout->playhead) - 1, 0, 2, HEIGHT);
    jw_set_colour(cr, 0x3584E4, 1);
    cairo_fill(cr);
  }
  for (guint key = 0; key < jw_path_key_count(path); key++)
    paint_key(self, cr, path, key, ink);
}

/* With room after the last key to drag it into. */
static JwRect jw_path_track_extent(JwViewport *viewport) {
  const JwPart *path = path_of(JW_PATH_TRACK(viewport));
  return (JwRect){0, 0, fmax(path ? jw_path_duration(path) * 1.1 : 0, 1) * UNITS_A_SECOND, 0};
}

static void jw_path_track_list_landmarks(JwViewport *viewport) {
  JwPathTrack *self = JW_PATH_TRACK(viewport);
  const JwPart *path = path_of(self);
  for (guint key = 0; path && key < jw_path_key_count(path); key++) {
    double time = jw_path_key_time(path, key), x = x_of(self, time);
    g_autofree char *name = g_strdup_printf(_("Key %u"), key + 1);
    g_autofree char *when = g_strdup_printf(_("%g s"), time);
    jw_viewport_add_landmark(
        viewport,
        jw_rect_between(jw_viewport_to_plane(viewport, x - KEY_SIDE, KEY_Y - KEY_SIDE),
                        jw_viewport_to_plane(viewport, x + KEY_SIDE, KEY_Y + KEY_SIDE)),
        name, when);
  }
}

static void refresh(JwPathTrack *self) {
  const JwPart *path = path_of(self);
  int id = path ? path->id : JW_NO_ID;
  double duration = path ? jw_path_duration(path) : 0;
  if (!jw_toolbox_stroke(self->toolbox)->held && (id != self->path || duration != self->fitted)) {
    jw_viewport_fit(JW_VIEWPORT(self), 0);
    self->fitted = duration;
  }
  self->layout->playhead = id == self->path ? fmin(self->layout->playhead, duration) : -1;
  self->path = id;
  jw_viewport_refresh(JW_VIEWPORT(self));
}

/* The arrows step through frames. With Shift they move the selected key. */
static gboolean on_key_pressed(JwPathTrack *self, guint key, guint code, GdkModifierType held) {
  const JwPart *path = path_of(self);
  JwWorkspace *workspace = self->layout->workspace;
  if (!path || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return FALSE;
  int way = key == GDK_KEY_Left ? -1 : 1;
  if (!(held & GDK_SHIFT_MASK)) {
    scrub_to(self,
             fmax(self->layout->playhead, 0) + (double)way / jw_workspace_project(workspace)->fps);
    return TRUE;
  }
  guint at = 1, count = jw_path_key_count(path);
  while (at < count && jw_path_key(path, at)->id != jw_workspace_part(workspace))
    at++;
  if (at < count) {
    double time = jw_path_key_time(path, at) + way * 0.05;
    jw_path_retime(jw_workspace_edit(workspace), path->id, at, time, false);
    jw_document_commit_run(jw_workspace_document(workspace), _("Retime Point"), "retime");
  }
  return TRUE;
}

GtkWidget *jw_path_track_new(JwLayout *layout) {
  static const JwTool *const tools[] = {&KEY_TOOL, NULL};
  static const JwToolSet set = {tools, .is_aside = true};
  JwPathTrack *self = g_object_new(JW_TYPE_PATH_TRACK, NULL);
  self->layout = layout;
  self->toolbox = jw_toolbox_new(layout->workspace, &set, self);
  jw_toolbox_attach(self->toolbox, JW_VIEWPORT(self));
  JW_CONNECT(layout->workspace, "changed", refresh, self);
  JW_CONNECT(layout, "changed", refresh, self);
  return GTK_WIDGET(self);
}

static void jw_path_track_finalize(GObject *object) {
  g_object_unref(JW_PATH_TRACK(object)->toolbox);
  G_OBJECT_CLASS(jw_path_track_parent_class)->finalize(object);
}

static void jw_path_track_class_init(JwPathTrackClass *klass) {
  /* Close together, so that any path can fill the width. */
  static double zooms[ZOOM_COUNT + 1];
  for (int i = 0; i < ZOOM_COUNT; i++)
    zooms[i] = 8 * pow(1.125, i + 1 - ZOOM_COUNT);
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_path_track_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_path_track_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = zooms[ZOOM_COUNT - 1];
  viewport->extent = jw_path_track_extent;
  viewport->list_landmarks = jw_path_track_list_landmarks;
  scrubbed_signal = g_signal_new("scrubbed", JW_TYPE_PATH_TRACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void jw_path_track_init(JwPathTrack *self) {
  jw_set_label(self, _("Timeline"));
  g_object_set(self, "vexpand", FALSE, "height-request", HEIGHT, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "path-track");
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
