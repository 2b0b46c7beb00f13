#include "editor/ui/pixels/strip.h"

#include <math.h>

#include "editor/ui/pixels/paint.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/widgets/double-click.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/reel.h"
#include "editor/ui/widgets/self-drawn.h"

enum { SIDE = 48, PITCH = 54, MARGIN = 5, NUMBER = 16, LANE = 22, LEAST_DRAG = 6 };
enum { WIDEST_EVENT = 2, EVENT_COLOUR = 0xFFC94D };

#define JW_TYPE_STRIP (jw_strip_get_type())
G_DECLARE_FINAL_TYPE(JwStrip, jw_strip, JW, STRIP, JwViewport)

struct _JwStrip {
  JwViewport parent;
  const JwStripKind *kind;
  gpointer owner;
  JwStripContents shown;
  int held, held_event; /* A place, or 0; and the id of an event that is there, or JW_NO_ID. */
  int target;           /* Where it would be dropped, or 0. */
};

G_DEFINE_FINAL_TYPE(JwStrip, jw_strip, JW_TYPE_VIEWPORT)

static int count_of(const JwStrip *self) {
  return self->shown.frames ? (int)self->shown.frames->len : (int)self->shown.sheet.count;
}

static int height_of(const JwStrip *self) {
  return MARGIN + SIDE + (self->kind->add_event ? LANE + MARGIN : NUMBER + 2);
}

static JwRect cell_of(int place) {
  return (JwRect){MARGIN + (place - 1.0) * PITCH, MARGIN, SIDE, SIDE};
}

/* It may be past either end. */
static int place_at(double x) {
  return (int)floor((x - MARGIN / 2.0) / PITCH) + 1;
}

static int nearest_place(const JwStrip *self, double x) {
  return MAX(MIN(place_at(x), count_of(self)), 1);
}

static int step_of(const JwStrip *self, const JwPart *event) {
  int step = (int)jw_part_word(event, "step");
  return event->id == self->held_event && self->target ? self->target : MIN(step, count_of(self));
}

/* The events of one step share the room that there is before the next that has any. */
static JwRect flag_of(const JwStrip *self, const JwPart *event) {
  int step = step_of(self, event), room = WIDEST_EVENT, sharing = 0, before = 0;
  JW_EACH_POINTER (const JwPart, other, self->shown.animation->children) {
    int gap = step_of(self, other) - step;
    before = other == event ? sharing : before;
    sharing += gap == 0;
    room = gap > 0 ? MIN(room, gap) : room;
  }
  double width = (double)(room * PITCH - (PITCH - SIDE)) / MAX(sharing, 1);
  return (JwRect){cell_of(step).x + before * width, MARGIN + SIDE + 4, fmax(width - 1, 1),
                  LANE - 4};
}

static const JwPart *event_at(const JwStrip *self, JwPoint point) {
  if (self->shown.animation)
    JW_EACH_POINTER (const JwPart, event, self->shown.animation->children)
      if (jw_rect_has(flag_of(self, event), point))
        return event;
  return NULL;
}

static JwRect jw_strip_extent(JwViewport *viewport) {
  JwStrip *self = JW_STRIP(viewport);
  return (JwRect){0, 0, cell_of(count_of(self) + WIDEST_EVENT).x, height_of(self)};
}

static void places_in_sight(JwStrip *self, int *first, int *last) {
  JwRect seen = jw_viewport_visible(JW_VIEWPORT(self));
  *first = nearest_place(self, seen.x);
  *last = MIN(place_at(seen.x + seen.width), count_of(self));
}

static int frame_at(const JwStrip *self, int place) {
  return self->shown.frames ? g_array_index(self->shown.frames, int, place - 1) : place;
}

static void jw_strip_list_landmarks(JwViewport *viewport) {
  JwStrip *self = JW_STRIP(viewport);
  int first = 0, last = 0;
  places_in_sight(self, &first, &last);
  for (int place = first; place <= last; place++) {
    g_autofree char *name = g_strdup_printf(_(self->kind->place_name), place);
    g_autofree char *frame = g_strdup_printf(_("Frame %d"), frame_at(self, place));
    jw_viewport_add_landmark(viewport, cell_of(place), name, frame);
  }
  if (self->shown.animation)
    JW_EACH_POINTER (const JwPart, event, self->shown.animation->children) {
      g_autofree char *name = g_strdup_printf(_("Event %s"), event->name);
      jw_viewport_add_landmark(viewport, flag_of(self, event), name, "");
    }
}

