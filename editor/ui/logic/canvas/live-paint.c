/* Draws a running game and the breakpoints over the graph. */
#include <math.h>

#include "editor/ui/logic/canvas/live.h"

enum { LIT = 0xF5A50A, LIT_TEXT = 0x2B1D00, BREAKPOINT = 0xE01B24 };
enum { PILL_HEIGHT = 18, PILL_PADDING = 5, WIDEST_PILL = 120, TEXT_SIZE = 14, DOT = 8 };

static const double DIMMING = 0.55, LEAST_READABLE_ZOOM = 0.4;

static guint32 mixed(guint32 from, guint32 to, double part) {
  guint32 colour = 0;
  for (int shift = 0; shift < 24; shift += 8)
    colour |= (guint32)lround((from >> shift & 255) * (1 - part) + (to >> shift & 255) * part)
              << shift;
  return colour;
}

void jw_life_paint_wire(const JwLife *life, cairo_t *cr, const JwGraphColours *colours,
                        const JwLink *link, const JwCurve *curve) {
  JwWireLife wire = jw_life_wire(life, link);
  guint32 colour = jw_link_colour(colours, jw_canvas_scene(life->canvas), link);
  if (wire.never_ran) {
    colour = mixed(colour, colours->canvas, 0.75);
  } else if (wire.heat > 0) {
    const JwPoint *at = curve->points;
    cairo_move_to(cr, at[0].x, at[0].y);
    cairo_curve_to(cr, at[1].x, at[1].y, at[2].x, at[2].y, at[3].x, at[3].y);
    jw_set_colour(cr, LIT, 0.35 * wire.heat);
    cairo_set_line_width(cr, 13);
    cairo_stroke(cr);
    colour = mixed(colour, LIT, wire.heat);
  }
  jw_paint_wire(cr, curve, link->is_flow, colour);
}

