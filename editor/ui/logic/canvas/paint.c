/* Draws the canvas. Only what is in sight is drawn, and a node is painted once and then reused. */
#include <math.h>

#include "editor/ui/logic/canvas/live.h"
#include "editor/ui/widgets/look.h"

enum { DOT_SPACING = 2 * JW_CANVAS_GRID, LARGEST_PICTURE = 2048, BUBBLE_WIDTH = 280 };

static const double LEAST_DETAILED_ZOOM = 0.3, LEAST_DOTTED_ZOOM = 0.5;

typedef struct {
  JwCanvas *canvas;
  GtkSnapshot *snapshot;
  const JwScene *scene;
  const JwGraphColours *colours;
  JwView view;
  JwRect sight; /* With a margin for what overhangs a node. */
  graphene_rect_t bounds;
  const JwLife *life;
} Frame;

static void append_colour(const Frame *frame, guint32 colour, const graphene_rect_t *rect) {
  GdkRGBA rgba = jw_colour_to_rgba(0xFF000000 | colour);
  gtk_snapshot_append_color(frame->snapshot, &rgba, rect);
}

static void append_ground(const Frame *frame) {
  append_colour(frame, frame->colours->canvas, &frame->bounds);
  if (frame->view.zoom < LEAST_DOTTED_ZOOM)
    return;
  float spacing = (float)round(DOT_SPACING * frame->view.zoom);
  float x = (float)fmod(frame->view.origin.x, spacing);
  float y = (float)fmod(frame->view.origin.y, spacing), dot = frame->view.zoom < 1 ? 1 : 2;
  gtk_snapshot_push_repeat(frame->snapshot, &frame->bounds,
                           &GRAPHENE_RECT_INIT(x, y, spacing, spacing));
  append_colour(frame, frame->colours->dots, &GRAPHENE_RECT_INIT(x, y, dot, dot));
  gtk_snapshot_pop(frame->snapshot);
}

/* A cairo context for the whole widget, in the plane's units. */
static cairo_t *append_plane(const Frame *frame) {
  cairo_t *cr = gtk_snapshot_append_cairo(frame->snapshot, &frame->bounds);
  cairo_translate(cr, frame->view.origin.x, frame->view.origin.y);
  cairo_scale(cr, frame->view.zoom, frame->view.zoom);
  return cr;
}

static JwPoint dragged(const Frame *frame, int node, JwPoint point) {
  if (frame->canvas->gesture != JW_GESTURE_MOVE ||
      !jw_ids_have(frame->canvas->moving, jw_canvas_node(frame->canvas, node)->id))
    return point;
  JwPoint offset = jw_canvas_drag_offset(frame->canvas);
  return (JwPoint){point.x + offset.x, point.y + offset.y};
}

static JwRect node_rect(const Frame *frame, int index) {
  if (frame->canvas->gesture == JW_GESTURE_RESIZE && frame->canvas->pressed.port.node == index)
    return jw_canvas_resized_frame(frame->canvas);
  JwRect rect = frame->scene->nodes[index].rect;
  JwPoint corner = dragged(frame, index, (JwPoint){rect.x, rect.y});
  return (JwRect){corner.x, corner.y, rect.width, rect.height};
}

static JwPoint port_point(const Frame *frame, JwPort port) {
  return dragged(frame, port.node, jw_scene_port_point(frame->scene, port));
}

static guint32 port_colour(const Frame *frame, JwPort port) {
  return jw_cargo_colour(frame->colours, jw_scene_cargo(frame->scene, port));
}

static void append_frames_and_wires(const Frame *frame) {
  JwCanvas *self = frame->canvas;
  g_autoptr(cairo_t) cr = append_plane(frame);
  for (int i = 0; i < (int)frame->scene->graph->nodes->len; i++)
    if (jw_node_is_frame(jw_canvas_node(self, i)) &&
        jw_rects_meet(node_rect(frame, i), frame->sight))
      jw_paint_frame(cr, frame->colours, frame->scene, i, node_rect(frame, i), frame->view.zoom);
  const JwLink *entered =
      self->gesture == JW_GESTURE_MOVE && self->fits_wire ? self->wire_under : NULL;
  JW_EACH (const JwLink, link, frame->scene->links->all) {
    JwCurve curve = jw_wire_curve(port_point(frame, jw_link_end(link, true)),
                                  port_point(frame, jw_link_end(link, false)));
    if (!jw_rects_meet(jw_rect_grown(jw_curve_rect(&curve), 1), frame->sight))
      continue;
    bool lit =
        link == self->hover.link || link == entered || jw_canvas_wire_is_selected(self, link);
    if (lit)
      jw_paint_wire(cr, &curve, link->is_flow, frame->colours->accent);
    else
      jw_life_paint_wire(frame->life, cr, frame->colours, link, &curve);
  }
}