static void paint_words(JwStrip *self, cairo_t *cr, JwRect box, const char *text,
                        PangoAlignment alignment) {
  g_autoptr(PangoLayout) words = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  pango_layout_set_ellipsize(words, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment(words, alignment);
  pango_layout_set_width(words, (int)fmax(box.width, 1) * PANGO_SCALE);
  int height = 0;
  pango_layout_get_pixel_size(words, NULL, &height);
  cairo_move_to(cr, box.x, box.y + (box.height - height) / 2);
  pango_cairo_show_layout(cr, words);
  cairo_new_path(cr);
}

static void paint_ring(cairo_t *cr, JwRect box) {
  jw_rounded_rectangle(cr, box.x - 1.5, box.y - 1.5, box.width + 3, box.height + 3, 3);
  jw_set_colour(cr, 0x3584E4, 1);
  cairo_set_line_width(cr, 3);
  cairo_stroke(cr);
}

static void paint_cell(JwStrip *self, cairo_t *cr, int place) {
  const JwStripContents *shown = &self->shown;
  JwRect box = jw_viewport_to_widget(JW_VIEWPORT(self), cell_of(place));
  int frame = frame_at(self, place);
  jw_paint_checks(cr, box, SIDE / 8.0);
  if (jw_picture_pixels(shown->picture))
    jw_paint_look_within(
        cr, &(JwLook){shown->picture, jw_area_rect(jw_sheet_frame(shown->sheet, frame))}, box);
  else if (shown->blank)
    jw_paint_look(cr, &(JwLook){.colour = shown->blank}, box, 1);
  if (place == shown->chosen)
    paint_ring(cr, box);
  g_autofree char *number = g_strdup_printf("%d", frame);
  GdkRGBA ink;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &ink);
  gdk_cairo_set_source_rgba(cr, &ink);
  if (self->kind->add_event)
    jw_paint_tag(cr, JW_VIEWPORT(self), (JwPoint){box.x, box.y}, SIDE, number);
  else
    paint_words(self, cr, (JwRect){box.x, box.y + SIDE + 2, SIDE, NUMBER}, number,
                PANGO_ALIGN_CENTER);
}

static void paint_event(JwStrip *self, cairo_t *cr, const JwPart *event) {
  JwRect box = jw_viewport_to_widget(JW_VIEWPORT(self), flag_of(self, event));
  if (box.x + box.width < 0 || box.x > gtk_widget_get_width(GTK_WIDGET(self)))
    return;
  if (event->id == self->shown.chosen_event)
    paint_ring(cr, jw_rect_grown(box, -1));
  jw_rounded_rectangle(cr, box.x, box.y, box.width, box.height, 3);
  cairo_move_to(cr, box.x + 3, box.y);
  cairo_rel_line_to(cr, 5, -6);
  cairo_rel_line_to(cr, 5, 6);
  jw_set_colour(cr, EVENT_COLOUR, 1);
  cairo_fill(cr);
  jw_set_colour(cr, 0, 0.9);
  paint_words(self, cr, (JwRect){box.x + 4, box.y, box.width - 6, box.height}, event->name,
              PANGO_ALIGN_LEFT);
}

static void jw_strip_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwStrip *self = JW_STRIP(widget);
  JwViewport *viewport = JW_VIEWPORT(widget);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  int first = 0, last = 0;
  places_in_sight(self, &first, &last);
  for (int place = first; place <= last; place++)
    paint_cell(self, cr, place);
  if (self->shown.animation)
    JW_EACH_POINTER (const JwPart, event, self->shown.animation->children)
      paint_event(self, cr, event);
  if (self->target && self->target != self->held && self->held_event == JW_NO_ID) {
    double gap = cell_of(self->target + (self->target > self->held)).x - (PITCH - SIDE) / 2.0;
    jw_paint_veil(cr, viewport, (JwRect){gap - 2, 0, 4, SIDE + 2 * MARGIN}, EVENT_COLOUR, 1);
  }
  double whole = jw_strip_extent(viewport).width;
  if (first > 1 || last < count_of(self)) {
    cairo_rectangle(cr, jw_viewport_visible(viewport).x / whole * width, height - 3,
                    fmax(width / whole * width, PITCH / 2.0), 3);
    jw_set_colour(cr, 0x808080, 0.8);
    cairo_fill(cr);
  }
}

/* It goes only sideways, and no further than its ends. */
static void keep_in_bounds(JwViewport *viewport) {
  JwView view = jw_viewport_view(viewport);
  double least = gtk_widget_get_width(GTK_WIDGET(viewport)) - jw_strip_extent(viewport).width;
  double x = fmin(fmax(view.origin.x, round(least)), 0);
  if (x != view.origin.x || view.origin.y != 0)
    jw_viewport_set_view(viewport, (JwView){{x, 0}, 1});
}

static gboolean on_scroll(JwViewport *viewport, double across, double down) {
  double x = jw_viewport_view(viewport).origin.x - CLAMP(across + down, -1, 1) * PITCH;
  jw_viewport_set_view(viewport, (JwView){{x, 0}, 1});
  return TRUE;
}

