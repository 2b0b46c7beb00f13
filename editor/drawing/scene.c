#include "editor/drawing/scene.h"

#include <glib/gi18n.h>

#include "editor/project/translate.h"
#include "nodes/compiler/disabled.h"
#include "nodes/compiler/rare.h"
#include "nodes/compiler/reuse/ports.h"

enum { LONGEST_LINE = 60 };

JwScene *jw_scene_new(const JwGraph *shown, const JwScope *scope) {
  JwGraph *graph = jw_graph_copy(shown);
  jw_graph_note_wires(graph);
  JwScene *scene = g_new(JwScene, 1);
  JwLinks *links = jw_links_new(graph, JW_NO_ID, NULL);
  *scene = (JwScene){graph,
                     links,
                     jw_sides_new(links),
                     jw_types_new(links, scope),
                     jw_links_dormant(links),
                     g_new0(JwSceneNode, graph->nodes->len + 1)};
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
  jw_types_free(scene->types);
  jw_sides_free(scene->sides);
  jw_links_free(scene->links);
  jw_graph_free(scene->graph);
  g_free(scene->dormant);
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

void jw_scene_keep_port(JwScene *scene, JwPort port) {
  JwNode *node = jw_graph_node_at(scene->graph, port.node);
  *(port.is_output ? &node->wired_outputs : &node->wired_fields) |= (guint16)(1U << port.index);
  scene->nodes[port.node].rect = jw_node_rect(node);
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

JwCargo jw_scene_cargo(const JwScene *scene, JwPort port) {
  if (jw_port_is_flow(scene->graph, port))
    return (JwCargo){true};
  return (JwCargo){false, port.is_output
                              ? jw_types_output(scene->types, port.node, port.index)
                              : jw_types_field(scene->types, port.node, port.index).type};
}

static const char *typed_text(const JwScene *scene, int index, int field) {
  const JwNode *node = jw_graph_node_at(scene->graph, index);
  return jw_node_get(node, node->type->fields[field].name);
}

/* False if what is typed cannot be read. */
static bool read_value(const JwScene *scene, int index, int field, JwNumber *number) {
  JwField known = jw_types_field(scene->types, index, field);
  const char *text = typed_text(scene, index, field);
  *number = known.fallback;
  g_autofree char *fault = text ? jw_field_read(&known, text, number) : NULL;
  return !fault;
}

JwNumber jw_scene_value_number(const JwScene *scene, int index, int field) {
  JwNumber number = 0;
  read_value(scene, index, field, &number);
  return number;
}

static bool shows_sides(const JwScene *scene, int index, int field) {
  JwNumber number = 0;
  if (!jw_sides_in_node(scene->sides, index) || !read_value(scene, index, field, &number))
    return false;
  g_autofree char *words = jw_sides_words(number);
  return words != NULL;
}

JwValueStyle jw_scene_value_style(const JwScene *scene, int index, int field) {
  const JwNode *node = jw_graph_node_at(scene->graph, index);
  JwField known = jw_types_field(scene->types, index, field);
  const char *text = typed_text(scene, index, field);
  if (known.kind == JW_FIELD_CHOICE || known.kind == JW_FIELD_VARIABLE)
    return known.kind == JW_FIELD_CHOICE ? JW_STYLE_CHOICE : JW_STYLE_VARIABLE;
  if (known.kind == JW_FIELD_TEXT)
    return jw_node_is(node, JW_ROLE_NOTE) && !jw_node_is_frame(node) ? JW_STYLE_LINES
                                                                     : JW_STYLE_LINE;
  /* What a file has typed there can still be cleared. */
  if (jw_item_type(known.type) == JW_VALUE_OBJECT)
    return text ? JW_STYLE_LINE : JW_STYLE_WIRE_ONLY;
  if (known.type & JW_LIST_OF)
    return JW_STYLE_LINES;
  if (known.names || known.is_colour)
    return known.names ? JW_STYLE_NAME : JW_STYLE_COLOUR;
  if (known.type == JW_VALUE_TEXT) {
    bool is_long = text && (strchr(text, '\n') || strlen(text) > LONGEST_LINE);
    bool is_speech = jw_node_is_named(node, "say") && g_str_equal(known.name, "text");
    return is_long || is_speech ? JW_STYLE_LINES : JW_STYLE_LINE;
  }
  if (known.kind == JW_FIELD_INPUT && shows_sides(scene, index, field))
    return JW_STYLE_SIDES;
  /* Where only a typed "yes" made it a yes/no, something else may be typed next. */
  if (known.type != JW_VALUE_TRUTH || jw_types_wanted(scene->types, index, field) != known.type)
    return JW_STYLE_LINE;
  return known.when_unset || node->type->compares_inputs ? JW_STYLE_TRUTH : JW_STYLE_TICK;
}

/* What stands in for a value that is not set, or NULL where its default does. */
static const char *hint_for(const JwNode *node, const JwField *field) {
  if (field->when_unset)
    return _(field->when_unset);
  if (field->text)
    return NULL;
  if (jw_node_is(node, JW_ROLE_NOTE) && field->kind == JW_FIELD_TEXT)
    return _("Double-click to write");
  if (field->owner_field)
    return _("its variable…");
  if (field->kind == JW_FIELD_VARIABLE || (field->names && !(field->type & JW_LIST_OF)))
    return _("choose…");
  if (field->kind == JW_FIELD_TEXT)
    return jw_node_is_named(node, "formula") ? _("type a formula") : _("none");
  if (jw_item_type(field->type) == JW_VALUE_OBJECT)
    return _("none");
  return field->type == JW_VALUE_TEXT || field->type & JW_LIST_OF ? _("empty") : NULL;
}

char *jw_scene_value_text(const JwScene *scene, int index, int field, bool *is_hint) {
  JwField known = jw_types_field(scene->types, index, field);
  const char *text = typed_text(scene, index, field);
  const char *hint = text ? NULL : hint_for(jw_graph_node_at(scene->graph, index), &known);
  *is_hint = hint;
  if (hint)
    return g_strdup(hint);
  JwNumber number = 0;
  if (!read_value(scene, index, field, &number))
    return g_strdup(text);
  JwValueStyle style = jw_scene_value_style(scene, index, field);
  if (style == JW_STYLE_SIDES)
    return jw_sides_words(number);
  if (style == JW_STYLE_CHOICE)
    return g_strdup(_(known.choices[jw_number_whole(number)].label));
  if (known.type == JW_VALUE_TRUTH && style != JW_STYLE_VARIABLE &&
      (number == 0 || number == JW_ONE))
    return g_strdup(number ? _("yes") : _("no"));
  if (text || known.text)
    return g_strdup(jw_name_words(known.names, text ? text : known.text));
  return jw_literal_tidy(&known, jw_number_format(number).text);
}
