#include <math.h>

#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/widgets/look.h"

/* In pixels of the widget. */
enum { HANDLE_SIZE = 8, HANDLE_REACH = 7, LEAST_DRAG = 3 };

/* What a drag has hold of, along one axis. */
typedef enum { GRIP_START, GRIP_MIDDLE, GRIP_END, GRIP_OUTSIDE } Grip;

#define JW_TYPE_HITBOX_VIEW (jw_hitbox_view_get_type())
G_DECLARE_FINAL_TYPE(JwHitboxView, jw_hitbox_view, JW, HITBOX_VIEW, JwViewport)

struct _JwHitboxView {
  JwViewport parent;
  JwWorkspace *workspace;
  int type;
  JwRect fitted;
  bool held, has_moved;
  Grip across, down;
  JwBox before;
  JwPoint start;
};

G_DEFINE_FINAL_TYPE(JwHitboxView, jw_hitbox_view, JW_TYPE_VIEWPORT)

static const JwObjectType *type_of(JwHitboxView *self) {
  return jw_project_type(jw_workspace_project(self->workspace), self->type);
}

static JwBox hitbox_of(JwHitboxView *self) {
  return type_of(self) ? jw_type_hitbox(jw_workspace_project(self->workspace), type_of(self))
                       : self->before;
}

static JwLook look_of(JwHitboxView *self) {
  return type_of(self) ? jw_look_of(jw_workspace_project(self->workspace), &type_of(self)->asset)
                       : (JwLook){0};
}

/* The picture, or else one tile, for scale. */
static JwRect frame_of(JwHitboxView *self) {
  JwLook look = look_of(self);
  return look.picture ? (JwRect){0, 0, look.area.width, look.area.height}
                      : jw_cell_rect(jw_workspace_project(self->workspace), 0, 0);
}

static JwRect jw_hitbox_view_extent(JwViewport *viewport) {
  JwHitboxView *self = JW_HITBOX_VIEW(viewport);
  return jw_rect_union(frame_of(self), jw_box_rect(hitbox_of(self)));
}

static void jw_hitbox_view_list_landmarks(JwViewport *viewport) {
  JwHitboxView *self = JW_HITBOX_VIEW(viewport);
  jw_viewport_add_landmark(viewport, frame_of(self), _("Picture Area"), "");
  jw_viewport_add_landmark(viewport, jw_box_rect(hitbox_of(self)), _("Hitbox Area"), "");
}

/* The view holds still under a drag. */
static void refresh(JwHitboxView *self) {
  JwRect extent = jw_hitbox_view_extent(JW_VIEWPORT(self)), was = self->fitted;
  if (!self->held && (extent.x != was.x || extent.y != was.y || extent.width != was.width ||
                      extent.height != was.height)) {
    self->fitted = extent;
    jw_viewport_fit(JW_VIEWPORT(self), 0);
  }
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void paint_handles(cairo_t *cr, JwRect box) {
  cairo_set_line_width(cr, 1);
  for (int down = GRIP_START; down <= GRIP_END; down++)
    for (int across = GRIP_START; across <= GRIP_END; across++)
      if (across != GRIP_MIDDLE || down != GRIP_MIDDLE)
        cairo_rectangle(cr, floor(box.x + (box.width * across - HANDLE_SIZE) / 2) - 0.5,
                        floor(box.y + (box.height * down - HANDLE_SIZE) / 2) - 0.5, HANDLE_SIZE + 1,
                        HANDLE_SIZE + 1);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, 0, 0.8);
  cairo_stroke(cr);
}

static void jw_hitbox_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwHitboxView *self = JW_HITBOX_VIEW(widget);
  JwViewport *viewport = JW_VIEWPORT(widget);
  const JwObjectType *type = type_of(self);
  if (!type)
    return;
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                              gtk_widget_get_height(widget)));
  JwRect frame = frame_of(self), hitbox = jw_box_rect(hitbox_of(self));
  jw_paint_veil(cr, viewport, frame, jw_workspace_project(self->workspace)->background, 1);
  JwLook look = look_of(self);
  if (look.picture)
    jw_paint_look(cr, &look, jw_viewport_to_widget(viewport, frame), 1);
  else
    jw_paint_veil(cr, viewport, hitbox, type->asset.colour, 1);
  jw_paint_outline(cr, viewport, hitbox, JW_HITBOX_COLOUR);
  jw_paint_solid_object(cr, jw_rect_on_screen(viewport, hitbox),
                        jw_part_word(type->asset.part, "solid"));
  paint_handles(cr, jw_rect_on_screen(viewport, hitbox));
}

static Grip grip_at(double position, double start, double size) {
  double from_start = fabs(position - start), from_end = fabs(position - start - size);
  if (fmin(from_start, from_end) <= HANDLE_REACH)
    return from_start < from_end ? GRIP_START : GRIP_END;
  return position > start && position < start + size ? GRIP_MIDDLE : GRIP_OUTSIDE;
}

