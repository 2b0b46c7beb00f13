#include "nodes/compiler/check.h"

#include <glib/gi18n.h>

#include "nodes/compiler/reach.h"
#include "nodes/compiler/words.h"

/* Looking for the nearest name costs a pass over all names, so only a short list is searched, and
 * only for as many problems as anyone would read. */
enum { MOST_NAMES_SEARCHED = 200, MOST_PROBLEMS_ADVISED = 50 };

typedef struct {
  const JwLinks *links;
  const JwReach *reach;
  const GArray *variables;
  GHashTable *variable_index;
  int asset;
  GArray *problems;
} Check;

static JwPlace place_of(const Check *check, const JwNode *node) {
  return jw_place(node->line, check->asset, node->id);
}

/* The message starts with the node's name. */
static void report(const Check *check, JwSeverity severity, const JwNode *node, const char *rest) {
  g_autofree char *name = jw_node_describe(node);
  jw_problems_add(check->problems, severity, place_of(check, node), "%s %s", name, rest);
}

void jw_report_unknown_variable(GArray *problems, JwPlace place, const char *user, const char *name,
                                const GArray *variables) {
  JwNearest search = {name};
  guint searched = problems->len < MOST_PROBLEMS_ADVISED ? MOST_NAMES_SEARCHED : 0;
  for (guint i = 0; i < MIN(variables->len, searched); i++)
    jw_nearest_offer(&search, g_array_index(variables, JwVariable, i).name);
  g_autofree char *advice = jw_nearest_advice(&search, _("Add the variable, or use another."));
  place.fix = JW_FIX_ADD_VARIABLE;
  place.variable = jw_words_intern(name);
  jw_problems_add(problems, JW_ERROR, place, _("%s uses the unknown variable “%s”. %s"), user, name,
                  advice);
}

static void report_unknown_type(const Check *check, const JwNode *node) {
  JwNearest search = {node->type_name};
  for (size_t i = 0; jw_catalogue_node(i); i++)
    jw_nearest_offer(&search, jw_catalogue_node(i)->name);
  g_autofree char *advice =
      jw_nearest_advice(&search, _("Remove it, or open the game in a newer Jumpwire."));
  jw_problems_add(check->problems, JW_ERROR, place_of(check, node),
                  _("Node %d has the unknown type “%s”. %s"), node->id, node->type_name, advice);
}

static void check_field(const Check *check, const JwNode *node, const JwField *field) {
  const char *text = jw_node_get(node, field->name);
  JwNumber number;
  g_autofree char *fault = text ? jw_field_read(field, text, &number) : NULL;
  if (fault) {
    g_autofree char *rest = g_strdup_printf(_("has %s “%s”, which %s"), field->name, text, fault);
    report(check, JW_ERROR, node, rest);
  } else if (field->kind == JW_FIELD_VARIABLE && !text) {
    report(check, JW_ERROR, node, _("has no variable. Choose one for it."));
  } else if (field->kind == JW_FIELD_VARIABLE &&
             !g_hash_table_contains(check->variable_index, text)) {
    g_autofree char *name = jw_node_describe(node);
    jw_report_unknown_variable(check->problems, place_of(check, node), name, text,
                               check->variables);
  }
}

static void report_foreign_value(const Check *check, const JwNode *action, int made_from) {
  g_autofree char *trigger =
      made_from == JW_MANY_TRIGGERS
          ? g_strdup(_("more than one trigger"))
          : jw_node_describe(jw_graph_node_at(check->links->graph, made_from));
  g_autofree char *rest =
      g_strdup_printf(_("reads a value from %s in another trigger's flow. A trigger's values feed "
                        "only the flow that it starts; keep the value in a variable."),
                      trigger);
  report(check, JW_ERROR, action, rest);
}

static bool is_read_elsewhere(const Check *check, int action) {
  JW_EACH_LINK_FROM (link, check->links, action)
    if (!link->is_flow &&
        jw_reach_is_apart(check->reach[action].source, check->reach[link->to].reader))
      return true;
  return false;
}

static void check_action(const Check *check, int index) {
  const JwNode *node = jw_graph_node_at(check->links->graph, index);
  int runs_in = check->reach[index].source;
  bool any_set = false, foreign = false;
  for (int i = 0; i < jw_type_field_count(node->type); i++) {
    const JwField *field = &node->type->fields[i];
    const JwLink *link = jw_links_input(check->links, index, i);
    if (field->kind != JW_FIELD_INPUT)
      continue;
    any_set |= link || jw_node_get(node, field->name);
    if (link && !foreign && !jw_link_is_action_value(check->links, link) &&
        !jw_reach_allows(check->reach[link->from].source, runs_in)) {
      report_foreign_value(check, node, check->reach[link->from].source);
      foreign = true;
    }
  }
  if (!any_set && node->type->when_all_unset)
    report(check, JW_SLIP, node, _(node->type->when_all_unset));
  if (is_read_elsewhere(check, index))
    report(check, JW_SLIP, node,
           _("gives its value only to the rest of its own flow, so another flow reads 0. Keep the "
             "value in a variable."));
  /* In a circle, what reaches what is not known. */
  if (runs_in == JW_NO_TRIGGER && !check->links->has_circle)
    report(check, JW_SLIP, node,
           _("never runs, because no trigger reaches it. Wire its Run to a trigger such as Always, "
             "or to an action that runs."));
}

bool jw_graph_check(const JwGraph *graph, const GArray *variables, int asset, GArray *problems) {
  guint first_problem = problems->len;
  g_autoptr(JwLinks) links = jw_links_new(graph, asset, problems);
  g_autofree JwReach *reach = jw_reach_new(links);
  g_autoptr(GHashTable) variable_index = jw_variables_index(variables);
  Check check = {links, reach, variables, variable_index, asset, problems};
  for (int index = 0; index < (int)graph->nodes->len; index++) {
    const JwNode *node = jw_graph_node_at(graph, index);
    if (!node->type) {
      report_unknown_type(&check, node);
      continue;
    }
    for (int i = 0; i < jw_type_field_count(node->type); i++)
      check_field(&check, node, &node->type->fields[i]);
    if (node->type->role == JW_ROLE_ACTION)
      check_action(&check, index);
  }
  for (guint i = first_problem; i < problems->len; i++)
    if (g_array_index(problems, JwProblem, i).severity >= JW_ERROR)
      return false;
  return true;
}
