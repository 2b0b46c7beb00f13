/* A tile, drawn large with its solid faces. A click on a square's side turns that face on or off. A
 * slope has a handle on each edge instead, which sets its height there. */
#include <math.h>

#include "editor/project/slopes.h"
#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/widgets/look.h"

/* In pixels of the widget. The margin holds the half of a handle that is outside the cell. */
enum { CELL = 96, MARGIN = 8, LEAST_DRAG = 2 };
enum { LEFT, RIGHT, SIDE_COUNT };

#define JW_TYPE_TILE_DIAGRAM (jw_tile_diagram_get_type())
G_DECLARE_FINAL_TYPE(JwTileDiagram, jw_tile_diagram, JW, TILE_DIAGRAM, GtkWidget)

struct _JwTileDiagram {
  GtkWidget parent;
  JwWorkspace *workspace;
  int tile;
  GtkWidget *handles[SIDE_COUNT];
  bool held, has_moved;
  int side;
  JwPoint start;
};

G_DEFINE_FINAL_TYPE(JwTileDiagram, jw_tile_diagram, GTK_TYPE_WIDGET)

static const JwRect CELL_RECT = {MARGIN, MARGIN, CELL, CELL};

static const JwTile *tile_of(JwTileDiagram *self) {
  return jw_project_tile(jw_workspace_project(self->workspace), self->tile);
}

static JwSlope shape_of(JwTileDiagram *self) {
  return tile_of(self)
             ? jw_slope_of(jw_workspace_project(self->workspace), &tile_of(self)->asset, 0)
             : (JwSlope){0};
}

static JwNumber height_at(const JwSlope *shape, int side) {
  return side == LEFT ? shape->left : shape->right;
}

static void refresh(JwTileDiagram *self) {
  JwSlope shape = shape_of(self);
  for (int side = LEFT; side < SIDE_COUNT; side++) {
    gtk_widget_set_visible(self->handles[side], shape.kind != JW_SLOPE_NONE);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(self->handles[side]), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
        GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)shape.size / JW_ONE,
        GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)height_at(&shape, side) / JW_ONE, -1);
  }
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), shape.kind ? "ns-resize" : NULL);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void jw_tile_diagram_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  JwTileDiagram *self = JW_TILE_DIAGRAM(widget);
  JwSlope shape = shape_of(self);
  for (int side = LEFT; shape.kind && side < SIDE_COUNT; side++) {
    JwPoint middle = jw_slope_point(&shape, CELL_RECT, side == LEFT ? 0 : shape.size);
    GtkRequisition size;
    gtk_widget_get_preferred_size(self->handles[side], &size, NULL);
    gtk_widget_size_allocate(self->handles[side],
                             &(GtkAllocation){(int)lround(middle.x) - size.width / 2,
                                              (int)lround(middle.y) - size.height / 2, size.width,
                                              size.height},
                             -1);
  }
}

static void jw_tile_diagram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwTileDiagram *self = JW_TILE_DIAGRAM(widget);
  const JwProject *project = jw_workspace_project(self->workspace);
  if (!tile_of(self))
    return;
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(MARGIN, MARGIN, CELL, CELL));
  jw_paint_look(cr, &(JwLook){.colour = project->background}, CELL_RECT, 1);
  JwLook look = jw_look_of(project, &tile_of(self)->asset);
  jw_paint_look(cr, &look, CELL_RECT, 1);
  jw_paint_faces(cr, CELL_RECT, &look.shape, tile_of(self)->faces, false);
  cairo_destroy(cr);
  GTK_WIDGET_CLASS(jw_tile_diagram_parent_class)->snapshot(widget, snapshot);
}

static void set_height(JwTileDiagram *self, int side, JwNumber height) {
  JwSlope shape = shape_of(self);
  jw_project_set_heights(jw_workspace_edit(self->workspace), self->tile,
                         side == LEFT ? height : shape.left, side == LEFT ? shape.right : height);
}

static void on_drag_begin(JwTileDiagram *self, double x, double y) {
  self->start = (JwPoint){x, y};
  self->side = x < MARGIN + CELL / 2.0 ? LEFT : RIGHT;
  self->held = true;
  self->has_moved = false;
  if (shape_of(self).kind)
    gtk_widget_grab_focus(self->handles[self->side]);
}