static void on_motion(JwHitboxView *self, double x, double y) {
  static const char *const cursors[3][3] = {{"nw-resize", "n-resize", "ne-resize"},
                                            {"w-resize", "move", "e-resize"},
                                            {"sw-resize", "s-resize", "se-resize"}};
  if (self->held)
    return;
  JwRect box = jw_viewport_to_widget(JW_VIEWPORT(self), jw_box_rect(hitbox_of(self)));
  self->across = grip_at(x, box.x, box.width);
  self->down = grip_at(y, box.y, box.height);
  bool outside = self->across == GRIP_OUTSIDE || self->down == GRIP_OUTSIDE;
  if (outside)
    self->across = self->down = GRIP_OUTSIDE;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                  outside ? "crosshair" : cursors[self->down][self->across]);
}

static void on_drag_begin(JwHitboxView *self, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  on_motion(self, x, y);
  self->before = hitbox_of(self);
  self->start = jw_viewport_to_plane(JW_VIEWPORT(self), x, y);
  self->held = true;
  self->has_moved = false;
}

static JwNumber whole_pixels(double pixels) {
  return jw_number_from_whole(llround(pixels));
}

/* Follows the pointer from `from` to `to` along one axis. The box never turns inside out. */
static void drag_axis(JwNumber *start, JwNumber *size, Grip grip, bool moves, double from,
                      double to) {
  JwNumber low = *start, high = *start + *size, shift = whole_pixels(to - from);
  if (grip == GRIP_OUTSIDE) {
    low = whole_pixels(fmin(from, to));
    high = MAX(whole_pixels(fmax(from, to)), low + JW_ONE);
  } else if (moves) {
    low += shift;
    high += shift;
  } else if (grip == GRIP_START) {
    low = MIN(low + shift, high - JW_ONE);
  } else if (grip == GRIP_END) {
    high = MAX(high + shift, low + JW_ONE);
  }
  *start = CLAMP(low, -JW_MAX_HITBOX * JW_ONE, JW_MAX_HITBOX * JW_ONE);
  *size = MIN(high - low, JW_MAX_HITBOX * JW_ONE);
}

static void on_drag_update(JwHitboxView *self, double across, double down) {
  self->has_moved |= hypot(across, down) >= LEAST_DRAG;
  if (!self->held || !self->has_moved || !type_of(self))
    return;
  double zoom = jw_viewport_view(JW_VIEWPORT(self)).zoom;
  bool moves = self->across == GRIP_MIDDLE && self->down == GRIP_MIDDLE;
  JwBox box = self->before;
  drag_axis(&box.x, &box.width, self->across, moves, self->start.x, self->start.x + across / zoom);
  drag_axis(&box.y, &box.height, self->down, moves, self->start.y, self->start.y + down / zoom);
  JwDocument *document = jw_workspace_document(self->workspace);
  JwProject *project = jw_document_edit_afresh(document);
  /* A box that is back where it was goes on following the picture, if it did. */
  if (memcmp(&box, &self->before, sizeof box) != 0) {
    JwObjectType *type = jw_project_edit_type(project, self->type);
    type->has_hitbox = true;
    type->hitbox = box;
  }
  jw_document_show(document);
}

static void on_drag_end(JwHitboxView *self) {
  if (!self->held)
    return;
  self->held = false;
  jw_workspace_commit(self->workspace, _("Change Hitbox"));
}

static void cancel_drag(JwHitboxView *self) {
  if (!self->held)
    return;
  self->held = false;
  jw_document_cancel(jw_workspace_document(self->workspace));
}

static gboolean on_key_pressed(JwHitboxView *self, guint key) {
  bool was_held = self->held;
  if (key == GDK_KEY_Escape)
    cancel_drag(self);
  return was_held;
}

GtkWidget *jw_hitbox_view_new(JwWorkspace *workspace, int type) {
  JwHitboxView *self = g_object_new(JW_TYPE_HITBOX_VIEW, NULL);
  self->workspace = workspace;
  self->type = type;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_hitbox_view_class_init(JwHitboxViewClass *klass) {
  static const double zooms[] = {1 / 8192.0, 1 / 512.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 1, 2,
                                 3,          4,         5,        6,        8,     12,   16,  0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  GTK_WIDGET_CLASS(klass)->snapshot = jw_hitbox_view_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 16;
  viewport->passes_wheel_on = true;
  viewport->extent = jw_hitbox_view_extent;
  viewport->list_landmarks = jw_hitbox_view_list_landmarks;
}

static void jw_hitbox_view_init(JwHitboxView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  jw_set_label(self, _("Hitbox Editor"));
  GtkGesture *drag = gtk_gesture_drag_new();
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  GtkEventController *motion = gtk_event_controller_motion_new();
  JW_CONNECT(motion, "motion", on_motion, self);
  gtk_widget_add_controller(widget, motion);
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(widget, keys);
  g_signal_connect(self, "unmap", G_CALLBACK(cancel_drag), NULL);
}