static GdkTexture *picture_new(const Frame *frame, int index, double scale) {
  JwRect area = jw_rect_grown(frame->scene->nodes[index].rect, JW_NODE_OVERHANG);
  int width = (int)ceil(area.width * scale), height = (int)ceil(area.height * scale);
  gsize stride = (gsize)width * 4;
  guchar *pixels = g_malloc0(stride * (gsize)height);
  g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, stride * (gsize)height);
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, (int)stride);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -area.x, -area.y);
  jw_paint_node(cr, frame->colours, frame->scene, index, true);
  cairo_surface_finish(surface);
  return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void append_picture(const Frame *frame, int index, JwRect rect) {
  JwCanvas *self = frame->canvas;
  GdkTexture *picture = g_hash_table_lookup(self->pictures, GINT_TO_POINTER(index));
  if (!picture) {
    picture = picture_new(frame, index, self->pictures_scale);
    g_hash_table_insert(self->pictures, GINT_TO_POINTER(index), picture);
  }
  JwRect place = jw_viewport_to_widget(JW_VIEWPORT(self), jw_rect_grown(rect, JW_NODE_OVERHANG));
  float density = (float)gtk_widget_get_scale_factor(GTK_WIDGET(self));
  gtk_snapshot_append_texture(
      frame->snapshot, picture,
      &GRAPHENE_RECT_INIT((float)round(place.x), (float)round(place.y),
                          (float)gdk_texture_get_width(picture) / density,
                          (float)gdk_texture_get_height(picture) / density));
}

static void append_nodes(const Frame *frame) {
  JwCanvas *self = frame->canvas;
  double scale = frame->view.zoom * gtk_widget_get_scale_factor(GTK_WIDGET(self));
  if (scale != self->pictures_scale)
    g_hash_table_remove_all(self->pictures);
  self->pictures_scale = scale;

  bool detailed = frame->view.zoom >= LEAST_DETAILED_ZOOM;
  g_autoptr(cairo_t) cr = append_plane(frame);
  for (int i = 0; i < (int)frame->scene->graph->nodes->len; i++) {
    JwRect rect = node_rect(frame, i), at_rest = frame->scene->nodes[i].rect;
    if (!jw_rects_meet(rect, frame->sight) || jw_node_is_frame(jw_canvas_node(self, i))) {
      g_hash_table_remove(self->pictures, GINT_TO_POINTER(i));
    } else if (detailed && rect.height * scale <= LARGEST_PICTURE) {
      append_picture(frame, i, rect);
    } else {
      cairo_save(cr);
      cairo_translate(cr, rect.x - at_rest.x, rect.y - at_rest.y);
      jw_paint_node(cr, frame->colours, frame->scene, i, detailed);
      cairo_restore(cr);
    }
  }
}

static void outline(const Frame *frame, cairo_t *cr, JwRect rect, double radius, double alpha) {
  jw_rounded_rectangle(cr, rect.x, rect.y, rect.width, rect.height, radius);
  jw_set_colour(cr, frame->colours->accent, alpha);
  cairo_fill_preserve(cr);
  jw_set_colour(cr, frame->colours->accent, 1);
  cairo_stroke(cr);
}

static void light_port(const Frame *frame, cairo_t *cr, JwPort port, guint32 colour, bool strong) {
  JwCargo cargo = jw_scene_cargo(frame->scene, port);
  jw_port_outline(cr, port_point(frame, port), cargo, strong ? 2.3 : 1.9);
  jw_set_colour(cr, colour, 0.3);
  cairo_fill(cr);
  jw_port_outline(cr, port_point(frame, port), cargo, strong ? 1.35 : 1.1);
  jw_set_colour(cr, colour, 1);
  cairo_fill(cr);
}

static void paint_loose_wire(const Frame *frame, cairo_t *cr) {
  const JwLooseWire *loose = &frame->canvas->loose;
  for (int i = 0; i < (int)frame->scene->graph->nodes->len; i++)
    for (JwPort port = {i, false, -1}; jw_rects_meet(node_rect(frame, i), frame->sight) &&
                                       jw_scene_next_port(frame->scene, &port);)
      if (!jw_wiring_refusal(loose->wiring, port))
        light_port(frame, cr, port, frame->colours->accent, false);

  JwPort anchor = jw_wiring_anchor(loose->wiring);
  bool is_flow = jw_port_is_flow(frame->scene->graph, anchor);
  bool refused = jw_canvas_wire_refusal(frame->canvas);
  bool lands = loose->has_target && !refused;
  JwPoint fixed = port_point(frame, anchor);
  JwPoint end = lands ? port_point(frame, loose->target) : loose->end;
  JwCurve curve = anchor.is_output ? jw_wire_curve(fixed, end) : jw_wire_curve(end, fixed);
  jw_paint_wire(cr, &curve, is_flow, refused ? frame->colours->error : port_colour(frame, anchor));
  if (lands)
    light_port(frame, cr, loose->target, frame->colours->accent, true);
}

