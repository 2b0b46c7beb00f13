#include <math.h>

#include "editor/project/pixels/frames.h"
#include "editor/ui/object/object.h"
#include "editor/ui/room/faces-overlay.h"
#include "editor/ui/room/painter.h"
#include "editor/ui/widgets/look.h"
#include "editor/ui/widgets/reel.h"
#include "editor/ui/widgets/self-drawn.h"

/* In pixels of the widget. */
enum { HANDLE_SIZE = 8, ORIGIN_RADIUS = 7, ORIGIN_COLOUR = 0xFF9F1C };

G_DEFINE_FINAL_TYPE(JwObjectCanvas, jw_object_canvas, JW_TYPE_VIEWPORT)

static const JwObjectType *type_of(JwObjectCanvas *self) {
  return jw_project_type(jw_workspace_project(self->workspace), self->type);
}

static JwPixel origin_of(JwObjectCanvas *self) {
  return type_of(self) ? jw_type_origin(&type_of(self)->asset) : (JwPixel){0};
}

JwBox jw_object_canvas_hitbox(JwObjectCanvas *self) {
  if (!type_of(self))
    return (JwBox){0};
  JwBox box = jw_type_hitbox(jw_workspace_project(self->workspace), type_of(self));
  box.x += origin_of(self).x * JW_ONE;
  box.y += origin_of(self).y * JW_ONE;
  return box;
}

void jw_object_canvas_set_hitbox(JwObjectCanvas *self, JwBox box) {
  const JwNumber most = JW_MAX_HITBOX * JW_ONE;
  JwBox old = jw_object_canvas_hitbox(self);
  if (!type_of(self) || memcmp(&box, &old, sizeof box) == 0)
    return;
  JwPixel origin = origin_of(self);
  JwObjectType *type = jw_project_edit_type(jw_workspace_edit(self->workspace), self->type);
  type->has_hitbox = true;
  type->hitbox = (JwBox){CLAMP(box.x - origin.x * JW_ONE, -most, most),
                         CLAMP(box.y - origin.y * JW_ONE, -most, most), MIN(box.width, most),
                         MIN(box.height, most)};
}

static JwLook look_of(JwObjectCanvas *self) {
  const JwProject *project = jw_workspace_project(self->workspace);
  const JwAsset *asset = jw_asset_pictured(project, &type_of(self)->asset);
  if (!jw_picture_pixels(asset->picture))
    return jw_look_of(project, &type_of(self)->asset);
  return (JwLook){asset->picture,
                  jw_area_rect(jw_sheet_frame(jw_asset_sheet(project, asset), self->frame))};
}

JwRect jw_object_canvas_frame(JwObjectCanvas *self) {
  if (!type_of(self))
    return (JwRect){0};
  JwLook look = look_of(self);
  return look.picture ? (JwRect){0, 0, look.area.width, look.area.height}
                      : jw_cell_rect(jw_workspace_project(self->workspace), 0, 0);
}

static JwRect origin_rect(JwObjectCanvas *self) {
  return (JwRect){origin_of(self).x - 0.5, origin_of(self).y - 0.5, 1, 1};
}

static JwRect jw_object_canvas_extent(JwViewport *viewport) {
  JwObjectCanvas *self = JW_OBJECT_CANVAS(viewport);
  JwRect both =
      jw_rect_union(jw_object_canvas_frame(self), jw_box_rect(jw_object_canvas_hitbox(self)));
  JwPixel origin = origin_of(self);
  return jw_rect_between(
      (JwPoint){fmin(both.x, origin.x), fmin(both.y, origin.y)},
      (JwPoint){fmax(both.x + both.width, origin.x), fmax(both.y + both.height, origin.y)});
}

static void jw_object_canvas_list_landmarks(JwViewport *viewport) {
  JwObjectCanvas *self = JW_OBJECT_CANVAS(viewport);
  jw_viewport_add_landmark(viewport, jw_object_canvas_frame(self), _("Picture Area"), "");
  jw_viewport_add_landmark(viewport, jw_box_rect(jw_object_canvas_hitbox(self)), _("Hitbox Area"),
                           "");
  jw_viewport_add_landmark(viewport, origin_rect(self), _("Origin Point"), "");
}

/* The view holds still under a drag. */
void jw_object_canvas_show(JwObjectCanvas *self, int frame) {
  JwRect extent = jw_object_canvas_extent(JW_VIEWPORT(self)), was = self->fitted;
  self->frame = frame;
  if (!jw_toolbox_stroke(self->toolbox)->held && !jw_rects_equal(extent, was)) {
    self->fitted = extent;
    jw_viewport_fit(JW_VIEWPORT(self), 0);
  }
  jw_viewport_refresh(JW_VIEWPORT(self));
}