static void let_go(JwStrip *self) {
  self->held = self->target = 0;
  self->held_event = JW_NO_ID;
  jw_viewport_scroll_at_edges(JW_VIEWPORT(self), false);
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void on_drag_begin(JwStrip *self, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self)); /* This applies a half-typed entry first. */
  JwPoint point = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  const JwPart *event = event_at(self, point);
  int place = event ? step_of(self, event) : place_at(point.x), id = event ? event->id : JW_NO_ID;
  if (place < 1 || place > count_of(self))
    return;
  self->kind->choose(self->owner, place);
  if (id != JW_NO_ID)
    self->kind->choose_event(self->owner, id);
  self->held = place;
  self->held_event = id;
}

static void on_drag_update(JwStrip *self, double across) {
  JwPoint point;
  jw_viewport_pointer(JW_VIEWPORT(self), &point);
  if (!self->held || (!self->target && fabs(across) < LEAST_DRAG))
    return;
  if (!self->target)
    jw_viewport_scroll_at_edges(JW_VIEWPORT(self), true);
  self->target = nearest_place(self, point.x);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(JwStrip *self) {
  int from = self->held, to = self->target, event = self->held_event;
  let_go(self);
  if (to && event != JW_NO_ID)
    self->kind->move_event(self->owner, event, to);
  else if (to && to != from)
    self->kind->move(self->owner, from, to);
}

static void on_click(JwStrip *self, int count, double x, double y, GtkGesture *click) {
  JwPoint point = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  int place = place_at(point.x);
  if (!jw_click_is_second(click) || place < 1 || place > count_of(self) || event_at(self, point))
    return;
  (self->kind->add_event && y > MARGIN + SIDE ? self->kind->add_event
                                              : self->kind->activate)(self->owner, place);
}

static gboolean on_key_pressed(JwStrip *self, guint key, guint code, GdkModifierType keys) {
  int place = self->shown.chosen, event = self->shown.chosen_event;
  int next = place + (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  if (self->held) {
    if (key == GDK_KEY_Escape)
      let_go(self);
  } else if (key == GDK_KEY_Delete) {
    self->kind->remove(self->owner);
  } else if (next == place || next < 1 || next > count_of(self)) {
    return next != place;
  } else if (!(keys & GDK_CONTROL_MASK)) {
    self->kind->choose(self->owner, next);
  } else if (event != JW_NO_ID) {
    self->kind->move_event(self->owner, event, next);
  } else {
    self->kind->move(self->owner, place, next);
  }
  return TRUE;
}

static void clear_contents(JwStripContents *contents) {
  jw_picture_unref(contents->picture);
  jw_part_unref(contents->animation);
  g_clear_pointer(&contents->frames, g_array_unref);
}

void jw_strip_show(GtkWidget *strip, JwStripContents contents) {
  JwStrip *self = JW_STRIP(strip);
  JwStripContents old = self->shown;
  int old_count = count_of(self);
  self->shown = contents;
  jw_picture_ref(contents.picture);
  jw_part_ref(contents.animation);
  if (contents.frames)
    g_array_ref(contents.frames);
  if (count_of(self) != old_count || contents.animation != old.animation)
    let_go(self);
  if (contents.chosen != old.chosen)
    jw_viewport_reveal(JW_VIEWPORT(self), cell_of(contents.chosen));
  clear_contents(&old);
  keep_in_bounds(JW_VIEWPORT(self));
  jw_viewport_refresh(JW_VIEWPORT(self));
}

GtkWidget *jw_strip_new(const JwStripKind *kind, gpointer owner) {
  JwStrip *self = g_object_new(JW_TYPE_STRIP, NULL);
  self->kind = kind;
  self->owner = owner;
  g_object_set(self, "vexpand", FALSE, "height-request", height_of(self), NULL);
  jw_set_label(self, _(kind->label));
  return GTK_WIDGET(self);
}

static void jw_strip_finalize(GObject *object) {
  clear_contents(&JW_STRIP(object)->shown);
  G_OBJECT_CLASS(jw_strip_parent_class)->finalize(object);
}

static void jw_strip_class_init(JwStripClass *klass) {
  static const double zooms[] = {1, 0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_strip_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_strip_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 1;
  viewport->passes_wheel_on = true;
  viewport->extent = jw_strip_extent;
  viewport->list_landmarks = jw_strip_list_landmarks;
}

static void jw_strip_init(JwStrip *self) {
  self->held_event = JW_NO_ID;
  gtk_widget_add_css_class(GTK_WIDGET(self), "strip");
  gpointer drag = jw_add_controller(self, gtk_gesture_drag_new());
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  JW_CONNECT(jw_add_controller(self, jw_click_gesture_new()), "released", on_click, self);
  JW_CONNECT(jw_add_controller(self, gtk_event_controller_key_new()), "key-pressed", on_key_pressed,
             self);
  JW_CONNECT(jw_add_controller(
                 self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
             "scroll", on_scroll, self);
  g_signal_connect(self, "moved", G_CALLBACK(keep_in_bounds), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(let_go), NULL);
}