/* From the left of `room`, and no wider. */
static void paint_pill(const JwLife *life, cairo_t *cr, const char *text, JwRect room, guint32 fill,
                       guint32 ink) {
  JwCanvas *canvas = life->canvas;
  if (!canvas->pill_layout) {
    canvas->pill_layout = jw_graph_layout_new(cr);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string(JW_GRAPH_FONT_FAMILY " Bold");
    pango_font_description_set_absolute_size(font, TEXT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(canvas->pill_layout, font);
  }
  PangoLayout *layout = canvas->pill_layout;
  pango_cairo_update_layout(cr, layout);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_width(layout, (int)((room.width - 2 * PILL_PADDING) * PANGO_SCALE));
  int width = 0, height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  jw_rounded_rectangle(cr, room.x, room.y, width + 2 * PILL_PADDING, room.height, 5);
  jw_set_colour(cr, fill, 1);
  cairo_fill(cr);
  jw_set_colour(cr, ink, 1);
  cairo_move_to(cr, room.x + PILL_PADDING, room.y + (room.height - height) / 2);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

/* One that was not read lately is faint. */
static void paint_value(const JwLife *life, cairo_t *cr, const JwGraphColours *colours,
                        const JwPortGlance *port, JwRect room) {
  g_autofree char *words = jw_port_glance_words(port);
  guint32 colour = colours->values[jw_item_type(port->tap.type)];
  bool is_fresh = jw_life_heat(life, port->frame) > 0;
  paint_pill(life, cr, words, room, is_fresh ? mixed(colours->body, colour, 0.3) : colours->box,
             is_fresh ? colours->text : colours->faint_text);
}

static bool is_readable(const JwLife *life) {
  return jw_viewport_view(JW_VIEWPORT(life->canvas)).zoom >= LEAST_READABLE_ZOOM;
}

static void paint_ports(const JwLife *life, cairo_t *cr, const JwGraphColours *colours, int index,
                        const JwNodeGlance *glance) {
  const JwNode *node = jw_canvas_node(life->canvas, index);
  for (int i = 0; i < jw_type_output_count(node->type); i++) {
    double heat = jw_life_heat(life, glance->outputs[i].frame);
    if (!node->type->outputs[i].is_flow || heat <= 0)
      continue;
    jw_port_outline(cr, jw_port_point(node, true, i), (JwCargo){.is_flow = true}, 1.3);
    jw_set_colour(cr, LIT, heat);
    cairo_fill(cr);
  }
  for (int i = 0; is_readable(life) && i < jw_type_field_count(node->type); i++) {
    const JwPortGlance *input = jw_life_input(life, index, i);
    if (input)
      paint_value(life, cr, colours, input, jw_value_rect(node, i));
  }
}

void jw_life_paint_outputs(const JwLife *life, cairo_t *cr, const JwGraphColours *colours,
                           int index) {
  const JwNodeGlance *glance = is_readable(life) ? jw_life_node(life, index) : NULL;
  if (!glance)
    return;
  const JwScene *scene = jw_canvas_scene(life->canvas);
  JwRect sight = jw_viewport_visible(JW_VIEWPORT(life->canvas));
  guint wired = 0, shown = 0;
  JW_EACH_LINK_FROM (link, scene->links, index) {
    const JwNode *to = jw_canvas_node(life->canvas, link->to);
    wired |= (guint)!link->is_flow << link->output;
    if (!link->is_flow && !jw_node_is_point(to) &&
        jw_rects_meet(sight, jw_value_rect(to, link->field)))
      shown |= 1U << link->output;
  }
  for (int i = 0; i < jw_type_output_count(glance->type); i++) {
    JwPoint port = jw_port_point(jw_canvas_node(life->canvas, index), true, i);
    if ((wired & ~shown) >> i & 1 && glance->outputs[i].frame)
      paint_value(life, cr, colours, &glance->outputs[i],
                  (JwRect){port.x + 9, port.y - PILL_HEIGHT / 2.0, WIDEST_PILL, PILL_HEIGHT});
  }
}

static void paint_stop(const JwLife *life, cairo_t *cr, JwRect rect) {
  JwRect ring = jw_rect_grown(rect, 4);
  jw_rounded_rectangle(cr, ring.x, ring.y, ring.width, ring.height, 10);
  jw_set_colour(cr, LIT, 1);
  cairo_set_line_width(cr, 5);
  cairo_stroke(cr);
  paint_pill(life, cr, _("Paused here"), (JwRect){rect.x + 8, rect.y - 24, rect.width - 24, 21},
             LIT, LIT_TEXT);
}

/* A ring shows where a click would put one. One with a condition has a hole. */
static void paint_dot(const JwLife *life, cairo_t *cr, const JwGraphColours *colours, int index,
                      JwRect rect) {
  JwCanvas *canvas = life->canvas;
  const JwBreakpoint *breakpoint = jw_canvas_breakpoint(canvas, index);
  bool is_near = canvas->hovered_dot == index ||
                 (canvas->hover.kind >= JW_HIT_NODE && canvas->hover.port.node == index);
  if (!breakpoint && !(is_near && jw_node_takes_breakpoint(jw_canvas_node(canvas, index))))
    return;
  JwPoint dot = jw_breakpoint_dot(rect);
  double hole = !breakpoint ? DOT - 2 : breakpoint->text ? 3 : 0;
  const double radii[] = {DOT + 2, DOT, hole};
  for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
    cairo_arc(cr, dot.x, dot.y, radii[i], 0, 2 * G_PI);
    jw_set_colour(cr, i == 1 ? BREAKPOINT : colours->canvas,
                  i == 1 && !breakpoint && canvas->hovered_dot != index ? 0.5 : 1);
    cairo_fill(cr);
  }
}

void jw_life_paint_node(const JwLife *life, cairo_t *cr, const JwGraphColours *colours, int index,
                        JwRect rect) {
  const JwScene *scene = jw_canvas_scene(life->canvas);
  JwRect at_rest = scene->nodes[index].rect;
  const JwNodeGlance *glance = jw_life_node(life, index);
  cairo_save(cr);
  cairo_translate(cr, rect.x - at_rest.x, rect.y - at_rest.y);
  if (!scene->dormant[index] && jw_life_never_ran(life, index)) {
    JwRect veil = jw_rect_grown(at_rest, 1.5);
    jw_rounded_rectangle(cr, veil.x, veil.y, veil.width, veil.height, 8);
    for (JwPort port = {index, false, -1}; jw_scene_next_port(scene, &port);)
      jw_port_outline(cr, jw_scene_port_point(scene, port), jw_scene_cargo(scene, port), 1.25);
    jw_set_colour(cr, colours->canvas, DIMMING);
    cairo_fill(cr);
  }
  if (glance)
    paint_ports(life, cr, colours, index, glance);
  if (index == life->stop)
    paint_stop(life, cr, at_rest);
  else if (glance && glance->waits && is_readable(life))
    paint_pill(life, cr, _("Waiting"), (JwRect){at_rest.x + 8, at_rest.y - 21, WIDEST_PILL, 19},
               mixed(colours->body, LIT, 0.4), colours->text);
  paint_dot(life, cr, colours, index, at_rest);
  cairo_restore(cr);
}