static void paint_cursor(const Frame *frame, cairo_t *cr) {
  JwHit cursor = jw_canvas_cursor(frame->canvas);
  if (!cursor.kind)
    return;
  const JwNode *node = jw_canvas_node(frame->canvas, cursor.port.node);
  JwPort port = cursor.port;
  if (cursor.kind == JW_HIT_PORT)
    light_port(frame, cr, port, frame->colours->accent, false);
  if (jw_node_is_point(node))
    return;
  JwRect rect = cursor.kind == JW_HIT_FOLD ? jw_rect_grown(jw_row_rect(node, jw_fold_row(node)), -2)
                                           : jw_label_rect(node, port.is_output, port.index);
  if (!port.is_output && jw_scene_shows_value(frame->scene, port.node, port.index))
    rect = jw_rect_union(rect, jw_value_rect(node, port.index));
  outline(frame, cr, (JwRect){rect.x - 2, rect.y, rect.width + 4, rect.height}, 5, 0.12);
}

static void paint_life(const Frame *frame, cairo_t *cr) {
  int count = (int)frame->scene->graph->nodes->len;
  for (int i = 0; i < count; i++)
    if (jw_rects_meet(node_rect(frame, i), frame->sight))
      jw_life_paint_node(frame->life, cr, frame->colours, i, node_rect(frame, i));
  for (int i = 0; i < count && frame->canvas->gesture != JW_GESTURE_MOVE; i++)
    if (jw_rects_meet(node_rect(frame, i), frame->sight))
      jw_life_paint_outputs(frame->life, cr, frame->colours, i);
}

static void append_marks(const Frame *frame) {
  JwCanvas *self = frame->canvas;
  g_autoptr(cairo_t) cr = append_plane(frame);
  cairo_set_line_width(cr, 2 / fmin(frame->view.zoom, 1));
  for (int i = 0; i < (int)frame->scene->graph->nodes->len; i++)
    if (jw_canvas_looks_selected(self, i) && jw_rects_meet(node_rect(frame, i), frame->sight))
      outline(frame, cr, jw_rect_grown(node_rect(frame, i), 3), 10, 0);
  paint_life(frame, cr);
  paint_cursor(frame, cr);

  cairo_set_line_width(cr, 1 / frame->view.zoom);
  JwPort hovered = self->hover.port;
  if (self->gesture == JW_GESTURE_BOX)
    outline(frame, cr, jw_rect_between(self->start, self->end), 0, 0.12);
  else if (self->loose.wiring)
    paint_loose_wire(frame, cr);
  else if (self->hover.kind == JW_HIT_PORT)
    light_port(frame, cr, hovered, port_colour(frame, hovered), false);
  else if (self->hover.kind == JW_HIT_VALUE)
    outline(frame, cr, jw_value_rect(jw_canvas_node(self, hovered.node), hovered.index), 4, 0.08);
}

/* Near the pointer, where the maker is looking, but clear of the node's other ports. */
static void append_refusal(const Frame *frame, const char *refusal) {
  enum { PADDING = 8, GAP = 10 };
  g_autoptr(PangoLayout) layout =
      gtk_widget_create_pango_layout(GTK_WIDGET(frame->canvas), refusal);
  pango_layout_set_width(layout, BUBBLE_WIDTH * PANGO_SCALE);
  int width = 0, height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  width += 2 * PADDING;
  height += 2 * PADDING;
  JwRect node = jw_viewport_to_widget(JW_VIEWPORT(frame->canvas),
                                      node_rect(frame, frame->canvas->loose.target.node));
  double x = fmax(fmin(node.x, frame->bounds.size.width - (float)width), 0);
  double y = node.y + node.height + GAP;
  if (y + height > frame->bounds.size.height)
    y = fmax(node.y - GAP - height, 0);
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(frame->snapshot, &frame->bounds);
  jw_rounded_rectangle(cr, round(x), round(y), width, height, 7);
  jw_set_colour(cr, jw_graph_colours(false)->error, 1);
  cairo_fill(cr);
  jw_set_colour(cr, 0xFFFFFF, 1);
  cairo_move_to(cr, round(x) + PADDING, round(y) + PADDING);
  pango_cairo_show_layout(cr, layout);
}

void jw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  JwCanvas *self = JW_CANVAS(widget);
  g_auto(JwLife) life = jw_canvas_life(self);
  const Frame frame = {
      self,
      snapshot,
      jw_canvas_scene(self),
      jw_graph_colours(adw_style_manager_get_dark(adw_style_manager_get_default())),
      jw_viewport_view(JW_VIEWPORT(self)),
      jw_rect_grown(jw_viewport_visible(JW_VIEWPORT(self)), JW_NODE_OVERHANG),
      GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)),
      &life};
  append_ground(&frame);
  append_frames_and_wires(&frame);
  append_nodes(&frame);
  append_marks(&frame);
  if (jw_canvas_wire_refusal(self))
    append_refusal(&frame, jw_canvas_wire_refusal(self));
  if (self->editor)
    gtk_widget_snapshot_child(widget, self->editor, snapshot);
}
