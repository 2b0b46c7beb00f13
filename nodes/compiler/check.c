#include "nodes/compiler/check.h"

#include <glib/gi18n.h>

#include "nodes/compiler/checker.h"
#include "nodes/compiler/words.h"

void jw_checker_report(const JwChecker *checker, JwSeverity severity, const JwNode *node,
                       const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *rest = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *name = jw_node_describe(node);
  jw_problems_add(checker->problems, severity, jw_checker_place(node), "%s %s", name, rest);
}

static void report_unknown_type(const JwChecker *check, const JwNode *node) {
  JwNearest search = {node->type_name};
  for (size_t i = 0; check->problems->len < JW_MOST_NODES_ADVISED && jw_catalogue_node(i); i++)
    jw_nearest_offer(&search, jw_catalogue_node(i)->name);
  g_autofree char *advice =
      jw_nearest_advice(&search, _("Remove it, or open the game in a newer Jumpwire."));
  jw_problems_add(check->problems, JW_ERROR, jw_checker_place(node),
                  _("Node %d has the unknown type “%s”. %s"), node->origin->node, node->type_name,
                  advice);
}

static void report_foreign_value(const JwChecker *check, const JwNode *action, int made_from) {
  g_autofree char *trigger =
      made_from == JW_MANY_TRIGGERS
          ? g_strdup(_("more than one trigger"))
          : jw_node_describe(jw_graph_node_at(check->links->graph, made_from));
  jw_checker_report(check, JW_ERROR, action,
                    _("reads a value from %s in another trigger's flow. A trigger's values feed "
                      "only the flow that it starts; keep the value in a variable."),
                    trigger);
}

static bool is_read_elsewhere(const JwChecker *check, int action) {
  JW_EACH_LINK_FROM (link, check->links, action)
    if (!link->is_flow &&
        jw_reach_is_apart(check->reach[action].source, check->reach[link->to].reader))
      return true;
  return false;
}

static void check_action(const JwChecker *check, int index) {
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
    jw_checker_report(check, JW_SLIP, node, "%s", _(node->type->when_all_unset));
  if (is_read_elsewhere(check, index))
    jw_checker_report(
        check, JW_SLIP, node, "%s",
        _("gives its value only to the rest of its own flow, so another flow reads 0. Keep the "
          "value in a variable."));
  /* In a circle, what reaches what is not known. One use of a subgraph need not run all of it. */
  if (!g_hash_table_contains(check->running, node->origin) && !node->origin->use &&
      !check->links->has_circle)
    jw_checker_report(
        check, JW_SLIP, node, "%s",
        _("never runs, because no trigger reaches it. Wire its Run to a trigger such as Always, "
          "or to an action that runs."));
}

static GHashTable *running_origins(const JwGraph *graph, const JwReach *reach) {
  GHashTable *running = g_hash_table_new(NULL, NULL);
  JW_EACH (const JwNode, node, graph->nodes) {
    bool runs = !jw_node_is(node, JW_ROLE_VALUE) && reach[node->id].source != JW_NO_TRIGGER;
    for (const JwOrigin *origin = node->origin; runs && origin; origin = origin->use)
      runs = g_hash_table_add(running, (gpointer)origin);
  }
  return running;
}

static void check_nodes(const JwChecked *checked, const JwScope *scope, GArray *problems) {
  const JwGraph *graph = checked->expansion->graph;
  guint first_problem = problems->len;
  g_autofree JwReach *reach = jw_reach_new(checked->links);
  g_autoptr(GHashTable) running = running_origins(graph, reach);
  JwChecker check = {checked->links, checked->types, scope, reach, running, problems};
  JW_EACH (const JwNode, node, graph->nodes) {
    if (!node->type)
      report_unknown_type(&check, node);
    jw_checker_check_values(&check, node->id);
    if (jw_node_is(node, JW_ROLE_ACTION))
      check_action(&check, node->id);
  }
  for (guint i = first_problem; i < problems->len; i++) {
    JwPlace *place = &g_array_index(problems, JwProblem, i).place;
    *place = jw_expansion_trace(checked->expansion, *place);
  }
}

JwChecked *jw_checked_new(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems) {
  g_autoptr(GArray) found = jw_problems_new();
  g_autoptr(JwChecked) checked = g_new0(JwChecked, 1);
  checked->expansion = jw_expand(graph, scope, asset, found);
  if (checked->expansion) {
    checked->links = jw_links_new(checked->expansion->graph, asset, NULL);
    checked->types = jw_types_new(checked->links, scope);
    check_nodes(checked, scope, found);
  }
  jw_problems_drop_repeats(found);
  bool is_sound = true;
  JW_EACH (JwProblem, problem, found) {
    if (scope->kind && problem->place.fix == JW_FIX_ADD_VARIABLE)
      continue;
    is_sound &= problem->severity < JW_ERROR;
    g_array_append_vals(problems, problem, 1);
    problem->message = NULL;
  }
  return is_sound ? g_steal_pointer(&checked) : NULL;
}

void jw_checked_free(JwChecked *checked) {
  g_clear_pointer(&checked->types, jw_types_free);
  g_clear_pointer(&checked->links, jw_links_free);
  g_clear_pointer(&checked->expansion, jw_expansion_free);
  g_free(checked);
}

bool jw_graph_check(const JwGraph *graph, const JwScope *scope, int asset, GArray *problems) {
  g_autoptr(JwChecked) checked = jw_checked_new(graph, scope, asset, problems);
  return checked != NULL;
}
