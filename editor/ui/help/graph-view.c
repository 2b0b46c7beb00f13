#include "editor/ui/help/graph-view.h"

#include "editor/drawing/graph-picture.h"
#include "editor/drawing/sentences.h"
#include "editor/ui/widgets/self-drawn.h"

#define JW_TYPE_GRAPH_VIEW (jw_graph_view_get_type())
G_DECLARE_FINAL_TYPE(JwGraphView, jw_graph_view, JW, GRAPH_VIEW, JwViewport)

struct _JwGraphView {
  JwViewport parent;
  JwScene *scene;
  const char *ringed;
};

G_DEFINE_FINAL_TYPE(JwGraphView, jw_graph_view, JW_TYPE_VIEWPORT)

static JwRect extent(JwViewport *viewport) {
  return jw_graph_rect(JW_GRAPH_VIEW(viewport)->scene->graph);
}

static void list_landmarks(JwViewport *viewport) {
  JW_EACH (const JwNode, node, JW_GRAPH_VIEW(viewport)->scene->graph->nodes)
    jw_viewport_add_landmark(viewport, jw_node_rect(node), _(node->type->label), "");
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const JwScene *scene = JW_GRAPH_VIEW(widget)->scene;
  const JwGraphColours *colours =
      jw_graph_colours(adw_style_manager_get_dark(adw_style_manager_get_default()));
  JwView view = jw_viewport_view(JW_VIEWPORT(widget));
  g_autoptr(cairo_t) cr = jw_widget_cairo_new(widget, snapshot);
  jw_set_colour(cr, colours->canvas, 1);
  cairo_paint(cr);
  cairo_translate(cr, view.origin.x, view.origin.y);
  cairo_scale(cr, view.zoom, view.zoom);
  for (int i = 0; i < (int)scene->graph->nodes->len; i++)
    if (!g_strcmp0(jw_graph_node_at(scene->graph, i)->type_name, JW_GRAPH_VIEW(widget)->ringed)) {
      JwRect ring = jw_rect_grown(scene->nodes[i].rect, 7);
      jw_rounded_rectangle(cr, ring.x, ring.y, ring.width, ring.height, 13);
      jw_set_colour(cr, colours->accent, 0.4);
      cairo_fill(cr);
    }
  jw_paint_graph(cr, colours, scene, view.zoom);
}

GtkWidget *jw_graph_view_new(JwScene *scene, const char *ringed) {
  JwGraphView *self = g_object_new(JW_TYPE_GRAPH_VIEW, NULL);
  self->scene = scene;
  self->ringed = ringed;
  g_autoptr(GHashTable) no_ids = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) sentences = jw_scene_sentences(scene, no_ids);
  g_autofree char *in_words = jw_sentences_text(sentences);
  jw_set_label(self, _("The Example's Nodes"));
  jw_set_description(self, in_words);
  jw_viewport_fit(JW_VIEWPORT(self), 0);
  return GTK_WIDGET(self);
}

static void jw_graph_view_finalize(GObject *object) {
  jw_scene_free(JW_GRAPH_VIEW(object)->scene);
  G_OBJECT_CLASS(jw_graph_view_parent_class)->finalize(object);
}

static void jw_graph_view_class_init(JwGraphViewClass *klass) {
  static const double zooms[] = {0.35, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 0};
  G_OBJECT_CLASS(klass)->finalize = jw_graph_view_finalize;
  GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
  JW_VIEWPORT_CLASS(klass)->zooms = zooms;
  JW_VIEWPORT_CLASS(klass)->most_fitted_zoom = 1;
  JW_VIEWPORT_CLASS(klass)->extent = extent;
  JW_VIEWPORT_CLASS(klass)->list_landmarks = list_landmarks;
}

static void jw_graph_view_init(JwGraphView *self) {}
