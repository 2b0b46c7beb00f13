#include "editor/drawing/graph-picture.h"

#include <math.h>

enum { MARGIN = 40, LONGEST_SIDE = 16000, MOST_PIXELS = 64000000 };

void jw_paint_graph(cairo_t *cr, const JwGraphColours *colours, const JwScene *scene,
                    double scale) {
  const JwGraph *graph = scene->graph;
  for (int i = 0; i < (int)graph->nodes->len; i++)
    if (jw_node_is_frame(jw_graph_node_at(graph, i)))
      jw_paint_frame(cr, colours, scene, i, scene->nodes[i].rect, scale);
  JW_EACH (const JwLink, link, scene->links->all) {
    JwCurve curve = jw_scene_curve(scene, link);
    jw_paint_wire(cr, &curve, link->is_flow, jw_link_colour(colours, scene, link));
  }
  for (int i = 0; i < (int)graph->nodes->len; i++)
    jw_paint_node(cr, colours, scene, i, scale > 0.25);
}

bool jw_graph_write_picture(const JwGraph *graph, const JwScope *scope, const char *path,
                            GError **error) {
  g_autoptr(JwScene) scene = jw_scene_new(graph, scope);
  JwRect area = jw_rect_grown(jw_graph_rect(scene->graph), MARGIN);
  double scale = fmin(fmin(1, LONGEST_SIDE / fmax(area.width, area.height)),
                      sqrt(MOST_PIXELS / (area.width * area.height)));
  int width = (int)ceil(area.width * scale), height = (int)ceil(area.height * scale);

  /* Every pixel is opaque, so cairo's pixels are also the core's. */
  g_auto(JwSurface) surface = jw_surface_new((guint32)width, (guint32)height);
  g_autoptr(cairo_surface_t) target = cairo_image_surface_create_for_data(
      (guchar *)surface.pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int)sizeof(JwColour));
  g_autoptr(cairo_t) cr = cairo_create(target);
  const JwGraphColours *colours = jw_graph_colours(false);
  jw_set_colour(cr, colours->canvas, 1);
  cairo_paint(cr);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -area.x, -area.y);

  jw_paint_graph(cr, colours, scene, scale);
  cairo_surface_flush(target);
  return jw_surface_write_png(&surface, path, error);
}