static void paint_handles(cairo_t *cr, JwRect box) {
  cairo_set_line_width(cr, 1);
  for (int down = 0; down <= 2; down++)
    for (int across = 0; across <= 2; across++)
      if (across != 1 || down != 1)
        cairo_rectangle(cr, floor(box.x + (box.width * across - HANDLE_SIZE) / 2) - 0.5,
                        floor(box.y + (box.height * down - HANDLE_SIZE) / 2) - 0.5, HANDLE_SIZE + 1,
                        HANDLE_SIZE + 1);
  jw_set_colour(cr, JW_MARK_COLOUR, 1);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, 0, 0.8);
  cairo_stroke(cr);
}

static void paint_origin(cairo_t *cr, JwRect place) {
  double x = place.x + place.width / 2, y = place.y + place.height / 2;
  cairo_arc(cr, x, y, ORIGIN_RADIUS, 0, 2 * G_PI);
  cairo_move_to(cr, x - 2 * ORIGIN_RADIUS, y);
  cairo_rel_line_to(cr, 4 * ORIGIN_RADIUS, 0);
  cairo_move_to(cr, x, y - 2 * ORIGIN_RADIUS);
  cairo_rel_line_to(cr, 0, 4 * ORIGIN_RADIUS);
  cairo_set_line_width(cr, 4);
  jw_set_colour(cr, 0, 0.8);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, 2);
  jw_set_colour(cr, ORIGIN_COLOUR, 1);
  cairo_stroke(cr);
}

static void jw_object_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwObjectCanvas *self = JW_OBJECT_CANVAS(widget);
  JwViewport *viewport = JW_VIEWPORT(widget);
  const JwObjectType *type = type_of(self);
  if (!type)
    return;
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  JwRect frame = jw_object_canvas_frame(self), hitbox = jw_box_rect(jw_object_canvas_hitbox(self));
  jw_paint_veil(cr, viewport, frame, jw_workspace_project(self->workspace)->background, 1);
  JwLook look = look_of(self);
  if (look.picture)
    jw_paint_look(cr, &look, jw_viewport_to_widget(viewport, frame), 1);
  else
    jw_paint_veil(cr, viewport, hitbox, type->asset.colour, 1);
  jw_paint_outline(cr, viewport, hitbox, JW_HITBOX_COLOUR);
  jw_paint_solid_object(cr, jw_rect_on_screen(viewport, hitbox),
                        jw_part_word(type->asset.part, "solid"));
  paint_origin(cr, jw_rect_on_screen(viewport, origin_rect(self)));
  if (jw_toolbox_tool(self->toolbox) == &jw_hitbox_tool)
    paint_handles(cr, jw_rect_on_screen(viewport, hitbox));
  jw_toolbox_paint_ghost(self->toolbox, cr);
}

JwObjectCanvas *jw_object_canvas_new(JwWorkspace *workspace, int type) {
  JwObjectCanvas *self = g_object_new(JW_TYPE_OBJECT_CANVAS, NULL);
  self->workspace = workspace;
  self->type = type;
  self->toolbox = jw_toolbox_new(workspace, &JW_OBJECT_TOOLS, self);
  jw_toolbox_attach(self->toolbox, JW_VIEWPORT(self));
  return self;
}

static void jw_object_canvas_finalize(GObject *object) {
  g_object_unref(JW_OBJECT_CANVAS(object)->toolbox);
  G_OBJECT_CLASS(jw_object_canvas_parent_class)->finalize(object);
}

static void jw_object_canvas_class_init(JwObjectCanvasClass *klass) {
  static const double zooms[] = {1 / 8192.0, 1 / 512.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5,
                                 1,          2,         3,        4,        5,     6,    8,
                                 10,         12,        16,       20,       24,    32,   0};
  JwViewportClass *viewport = JW_VIEWPORT_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = jw_object_canvas_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = jw_object_canvas_snapshot;
  viewport->zooms = zooms;
  viewport->most_fitted_zoom = 24;
  viewport->fits_clear_of_buttons = true;
  viewport->extent = jw_object_canvas_extent;
  viewport->list_landmarks = jw_object_canvas_list_landmarks;
}

static void jw_object_canvas_init(JwObjectCanvas *self) {
  jw_set_label(self, _("Object Canvas"));
  gtk_widget_add_css_class(GTK_WIDGET(self), "room-canvas");
}
