/* The part of checker.h that looks at what is typed in a node and wired to it. */
#include <glib/gi18n.h>

#include "nodes/compiler/checker.h"
#include "nodes/compiler/words.h"

static char *nearest_variable(const GArray *problems, const char *name, const GArray *variables,
                              const GArray *more) {
  JwNearest search = {name};
  if (problems->len < JW_MOST_NODES_ADVISED) {
    jw_variables_offer(&search, variables);
    jw_variables_offer(&search, more);
  }
  return jw_nearest_advice(&search, _("Add the variable, or use another."));
}

static void report_unknown(GArray *problems, JwPlace place, const char *user, const char *name,
                           const char *advice) {
  place.fix = JW_FIX_ADD_VARIABLE;
  place.variable = jw_words_intern(name);
  jw_problems_add(problems, JW_ERROR, place, _("%s uses the unknown variable “%s”. %s"), user, name,
                  advice);
}

void jw_report_unknown_variable(GArray *problems, JwPlace place, const char *user, const char *name,
                                const GArray *variables) {
  g_autofree char *advice = nearest_variable(problems, name, variables, NULL);
  report_unknown(problems, place, user, name, advice);
}

static void report_missing(const JwChecker *checker, const JwNode *node, const char *name) {
  const JwScope *scope = checker->scope;
  g_autofree char *plain = jw_node_describe(node);
  g_autofree char *user = node->origin->graph && scope->name
                              ? g_strdup_printf(_("%s, as used by “%s”,"), plain, scope->name)
                              : g_strdup(plain);
  g_autofree char *advice = nearest_variable(
      checker->problems, name, checker->links->graph->variables, scope->game_variables);
  report_unknown(checker->problems, jw_checker_place(node), user, name, advice);
}

static void check_variable(const JwChecker *checker, int index, int field) {
  const JwNode *node = jw_graph_node_at(checker->links->graph, index);
  const JwField *known = &node->type->fields[field];
  const char *name = jw_node_get(node, known->name);
  const JwVariable *variable = jw_types_variable(checker->types, index, field);
  const GArray *owners = jw_types_owners_variables(checker->types, index, field);
  if (!name) {
    jw_checker_report(checker, JW_ERROR, node, "%s", _("has no variable. Choose one for it."));
  } else if (variable && jw_value_fit(variable->type, known->type) != JW_FITS) {
    jw_checker_report(checker, JW_ERROR, node,
                      _("needs a variable that holds %s, but “%s” holds %s. Choose another."),
                      jw_value_type_words(known->type), name, jw_value_type_words(variable->type));
  } else if (!variable && owners) {
    g_autofree char *advice = nearest_variable(checker->problems, name, owners, NULL);
    jw_checker_report(checker, JW_ERROR, node, _("uses the variable “%s”, which “%s” lacks. %s"),
                      name, jw_node_get(node, known->owner_field), advice);
  } else if (!variable && !known->owner_field) {
    report_missing(checker, node, name);
  }
}

static void check_names(const JwChecker *checker, const JwNode *node, const JwField *field,
                        const char *text) {
  g_auto(GStrv) names = jw_literal_items(text, field->type & JW_LIST_OF);
  for (char **name = names; *name; name++) {
    if (!**name || jw_scope_find_name(checker->scope, field->names, *name))
      continue;
    g_autofree char *advice = jw_scope_advice(
        checker->scope,
        checker->problems->len < JW_MOST_NODES_ADVISED ? field->names : JW_NAMES_NOTHING, *name,
        _("Choose one from its list."));
    jw_checker_report(checker, JW_ERROR, node,
                      _("has %s “%s”, but the game has none of that name. %s"), field->name, *name,
                      advice);
  }
}

static void check_wire(const JwChecker *checker, const JwLink *link, const JwField *field) {
  JwValueType from = jw_types_output(checker->types, link->from, link->output);
  if (jw_value_fit(from, field->type))
    return;
  const JwGraph *graph = checker->links->graph;
  const JwWire *wire = &g_array_index(graph->wires, JwWire, link->wire);
  g_autofree char *giver = jw_node_describe(jw_graph_node_at(graph, link->from));
  g_autofree char *taker = jw_node_describe(jw_graph_node_at(graph, link->to));
  JwPlace place = jw_place(wire->line, JW_NO_ID, wire->to.node);
  place.fix = JW_FIX_REMOVE_WIRE;
  place.wire = link->wire;
  jw_problems_add(checker->problems, JW_ERROR, place,
                  _("A wire brings %s from %s to “%s” of %s, which takes %s. %s"),
                  jw_value_type_words(from), giver, field->name, taker,
                  jw_value_type_words(field->type), jw_value_fit_advice(from, field->type));
}

static void check_test(const JwChecker *checker, int index, const JwField *field) {
  const JwNode *node = jw_graph_node_at(checker->links->graph, index);
  JwOpcode test = jw_node_choice(node, field->name)->value_op;
  JwValueType type = jw_types_shared(checker->types, index);
  bool is_ordering = test == JW_OP_LESS || test == JW_OP_LESS_OR_EQUAL || test == JW_OP_GREATER ||
                     test == JW_OP_GREATER_OR_EQUAL;
  if (is_ordering && jw_value_fit(type, JW_VALUE_NUMBER) != JW_FITS)
    jw_checker_report(checker, JW_ERROR, node,
                      _("asks whether %s is less or greater, but only numbers are. Test for equal "
                        "or not equal."),
                      jw_value_type_words(type));
}

static void check_field(const JwChecker *checker, int index, int at) {
  const JwNode *node = jw_graph_node_at(checker->links->graph, index);
  const JwLink *link = jw_links_input(checker->links, index, at);
  JwField field = jw_types_field(checker->types, index, at);
  const char *text = jw_node_get(node, field.name);
  JwNumber number = 0;
  /* What was typed before a wire came may be of another type, and is not used. */
  bool is_unused = link && node->type->fields[at].type != JW_VALUE_NUMBER;
  g_autofree char *fault = text && !is_unused ? jw_field_read(&field, text, &number) : NULL;
  if (fault)
    jw_checker_report(checker, JW_ERROR, node, _("has %s “%s”, which %s"), field.name, text, fault);
  else if (field.kind == JW_FIELD_VARIABLE)
    check_variable(checker, index, at);
  else if (field.kind == JW_FIELD_CHOICE)
    check_test(checker, index, &field);
  else if (link && !link->is_flow)
    check_wire(checker, link, &field);
  else if (text && field.names)
    check_names(checker, node, &field, text);
  else if (!link && !text && !field.text && field.is_required)
    jw_checker_report(checker, JW_ERROR, node,
                      field.kind != JW_FIELD_INPUT    ? _("has no %s. Choose one for it.")
                      : field.type == JW_VALUE_OBJECT ? _("has no %s. Wire one to it.")
                                                      : _("has no %s. Fill it in, or wire it."),
                      field.name);
}

void jw_checker_check_values(const JwChecker *checker, int index) {
  for (int i = 0; i < jw_type_field_count(jw_graph_node_at(checker->links->graph, index)->type);
       i++)
    check_field(checker, index, i);
}