static void on_drag_update(JwTileDiagram *self, double across, double down) {
  JwSlope shape = shape_of(self);
  self->has_moved |= hypot(across, down) >= LEAST_DRAG;
  if (!self->held || !self->has_moved || !shape.kind)
    return;
  double depth = CLAMP((self->start.y + down - MARGIN) / CELL, 0, 1);
  double part = shape.kind == JW_SLOPE_FLOOR ? 1 - depth : depth;
  set_height(self, self->side, jw_number_from_whole(llround(part * (double)shape.size / JW_ONE)));
  jw_document_show(jw_workspace_document(self->workspace));
}

static void on_drag_end(JwTileDiagram *self) {
  if (!self->held || !tile_of(self))
    return;
  self->held = false;
  bool is_square = !shape_of(self).kind;
  if (is_square)
    jw_project_edit_tile(jw_workspace_edit(self->workspace), self->tile)->faces ^=
        jw_nearest_face(CELL_RECT, self->start);
  jw_workspace_commit(self->workspace, is_square ? _("Change Tile’s Faces") : _("Change Slope"));
}

static void cancel_drag(JwTileDiagram *self) {
  if (!self->held)
    return;
  self->held = false;
  jw_document_cancel(jw_workspace_document(self->workspace));
}

/* A height that was typed past the tile's edge can come back, but go no further. */
static gboolean on_key_pressed(JwTileDiagram *self, guint key) {
  JwSlope shape = shape_of(self);
  if (self->held) {
    if (key == GDK_KEY_Escape)
      cancel_drag(self);
    return TRUE;
  }
  if (shape.kind && (key == GDK_KEY_Left || key == GDK_KEY_Right))
    return gtk_widget_grab_focus(self->handles[key == GDK_KEY_Left ? LEFT : RIGHT]);
  if (!shape.kind || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return FALSE;
  int side = gtk_widget_is_focus(self->handles[LEFT]) ? LEFT : RIGHT;
  JwNumber height = height_at(&shape, side);
  bool thickens = (key == GDK_KEY_Up) == (shape.kind == JW_SLOPE_FLOOR);
  JwNumber next = JW_ONE * (thickens ? jw_floor_divide(height, JW_ONE) + 1
                                     : jw_ceiling_divide(height, JW_ONE) - 1);
  set_height(self, side, CLAMP(next, MIN(height, 0), MAX(height, shape.size)));
  g_autofree char *run = g_strdup_printf("slope %d %d", self->tile, side);
  jw_document_commit_run(jw_workspace_document(self->workspace), _("Change Slope"),
                         g_intern_string(run));
  return TRUE;
}

GtkWidget *jw_tile_diagram_new(JwWorkspace *workspace, int tile) {
  JwTileDiagram *self = g_object_new(JW_TYPE_TILE_DIAGRAM, "width-request", CELL + 2 * MARGIN,
                                     "height-request", CELL + 2 * MARGIN, NULL);
  self->workspace = workspace;
  self->tile = tile;
  JW_CONNECT(workspace, "changed", refresh, self);
  refresh(self);
  return GTK_WIDGET(self);
}

static void jw_tile_diagram_dispose(GObject *object) {
  for (int side = LEFT; side < SIDE_COUNT; side++)
    g_clear_pointer(&JW_TILE_DIAGRAM(object)->handles[side], gtk_widget_unparent);
  G_OBJECT_CLASS(jw_tile_diagram_parent_class)->dispose(object);
}

static void jw_tile_diagram_class_init(JwTileDiagramClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = jw_tile_diagram_dispose;
  GTK_WIDGET_CLASS(klass)->size_allocate = jw_tile_diagram_size_allocate;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_tile_diagram_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void jw_tile_diagram_init(JwTileDiagram *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  jw_set_label(self, _("Faces Diagram"));
  for (int side = LEFT; side < SIDE_COUNT; side++) {
    self->handles[side] = g_object_new(ADW_TYPE_BIN, "focusable", TRUE, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_SLIDER, NULL);
    gtk_widget_add_css_class(self->handles[side], "slope-handle");
    jw_set_label(self->handles[side], side == LEFT ? _("Left Handle") : _("Right Handle"));
    gtk_widget_set_parent(self->handles[side], widget);
  }
  GtkGesture *drag = gtk_gesture_drag_new();
  JW_CONNECT(drag, "drag-begin", on_drag_begin, self);
  JW_CONNECT(drag, "drag-update", on_drag_update, self);
  JW_CONNECT(drag, "drag-end", on_drag_end, self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  GtkEventController *keys = gtk_event_controller_key_new();
  JW_CONNECT(keys, "key-pressed", on_key_pressed, self);
  gtk_widget_add_controller(widget, keys);
  g_signal_connect(self, "unmap", G_CALLBACK(cancel_drag), NULL);
}
