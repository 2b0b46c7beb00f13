#include "editor/drawing/scene.h"

#include <glib/gi18n.h>

JwScene *jw_scene_new(const JwGraph *graph) {
  JwScene *scene = g_new(JwScene, 1);
  JwLinks *links = jw_links_new(graph, JW_NO_ID, NULL);
  *scene = (JwScene){graph, links, jw_sides_new(links), g_new0(JwSceneNode, graph->nodes->len + 1)};
  for (int i = 0; i < (int)graph->nodes->len; i++)
    scene->nodes[i].rect = jw_node_rect(jw_graph_node_at(graph, i));
  for (JwEvent event = 0; event < JW_EVENT_COUNT; event++) {
    g_autoptr(GArray) triggers = jw_graph_triggers(graph, event);
    for (guint i = 0; i < triggers->len; i++) {
      JwSceneNode *node =
          &scene->nodes[jw_graph_node_index(graph, g_array_index(triggers, int, i))];
      node->rank = (int)i + 1;
      node->rank_count = (int)triggers->len;
    }
  }
  return scene;
}

void jw_scene_free(JwScene *scene) {
  jw_sides_free(scene->sides);
  jw_links_free(scene->links);
  g_free(scene->nodes);
  g_free(scene);
}

void jw_scene_mark_problems(JwScene *scene, const GArray *problems, int asset) {
  JW_EACH (const JwProblem, problem, problems) {
    int index =
        problem->place.asset == asset ? jw_graph_node_index(scene->graph, problem->place.item) : -1;
    if (index >= 0 &&
        (!scene->nodes[index].problem || scene->nodes[index].problem->severity < problem->severity))
      scene->nodes[index].problem = problem;
  }
}

JwCurve jw_scene_curve(const JwScene *scene, const JwLink *link) {
  return jw_wire_curve(
      jw_port_point(jw_graph_node_at(scene->graph, link->from), true, link->output),
      jw_port_point(jw_graph_node_at(scene->graph, link->to), false, link->field));
}

bool jw_scene_shows_value(const JwScene *scene, int node, int field) {
  return jw_graph_node_at(scene->graph, node)->type->fields[field].kind != JW_FIELD_FLOW &&
         !jw_links_input(scene->links, node, field);
}

bool jw_scene_shows_sides(const JwScene *scene, int index, int field) {
  const JwNode *node = jw_graph_node_at(scene->graph, index);
  const JwField *known = &node->type->fields[field];
  if (known->kind != JW_FIELD_INPUT || !jw_sides_in_node(scene->sides, index))
    return false;
  JwNumber number = 0;
  const char *text = jw_node_get(node, known->name);
  g_autofree char *fault = text ? jw_field_read(known, text, &number) : NULL;
  g_autofree char *words = fault ? NULL : jw_sides_words(number);
  return words != NULL;
}

char *jw_scene_value_text(const JwScene *scene, int index, int field, bool *is_hint) {
  const JwNode *node = jw_graph_node_at(scene->graph, index);
  const JwField *known = &node->type->fields[field];
  const char *text = jw_node_get(node, known->name);
  const char *hint = known->kind == JW_FIELD_VARIABLE ? _("choose…")
                     : known->kind == JW_FIELD_TEXT   ? _("Double-click to write")
                     : known->when_unset              ? _(known->when_unset)
                                                      : NULL;
  *is_hint = !text && hint;
  if (*is_hint)
    return g_strdup(hint);
  JwNumber number = known->fallback;
  g_autofree char *fault = text ? jw_field_read(known, text, &number) : NULL;
  if (jw_scene_shows_sides(scene, index, field))
    return jw_sides_words(number);
  if (known->kind == JW_FIELD_CHOICE && !fault)
    return g_strdup(_(known->choices[jw_number_whole(number)].label));
  return g_strdup(text ? text : jw_number_format(number).text);
}
